"""Which version of each file in a campaign's docs/ is to be served."""

import hashlib
import math
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from suasion.errors import InputError
from suasion.knowledge.indexer import Indexer, Results, Unindexed, checksum_of
from suasion.knowledge.parsing import problem_of
from suasion.knowledge.scan import Stamp, being_written, stamp_of, walk
from suasion.knowledge.tags import CORRECTIONS_FILE, read_corrections
from suasion.models.encoders import EMBEDDER, Encoders
from suasion.store import Store
from suasion.store.documents import WAITING, Content, Shelf, load_contents
from suasion.text import storable

MAX_FILES = 20_000

# Raise this when splitting, tags or terms change, so that every file is indexed again.
_FORMAT = 9
# A file can change again within one tick of its clock, so a stamp this young proves nothing.
_SETTLED_NANOSECONDS = 2_000_000_000
# Indexing begins after this share of the quiet time, so that a small edit is ready when that is over.
_HEAD_START = 0.1


class _Seen(NamedTuple):
    """One state of a file."""

    stamp: Stamp
    settled: bool
    """Whether the same stamp means the same bytes."""
    since: float
    checksum: str
    digest: str
    refusal: str
    """Why it is not read at all."""


def _hash(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


class Folder:
    """A change counts once it is indexed, nobody is writing the file, and it has rested for `quiet` seconds.

    Its methods block, and one thread at a time may call them.
    """

    def __init__(
        self, path: Path, name: str, store: Store, encoders: Encoders, indexer: Indexer, quiet: float = 0
    ) -> None:
        self.shelf_id = _hash(name, str(path))
        self._path, self._docs, self._store = path, path / "docs", store
        self._indexer, self._quiet = indexer, quiet
        self._space = (_FORMAT, EMBEDDER, type(encoders).__name__)  # Other encoders' vectors would not fit.
        self._looked = False
        self._seen: dict[str, _Seen] = {}
        self._accepted: dict[str, _Seen] = {}
        self._gone_since: dict[str, float] = {}
        self._results: Results = {}
        self._unstored: set[str] = set()
        self._corrections: tuple[Stamp | None, float] = (None, 0)
        self._last: tuple[object, Shelf] | None = None

    @property
    def indexing(self) -> bool:
        """Whether a file that has come to rest is not indexed yet. One that keeps changing may never be."""
        rested = time.monotonic() - self._quiet
        return any(one.since <= rested and one.digest not in self._results for one in self._seen.values())

    def look(self, served: Shelf, held: Mapping[str, Content]) -> tuple[Shelf, dict[str, Content]]:
        """The shelf to serve after `served`, and its contents beyond those `held`."""
        now, horizon = time.monotonic(), time.time_ns() - _SETTLED_NANOSECONDS
        problems: list[str] = []
        stamps, corrected = dict(walk(self._docs, problems)), stamp_of(self._path / CORRECTIONS_FILE)
        state = (stamps, corrected, tuple(problems))
        if self._last == (state, served):
            return served, {}
        if len(stamps) > MAX_FILES:
            raise InputError(f"{self._docs} has over {MAX_FILES:,} files; join or remove some")
        if served.files and not self._path.is_dir():
            raise InputError(f"{self._path} is gone; its last documents are served until it is back")
        self._seen = {name: self._see(name, stamps[name], now, horizon) for name in sorted(stamps)}
        self._index(served, held, now)
        files, waiting = self._choose(served, now, problems)
        corrections = self._read_corrections(corrected, now, problems)
        if corrections is None:
            corrections, waiting = served.corrections, [*waiting, CORRECTIONS_FILE]
        problems = sorted(storable(line) for line in (*problems, *(WAITING + name for name in waiting)))
        shelf = Shelf(self.shelf_id, _hash(files, corrections, problems), files, corrections, problems)
        young = any(stamp and stamp.changed > horizon for stamp in (*stamps.values(), corrected))
        self._looked, self._last = True, None if young or waiting else (state, shelf)
        return shelf, {digest: one for digest, one in self._results.items() if isinstance(one, Content)}

    def _since(self, stamp: Stamp | None, now: float) -> float:
        """When a change was made. The file's clock is asked only at first: it may be another machine's."""
        if self._looked:
            return now
        age = (time.time_ns() - stamp.changed) / 1e9 if stamp else math.inf
        # A moment more than the quiet time, which rounding could otherwise leave unfinished.
        return now - min(max(0, age), self._quiet + 0.001)

    def _see(self, name: str, stamp: Stamp, now: float, horizon: int) -> _Seen:
        before = self._seen.get(name)
        if before and before.stamp == stamp and before.settled:
            return before
        from suasion.knowledge.formats import check

        path, checksum, refusal = self._docs / name, "", ""
        try:
            check(path)
            checksum = checksum_of(path)
        except (InputError, OSError) as error:
            refusal = problem_of(path, error)
        same = before and (before.stamp, before.checksum) == (stamp, checksum)
        since = before.since if before and same else self._since(stamp, now)
        digest = _hash(*self._space, name, checksum, refusal)
        return _Seen(stamp, stamp.changed <= horizon, since, checksum, digest, refusal)

    def _index(self, served: Shelf, held: Mapping[str, Content], now: float) -> None:
        """Bring `_results` as near as the indexer has come to one for each file."""
        digests = {seen.digest for seen in self._seen.values()}
        known = {**self._results, **held} | {
            one.digest: one.refusal for one in self._seen.values() if one.refusal
        }
        self._results = {digest: known[digest] for digest in digests & known.keys()}
        if unasked := digests - self._results.keys() - self._unstored:
            self._results |= self._store.run_sync(load_contents, unasked)
        self._unstored = digests - self._results.keys()
        due = [
            (name, seen)
            for name, seen in self._seen.items()
            if seen.digest in self._unstored and now - seen.since >= _HEAD_START * self._quiet
        ]
        due.sort(key=lambda one: -one[1].since)  # An edit goes before a backlog.
        files = [
            Unindexed(self._docs / name, one.digest, one.checksum, one.stamp.size, name in served.files)
            for name, one in due
        ]

        def earlier(path: Path) -> Content | None:
            """Only a version that was seen here is known to come from the same encoders."""
            before = self._accepted.get(path.relative_to(self._docs).as_posix())
            return held.get(before.digest) if before else None

        self._results |= self._indexer.advance(files, earlier)

    def _choose(self, served: Shelf, now: float, problems: list[str]) -> tuple[dict[str, str], list[str]]:
        """The digest to serve for each file, and the files that are not served as they are now."""
        current = {
            name
            for name, seen in self._seen.items()
            if seen.digest in self._results and self._is_accepted(name, seen, served)
        }
        ready = {
            self._docs / name: name
            for name, seen in self._seen.items()
            if name not in current and seen.digest in self._results and now - seen.since >= self._quiet
        }
        for path in ready.keys() - being_written(ready):
            # A writer may have finished since we read the file.
            if stamp_of(path) == self._seen[ready[path]].stamp:
                current.add(ready[path])
        self._accepted = {name: seen for name, seen in self._accepted.items() if name in self._seen}
        files, waiting = {}, []
        for name, seen in self._seen.items():
            if name not in current:
                waiting.append(storable(name))
                continue
            self._accepted[name] = seen
            if isinstance(result := self._results[seen.digest], str):
                problems.append(result)
            else:
                files[storable(name)] = seen.digest
        waiting += self._leaving(served, current, now)
        files |= {name: served.files[name] for name in waiting if name in served.files}
        return dict(sorted(files.items())), waiting

    def _is_accepted(self, name: str, seen: _Seen, served: Shelf) -> bool:
        before = self._accepted.get(name)
        return seen.digest in (before and before.digest, served.files.get(name))

    def _leaving(self, served: Shelf, current: set[str], now: float) -> list[str]:
        """The deleted files that stay for now: they may be in the middle of a save, or have a successor."""
        gone = served.files.keys() - map(storable, self._seen)
        self._gone_since = {name: self._gone_since.get(name, self._since(None, now)) for name in gone}
        arrivals = {self._seen[name].since for name in self._seen.keys() - current - served.files.keys()}
        return [
            name
            for name, since in self._gone_since.items()
            if now - since < self._quiet or any(abs(since - arrival) < self._quiet for arrival in arrivals)
        ]

    def _read_corrections(
        self, stamp: Stamp | None, now: float, problems: list[str]
    ) -> dict[str, Any] | None:
        """None while the file has not rested."""
        if not self._looked or stamp != self._corrections[0]:
            self._corrections = (stamp, self._since(stamp, now))
        if now - self._corrections[1] < self._quiet:
            return None
        try:
            corrections: dict[str, Any] = read_corrections(self._path).model_dump()
        except InputError as error:
            problems.append(str(error))
            return {}  # A slip in this file should not end every conversation.
        return corrections
