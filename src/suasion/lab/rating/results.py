"""What the ratings come to, and how far people agree with the judge."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, quantiles

from suasion.lab.preference import weighted_kappa
from suasion.lab.rating.records import (
    QUALITIES,
    Abandoned,
    LiveRating,
    PairRating,
    firsts,
    pair_subject,
    read,
)
from suasion.lab.runs import Comparison, Run, Verdict
from suasion.lab.statistics import Estimate, mean
from suasion.lab.summary import Preferred, preferred

MIN_PAIRS_FOR_INTERVAL = 10
_RESAMPLES = 400


@dataclass(frozen=True)
class Agreement:
    rater: str | None
    """None for the raters' joint verdict."""
    pairs: int
    kappa: float | None
    interval: Estimate | None


@dataclass(frozen=True)
class LiveScores:
    method: str
    model: str
    conversations: int
    raters: int
    means: dict[str, float]
    intervals: dict[str, Estimate | None]


@dataclass(frozen=True)
class Results:
    raters: int
    preferences: list[Preferred]
    agreement: list[Agreement]
    live: list[LiveScores]
    conversations: list[LiveRating]
    abandoned: dict[str, int]
    """By method, the conversations that raters gave up because the agent could not answer."""
    outdated: int
    """Ratings of transcripts that the run does not hold."""
    repeated: int
    """Later ratings, in another folder, of two transcripts that the rater had already rated."""


def results(run: Run, folders: Sequence[Path]) -> Results | None:
    """None if nobody has rated anything in these folders."""
    given, live = read(PairRating, *folders), read(LiveRating, *folders)
    abandoned = read(Abandoned, *folders)
    if not (given or live or abandoned):
        return None
    compared = dict.fromkeys((one.method, one.baseline) for one in given)
    held = {pair_subject(*pair) for names in compared for pair in run.pairs(*names)}
    current = [one for one in given if one.subject in held]
    ratings = firsts(sorted(current, key=lambda one: one.at))
    joint = _joint(ratings)
    raters = sorted({one.rater for one in ratings})
    groups: dict[str | None, list[Comparison]] = {
        rater: _joint([one for one in ratings if one.rater == rater]) for rater in raters
    }
    if len(raters) > 1:
        groups[None] = joint
    agreement = (_agreement(rater, verdicts, run) for rater, verdicts in groups.items())
    names = dict.fromkeys((one.method, one.baseline) for one in joint)
    return Results(
        raters=len({*raters, *(one.rater for one in (*live, *abandoned))}),
        preferences=[preferred(joint, method, baseline) for method, baseline in names],
        agreement=[one for one in agreement if one.pairs],
        live=_live_scores(live),
        conversations=live,
        abandoned=Counter(sorted(one.method for one in abandoned)),
        outdated=len(given) - len(current),
        repeated=len(current) - len(ratings),
    )


def _joint(ratings: Sequence[PairRating]) -> list[Comparison]:
    """One verdict a pair. Several ratings of a pair are not independent, and would narrow the intervals."""
    votes: dict[tuple[str, str, str, int], Counter[str]] = defaultdict(Counter)
    for one in ratings:
        votes[one.method, one.baseline, one.scenario, one.seed][one.verdict] += 1
    return [
        Comparison(method=method, baseline=baseline, scenario=scenario, seed=seed, verdict=_median(count))
        for (method, baseline, scenario, seed), count in sorted(votes.items())
    ]


def _median(votes: Counter[str]) -> Verdict:
    half = votes.total() / 2
    return "win" if votes["win"] > half else "lose" if votes["lose"] > half else "tie"


def _agreement(rater: str | None, verdicts: Sequence[Comparison], run: Run) -> Agreement:
    judge = {(one.method, one.baseline, one.trial): one.verdict for one in run.preferences}
    both = [
        (one.verdict, judged)
        for one in verdicts
        if one.verdict and (judged := judge.get((one.method, one.baseline, one.trial)))
    ]
    kappa, interval = weighted_kappa(both), None
    if kappa is not None and len(both) >= MIN_PAIRS_FOR_INTERVAL:
        luck = random.Random(0)
        drawn = (weighted_kappa(luck.choices(both, k=len(both))) for _ in range(_RESAMPLES))
        low, *_, high = quantiles([one for one in drawn if one is not None], n=40, method="inclusive")
        # Where every resample gives the same figure, the bootstrap knows nothing of the uncertainty.
        interval = Estimate(value=kappa, low=low, high=high, n=len(both)) if low < high else None
    return Agreement(rater, len(both), kappa, interval)


def _live_scores(ratings: Sequence[LiveRating]) -> list[LiveScores]:
    found = []
    for model, method in sorted({(one.model, one.method) for one in ratings}):
        own = [one for one in ratings if (one.model, one.method) == (model, method)]
        scores = {name: [one.scores[name] for one in own if name in one.scores] for name in QUALITIES}
        means = {name: fmean(given) for name, given in scores.items() if given}
        intervals = {name: mean(given) for name, given in scores.items()}
        found.append(LiveScores(method, model, len(own), len({one.rater for one in own}), means, intervals))
    return found
