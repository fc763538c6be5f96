"""What a method is given, and what it gives back."""

import random
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from suasion.campaign import Campaign
from suasion.dialogue import Case, Message, Reason, Source
from suasion.guard.pressure import GROUNDS
from suasion.knowledge.documents import Documents
from suasion.knowledge.experience import Experience
from suasion.knowledge.labels import Labeller
from suasion.knowledge.playbook import Move, Playbook
from suasion.knowledge.search import Hit
from suasion.language.packs import Language
from suasion.language.reading import Reading
from suasion.mind import Mind
from suasion.models.caller import Caller
from suasion.models.encoders import Encoders
from suasion.offers import Facts, Offer
from suasion.prompts import Prompt, render
from suasion.text import estimate_tokens

# Three sentences, with room to spare. Small vocabularies spend more tokens on other languages.
_ENGLISH_TOKENS, _OTHER_TOKENS = 110, 180
_FACTS_FOR = {"social proof": ("social_proof",), "scarcity": ("scarcity", "urgency")}


@dataclass
class Draft:
    text: str | AsyncGenerator[str]
    """The reply, or its text as it is written. Stream only from inside a reply field, never free text."""
    mind: Mind | None = None
    strategy: list[str] = field(default_factory=list)
    sources: Sequence[Source] = ()
    notes: dict[str, Any] = field(default_factory=dict)
    """Any other reasoning to keep, as JSON values."""
    before: str = ""
    after: str = ""
    """Words that no model wrote, around a streamed reply. They are checked like the rest."""
    closing: str = ""
    """A fixed question to end on, if the reply does not end on one of its own."""
    rewrite: Callable[[Sequence[Reason]], Awaitable[str]] | None = None
    """Writes the reply again, told what was wrong. Without it, a failed draft can only be mended."""
    prescribed: bool = True
    """Whether the writer was told to follow `strategy`. If it named its own, it cannot stray."""


