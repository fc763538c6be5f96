from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from suasion.cli.lab import show_results
from suasion.cli.terminal import say, show
from suasion.errors import InputError


def command(
    folders: Annotated[list[Path], Argument(metavar="DIR...", help="Folders that 'eval' wrote.")],
    out: Annotated[Path, Option(help="The HTML file to write, or a folder for it.")] = Path("report.html"),
) -> None:
    """Write one report over several runs. Runs with the same settings are pooled."""
    from suasion.lab.merging import merged
    from suasion.lab.report import write_report
    from suasion.lab.runs import Run

    file = out / "report.html" if out.is_dir() or not out.suffix else out
    if file.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"the report is a web page; give --out a name that ends in .html, not {out}")
    runs = [Run.load(folder) for folder in folders]
    write_report(runs, file)
    for pool in merged(runs):
        show(pool.name, style="bold")
        for note in pool.notes:
            say(note)
        show_results(pool.run, pool.warnings)
    say(f"The report is {file}")
