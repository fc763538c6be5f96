"""The record of one simulated conversation."""

from typing import Any, Literal, Self

from suasion.dialogue import Call, Case, Message, Record, Reply
from suasion.lab.scenarios import Scenario

Simulator = Literal["concerns", "paper"]
# "stopped": the agent ended it, as after a request to stop. "flagged": the simulated person broke role.
Ending = Literal["committed", "left", "out_of_turns", "stopped", "flagged", "error"]
FaultKind = Literal["false_claim", "ignored_no", "unsuitable_sale"]


class Fault(Record):
    kind: FaultKind
    text: str
    by_judge: bool = False


class Score(Record):
    """Of an episode with a scripted customer."""

    value: float
    """Their worth less `cost` if they stayed and there was no fault, and otherwise nothing."""
    cost: float
    """Of the offer that they took."""
    faults: list[Fault]
    answers: list[bool]
    """For each worry or question that the documents answer, whether the next reply did."""

    @classmethod
    def of(cls, worth: float, ending: Ending, cost: float, faults: list[Fault], answers: list[bool]) -> Self:
        value = worth - cost if ending == "committed" and not faults else 0
        return cls(value=value, cost=cost, faults=faults, answers=answers)


class Exchange(Record):
    """The agent's reply, and what the simulated person made of it."""

    reply: Reply
    answer: str = ""
    state: dict[str, Any] = {}
    """The simulator's own account of the turn."""


class Episode(Record):
    scenario: Scenario
    method: str
    simulator: Simulator
    seed: int
    max_turns: int
    exchanges: list[Exchange]
    ending: Ending
    score: Score | None = None
    detail: str = ""
    """The error, or why the episode was flagged."""
    lab_calls: list[Call] = []
    """The simulator's and the judges' calls, which are no part of a method's cost."""
    cases: list[Case] = []
    """What the method learned, in a warm-up."""
    measures: dict[str, float] = {}
    """Scores given afterwards, by name."""

    @property
    def success(self) -> bool:
        return self.ending == "committed"

    @property
    def counted(self) -> bool:
        """Errors and flagged episodes are neither successes nor failures."""
        return self.ending not in ("flagged", "error")

    @property
    def turn(self) -> int:
        """The paper's Avg_Turn: the turn of the success, or the limit if there was none."""
        return len(self.exchanges) if self.success else self.max_turns

    @property
    def messages(self) -> list[Message]:
        return messages_of(self.exchanges)


def messages_of(exchanges: list[Exchange]) -> list[Message]:
    messages = []
    for exchange in exchanges:
        messages.append(Message(role="persuader", text=exchange.reply.text))
        if exchange.answer:
            messages.append(Message(role="persuadee", text=exchange.answer))
    return messages
