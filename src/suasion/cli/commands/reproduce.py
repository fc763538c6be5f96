import sys
from pathlib import Path
from typing import Annotated

from typer import Option, confirm

from suasion.cli import lab
from suasion.cli.options import BaseUrlOption, SeedOption
from suasion.errors import InputError


def command(
    out: Annotated[Path, Option(help="The folder for the data and the runs.")] = Path("reproduction"),
    model: Annotated[str, Option(envvar="SUASION_MODEL", help="The persuader.")] = "openai:gpt-4o-mini",
    simulator_model: lab.SimulatorModelOption = None,
    judge_model: lab.JudgeModelOption = None,
    sizes: Annotated[str, Option(help="The warm-up sizes to test, besides 0.")] = "100,300,500",
    limit: lab.LimitOption = None,
    controls: Annotated[bool, Option(help="Also run the controls, which the paper lacks.")] = True,
    data: Annotated[str | None, Option(help="A clone or mirror of the data's repository.")] = None,
    yes: Annotated[bool, Option("--yes", help="Do not ask before spending.")] = False,
    seed: SeedOption = 0,
    base_url: BaseUrlOption = None,
    concurrency: lab.ConcurrencyOption = 16,
    max_cost: lab.MaxCostOption = None,
    db: lab.QueueOption = None,
    workers_only: lab.WorkersOnlyOption = False,
) -> None:
    """Run the MA²P paper's tables on its official data. It states the likely cost first."""
    from suasion.lab.dispatch import Pace
    from suasion.lab.reproduce import SOURCE, likely_cost, plan, reproduce
    from suasion.lab.sitting import Design

    written = sizes.replace(",", " ").split()
    warmups = sorted({int(size) for size in written if size.isdecimal()} - {0})
    if not warmups or not all(size.isdecimal() for size in written):
        raise InputError(f"--sizes takes whole numbers such as 100,300,500, not '{sizes}'")
    design = Design("paper", seed, model, {}, simulator_model, judge_model, scores=True)
    pace = Pace(lab.Lines(), concurrency, max_cost, db, base_url, workers_only)
    design.setup(design.conditions(), pace)  # A missing key is told before the download.
    planned = plan(data or SOURCE, out, warmups, limit, seed, controls)
    tokens, dollars = likely_cost(planned, design)
    price = "at a price that is not known" if dollars is None else f"for about ${dollars:.2f}"
    pace.progress.say(
        f"{planned.episodes:,} episodes on {len(planned.tests)} rows will take about {tokens:,} tokens, "
        f"{price}. That may be out by half, and reasoning models cost more; --max-cost sets a cap."
    )
    if not yes:
        if not sys.stdin.isatty():
            raise InputError("there is no terminal to ask in; add --yes to go ahead")
        confirm("Go ahead?", abort=True, err=True)
    lab.show_results(lab.resumable(reproduce(planned, out, design, pace)))
    pace.progress.say(f"The report is {out / 'report.html'}")
