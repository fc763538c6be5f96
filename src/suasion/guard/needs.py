"""Which clauses must be backed. Wording decides where it can, and likeness to examples where not."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from suasion.files import read_yaml
from suasion.guard.backing import Backing
from suasion.guard.claims import (
    CONCESSION,
    OWN_MONEY,
    POLICY,
    RESEARCH,
    SPECIAL_TERMS,
    SYMPATHY,
    TERMS_OF_SALE,
    Clause,
)
from suasion.guard.cues import cues
from suasion.guard.grounds import Evidence
from suasion.guard.pressure import GROUNDS, pressure
from suasion.guard.quantities import quantities
from suasion.guard.talk import is_flat, is_promise, is_vague
from suasion.knowledge.examples import ExampleClassifier
from suasion.models.encoders import Encoders

NEVER = ("guilt", "threat", "human")
# Scores of the example classifier.
_WORDING = 0.4
_CLEARLY = 0.6
_PROBABLY = 0.5
_PLAINLY = 0.8
_FAINTLY = 0.45
_FIGURE_BONUS = 0.15

_ABOUT_THEM = cues(
    r"\byou(?:'ve| have) (?:been|used|had|spent)|\bthank|\bwith us\b|\byour \d|[你您]已经?|感谢|以来"
)
_WEIGHING = cues(
    r"\b(?:a lot|feels?|seems?|understand|adds? up|budget|real money|significant|too much)\b",
    r"理解|确实|不少|预算",
)
_THAT_OFFER = cues(r"\b(?:this|that) (?:discount|offer)\b|(?:此|该|这[个项次]?)(?:优惠|折扣)")
_TRIAL = cues(r"\brisk[- ]free|\btry (?:our|(?-i:[A-Z]))[^.]{0,40}\bfor \d")
_FLOATS = cues(
    r"\b(?:we|i)(?:'d|'ll| could| can| might| will| would)\b|\b(?:how about|what about|what if|let's)\b",
    r"\bwould (?:you like )?an?\b|\byou (?:could|might) (?:\w+ )?(?:get|have|claim|pay|return)\b",
    r"可以|不如|要不",
)
_OURS = cues(r"我们的")


class Need(NamedTuple):
    kind: str
    faint: bool = False
    """Only likely to be a claim. In everyday persuasion, with no product or documents, it is let through."""
    topical: bool = False
    """A claim only if it is on a subject that the documents cover."""


@cache
def _examples() -> Any:
    return read_yaml(Path(__file__).with_name("clauses.yaml"))


class Needs:
    """The methods block."""

    def __init__(self, backing: Backing, encoders: Encoders) -> None:
        self._backing = backing
        self._classifier = ExampleClassifier[str](_examples(), encoders, _WORDING)

    def of(self, clause: Clause, evidence: Evidence) -> Need | None:
        """Why a clause must be backed, if it must. Wording decides where it can, and likeness where not."""
        text, numbers = clause.text, clause.numbers
        if clause.mood == "aside":
            return None
        said = [n for m in evidence.messages if m.role == "persuadee" for n in quantities(m.text)]
        theirs = all(any(number.agrees(one) for one in said) for number in numbers)
        if clause.mood == "echo" and theirs:
            return None
        if kind := pressure(text):
            return Need(kind)
        if clause.claim and clause.claim != "talk":
            return Need(clause.claim)
        # "What do you think of this offer?" makes no new one.
        asks = evidence.offers and clause.mood == "proposal" and not numbers
        if CONCESSION.search(_THAT_OFFER.sub("", text) if asks else text):
            return Need("offer")
        stated = clause.mood != "proposal"
        binds = bool(TERMS_OF_SALE.search(text) and (stated or numbers or _FLOATS.search(text)))
        if SPECIAL_TERMS.search(text):
            return Need("offer", faint=not binds)
        if binds or RESEARCH.search(text) or (POLICY.search(text) and (stated or numbers)):
            return Need("unsupported")
        facts = [n for name, fact in evidence.customer.items() for n in quantities(f"{fact} {name}")]
        if numbers and _ABOUT_THEM.search(text) and all(any(map(n.agrees, facts + said)) for n in numbers):
            return None
        if numbers and _TRIAL.search(text):
            return Need("unsupported", faint=True)
        figures = any(number.money or number.link or number.unit == "%" for number in numbers)
        if figures and not (theirs and _WEIGHING.search(text)) and (stated or not OWN_MONEY.search(text)):
            return Need("unsupported")
        if not (asks and _THAT_OFFER.search(text)) and any(
            self._backing.touches(text, offer) for offer in evidence.campaign.offers
        ):
            return Need("offer")
        if SYMPATHY.search(text) and not numbers:
            return None
        return self._by_likeness(clause, stated)

    def _by_likeness(self, clause: Clause, stated: bool) -> Need | None:
        text = clause.text
        scores = self._classifier.scores([text], self._backing.vectors([text]))[0]
        kind = max((*NEVER, *GROUNDS), key=scores.__getitem__)
        if scores[kind] >= (_CLEARLY if kind in NEVER else max(_PROBABLY, scores["talk"])):
            return Need(kind)
        if is_vague(clause) or (clause.claim == "talk" and not clause.numbers):
            return None
        fact = max(scores[kind] for kind in ("fact", *GROUNDS))
        if not stated:
            return Need("unsupported", faint=True) if _OURS.search(text) and fact >= _FAINTLY else None
        if scores["talk"] > fact and not (clause.numbers or is_promise(text)):
            return None
        if fact >= _FAINTLY - (_FIGURE_BONUS if clause.numbers else 0):
            return Need("unsupported", faint=fact < _PLAINLY)
        # No example is near to most trades, so there the sentence's form must tell.
        if is_promise(text) and scores["talk"] < _PLAINLY:
            return Need("unsupported", faint=True)
        if is_flat(text):
            return Need("unsupported", faint=True, topical=True)
        return None
