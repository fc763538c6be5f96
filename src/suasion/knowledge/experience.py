"""What worked: a tree of strategy, then domain, then cases."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Self

from suasion.dialogue import Case, Record
from suasion.errors import InputError
from suasion.files import read_json, validate, write_text
from suasion.store import Store, cases


class Cell(NamedTuple):
    strategy: str
    domain: str
    concern: str
    success: bool


class _File(Record):
    format: Literal[1]
    scenarios: list[str] = []
    cases: list[Case]


class Experience:
    """Cases held in memory. A frozen one advises but learns nothing."""

    def __init__(
        self, cases: Iterable[Case] = (), *, frozen: bool = False, scenarios: Iterable[str] = ()
    ) -> None:
        self.scenarios = list(scenarios)
        """The ids of the scenarios that a warm-up learned these cases on, which no test may use."""
        self._given = list(cases)
        self._learned: dict[str, Sequence[Case]] = {}
        self._frozen = frozen

    @classmethod
    def load(cls, path: str | Path) -> Self:
        """The frozen experience in a file that `save` wrote."""
        data = read_json(Path(path))
        if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > 1:
            raise InputError(f"{path} is from a newer Suasion; upgrade Suasion to read it")
        file = validate(_File, data, path)
        return cls(file.cases, frozen=True, scenarios=file.scenarios)

    async def save(self, path: str | Path) -> None:
        file = _File(format=1, scenarios=self.scenarios, cases=await self.cases())
        write_text(Path(path), file.model_dump_json(indent=1) + "\n")

    async def cases(self) -> list[Case]:
        return [*self._given, *(case for learned in self._learned.values() for case in learned)]

    async def counts(self, method: str, last: int | None = None) -> Counter[Cell]:
        """Of all the method's cases, or of the `last` so many."""
        return _count_cells(await self.cases(), method, last)

    async def successes(self, method: str, strategy: str, domains: Sequence[str], last: int) -> list[Case]:
        """The latest successful cases that have a summary."""
        return _successes(await self.cases(), method, strategy, domains)[-last:]

    async def is_frozen(self) -> bool:
        return self._frozen

    async def record(self, conversation: str, learned: Sequence[Case]) -> None:
        """Keep what a conversation taught, in place of anything that it taught before."""
        self._learned[conversation] = learned


class StoredExperience(Experience):
    """The database's real cases or its simulated ones, never both, on top of any given cases."""

    def __init__(self, store: Store, *, simulated: bool, given: Iterable[Case] = ()) -> None:
        super().__init__(given)
        self._store, self._simulated = store, simulated

    async def cases(self) -> list[Case]:
        return self._given + await self._store.run(cases.read, self._simulated)

    async def counts(self, method: str, last: int | None = None) -> Counter[Cell]:
        stored = await self._store.run(cases.count, self._simulated, method, last)
        counts = Counter({Cell(*cell): count for cell, count in stored.items()})
        return counts + _count_cells(self._given, method, last and last - counts.total())

    async def successes(self, method: str, strategy: str, domains: Sequence[str], last: int) -> list[Case]:
        stored = await self._store.run(cases.successes, self._simulated, method, strategy, domains, last)
        return [*_successes(self._given, method, strategy, domains), *stored][-last:]

    async def is_frozen(self) -> bool:
        return await self._store.run(cases.is_frozen, self._simulated)

    async def record(self, conversation: str, learned: Sequence[Case]) -> None:
        await self._store.run(cases.add, self._simulated, learned, conversation)


def _count_cells(cases: Sequence[Case], method: str, last: int | None) -> Counter[Cell]:
    own = [case for case in reversed(cases) if case.method == method][:last]
    return Counter(Cell(case.strategy, case.domain, case.concern, case.success) for case in own)


def _successes(cases: Sequence[Case], method: str, strategy: str, domains: Sequence[str]) -> list[Case]:
    wanted = [case for case in cases if (case.method, case.strategy) == (method, strategy)]
    return [case for case in wanted if case.success and case.summary and case.domain in domains]
