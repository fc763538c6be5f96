"""The operator's documents: what is true, kept current and searched."""

import asyncio
import logging
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Literal

from suasion.campaign import Campaign
from suasion.dialogue import Message, Source
from suasion.errors import InputError, SuasionError
from suasion.knowledge.folder import Folder
from suasion.knowledge.index import Index
from suasion.knowledge.indexer import Indexer
from suasion.knowledge.queries import clipped
from suasion.knowledge.search import Hit, search
from suasion.knowledge.tags import Corrections
from suasion.language.reader import Reader
from suasion.language.reading import Reading
from suasion.mind import Mind
from suasion.models.encoders import Encoders
from suasion.offers import Facts
from suasion.store import Store, switches
from suasion.store import documents as stored
from suasion.store.documents import WAITING, Content, Shelf, draft_of

__all__ = ["Documents", "Entry", "Hit", "one_look"]

Purpose = Literal["look", "serve", "publish"]

log = logging.getLogger("suasion")
_NO_SHELF = Shelf("", "", {}, {}, [])
_looked: ContextVar[dict["Documents", Index | None]] = ContextVar("looked")


@contextmanager
def one_look() -> Iterator[None]:
    """Inside, all searches see the documents as the first did. A reply searches again for each claim."""
    token = _looked.set({})
    try:
        yield
    finally:
        _looked.reset(token)


class Entry(Source):
    """A piece as the operator sees it. `place` is the name by which to correct it."""

    place: str
    tags: list[str]
    links: list[str]


