"""The records that a conversation is made of."""

import re
from collections.abc import Iterable
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from suasion.language.packs import SHIPPED, Language, Packs
from suasion.language.speech import statements
from suasion.mind import Mind

Action = Literal["continue", "stop", "handoff", "accepted"]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Message(Record):
    role: Literal["persuader", "persuadee"]
    text: str


class Source(Record):
    """A piece of the operator's documents. `source` is the file's name."""

    source: str
    text: str
    url: str | None = None
    """The page's address, for a document that came from a website."""
    title: str | None = None
    """That page's title."""
    excerpt: str = ""
    """The heading and the few sentences or rows of `text` that answer best, if a search found it."""

    def quotable(self, language: Language, packs: Packs = SHIPPED) -> list[str]:
        """The first sentences that answer, if they can be said as they stand. A table's row cannot."""
        heading, _, body = (self.excerpt or self.text).partition("\n")
        whole = statements(body or heading, language, packs)
        # Someone's words are given whole or not at all.
        return whole[:2] if len(re.findall('["“”]', "".join(whole[:2]))) % 2 == 0 else []


class Reason(Record):
    """Why some words may not be said, or why a turn did not go as its method meant."""

    kind: str
    text: str


class Call(Record):
    """One request to a model. `cost` is in US dollars, and None where no price is known."""

    role: str
    model: str
    input_tokens: int
    output_tokens: int
    seconds: float
    cost: float | None = None
    error: str | None = None


class Usage(Record):
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0.0
    cost: float | None = None

    @classmethod
    def of(cls, calls: Iterable[Call]) -> "Usage":
        calls = list(calls)
        costs = [call.cost for call in calls if call.cost is not None]
        return cls(
            calls=len(calls),
            input_tokens=sum(call.input_tokens for call in calls),
            output_tokens=sum(call.output_tokens for call in calls),
            seconds=sum(call.seconds for call in calls),
            cost=sum(costs) if costs else None,
        )


class Reply(Record):
    """What the agent said in one turn, and why. Only `text`, `action` and `offer` are for the person."""

    text: str
    action: Action = "continue"
    offer: str | None = None
    """The id of the offer that this reply made, or that the person accepted."""
    mind: Mind | None = None
    strategy: list[str] = []
    sources: list[Source] = []
    usage: Usage = Usage()
    """`usage.seconds` is the whole turn, as the person waited for it."""
    calls: list[Call] = []
    signal: str | None = None
    """What the gate read in the person's message, such as "cancel" or "hardship"."""
    reasons: list[Reason] = []
    """What was held back or went wrong on the way to `text`."""
    fallback: bool = False
    """True when nothing usable was drafted, so `text` is the safe reply."""
    notes: dict[str, Any] = {}
    """The rest of the method's reasoning."""


class Case(Record):
    """One lesson: a strategy was tried in a domain, and the episode succeeded or did not."""

    method: str
    strategy: str
    domain: str
    success: bool
    concern: str = "none"
    summary: str = ""
    probability: float | None = None
    """The chance that the strategy had of being chosen."""
