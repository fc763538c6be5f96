from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from suasion.cli import lab
from suasion.cli.options import BaseUrlOption
from suasion.errors import InputError


def command(
    folder: Annotated[Path, Argument(metavar="DIR", help="A folder that 'eval' wrote.")],
    out: Annotated[Path, Option(help="The folder for the new verdicts. DIR stays as it is.")],
    judge_model: Annotated[
        str | None, Option("--judge-model", "--model", help="Default: the run's own judge.")
    ] = None,
    campaign: Annotated[str | None, Option(help="The run's campaign, if it had one.")] = None,
    prompts: lab.PromptsOption = None,
    scores: lab.ScoresOption = None,
    preference: lab.PreferenceOption = None,
    baseline: lab.BaselineOption = None,
    base_url: BaseUrlOption = None,
    concurrency: lab.ConcurrencyOption = 16,
    max_cost: lab.MaxCostOption = None,
    db: lab.QueueOption = None,
    workers_only: lab.WorkersOnlyOption = False,
) -> None:
    """Judge a run's stored conversations again."""
    from suasion.campaign import Campaign
    from suasion.lab.dispatch import Pace
    from suasion.lab.evaluation import rejudge
    from suasion.lab.runs import Run
    from suasion.lab.sitting import Design
    from suasion.models.base import is_embedded
    from suasion.prompts import read_overrides

    first = Run.load(folder)
    was = first.settings.conditions
    if first.settings.base_url and not (base_url or judge_model or is_embedded(was.judge_model)):
        raise InputError(
            f"the run used the server {first.settings.base_url}; give --base-url or --judge-model"
        )
    judge = Design(
        judge_model=judge_model,
        campaign=Campaign.load(campaign) if campaign else None,
        prompts=read_overrides(prompts) if prompts else {},
        scores=(was.scores or was.simulator == "paper") if scores is None else scores,
    )
    pace = Pace(lab.Lines(), concurrency, max_cost, db, base_url, workers_only)
    compare = lab.wants_preference(preference, baseline, was.simulator)
    lab.show_results(lab.resumable(rejudge(first, out, judge, pace, preference=compare, baseline=baseline)))
    pace.progress.say(f"The report is {out / 'report.html'}")
