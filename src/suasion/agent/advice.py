"""Stored experience as methods read it: a moment out of date, so that a turn need not query it."""

from collections import Counter
from collections.abc import Awaitable, Callable, Hashable, Sequence
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from suasion.dialogue import Case
from suasion.knowledge.experience import Cell, Experience

KEPT_SECONDS = 1.0
MANY_CASES = 2000
"""One more lesson hardly moves a count of this many. It is kept a second longer for each so many."""

T = TypeVar("T")


class _Kept(NamedTuple):
    value: Any
    cases: int
    until: float


class Advice(Experience):
    def __init__(self, experience: Experience) -> None:
        super().__init__()
        self._experience = experience
        self._kept: dict[Hashable, _Kept] = {}

    async def cases(self) -> list[Case]:
        return await self._experience.cases()

    async def counts(self, method: str, last: int | None = None) -> Counter[Cell]:
        return (await self._read(self._experience.counts, method, last)).copy()

    async def successes(self, method: str, strategy: str, domains: Sequence[str], last: int) -> list[Case]:
        return (await self._read(self._experience.successes, method, strategy, tuple(domains), last)).copy()

    async def is_frozen(self) -> bool:
        return await self._read(self._experience.is_frozen)

    async def record(self, conversation: str, learned: Sequence[Case]) -> None:
        """Among few cases, the very next turn knows of these."""
        await self._experience.record(conversation, learned)
        self._kept = {key: kept for key, kept in self._kept.items() if kept.cases >= MANY_CASES}

    async def _read(self, query: Callable[..., Awaitable[T]], *arguments: Hashable) -> T:
        # If `record` runs during the query, the answer is left in the memory that it has dropped.
        key, memory = (query, arguments), self._kept
        kept = memory.get(key)
        if kept is None or kept.until <= monotonic():
            if kept:  # Other turns make do with the old answer, and do not all ask at once.
                memory[key] = kept._replace(until=monotonic() + KEPT_SECONDS)
            answer = await query(*arguments)
            cases = answer.total() if isinstance(answer, Counter) else 0
            seconds = KEPT_SECONDS * (1 + cases // MANY_CASES)
            kept = memory[key] = _Kept(answer, cases, monotonic() + seconds)
        value: T = kept.value
        return value
