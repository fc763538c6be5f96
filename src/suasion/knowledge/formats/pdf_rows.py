"""A PDF's lines with several cells and no rules: a table if that is certain, or else as they stand."""

from bisect import bisect
from collections.abc import Iterator, Mapping
from itertools import groupby, pairwise
from statistics import median

from suasion.files import printed
from suasion.knowledge.formats.grids import Row, Strong, is_value
from suasion.knowledge.formats.layout import Box, Line, columns_of, extents
from suasion.knowledge.formats.marks import AMOUNT, worded_cell

HEADING_SCALE = 1.18
_LIGATURES = str.maketrans(
    {"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl", "\xad": "", "\uf0b7": "•"}
)


def clean(text: str) -> str:
    return printed(text).translate(_LIGATURES)


def parts_of(lines: list[Line], grids: Mapping[int, list[Row]]) -> Iterator[Box | str | list[Row]]:
    """Each line of prose, row as it stands and table. A heading ends a table."""
    sizes = [box.size for line in lines if len(line) > 1 for box in line]
    large = median(sizes or [0]) * HEADING_SCALE
    for _, run in groupby(lines, lambda line: len(line) == 1 and line[0].size >= large):
        yield from _parts(_unwrapped(list(run)), grids)


def _parts(lines: list[Line], grids: Mapping[int, list[Row]]) -> Iterator[Box | str | list[Row]]:
    wide = [at for at, line in enumerate(lines) if len(line) > 1]
    rows = _table(lines[wide[0] : wide[-1] + 1]) if wide else None
    for at, line in enumerate(lines):
        if rows and wide[0] <= at <= wide[-1]:
            yield from [rows] if at == wide[0] else []
            continue
        texts = [box for box in line if box.text]
        if len(texts) > 1 and _is_stretched(texts):
            yield _joined(texts)
        elif len(texts) > 1 or (texts and len(wide) > 2 and wide[0] < at < wide[-1]):
            yield _as_it_stands(texts)
        else:
            yield from texts
        yield from (grids[box.order] for box in line if not box.text)


def _lefts(lines: list[Line]) -> list[float]:
    return [left for left, _ in columns_of([one for line in lines for one in extents(line)])]


def _unwrapped(lines: list[Line]) -> list[Line]:
    """A file that gives its cells one by one shows which lines are one cell's."""
    lefts = _lefts(lines)
    boxes = sorted((box for line in lines for box in line), key=lambda box: box.order)
    rows: list[list[list[Box]]] = []
    last = len(lefts) + 1
    for column, cell in groupby(boxes, lambda box: bisect(lefts, box.left)):
        rows += [[]] if column < last else []
        rows[-1].append(list(cell))
        last = column
    if len(rows) < 2 or not all(box.text for box in boxes):
        return lines
    unwrapped: list[Line] = []
    for first, *others in rows:
        top = min((cell[0].top for cell in others), default=first[-1].top)
        while len(first) > 1 and first[0].bottom <= top and not first[1].text[0].islower():
            unwrapped.append([first.pop(0)])  # A title, or a row with no values.
        cells = [first, *others]
        apart = max(cell[0].top for cell in cells) > min(cell[-1].bottom for cell in cells)
        if apart or any(sum(is_value(worded_cell(box.text)) for box in cell) > 1 for cell in cells):
            return lines
        if not all(0.5 < (box.top - up.top) / box.size <= 2 for cell in cells for up, box in pairwise(cell)):
            return lines
        unwrapped.append([_joined(cell) for cell in cells])
    return unwrapped


def _joined(boxes: list[Box]) -> Box:
    text = " ".join(box.text for box in boxes).replace("\xad ", "")
    return boxes[0]._replace(text=text, right=max(box.right for box in boxes))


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
        text += (
            " | " if len(line) > 2 or before.text[-1].isdigit() or not is_value(box.text) else " "
        ) + box.text
    return text


def _table(lines: list[Line]) -> list[Row] | None:
    """Lines without rules are a table only if each has a name, and each cell one column with a header."""
    lefts = _lefts(lines)
    rows = []
    for line in lines:
        row = [""] * len(lefts)
        for box in line:
            if row[at := bisect(lefts, box.left) - 1] or not box.text:
                return None
            row[at] = Strong(clean(box.text)) if box.bold else clean(box.text)
        rows.append(row)
    header, *body = rows
    if not body or not all(header[1:]) or not all(row[0] for row in body) or any(map(AMOUNT.match, header)):
        return None
    bold = all(box.bold for box in lines[0]) and not all(box.bold for box in lines[1])
    columns = [[worded_cell(row[at]) for row in body if row[at]] for at in range(1, len(lefts))]
    return rows if bold or any(len(cells) > 1 and all(map(is_value, cells)) for cells in columns) else None
