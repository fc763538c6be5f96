"""A grid of cells as a person sees it: merged cells filled in, and tables that stand side by side apart."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from suasion.files import printed
from suasion.knowledge.formats.limits import Budget
from suasion.knowledge.formats.marks import as_seen, is_price, worded_cell
from suasion.language.cells import INSTEAD_OF_FIGURE
from suasion.text import one_line

Row = list[str]


class Strong(str):
    """A cell that stands out, as a header or the name of a section does: bold, marked up or merged across."""


class Merge(NamedTuple):
    rows: range
    columns: range


def fill_merged(rows: list[Row], merges: Iterable[Merge], budget: Budget) -> None:
    """A merged cell holds for every row and column that it covers. One with a row to itself is a title."""
    for down, across in sorted(merges, key=lambda merge: (merge.rows.start, merge.columns.start)):
        top = rows[down.start] if down.start < len(rows) else []
        if across.start >= len(top) or not (text := top[across.start]):
            continue
        budget.spend(len(down) * across.stop, len(down) * len(across) * len(text))
        if len(across) > 1 and sum(map(bool, top)) == 1:
            top[across.start] = Strong(text)
            continue
        for row in rows[down.start : down.stop]:
            row += [""] * (across.stop - len(row))
            row[across.start : across.stop] = [text] * len(across)


def tidy(cells: Iterable[Sequence[str]]) -> list[Row]:
    """Each cell on one line, with marks in words. A row ends at its last filled cell, if it has one."""
    rows, marked = [], False
    for given in cells:
        row = []
        for cell in given:
            text = cell and one_line(as_seen(printed(cell)))
            worded = text and worded_cell(text)
            marked = marked or (worded != text and worded == "Yes")
            row.append(Strong(worded) if isinstance(cell, Strong) else worded)
        while row and not row[-1]:
            row.pop()
        rows.append(row)
    if marked:  # Beside ticks these mean no. Without any, an x may well mean yes.
        return [["No" if cell in ("x", "X", "-", "–", "—") else cell for cell in row] for row in rows]
    return rows


def is_figure(cell: str) -> bool:
    """Whether it is mostly a number, as "$12", "50 GB" and "17%" are, and "Price in 2025" is not."""
    return is_price(cell) or (len(cell) < 25 and cell.lstrip("-−+(<>~≤≥$€£¥ ")[:1].isdigit())


def is_value(cell: str) -> bool:
    return is_figure(cell) or bool(INSTEAD_OF_FIGURE.fullmatch(cell))


def side_by_side(rows: list[Row]) -> list[list[Row]]:
    """Cut at each empty column that has names and values on both sides. Any other is only a spacer."""
    used = sorted({at for row in rows if sum(map(bool, row)) > 1 for at, cell in enumerate(row) if cell})
    runs = [[at for _, at in run] for _, run in groupby(enumerate(used), lambda pair: pair[1] - pair[0])]
    cuts = [0]
    for run in runs[1:]:
        names = [row[run[0]] for row in rows if len(row) > run[0] and row[run[0]]]
        sides = (slice(cuts[-1], run[0]), slice(run[0] + 1, run[-1] + 1))
        if not any(map(is_value, names)) and all(
            any(is_value(cell) for row in rows for cell in row[side]) for side in sides
        ):
            cuts.append(run[0])
    if len(cuts) == 1:
        return [rows]
    return [tidy(row[start:end] for row in rows) for start, end in zip(cuts, [*cuts[1:], None], strict=True)]
