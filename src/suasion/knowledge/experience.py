"""What worked: a tree of strategy, then domain, then cases."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Self

from suasion.dialogue import Case, Record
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
        file = validate(_File, read_json(Path(path)), path)
        return cls(file.cases, frozen=True, scenarios=file.scenarios)

    async def save(self, path: str | Path) -> None:
        file = _File(format=1, scenarios=self.scenarios, cases=await self.cases())
        write_text(Path(path), file.model_dump_json(indent=1) + "\n")

    async def cases(self) -> list[Case]:
        return [*self._given, *(case for learned in self._learned.values() for case in learned)]

    async def counts(self, method: str) -> Counter[Cell]:
        return count_cells(await self.cases(), method)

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

    async def counts(self, method: str) -> Counter[Cell]:
        stored = await self._store.run(cases.count, self._simulated, method)
        return count_cells(self._given, method) + Counter({Cell(*cell): n for cell, n in stored.items()})

    async def is_frozen(self) -> bool:
        return await self._store.run(cases.is_frozen, self._simulated)

    async def record(self, conversation: str, learned: Sequence[Case]) -> None:
        await self._store.run(cases.add, self._simulated, learned, conversation)


def count_cells(cases: Iterable[Case], method: str) -> Counter[Cell]:
    return Counter(
        Cell(case.strategy, case.domain, case.concern, case.success)
        for case in cases
        if case.method == method
    )
