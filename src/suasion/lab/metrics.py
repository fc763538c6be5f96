"""Metrics, each a pure function of one method's episodes. Errors and flagged episodes are in no rate."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

import numpy as np

from suasion.dialogue import Record, Reply
from suasion.lab.episode import Episode
from suasion.lab.statistics import Estimate, mean, rate

_SHUFFLES = 500


class Spread(Record):
    """How much domains differ, beside the mean and the 95% range of what sampling noise alone gives."""

    value: float
    noise: float
    noise_low: float
    noise_high: float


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
