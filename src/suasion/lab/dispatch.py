"""Handing a run's jobs to the queue, and its results to the folder, within a budget."""

import asyncio
import uuid
from collections import Counter
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from dbos import DBOS, SetWorkflowID, WorkflowStatus
from sqlalchemy import URL

from suasion.dialogue import Usage
from suasion.errors import InputError, ModelError, SuasionError
from suasion.lab.jobs import Job, Key, Result, Setup, Task
from suasion.lab.runs import Run, trial_of
from suasion.lab.workers import Executor, is_shared, joined, live_executors, work
from suasion.store import Store

WORK_FOLDER = ".work"
ERRORS_IN_A_ROW = 10
_POLL_SECONDS = 0.25


class BudgetError(SuasionError):
    """The spending cap stopped a run. What is done is kept."""


class Progress(Protocol):
    def say(self, note: str) -> None: ...
    def show(self, what: str, done: int, total: int, errors: int, spent: float, at_once: int) -> None: ...


@dataclass(frozen=True)
class Pace:
    """How a sitting runs. None of this bears on the results, so it may change between sittings."""

    progress: Progress
    concurrency: int = 16
    max_cost: float | None = None
    db: str | None = None
    base_url: str | None = None
    workers_only: bool = False


def affordable(name: str, running: Sequence[str], dearest: dict[str, float], left: float) -> bool:
    """Each job is expected to cost what the dearest of its kind has. The first of a kind runs alone."""
    if any(one not in dearest for one in (name, *running)):
        return not running and left > 0
    return sum(dearest[one] for one in (name, *running)) <= left


