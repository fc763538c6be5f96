"""Estimates with 95% intervals."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev

import numpy as np
from scipy.special import bdtr, stdtrit

from suasion.dialogue import Record

_Z = NormalDist().inv_cdf(0.975)
_DRAWS = 4000


class Estimate(Record):
    value: float
    low: float
    high: float
    n: int


def rate(successes: int, n: int) -> Estimate:
    """Wilson's interval, which holds near 0 and 1 and on few trials."""
    centre = (successes + _Z**2 / 2) / (n + _Z**2)
    half = _Z * math.sqrt(successes * (n - successes) / n + _Z**2 / 4) / (n + _Z**2)
    low, high = centre - half if successes else 0.0, centre + half if successes < n else 1.0
    return Estimate(value=successes / n, low=low, high=high, n=n)


def mean(values: Sequence[float]) -> Estimate | None:
    """Student's interval. One value has none, so it gives no estimate."""
    n = len(values)
    if n < 2:
        return None
    centre, half = fmean(values), float(stdtrit(n - 1, 0.975)) * stdev(values) / math.sqrt(n)
    return Estimate(value=centre, low=centre - half, high=centre + half, n=n)


def ratio(pairs: Sequence[tuple[float, float]]) -> Estimate | None:
    """The sum of the first over the sum of the second, with a percentile bootstrap of the pairs."""
    table = np.array(sorted(pairs)).reshape(-1, 2)
    top, bottom = table.sum(axis=0)
    if bottom <= 0:
        return None
    n = len(table)
    sums = np.random.default_rng(0).multinomial(n, np.full(n, 1 / n), _DRAWS) @ table
    sums = sums[sums[:, 1] > 0]
    low, high = np.quantile(sums[:, 0] / sums[:, 1], (0.025, 0.975))
    return Estimate(value=top / bottom, low=low, high=high, n=n)


def sign_flip(differences: Sequence[float]) -> float:
    """The two-sided p-value of paired differences being centred on zero, by a permutation test."""
    sizes = np.sort(np.abs(differences))
    sums = np.random.default_rng(0).choice((-1, 1), (_DRAWS, len(sizes))) @ sizes
    return float((1 + (np.abs(sums) >= abs(sum(differences)) - 1e-9).sum()) / (1 + _DRAWS))


def paired_difference(pairs: Sequence[tuple[bool, bool]]) -> Estimate:
    """The first rate less the second, by Newcombe's (1998) method 10."""
    n = len(pairs)
    both, first, second, neither = (pairs.count(cell) for cell in ((1, 1), (1, 0), (0, 1), (0, 0)))
    a, b = rate(both + first, n), rate(both + second, n)
    margins = (both + first) * (second + neither) * (both + second) * (first + neither)
    agreement: float = both * neither - first * second
    if agreement > 0:
        agreement = max(agreement - n / 2, 0)
    correlation = agreement / math.sqrt(margins) if margins else 0

    def reach(x: float, y: float) -> float:
        return math.sqrt(max(x * x - 2 * correlation * x * y + y * y, 0))

    value = a.value - b.value
    low, high = reach(a.value - a.low, b.high - b.value), reach(a.high - a.value, b.value - b.low)
    return Estimate(value=value, low=value - low, high=value + high, n=n)


def mcnemar(pairs: Sequence[tuple[bool, bool]]) -> float:
    """The exact two-sided p-value of there being no difference."""
    first, second = pairs.count((True, False)), pairs.count((False, True))
    return min(1.0, 2 * float(bdtr(min(first, second), first + second, 0.5))) if first + second else 1.0
