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
from suasion.knowledge.documents import Documents
from suasion.knowledge.experience import Experience, StoredExperience
from suasion.knowledge.labels import Labeller
from suasion.knowledge.playbook import Playbook
from suasion.methods import Context, Method
from suasion.models.base import Model, is_embedded
from suasion.models.caller import Caller
from suasion.models.encoders import Encoders
from suasion.offers import eligible
from suasion.store import Store
from suasion.store.conversations import Conversation
from suasion.store.turns import Turn

_HOSTED_DEADLINE, _EMBEDDED_DEADLINE = 30.0, 120.0

# The lab makes an agent for every scenario, and this takes a moment to fit.
shared_labeller = cache(Labeller)


def without_disclosure(campaign: Campaign, replies: Iterable[str]) -> list[str]:
    texts = list(replies)
    for disclosure in map(campaign.disclosure, campaign.packs.languages):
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

    @cached_property
    def gate(self) -> Gate:
        return Gate(self.encoders, self.campaign.packs)

    @property
    def deadline(self) -> float:
        """The seconds for which a person is kept waiting for a reply."""
        usual = _EMBEDDED_DEADLINE if is_embedded(self.model.name) else _HOSTED_DEADLINE
        return self.campaign.reply_deadline or usual

    def context(self, conversation: Conversation, turns: Sequence[Turn]) -> Context:
        """The conversation up to the last of `turns`.

        The method changes the conversation's `memory` in place, so read it anew for each context.
        """
        # Without the disclosure, which a model would copy into every reply.
        shown = without_disclosure(self.campaign, (turn.shown for turn in turns))
        seed = conversation.seed + (turns[-1].number if turns else 0) * 1_000_003
        minds = [turn.reply.mind for turn in turns if turn.reply and turn.reply.mind]
        return Context(
            campaign=self.campaign,
            messages=_messages(turns, shown),
            begun=shown[-1] if turns and turns[-1].reply is None else "",
            customer=conversation.customer,
            offers=eligible(self.campaign.offers, conversation.customer, {}),
            offered=conversation.offers,
            language=conversation.language,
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


def _messages(turns: Sequence[Turn], shown: Sequence[str]) -> list[Message]:
    """A reply that was cut short is left out, so that its message still counts as unanswered."""
    messages = []
    for turn, text in zip(turns, shown, strict=True):
        if turn.message:
            messages.append(Message(role="persuadee", text=turn.message))
        if text and turn.reply:
            messages.append(Message(role="persuader", text=text))
    return messages
