"""What backs a claim. Code compares the numbers; the entailment model says what they are numbers of."""

from collections.abc import Sequence
from functools import lru_cache

from suasion.guard.arithmetic import operands, rounds
from suasion.guard.claims import CONCESSION, Clause
from suasion.guard.grounds import Ground
from suasion.guard.quantities import Quantity, quantities
from suasion.knowledge.terms import terms
from suasion.models.encoders import Array, Encoders
from suasion.offers import Offer

_ENTAILED = 0.3
_OVER_CONTRADICTED = 3
_RELATED = 0.2
_SURELY = 0.9
_TRIES = 2
_JOINED = 3
_SHARED_WORDS = 0.5
_SAME_OFFER = 0.75
_SAME_OFFER_AND_FIGURE = 0.4
_NAMES_OFFER = 0.62


def _holds(ground: Ground, number: Quantity, wording: str) -> bool:
    # Of "640 children and 9,200 books", only the first can be a number of children.
    same_thing = [known for known in ground.numbers if number.of and known.of == number.of]
    return any(
        number.agrees(known) or rounds(number, known, wording) for known in same_thing or ground.numbers
    )


class Backing:
    """The methods block."""

    def __init__(self, encoders: Encoders) -> None:
        self._encoders = encoders
        self.vector = lru_cache(maxsize=4096)(self._embed)

    def _embed(self, text: str) -> Array:
        vector: Array = self._encoders.embed([text])[0]
        return vector

    def likeness(self, one: str, other: str) -> float:
        return float(self.vector(one) @ self.vector(other))

    def states(self, text: str, offer: Offer) -> bool:
        """Whether `text` gives the terms of `offer`."""
        same_figure = any(figure in quantities(text) for figure in quantities(offer.text)[:1])
        enough = _SAME_OFFER_AND_FIGURE if same_figure and CONCESSION.search(text) else _SAME_OFFER
        return self.likeness(text, offer.text) >= enough

    def touches(self, text: str, offer: Offer) -> bool:
        """Whether `text` is near enough to `offer` that it may be making it."""
        return self.likeness(text, offer.text) >= _NAMES_OFFER

    def find(self, clause: Clause, sentence: str, grounds: Sequence[Ground]) -> list[Ground]:
        """The grounds that back `clause`, or none."""
        claim, concedes = clause.assertion, bool(CONCESSION.search(clause.text))
        words = set(terms(claim))
        likeness = {
            ground: self.likeness(claim, ground.text)
            + _SHARED_WORDS * len(words.intersection(terms(ground.text))) / max(len(words), 1)
            for ground in grounds
        }
        ranked = sorted(likeness, key=likeness.__getitem__, reverse=True)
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
            for chosen in [*tries, joined] if len(joined) > 1 else tries:
                premise = chosen[0].premise if len(chosen) == 1 else " ".join(g.text for g in chosen)
                contradicted, entailed, _ = self._encoders.entailment([(premise, claim)])[0]
                # An offer's figures, said without a word of its being one, would read as the usual terms.
                # A bare "it is free" has no figure for code to compare.
                offered = any(g.offer for g in chosen)
                bare = not concedes if offered else concedes and not holders
                if entailed >= max(_SURELY if bare else _ENTAILED, _OVER_CONTRADICTED * contradicted):
                    return chosen
        return _computed(clause, sentence, ranked)


def _computed(clause: Clause, sentence: str, ranked: Sequence[Ground]) -> list[Ground]:
    """The grounds of a clause whose sums follow from known prices, and whose other figures are known."""
    prices = [(number, ground) for ground in ranked for number in ground.numbers if number.money]
    rates = [(n, ground) for ground in ranked if ground.offer for n in ground.numbers if n.unit == "%"]
    counts = [number for number in quantities(sentence) if number.unit in ("", "days")]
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
