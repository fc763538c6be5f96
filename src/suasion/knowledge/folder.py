"""Watching a campaign's docs/ and keeping the database in step with it."""

import hashlib
import os
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from suasion.errors import InputError
from suasion.knowledge.index import encode
from suasion.knowledge.tags import CORRECTIONS_FILE, read_corrections
from suasion.models.encoders import EMBEDDER, Encoders
from suasion.store import Store
from suasion.store.documents import Content, Shelf, load_contents, publish, save_content
from suasion.text import storable

MAX_FILES = 20_000

# Raise this when splitting, tags or terms change, so that every file is indexed again.
_FORMAT = 8
# A file can change again within one tick of its clock, so a stamp this young proves nothing.
_SETTLED_NANOSECONDS = 2_000_000_000
_NOT_DOCUMENTS = (".", "~$", "Thumbs.db", "desktop.ini", "__MACOSX")

Stamp = tuple[int, int, int, int]


class _Seen(NamedTuple):
    stamp: Stamp | None
    digest: str


def _stamp(path: str | Path) -> Stamp | None:
    try:
        status = os.stat(path)  # noqa: PTH116  (This runs for every file on every search.)
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ino, status.st_ctime_ns


def _hash(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


class Folder:
    """Its methods block, and one thread at a time may call them."""

    def __init__(self, path: Path, name: str, version: str, store: Store, encoders: Encoders) -> None:
        self._path, self._version, self._store, self._encoders = path, version, store, encoders
        self._id = _hash(name, str(path))
        self._seen: dict[str, _Seen] = {}
        self._failed: dict[str, str] = {}
        self._settled: tuple[object, ...] | None = None

    def changed_shelf(
        self, revision: str, held: Mapping[str, Content]
    ) -> tuple[Shelf, dict[str, Content]] | None:
        """Index and publish what changed, unless the folder is still at `revision`."""
        horizon = time.time_ns() - _SETTLED_NANOSECONDS
        problems: list[str] = []
        stamps = {name: _stamp(path) for name, path in self._walk(self._path / "docs", "", problems)}
        corrected = _stamp(self._path / CORRECTIONS_FILE)
        state = (stamps, corrected, tuple(problems))
        if self._settled == (revision, state):
            return None
        if len(stamps) > MAX_FILES:
            raise InputError(f"{self._path / 'docs'} has over {MAX_FILES:,} files; join or remove some")
        files, contents = self._index(stamps, horizon, held, problems)
        try:
            corrections = read_corrections(self._path).model_dump()
        except InputError as error:
            corrections = {}  # A slip in this file should not end every conversation.
            problems.append(str(error))
        problems = sorted(storable(problem) for problem in problems)
        shelf = Shelf(self._id, _hash(files, corrections, problems), files, corrections, problems)
        if shelf.revision != revision:
            self._store.run_sync(publish, self._version, shelf, contents)
        young = any(stamp and stamp[-1] > horizon for stamp in (*stamps.values(), corrected))
        self._settled = None if young else (shelf.revision, state)
        return None if shelf.revision == revision else (shelf, contents)

    def _walk(self, folder: str | Path, prefix: str, problems: list[str]) -> Iterator[tuple[str, str]]:
        """Each file's name under docs/, and its path."""
        try:
            entries = [entry for entry in os.scandir(folder) if not entry.name.startswith(_NOT_DOCUMENTS)]
        except FileNotFoundError:
            return
        except OSError as error:
            problems.append(f"cannot read {folder}: {error.strerror}")
            return
        # A browser saves a page's styles, pictures and advertisements in a folder beside it.
        saved = {f"{Path(one.name).stem}_files" for one in entries if one.name.endswith((".html", ".htm"))}
        for entry in entries:
            if entry.name in saved:
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from self._walk(entry.path, f"{prefix}{entry.name}/", problems)
            elif entry.is_file():
                yield prefix + entry.name, entry.path
            else:
                problems.append(f"{entry.path} is not a file or a plain folder; copy what it stands for here")

    def _index(
        self, stamps: dict[str, Stamp | None], horizon: int, held: Mapping[str, Content], problems: list[str]
    ) -> tuple[dict[str, str], dict[str, Content]]:
        """The digest of each file that has text, and each digest's content."""
        if not stamps:
            return {}, {}
        from suasion.knowledge.formats import check, read_pieces

        seen = {}
        for name, stamp in sorted(stamps.items()):
            path, before = self._path / "docs" / name, self._seen.get(name)
            try:
                if before is None or stamp is None or before.stamp != stamp:
                    check(path)
                    before = _Seen(stamp if stamp and stamp[-1] <= horizon else None, self._digest(name))
                seen[name] = before
            except (InputError, OSError) as error:
                problems.append(_problem(path, error))
        self._seen = seen
        digests = {one.digest for one in seen.values()}
        contents = {digest: held[digest] for digest in digests if digest in held}
        if missing := digests - contents.keys() - self._failed.keys():
            contents |= self._store.run_sync(load_contents, missing)
        for name, (_, digest) in seen.items():
            if digest in contents or digest in self._failed:
                continue
            path = self._path / "docs" / name
            try:
                pieces = read_pieces(path)
                if self._digest(name) != digest:
                    # It was being saved. Its text must not be kept under the old content's digest.
                    problems.append(f"{path} changed while it was read; the next search reads it again")
                    continue
            except (InputError, OSError) as error:
                self._failed[digest] = _problem(path, error)
                continue
            contents[digest] = encode(name, pieces, self._encoders)
            self._store.run_sync(save_content, digest, contents[digest])  # An interrupted run keeps its work.
        self._failed = {digest: problem for digest, problem in self._failed.items() if digest in digests}
        problems += self._failed.values()
        return {storable(name): one.digest for name, one in seen.items() if one.digest in contents}, contents

    def _digest(self, name: str) -> str:
        """Of all that a file's index depends on. Vectors from other encoders would be in another space."""
        with (self._path / "docs" / name).open("rb") as file:
            content = hashlib.file_digest(file, "sha256").hexdigest()
        return _hash(_FORMAT, EMBEDDER, type(self._encoders).__name__, name, content)


def _problem(path: Path, error: InputError | OSError) -> str:
    return f"cannot read {path}: {error.strerror}" if isinstance(error, OSError) else str(error)
