"""What all of an agent's conversations share."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from suasion.agent.advice import Advice
from suasion.campaign import Campaign
from suasion.dialogue import Message
from suasion.guard.check import Guard
from suasion.guard.gate import Gate
from suasion.guard.phrases import Phrases
from suasion.knowledge.documents import Documents
from suasion.knowledge.experience import Experience, StoredExperience
from suasion.knowledge.labels import Labeller
from suasion.knowledge.playbook import Playbook
from suasion.methods import Context, Method
from suasion.models.base import Model
from suasion.models.caller import Caller
from suasion.models.encoders import Encoders
from suasion.offers import eligible
from suasion.store import Store
from suasion.store.conversations import Conversation
from suasion.store.turns import Turn
from suasion.text import LANGUAGES, language_of

# The lab makes an agent for every scenario, and these take a moment to fit.
shared_gate = cache(Gate)
shared_labeller = cache(Labeller)


def without_disclosure(campaign: Campaign, replies: Iterable[str]) -> list[str]:
    texts = list(replies)
    for language in LANGUAGES:
        disclosure = Phrases(campaign, language).disclosure
        texts = [text.removeprefix(disclosure).strip() for text in texts]
    return texts


@dataclass(frozen=True)
class Parts:
    campaign: Campaign
    method: Method
    model: Model
    roles: Mapping[str, Model]
    store: Store
    encoders: Encoders
    documents: Documents
    playbook: Playbook
    experience: Experience
    guard: Guard | None
    detect_acceptance: bool
    on_call: Callable[[str], None] | None

    @cached_property
    def advice(self) -> Experience:
        """The experience as methods read it."""
        return Advice(self.experience) if isinstance(self.experience, StoredExperience) else self.experience

    def context(self, conversation: Conversation, turns: Sequence[Turn], made: Mapping[str, int]) -> Context:
        """The conversation up to the last of `turns`. `made` counts the customer's offers elsewhere.

        The method changes the conversation's `memory` in place, so read it anew for each context.
        """
        messages = self._messages(turns)
        language = conversation.language
        if turns and turns[-1].message:
            language = language_of(turns[-1].message, default=language)
        seed = conversation.seed + (turns[-1].number if turns else 0) * 1_000_003
        minds = [turn.reply.mind for turn in turns if turn.reply and turn.reply.mind]
        return Context(
            campaign=self.campaign,
            messages=messages,
            customer=conversation.customer,
            offers=eligible(self.campaign.offers, conversation.customer, made),
            offered=conversation.offers,
            language=language,
            simulated=conversation.simulated,
            mind=minds[-1] if minds else None,
            memory=conversation.memory,
            llm=Caller(self.model, self.roles, seed, on_call=self.on_call),
            documents=self.documents,
            playbook=self.playbook,
            experience=self.advice,
            encoders=self.encoders,
            labeller=shared_labeller(self.encoders),
            random=random.Random(seed),
        )

    def _messages(self, turns: Sequence[Turn]) -> list[Message]:
        """Without the disclosure, which a model would copy into every reply."""
        replies = without_disclosure(self.campaign, (turn.shown for turn in turns))
        messages = []
        for turn, shown in zip(turns, replies, strict=True):
            if turn.message:
                messages.append(Message(role="persuadee", text=turn.message))
            if shown:
                messages.append(Message(role="persuader", text=shown))
        return messages
