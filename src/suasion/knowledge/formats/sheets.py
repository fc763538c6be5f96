"""What Excel's two kinds of file have in common."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from suasion.knowledge.formats.grids import Merge, Row, fill_merged
from suasion.knowledge.formats.limits import Budget
from suasion.knowledge.formats.tables import tables
from suasion.knowledge.pieces import Block

_UNNAMED = re.compile(r"(Sheet|Tabelle|Feuil|Hoja|Foglio|Planilha|工作表) ?\d*")


class Sheet(NamedTuple):
    """Rows and columns are counted from 0."""

    name: str
    rows: list[Row]
    merges: list[Merge]
    hidden_rows: Collection[int]
    hidden_columns: Collection[int]

    def blocks(self, budget: Budget) -> Iterator[Block]:
        fill_merged(self.rows, self.merges, budget)
        visible = (
            [cell for column, cell in enumerate(row) if column not in self.hidden_columns]
            for at, row in enumerate(self.rows)
            if at not in self.hidden_rows
        )
        return tables(() if _UNNAMED.fullmatch(self.name) else (self.name,), visible)
