"""The report: one HTML file that needs nothing else."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from suasion.files import write_text
from suasion.lab.controls import CONTROLS
from suasion.lab.measures import LABELS
from suasion.lab.rating.records import QUALITIES
from suasion.lab.report import formats
from suasion.lab.report.section import sections_of
from suasion.lab.report.verdict import verdict, warnings
from suasion.lab.runs import Run
from suasion.text import storable

__all__ = ["write_report"]

_SCRIPTS = ("filter.js", "save.js")


def write_report(runs: Sequence[Run], path: Path) -> None:
    """Runs under the same conditions are pooled. Any other has a section of its own."""
    from suasion.lab.report.figures import draw  # matplotlib takes a second to load.

    sections = sections_of(runs)
    pages = Environment(
        loader=PackageLoader(__name__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(formats.FILTERS)
    pages.globals.update(CONTROLS=CONTROLS, LABELS=LABELS, QUALITIES=QUALITIES)
    script = "".join((files(__name__) / "templates" / name).read_text(encoding="utf-8") for name in _SCRIPTS)
    page = pages.get_template("report.html").render(
        sections=sections,
        figures=draw(sections),
        verdict=verdict,
        warnings=warnings,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    # A model's output can hold half a surrogate pair, which no file can.
    write_text(path, storable(page))
