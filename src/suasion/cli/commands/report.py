from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from suasion.cli.lab import Lines, show_results
from suasion.cli.options import DbOption
from suasion.cli.terminal import out as results
from suasion.cli.terminal import printable
from suasion.errors import InputError


def command(
    folders: Annotated[list[Path], Argument(metavar="DIR...", help="Folders that 'eval' wrote.")],
    out: Annotated[Path, Option(help="The HTML file to write, or a folder for it.")] = Path("report.html"),
    db: DbOption = None,  # Every command takes it, so that scripts can pass the same options to all.
) -> None:
    """Write one report over several runs. Runs with the same settings are pooled."""
    from suasion.lab.report import write_report
    from suasion.lab.runs import Run, merged

    file = out / "report.html" if out.is_dir() or not out.suffix else out
    if file.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"the report is a web page; give --out a name that ends in .html, not {out}")
    runs = [Run.load(folder) for folder in dict.fromkeys(folder.resolve() for folder in folders)]
    write_report(runs, file)
    for run in merged(runs):
        results.print(printable(run.name), style="bold")
        show_results(run)
    Lines().say(f"The report is {file}")
