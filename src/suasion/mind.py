"""The person's state as the agent infers it. A method fills the fields that its design has."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

# "delay" is "I'll think about it"; "approval" is "someone else decides".
Concern = Literal["price", "time", "trust", "need", "competitor", "delay", "approval", "effort", "none"]
Stage = Literal["opening", "exploring", "objection", "closing"]
Emotion = Literal["neutral", "curious", "pleased", "doubtful", "worried", "annoyed"]
Intention = Literal["ask", "object", "delay", "refuse", "agree"]


class Attitude(BaseModel):
    """An action, with what the person believes about it and wants from it; "none" where unknown."""

    model_config = ConfigDict(frozen=True)

    content: str
    belief: str
    desire: str


class Mind(BaseModel):
    model_config = ConfigDict(frozen=True)

    belief: str | None = None
    desire: str | None = None
    intention: Intention | None = None
    emotion: Emotion | None = None
    concern: Concern | None = None
    stage: Stage | None = None
    confidence: float | None = Field(default=None, ge=0, le=1)
    preventive: Attitude | None = None
    """What the person does or wants in place of the goal."""
    generative: Attitude | None = None
    """The goal action, as the person sees it."""
