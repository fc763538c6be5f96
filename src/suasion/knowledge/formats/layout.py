"""The order in which a person reads boxes of text on a page or a slide."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from suasion.knowledge.formats.marks import is_price
from suasion.text import estimate_tokens

_PROSE_TOKENS = 7
_BREAK_HEIGHTS = 3
_TITLE_LINES = 8


class Box(NamedTuple):
    """`top` is less than `bottom`. `order` is its place in the file."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    order: int
    size: float = 0
    bold: bool = False


Line = list[Box]
Extent = tuple[float, float]


class Region(NamedTuple):
    lines: list[Line]
    is_card: bool = False


def lines_of(boxes: list[Box]) -> list[Line]:
    """Boxes that are level with each other, from the top down and from left to right."""
    lines: list[Line] = []
    for box in sorted(boxes, key=lambda box: box.top + box.bottom):
        if lines and _is_level(lines[-1][0], box):
            lines[-1].append(box)
        else:
            lines.append([box])
    return [sorted(line, key=lambda box: box.left) for line in lines]


def _is_level(one: Box, other: Box) -> bool:
    shared = min(one.bottom, other.bottom) - max(one.top, other.top)
    return shared > 0.6 * min(one.bottom - one.top, other.bottom - other.top)


def columns_of(extents: list[Extent]) -> list[Extent]:
    """The stretches from left to right that have text, with a gutter between each and the next."""
    columns: list[Extent] = []
    for left, right in sorted(extents):
        if columns and left < columns[-1][1]:
            columns[-1] = (columns[-1][0], max(right, columns[-1][1]))
        else:
            columns.append((left, right))
    return columns


def extents(line: Line) -> list[Extent]:
    return [(box.left, box.right) for box in line]


def regions(boxes: list[Box]) -> Iterator[Region]:
    """Columns of prose and pricing cards come one after another. All else is read across, as it stands."""
    lines, start = lines_of(boxes), 0
    while start < len(lines):
        end, columns = _stretch(lines, start)
        # A title that is centred over the gutter would cut the columns short.
        if len(lines[start]) == 1 < end - start < _TITLE_LINES and _stretch(lines, start + 1)[0] > end:
            end, columns = start + 1, columns_of(extents(lines[start]))
        yield from _divided(lines[start:end], columns)
        start = end


def _stretch(lines: list[Line], start: int) -> tuple[int, list[Extent]]:
    """Where the lines that share a gutter with this one end, and their columns."""
    end, columns = start + 1, columns_of(extents(lines[start]))
    while end < len(lines) and not _is_break(lines[end - 1], lines[end]):
        if len(wider := columns_of(columns + extents(lines[end]))) < 2:
            break
        end, columns = end + 1, wider
    return end, columns


def _is_break(above: Line, below: Line) -> bool:
    height = max(box.bottom - box.top for box in above + below)
    return min(box.top for box in below) - max(box.bottom for box in above) > _BREAK_HEIGHTS * height


def _divided(lines: list[Line], columns: list[Extent]) -> Iterator[Region]:
    boxes = [box for line in lines for box in line]
    # In a table, the row of prices begins with a label.
    priced = (
        at
        for at, line in enumerate(lines)
        if len(line) == len(columns) > 1 and all(is_price(box.text, or_free=True) for box in line)
    )
    if (at := next(priced, None)) and len(lines[at - 1]) == len(columns):
        top = next(at for at, line in enumerate(lines) if len(line) == len(columns))
        cards = [
            [[box] for line in lines[top:] for box in line if left <= box.left < right]
            for left, right in columns
        ]
        if all(sum(is_price(box.text) for (box,) in card) <= 2 for card in cards):
            yield Region(lines[:top])
            yield from (Region(card, is_card=True) for card in cards)
            return
    for gutter, _ in columns[1:]:
        left, right = (
            [box for box in boxes if box.left < gutter],
            [box for box in boxes if box.left >= gutter],
        )
        if _are_apart(left, right, lines, gutter):
            yield from regions(left)
            yield from regions(right)
            return
    yield Region(lines)


def _are_apart(left: list[Box], right: list[Box], lines: list[Line], gutter: float) -> bool:
    """Whether two sides are separate texts, and not the cells of a table's rows."""
    sides = [box.left < gutter for box in sorted(left + right, key=lambda box: box.order)]
    turns = sum(one != other for one, other in pairwise(sides))
    written_apart = turns <= 1 + len(lines) // 10
    if _is_prose(left) and _is_prose(right):
        runs_on = _runs_on(left) and _runs_on(right)
        return written_apart or (runs_on and turns >= min(len(left), len(right)))
    level = sum(line[0].left < gutter <= line[-1].left for line in lines)
    if written_apart and any(_is_prose(side) and _runs_on(side) for side in (left, right)):
        return True
    return written_apart and len(lines) > 3 and 2 * level < min(len(lines_of(left)), len(lines_of(right)))


def _is_prose(boxes: list[Box]) -> bool:
    return len(boxes) > 1 and median(estimate_tokens(box.text) for box in boxes) >= _PROSE_TOKENS


def _runs_on(boxes: list[Box]) -> bool:
    return 3 * sum(box.text[:1].islower() for box in boxes) > len(boxes)
