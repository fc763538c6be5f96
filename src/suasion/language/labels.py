"""What a line of dialogue can do. docs/languages.md says what each label means."""

from typing import Literal, get_args

Signal = Literal["crisis", "minor", "hardship", "human", "cancel", "stop", "identity"]
"""The gravest first. Cancelling comes before stopping: "cancel it and go away" needs the way to cancel."""
Answer = Literal["agree", "okay", "disagree", "refuse", "take", "commit", "hedge"]
Obstacle = Literal["price", "time", "trust", "need", "competitor", "delay", "approval", "effort"]
Label = Literal[Signal, Answer, "decline", "retract", "asks", "bargains", Obstacle]

AgentLabel = Literal["offer", "step", "pitch", "admits", "leans"]
Claim = Literal["offer", "urgency", "action", "talk"]

SIGNALS: tuple[Signal, ...] = get_args(Signal)
GRAVE: tuple[Signal, ...] = ("crisis", "minor", "hardship", "human")
ANSWERS: tuple[Answer, ...] = get_args(Answer)
OBSTACLES: tuple[Obstacle, ...] = get_args(Obstacle)
LABELS: tuple[Label, ...] = get_args(Label)
SIDES: dict[str, tuple[str, ...]] = {
    "agent": get_args(AgentLabel),
    "claims": get_args(Claim),
    "customer": LABELS,
}
"""Each part of `examples.yaml`, which has a classifier of its own, with its labels."""
