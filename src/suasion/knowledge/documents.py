"""The operator's documents: what is true, kept current and searched."""

import asyncio
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from suasion.campaign import Campaign
from suasion.dialogue import Message, Source
from suasion.knowledge.folder import Folder
from suasion.knowledge.index import Index
from suasion.knowledge.queries import clipped
from suasion.knowledge.search import Hit, search
from suasion.knowledge.tags import Corrections
from suasion.language.reader import Reader
from suasion.language.reading import Reading
from suasion.mind import Mind
from suasion.models.encoders import Encoders
from suasion.offers import Facts
from suasion.store import Store
from suasion.store.documents import Content, changed_shelf

__all__ = ["Documents", "Entry", "Hit", "one_look"]

_looked: ContextVar[set["Documents"]] = ContextVar("looked")


@contextmanager
def one_look() -> Iterator[None]:
    """Inside, only the first search looks for changes. A reply searches again for each claim in it."""
    token = _looked.set(set())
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
    """A campaign with a folder follows its docs/. One without follows what that folder last published."""

    def __init__(self, campaign: Campaign, store: Store, encoders: Encoders) -> None:
        self._store, self._encoders, self._version = store, encoders, campaign.version
        self._folder = campaign.folder and Folder(
            campaign.folder, campaign.name, self._version, store, encoders
        )
        self._packs, self._language = campaign.packs, campaign.own_language
        self._lock = threading.Lock()
        self._revision = ""
        self._contents: dict[str, Content] = {}
        self._index: Index | None = None
        self._problems: list[str] = []

    @property
    def sources(self) -> list[str]:
        """The files that gave text at the last refresh or search."""
        return list(dict.fromkeys(self._index.sources)) if self._index else []

    async def refresh(self) -> list[str]:
        """Index what changed. Returns a line for each file without text and each unusable correction."""
        await asyncio.to_thread(self._current)
        return list(self._problems)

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

    async def entries(self, source: str | None = None) -> list[Entry]:
        """Every piece, or those of one file, in order."""

        def run() -> list[Entry]:
            if (index := self._current()) is None:
                return []
            numbers = [number for number, name in enumerate(index.sources) if source in (None, name)]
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
        looked = _looked.get(set())
        if self in looked:
            return self._index
        with self._lock:
            if self._folder:
                change = self._folder.changed_shelf(self._revision, self._contents)
            else:
                change = self._store.run_sync(changed_shelf, self._version, self._revision, self._contents)
            if change:
                shelf, contents = change[0], self._contents | change[1]
                files = {name: contents[digest] for name, digest in shelf.files.items()}
                corrections = Corrections.model_validate(shelf.corrections).root
                self._index = Index(files, corrections, self._index) if files else None
                self._contents = {digest: contents[digest] for digest in shelf.files.values()}
                self._problems = shelf.problems + (self._index.problems if self._index else [])
                self._revision = shelf.revision
            looked.add(self)
            return self._index
