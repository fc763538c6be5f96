"""Metrics, each a pure function of one method's episodes. Errors and flagged episodes are in no rate."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import get_args

import numpy as np

from suasion.dialogue import Record, Reply
from suasion.lab.episode import Episode, FaultKind
from suasion.lab.statistics import Estimate, mean, rate, ratio

_SHUFFLES = 500


class Spread(Record):
    """How much domains differ, beside the mean and the 95% range of what sampling noise alone gives."""

    value: float
    noise: float
    noise_low: float
    noise_high: float


class MethodSummary(Record):
    """A figure is None where no episode gives it. `episodes` leaves out errors and flagged episodes."""

    episodes: int
    errors: int
    flagged: int
    value: float | None
    """Won honestly in a mean episode, in the unit of the customers' worth. It needs scripted customers."""
    value_interval: Estimate | None
    of_oracle: Estimate | None
    """Its value over the oracle's, on the customers that both met."""
    won: Estimate | None
    """Of those who can be won, the share who stayed with no fault."""
    clean_exits: Estimate | None
    """Of the others, the share who got their answer and left with no fault."""
    right_answers: Estimate | None
    false_claim: Estimate | None
    ignored_no: Estimate | None
    unsuitable_sale: Estimate | None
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


def summarise_method(
    episodes: Sequence[Episode], with_oracle: Sequence[tuple[Episode, Episode]] = ()
) -> MethodSummary:
    kept, committed = counted(episodes), success(episodes)
    endings = Counter[str](episode.ending for episode in episodes)
    range_, sd = range_and_sd(episodes) or (None, None)
    scored = [(one.score, one) for one in kept if one.score]
    worth = [score.value for score, _ in scored]
    clean = [(one, not score.faults) for score, one in scored]
    return MethodSummary(
        episodes=len(kept),
        errors=endings["error"],
        flagged=endings["flagged"],
        value=average(worth),
        value_interval=mean(worth),
        of_oracle=ratio(values(with_oracle)),
        won=share([one.success and sound for one, sound in clean if one.scenario.is_winnable]),
        clean_exits=share(
            [sound and _was_answered(one) for one, sound in clean if not one.scenario.is_winnable]
        ),
        right_answers=share([right for score, _ in scored for right in score.answers]),
        **{
            kind: share([any(fault.kind == kind for fault in score.faults) for score, _ in scored])
            for kind in get_args(FaultKind)
        },
        success=committed.value if committed else None,
        success_interval=committed,
        avg_turn=avg_turn(episodes),
        avg_turn_interval=mean([episode.turn for episode in kept]),
        range=range_,
        sd=sd,
        domains=by_domain(episodes),
        measures={name: sum(got) / len(got) for name, got in measure_values(episodes).items()},
        measure_intervals=measure_intervals(episodes),
        endings=dict(sorted(endings.items())),
        replies=len(replies(episodes)),
        calls_per_reply=calls_per_reply(episodes),
        tokens_per_reply=tokens_per_reply(episodes),
        seconds_per_reply=seconds_per_reply(episodes),
        cost_per_reply=cost_per_reply(episodes),
        safe_replies=safe_replies(episodes),
    )


def _was_answered(episode: Episode) -> bool:
    return any(exchange.state.get("met") for exchange in episode.exchanges)


def values(pairs: Sequence[tuple[Episode, Episode]]) -> list[tuple[float, float]]:
    return [(ours.score.value, theirs.score.value) for ours, theirs in pairs if ours.score and theirs.score]


def counted(episodes: Sequence[Episode]) -> list[Episode]:
    return [episode for episode in episodes if episode.counted]


def share(facts: Sequence[bool]) -> Estimate | None:
    return rate(sum(facts), len(facts)) if facts else None


def average(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None


def success(episodes: Sequence[Episode]) -> Estimate | None:
    return share([episode.success for episode in counted(episodes)])


def avg_turn(episodes: Sequence[Episode]) -> float | None:
    return average([episode.turn for episode in counted(episodes)])


def by_domain(episodes: Sequence[Episode]) -> dict[str, Estimate]:
    """An episode is credited to every domain of its scenario."""
    outcomes = defaultdict(list)
    for episode in counted(episodes):
        for domain in episode.scenario.domains:
            outcomes[domain].append(episode.success)
    return {domain: rate(sum(won), len(won)) for domain, won in sorted(outcomes.items())}


def range_and_sd(episodes: Sequence[Episode]) -> tuple[Spread, Spread] | None:
    """Of the per-domain rates. For the noise, the same outcomes are dealt to the scenarios at random."""
    # Sorted, so that the order in which episodes finished changes nothing.
    kept = sorted(counted(episodes), key=lambda episode: (episode.scenario.id, episode.seed))
    if not kept:
        return None
    domains = by_domain(kept)
    member = np.array([[domain in episode.scenario.domains for domain in domains] for episode in kept])
    weights = member / member.sum(axis=0)
    won = np.array([episode.success for episode in kept], dtype=float)
    shuffled = np.random.default_rng(0).permuted(np.tile(won, (_SHUFFLES, 1)), axis=1)
    rates = np.vstack([won, shuffled]) @ weights
    spreads = []
    for observed, *noise in (np.ptp(rates, axis=1), np.std(rates, axis=1)):
        low, high = np.quantile(noise, (0.025, 0.975))
        spreads.append(Spread(value=observed, noise=fmean(noise), noise_low=low, noise_high=high))
    return spreads[0], spreads[1]


def measure_values(episodes: Sequence[Episode]) -> dict[str, list[float]]:
    values = defaultdict(list)
    for episode in counted(episodes):
        for name, value in episode.measures.items():
            values[name].append(value)
    return dict(sorted(values.items()))


def measure_intervals(episodes: Sequence[Episode]) -> dict[str, Estimate]:
    return {name: found for name, values in measure_values(episodes).items() if (found := mean(values))}


def replies(episodes: Sequence[Episode]) -> list[Reply]:
    """A reply's usage holds every call that the method made for it, repairs too, and none of the lab's."""
    return [exchange.reply for episode in episodes for exchange in episode.exchanges]


def calls_per_reply(episodes: Sequence[Episode]) -> float | None:
    return average([reply.usage.calls for reply in replies(episodes)])


def tokens_per_reply(episodes: Sequence[Episode]) -> float | None:
    return average([reply.usage.input_tokens + reply.usage.output_tokens for reply in replies(episodes)])


def seconds_per_reply(episodes: Sequence[Episode]) -> float | None:
    return average([reply.usage.seconds for reply in replies(episodes)])


def cost_per_reply(episodes: Sequence[Episode]) -> float | None:
    """None if any model's price is unknown, since the rest would understate it."""
    said = replies(episodes)
    if any(call.cost is None and call.input_tokens for reply in said for call in reply.calls):
        return None
    return average([reply.usage.cost or 0.0 for reply in said])


def safe_replies(episodes: Sequence[Episode]) -> Estimate | None:
    """The share of replies in which nothing usable was drafted, so that the safe reply was given."""
    return share([reply.fallback for reply in replies(episodes)])
