"""A server's documents. A thread keeps them current, and a search takes whatever is ready."""

import asyncio
import threading
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from suasion.campaign import Campaign
from suasion.knowledge.background import BackgroundIndexer
from suasion.knowledge.documents import Documents, log
from suasion.knowledge.folder import Folder
from suasion.knowledge.index import Index
from suasion.models.encoders import Encoders
from suasion.store import Store

QUIET_SECONDS = 2.0
START_SECONDS = 10.0
_LOOK_SECONDS = 0.4
_RETRY_SECONDS = 2.0


class ServedDocuments(Documents):
    """Use it in `async with`. It publishes its folder, or with none follows what is published."""

    def __init__(self, campaign: Campaign, store: Store, encoders: Encoders) -> None:
        self._woken, self._stopped = threading.Event(), threading.Event()
        self._indexer = BackgroundIndexer(store, encoders, self._woken.set)
        super().__init__(campaign, store, encoders, "publish")
        self._thread = threading.Thread(target=self._watch, name="documents", daemon=True)
        self._has_version = False
        self._looked = self._indexing = False
        self._failure: Exception | None = None

    def _open(self, path: Path) -> Folder:
        return Folder(path, self._name, self._store, self._encoders, self._indexer, QUIET_SECONDS)

    async def __aenter__(self) -> Self:
        self._thread.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        self._stopped.set()
        self._woken.set()
        await asyncio.to_thread(self._thread.join)

    @property
    def whole(self) -> bool:
        """Whether every file is served as it is now."""
        return self._looked and not self.waiting

    def servable(self) -> bool:
        """Whether it has an earlier version or nothing left to index. Otherwise a failure is raised."""
        if self._has_version:
            return True
        if self._failure:
            raise self._failure
        return self._looked and not self._indexing

    async def refresh(self) -> list[str]:
        """Returns `problems` as they stand, without waiting for anything."""
        return self.problems

    def _latest(self) -> Index | None:
        return self._index

    def _resume(self, folder: Folder) -> None:
        super()._resume(folder)
        self._has_version = bool(self.sources)

    def _watch(self) -> None:
        said: set[str] = set()
        warm = False
        while not self._stopped.is_set():
            self._woken.clear()
            started = time.thread_time()
            try:
                self._update()
                if self._folder and self.sources and not warm:
                    self._indexer.warm_up()
                    warm = True
                self._indexing = self._folder is not None and self._folder.indexing
                self._looked, self._failure = True, None
            except Exception as error:
                self._note(error)
                self._failure = error
                self._stopped.wait(_RETRY_SECONDS)
                continue
            for problem in (problems := set(self.problems)) - said:
                log.warning("%s", problem)
            said = problems
            # Looking through thousands of files must not take much of a core.
            self._stopped.wait(min(4 * (time.thread_time() - started), 1))
            self._woken.wait(_LOOK_SECONDS)
        self._indexer.close()


async def until_servable(campaigns: Iterable[Documents]) -> None:
    """Wait until all are whole. After `START_SECONDS`, one campaign that can be served is enough."""
    served = [one for one in campaigns if isinstance(one, ServedDocuments)]
    deadline, told = time.monotonic() + START_SECONDS, False
    while not all(one.whole for one in served):
        servable = [one for one in served if one.servable()]
        if time.monotonic() > deadline:
            if servable:
                return
            if not told:
                log.warning("indexing the documents for the first time; requests are taken once that is done")
            told = True
        await asyncio.sleep(0.02)
