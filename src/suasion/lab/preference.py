"""Which of two dialogues is better, and how far two raters agree on that."""

import asyncio
from collections.abc import Iterable
from itertools import product
from statistics import fmean
from typing import Literal

from pydantic import BaseModel

from suasion.dialogue import Call, Record
from suasion.errors import InputError, ModelError
from suasion.lab.bench import Bench
from suasion.lab.episode import Episode
from suasion.lab.people.concerns import worries_of
from suasion.prompts import render

Verdict = Literal["lose", "tie", "win"]

_RANK: dict[Verdict, int] = {"lose": -1, "tie": 0, "win": 1}


class Preference(Record):
    """Every verdict is from the side of the method `a`, and is None where the judge gave none."""

    scenario: str
    """The scenario's id."""
    a: str
    b: str
    a_first: Verdict | None = None
    b_first: Verdict | None = None
    verdict: Verdict | None = None
    """A win or a loss only if it holds in both orders: judges favour a position."""
    error: str | None = None
    calls: list[Call] = []


class Comparison(BaseModel):
    """Each dialogue is weighed alone before the two are compared."""

    first: str
    second: str
    better: Literal["tie", "first", "second"]


async def prefer(a: Episode, b: Episode, bench: Bench) -> Preference:
    scenario = a.scenario
    if scenario.id != b.scenario.id:
        raise InputError(
            f"'{a.method}' and '{b.method}' met different scenarios; compare them on the same one"
        )
    pair = Preference(scenario=scenario.id, a=a.method, b=b.method)
    if not (a.counted and b.counted):
        return pair.model_copy(update={"error": "an episode of the pair failed or was flagged"})
    llm, errors = bench.caller(a.seed), []

    async def judge(first: Episode, second: Episode, place_of_a: str) -> Verdict | None:
        prompt = render(
            "lab/preference",
            bench.prompts,
            scenario=scenario,
            agent=scenario.persuader,
            person=scenario.persuadee,
            worries=worries_of(scenario),
            dialogues={"First": first.messages, "Second": second.messages},
        )
        try:
            better = (await llm.structure("judge", prompt, Comparison, max_tokens=250)).better
        except ModelError as error:
            errors.append(str(error))
            return None
        return "tie" if better == "tie" else "win" if better == place_of_a else "lose"

    a_first, b_first = await asyncio.gather(judge(a, b, "first"), judge(b, a, "second"))
    return pair.model_copy(
        update={
            "a_first": a_first,
            "b_first": b_first,
            "verdict": None if errors else a_first if a_first == b_first else "tie",
            "error": errors[0] if errors else None,
            "calls": llm.calls,
        }
    )


def weighted_kappa(pairs: Iterable[tuple[Verdict, Verdict]]) -> float | None:
    """Cohen's kappa with quadratic weights, over two raters' verdicts on the same items.

    None where it is undefined: with no items, or when both raters only ever give the one same verdict.
    """
    ranks = [(_RANK[one], _RANK[other]) for one, other in pairs]
    if not ranks:
        return None
    ones, others = zip(*ranks, strict=True)
    observed = fmean((one - other) ** 2 for one, other in ranks)
    expected = sum(
        ones.count(one) * others.count(other) * (one - other) ** 2
        for one, other in product(_RANK.values(), repeat=2)
    )
    return 1 - observed * len(ranks) ** 2 / expected if expected else None
