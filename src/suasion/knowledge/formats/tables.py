"""A grid's tables as lines that can be read alone. A value gets a header only where that is certain."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile, zip_longest

from suasion.knowledge.formats.grids import Row, Strong, is_figure, is_value, side_by_side, tidy
from suasion.knowledge.formats.marks import AMOUNT, is_price
from suasion.knowledge.pieces import HEADING_CHARS, Block
from suasion.language.cells import TOTAL
from suasion.language.sentences import is_finished

_DIGIT = re.compile(r"\d")
_YEAR = re.compile(r"(19|20)\d\d")
_DATE = re.compile(r"\d+([-/])\d+\1\d")
_ROWS_COMPARED = 20


def tables(headings: tuple[str, ...], cells: Iterable[Sequence[str]]) -> Iterator[Block]:
    """Each row with its header, as in "Plan: Pro; Price: $12". Titles and sections become headings."""
    for grid in side_by_side(tidy(cells)):
        for rows, certain in _stacked(grid):
            yield from _table(headings, rows) if certain else [_block(headings, map(_plain, rows))]


def joined_header(upper: Row, lower: Row) -> Row:
    """Where cells were not merged, a group's name is in its first column only. It tells equal names apart."""
    names: Row = []
    group, counts = "", Counter(lower)
    for above, below in zip_longest(upper, lower, fillvalue=""):
        group = above or group
        over = group if below and counts[below] > 1 else above
        names.append(
            Strong(f"{over} ({below.strip('()')})" if over and below and over != below else over or below)
        )
    return names


def _width(row: Row) -> int:
    return len(row) - row.count("")


def _indent(row: Row) -> int:
    return next(at for at, cell in enumerate(row) if cell)


def _stands_out(row: Row) -> bool:
    return all(isinstance(cell, Strong) for cell in row if cell)


def _plain(row: Row) -> str:
    cells = [cell.removesuffix(":") for cell in row[:-1] if cell] + row[-1:]
    return (": " if len(cells) == 2 else " | ").join(cells)


def _block(headings: tuple[str, ...], lines: Iterable[str]) -> Block:
    return Block(headings, [line + "\n" for line in lines])


def _kind(cell: str) -> str:
    if AMOUNT.search(cell):
        return "money"
    if not is_figure(cell):
        return "words"
    return "share" if cell.endswith("%") else "date" if _DATE.match(cell) else "number"


def _stacked(grid: list[Row]) -> Iterator[tuple[list[Row], bool]]:
    """The tables that stand one under another, each with whether its start is certain."""
    table: list[Row] = []
    records: list[Row] = []
    certain, gap, titles = True, False, 0
    for at, row in enumerate(grid):
        if _width(row) < 2:
            if not row and not gap:
                gap, titles = True, 0  # A note right under a table is its own.
            table += [row] if row else []
            titles += bool(row)
            continue
        above = records[max(1, len(records) - _ROWS_COMPARED) :]
        below = grid[at + 1] if at + 1 < len(grid) else []
        if above and (gap or any(map(is_value, above[-1]))):
            names = not any(map(is_value, row)) and _width(below) > 1
            heads = row == records[0] or (names and _stands_out(row) and not _stands_out(above[-1]))
            changed = _words_among_figures(row, above[-1], below) if names else 0
            starts = heads or (gap and (changed or not _goes_on(row, records[0], above)))
            if starts or changed >= max(2 - bool(titles), _width(row) - 2):
                cut = len(table) - titles
                yield table[:cut], certain
                table, records, certain = table[cut:], [], bool(starts or titles)
        elif gap and len(records) == 1 and len(row) > len(records[0]) and any(map(is_value, records[0])):
            yield table[: len(table) - titles], certain
            table, records = table[len(table) - titles :], []
        table.append(row)
        records.append(row)
        gap, titles = False, 0
    yield table, certain


def _words_among_figures(row: Row, above: Row, below: Row) -> int:
    columns = zip(row, above, below, strict=False)
    return sum(bool(cell) and is_value(upper) and is_value(lower) for cell, upper, lower in columns)


def _goes_on(row: Row, header: Row, above: list[Row]) -> bool:
    """Whether a row after a blank one is like those before it."""
    if len(row) > max(map(len, [header, *above])) or len(row) < min(map(len, above)):
        return False
    for at, cell in enumerate(row):
        column = [one[at] for one in above if at < len(one) and one[at]]
        if cell and column and (is_figure(cell) or not is_value(cell)):
            alike = any(_kind(one) == _kind(cell) or is_value(one) > is_figure(one) for one in column)
            if not alike:
                return False
    return True


def _is_header(row: Row, body: list[Row]) -> bool:
    cells = [cell for cell in row if cell]
    body = [one for one in body[:_ROWS_COMPARED] if _width(one) > 1]
    if not body:
        return False
    pairs = len(cells) == 2 and all(len(one) <= len(row) and _width(one) == 2 for one in body)
    if pairs and is_figure(cells[1]) and not _YEAR.fullmatch(cells[1]):
        return False  # "Price | $12" is a name and a value, whatever the markup says.
    if any(
        is_price(cell) and not any(one[at : at + 1] > [""] for one in body) for at, cell in enumerate(row)
    ):
        return False  # A header shows only with a value under it, so the price would be lost.
    corner = _indent(row)
    if (_stands_out(row) and not _stands_out(body[0])) or all(any(one[:corner]) for one in body):
        return True
    if all(len(one) > len(row) for one in body):
        return False  # It is short of a name, and nothing tells which column lacks one.
    if cells[0].endswith((":", "：")) and not cells[1].endswith((":", "：")):
        return False
    years = sum(bool(_YEAR.fullmatch(cell)) for cell in cells) > 1
    for at, cell in enumerate(row):
        shapes = {_shape(one[at]) for one in body if at < len(one)}
        if cell and not (years and _YEAR.fullmatch(cell)) and (is_price(cell) or _shape(cell) in shapes):
            return False
        if at > corner and is_value(cell) and not is_figure(cell) and (pairs or cell.lower() != "free"):
            return False
    kinds = {_kind(one[-1]) for one in body if is_figure(one[-1])}
    return not pairs or (len(kinds) < 2 and all(is_value(one[-1]) for one in body))


