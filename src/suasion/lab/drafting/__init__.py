"""Drafting scenarios from a campaign. Code chooses who they are, and a model words them."""

import json
from collections.abc import Iterable

from suasion.lab.scenarios import Scenario


def official_text(scenarios: Iterable[Scenario]) -> str:
    """As a file in CToMPersu's format."""
    rows = [
        {"scenario": one.model_dump(exclude={"dialog"}, exclude_none=True), "dialog": one.dialog}
        for one in scenarios
    ]
    return json.dumps(rows, ensure_ascii=False, indent=2) + "\n"
