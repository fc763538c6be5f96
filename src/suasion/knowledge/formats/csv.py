"""CSV and TSV files."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from suasion.errors import InputError
from suasion.files import read_text
from suasion.knowledge.formats.grids import is_value
from suasion.knowledge.formats.limits import Budget
from suasion.knowledge.formats.marks import WHOLE_AMOUNT
from suasion.knowledge.formats.tables import tables
from suasion.knowledge.pieces import Block
from suasion.tables import numbered_rows


def read(path: Path) -> Iterator[Block]:
    budget, rows, names = Budget(), [], 0
    for line, row in numbered_rows(read_text(path), str(path)):
        budget.spend_row(row)
        if not any(map(is_value, row)):
            names = len(row)
        elif 1 < names < len(row):
            for left, right in pairwise(row):
                if WHOLE_AMOUNT.search(left) and re.match(r"\d{3}(?![\d ])", right):
                    raise InputError(
                        f"{path}, line {line}: a comma cuts {left},{right} in two; put it in quotes"
                    )
        rows.append(row)
    return tables((), rows)
