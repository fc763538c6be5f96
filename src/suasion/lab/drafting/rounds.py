"""Drafting several scenarios at once, and keeping those that succeed."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

from suasion.errors import ModelError
from suasion.lab.scenarios import Scenario, distinct

ROUND = 8


async def in_rounds(
    count: int, draft: Callable[[int, Mapping[int, Scenario]], Awaitable[Scenario]]
) -> list[Scenario]:
    """`draft` is given a number and the earlier rounds' drafts. A round in which all fail is the last."""
    drafted: dict[int, Scenario] = {}
    for start in range(0, count, ROUND):
        numbers = range(start, min(start + ROUND, count))
        results = await asyncio.gather(*(draft(one, drafted) for one in numbers), return_exceptions=True)
        drafted |= {at: one for at, one in zip(numbers, results, strict=True) if isinstance(one, Scenario)}
        errors = [result for result in results if isinstance(result, BaseException)]
        for error in errors:
            if not drafted or not isinstance(error, ModelError):
                raise error
        if len(errors) == len(results):
            break
    return distinct(drafted.values())
