"""A PDF page's words as boxes of text and ruled tables."""

import json
import re
import subprocess
import sys
from bisect import bisect
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from suasion.knowledge.formats.grids import Merge, Row, Strong, fill_merged
from suasion.knowledge.formats.layout import Box, lines_of
from suasion.knowledge.formats.limits import MAX_CHARACTERS, Budget, PastLimitError, limit
from suasion.knowledge.formats.marks import are_cents, shown_run

MAX_MEMORY_BYTES = 500_000_000
MAX_SECONDS = 300
MAX_PAGE_CHARACTERS = 100_000
# More than this is a drawing, and finding cells in it is slow.
_MOST_RULES = 3000
# In ems.
_WORD_GAP, _CELL_GAP = 0.15, 0.85
_BOLD = re.compile(r"bold|black|heavy|demi|bx\d|-medi", re.IGNORECASE)
_LEADER = re.compile(r"(?:\. ?){4,}")
_BULLET = re.compile(r"[•◦▪‣·✓✔✗✘\uf000-\uf0ff$€£]|\d{1,2}[.)]")

Rule = tuple[float, float, float, float]


class Word(NamedTuple):
    text: str
    edges: list[float]
    """Each letter's left and right."""
    baseline: float
    size: float
    font: str
    after_space: bool


class Page(NamedTuple):
    boxes: list[Box]
    grids: dict[int, list[Row]]
    """The ruled tables, by the order of the empty box that stands for each."""


