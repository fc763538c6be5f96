"""The person's concerns, open and answered, and what was tried against each."""

from dataclasses import dataclass

from pydantic import BaseModel

from suasion.errors import OutputError
from suasion.language.labels import Answer
from suasion.language.reading import Reading
from suasion.methods.base import Context
from suasion.mind import Concern, Mind
from suasion.models.encoders import Encoders

_SAME_CONCERN = 0.7
_MOST_ENTRIES = 20
_MOST_CHARACTERS = 300
_IMPLIED_WISHES: dict[Concern, str] = {
    "price": "to spend less, or to be sure that it pays",
    "time": "to fit it into their day",
    "trust": "to be sure that it will not go wrong",
    "need": "a benefit that matters to them",
    "competitor": "to keep what their alternative gives them",
    "approval": "to have the other person agree",
    "effort": "to make it easy",
}


@dataclass(frozen=True)
class Heard:
    """The reading, as the ledger and the prompt use it."""

    obstacle: str
    """The sentence that voices one; empty if none does. Putting it off is none."""
    kind: Concern
    asks: bool
    bargains: bool
    """Whether an offer would be to the point."""
    wish: str | None
    """What an obstacle of this kind implies that they want."""

    @classmethod
    def of(cls, reading: Reading) -> "Heard":
        kind = reading.concern
        obstacle = "" if kind == "delay" else reading.obstacle[:_MOST_CHARACTERS]
        bargains = (reading.bargains or kind in ("price", "competitor")) and not reading.declines
        return cls(obstacle, kind, reading.asks, bargains, _IMPLIED_WISHES.get(kind))


class Attempt(BaseModel):
    strategy: str
    probability: float | None
    reply: str = ""
    failed: bool = False
    """They raised the same concern again."""


class Entry(BaseModel):
    said: str
    kind: Concern
    attempts: list[Attempt] = []


class Ledger(BaseModel):
    entries: list[Entry] = []
    """The concern last spoken of comes last. One counts as answered until they raise it again."""

    def raise_concern(self, heard: Heard, encoders: Encoders) -> Entry:
        """The entry for this obstacle: an old one, whose last answer has then failed, or a new one."""
        entry = Entry(said=heard.obstacle, kind=heard.kind)
        if self.entries:
            vectors = encoders.embed([heard.obstacle, *(old.said for old in self.entries)])
            likeness = vectors[1:] @ vectors[0]
            likeness[-1] += 0.15 * (self.entries[-1].kind == heard.kind)
            if likeness.max() >= _SAME_CONCERN:
                entry = self.entries.pop(int(likeness.argmax()))
                del entry.attempts[:-_MOST_ENTRIES]
                for attempt in entry.attempts:
                    attempt.failed = True
        self.entries = [*self.entries, entry][-_MOST_ENTRIES:]
        return entry

    def store(self, context: Context, entry: Entry | None, reply: str) -> None:
        """Once the call has ended. With no reply, it failed."""
        if entry and entry.attempts:
            entry.attempts[-1].reply = reply
        context.memory.update(self.model_dump())
        if not reply:
            context.llm.mark_unusable(fault := "its JSON had no whole reply")
            raise OutputError(fault)


def mind_of(heard: Heard, answer: Answer | None, previous: Mind | None) -> Mind:
    """As far as the reading alone tells."""
    desire = previous.desire if previous else None
    if heard.obstacle:
        return Mind(
            belief=heard.obstacle,
            desire=heard.wish,
            concern=heard.kind,
            stage="objection",
            intention="ask" if heard.asks else "object",
        )
    if heard.asks:
        return Mind(desire=desire, concern="none", stage="exploring", intention="ask")
    if heard.kind == "delay" or answer in ("disagree", "refuse", "hedge"):
        return Mind(desire=desire, concern="delay", stage="objection", intention="delay")
    if answer in ("agree", "take", "commit"):
        return Mind(desire=desire, concern="none", stage="closing", intention="agree")
    return Mind(desire=desire, concern="none", stage="exploring")
