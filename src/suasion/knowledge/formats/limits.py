"""How much a document may hold. A parser needs memory for each tag, line or cell, however few bytes it takes."""

import zipfile
from collections.abc import Sequence
from pathlib import Path

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_TAGS = 2_000_000
MAX_CHARACTERS = 20_000_000
MAX_LINES = 500_000
MAX_CELLS = 2_000_000
MAX_DEPTH = 100
MAX_PIECES = 100_000


class PastLimitError(Exception):
    """Its text says what a file has too much of."""


def limit(count: int, most: int, what: str) -> None:
    if count > most:
        raise PastLimitError(f"over {most:,} {what}")


class Budget:
    """Counts a file's cells as they are read. Any number of cells can share one long text."""

    cells = characters = 0

    def spend(self, cells: int, characters: int = 0) -> None:
        self.cells += cells
        self.characters += characters
        limit(self.cells, MAX_CELLS, "cells")
        limit(self.characters, MAX_CHARACTERS, "characters")

    def spend_row(self, row: Sequence[str]) -> None:
        self.spend(len(row) or 1, sum(map(len, row)))


def check_archive(path: Path) -> None:
    """zipfile never unpacks more than an entry declares, so the declared sizes are a true bound."""
    with zipfile.ZipFile(path) as archive:
        limit(sum(entry.file_size for entry in archive.infolist()), MAX_UNPACKED_BYTES, "bytes once unpacked")
        tags = 0
        for entry in archive.infolist():
            with archive.open(entry) as part:
                while chunk := part.read(1_000_000):
                    limit(tags := tags + chunk.count(b"<"), MAX_TAGS, "tags")