def pages(path: Path) -> Iterator[Page]:
    program = Path(__file__).with_name("pdf_pages.py")
    command = [sys.executable, "-P", str(program), str(MAX_MEMORY_BYTES), str(MAX_SECONDS)]
    budget, characters = Budget(), 0
    with (
        path.open("rb") as file,
        subprocess.Popen(command, stdin=file, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child,
    ):
        try:
            for line in child.stdout or ():
                if isinstance(page := json.loads(line), str):
                    raise ValueError(page)
                words = [Word(*fields) for fields in page[0]]
                limit(
                    count := sum(len(word.text) for word in words),
                    MAX_PAGE_CHARACTERS,
                    "characters on a page",
                )
                limit(characters := characters + count, MAX_CHARACTERS, "characters")
                yield _page(words, page[1] if len(page[1]) <= _MOST_RULES else [], budget)
            if child.wait():
                raise PastLimitError(
                    f"more than can be read in {MAX_MEMORY_BYTES // 1_000_000} MB and {MAX_SECONDS} seconds"
                )
        finally:
            child.kill()


def _page(words: list[Word], rules: list[Rule], budget: Budget) -> Page:
    level = sorted((rule for rule in rules if rule[2] - rule[0] > rule[3] - rule[1]), key=_height)
    upright = [rule for rule in rules if rule[2] - rule[0] <= rule[3] - rule[1]]
    boxes = _boxes(words, level, upright)
    grids = {}
    for cells in _ruled_tables(level, upright):
        left, top = min(cell[0] for cell in cells), min(cell[1] for cell in cells)
        right, bottom = max(cell[2] for cell in cells), max(cell[3] for cell in cells)
        inside = [box for box in boxes if _holds((left, top, right, bottom), box)]
        orders = [box.order for box in inside]
        among = range(min(orders, default=0), max(orders, default=0))
        # Rules may leave out a table's first and last columns.
        beside = any(
            box.order in among and top < box.top < bottom and (box.right < left or box.left > right)
            for box in boxes
        )
        if inside and not beside and (rows := _grid(cells, inside, budget)):
            grids[inside[0].order] = rows
            boxes = [box for box in boxes if not _holds((left, top, right, bottom), box)]
            boxes.append(Box("", left, top, right, bottom, inside[0].order, inside[-1].size))
    return Page(boxes, grids)


def _height(rule: Rule) -> float:
    return (rule[1] + rule[3]) / 2


def _unstruck(word: Word, level: list[Rule]) -> str:
    """A line through the middle of a letter strikes it. An underline is lower."""
    start, end = (bisect(level, word.baseline - word.size * ems, key=_height) for ems in (0.5, 0.15))
    # Anything thicker is a background.
    strikes = [rule for rule in level[start:end] if rule[3] - rule[1] < word.size / 2]
    if not strikes:
        return word.text
    middles = [(left + right) / 2 for left, right in zip(word.edges[::2], word.edges[1::2], strict=True)]
    return "".join(
        " " if any(rule[0] < middle < rule[2] for rule in strikes) else letter
        for letter, middle in zip(word.text, middles, strict=True)
    )


def _boxes(words: list[Word], level: list[Rule], upright: list[Rule]) -> list[Box]:
    """Words that follow each other on a line, up to a wide gap or a rule."""
    runs: list[list[Word]] = []
    for word in words:
        if runs and _follows(runs[-1], word, upright):
            runs[-1].append(word)
        else:
            runs.append([word])
    # A file may draw raised cents, or a word in another font, long after the rest of their line.
    joined: list[list[Word]] = []
    placed = [_box(run, "", at) for at, run in enumerate(runs)]
    orders = []
    for line in lines_of(placed):
        for at, box in enumerate(line):
            first, *rest = runs[box.order]
            if at and _follows(joined[-1], first, upright, reach=0.4):
                joined[-1] += [first._replace(after_space=False), *rest]
            else:
                joined.append([first, *rest])
                orders.append(box.order)
    boxes = (_box(run, _text(run, level), order) for run, order in zip(joined, orders, strict=True))
    return [box for box in boxes if box.text]


def _follows(run: list[Word], word: Word, upright: list[Rule], reach: float = _CELL_GAP) -> bool:
    last = run[-1]
    size, gap = max(last.size, word.size), word.edges[0] - last.edges[-1]
    if len(run) == 1 and _BULLET.fullmatch(last.text) and not _BULLET.fullmatch(word.text):
        reach *= 2.5
    elif last.text.endswith((".", ",", ":", "?")):  # Justified text stretches most after a stop.
        reach *= 1.4
    if abs(word.baseline - last.baseline) > 0.7 * size or not -size / 2 < gap < reach * size:
        return False
    return gap < size / 4 or not any(
        last.edges[-1] - 1 <= rule[0] <= word.edges[0] and rule[1] < word.baseline < rule[3]
        for rule in upright
    )


def _box(run: list[Word], text: str, order: int) -> Box:
    main = max(run, key=lambda word: word.size * len(word.text) ** 0.5)
    top, bottom = main.baseline - 0.8 * main.size, main.baseline + 0.2 * main.size
    bold = all(_BOLD.search(word.font) for word in run)
    return Box(
        text, run[0].edges[0], top, max(word.edges[-1] for word in run), bottom, order, main.size, bold
    )


def _text(run: list[Word], level: list[Rule]) -> str:
    parts = []
    main = max(run, key=lambda word: word.size)
    for before, word in zip([None, *run], run, strict=False):
        small = word.size < 0.9 * main.size
        cents = before and word.text.isdigit() and are_cents(before.text, before.size, word.text, word.size)
        is_raised = bool(cents) or (small and word.baseline < main.baseline - 0.15 * main.size)
        if before and (gap := word.edges[0] - before.edges[-1]) > 0.02 * word.size:
            spaced = gap > _WORD_GAP * max(word.size, before.size) or (word.after_space and not is_raised)
            parts.append(" " * spaced)
        elif before and word.after_space and word.size == before.size:
            parts.append(" ")
        parts.append(shown_run(_unstruck(word, level), word.font, is_raised=is_raised))
    # A character outside the basic plane comes as two halves.
    text = "".join(parts).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return " ".join(_LEADER.sub(" ", text).split())


def _ruled_tables(level: list[Rule], upright: list[Rule]) -> list[list[Rule]]:
    """The cells of each grid of rules."""
    if min(len(level), len(upright)) < 3:
        return []
    from pdfplumber import table

    edges = [
        {"x0": left, "top": top, "x1": right, "bottom": bottom, "doctop": top, "orientation": way}
        | {"width": right - left, "height": bottom - top, "object_type": "line"}
        for way, rules in (("h", level), ("v", upright))
        for left, top, right, bottom in rules
    ]
    crossings = table.edges_to_intersections(table.merge_edges(edges, 3, 3, 3, 3), 3, 3)
    return table.cells_to_tables(table.intersections_to_cells(crossings))


def _holds(cell: Rule, box: Box) -> bool:
    return cell[0] <= (box.left + box.right) / 2 < cell[2] and cell[1] <= (box.top + box.bottom) / 2 < cell[3]


def _grid(cells: list[Rule], boxes: list[Box], budget: Budget) -> list[Row] | None:
    """None unless the rules part every row and column: a frame around several of them tells nothing."""
    lefts, tops = (sorted({cell[side] for cell in cells}) for side in (0, 1))
    budget.spend(len(lefts) * len(tops))
    rows, merges, placed = [[""] * len(lefts) for _ in tops], [], 0
    for cell in cells:
        lines = lines_of([box for box in boxes if _holds(cell, box)])
        figures = sum(not re.search(r"[^\W\d]", line[0].text) for line in lines)
        if figures > 1 or any(len(line) > 1 for line in lines):
            return None
        placed += len(lines)
        text = " ".join(line[0].text for line in lines).replace("\xad ", "")
        down = range(tops.index(cell[1]), bisect(tops, cell[3] - 1))
        across = range(lefts.index(cell[0]), bisect(lefts, cell[2] - 1))
        rows[down.start][across.start] = Strong(text) if all(line[0].bold for line in lines) else text
        if len(down) * len(across) > 1:
            merges.append(Merge(down, across))
    fill_merged(rows, merges, budget)
    return rows if placed == len(boxes) and sum(sum(map(bool, row)) > 1 for row in rows) > 1 else None
