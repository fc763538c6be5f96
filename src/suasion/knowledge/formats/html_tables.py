"""HTML tables as Markdown's, which have no merged cells and one header row."""

import re
from collections.abc import Callable
from functools import reduce

from bs4 import BeautifulSoup, Tag

from suasion.knowledge.formats.grids import Merge, Row, Strong, fill_merged
from suasion.knowledge.formats.limits import Budget
from suasion.knowledge.formats.tables import joined_header

_ROLES = {
    "table": "table",
    "grid": "table",
    "row": "tr",
    "cell": "td",
    "gridcell": "td",
    "columnheader": "th",
    "rowheader": "th",
}
_PARTS = ["thead", "tbody", "tfoot", "tr", "td", "th", "caption"]


def mark_tables(page: BeautifulSoup) -> None:
    """Leave `table` on what holds data: not on a table that lays out the page, but on a div that is one."""
    for element in page.find_all(role=list(_ROLES)):
        element.name = _ROLES[str(element["role"])]
    for table in page.find_all("table"):
        rows = table.find_all("tr")
        if (
            table.get("role") == "presentation"
            or table.table
            or all(len(row.find_all(["td", "th"], limit=2)) < 2 for row in rows)
            or (len(rows) == 1 and table.find(["ul", "br", "h1", "h2", "h3", "h4"]))
        ):
            for part in [one for one in table.find_all(_PARTS) if one.find_parent("table") is table]:
                part.name = "div"
            table.name = "div"
    for part in page.find_all(_PARTS):
        if not part.find_parent("table"):
            part.name = "div"


def _span(cell: Tag, name: str, most: int) -> int:
    found = re.match(r"\s*(\d{1,6})", str(cell.get(name, "")))
    return min(int(found[1]) or (most if name == "rowspan" else 1), most) if found else 1


def _is_bold(cell: Tag) -> bool:
    bold = "".join(one.get_text(strip=True) for one in cell.find_all(["b", "strong"]))
    return bool(bold) and bold == cell.get_text(strip=True)


def pipe_table(table: Tag, text_of: Callable[[Tag], str], budget: Budget) -> str:
    lines = sorted(table.find_all("tr"), key=lambda line: line.find_parent("tfoot") is not None)
    rows: list[Row] = []
    merges: list[Merge] = []
    taken_until: dict[int, int] = {}
    header_rows = 0
    for at, line in enumerate(lines):
        row: Row = []
        cells = line.find_all(["td", "th"])
        heads = line.find_parent("thead") or all(one.name == "th" or not one.get_text() for one in cells)
        for cell in cells:
            while taken_until.get(len(row), 0) > at:
                row.append("")
            down = range(at, at + _span(cell, "rowspan", len(lines) - at))
            across = range(len(row), len(row) + _span(cell, "colspan", 1000))
            budget.spend(len(across))
            if len(down) * len(across) > 1:
                merges.append(Merge(down, across))
                taken_until |= dict.fromkeys(across, down.stop)
            strong = cell.name == "th" or _is_bold(cell)
            row += [Strong(text_of(cell)) if strong else text_of(cell), *[""] * (len(across) - 1)]
        header_rows += bool(heads) and header_rows == at
        rows.append(row)
    fill_merged(rows, merges, budget)
    width = max(map(len, rows), default=0)
    budget.spend(width * len(rows))
    # Marked header rows become one. With a title or a section among them, they are left to be told apart.
    header, body = [""] * width, rows
    top = rows[:header_rows]
    while top and sum(map(bool, top[-1])) < 2:
        top.pop()
    if top and len(top) < len(rows) and all(sum(map(bool, row)) > 1 for row in top):
        header, body = reduce(joined_header, top), rows[len(top) :]
    shown = [[f"**{cell}**" if cell and isinstance(cell, Strong) else cell for cell in row] for row in body]
    grid = [header, ["---"] * width, *filter(any, shown)]
    text = "\n".join("| " + " | ".join(map(_escaped, row + [""] * (width - len(row)))) + " |" for row in grid)
    caption = text_of(table.caption) if table.caption else ""
    return f"\n\n###### {caption}\n\n{text}\n\n######\n\n" if caption else f"\n\n{text}\n\n"


def _escaped(cell: str) -> str:
    """A bar inside code is not escaped yet."""
    return re.sub(r"(?<!\\)\|", r"\\|", cell)
