from datetime import timedelta

import pytest

from suasion.experiments.results import analyse
from suasion.store.experiments import Arm, Experiment
from suasion.store.participants import Customer
from suasion.store.schema import now

NOW = now()


def group(arm, size, conversions, days_ago=31, value=100, cost=0):
    at = NOW - timedelta(days_ago)
    return [Customer(arm, at, number < conversions, value, bool(cost), cost) for number in range(size)]


def results(*groups, names="ab"):
    arms = [Arm(name=name) for name in names]
    experiment = Experiment(id="e", name="e", campaign="c", arms=arms, window_days=30, started_at=NOW)
    return analyse(experiment, [one for customers in groups for one in customers], NOW)


def test_nobody_yet():
    found = results()
    assert found.comparisons[0].conversion.model_dump() == {
        "estimate": None,
        "low": None,
        "high": None,
        "verdict": "undecided",
    }
    assert (found.warnings, found.arms[0].so_far.conversion) == ([], None)


def test_an_arm_that_only_converts_sooner_does_not_win():
    settled = group("a", 500, 150), group("b", 500, 150)
    found = results(*settled, group("a", 2000, 60, days_ago=2), group("b", 2000, 600, days_ago=2))
    assert [arm.so_far.conversion for arm in found.arms] == [0.084, 0.3]
    assert [arm.pending for arm in found.arms] == [2000, 2000]
    assert found.comparisons[0].conversion.estimate == 0
    assert found.winners == {"conversion": None, "revenue": None}
    assert found.next_settles_at == NOW + timedelta(28)


def test_a_discount_can_win_conversions_and_lose_money():
    found = results(group("a", 3000, 600), group("b", 3000, 900, cost=60))
    assert found.winners == {"conversion": "b", "revenue": "a"}
    revenue = found.comparisons[0].revenue
    assert revenue.estimate == pytest.approx(12 - 20)
    assert revenue.low < revenue.estimate < revenue.high < 0


def test_a_winner_beats_every_other_arm_and_more_arms_widen_the_intervals():
    a, b = group("a", 2000, 200), group("b", 2000, 400)
    three = results(a, b, group("c", 2000, 410), names="abc")
    assert [pair.conversion.verdict for pair in three.comparisons] == ["better", "better", "undecided"]
    assert three.winners["conversion"] is None
    assert three.comparisons[0].conversion.low < results(a, b).comparisons[0].conversion.low


@pytest.mark.parametrize(
    ("groups", "kinds"),
    [
        ([group("a", 1000, 100), group("b", 1040, 100)], []),
        ([group("a", 1000, 100), group("b", 700, 100)], ["split"]),
        ([group("a", 100, 10), group("b", 100, 10, value=None)], ["values"]),
        ([group("a", 100, 0), group("b", 100, 20)], ["outcomes"]),
    ],
)
def test_warnings(groups, kinds):
    assert [warning.kind for warning in results(*groups).warnings] == kinds