@dataclass
class Context:
    """A conversation as a method sees it. It has no place for a simulated person's hidden state."""

    campaign: Campaign
    messages: Sequence[Message]
    customer: Facts
    offers: Sequence[Offer]
    """Only those that are open to this customer."""
    offered: Sequence[str]
    """The ids of those that this conversation has made."""
    language: Language
    simulated: bool
    mind: Mind | None
    """As last inferred."""
    memory: dict[str, Any]
    """The method's own, of JSON values. Changes are stored with the reply."""
    llm: Caller
    documents: Documents
    playbook: Playbook
    experience: Experience
    encoders: Encoders
    labeller: Labeller
    random: random.Random
    reading: Reading = field(default_factory=Reading)
    """What the person's message means. It is empty in the opening, and when the method learns."""
    begun: str = ""
    """The start of this reply, if it was shown and then cut short. The draft is to be the rest."""

    @property
    def message(self) -> str:
        """What the person has said since the last reply; empty in the opening."""
        return " ".join(message.text for message in unanswered(self.messages))

    @property
    def said(self) -> str:
        """All that the agent has said."""
        return " ".join(message.text for message in self.messages if message.role == "persuader")

    @property
    def offer_texts(self) -> list[str]:
        return [self.campaign.wording(offer.id, self.language) for offer in self.offers]

    def phrase(self, key: str, subject: str = "") -> str:
        return self.campaign.phrase(key, self.language, subject)

    def prompt(self, name: str, /, **values: Any) -> Prompt:
        """A template, filled in with `values` and with what every template may use."""
        shared = {
            "campaign": self.campaign,
            "dialogue": recent(self.messages, self.campaign.history_tokens),
            "agent": self.campaign.persuader or "Agent",
            "person": self.campaign.persuadee or "Customer",
            "customer": self.customer,
            "offers": self.offer_texts,
            "language": self.language,
            "write_in": self.phrase("write_in"),
            "begun": self.begun,
        }
        return render(name, self.campaign.prompts, **shared | values)

    async def facts(self, mind: Mind | None = None, limit: int = 3) -> list[Source]:
        """The sections that bear on the person's message and state of mind."""
        return [hit.fact for hit in await self.hits(self.message, mind, limit)]

    async def hits(self, words: str, mind: Mind | None, limit: int) -> list[Hit]:
        if not words:
            return []
        # Any other words, such as a part of the message or a claim in the reply, may lean on the message too.
        own = len(unanswered(self.messages)) if words == self.message else 0
        hits = await self.documents.search(
            words,
            mind=mind,
            limit=limit,
            reading=self._reading_of(words),
            earlier=self.messages[: len(self.messages) - own],
            customer=self.customer,
        )
        return [hit for hit in hits if hit.relevant]

    def _reading_of(self, words: str) -> Reading | None:
        """As much of the turn's reading as is about these words; None if they are not the person's."""
        reading, name = self.reading, self.campaign.organisation
        if words == self.message:
            return reading
        if words == " ".join(reading.questions):
            return (
                reading
                if reading.obstacle in reading.questions
                else replace(reading, concern="none", obstacle="")
            )
        # A method may cut the obstacle short, and put "it" for the organisation.
        if reading.obstacle.startswith(words) or (name and reading.obstacle.replace(name, "it") == words):
            return replace(
                reading, obstacle=words, questions=(words,) * (reading.obstacle in reading.questions)
            )
        return None

    def moves(self, mind: Mind, facts: Sequence[Source]) -> list[Move]:
        """The playbook's advice, less the moves that would need a fact that is not among `facts`."""

        def held(move: Move) -> bool:
            kinds = _FACTS_FOR.get(move.principle)
            return any(not kinds or any(GROUNDS[kind].search(fact.text) for kind in kinds) for fact in facts)

        advised = self.playbook.advise(mind, limit=len(self.playbook.strategies))
        return [move for move in advised if not move.needs_facts or held(move)]

    async def write(self, prompt: Prompt | str, *, temperature: float = 0.4, **reasoning: Any) -> Draft:
        """Have the persuader's model write the reply. `reasoning` fills the draft's other fields."""
        first = Prompt("", prompt) if isinstance(prompt, str) else prompt
        text = await self._say(first, temperature)
        return Draft(text, rewrite=lambda reasons: self.rewrite(first, reasons), **reasoning)

    async def rewrite(self, prompt: Prompt, reasons: Sequence[Reason]) -> str:
        faults = self.prompt("rewrite", reasons=reasons).user
        return await self._say(replace(prompt, user=f"{prompt.user}\n\n{faults}"), temperature=0.6)

    async def _say(self, prompt: Prompt, temperature: float) -> str:
        if self.begun:
            prompt = replace(prompt, user=f"{prompt.user}\n\n{self.prompt('begun').user}")
        limit = reply_tokens(self.language)
        return await self.llm.text("persuader", prompt, max_tokens=limit, temperature=temperature)


class Method(ABC):
    """Turns a conversation into a draft. One instance serves many conversations: keep state in `memory`."""

    name: ClassVar[str]
    unadvised_share: ClassVar[float] = 0.0
    """The share of a warm-up's episodes that run first, with no experience to draw on."""

    def __init_subclass__(cls) -> None:
        if "name" not in vars(cls):
            cls.name = cls.__name__.lower()

    @abstractmethod
    async def draft(self, context: Context) -> Draft: ...

    async def learn(self, context: Context, success: bool) -> list[Case]:
        """What a conversation teaches, once its outcome is known. Called again if the outcome changes."""
        return []


def reply_tokens(language: Language) -> int:
    return _ENGLISH_TOKENS if language == "en" else _OTHER_TOKENS


def unanswered(messages: Sequence[Message]) -> Sequence[Message]:
    start = len(messages)
    while start and messages[start - 1].role == "persuadee":
        start -= 1
    return messages[start:]


def recent(messages: Sequence[Message], tokens: int) -> list[Message]:
    """The latest messages that fit. If even the last does not, its middle gives way."""
    kept: list[Message] = []
    for message in reversed(messages):
        size = estimate_tokens(message.text)
        if size > tokens:
            if not kept:
                half = len(message.text) * tokens // size // 2
                kept.append(
                    Message(role=message.role, text=f"{message.text[:half]} … {message.text[-half:]}")
                )
            break
        tokens -= size + 4
        kept.append(message)
    return kept[::-1]
