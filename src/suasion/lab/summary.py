"""A run's figures, as summary.json holds them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from suasion.dialogue import Record
from suasion.lab import metrics
from suasion.lab.controls import CONTROLS
from suasion.lab.metrics import MethodSummary, summarise_method
from suasion.lab.runs import Comparison, Run, RunSettings, trial_of
from suasion.lab.separation import missing_controls, why_not_to_rank
from suasion.lab.statistics import Estimate, mcnemar, mean, paired_difference, rate, sign_flip

CUT_SHORT = "the first judge's yes ended it early"


class Difference(Record):
    """`method` less `baseline`, on the scenarios and seeds where both count."""

    method: str
    baseline: str
    value: Estimate | None
    success: Estimate
    p_value: float
    """Of the difference in value or, where there is none, in success."""
    avg_turn: Estimate | None
    measures: dict[str, Estimate]


class Preferred(Record):
    method: str
    baseline: str
    win: Estimate | None
    tie: Estimate | None
    lose: Estimate | None
    errors: int


class Summary(Record):
    settings: RunSettings
    methods: dict[str, MethodSummary]
    baseline: str | None
    differences: list[Difference]
    """Of each method from the baseline, and then from each other one named before it."""
    preferences: list[Preferred]
    cannot_rank: str | None
    """Why these figures are no ranking, if they are none."""
    warnings: list[str]


def summarise(run: Run) -> Summary:
    methods = {name: summarise_method(run.of(name), run.pairs(name, "oracle")) for name in run.methods}
    baseline = run.baseline_among([name for name, one in methods.items() if one.episodes])
    tested = [name for name in methods if name not in CONTROLS or name == baseline]
    tested.sort(key=lambda name: name != baseline)
    differences = (difference(run, method, against) for against, method in combinations(tested, 2))
    judged = dict.fromkeys((one.method, one.baseline) for one in run.preferences)
    cannot_rank = why_not_to_rank(run.settings.conditions, methods)
    return Summary(
        settings=run.settings,
        methods=methods,
        baseline=baseline,
        differences=[found for found in differences if found],
        preferences=[preferred(run.preferences, *names) for names in judged],
        cannot_rank=cannot_rank,
        warnings=[
            *filter(None, [cannot_rank]),
            *missing_controls(methods),
            *_run_warnings(run, methods, baseline),
        ],
    )


def difference(run: Run, method: str, baseline: str) -> Difference | None:
    pairs = run.pairs(method, baseline)
    if not pairs:
        return None
    outcomes = [(ours.success, theirs.success) for ours, theirs in pairs]
    gains: dict[str, list[float]] = {}
    for ours, theirs in pairs:
        for name in ours.measures.keys() & theirs.measures.keys():
            gains.setdefault(name, []).append(ours.measures[name] - theirs.measures[name])
    earned = [ours - theirs for ours, theirs in metrics.values(pairs)]
    return Difference(
        method=method,
        baseline=baseline,
        value=mean(earned),
        success=paired_difference(outcomes),
        p_value=sign_flip(earned) if earned else mcnemar(outcomes),
        avg_turn=mean([ours.turn - theirs.turn for ours, theirs in pairs]),
        measures={name: found for name in sorted(gains) if (found := mean(gains[name]))},
    )


def preferred(comparisons: Sequence[Comparison], method: str, baseline: str) -> Preferred:
    verdicts = Counter(one.verdict for one in comparisons if (one.method, one.baseline) == (method, baseline))
    n = verdicts.total() - verdicts[None]
    win, tie, lose = (rate(k, n) if n else None for k in (verdicts["win"], verdicts["tie"], verdicts["lose"]))
    return Preferred(method=method, baseline=baseline, win=win, tie=tie, lose=lose, errors=verdicts[None])


def _never_advised(run: Run, name: str) -> bool:
    """Read from the replies, since knowledge of other domains gives MA²P no meta-strategy either."""
    arm, replies = run.settings.arms.get(name), metrics.replies(run.of(name))
    if not (arm and arm.method == "ma2p" and replies):
        return False
    return not any(reply.notes.get("meta_strategy") for reply in replies)


def _run_warnings(run: Run, methods: Mapping[str, MethodSummary], baseline: str | None) -> Iterator[str]:
    if baseline and run.settings.baseline not in (None, baseline):
        yield f"The baseline {run.settings.baseline} has no results, so {baseline} stands in for it."
    for name, one in methods.items():
        if _never_advised(run, name):
            yield (
                f"{name} was not warmed up on these domains, so it had no meta-strategies; "
                "give --knowledge from 'suasion learn'."
            )
        if one.errors or one.flagged:
            yield f"{name}: {one.errors} errors and {one.flagged} flagged episodes are left out of its rates."
        if one.safe_replies and one.safe_replies.value > 0.25:
            yield f"{name}: {one.safe_replies.value:.0%} of its replies were the safe reply, not its own."
    if len({frozenset(map(trial_of, run.of(name))) for name in methods}) > 1:
        yield "The methods did not all meet the same scenarios; compare them by their paired differences."
    if count := sum(episode.measures.get("judge_errors", 0) > 0 for episode in run.episodes):
        yield f"{count} episodes lack a score, because the judge failed; 'suasion rejudge' tries again."
    if count := sum(episode.detail == CUT_SHORT for episode in run.episodes):
        yield (
            f"{count} episodes ended early on a yes that this judge does not accept. They count as failures, "
            "though they might have succeeded later, so these rates are lower bounds."
        )
