"""Which of two dialogues is better, and how far two raters agree on that."""

import asyncio
from collections.abc import Iterable, Mapping
from itertools import product
from statistics import fmean
from typing import Literal

from pydantic import BaseModel

from suasion.campaign import Campaign
from suasion.errors import InputError, ModelError
from suasion.lab import runs
from suasion.lab.episode import Episode
from suasion.lab.people.worried import worries_of
from suasion.lab.runs import Verdict
from suasion.models.caller import Caller
from suasion.offers import eligible
from suasion.prompts import render

_RANK: dict[Verdict, int] = {"lose": -1, "tie": 0, "win": 1}


class Comparison(BaseModel):
    """Each dialogue is weighed alone before the two are compared."""

    first: str
    second: str
    better: Literal["tie", "first", "second"]


async def prefer(
    a: Episode, b: Episode, llm: Caller, campaign: Campaign, prompts: Mapping[str, str]
) -> runs.Comparison:
    """From the side of `a`. It is a win or a loss only if both orders agree: judges favour a position."""
    scenario = a.scenario
    if scenario.id != b.scenario.id:
        raise InputError(
            f"'{a.method}' and '{b.method}' met different scenarios; compare them on the same one"
        )
    pair = runs.Comparison(
        method=a.method, baseline=b.method, scenario=scenario.id, seed=a.seed, verdict=None
    )
    if not (a.counted and b.counted):
        return pair.model_copy(update={"detail": "an episode of the pair failed or was flagged"})
    errors = []

    async def judge(first: Episode, second: Episode, place_of_a: str) -> Verdict | None:
        prompt = render(
            "lab/preference_scripted" if scenario.script else "lab/preference",
            prompts,
            campaign=campaign,
            offers=eligible(campaign.offers, scenario.customer, {}),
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
            "orders": [verdict for verdict in (a_first, b_first) if verdict],
            "verdict": None if errors else a_first if a_first == b_first else "tie",
            "detail": errors[0] if errors else "",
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
