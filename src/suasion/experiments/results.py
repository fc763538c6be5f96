"""Which arm does better, by intention to treat."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import combinations
from typing import Literal

import numpy as np
from pydantic import Field

from suasion.dialogue import Record
from suasion.experiments.sequences import Sample, alpha_each, margin, split_is_off
from suasion.store.experiments import Experiment
from suasion.store.participants import Customer

Metric = Literal["conversion", "revenue"]
METRICS: tuple[Metric, ...] = ("conversion", "revenue")


class Totals(Record):
    customers: int
    conversions: int
    acceptances: int = Field(description="Customers who said yes in the chat, which is not yet a conversion.")
    conversion: float | None = Field(description="The share of customers who converted.")
    revenue: float | None = Field(description="For each customer, net of the cost of accepted offers.")


class ArmResult(Record):
    name: str
    planned_share: float
    so_far: Totals = Field(description="Everyone assigned. It flatters an arm whose outcomes come sooner.")
    settled: Totals = Field(description="Those whose window has closed. Comparisons rest on these.")
    pending: int


class Difference(Record):
    """`arm` less `baseline`. There is no interval while there is too little data."""

    estimate: float | None
    low: float | None
    high: float | None
    verdict: Literal["better", "worse", "undecided"]


class Comparison(Record):
    arm: str
    baseline: str
    conversion: Difference
    revenue: Difference


class Caution(Record):
    kind: Literal["split", "values", "outcomes"]
    message: str


class Results(Record):
    experiment: Experiment
    arms: list[ArmResult]
    comparisons: list[Comparison] = Field(description="Every pair, those with the first arm first.")
    winners: dict[Metric, str | None] = Field(description="The arm that is better than all the others.")
    warnings: list[Caution]
    next_settles_at: datetime | None = Field(description="When the oldest pending window closes.")


def analyse(experiment: Experiment, customers: Sequence[Customer], at: datetime) -> Results:
    window = timedelta(days=experiment.window_days)
    assigned = {arm.name: [one for one in customers if one.arm == arm.name] for arm in experiment.arms}
    # Only the clock settles a customer. If an outcome did too, the arm that is quicker would look better.
    settled = {name: [one for one in all if one.assigned_at + window <= at] for name, all in assigned.items()}
    closing = (one.assigned_at + window for one in customers)
    weight = sum(arm.weight for arm in experiment.arms)
    arms = [
        ArmResult(
            name=arm.name,
            planned_share=arm.weight / weight,
            so_far=_totals(assigned[arm.name]),
            settled=_totals(settled[arm.name]),
            pending=len(assigned[arm.name]) - len(settled[arm.name]),
        )
        for arm in experiment.arms
    ]
    comparisons = _compare(settled)
    return Results(
        experiment=experiment,
        arms=arms,
        comparisons=comparisons,
        winners={metric: _winner(list(settled), comparisons, metric) for metric in METRICS},
        warnings=_warnings(arms, customers),
        next_settles_at=min((moment for moment in closing if moment > at), default=None),
    )


def _score(customer: Customer, metric: Metric) -> float:
    """A discount is given up only on a sale, so a reversal takes back the cost with the value."""
    if not customer.converted:
        return 0.0
    return 1.0 if metric == "conversion" else (customer.value or 0.0) - customer.cost


def _totals(customers: Sequence[Customer]) -> Totals:
    count, conversions = len(customers), sum(one.converted for one in customers)
    return Totals(
        customers=count,
        conversions=conversions,
        acceptances=sum(one.accepted for one in customers),
        conversion=conversions / count if count else None,
        revenue=sum(_score(one, "revenue") for one in customers) / count if count else None,
    )


def _sample(customers: Sequence[Customer], metric: Metric) -> Sample:
    scores = np.array([_score(one, metric) for one in customers] or [np.nan])
    figures = len(customers), sum(one.converted for one in customers), scores.mean(), scores.var()
    return Sample(*(np.asarray(figure, float) for figure in figures))


def _compare(settled: dict[str, list[Customer]]) -> list[Comparison]:
    alpha = alpha_each(len(settled))
    samples = {name: {metric: _sample(all, metric) for metric in METRICS} for name, all in settled.items()}
    return [
        Comparison(
            arm=arm,
            baseline=baseline,
            conversion=_difference(samples[baseline]["conversion"], samples[arm]["conversion"], alpha),
            revenue=_difference(samples[baseline]["revenue"], samples[arm]["revenue"], alpha),
        )
        for baseline, arm in combinations(settled, 2)
    ]


def _difference(baseline: Sample, arm: Sample, alpha: float) -> Difference:
    estimate, half = float(arm.mean - baseline.mean), float(margin(baseline, arm, alpha))
    if not np.isfinite(half):
        known = None if np.isnan(estimate) else estimate
        return Difference(estimate=known, low=None, high=None, verdict="undecided")
    return Difference(
        estimate=estimate,
        low=estimate - half,
        high=estimate + half,
        verdict="better" if estimate > half else "worse" if estimate < -half else "undecided",
    )


def _winner(names: Sequence[str], comparisons: Sequence[Comparison], metric: Metric) -> str | None:
    wins = [
        {"better": pair.arm, "worse": pair.baseline}.get(getattr(pair, metric).verdict)
        for pair in comparisons
    ]
    return next((name for name in names if wins.count(name) == len(names) - 1), None)


def _warnings(arms: Sequence[ArmResult], customers: Sequence[Customer]) -> list[Caution]:
    warnings = []
    if split_is_off([arm.so_far.customers for arm in arms], [arm.planned_share for arm in arms]):
        shares = ", ".join(
            f"'{arm.name}' has {arm.so_far.customers / len(customers):.1%} for {arm.planned_share:.1%}"
            for arm in arms
        )
        message = (
            f"The split is further from the weights than chance allows ({shares}), so do not trust the "
            "comparisons. Look for an arm whose conversations fail to start, or are started again or erased."
        )
        warnings.append(Caution(kind="split", message=message))
    if unvalued := sum(one.converted and one.value is None for one in customers):
        message = (
            f"Conversions with no value count as no revenue, and there are {unvalued:,}. Post their values."
        )
        warnings.append(Caution(kind="values", message=message))
    rate = sum(one.converted for one in customers) / max(1, len(customers))
    for arm in arms:
        # With five expected, none at all has a chance of under 1%.
        if not arm.so_far.conversions and rate * arm.so_far.customers >= 5:
            message = (
                f"The arm '{arm.name}' has no conversions at all. Check that you post outcomes for every "
                "customer, not only for those who accept in the chat."
            )
            warnings.append(Caution(kind="outcomes", message=message))
    return warnings
