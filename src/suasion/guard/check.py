"""May this be said? Each clause that claims something must be backed."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from suasion.dialogue import Reason, Source
from suasion.guard.backing import Backing
from suasion.guard.claims import CONCESSION, Clause, clauses
from suasion.guard.conduct import misconduct
from suasion.guard.cues import cues
from suasion.guard.grounds import Evidence, Ground, about, from_campaign, from_sources, on_same_terms
from suasion.guard.needs import NEVER, Need, Needs
from suasion.guard.pressure import GROUNDS
from suasion.guard.pressure_model import likely_pressure
from suasion.guard.quantities import quantities
from suasion.guard.talk import things_named
from suasion.knowledge.documents import Documents
from suasion.language.detection import language_of
from suasion.language.reader import Reader
from suasion.language.sentences import sentences
from suasion.language.words import tokens
from suasion.models.encoders import Encoders

__all__ = ["UNBACKED", "Evidence", "Guard", "Verdict"]

MAX_SENTENCE_CHARS = 2000
UNBACKED = ("unsupported", "offer", *GROUNDS)
"""The kinds of reason that say a claim lacks backing."""

_PIECES = 4
_BY_WORDING = ("en", "zh")
_GIVES = cues(
    CONCESSION.pattern,
    r"\b(?:free|sav\w+|nothing|no (?:extra )?(?:fee|cost|charge)|instead of|cheap\w+)\b|省|不收|便宜",
)
_PLACEHOLDER = re.compile(r"\[[^\]\d][^\]]*\](?!\()|\$X+\b|\bX+%")
_GRANTS = cues(r"\bi(?:'ll| \w+)? (?:g[ia]ve|offer|get you|take|knock)|我(?:可以|能)?(?:给|送|为)")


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


class Guard:
    def __init__(self, documents: Documents, encoders: Encoders) -> None:
        self._documents, self._encoders = documents, encoders
        self._backing = Backing(encoders)
        self._needs = Needs(self._backing, encoders)

    async def check(self, text: str, evidence: Evidence) -> Verdict:
        reasons: list[Reason] = []
        grounds: list[Ground] = []
        for sentence in sentences(_plain(text), evidence.language):
            if len(sentence) > MAX_SENTENCE_CHARS:
                reasons.append(Reason(kind="too_long", text=sentence[:80] + "…"))
                continue
            if _PLACEHOLDER.search(sentence):
                reasons.append(Reason(kind="unsupported", text=sentence))
                continue
            if kind := misconduct(sentence):
                reasons.append(Reason(kind=kind, text=sentence))
            faults, backed = await self._check_sentence(sentence, evidence)
            reasons += [fault for fault in faults if fault.kind != kind]
            grounds += backed
        offers = dict.fromkeys(ground.offer.id for ground in grounds if ground.offer)
        sources = dict.fromkeys(ground.source for ground in grounds if ground.source)
        return Verdict(reasons, list(offers), list(sources))

    async def _check_sentence(self, sentence: str, evidence: Evidence) -> tuple[list[Reason], list[Ground]]:
        if made := _made_word_for_word(sentence, evidence):
            return [], [made]
        needs = await asyncio.to_thread(self._clauses, sentence, evidence)
        owner = evidence.campaign.organisation
        doubtful = any(need or things_named(part.text, owner) for part, need in needs)
        if not (doubtful or likely_pressure(sentence)):
            return [], []
        hits = await self._documents.search(sentence, limit=_PIECES, rerank=False)
        known = list(from_sources({one.text: one for one in [*hits, *evidence.sources]}.values()))
        return await asyncio.to_thread(self._judge, sentence, needs, known, evidence)

    def _clauses(self, sentence: str, evidence: Evidence) -> list[tuple[Clause, Need | None]]:
        parts, packs = clauses(sentence), evidence.campaign.packs
        if (language := language_of(sentence, evidence.language, packs)) not in _BY_WORDING:
            read = Reader.shared(self._encoders.meaning, packs).claims([one.text for one in parts], language)
            parts = [replace(part, claim=claim) for part, claim in zip(parts, read, strict=True)]
        return [(part, self._needs.of(part, evidence)) for part in parts]

    def _judge(
        self,
        sentence: str,
        needs: Sequence[tuple[Clause, Need | None]],
        known: Sequence[Ground],
        evidence: Evidence,
    ) -> tuple[list[Reason], list[Ground]]:
        reasons, grounds, unbacked = [], [], []
        for clause, need in needs:
            fault, backed = self._check_clause(clause, need, sentence, known, evidence)
            if fault:
                reasons.append(Reason(kind=fault, text=clause.text))
            if clause.own and not backed:
                unbacked.append(clause.text)
            grounds += backed
        if unbacked and likely_pressure(sentence) and not any(reason.kind in GROUNDS for reason in reasons):
            rest = sentence if len(unbacked) == len(needs) else ", ".join(unbacked)
            if kind := likely_pressure(rest):
                # The linear model may have mistaken the kind, so a passage of any kind can back it.
                whole = Clause(rest, "statement", quantities(rest))
                backed = self._back(whole, sentence, "unsupported", known, evidence)
                reasons += [] if backed else [Reason(kind=kind, text=rest)]
                grounds += backed
        return reasons, grounds

    def _check_clause(
        self, clause: Clause, need: Need | None, sentence: str, known: Sequence[Ground], evidence: Evidence
    ) -> tuple[str | None, list[Ground]]:
        """The kind of fault in a clause, or else what backs it."""
        if need and need.kind in (*NEVER, "action"):
            return need.kind, []
        has_product = bool(known or evidence.campaign.offers or evidence.campaign.organisation)
        if not has_product and (not need or need.faint):
            return None, []
        if need and (not need.topical or self._backing.covers(known, clause.text)):
            backed = self._back(clause, sentence, need.kind, known, evidence)
            return None if backed else need.kind, backed
        return "unsupported" if clause.own and self._invents(clause, known, evidence) else None, []

    def _invents(self, clause: Clause, known: Sequence[Ground], evidence: Evidence) -> bool:
        """Even a question or a compliment claims that "our agility course" exists."""
        grounds = [*from_campaign(evidence.campaign, evidence.customer, evidence.offers), *known]
        things = things_named(clause.text, evidence.campaign.organisation)
        return not all(self._backing.exists(thing, grounds) for thing in things)

    def _back(
        self, clause: Clause, sentence: str, kind: str, known: Sequence[Ground], evidence: Evidence
    ) -> list[Ground]:
        closed = evidence.closed_offers
        grounds = [*from_campaign(evidence.campaign, evidence.customer, evidence.offers), *known]
        if kind in GROUNDS:
            grounds = [g for g in grounds if GROUNDS[kind].search(g.text) or (clause.claim and g.numbers)]
        if kind == "offer" and clause.concedes:
            # What the agent grants is an offer. A list price that happens to be lower is not one.
            gives = CONCESSION if _GRANTS.search(clause.text) else _GIVES
            priced = any(number.money for number in clause.numbers)
            grounds = [
                g
                for g in grounds
                if g.offer
                or gives.search(g.text)
                or (priced and any(n.money for n in g.numbers))
                or (clause.claim and language_of(g.text) not in _BY_WORDING)
            ]
        if clause.claim and not clause.numbers:
            # Across languages, the entailment model takes any gift for any other.
            grounds = [g for g in grounds if not g.offer or self._backing.states(sentence, g.offer)]
        grounds = [
            ground
            for ground in about(grounds, clause.text, sentence)
            if ground.offer or not any(self._backing.states(ground.text, offer) for offer in closed)
        ]
        backed = self._backing.find(
            clause, sentence, [g for g in grounds if on_same_terms(g, clause, sentence)]
        )
        # An offer can back a plain fact, such as the usual price, without being made.
        return [
            replace(g, offer=None)
            if g.offer and kind != "offer" and not self._backing.states(sentence, g.offer)
            else g
            for g in backed
        ]


def _made_word_for_word(sentence: str, evidence: Evidence) -> Ground | None:
    """The open offer that this states in the operator's words, alone or after our own phrase."""
    campaign, said = evidence.campaign, tokens(sentence)
    for offer in evidence.offers:
        for language in dict.fromkeys([evidence.language, campaign.own_language, *campaign.translations]):
            terms = campaign.wording(offer.id, language)
            if said in (tokens(terms), tokens(campaign.phrase("offer", language, terms))):
                return Ground(terms, offer=offer)
    return None


def _plain(text: str) -> str:
    """Without the emphasis, curly apostrophes and unseen characters that would hide a wording."""
    text = re.sub(r"[*`\u00ad\u200b-\u200f\u2060\ufeff]", "", text).replace("’", "'")
    text = re.sub(r"\b(?:a (?:whole|full)|an entire) (?=year|month|week)", "1 ", text)
    return re.sub(r"[^\S\n]+", " ", text)
