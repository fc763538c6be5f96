"""Results go to standard output and progress to standard error. Users' text is never read as markup."""

import json
import re
import sys
from collections.abc import Iterator
from typing import Any

from rich.console import Console

from suasion.errors import InputError

out = Console(markup=False, highlight=False, emoji=False)
progress = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)

MAX_LINE_BYTES = 1_000_000


def printable(text: str) -> str:
    """Without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


def show(text: str, style: str | None = None) -> None:
    """Lines are left whole, for grep and for copying."""
    out.print(printable(text), style=style, soft_wrap=True)


def say(note: str) -> None:
    progress.print(printable(note))


def print_json(value: Any) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


def input_lines() -> Iterator[str]:
    """Each non-empty line of standard input, as it arrives."""
    while line := sys.stdin.buffer.readline(MAX_LINE_BYTES):
        if len(line) == MAX_LINE_BYTES:
            raise InputError("a line of input is longer than 1 MB; shorten it")
        if text := line.decode("utf-8-sig", errors="replace").strip():
            yield text
