from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.experiments import World, simulate, warned_of_loss
from suasion.experiments.assignment import arm_for
from suasion.experiments.sequences import Sample, margin, split_is_off
from suasion.store.experiments import Arm, Experiment
from suasion.store.schema import now


def experiment(*weights, salt="salt"):
    arms = [Arm(name=str(number), weight=weight) for number, weight in enumerate(weights)]
    return Experiment(id="e", name="e", campaign="c", arms=arms, window_days=30, salt=salt, started_at=now())


def converting(conversions, customers):
    rate = conversions / customers
    return Sample(*np.array([customers, conversions, rate, rate * (1 - rate)], float))


@pytest.mark.parametrize(
    "world",
    [
        World((0.02, 0.02)),
        World((0.5, 0.5)),
        World((0.1, 0.1), (9, 1), skew=2),
        World((0.2,) * 3, (1, 2, 5), skew=1),
    ],
)
def test_identical_arms_seldom_win_though_a_t_test_would(world):
    runs = simulate(world, 400, 6000)
    assert runs.win.mean() <= 0.05 < runs.t_test_win.mean()
    assert runs.split_warning.mean() <= 0.005


def test_a_real_difference_is_found_and_covered():
    runs = simulate(World((0.10, 0.15)), 200, 8000)
    assert np.isfinite(runs.found_at).mean() > 0.95
    assert runs.miss.mean() <= 0.05


def test_an_arm_that_loses_customers_is_noticed():
    assert warned_of_loss(0.2, 100, 5000) > 0.95


def test_no_interval_from_too_little_or_from_no_variation():
    assert np.isinf(margin(converting(0, 20), converting(20, 20), 0.05))
    assert np.isinf(margin(converting(0, 5000), converting(3, 5000), 0.05))
    assert np.isinf(margin(converting(100, 100), converting(100, 100), 0.05))


@given(st.integers(10, 90), st.integers(10, 90), st.integers(100, 10_000))
def test_margins_are_symmetric_and_shrink_with_data(a, b, customers):
    first, second = converting(a, 100), converting(b, customers)
    half = margin(first, second, 0.05)
    assert half == pytest.approx(margin(second, first, 0.05))
    assert margin(converting(4 * a, 400), converting(4 * b, 4 * customers), 0.05) < half
    assert half < margin(first, second, 0.01)


def test_assignment_follows_the_weights():
    weighted = experiment(1, 2, 7)
    counts = Counter(arm_for(weighted, f"c{number}").name for number in range(20_000))
    sizes = [counts[name] for name in "012"]
    assert not split_is_off(sizes, [1, 2, 7])
    assert split_is_off(sizes, [1, 2.4, 6.6])


def test_one_experiment_says_nothing_of_the_next():
    first, second = experiment(1, 1, salt="a"), experiment(1, 1, salt="b")
    same = sum(arm_for(first, str(number)) == arm_for(second, str(number)) for number in range(2000))
    assert 900 < same < 1100
