"""Statistics that may be looked at as often as one likes.

Both rest on Ville's inequality: a likelihood ratio, averaged over the alternatives, *ever* reaches 1/alpha
with a chance of at most alpha. Everything here takes arrays, so a simulation runs the product's own code.
"""

from dataclasses import dataclass
from math import comb

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import gammaln

Floats = NDArray[np.float64]

ALPHA = 0.05
"""The chance that any of an experiment's intervals ever misses the truth."""
SPLIT_ALPHA = 0.001
MIN_CUSTOMERS = 30
MIN_CONVERSIONS = 10

_METRICS = 2
# The mixture's prior is worth this many customers, which makes intervals tightest near 1,000 in each arm.
_PRIOR_CUSTOMERS = 40
_SPLIT_PRIOR_CUSTOMERS = 100


@dataclass(frozen=True)
class Sample:
    """One metric over one arm's customers."""

    customers: Floats
    conversions: Floats
    mean: Floats
    variance: Floats


def alpha_each(arms: int) -> float:
    """Bonferroni's share for one metric of one pair of arms."""
    return ALPHA / (_METRICS * comb(arms, 2))


def margin(a: Sample, b: Sample, alpha: float) -> Floats:
    """Half the width of a confidence sequence for `b.mean - a.mean`; infinite while there is too little data.

    This is Robbins's normal mixture with an estimated variance, so its guarantee is asymptotic.
    """
    with np.errstate(divide="ignore", invalid="ignore"):
        share = a.customers / (a.customers + b.customers)
        effective = share * b.customers
        pooled = share * a.variance + (1 - share) * b.variance + share * (1 - share) * (b.mean - a.mean) ** 2
        # A small arm that has not yet met a rare large sale understates its own variance, and one that has
        # is understated by the pool. The larger of the two estimates is safe from both.
        variance = np.maximum(a.variance / a.customers + b.variance / b.customers, pooled / effective)
        information = effective / _PRIOR_CUSTOMERS
        width = np.sqrt(variance * (1 + 1 / information) * (np.log1p(information) - 2 * np.log(alpha)))
    enough = (np.minimum(a.customers, b.customers) >= MIN_CUSTOMERS) & (
        a.conversions + b.conversions >= MIN_CONVERSIONS
    )
    return np.where(enough & (variance > 0), width, np.inf)


def split_is_off(counts: ArrayLike, weights: ArrayLike) -> NDArray[np.bool_]:
    """Whether the arms' sizes, along the last axis, refute their weights. Exact: a Dirichlet mixture."""
    sizes, shares = np.asarray(counts, float), np.divide(weights, np.sum(weights))
    prior = _SPLIT_PRIOR_CUSTOMERS * shares
    evidence = (gammaln(prior + sizes) - gammaln(prior) - sizes * np.log(shares)).sum(axis=-1)
    evidence += gammaln(prior.sum()) - gammaln(prior.sum() + sizes.sum(axis=-1))
    return np.asarray(evidence >= -np.log(SPLIT_ALPHA))
