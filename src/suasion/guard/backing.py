"""What backs a claim. Code compares the numbers; the entailment model says what they are numbers of."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from suasion.guard.arithmetic import operands, rounds
from suasion.guard.claims import CONCESSION, Clause
from suasion.guard.cues import cues
from suasion.guard.grounds import Ground
from suasion.guard.quantities import Quantity, quantities
from suasion.knowledge.terms import terms
from suasion.language.detection import language_of
from suasion.models.encoders import Array, Encoders
from suasion.offers import Offer

_ENTAILED = 0.3
_OVER_CONTRADICTED = 3
_RELATED = 0.2
_CLEARLY = 0.8
_SURELY = 0.9
_TRIES = 2
_JOINED = 3
_SHARED_WORDS = 0.5
_SAME_OFFER = 0.75
_SAME_OFFER_AND_FIGURE = 0.4
_NAMES_OFFER = 0.62
_SAME_SUBJECT = 0.45
_REMEMBERED = 4096

_SLIGHT = cues(r"\b(?:an?|the|also|just|simply|actually)\b|'ll\b|\bwill\b|[的了也还]")
_HALVED = cues(r"^(?:which|that)(?: is|'s) (?:less than|under) half\b|^不到.{0,6}一半")
_OFFERING = cues(r"^(?:i|we) can offer you ")
_LIMITS = cues(r"\b(?:if|unless|only|except|but|when|until|provided|subject)\b|如果|除|仅|只|但|须|需|限")


def _holds(ground: Ground, number: Quantity, wording: str) -> bool:
    # Of "640 children and 9,200 books", only the first can be a number of children.
    same_thing = [known for known in ground.numbers if number.of and known.of == number.of]
    if number.unit == "days" and any(known.per == number.value for known in ground.numbers):
        return True  # 一年1000元 is 1000元 a year.
    return any(
        number.agrees(known) or rounds(number, known, wording) for known in same_thing or ground.numbers
    )


def _news(claim: str, premise: str) -> set[int]:
    """The terms of `claim` that `premise` lacks."""
    return set(terms(claim).tolist()) - set(terms(premise).tolist())


def _mostly_new(claim: str, premise: str) -> bool:
    """The entailment model is too easily content with one shared number or noun."""
    same_language = _in_one_language(claim, premise)
    return same_language and len(_news(claim, premise)) > 0.6 * len(set(terms(claim).tolist()))


def _wording(text: str) -> str:
    words = r"[$€£¥%]|\d+(?:[.,]\d+)*|[\u3400-\u9fff]|(?:[^\W\d\u3400-\u9fff]|')+"
    return " ".join(re.findall(words, _SLIGHT.sub("", text.lower())))


def _quotes(claim: str, ground: str) -> bool:
    """Whether `claim` is `ground` word for word, or its first part with no limit or condition left off."""
    said = _wording(claim)
    head, *rest = re.split(r"[;；]|, (?=and|so)|，", ground)
    whole = said == _wording(ground)
    return bool(said) and (whole or (said == _wording(head) and not _LIMITS.search(" ".join(rest))))


def _adds_to(joined: Sequence[Ground], tries: Sequence[Sequence[Ground]], claim: str) -> bool:
    """Whether the long premise is worth its time: it has more of the claim's words than any short one."""
    together = _news(claim, " ".join(ground.text for ground in joined))
    foreign = not _in_one_language(claim, joined[0].text)
    return foreign or all(len(together) < len(_news(claim, ground.text)) for (ground,) in tries)


