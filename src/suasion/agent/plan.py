"""What a turn is to say and the state that it leaves, as `policy` and `consent` build it up."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from suasion.agent.situation import Situation
from suasion.language.labels import Signal
from suasion.offers import Offer
from suasion.state import Question, Standing, State


class Line(NamedTuple):
    """A fixed phrase, or one of the operator's `how_to_...` texts."""

    key: str
    offer: str | None = None
    """The offer whose terms it states."""


@dataclass
class Plan:
    situation: Situation
    state: State
    before: list[Line] = field(default_factory=list)
    write: Literal["persuade", "answer"] | None = None
    """What a model is to write between the fixed lines, if anything. An answer makes no pitch."""
    after: list[Line] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    """Those that the model may state."""
    offer: str | None = None
    """The one that the fixed lines make, or confirm as accepted."""
    signal: str | None = None
    handoff: Signal | None = None

    @property
    def standing(self) -> Standing:
        return self.state.standing

    @property
    def leaving(self) -> bool:
        return "cancel" in self.standing.restraints and not self.standing.accepted

    @property
    def live(self) -> list[str]:
        """The offers that hold and were not turned down, the latest last."""
        return [id for id in self.situation.holding(self.standing) if not self.standing.offers[id].declined]

    def change(self, **changes: object) -> None:
        self.state = self.state.but(**changes)

    def say(self, *lines: str | Line) -> None:
        self.after += [Line(line) if isinstance(line, str) else line for line in lines]

    def give_the_way(self) -> None:
        self.say("how_to_cancel")
        self.change(told_way=True)

    def put(self, id: str, phrase: str, *, committed: bool = False) -> None:
        """State one offer with its terms, and ask."""
        accepted = self.standing.accepted
        self.say(Line(phrase, id), *["replaces"] * bool(accepted and accepted.offer), "take_it")
        self.offer, self.state = id, self.situation.showing(self.state, [id])
        self.change(question=Question(about="offer", offer=id, committed=committed), deciding=self.leaving)

    def put_beside_the_way(self, id: str, phrase: str) -> None:
        self.put(id, phrase)
        self.say("otherwise")
        self.give_the_way()
        self.change(question=Question(about="offer", offer=id, buried=True))

    def say_what_was_accepted(self) -> None:
        accepted = self.standing.accepted
        self.say(Line("noted_offer", accepted.offer) if accepted and accepted.offer else "noted")

    def take_back(self) -> bool:
        """Withdraw their yes, if one stands. Its offer holds, but is not brought up again."""
        standing = self.standing
        if standing.accepted is None:
            return False
        if standing.accepted.offer:
            standing = standing.with_offer(standing.accepted.offer, redeemed=False, declined=True)
        self.change(standing=standing.but(accepted=None, withdrawals=standing.withdrawals + 1))
        return True