def _shape(cell: str) -> str:
    return re.sub(r"\d[\d.,]*", "0", cell).removesuffix("s") if is_figure(cell) else cell


def _has_two_rows(rows: list[Row], at: int) -> bool:
    """Whether a header at this row goes on in the next, as with units, or "Price" over "Month" and "Year"."""
    if not 0 <= at < len(rows) - 2 or min(_width(rows[at]), _width(rows[at + 1]) + (not rows[at + 1][0])) < 2:
        return False
    upper, lower = rows[at], _without_dashes(rows[at + 1])
    if _width(lower) == 1 and _stands_out(lower) and not lower[0]:
        return False  # A section's name.
    if any(map(is_price, upper + lower)) or any(is_value(cell) > is_figure(cell) for cell in lower):
        return False
    merged = any(left and left == right for left, right in pairwise(upper))
    if all(cell.startswith("(") for cell in lower if cell) and not any(map(is_figure, lower)):
        return True
    if merged and not any(map(is_value, upper)) and lower[0] in ("", upper[0]):
        return True
    # A word over a number names it. It is no record if it lacks a first cell, or fills a gap above it.
    return not _DIGIT.search("".join(lower)) and any(
        below and _DIGIT.search(value) and (merged or not (above and lower[0]))
        for above, below, value in list(zip_longest(upper, lower, rows[at + 2], fillvalue=""))[1:]
    )


def _without_dashes(units: Row) -> Row:
    return ["" if cell in ("-", "–", "—") else cell for cell in units]


def _table(headings: tuple[str, ...], rows: list[Row]) -> Iterator[Block]:
    margin = min(map(_indent, rows), default=0)
    rows = [row[margin:] for row in rows]
    widest = max(map(_width, rows), default=0)
    wide = (
        at
        for at, row in enumerate(rows)
        if _width(row) > 1 and (2 * _width(row) > widest or (_stands_out(row) and len(row) >= widest))
    )
    start = next(wide, len(rows))
    # Notes above a header may fill as many cells as it does.
    for at, row in takewhile(lambda one: not any(map(is_value, one[1])), enumerate(rows[:_ROWS_COMPARED])):
        if at <= start:
            continue
        marked = _stands_out(row) and not _stands_out(rows[start])
        gapped = (
            at > start + 1 and "" in rows[start][1:] and any(map(is_value, rows[min(at + 1, len(rows) - 1)]))
        )
        if _width(row) == widest and (marked or gapped):
            start = at
    if (upper := next((at for at in (start, start - 1) if _has_two_rows(rows, at)), None)) is not None:
        if rows[upper + 1][0] and rows[upper][0] and not any(rows[upper][2:]):
            start = upper + 1  # "Currency | EUR" above the header is a title.
        else:
            rows[upper : upper + 2], start = (
                [joined_header(rows[upper], _without_dashes(rows[upper + 1]))],
                upper,
            )
    header = rows[start] if start < len(rows) and _is_header(rows[start], rows[start + 1 :]) else []
    titles, body = list(map(_plain, rows[:start])), rows[start + bool(header) :]
    lone = [at for at, row in enumerate(body[:-1]) if _names_section(row) and _width(body[at + 1]) > 1]
    # Any other lone cell may be a record with no values, so nothing is filed under it, or under a title.
    sections = {at for at in lone if lone[0] == 0 or _stands_out(body[at])}
    lines, section = titles, tuple[str, ...]()
    if titles and body and len(sections) == len(lone) and len("; ".join(titles)) <= HEADING_CHARS:
        if sections and 0 not in sections:
            section = (titles.pop(),)  # The first section's name stands above the header.
        headings, lines = (*headings, *filter(None, ["; ".join(titles)])), []
    for at, row in enumerate(body):
        ends = at == len(body) - 1 and (_width(row) == 1 or TOTAL.fullmatch(row[0].lower()))
        if at in sections or (section and ends):
            yield _block(headings + section, lines)
            lines, section = [], (row[-1],) if at in sections else ()
            if section:
                continue
        if not header or (_width(row) == 1 and (len(row) == 1 or _stands_out(row))):
            lines.append(_plain(row))
        else:
            named = zip_longest(header[: len(row)], row, fillvalue="")
            lines.append("; ".join(_named(name, cell) for name, cell in named if cell))
    yield _block(headings + section, lines)


def _named(name: str, cell: str) -> str:
    return f"{name[:HEADING_CHARS].removesuffix(':')}: {cell}" if name else cell


def _names_section(row: Row) -> bool:
    name = row[-1]
    return _width(row) == 1 and len(name) <= HEADING_CHARS and not is_finished(name) and not is_price(name)
