"""Workbooks of Excel 97 to 2003."""

import io
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import xlrd

from suasion.knowledge.formats.grids import Merge, Strong
from suasion.knowledge.formats.limits import Budget
from suasion.knowledge.formats.marks import Run, shown_runs
from suasion.knowledge.formats.number_formats import shown
from suasion.knowledge.formats.sheets import Sheet
from suasion.knowledge.pieces import Block

_SUPERSCRIPT = 1


def read(path: Path) -> Iterator[Block]:
    book = xlrd.open_workbook(
        file_contents=path.read_bytes(),
        logfile=io.StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
    )
    budget = Budget()
    for sheet in book:
        if sheet.visibility:
            continue
        rows = []
        for at in range(sheet.nrows):
            rows.append([_text(sheet, at, column) for column in range(sheet.row_len(at))])
            budget.spend_row(rows[-1])
        yield from Sheet(
            sheet.name,
            rows,
            [
                Merge(range(top, bottom), range(left, right))
                for top, bottom, left, right in sheet.merged_cells
            ],
            {at for at, row in sheet.rowinfo_map.items() if row.hidden},
            {at for at, column in sheet.colinfo_map.items() if column.hidden or not column.width},
        ).blocks(budget)


def _text(sheet: Any, row: int, column: int) -> str:
    book, cell = sheet.book, sheet.cell(row, column)
    if cell.value == "" or cell.ctype == xlrd.XL_CELL_ERROR:
        return ""
    style, value = book.xf_list[cell.xf_index], cell.value
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        value = bool(value)
    elif cell.ctype == xlrd.XL_CELL_DATE:
        moment = xlrd.xldate_as_datetime(value, book.datemode)
        value = moment.time() if value < 1 else moment
    runs = sheet.rich_text_runlist_map.get((row, column), [])
    number_format = book.format_map.get(style.format_key)
    whole = value if runs else shown(value, (number_format and number_format.format_str) or "")
    parts = []
    for (start, index), (end, _) in pairwise([(0, style.font_index), *runs, (len(whole), 0)]):
        font = book.font_list[index]
        parts.append(
            Run(whole[start:end], font.name, font.height, font.struck_out, font.escapement == _SUPERSCRIPT)
        )
    text = "".join(shown_runs(parts)).strip()
    return Strong(text) if book.font_list[style.font_index].weight >= 700 else text
