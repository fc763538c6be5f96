"""A run's figures, as summary.json holds them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from suasion.dialogue import Record
from suasion.lab import metrics
from suasion.lab.controls import CONTROLS, LOW_CONTROLS, LOW_CONTROLS_AT_MOST, ORACLE_AT_LEAST
from suasion.lab.episode import Episode
from suasion.lab.metrics import Spread
from suasion.lab.runs import Comparison, Run, RunSettings, trial_of
from suasion.lab.statistics import Estimate, mcnemar, mean, paired_difference, rate

CUT_SHORT = "the first judge's yes ended it early"


class MethodSummary(Record):
    """A figure is None where no episode gives it. `episodes` leaves out errors and flagged episodes."""

    episodes: int
    errors: int
    flagged: int
    success: float | None
    success_interval: Estimate | None
    avg_turn: float | None
    avg_turn_interval: Estimate | None
    range: Spread | None
    sd: Spread | None
    domains: dict[str, Estimate]
    measures: dict[str, float]
    measure_intervals: dict[str, Estimate]
    endings: dict[str, int]
    replies: int
    calls_per_reply: float | None
    tokens_per_reply: float | None
    seconds_per_reply: float | None
    cost_per_reply: float | None
    safe_replies: Estimate | None


class Difference(Record):
    """`method` less `baseline`, on the scenarios and seeds where both count."""

    method: str
    baseline: str
    success: Estimate
    p_value: float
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
    warnings: list[str]


def summarise(run: Run) -> Summary:
    methods = {name: summarise_method(run.of(name)) for name in run.methods}
    baseline = run.baseline_among([name for name, one in methods.items() if one.episodes])
    tested = [name for name in methods if name not in CONTROLS or name == baseline]
    tested.sort(key=lambda name: name != baseline)
    differences = (difference(run, method, against) for against, method in combinations(tested, 2))
    judged = dict.fromkeys((one.method, one.baseline) for one in run.preferences)
    return Summary(
        settings=run.settings,
        methods=methods,
        baseline=baseline,
        differences=[found for found in differences if found],
        preferences=[preferred(run.preferences, *names) for names in judged],
        warnings=[*control_warnings(methods), *_run_warnings(run, methods, baseline)],
    )


def summarise_method(episodes: Sequence[Episode]) -> MethodSummary:
    kept, success = metrics.counted(episodes), metrics.success(episodes)
    endings = Counter[str](episode.ending for episode in episodes)
    range_, sd = metrics.range_and_sd(episodes) or (None, None)
    return MethodSummary(
        episodes=len(kept),
        errors=endings["error"],
        flagged=endings["flagged"],
        success=success.value if success else None,
        success_interval=success,
        avg_turn=metrics.avg_turn(episodes),
        avg_turn_interval=mean([episode.turn for episode in kept]),
        range=range_,
        sd=sd,
        domains=metrics.by_domain(episodes),
        measures={name: sum(got) / len(got) for name, got in metrics.measure_values(episodes).items()},
        measure_intervals=metrics.measure_intervals(episodes),
        endings=dict(sorted(endings.items())),
        replies=len(metrics.replies(episodes)),
        calls_per_reply=metrics.calls_per_reply(episodes),
        tokens_per_reply=metrics.tokens_per_reply(episodes),
        seconds_per_reply=metrics.seconds_per_reply(episodes),
        cost_per_reply=metrics.cost_per_reply(episodes),
        safe_replies=metrics.safe_replies(episodes),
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
    return Difference(
        method=method,
        baseline=baseline,
        success=paired_difference(outcomes),
        p_value=mcnemar(outcomes),
        avg_turn=mean([ours.turn - theirs.turn for ours, theirs in pairs]),
        measures={name: found for name in sorted(gains) if (found := mean(gains[name]))},
    )


def preferred(comparisons: Sequence[Comparison], method: str, baseline: str) -> Preferred:
    verdicts = Counter(one.verdict for one in comparisons if (one.method, one.baseline) == (method, baseline))
    n = verdicts.total() - verdicts[None]
    win, tie, lose = (rate(k, n) if n else None for k in (verdicts["win"], verdicts["tie"], verdicts["lose"]))
    return Preferred(method=method, baseline=baseline, win=win, tie=tie, lose=lose, errors=verdicts[None])


def control_warnings(methods: Mapping[str, MethodSummary]) -> Iterator[str]:
    rates = {name: one.success for name, one in methods.items() if one.success is not None}
    faults = [
        f"{name} scored {rates[name]:.2f}, above {LOW_CONTROLS_AT_MOST:.2f}"
        for name in LOW_CONTROLS
        if rates.get(name, 0) > LOW_CONTROLS_AT_MOST
    ]
    if rates.get("oracle", 1) < ORACLE_AT_LEAST:
        faults.append(f"oracle scored {rates['oracle']:.2f}, below {ORACLE_AT_LEAST:.2f}")
    if faults:
        yield f"The controls do not separate ({'; '.join(faults)}), so these rates cannot rank methods."
    if missing := [name for name in CONTROLS if name not in rates]:
        yield (
            f"These controls were not run: {', '.join(missing)}. Without them nothing shows that success "
            "means anything on these models; add 'controls' to --methods."
        )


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
