"""CSV files as people save them, and yes/no, amounts and dates as people type them."""

import csv
import io
import math
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar
from unicodedata import normalize

from clevercsv import Detector
from dateutil import parser as dates

from suasion.errors import InputError
from suasion.files import keyword, printed, read_text
from suasion.language.cells import BLANK, CHINESE_DATE, CURRENCY, NO, TOTAL, YES

T = TypeVar("T")

MAX_COLUMNS = 16_384

_SAMPLE = 10_000
_TITLE_ROWS = 20
_DAY_AND_MONTH = re.compile(r"(\d{1,2})[/.-](\d{1,2})[/.-]\d{2,4}\b")


def numbered_rows(text: str, where: str) -> Iterator[tuple[int, list[str]]]:
    """Each row, with its cells trimmed and the line that it starts on."""
    text = printed(text.removeprefix("\ufeff"))
    if declared := re.match(r'"?sep=(.)"?(?=[\r\n])', text, re.IGNORECASE):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        dialect = Detector().detect(text[:_SAMPLE], delimiters=list(",;\t|")) if text.strip() else None
        delimiter = dialect.delimiter if dialect and dialect.delimiter else ","
    # Strict, or one unclosed quote would swallow the rest of the file in silence.
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for row in reader:
            if len(row) > MAX_COLUMNS:
                raise InputError(
                    f"{where}, line {line}: over {MAX_COLUMNS:,} columns; give each record a line"
                )
            yield line, [cell.strip() for cell in row]
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{where}, line {line}: {error}; check its quotes, or save it again as CSV"
        ) from error


def is_yes_no(text: str) -> bool:
    return keyword(text) in YES | NO and "-" not in text


def parse_yes_no(text: str) -> bool:
    if not is_yes_no(text):
        raise ValueError("is neither yes nor no; write yes or no")
    return keyword(text) in YES


def _amount(text: str, decimal: str) -> float | None:
    """The amount if `decimal` is its decimal mark, or None if it cannot be."""
    plain = CURRENCY.sub("", text).strip().replace("−", "-")
    plain = re.sub(r"^\((.*)\)$|^(.*)-$", r"-\1\2", plain)
    group = r"[\s'’" + ("," if decimal == "." else ".") + "]"
    found = re.fullmatch(
        rf"([+-]?)\s*([1-9]\d{{0,2}}(?:{group}\d{{3}})+|\d*)(?:[{decimal}](\d+))?([eE][+-]?\d+)?", plain
    )
    if not found or not (found[2] or found[3]):
        return None
    amount = float(f"{found[1]}{re.sub(group, '', found[2])}.{found[3] or 0}{found[4] or ''}")
    return amount if math.isfinite(amount) else None


def parse_amount(text: str, decimals: Collection[str] = ".,") -> float:
    """`decimals` are the marks that may be the decimal one: with both, 1,234 is ambiguous."""
    readings = {mark: amount for mark in ".," if (amount := _amount(text, mark)) is not None}
    if not readings:
        raise ValueError("is not an amount; write it like 1234.50")
    if len(set(readings.values())) == 1:
        return readings.popitem()[1]
    if len(decimals) != 1:
        raise ValueError(f"could be {readings['.']:g} or {readings[',']:g}; write it like 1234.00")
    return readings[next(iter(decimals))]


def parse_date(text: str, day_first: bool | None = None) -> datetime:
    """A moment in UTC, which is also the zone of one that names none."""
    text = CHINESE_DATE.sub(r"\1-\2-\3 ", text).strip()
    if numeric := _DAY_AND_MONTH.match(text):
        first, second = int(numeric[1]), int(numeric[2])
        if max(first, second) > 12 or first == second:
            day_first = first > 12
        elif day_first is None:
            raise ValueError("could have its day or its month first; write it like 2025-01-31")
    # dateutil reads "GMT+8" as POSIX does, as eight hours behind.
    text = re.sub(r"(?:GMT|UTC)(?=[+-]\d)", "", text)
    try:
        # Two defaults show whether dateutil had to make up a year, month or day.
        (moment,) = {
            dates.parse(text, default=default, dayfirst=bool(numeric and day_first), tzinfos=_zone)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
        }
        return moment.astimezone(UTC)
    except (ValueError, OverflowError) as error:
        raise ValueError("is not a clear date; write it like 2025-01-31 or 2025-01-31 14:00+08:00") from error


def _zone(name: str | None, offset: int | None) -> int:
    if name and offset is None:
        raise ValueError(f"{name} names several zones")
    return offset or 0


