"""PDFs: paragraphs in reading order under the headings that larger type makes, and tables."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from pathlib import Path

from suasion.files import printed
from suasion.knowledge.formats.grids import Row, Strong, is_value
from suasion.knowledge.formats.layout import Box, Line, columns_of, extents, lines_of, regions
from suasion.knowledge.formats.marks import AMOUNT, worded_cell
from suasion.knowledge.formats.outline import Outline
from suasion.knowledge.formats.pdf_text import Page, pages
from suasion.knowledge.pieces import HEADING_CHARS, Block
from suasion.language.sentences import is_finished
from suasion.text import estimate_tokens

_HEADING_SCALE = 1.18
_CARD_LEVEL = 6
_FULL_LINE_TOKENS = 8
_PAGE_NUMBER = re.compile(r"(?:page |- )?(\d{1,4})(?: -| ?(?:of|/) ?\d+)?", re.IGNORECASE)
_LIST_ITEM = re.compile(r"[•◦▪‣·✓✔✗✘❌✅\uf000-\uf0ff]|[-–] |\d{1,2}[.)] ")
_LIGATURES = str.maketrans({"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl", "\xad": ""})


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
    larger = sorted((size for size in sizes if size >= body * _HEADING_SCALE), reverse=True)
    levels = {size: min(at + 1, _CARD_LEVEL - 1) for at, size in enumerate(larger)}
    outline, prose = Outline(), list[Box]()
    for number, page in enumerate(read_pages, 1):
        for part in _parts(page, number):
            if isinstance(part, Box):
                prose.append(part)
                continue
            yield from _prose(prose, levels, outline)
            prose = []
            if isinstance(part, str):
                yield from outline.text(_clean(part))
            elif isinstance(part, list):
                yield from outline.table(part)
            else:
                yield from outline.heading(_CARD_LEVEL, _clean(part[0]))
                yield from outline.text(_clean("\n".join(part[1:])))
                yield from outline.heading(_CARD_LEVEL, "")
    yield from _prose(prose, levels, outline)
    yield from outline.end()


def _clean(text: str) -> str:
    return printed(text).translate(_LIGATURES).replace("\uf0b7", "•")


def _parts(page: Page, number: int) -> Iterator[Box | str | list[Row] | tuple[str, ...]]:
    """Each line of prose, row as it stands, table and card."""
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
        wide = [at for at, line in enumerate(lines) if len(line) > 1]
        rows = _table(lines[wide[0] : wide[-1] + 1]) if wide else None
        for at, line in enumerate(lines):
            if rows and wide[0] <= at <= wide[-1]:
                yield from [rows] if at == wide[0] else []
                continue
            texts = [box for box in line if box.text]
            if len(texts) > 1 and _is_stretched(texts):
                yield texts[0]._replace(text=" ".join(box.text for box in texts), right=texts[-1].right)
            elif len(texts) > 1 or (texts and len(wide) > 2 and wide[0] < at < wide[-1]):
                yield _as_it_stands(texts)
            else:
                yield from texts
            yield from (page.grids[box.order] for box in line if not box.text)


def _is_stretched(line: Line) -> bool:
    """Justified prose has gaps as wide as a table's, but they are between words."""
    return sum(len(box.text.split()) for box in line) > 4 and all(
        box.left - before.right < 2 * box.size and box.text[0].isalpha() and not is_value(before.text)
        for before, box in pairwise(line)
    )


def _as_it_stands(line: Line) -> str:
    """A bar keeps two figures from reading as one, and shows where several cells part."""
    text = line[0].text
    for before, box in pairwise(line):
        text += (" | " if len(line) > 2 or before.text[-1].isdigit() else " ") + box.text
    return text


def _table(lines: list[Line]) -> list[Row] | None:
    """Lines without rules are a table only if each has a name, and each cell one column with a header."""
    lefts = [left for left, _ in columns_of([one for line in lines for one in extents(line)])]
    rows = []
    for line in lines:
        row = [""] * len(lefts)
        for box in line:
            if row[at := bisect(lefts, box.left) - 1] or not box.text:
                return None
            row[at] = Strong(_clean(box.text)) if box.bold else _clean(box.text)
        rows.append(row)
    header, *body = rows
    if not body or not all(header[1:]) or not all(row[0] for row in body) or any(map(AMOUNT.match, header)):
        return None
    bold = all(box.bold for box in lines[0]) and not all(box.bold for box in lines[1])
    columns = [[worded_cell(row[at]) for row in body if row[at]] for at in range(1, len(lefts))]
    return rows if bold or any(len(cells) > 1 and all(map(is_value, cells)) for cells in columns) else None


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
            yield _clean(text)
            text = box.text
    yield _clean(text)


def _wraps(before: Box, box: Box) -> bool:
    """An indented line after a full stop begins a paragraph."""
    return not is_finished(before.text) or box.left < before.left + box.size / 2