@dataclass
class Dispatcher:
    run: Run
    setup: Setup
    pace: Pace
    store: Store
    executor: Executor
    _running: dict[str, str] = field(default_factory=dict)
    """The name of each unfinished workflow's task."""
    _dearest: dict[str, float] = field(default_factory=dict)
    _errors_in_a_row: Counter[str] = field(default_factory=Counter)
    _failed_before: set[Key] = field(default_factory=set)

    @property
    def queue(self) -> str:
        return self.run.settings.id

    async def take_over(self) -> None:
        """Keep what was finished since the last sitting ended, and clear away the rest."""
        left = await self._workflows()
        for status in left:
            if status.status == "SUCCESS":
                self._keep(Result.model_validate_json(str(status.output)))
        await _delete(left)
        self.run.save()
        for episode in self.run.episodes:
            calls = [*episode.lab_calls, *(call for one in episode.exchanges for call in one.reply.calls)]
            if episode.counted:
                self._note_cost(episode.method, Usage.of(calls).cost or 0)
            elif episode.ending == "error":
                self._failed_before.add((episode.method, trial_of(episode)))
        self._failed_before |= {
            (one.method, one.baseline, one.trial) for one in self.run.preferences if one.verdict is None
        }
        await DBOS.register_queue_async(
            self.queue,
            worker_concurrency=self.pace.concurrency,
            polling_interval_sec=_POLL_SECONDS,
            on_conflict="always_update",
        )

    async def do(self, what: str, tasks: Iterable[Task], total: int, done: int = 0) -> None:
        """`tasks` is read only as places come free, so a task can depend on the results so far."""
        waiting, errors, told, at_once = iter(tasks), 0, False, self.pace.concurrency
        task = next(waiting, None)
        while task or self._running:
            self.pace.progress.show(what, done, total, errors, self.run.settings.spent, at_once)
            statuses = await self._workflows()
            # Read after the statuses, so that a worker that has just joined is not taken for dead.
            live = await self.store.run(live_executors) if is_shared(self.store.url) else {self.executor.id}
            if not live and not told:
                self.pace.progress.say("Waiting for a 'suasion worker' on this database.")
                told = True
            await self._recover(statuses, live)
            results = await self._collect(statuses)
            done, errors = done + len(results), errors + sum(one.error is not None for one in results)
            at_once = self.pace.concurrency * max(len(live), 1)
            places = (self.pace.concurrency + self.pace.concurrency // 4 + 1) * max(len(live), 1)
            while task and len(self._running) < places and self._affordable(task):
                await self._enqueue(task)
                task = next(waiting, None)
            if task and not self._running:
                raise BudgetError(
                    f"stopped at the spending cap, with ${self.run.settings.spent:.4f} spent and "
                    f"{total - done} {what} to go; run it again with a higher --max-cost"
                )
            if self._running:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.executor.finished_one.wait(), _POLL_SECONDS)
                self.executor.finished_one.clear()
            else:
                self.pace.progress.show(what, done, total, errors, self.run.settings.spent, at_once)

    async def withdraw(self) -> None:
        """So that workers spend nothing on a run that has stopped. Their jobs in hand are kept for later."""
        statuses = await self._workflows()
        await _delete([status for status in statuses if status.status == "ENQUEUED"])
        if all(status.status == "ENQUEUED" for status in statuses):
            await DBOS.delete_queue_async(self.queue)

    def _affordable(self, task: Task) -> bool:
        cap, running = self.pace.max_cost, list(self._running.values())
        return cap is None or affordable(task.name, running, self._dearest, cap - self.run.settings.spent)

    def _note_cost(self, name: str, cost: float) -> None:
        self._dearest[name] = max(cost, self._dearest.get(name, 0))

    async def _enqueue(self, task: Task) -> None:
        id = f"{self.queue}-{uuid.uuid4().hex}"
        job = Job(setup=self.setup, task=task, retry=task.key in self._failed_before)
        with SetWorkflowID(id):
            await DBOS.enqueue_workflow_async(self.queue, work, self.queue, job.model_dump_json())
        self._running[id] = task.name
        if not self.pace.workers_only:
            DBOS.wake_queue(self.queue)

    async def _workflows(self) -> list[WorkflowStatus]:
        return await DBOS.list_workflows_async(workflow_id_prefix=f"{self.queue}-", load_input=False)

    async def _recover(self, statuses: Sequence[WorkflowStatus], live: set[str]) -> None:
        orphans = [
            one.workflow_id for one in statuses if one.status == "PENDING" and one.executor_id not in live
        ]
        if orphans:
            self.pace.progress.say(f"A worker has gone; its {len(orphans)} jobs go to the others.")
            await DBOS.resume_workflows_async(orphans, queue_name=self.queue)

    async def _collect(self, statuses: Sequence[WorkflowStatus]) -> list[Result]:
        ended = [one for one in statuses if one.status not in ("ENQUEUED", "PENDING")]
        results = []
        for status in ended:
            if status.status == "SUCCESS":
                result = Result.model_validate_json(str(status.output))
            else:
                result = Result(failure=f"a job ended as {status.status} ({status.error}); run it again")
            self._keep(result)
            results.append((self._running.pop(status.workflow_id), result))
        await _delete(ended)  # Only now: until the folder has a result, the queue must.
        for name, result in results:
            self._check(name, result)
        return [result for _, result in results]

    def _keep(self, result: Result) -> None:
        if result.record:
            self.run.add(result.record)
        if result.cost:
            self.run.save_settings(spent=self.run.settings.spent + result.cost)

    def _check(self, name: str, result: Result) -> None:
        if result.failure:
            raise (InputError if result.bad_input else ModelError)(result.failure)
        if result.unpriced and self.pace.max_cost is not None:
            raise InputError(f"no price is known for {result.unpriced}; use --limit in place of --max-cost")
        if result.error is None:
            self._errors_in_a_row[name] = 0
            self._note_cost(name, result.cost)
            return
        self._errors_in_a_row[name] += not result.retry
        if self._errors_in_a_row[name] >= ERRORS_IN_A_ROW:
            raise ModelError(f"{name} failed {ERRORS_IN_A_ROW} times in a row: {result.error}")


async def _delete(statuses: Sequence[WorkflowStatus]) -> None:
    if statuses:
        await DBOS.delete_workflows_async([status.workflow_id for status in statuses])


def work_store(folder: Path, pace: Pace) -> Store:
    """For a campaign's index and, on PostgreSQL, the queue. It is never the user's own database unasked."""
    return Store(pace.db or folder / WORK_FOLDER / "index.db")


@asynccontextmanager
async def dispatching(run: Run, setup: Setup, pace: Pace, store: Store) -> AsyncIterator[Dispatcher]:
    own = URL.create("sqlite", database=str(run.folder.resolve() / WORK_FOLDER / "queue.db"))
    queues = [] if pace.workers_only else [run.settings.id]
    async with joined(store, store.url if is_shared(store.url) else own, pace.base_url, queues) as executor:
        dispatcher = Dispatcher(run, setup, pace, store, executor)
        await dispatcher.take_over()
        try:
            yield dispatcher
        finally:
            run.save()
            await dispatcher.withdraw()