class Documents:
    """A campaign with a folder follows its docs/. One without follows what was last published for it.

    `purpose` says what a folder's documents do to replicas that have no folder. "look": nothing.
    "publish": replicas serve them. "serve": the same, unless replicas follow another folder.
    """

    def __init__(
        self, campaign: Campaign, store: Store, encoders: Encoders, purpose: Purpose = "look"
    ) -> None:
        self._store, self._encoders, self._purpose = store, encoders, purpose
        self._name, self._version = campaign.name, campaign.version
        self._folder = self._open(campaign.folder) if campaign.folder else None
        self._packs, self._language = campaign.packs, campaign.own_language
        self._lock = threading.Lock()
        self._shelf = _NO_SHELF
        self._contents: dict[str, Content] = {}
        self._index: Index | None = None
        self._saved_revision = ""
        self.fault = ""
        """Why the documents as a whole could not be brought up to date, if they could not."""

    def _open(self, path: Path) -> Folder:
        return Folder(path, self._name, self._store, self._encoders, Indexer(self._store, self._encoders))

    @property
    def sources(self) -> list[str]:
        """The files that gave text at the last refresh or search."""
        return list(self._shelf.files)

    @property
    def waiting(self) -> list[str]:
        """The files that are still being written or indexed. Search has their earlier version, if any."""
        return self._shelf.waiting

    @property
    def problems(self) -> list[str]:
        """For the operator, a line for each file without text and each unusable correction."""
        index, found = self._index, [line for line in self._shelf.problems if not line.startswith(WAITING)]
        return [*filter(None, [self.fault]), *found, *(index.problems if index else [])]

    async def refresh(self) -> list[str]:
        """Index what changed. Returns `problems`, and a line for each file that is `waiting`."""
        await asyncio.to_thread(self._update)
        unread = [f"{name} is still being written; it is read once it is whole" for name in self.waiting]
        return self.problems + unread

    async def differs_from_published(self) -> bool:
        """Whether replicas of this campaign serve other documents than those of the last refresh."""
        live = await self._store.run(stored.published_shelf, self._version)
        return live is not None and not _same_documents(live, self._shelf)

    async def search(
        self,
        query: str,
        *,
        mind: Mind | None = None,
        limit: int = 3,
        rerank: bool = True,
        reading: Reading | None = None,
        earlier: Sequence[Message] = (),
        customer: Facts | None = None,
    ) -> list[Hit]:
        """The best pieces of the documents as they are now, best first.

        `reading` tells what the query asks and objects to. With none, it is read here if `rerank` is on.
        `earlier` is the conversation before the query, and `customer` the facts about who asks.
        """

        def run() -> list[Hit]:
            index = self._current()
            if index is None or limit < 1 or not query.strip():
                return []
            read = reading or (self._read(query) if rerank else Reading())
            return search(
                index, self._encoders, self._packs, query, read, mind, limit, rerank, earlier, customer or {}
            )

        return await asyncio.to_thread(run)

    async def entries(self, source: str | None = None, page: slice = slice(None)) -> list[Entry]:
        """Every piece, or those of one file, in order. `page` picks some of them."""

        def run() -> list[Entry]:
            if (index := self._current()) is None:
                return []
            numbers = [number for number, name in enumerate(index.sources) if source in (None, name)][page]
            return [
                Entry(
                    source=index.sources[number],
                    text=index.pieces[number].text(),
                    url=index.pieces[number].url,
                    title=index.pieces[number].title,
                    place=index.place(number),
                    tags=index.pieces[number].tags,
                    links=links,
                )
                for number, links in zip(numbers, index.links(numbers), strict=True)
            ]

        return await asyncio.to_thread(run)

    def _read(self, query: str) -> Reading:
        reader = Reader.shared(self._encoders.meaning, self._packs)
        return reader.read([clipped(query)], language=self._language)

    def _current(self) -> Index | None:
        looked = _looked.get({})
        if self not in looked:
            looked[self] = self._latest()
        return looked[self]

    def _latest(self) -> Index | None:
        try:
            self._update()
        except InputError as error:  # A customer may be waiting, and the folder's fault is not theirs.
            self._note(error)
        return self._index

    def _note(self, error: Exception) -> None:
        known = isinstance(error, SuasionError)
        fault = str(error) if known else f"indexing failed with {type(error).__name__}; the log says where"
        if fault != self.fault:
            log.error("the documents of %s are not current: %s", self._name, fault, exc_info=not known)
        self.fault = fault

    def _update(self) -> None:
        with self._lock:
            if self._folder:
                self._follow(self._folder)
            elif change := self._store.run_sync(
                stored.changed_shelf, self._version, self._shelf.revision, self._contents
            ):
                self._adopt(*change)
            self.fault = ""

    def _follow(self, folder: Folder) -> None:
        if self._shelf is _NO_SHELF and self._purpose != "look":
            self._resume(folder)
        shelf, contents = folder.look(self._shelf, self._contents)
        if shelf.revision != self._saved_revision:
            self._adopt(shelf, contents)
            if self._purpose == "look":
                draft = shelf._replace(id=draft_of(shelf.id))
                self._store.run_sync(stored.publish, draft_of(self._version), draft, self._contents)
            else:
                take_over = self._purpose == "publish"
                self._store.run_sync(
                    stored.publish, self._version, shelf, self._contents, take_over=take_over
                )
            self._saved_revision = shelf.revision

    def _resume(self, folder: Folder) -> None:
        """Begin from what is live, so that a file that is not ready keeps its published version."""
        served = self._store.run_sync(switches.served_version, self._name)
        versions = [self._version, served or self._version] if self._purpose == "publish" else []
        if last := self._store.run_sync(stored.last_published, versions, folder.shelf_id):
            self._adopt(*last)

    def _adopt(self, shelf: Shelf, new: Mapping[str, Content]) -> None:
        contents = {**self._contents, **new}
        if not _same_documents(shelf, self._shelf):
            files = {name: contents[digest] for name, digest in shelf.files.items()}
            corrections = Corrections.model_validate(shelf.corrections).root
            self._index = Index(files, corrections, self._index) if files else None
        self._contents = {digest: contents[digest] for digest in shelf.files.values()}
        self._shelf = shelf


def _same_documents(one: Shelf, other: Shelf) -> bool:
    return (one.files, one.corrections) == (other.files, other.corrections)
