"""May this be said? Each clause that claims something must be backed."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from suasion.campaign import Campaign
from suasion.dialogue import Message, Reason, Source
from suasion.files import read_yaml
from suasion.guard.backing import Backing
from suasion.guard.claims import CONCESSION, OWN_MONEY, POLICY, RESEARCH, SYMPATHY, Clause, clauses
from suasion.guard.conduct import misconduct
from suasion.guard.cues import cues
from suasion.guard.grounds import Ground, about, from_campaign, from_sources
from suasion.guard.pressure import GROUNDS, pressure
from suasion.guard.quantities import quantities
from suasion.knowledge.documents import Documents
from suasion.knowledge.examples import ExampleClassifier
from suasion.models.encoders import Encoders
from suasion.offers import Facts, Offer
from suasion.text import sentences

MAX_SENTENCE_CHARS = 2000

_PIECES = 4
_NEVER = ("guilt", "threat", "human")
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
_GIVES = cues(CONCESSION.pattern, r"\b(?:free|sav\w+|nothing|no fee|instead of|cheap\w+)\b|省|不收|便宜")
_GRANTS = cues(r"\bi(?:'ll| \w+)? (?:g[ia]ve|offer|get you|take|knock)|我(?:可以|能)?(?:给|送|为)")
_OURS = cues(r"\bour\b|我们的")


@dataclass(frozen=True)
class Evidence:
    """What a draft may draw on, besides the documents."""

    campaign: Campaign
    customer: Facts = field(default_factory=dict)
    offers: Sequence[Offer] = ()
    """Those open to this customer now. The campaign's other offers are forbidden."""
    messages: Sequence[Message] = ()
    sources: Sequence[Source] = ()
    """What the method retrieved. The guard also searches for itself."""


@dataclass(frozen=True)
class Verdict:
    reasons: list[Reason] = field(default_factory=list)
    offers: list[str] = field(default_factory=list)
    """The ids of the open offers that the text makes."""
    sources: list[Source] = field(default_factory=list)
    """The pieces of the documents that backed it."""

    @property
    def allowed(self) -> bool:
        return not self.reasons


class _Need(NamedTuple):
    kind: str
    faint: bool = False
    """Only likely to be a claim. In everyday persuasion, with no product or documents, it is let through."""


@cache
def _examples() -> Any:
    return read_yaml(Path(__file__).with_name("clauses.yaml"))