@dataclass
class _Columns:
    """What a column's clear cells say about its unclear ones: 31/01/2025 settles 01/02/2025."""

    rows: list[dict[str, str]] = field(default_factory=list)
    _shown: dict[tuple[str, object], set[Any]] = field(default_factory=dict)

    def shown(self, column: str, habit: Callable[[str], T | None]) -> set[T]:
        if (column, habit) not in self._shown:
            self._shown[column, habit] = {habit(row.get(column, "")) for row in self.rows} - {None}
        return self._shown[column, habit]


def _decimal_mark(text: str) -> str | None:
    marks = [mark for mark in ".," if _amount(text, mark) is not None]
    return marks[0] if len(marks) == 1 else None


def _day_first(text: str) -> bool | None:
    numeric = _DAY_AND_MONTH.match(text)
    return int(numeric[1]) > 12 if numeric and max(map(int, numeric.groups())) > 12 else None


@dataclass(frozen=True)
class Row:
    """One record. A typed reader gives None for an empty cell or an absent column."""

    where: str
    line: int
    cells: Mapping[str, str]
    _columns: _Columns = field(default_factory=_Columns, repr=False, compare=False)
    is_total: bool = False
    """It begins with a word such as "Total", and the rest is numbers."""

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def id(self, column: str) -> str:
        """An id of digits may have been through a spreadsheet as a number."""
        text = self.text(column)
        if re.fullmatch(r"\d[.,]\d+E\+\d+", text, re.IGNORECASE):
            raise self.error(f"{column} {text[:60]!r} has lost digits; export that column again as text")
        return re.sub(r"^(\d+)\.0$", r"\1", text)

    def yes_no(self, column: str) -> bool | None:
        return self._read(column, parse_yes_no)

    def amount(self, column: str) -> float | None:
        return self._read(column, lambda text: parse_amount(text, self._columns.shown(column, _decimal_mark)))

    def date(self, column: str) -> datetime | None:
        orders = self._columns.shown(column, _day_first)
        return self._read(column, lambda text: parse_date(text, any(orders) if len(orders) == 1 else None))

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.where}, line {self.line}: {cause}")

    def _read(self, column: str, parse: Callable[[str], T]) -> T | None:
        text = normalize("NFKC", self.text(column))
        try:
            return None if text.casefold() in BLANK else parse(text)
        except ValueError as error:
            raise self.error(f"{column} {text[:60]!r} {error}") from error


@lru_cache(maxsize=1024)
def _key(heading: str) -> str:
    """The same for 'Customer ID', 'customerId' and 'customer_id (required)'."""
    return re.sub(r"\(.*?\)|[\W_]", "", keyword(heading[:200]))


def _is_total(cells: Sequence[str]) -> bool:
    label, *rest = filter(None, cells)
    return bool(TOTAL.fullmatch(keyword(label))) and all(
        any(_amount(cell, mark) is not None for mark in ".,") for cell in rest
    )


def find_columns(header: Sequence[str], columns: Mapping[str, Sequence[str]]) -> dict[str, int]:
    """Where each wanted column is, of those that the header has."""
    keys = [_key(cell) for cell in header]
    places = {}
    for name, synonyms in columns.items():
        if found := [key for key in map(_key, (name, *synonyms)) if key in keys]:
            places[name] = keys.index(found[0])
    return places


def parse_records(
    text: str, where: str, columns: Mapping[str, Sequence[str]], required: Collection[str] = ()
) -> list[Row]:
    """The rows under the header. `columns` maps each wanted name to its synonyms, best first."""
    rows = [(line, cells) for line, cells in numbered_rows(text, where) if any(cells)]
    candidates = [find_columns(cells, columns) for _, cells in rows[:_TITLE_ROWS]]
    places = max(
        candidates, key=lambda found: (sum(name in found for name in required), len(found)), default={}
    )
    if missing := [name for name in required or ([] if places else columns) if name not in places]:
        names = ", ".join((missing[0], *columns[missing[0]]))
        raise InputError(f"{where} has no '{missing[0]}' column; add a header row that names one of: {names}")
    (line, header), *body = rows[candidates.index(places) :]
    for place in places.values():
        if [_key(cell) for cell in header].count(_key(header[place])) > 1:
            raise InputError(f"{where}, line {line}: two columns are named '{header[place]}'; rename one")
    shared, records = _Columns(), []
    for line, cells in body:
        if cells == header:
            continue
        if any(cells[len(header) :]):
            raise InputError(
                f"{where}, line {line}: more cells than the header has; quote any that holds the separator"
            )
        shared.rows.append(
            {name: cells[place] if place < len(cells) else "" for name, place in places.items()}
        )
        records.append(Row(where, line, shared.rows[-1], shared, _is_total(cells)))
    return records


def read_records(
    path: Path, columns: Mapping[str, Sequence[str]], required: Collection[str] = ()
) -> list[Row]:
    return parse_records(read_text(path), str(path), columns, required)
