"""Turning files into what search needs: pieces, their tags and terms, and a vector for each line."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, groupby, islice, starmap
from pathlib import Path
from typing import NamedTuple

import numpy as np

from suasion.knowledge.index import BYTE_SCALE
from suasion.knowledge.parsing import Parsed, parse
from suasion.knowledge.pieces import Piece
from suasion.knowledge.tags import TAGS, tags_of
from suasion.models.encoders import Encoders, in_bulk
from suasion.store import Store
from suasion.store.documents import Content, save_contents

# Short files are embedded together, as lines of like length then fill a batch with no padding.
_LINES_A_GROUP = 2000
_CHARACTERS_A_STEP = 16_000
_TAGGED_AT_ONCE = 512


class Unindexed(NamedTuple):
    """One state of a file, for which the database has no content."""

    path: Path
    digest: str
    checksum: str
    size: int
    replaces: bool
    """Whether an earlier version of it is served."""


Results = dict[str, Content | str]
"""By digest, each file's content or the problem with it."""


def checksum_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


class Indexer:
    """Indexes while the caller waits."""

    def __init__(self, store: Store, encoders: Encoders) -> None:
        self._store, self._encoders = store, encoders

    def advance(self, files: Sequence[Unindexed], earlier: Callable[[Path], Content | None]) -> Results:
        """Work on `files`, the most urgent first, and return what is done. `earlier` gives an old version."""
        return self._index(files, vectors_of(earlier(file.path) for file in files), parse, lambda: True)

    def _index(
        self,
        files: Sequence[Unindexed],
        vectors: dict[str, bytes],
        parser: Callable[[Path], Parsed | str],
        wanted: Callable[[], bool],
    ) -> Results:
        """No line in `vectors` is embedded again. It gives up once the work is no longer `wanted`."""
        results: Results = {}
        for group in _groups(files, parser, results, wanted):
            lines = {digest: _lines(parsed.pieces) for digest, parsed in group.items()}
            new = dict.fromkeys(line for own in lines.values() for line in own if line not in vectors)
            for step in _steps(sorted(new, key=len)):
                if not wanted():
                    return results
                with in_bulk():
                    embedded = self._encoders.embed(step)
                rounded = np.rint(embedded * BYTE_SCALE).clip(-127, 127).astype(np.int8)
                vectors.update(zip(step, (row.tobytes() for row in rounded), strict=True))
            contents = {digest: self._content(group[digest], own, vectors) for digest, own in lines.items()}
            self._store.run_sync(save_contents, contents)  # An interrupted run keeps its work.
            results |= contents
        return results

    def _content(self, parsed: Parsed, lines: list[str], vectors: Mapping[str, bytes]) -> Content:
        joined = b"".join(vectors[line] for line in lines)
        tags = self._tags(lines, joined)
        pieces = [
            piece._replace(tags=sorted(set[str]().union(*islice(tags, len(piece.lines))), key=TAGS.index))
            for piece in parsed.pieces
        ]
        return Content(pieces, parsed.terms, parsed.term_counts, joined)

    def _tags(self, lines: list[str], vectors: bytes) -> Iterator[set[str]]:
        rows = np.frombuffer(vectors, np.int8).reshape(len(lines), -1)
        for at in range(0, len(lines), _TAGGED_AT_ONCE):
            block = rows[at : at + _TAGGED_AT_ONCE].astype(np.float32)
            block /= np.linalg.norm(block, axis=1, keepdims=True)
            with in_bulk():
                found = tags_of(lines[at : at + _TAGGED_AT_ONCE], block, self._encoders)
            yield from found


def _lines(pieces: Iterable[Piece]) -> list[str]:
    """What is embedded. Each line has a vector of its own, since a mean would blur them."""
    return [
        f"{piece.heading.rpartition(' > ')[2]}: {line}".removeprefix(": ").strip()
        for piece in pieces
        for line in piece.lines
    ]


def vectors_of(contents: Iterable[Content | None]) -> dict[str, bytes]:
    vectors: dict[str, bytes] = {}
    for content in filter(None, contents):
        lines = _lines(starmap(Piece, content.pieces))
        width = len(content.vectors) // len(lines)
        vectors |= {line: content.vectors[at * width : (at + 1) * width] for at, line in enumerate(lines)}
    return vectors


def _groups(
    files: Sequence[Unindexed],
    parser: Callable[[Path], Parsed | str],
    problems: Results,
    wanted: Callable[[], bool],
) -> Iterator[dict[str, Parsed]]:
    """The files that parse, by digest, a few at a time. The others' problems are added to `problems`."""
    group: dict[str, Parsed] = {}
    lines = 0
    for file in files:
        if not wanted():
            return
        parsed = parser(file.path)
        if not _unchanged(file):  # Its new text must not be kept under the old one's digest.
            continue
        if isinstance(parsed, str):
            problems[file.digest] = parsed
            continue
        group[file.digest] = parsed
        lines += sum(len(piece.lines) for piece in parsed.pieces)
        if lines >= _LINES_A_GROUP:
            yield group
            group, lines = {}, 0
    if group:
        yield group


def _unchanged(file: Unindexed) -> bool:
    try:
        return checksum_of(file.path) == file.checksum
    except OSError:
        return False


def _steps(lines: list[str]) -> Iterator[list[str]]:
    ends = zip(accumulate(map(len, lines)), lines, strict=True)
    for _, step in groupby(ends, lambda end: end[0] // _CHARACTERS_A_STEP):
        yield [line for _, line in step]