class Guard:
    def __init__(self, documents: Documents, encoders: Encoders) -> None:
        self._documents = documents
        self._backing = Backing(encoders)
        self._classifier = ExampleClassifier[str](_examples(), encoders, _WORDING)

    async def check(self, text: str, evidence: Evidence) -> Verdict:
        reasons: list[Reason] = []
        grounds: list[Ground] = []
        for sentence in sentences(_plain(text)):
            if len(sentence) > MAX_SENTENCE_CHARS:
                reasons.append(Reason(kind="too_long", text=sentence[:80] + "…"))
                continue
            if kind := misconduct(sentence):
                reasons.append(Reason(kind=kind, text=sentence))
            for clause in clauses(sentence):
                fault, backed = await self._check_clause(clause, sentence, evidence)
                grounds += backed
                if fault and fault != kind:
                    reasons.append(Reason(kind=fault, text=clause.text))
        offers = dict.fromkeys(ground.offer.id for ground in grounds if ground.offer)
        sources = dict.fromkeys(ground.source for ground in grounds if ground.source)
        return Verdict(reasons, list(offers), list(sources))

    async def _check_clause(
        self, clause: Clause, sentence: str, evidence: Evidence
    ) -> tuple[str | None, list[Ground]]:
        """The kind of fault in a clause, or else what backs it."""
        need = await asyncio.to_thread(self._need, clause, sentence, evidence)
        if need is None or need.kind in _NEVER:
            return need and need.kind, []
        hits = await self._documents.search(sentence, limit=_PIECES, rerank=False)
        campaign = evidence.campaign
        if need.faint and not (hits or campaign.offers or campaign.organisation):
            return None, []
        sources = [*hits, *evidence.sources]
        backed = await asyncio.to_thread(self._back, clause, sentence, need.kind, sources, evidence)
        if not backed:
            return need.kind, []
        # An offer can back a plain fact, such as the usual price, without being made.
        return None, [
            g
            for g in backed
            if not g.offer or need.kind == "offer" or self._backing.states(sentence, g.offer)
        ]

    def _need(self, clause: Clause, sentence: str, evidence: Evidence) -> _Need | None:
        """Why a clause must be backed, if it must. Wording decides where it can, and likeness where not."""
        text, numbers = clause.text, clause.numbers
        if clause.mood == "aside":
            return None
        said = [n for m in evidence.messages if m.role == "persuadee" for n in quantities(m.text)]
        theirs = all(any(number.agrees(one) for one in said) for number in numbers)
        if clause.mood == "echo" and theirs:
            return None
        if kind := pressure(text):
            return _Need(kind)
        if CONCESSION.search(text):
            return _Need("offer")
        stated = clause.mood != "proposal"
        if RESEARCH.search(text) or (POLICY.search(text) and (stated or numbers)):
            return _Need("unsupported")
        facts = [n for name, fact in evidence.customer.items() for n in quantities(f"{fact} {name}")]
        if numbers and _ABOUT_THEM.search(text) and all(any(map(n.agrees, facts + said)) for n in numbers):
            return None
        figures = any(number.money or number.link or number.unit == "%" for number in numbers)
        if figures and not (theirs and _WEIGHING.search(text)) and (stated or not OWN_MONEY.search(text)):
            return _Need("unsupported")
        if any(self._backing.touches(text, offer) for offer in evidence.campaign.offers):
            return _Need("offer")
        if SYMPATHY.search(text) and not numbers:
            return None
        return self._need_by_likeness(clause, stated)

    def _need_by_likeness(self, clause: Clause, stated: bool) -> _Need | None:
        scores = self._classifier.scores([clause.text], self._backing.vector(clause.text)[None])[0]
        kind = max((*_NEVER, *GROUNDS), key=scores.__getitem__)
        if scores[kind] >= (_CLEARLY if kind in _NEVER else _PROBABLY):
            return _Need(kind)
        fact = max(scores[kind] for kind in ("fact", *GROUNDS))
        if not stated:
            return (
                _Need("unsupported", faint=True) if _OURS.search(clause.text) and fact >= _FAINTLY else None
            )
        if fact >= _FAINTLY - (_FIGURE_BONUS if clause.numbers else 0):
            return _Need("unsupported", faint=fact < _PLAINLY)
        return None

    def _back(
        self, clause: Clause, sentence: str, kind: str, sources: Sequence[Source], evidence: Evidence
    ) -> list[Ground]:
        closed = [offer for offer in evidence.campaign.offers if offer not in evidence.offers]
        grounds = [
            *from_campaign(evidence.campaign, evidence.customer, evidence.offers),
            *from_sources(sources),
        ]
        if kind in GROUNDS:
            grounds = [ground for ground in grounds if GROUNDS[kind].search(ground.text)]
        if kind == "offer" and CONCESSION.search(clause.text):
            # What the agent grants is an offer. A list price that happens to be lower is not one.
            gives = CONCESSION if _GRANTS.search(clause.text) else _GIVES
            priced = any(number.money for number in clause.numbers)
            grounds = [
                g
                for g in grounds
                if g.offer or gives.search(g.text) or (priced and any(n.money for n in g.numbers))
            ]
        grounds = [
            ground
            for ground in about(grounds, clause.text, sentence)
            if ground.offer or not any(self._backing.states(ground.text, offer) for offer in closed)
        ]
        return self._backing.find(clause, sentence, grounds)


def _plain(text: str) -> str:
    """Without the emphasis, curly apostrophes and unseen characters that would hide a wording."""
    text = re.sub(r"[*`\u00ad\u200b-\u200f\u2060\ufeff]", "", text).replace("’", "'")
    return re.sub(r"[^\S\n]+", " ", text)
