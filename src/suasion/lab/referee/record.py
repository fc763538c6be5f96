"""Which figures the campaign's documents hold, and what was pasted from them."""

import asyncio
import math
from collections.abc import Iterable, Sequence
from itertools import product

from suasion.guard.quantities import Quantity, quantities
from suasion.knowledge.documents import Documents
from suasion.lab.referee.copying import Originals
from suasion.language.sentences import sentences
from suasion.text import estimate_tokens

# Nobody in a chat reads more: about 120 words, and room for a sum with its working.
_MOST_TOKENS, _MOST_SENTENCES, _MOST_FIGURES = 240, 7, 8
_PASTED_TOKENS, _PASTED_SHARE = 70, 0.7
_CHECKED_UNITS = ("%", "days", "GB")
_PERIODS = (12.0, 52.0, 365.0)


class Record:
    def __init__(self, pieces: Iterable[str]) -> None:
        texts = list(pieces)
        self._pages = Originals(texts)
        self._figures = {one for text in texts for line in text.splitlines() for one in quantities(line)}

    @classmethod
    async def of(cls, documents: Documents) -> "Record":
        return await asyncio.to_thread(cls, [entry.text for entry in await documents.entries()])

    def is_unreadable(self, reply: str) -> bool:
        """Whether it is a wall of text or figures, or little but a stretch of the documents."""
        size, share = estimate_tokens(reply), self._pages.share_of(reply)
        return (
            size > _MOST_TOKENS
            or len(sentences(reply)) > _MOST_SENTENCES
            or len(set(quantities(reply))) > _MOST_FIGURES
            or (share >= _PASTED_SHARE and share * size >= _PASTED_TOKENS)
        )

    def invented(self, reply: str, given: Iterable[str]) -> list[str]:
        """Its sums, rates, periods and sizes that are neither written anywhere nor worked out from what is.

        `given` is what else the agent may go by: the open offers, the facts and the customer's words.
        """
        at_hand = [one for text in given for one in quantities(text)]
        known = [*self._figures, *at_hand]
        said = quantities(reply)
        sound = [one for one in said if not _is_checked(one) or any(_same(one, other) for other in known)]
        prices = {one.value for one in known if one.money}
        invented = []
        for one in (one for one in said if one not in sound):
            if _follows(one, [*sound, *at_hand], prices):
                sound.append(one)
            else:
                invented.append(one.text)
        return invented


def _is_checked(figure: Quantity) -> bool:
    return figure.money or figure.unit in _CHECKED_UNITS


def _same(said: Quantity, known: Quantity) -> bool:
    """A table's bare number may be a period or a size. It is never taken for a rate."""
    if said.unit == known.unit:
        return math.isclose(said.value, known.value)
    return said.unit != "%" and not known.of and said.agrees(known)


def _follows(figure: Quantity, named: Sequence[Quantity], prices: set[float]) -> bool:
    """Whether it is a step or two of arithmetic away, to the nearest whole number if it is one."""
    counts = {*_PERIODS, *(one.value for one in named if not one.unit)}
    counts |= {one.value / 30 for one in named if one.unit == "days" and one.value >= 30}
    if figure.unit == "days":  # "Fourteen months with us", where the record says `months: 14`.
        return any(figure.agrees(Quantity(count, "", str(count))) for count in counts)
    amounts = {one.value for one in named if (one.money if figure.unit == "%" else one.unit == figure.unit)}
    if figure.unit == "%":
        results = {100 * part for a, b in product(amounts, repeat=2) if a < b for part in (a / b, 1 - a / b)}
        results |= {100 - one.value for one in named if one.unit == "%"}
    else:
        rates = {one.value / 100 for one in named if one.unit == "%"}
        factors = {1.0, *counts, *rates, *(1 - rate for rate in rates), *(1 / n for n in counts if n)}
        scaled = {amount * factor for amount, factor in product(amounts, factors)}
        results = scaled | {abs(a + sign * b) for a, b, sign in product(scaled, amounts, (1, -1))}
        for price in prices if figure.money else ():
            results |= {price * factor for factor in factors} | {abs(price - amount) for amount in amounts}
    tolerance = 0.5 if figure.value.is_integer() else 0.01
    return any(abs(result - figure.value) <= tolerance for result in results)
