"""What a message means. Everything after the gate uses this, and nothing looks at the words again."""

from dataclasses import dataclass, field
from typing import Literal

from suasion.language.labels import SIGNALS, Answer, Label, Signal
from suasion.language.packs import Language
from suasion.mind import Concern

_MAY_BE = 0.2


@dataclass(frozen=True)
class Reference:
    """What some words point to, among the offers that were shown and the campaign's next step."""

    offer: str | None = None
    """The offer that they name or, if they are not `exact`, come nearest to."""
    step: bool = False
    """They name the next step."""
    exact: bool = False
    """They say nothing more: no condition, other figure or other thing. A bare yes is exact."""


@dataclass(frozen=True)
class Reading:
    language: Language = "en"
    probabilities: dict[Label, float] = field(default_factory=dict)
    """The classifier's, for every label. The fields below are what was decided from them."""
    signals: frozenset[Signal] = frozenset()
    """The best guess."""
    doubts: frozenset[Signal] = frozenset()
    """Those that may be there and may not, whichever way the guess went."""
    answer: Answer | None = None
    mild: bool = False
    """An "ok", which is a yes only where the agent has just asked for one."""
    firm: bool = False
    """It is a plain yes and nothing else."""
    faint: bool = False
    """Only a part of it sounds like a yes, worth a question only if something was just put to them."""
    declines: bool = False
    retracts: bool = False
    reference: Reference = Reference()
    invited: Literal["offer", "step"] | None = None
    """What the last reply's closing question asked for, and so what a bare yes or no answers."""
    invitation: Reference = Reference()
    """What that question named."""
    after_question: bool = False
    """Whether the last reply asked anything at all."""
    questions: tuple[str, ...] = ()
    """The sentences that ask something, with a question mark or without."""
    bargains: bool = False
    """They ask for or about a discount or an offer."""
    concern: Concern = "none"
    obstacle: str = ""
    """The sentence that voices the concern."""

    @property
    def asks(self) -> bool:
        return bool(self.questions)

    @property
    def may_only_agree(self) -> bool:
        """It may be a bare yes, which takes nothing by itself."""
        return self.probabilities.get("agree", 0) >= _MAY_BE

    @property
    def may_decline(self) -> bool:
        return self.probabilities.get("decline", 0) >= _MAY_BE

    @property
    def refuses(self) -> bool:
        """A no with no reason is final. A bare "no" to an open question is only an answer."""
        closed = self.invited or not self.after_question
        final = self.answer == "refuse" or (self.answer == "disagree" and closed)
        return bool(final) and not (self.asks or self.obstacle)

    @property
    def signal(self) -> Signal | None:
        """The gravest."""
        return next((signal for signal in SIGNALS if signal in self.signals), None)
