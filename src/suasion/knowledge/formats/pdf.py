"""PDFs: paragraphs in reading order under the headings that larger type makes, and tables."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from pathlib import Path

from suasion.knowledge.formats.grids import Row, Strong
from suasion.knowledge.formats.layout import Box, lines_of, regions
from suasion.knowledge.formats.marks import AMOUNT
from suasion.knowledge.formats.outline import Outline
from suasion.knowledge.formats.pdf_rows import HEADING_SCALE, clean, parts_of
from suasion.knowledge.formats.pdf_text import Page, pages
from suasion.knowledge.pieces import HEADING_CHARS, Block
from suasion.language.sentences import is_finished
from suasion.text import estimate_tokens

_CARD_LEVEL = 6
_FULL_LINE_TOKENS = 8
_PAGE_NUMBER = re.compile(r"(?:page |- )?(\d{1,4})(?: -| ?(?:of|/) ?\d+)?", re.IGNORECASE)
_LIST_ITEM = re.compile(r"[•◦▪‣·✓✔✗✘❌✅\uf000-\uf0ff]|[-–] |\d{1,2}[.)] ")

Part = Box | str | list[Row] | tuple[str, ...]
"""A line of prose, a row as it stands, a table or a card."""


def read(path: Path) -> Iterator[Block]:
    read_pages = list(pages(path))
    sizes: Counter[int] = Counter()
    for page in read_pages:
        for box in page.boxes:
            sizes[round(box.size)] += len(box.text) + sum(
                len("".join(row)) for row in page.grids.get(box.order, ())
            )
    # Small print may outweigh the body's text.
    most = max(sizes.values(), default=0)
    body = max((size for size, count in sizes.items() if 2 * count >= most), default=0)
    larger = sorted((size for size in sizes if size >= body * HEADING_SCALE), reverse=True)
    levels = {size: min(at + 1, _CARD_LEVEL - 1) for at, size in enumerate(larger)}
    outline, prose = Outline(), list[Box]()
    for part in _all_parts(read_pages):
        if isinstance(part, Box):
            prose.append(part)
            continue
        yield from _prose(prose, levels, outline)
        prose = []
        if isinstance(part, str):
            yield from outline.text(clean(part))
        elif isinstance(part, list):
            yield from outline.table(part)
        else:
            yield from outline.heading(_CARD_LEVEL, clean(part[0]))
            yield from outline.text(clean("\n".join(part[1:])))
            yield from outline.heading(_CARD_LEVEL, "")
    yield from _prose(prose, levels, outline)
    yield from outline.end()


def _all_parts(read_pages: list[Page]) -> list[Part]:
    """A table that runs over a page's end is one table, or its next row could be taken for a header."""
    parts: list[Part] = []
    for number, page in enumerate(read_pages, 1):
        for at, part in enumerate(_parts(page, number)):
            last = parts[-1] if parts and not at else None
            if isinstance(last, list) and isinstance(part, list) and _continues(last[0], part[0]):
                last += part
            else:
                parts.append(part)
    return parts


def _continues(header: Row, row: Row) -> bool:
    return len(header) == len(row) and isinstance(header[-1], Strong) and not isinstance(row[-1], Strong)


def _parts(page: Page, number: int) -> Iterator[Part]:
    lines = lines_of(page.boxes)
    numbers = [
        line[0]
        for line in lines[:1] + lines[-1:]
        if len(lines) > 1 and len(line) == 1 and (found := _PAGE_NUMBER.fullmatch(line[0].text))
        if int(found[1]) <= number
    ]
    for lines, is_card in regions([box for box in page.boxes if box not in numbers]):
        if is_card:
            yield tuple(line[0].text for line in lines)
            continue
        yield from parts_of(lines, page.grids)


def _prose(boxes: list[Box], levels: dict[int, int], outline: Outline) -> Iterator[Block]:
    for size, same in groupby(boxes, lambda box: round(box.size)):
        for text in _paragraphs(list(same), is_heading=size in levels):
            if size in levels and len(text) <= HEADING_CHARS and not text.endswith((".", "。")):
                yield from outline.heading(levels[size], text)
            else:
                yield from outline.text(text)


def _paragraphs(boxes: list[Box], *, is_heading: bool) -> Iterator[str]:
    """Lines that only the margin broke are joined, also from one column or page to the next."""
    text = boxes[0].text
    for before, box in pairwise(boxes):
        near = 0 < box.top - before.top < 1.7 * box.size
        runs_on = box.text[0].islower() and not is_finished(before.text) and (near or box.top < before.top)
        full = estimate_tokens(before.text) >= _FULL_LINE_TOKENS and before.right > box.right - 4 * box.size
        # The lines of a price list each end in a figure.
        listed = _LIST_ITEM.match(box.text) or (AMOUNT.search(before.text[-9:]) and box.text[0].isupper())
        if before.text.endswith("\xad"):
            hyphen = "" if before.text[-2:-1].isalpha() and box.text[0].islower() else "-"
            text = text[:-1] + hyphen + box.text
        elif not listed and (runs_on or (near and full and before.bold == box.bold and _wraps(before, box))):
            text += ("" if "\u3000" <= text[-1] <= "\uffef" else " ") + box.text
        elif near and not is_heading and box.left < before.left + box.size / 2:
            text += "\n" + box.text
        else:
            yield clean(text)
            text = box.text
    yield clean(text)


def _wraps(before: Box, box: Box) -> bool:
    """An indented line after a full stop begins a paragraph."""
    return not is_finished(before.text) or box.left < before.left + box.size / 2
