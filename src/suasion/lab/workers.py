"""A process's place in the DBOS queues: SQLite for one machine, PostgreSQL for many."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field

from dbos import DBOS, DBOSPortableJSONSerializer
from sqlalchemy import URL, Connection, exc, text

from suasion.errors import InputError, StoreError
from suasion.lab.jobs import Job, Result
from suasion.lab.workshop import Workshop
from suasion.store import Store
from suasion.store.database import database_url

# Pinned: by default DBOS hashes the code, and would strand a run's jobs at an upgrade.
_JOB_FORMAT = "1"
_PRESENCE = 0x1AB
# DBOS frees a job's place only once it has stored the result.
_STORING_SECONDS = 0.04


@dataclass
class Executor:
    workshop: Workshop
    on_result: Callable[[Job, Result], None]
    id: str = field(default_factory=lambda: str(secrets.randbits(31)))
    running: set["asyncio.Task[object]"] = field(default_factory=set)
    finished_one: asyncio.Event = field(default_factory=asyncio.Event)
    open: bool = True

    def wake(self, queue: str) -> None:
        """Take the next job now: the embedded model is fast only while its batch is full."""
        if self.open:
            DBOS.wake_queue(queue)
            self.finished_one.set()


# DBOS is one to a process, and so is this.
_executor: list[Executor] = []


@DBOS.workflow(name="suasion.job")
async def work(queue: str, job: str) -> str:
    [executor], task = _executor, asyncio.current_task()
    assert task
    executor.running.add(task)
    task.add_done_callback(executor.running.discard)
    parsed = Job.model_validate_json(job)
    result = await executor.workshop.do(parsed)
    executor.on_result(parsed, result)
    asyncio.get_running_loop().call_later(_STORING_SECONDS, executor.wake, queue)
    return result.model_dump_json()


def is_shared(database: URL) -> bool:
    return database.get_backend_name() == "postgresql"


def live_executors(connection: Connection) -> set[str]:
    """Each holds a lock for as long as it lives, which PostgreSQL frees however it dies."""
    held = text(
        "SELECT objid FROM pg_locks WHERE locktype = 'advisory' AND classid = :presence AND objsubid = 2 "
        "AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
    )
    return {str(id) for id in connection.scalars(held, {"presence": _PRESENCE})}


def _announce(connection: Connection, executor: Executor) -> None:
    # A machine that loses power closes no connection, so the server must probe for it.
    connection.execute(text("SET tcp_keepalives_idle = 20; SET tcp_keepalives_interval = 5"))
    connection.execute(text(f"SELECT pg_advisory_lock({_PRESENCE}, {executor.id})"))
    connection.commit()


@asynccontextmanager
async def joined(
    store: Store,
    queues_at: URL,
    base_url: str | None,
    queues: Sequence[str] | None,
    on_result: Callable[[Job, Result], None] = lambda *_: None,
) -> AsyncIterator[Executor]:
    """Do the jobs of these queues, or of all if None, until the block ends."""
    executor = Executor(Workshop(store, base_url), on_result)
    async with AsyncExitStack() as stack:
        if is_shared(store.url) and queues != []:
            presence = stack.enter_context(store.engine.connect())
            stack.callback(presence.invalidate)
            _announce(presence, executor)
        stack.push_async_callback(_leave, executor)
        _executor[:] = [executor]
        DBOS(
            config={
                "name": "suasion",
                "system_database_url": queues_at.render_as_string(hide_password=False),
                "application_version": _JOB_FORMAT,
                "executor_id": executor.id,
                "serializer": DBOSPortableJSONSerializer(),  # The default is pickle.
                "sys_db_pool_size": 6,
                "log_level": "ERROR",
            }
        )
        if queues is not None:
            DBOS.listen_queues(queues)
        try:
            DBOS.launch()  # On this loop, which DBOS then runs the jobs on.
        except exc.DBAPIError as error:
            raise StoreError(f"the job queue cannot be opened: {str(error.orig).splitlines()[0]}") from error
        yield executor


async def _leave(executor: Executor) -> None:
    executor.open = False
    loop = asyncio.get_running_loop()
    # DBOS put its own pool here, and is about to shut it down.
    threads = ThreadPoolExecutor()
    await loop.run_in_executor(threads, DBOS.destroy)
    loop.set_default_executor(threads)
    for task in executor.running:
        task.cancel()
    await asyncio.gather(*executor.running, return_exceptions=True)
    await executor.workshop.close()


async def serve(
    db: str | None,
    base_url: str | None,
    on_ready: Callable[[], None],
    on_result: Callable[[Job, Result], None],
) -> None:
    """Work for every run on this database, for ever."""
    if not is_shared(database_url(db)):
        raise InputError("workers share a PostgreSQL database; give --db postgresql://USER@HOST/NAME")
    store = Store(db)
    try:
        async with joined(store, store.url, base_url, None, on_result) as executor:
            on_ready()
            while executor.id in await store.run(live_executors):  # noqa: ASYNC110
                await asyncio.sleep(5)
            raise StoreError("the connection to the database was lost; start this worker again")
    finally:
        store.close()
