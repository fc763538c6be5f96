"""Files of records, one a line, that stay readable when a crash cuts their last line short."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO, TypeVar

from suasion.dialogue import Record
from suasion.errors import InputError
from suasion.files import read_text, validate, write_text

Line = TypeVar("Line", bound=Record)

_MAX_BYTES = 4_000_000_000


def read(shape: type[Line], path: Path) -> list[Line]:
    lines = read_text(path, _MAX_BYTES).split("\n") if path.exists() else []
    records = []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                records.append(validate(shape, json.loads(line), f"{path}, line {number}"))
        except json.JSONDecodeError as error:
            if number < len(lines):  # A last line with no end was still being written.
                raise InputError(f"{path}, line {number}, is damaged; delete that line") from error
    return records


def write(path: Path, records: Iterable[Record]) -> None:
    write_text(path, "".join(map(_line, records)))


def append(path: Path, record: Record) -> None:
    """On the disk by the time this returns. The caller keeps other writers out."""
    try:
        with path.open("a+b") as file:
            _end_last_line(file)
            file.write(_line(record).encode())
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error


def _line(record: Record) -> str:
    # In ASCII, a line cut by a crash is still text, and no reader splits it at a Unicode line separator.
    return json.dumps(record.model_dump(mode="json")) + "\n"


def _end_last_line(file: BinaryIO) -> None:
    """Give a whole record its line end, or drop a cut one, so that the next starts a line of its own."""
    file.seek(max(file.tell() - 1, 0))
    if file.read() in (b"", b"\n"):
        return
    file.seek(0)
    unended = file.read().rpartition(b"\n")[2]
    try:
        json.loads(unended)
    except ValueError:
        file.truncate(file.tell() - len(unended))
    else:
        file.write(b"\n")
