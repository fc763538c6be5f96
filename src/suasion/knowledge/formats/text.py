"""Plain text. Headings, lists and tables count as in Markdown, but `*` and `<` are plain characters."""

from collections.abc import Iterator
from pathlib import Path

from suasion.files import read_text
from suasion.knowledge.formats.outline import blocks, parse
from suasion.knowledge.pieces import Block


def read(path: Path) -> Iterator[Block]:
    return blocks(parse(read_text(path), without=("html_block", "reference", "inline")))
