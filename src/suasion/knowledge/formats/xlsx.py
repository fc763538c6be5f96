"""Excel workbooks."""

import io
import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.worksheet._reader import WorkSheetParser

from suasion.knowledge.formats.grids import Merge, Row, Strong
from suasion.knowledge.formats.limits import Budget, check_archive
from suasion.knowledge.formats.marks import Run, shown_runs
from suasion.knowledge.formats.number_formats import shown
from suasion.knowledge.formats.sheets import Sheet
from suasion.knowledge.pieces import Block
from suasion.tables import MAX_COLUMNS

# It warns of charts and rules that it would lose on saving, and nothing is saved here.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


def read(path: Path) -> Iterator[Block]:
    check_archive(path)
    book = load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True, rich_text=True)
    budget = Budget()
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            yield from _sheet(sheet, budget).blocks(budget)


def _sheet(sheet: Any, budget: Budget) -> Sheet:
    """By openpyxl's own parser: a streamed sheet tells nothing of what is merged or hidden, and a loaded
    one makes an object for every cell of a merge before it can be counted."""
    book = sheet.parent
    rows: list[Row] = []
    with sheet._get_source() as source:
        parser: Any = WorkSheetParser(
            source, sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats, True
        )
        for number, cells in parser.parse():
            texts = {
                one["column"]: _text(ReadOnlyCell(sheet, **one)) for one in cells if one["value"] is not None
            }
            if texts:
                budget.spend(max(number - len(rows), 0))
                rows += [[] for _ in range(number - len(rows))]
                rows[number - 1] = [texts.get(column + 1, "") for column in range(max(texts))]
                budget.spend_row(rows[number - 1])
    merges = [
        Merge(range(one.min_row - 1, min(one.max_row, len(rows))), range(one.min_col - 1, one.max_col))
        for one in (parser.merged_cells.mergeCell if parser.merged_cells else ())
    ]
    hidden_rows = {int(float(number)) - 1 for number, row in parser.row_dimensions.items() if _is_hidden(row)}
    hidden_columns = {
        at
        for columns in filter(_is_hidden, parser.column_dimensions.values())
        for at in range(MAX_COLUMNS)[int(columns["min"]) - 1 : int(columns["max"])]
    }
    return Sheet(sheet.title, rows, merges, hidden_rows, hidden_columns)


def _is_hidden(line: Mapping[str, str]) -> bool:
    return line.get("hidden") in ("1", "true") or float(line.get("ht") or line.get("width") or 1) == 0


def _text(cell: Any) -> str:
    if cell.data_type == "e":
        return ""  # An error such as #REF! is no fact.
    font = cell.font
    if isinstance(cell.value, CellRichText):
        runs = [_run(str(run), getattr(run, "font", font), font.sz) for run in cell.value]
    else:
        runs = [_run(shown(cell.value, cell.number_format or ""), font, font.sz)]
    text = "".join(shown_runs(runs)).strip()
    return Strong(text) if font.b else text


def _run(text: str, font: Any, usual_size: float | None) -> Run:
    name = getattr(font, "rFont", None) or font.name
    name = name if isinstance(name, str) else None
    return Run(text, name, font.sz or usual_size or 0, bool(font.strike), font.vertAlign == "superscript")
