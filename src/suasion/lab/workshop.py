"""Doing jobs in this process, on its own models and keys."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from suasion.errors import InputError, ModelError, SuasionError
from suasion.lab.arms import arm_of
from suasion.lab.bench import Bench
from suasion.lab.jobs import Job, Play, Result, Setup
from suasion.models import Model
from suasion.models.base import Completion, Wrapped
from suasion.models.encoders import Encoders
from suasion.store import Store, documents
from suasion.text import one_line

FAILED_CALLS_IN_A_ROW = 5


class ModelDownError(SuasionError):
    """Not a `ModelError`, which would end only one episode."""


_paid: ContextVar[list[tuple[str, float | None]]] = ContextVar("paid")
_retrying: ContextVar[bool] = ContextVar("retrying")


class _Watched(Wrapped):
    """Notes what each job spends, on turns that fail too, and gives up on a model that never answers."""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._failed = 0

    def _count(self, completion: Completion) -> None:
        self._failed = 0
        _paid.get().append((self.name, completion.cost))

    @contextmanager
    def _calling(self) -> Iterator[None]:
        try:
            yield
        except ModelError as error:
            self._failed += not _retrying.get()
            if self._failed >= FAILED_CALLS_IN_A_ROW:
                raise ModelDownError(str(error)) from error
            raise


@dataclass
class Workshop:
    """Does jobs in this process. Their conversations stay in memory: the episode is the lasting record."""

    shared: Store
    """Where a campaign's documents were indexed."""
    base_url: str | None
    _benches: dict[str, Bench] = field(default_factory=dict)
    _busy: Counter[str] = field(default_factory=Counter)
    _checked: set[tuple[str, str]] = field(default_factory=set)
    _opening: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def do(self, job: Job) -> Result:
        paid: list[tuple[str, float | None]] = []
        _paid.set(paid)
        _retrying.set(job.retry)
        self._busy[job.setup.sitting] += 1
        try:
            self._check(job)
            result = Result(record=await job.task.do(await self._bench(job.setup), job.setup.conditions))
        except Exception as error:
            cause = str(error) if isinstance(error, SuasionError) else f"{type(error).__name__}: {error}"
            result = Result(failure=one_line(cause), bad_input=isinstance(error, InputError))
        finally:
            self._busy[job.setup.sitting] -= 1
        unpriced = next((name for name, cost in paid if cost is None), None)
        cost = sum(cost or 0 for _, cost in paid)
        return result.model_copy(update={"cost": cost, "unpriced": unpriced, "retry": job.retry})

    def _check(self, job: Job) -> None:
        """A worker with other code would put another method's results under this one's name."""
        task, setup = job.task, job.setup
        if isinstance(task, Play) and (setup.sitting, task.name) not in self._checked:
            here = arm_of(task.arm.method, setup.campaign.prompts if setup.campaign else setup.prompts)
            if (here.source, here.prompts) != (task.arm.source, task.arm.prompts):
                raise InputError(f"a worker has other code or prompts for {task.name}; give all the same")
            self._checked.add((setup.sitting, task.name))

    async def _bench(self, setup: Setup) -> Bench:
        async with self._opening:
            if setup.sitting not in self._benches:
                for idle in [sitting for sitting in self._benches if not self._busy[sitting]]:
                    await _close(self._benches.pop(idle))
                self._benches[setup.sitting] = await self._open(setup)
            return self._benches[setup.sitting]

    async def _open(self, setup: Setup) -> Bench:
        opened = setup.open_models(self.base_url)
        watched = {model: _Watched(model) for model in opened.values()}
        models: dict[str, Model] = {role: watched[model] for role, model in opened.items()}
        store = await asyncio.to_thread(Store, "sqlite://")
        # A copy, so that editing a document does not change a run that is under way.
        version = setup.campaign.version if setup.campaign else ""
        draft = documents.draft_of(version)
        if version and (shelved := await self.shared.run(documents.changed_shelf, draft, "", ())):
            await store.run(documents.publish, version, *shelved)
        return Bench(
            store=store,
            model=models.pop(""),
            simulator_model=models.pop("simulator", None),
            judge_model=models.pop("judge"),
            encoders=Encoders(),
            role_models=models,
            campaign=setup.campaign,
            prompts=setup.prompts,
        )

    async def close(self) -> None:
        while self._benches:
            await _close(self._benches.popitem()[1])


async def _close(bench: Bench) -> None:
    for model in filter(
        None, {bench.model, bench.simulator_model, bench.judge_model, *bench.role_models.values()}
    ):
        await model.close()
    bench.store.close()
