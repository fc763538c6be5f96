"""CSV and TSV files."""

from collections.abc import Iterator
from pathlib import Path

from suasion.files import read_text
from suasion.knowledge.formats.limits import Budget
from suasion.knowledge.formats.tables import tables
from suasion.knowledge.pieces import Block
from suasion.tables import numbered_rows


def read(path: Path) -> Iterator[Block]:
    budget, rows = Budget(), []
    for _, row in numbered_rows(read_text(path), str(path)):
        budget.spend_row(row)
        rows.append(row)
    return tables((), rows)
