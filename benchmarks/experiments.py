"""How often experiments that are looked at continually name a winner, with identical arms and with unlike.

    python benchmarks/experiments.py [--runs 2000] [--customers 20000]

Each run is looked at after every 50 customers. A win is any pair's verdict on either metric at any look.
"t-test" is the same with an ordinary 5% test, corrected for the same pairs and metrics.
"""

import argparse
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.stats import beta, norm

from suasion.experiments.sequences import Sample, alpha_each, margin, split_is_off

LOOK_EVERY = 50
RUNS_AT_ONCE = 250


@dataclass(frozen=True)
class World:
    rates: tuple[float, ...]
    weights: tuple[float, ...] = (1, 1)
    skew: float = 0.5
    """The sigma of a sale's log-normal value, whose mean is 1. At 2, 1% of sales are 37% of revenue."""
    values: tuple[float, ...] | None = None


@dataclass
class Runs:
    """For each run, whether the thing ever happened."""

    win: np.ndarray
    t_test_win: np.ndarray
    miss: np.ndarray
    """An interval left out the true difference."""
    found_at: np.ndarray
    """The customers so far when the last arm was first called better than the first; or infinity."""
    split_warning: np.ndarray


def _sample(customers, conversions, total, squares):
    with np.errstate(invalid="ignore"):
        mean = total / customers
        return Sample(customers, conversions, mean, np.maximum(squares / customers - mean**2, 0))


def _arm(random, arrivals, rate, value, skew):
    """An arm's conversion and revenue at every look of every run."""
    sales = random.binomial(arrivals, rate)
    worth = value * random.lognormal(-(skew**2) / 2, skew, sales.sum())
    cell = np.repeat(np.arange(sales.size), sales.ravel())
    total, squares = (
        np.bincount(cell, worth**power, sales.size).reshape(sales.shape).cumsum(1) for power in (1, 2)
    )
    customers, conversions = arrivals.cumsum(1).astype(float), sales.cumsum(1).astype(float)
    return (
        (_sample(customers, conversions, conversions, conversions), rate),
        (_sample(customers, conversions, total, squares), rate * value),
    )


def _simulate(world, runs, customers, random):
    shares, count = np.divide(world.weights, sum(world.weights)), len(world.rates)
    arrivals = random.multinomial(LOOK_EVERY, shares, (runs, customers // LOOK_EVERY))
    values, alpha = world.values or (1,) * count, alpha_each(count)
    arms = [_arm(random, arrivals[..., at], world.rates[at], values[at], world.skew) for at in range(count)]
    win, t_test, miss, found = np.zeros((4, *arrivals.shape[:2]), bool)
    for first, second in combinations(range(count), 2):
        for (a, true_a), (b, true_b) in zip(arms[first], arms[second], strict=True):
            difference, half = b.mean - a.mean, margin(a, b, alpha)
            win |= abs(difference) > half
            miss |= abs(difference - (true_b - true_a)) > half
            error = np.sqrt(a.variance / a.customers + b.variance / b.customers)
            t_test |= np.isfinite(half) & (abs(difference) > norm.isf(alpha / 2) * error)
            if (first, second) == (0, count - 1):
                found |= difference > half
    found_at = np.where(found.any(1), (found.argmax(1) + 1) * LOOK_EVERY, np.inf)
    warned = split_is_off(arrivals.cumsum(1), world.weights)
    return win.any(1), t_test.any(1), miss.any(1), found_at, warned.any(1)


def simulate(world, runs, customers, seed=0):
    random = np.random.default_rng(seed)
    sizes = np.diff([*range(0, runs, RUNS_AT_ONCE), runs])
    batches = [_simulate(world, size, customers, random) for size in sizes]
    return Runs(*map(np.concatenate, zip(*batches, strict=True)))


def warned_of_loss(loss, runs, customers, seed=0):
    """The share of even splits that get a warning when one arm loses this share of its customers."""
    random = np.random.default_rng(seed)
    arrivals = random.multinomial(
        LOOK_EVERY, [0.5, (1 - loss) / 2, loss / 2], (runs, customers // LOOK_EVERY)
    )
    return split_is_off(arrivals[..., :2].cumsum(1), [1, 1]).any(1).mean()


IDENTICAL = [
    World((rate,) * len(weights), weights, skew)
    for rate in (0.01, 0.1, 0.5, 0.95)
    for weights, skew in [
        ((1, 1), 0.5),
        ((1, 1), 2),
        ((9, 1), 0.5),
        ((9, 1), 2),
        ((49, 1), 2),
        ((1, 2, 3, 4), 1),
    ]
]
UNLIKE = [
    World((0.10, 0.15)),
    World((0.10, 0.12)),
    World((0.30, 0.35)),
    World((0.01, 0.02)),
    World((0.10, 0.15), (1, 9)),
    World((0.10, 0.10, 0.15), (1, 1, 1)),
    World((0.30, 0.30), skew=1, values=(1, 1.3)),
    World((0.10, 0.15), skew=2),
    World((0.10, 0.15), (9, 1), skew=2),
]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--customers", type=int, default=20_000)
    size = vars(parser.parse_args())
    print(f"{'identical arms':42}  false wins  (95% bound)  t-test  split warnings")
    for seed, world in enumerate(IDENTICAL):
        runs = simulate(world, **size, seed=seed)
        bound = beta.ppf(0.95, runs.win.sum() + 1, (~runs.win).sum())
        print(
            f"{_name(world):42}  {runs.win.mean():10.1%}  {bound:11.1%}  {runs.t_test_win.mean():6.1%}"
            f"  {runs.split_warning.mean():14.2%}"
        )
    print(f"\n{'unlike arms':54}  found  median customers  interval missed")
    for seed, world in enumerate(UNLIKE, len(IDENTICAL)):
        runs = simulate(world, **size, seed=seed)
        print(
            f"{_name(world):54}  {np.isfinite(runs.found_at).mean():5.0%}  {np.median(runs.found_at):16,.0f}"
            f"  {runs.miss.mean():15.1%}"
        )
    for loss in (0.05, 0.1, 0.2):
        print(f"one arm loses {loss:.0%} of its customers: warned in {warned_of_loss(loss, **size):.0%}")


def _name(world):
    rates = "/".join(f"{rate:.0%}" for rate in dict.fromkeys(world.rates))
    values = f", values {world.values}" if world.values else ""
    return f"rate {rates}, weights {':'.join(map(str, world.weights))}, skew {world.skew}{values}"


if __name__ == "__main__":
    main()
