"""Indexing for a server: off the path of replies, and with no small change waiting behind a large one."""

import threading
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from itertools import accumulate, takewhile
from pathlib import Path
from typing import NamedTuple

from suasion.knowledge.indexer import Indexer, Results, Unindexed, vectors_of
from suasion.knowledge.parsing import ParserProcess, parse
from suasion.knowledge.tags import tags_of
from suasion.models.encoders import Encoders, in_bulk
from suasion.store import Store
from suasion.store.documents import Content

_SIZES = (20_000, 200_000, 2_000_000)
_FILES_A_JOB = 20
# A small file of these kinds is parsed in less time than a process takes to start.
_PLAIN = (".md", ".markdown", ".txt", ".csv", ".tsv")


class _Lane(NamedTuple):
    """Files wait only for others of their lane, which take about as long."""

    replaces: bool
    plain: bool
    size: int
    """A place in `_SIZES`."""

    @classmethod
    def of(cls, file: Unindexed) -> "_Lane":
        return cls(file.replaces, file.path.suffix.lower() in _PLAIN, bisect_left(_SIZES, file.size))


class _Job(NamedTuple):
    digests: frozenset[str]
    parser: ParserProcess
    abandoned: threading.Event
    results: Future[Results]

    def abandon(self) -> None:
        self.abandoned.set()
        self.parser.kill()


class BackgroundIndexer(Indexer):
    """`advance` returns at once. `on_done` is called, in another thread, when it has more to return."""

    def __init__(self, store: Store, encoders: Encoders, on_done: Callable[[], None]) -> None:
        super().__init__(store, encoders)
        self._on_done = on_done
        self._threads = ThreadPoolExecutor(4 * (len(_SIZES) + 1), "indexing")
        self._jobs: dict[_Lane, _Job] = {}
        self._vectors: dict[str, bytes] = {}

    def advance(self, files: Sequence[Unindexed], earlier: Callable[[Path], Content | None]) -> Results:
        """Work on a file that is no longer among `files` is dropped. A job's failure is raised here, once."""
        wanted = {file.digest for file in files}
        results: Results = {}
        for lane, job in list(self._jobs.items()):
            if job.results.done():
                results |= self._jobs.pop(lane).results.result()
            elif job.digests.isdisjoint(wanted):
                job.abandon()
        taken = set(results).union(*(job.digests for job in self._jobs.values()))
        queues: dict[_Lane, list[Unindexed]] = defaultdict(list)
        for file in files:
            if file.digest not in taken:
                queues[_Lane.of(file)].append(file)
        for lane in queues.keys() - self._jobs.keys():
            self._start(lane, _next_job(queues[lane], lane), earlier)
        if not self._jobs:
            self._vectors = {}
        return results

    def _start(self, lane: _Lane, files: list[Unindexed], earlier: Callable[[Path], Content | None]) -> None:
        process, abandoned = ParserProcess(patient=lane.size > 1), threading.Event()
        versions = [earlier(file.path) for file in files]

        def work() -> Results:
            self._vectors |= vectors_of(versions)
            parser = parse if lane.plain and not lane.size else process
            with closing(process):
                results = self._index(files, self._vectors, parser, lambda: not abandoned.is_set())
            return {} if abandoned.is_set() else results  # A parser that we killed says nothing of its file.

        future = self._threads.submit(work)
        self._jobs[lane] = _Job(frozenset(file.digest for file in files), process, abandoned, future)
        future.add_done_callback(lambda _: self._on_done())

    def warm_up(self) -> None:
        """Load what indexing needs, so that the first edit does not wait for it."""
        with in_bulk():
            tags_of(["Hello"], self._encoders.embed(["Hello"]), self._encoders)

    def close(self) -> None:
        for job in self._jobs.values():
            job.abandon()
        self._threads.shutdown()


def _next_job(queue: list[Unindexed], lane: _Lane) -> list[Unindexed]:
    """The first files of a lane's queue: enough to fill batches, but few enough to be done soon."""
    room = 2 * _SIZES[min(lane.size, len(_SIZES) - 1)]
    totals = accumulate(file.size for file in queue[:_FILES_A_JOB])
    return queue[: max(1, len(list(takewhile(lambda total: total <= room, totals))))]
