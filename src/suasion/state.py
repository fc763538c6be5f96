"""What a person has said that must not be forgotten. Each fact is separate, and none erases another."""

from collections.abc import Container, Iterable
from datetime import datetime, timedelta
from typing import Literal, Self

from suasion.dialogue import Action, Record
from suasion.language.packs import Language

Restraint = Literal["stop", "cancel", "crisis", "minor", "hardship"]
"""A reason to make no pitch."""
RESTRAINTS: tuple[Restraint, ...] = ("crisis", "minor", "hardship", "cancel", "stop")


class _Changeable(Record):
    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Shown(_Changeable):
    """An offer as the person was shown it."""

    text: str
    translations: dict[Language, str] = {}
    cost: float = 0.0
    until: datetime
    times: int = 1
    """How often it was made anew, which its limit counts. Repeating it while it holds is not that."""
    declined: bool = False
    redeemed: bool = False
    told_withdrawn: bool = False

    def terms(self, language: Language) -> str:
        return self.translations.get(language, self.text)


class Acceptance(Record):
    offer: str | None
    """None for a yes to the campaign's next step."""
    conversation: str
    at: datetime


class Standing(_Changeable):
    """What goes with a person from one conversation of a campaign to the next."""

    revision: int = 0
    """Of a person's conversations, the one with the highest has their standing."""
    restraints: dict[Restraint, datetime] = {}
    offers: dict[str, Shown] = {}
    accepted: Acceptance | None = None
    withdrawals: int = 0

    @property
    def can_consent(self) -> bool:
        return not {"crisis", "minor"} & self.restraints.keys()

    def holding(self, served: Container[str], now: datetime) -> list[str]:
        """The shown offers that can still be accepted, the latest last."""
        return [
            id for id, one in self.offers.items() if id in served and now <= one.until and not one.redeemed
        ]

    def restrained(self, reasons: Iterable[Restraint], at: datetime) -> Self:
        return self.but(restraints=self.restraints | dict.fromkeys(reasons, at))

    def with_offer(self, id: str, **changes: object) -> Self:
        return self.but(offers=self.offers | {id: self.offers[id].but(**changes)})

    def remembered(self, start: datetime, memory: timedelta) -> Self:
        """As it bears on a conversation that began at `start`. What was redeemed stays redeemed."""
        since = start - memory
        return self.but(
            restraints={reason: at for reason, at in self.restraints.items() if at >= since},
            accepted=self.accepted if self.accepted and self.accepted.at >= since else None,
        )


class Question(Record):
    """One that the agent asked in its fixed words, so that a yes can mean only one thing."""

    about: Literal["offer", "step", "cancel", "human", "stop"]
    offer: str | None = None
    committed: bool = False
    """They have said yes to the next step, and only the offer is in question."""
    buried: bool = False
    """The way to cancel came after it, so an "ok" may only acknowledge that."""


class State(_Changeable):
    standing: Standing = Standing()
    question: Question | None = None
    on_table: list[str] = []
    """The offers that the last reply stated."""
    deciding: bool = False
    """They asked to cancel, and have yet to answer the one offer."""
    confirmed: bool = False
    """The last reply recorded a yes."""
    closed: bool = False
    """The campaign's turns ran out, or a team member ended the conversation."""
    told_way: bool = False
    """Whether this conversation has given the way to cancel."""
    told_help: bool = False
    """Whether it has given the help text for a crisis."""

    @property
    def may_pitch(self) -> bool:
        return not (self.standing.restraints or self.standing.accepted or self.closed)

    @property
    def status(self) -> Action:
        """Unless they wait for a team member, which the hand-off queue knows."""
        if self.standing.accepted:
            return "accepted"
        deciding = self.deciding and set(self.standing.restraints) == {"cancel"} and not self.closed
        return "continue" if self.may_pitch or deciding else "stop"
