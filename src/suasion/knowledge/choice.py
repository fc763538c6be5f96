"""Choosing a strategy by Thompson sampling, pooled over domains and kinds of concern.

A strategy's success rate against a concern in one domain is its rate against that concern everywhere, plus
that domain's own deviation. How far domains deviate is estimated from the data: where they agree, a new
domain starts from what the others know, and where they differ, each learns alone. The shared rate is taken
from recent cases, so that it follows a drift. Treating rates as normal keeps every step closed-form.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from suasion.knowledge.experience import Cell

RECENT_CASES = 600

_TRIAL_VARIANCE = 0.22
_PRIOR_VARIANCE = 0.15**2
_DEVIATION_VARIANCES = np.array([0.01, 0.03, 0.06, 0.1, 0.15, 0.22]) ** 2
# Before any evidence, each place down the playbook's order is expected to cost this much.
_PLACE_COST = 0.04
# Full-width sampling explores more than a few thousand episodes can repay.
_WIDTH = 0.6
_DRAWS = 200

Array = NDArray[np.float64]


class Tally(NamedTuple):
    """Wins and trials, by strategy (rows) and domain (columns)."""

    wins: Array
    trials: Array


def chances(
    counts: Mapping[Cell, int],
    recent: Mapping[Cell, int],
    strategies: Sequence[str],
    domains: Sequence[str],
    concern: str,
    random: np.random.Generator,
) -> Array:
    """The probability with which to choose each of `strategies`, which come in the playbook's order."""
    own = list(dict.fromkeys(domain.casefold() for domain in domains))
    columns = list(dict.fromkeys([*own, *(cell.domain.casefold() for cell in counts)]))
    elsewhere = _tally({c: n for c, n in counts.items() if c.concern != concern}, strategies, columns)
    # Other concerns say something about a strategy, but never more than a few trials' worth.
    weight = np.minimum(elsewhere.trials.sum(axis=1), 10) / 20
    overall = (elsewhere.wins.sum() + 1) / (elsewhere.trials.sum() + 2)
    rates = elsewhere.wins.sum(axis=1) / np.maximum(elsewhere.trials.sum(axis=1), 1)
    prior = weight * (rates - overall) - _PLACE_COST * np.arange(len(strategies))
    ever, lately = (
        _tally({c: n for c, n in cells.items() if c.concern == concern}, strategies, columns)
        for cells in (counts, recent)
    )
    return thompson(ever, lately, range(len(own)), prior, random)


def thompson(
    ever: Tally, lately: Tally, own: Sequence[int], prior: Array, random: np.random.Generator
) -> Array:
    """`own` are the columns of this conversation's domains; `prior` is each strategy's expected edge."""
    prior = prior - prior.mean() + (ever.wins.sum() + 1) / (ever.trials.sum() + 2)
    deviation = _deviation_variance(ever, prior)
    shared_ever, _ = _shared_rate(ever, prior, deviation)
    shared, shared_variance = _shared_rate(lately, shared_ever, deviation)
    wins, trials = (table[:, list(own)].mean(axis=1) for table in ever)
    trust = trials * deviation / (trials * deviation + _TRIAL_VARIANCE)
    mean = shared + trust * (wins / np.maximum(trials, 1e-9) - shared_ever)
    variance = (1 - trust) * deviation + (1 - trust) ** 2 * shared_variance
    draws = random.normal(mean, _WIDTH * np.sqrt(variance), (_DRAWS, len(mean)))
    return np.bincount(draws.argmax(axis=1), minlength=len(mean)) / _DRAWS


def _precision(tally: Tally, deviation: float | Array) -> Array:
    """How much each domain's observed rate says about the shared one."""
    return tally.trials / (tally.trials * deviation + _TRIAL_VARIANCE)


def _shared_rate(tally: Tally, prior: Array, deviation: float | Array) -> tuple[Array, Array]:
    precision = _precision(tally, deviation)
    variance = 1 / (1 / _PRIOR_VARIANCE + precision.sum(axis=-1))
    observed = (precision * tally.wins / np.maximum(tally.trials, 1)).sum(axis=-1)
    return variance * (prior / _PRIOR_VARIANCE + observed), variance


def _deviation_variance(tally: Tally, prior: Array) -> float:
    """The posterior mean over a grid, by marginal likelihood."""
    grid = _DEVIATION_VARIANCES[:, None, None]
    shared, variance = _shared_rate(tally, prior, grid)
    residual = tally.wins / np.maximum(tally.trials, 1) - shared[..., None]
    misfit = (_precision(tally, grid) * residual**2 + np.log1p(tally.trials * grid / _TRIAL_VARIANCE)).sum(
        axis=-1
    )
    surprise = (misfit + (shared - prior) ** 2 / _PRIOR_VARIANCE - np.log(variance)).sum(axis=-1) / 2
    weights = np.exp(surprise.min() - surprise)
    return float(weights @ _DEVIATION_VARIANCES / weights.sum())


def _tally(counts: Mapping[Cell, int], strategies: Sequence[str], domains: Sequence[str]) -> Tally:
    rows = {strategy: row for row, strategy in enumerate(strategies)}
    columns = {domain: column for column, domain in enumerate(domains)}
    wins, trials = np.zeros((2, len(rows), len(columns)))
    for cell, count in counts.items():
        if cell.strategy in rows and cell.domain.casefold() in columns:
            place = rows[cell.strategy], columns[cell.domain.casefold()]
            trials[place] += count
            wins[place] += count * cell.success
    return Tally(wins, trials)
