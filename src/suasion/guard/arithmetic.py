"""Sums that follow from known prices. The wording must announce each step, or any figure would follow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations

from suasion.guard.cues import cues
from suasion.guard.quantities import DAY, MONTH, Quantity

Step = tuple[Quantity, tuple[Quantity, ...]]
"""A result, and the figures that it came from."""

_DIFFERENCE = cues(
    r"\bsav(?:e|es|ing|ings)\b|\bless\b(?! than)|\bmore\b(?! than)|\bcheaper|\bdifference|\bextra\b",
    r"\b(?:which is|that is|that's) \S+\d off\b",
    r"省|便宜|少花|多花|差",
)
_REDUCED = cues(r"\bdiscount|\boff\b|\boffer\b|\bdown to\b|\binstead of\b|\bcomes? to\b|折|优惠")
_ROUGHLY = cues(r"\b(?:about|around|roughly|approximately|nearly|almost)\b|约|左右|大概|差不多")
_UNDER = cues(r"\b(?:less than|under)\b|不到|不足")
_OVER = cues(r"\b(?:more than|over)\b|超过|[\d十百千万][多余]")
_MAX_PRICES = 16


def rounds(claimed: Quantity, exact: Quantity, wording: str) -> bool:
    """Whether `claimed` is `exact`, or as near to it as the wording says."""
    if claimed.unit != exact.unit or (claimed.per and exact.per and claimed.per != exact.per):
        return False
    said, value = claimed.value, exact.value
    return (
        abs(said - value) < (0.011 if claimed.money else 0.5 if claimed.unit == "%" else 1e-9)
        or bool(_ROUGHLY.search(wording) and abs(said - value) <= 0.1 * value)
        or bool(_UNDER.search(wording) and value < said <= 2 * value)
        or bool(_OVER.search(wording) and 0.75 * value <= said < value)
    )


def operands(
    claimed: Quantity,
    wording: str,
    prices: Sequence[Quantity],
    rates: Sequence[Quantity],
    counts: Sequence[Quantity],
) -> tuple[Quantity, ...] | None:
    """The figures from which `claimed` follows, if it does. `rates` are discounts that may be given."""
    steps = _steps(claimed, wording, prices[:_MAX_PRICES], rates, counts)
    return next((used for result, used in steps if rounds(claimed, result, wording)), None)


def _steps(
    claimed: Quantity,
    wording: str,
    prices: Sequence[Quantity],
    rates: Sequence[Quantity],
    counts: Sequence[Quantity],
) -> Iterator[Step]:
    sums: list[Step] = [(price, (price,)) for price in prices]
    for price in prices:
        for per in (DAY, 7 * DAY, MONTH, 12 * MONTH) if price.per else ():
            if per == claimed.per or (not claimed.per and per == 12 * MONTH):
                sums.append((replace(price, value=price.value * per / (price.per or 1), per=per), (price,)))
        for count in counts:
            times = count.value if not count.unit else count.value / price.per if price.per else 0
            if times > 1:
                sums.append((replace(price, value=price.value * times, per=None), (price, count)))
    if compares := _DIFFERENCE.search(wording):
        for (high, first), (low, second) in permutations(sums, 2):
            if (
                high.unit == low.unit
                and high.value > low.value
                and (high.per or low.per) == (low.per or high.per)
            ):
                yield replace(high, value=high.value - low.value), first + second
                yield Quantity(100 * (1 - low.value / high.value), "%"), first + second
    for total, used in sums:
        # A known price said as it stands is for the entailment model to judge: it may be something else's.
        if total not in prices:
            yield total, used
        for rate in rates if _REDUCED.search(wording) else ():
            share = rate.value / 100 if compares else 1 - rate.value / 100
            yield replace(total, value=total.value * share), (*used, rate)