class Backing:
    """The methods block."""

    def __init__(self, encoders: Encoders) -> None:
        self._encoders = encoders
        self._vectors: dict[str, Array] = {}
        self._entailment = lru_cache(maxsize=_REMEMBERED)(self._entail)

    def vectors(self, texts: Sequence[str]) -> Array:
        # A full memory is replaced, never emptied, because another thread may be reading it.
        known = self._vectors = self._vectors if len(self._vectors) < _REMEMBERED else {}
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            known.update(zip(new, self._encoders.embed(new), strict=True))
        return np.array([known[text] for text in texts])

    def _entail(self, premise: str, claim: str) -> float:
        """How surely `premise` says `claim`; zero if it may well say the opposite."""
        contradicted, entailed, _ = self._encoders.entailment([(premise, claim)])[0]
        return float(entailed) if entailed >= _OVER_CONTRADICTED * contradicted else 0

    def likeness(self, one: str, other: str) -> float:
        first, second = self.vectors([one, other])
        return float(first @ second)

    def _ranked(self, claim: str, grounds: Sequence[Ground]) -> dict[Ground, float]:
        """Each ground's likeness to `claim` in meaning and words, best first."""
        vectors, words = self.vectors([claim, *(ground.text for ground in grounds)]), set(terms(claim))
        likeness = {
            ground: float(vector @ vectors[0])
            + _SHARED_WORDS * len(words.intersection(terms(ground.text))) / max(len(words), 1)
            for ground, vector in zip(grounds, vectors[1:], strict=True)
        }
        return dict(sorted(likeness.items(), key=lambda pair: -pair[1]))

    def covers(self, grounds: Sequence[Ground], text: str) -> bool:
        """Whether any ground is on the subject of `text`."""
        return any(likeness >= _SAME_SUBJECT for likeness in self._ranked(text, grounds).values())

    def exists(self, thing: str, grounds: Sequence[Ground]) -> bool:
        """Whether the grounds name `thing`, in its own words or in others."""
        if not _news(thing, " ".join(ground.premise for ground in grounds)):
            return True
        best = list(self._ranked(thing, grounds))[:1]
        return any(self._entailment(ground.premise, f"We have {thing}.") >= _SURELY for ground in best)

    def states(self, text: str, offer: Offer) -> bool:
        """Whether `text` gives the terms of `offer`."""
        said, figure = quantities(text), quantities(offer.text)[:1]
        same_figure = any(one in said for one in figure)
        if not same_figure and any(one.unit == other.unit for one in figure for other in said):
            return False
        enough = _SAME_OFFER_AND_FIGURE if same_figure and CONCESSION.search(text) else _SAME_OFFER
        return self.likeness(text, offer.text) >= enough

    def touches(self, text: str, offer: Offer) -> bool:
        """Whether `text` is near enough to `offer` that it may be making it."""
        return self.likeness(text, offer.text) >= _NAMES_OFFER

    def find(self, clause: Clause, sentence: str, grounds: Sequence[Ground]) -> list[Ground]:
        """The grounds that back `clause`, or none."""
        claim, concedes = clause.assertion, clause.concedes
        if quoted := [g for g in grounds if _quotes(clause.text, g.text) or _quotes(sentence, g.text)]:
            return quoted[:1]
        if made := [
            g for g in grounds if g.offer and _wording(_OFFERING.sub("", sentence)) == _wording(g.text)
        ]:
            return made[:1]
        likeness = self._ranked(claim, grounds)
        ranked = list(likeness)
        holders = [[ground for ground in ranked if _holds(ground, n, clause.text)] for n in clause.numbers]
        if all(holders):
            whole = [
                g
                for g in ranked
                if all(g in some for some in holders) and (holders or likeness[g] >= _RELATED)
            ]
            tries = [[ground] for ground in whole[:_TRIES]]
            # A claim may join what several sentences say.
            best = [some[0] for some in holders] + [g for g in ranked[:2] if likeness[g] >= _RELATED]
            beside = [g for g in ranked if g.source and any(g.source == one.source for one in best)]
            joined = [g for g in grounds if g in best or g in beside[:_JOINED]]
            if not concedes and any(g.offer for g in best[: len(holders)]):
                joined = []  # The offer's "12 months" must not pass for a refund's.
            # Beside its row, a feature of the product at large would read as this plan's.
            if rows := [g.row for g in joined if g.row and g.row in claim]:
                joined = [g for g in joined if any(row in g.text for row in rows)]
            if len(joined) > 1 and _adds_to(joined, tries, claim):
                tries.append(joined)
            for chosen in tries:
                premise = chosen[0].premise if len(chosen) == 1 else " ".join(g.text for g in chosen)
                # An offer's figures, said without a word of its being one, would read as the usual terms.
                # A bare "it is free" has no figure for code to compare.
                offered = any(g.offer for g in chosen)
                bare = not concedes if offered else concedes and not holders
                needed = _SURELY if bare else _CLEARLY if _mostly_new(claim, premise) else _ENTAILED
                if self._entailment(premise, claim) >= needed:
                    return chosen
        return _computed(clause, sentence, ranked)


def _halves(price: Quantity, ground: Ground) -> bool:
    """Whether `ground` sets `price` beside one over twice as high."""
    dearer = (
        n.unit == price.unit and n.per == price.per and n.value > 2 * price.value for n in ground.numbers
    )
    return price in ground.numbers and any(dearer)


def _computed(clause: Clause, sentence: str, ranked: Sequence[Ground]) -> list[Ground]:
    """The grounds of a clause whose sums follow from known prices, and whose other figures are known."""
    prices = [(number, ground) for ground in ranked for number in ground.numbers if number.money]
    rates = [(n, ground) for ground in ranked if ground.offer for n in ground.numbers if n.unit == "%"]
    counts = [number for number in quantities(sentence) if number.unit in ("", "days")]
    if _HALVED.search(clause.text) and not clause.numbers:
        said = [number for number in quantities(sentence) if number.money]
        return [g for g in ranked if any(_halves(low, g) for low in said)][:1]
    used: list[Quantity] = []
    rest = []
    for number in clause.numbers:
        found = operands(number, sentence, [n for n, _ in prices], [n for n, _ in rates], counts)
        if found:
            used += found
        else:
            rest.append(number)
    grounds = [ground for number, ground in prices + rates if any(number is one for one in used)]
    known = all(n in used or any(_holds(ground, n, clause.text) for ground in grounds) for n in rest)
    return list(dict.fromkeys(grounds)) if known else []


def _in_one_language(claim: str, premise: str) -> bool:
    language = language_of(premise)
    return language_of(claim, language) == language
