from pathlib import Path
from typing import Annotated

from typer import Option

from suasion.cli import lab
from suasion.cli.options import (
    BaseUrlOption,
    KnowledgeOption,
    ModelOption,
    RoleModelOption,
    SeedOption,
    pairs,
)


def command(
    scenarios: lab.ScenariosArgument,
    methods: Annotated[
        str,
        Option(
            "--methods",
            "--method",
            envvar="SUASION_METHOD",
            help="Such as controls,plain,ma2p@k100.json,mine.py:Mine.",
        ),
    ],
    out: Annotated[Path, Option(help="The run's folder. Running into it again adds what is missing.")],
    simulator: lab.SimulatorOption = "concerns",
    limit: lab.LimitOption = None,
    knowledge: KnowledgeOption = None,
    campaign: lab.CampaignOption = None,
    prompts: lab.PromptsOption = None,
    scores: lab.ScoresOption = None,
    preference: lab.PreferenceOption = None,
    baseline: lab.BaselineOption = None,
    seed: SeedOption = 0,
    model: ModelOption = "local",
    role_model: RoleModelOption = None,
    simulator_model: lab.SimulatorModelOption = None,
    judge_model: lab.JudgeModelOption = None,
    base_url: BaseUrlOption = None,
    concurrency: lab.ConcurrencyOption = 16,
    max_cost: lab.MaxCostOption = None,
    db: lab.QueueOption = None,
    workers_only: lab.WorkersOnlyOption = False,
) -> None:
    """Compare methods against simulated people."""
    from suasion.campaign import Campaign
    from suasion.lab.arms import entrants
    from suasion.lab.dispatch import Pace
    from suasion.lab.evaluation import evaluate, unseen_scenarios
    from suasion.lab.scenarios import load_scenarios
    from suasion.lab.sitting import Design
    from suasion.prompts import read_overrides

    kind = lab.simulator_named(simulator)
    design = Design(
        simulator=kind,
        seed=seed,
        model=model,
        role_models=pairs(role_model, "--role-model"),
        simulator_model=simulator_model,
        judge_model=judge_model,
        campaign=Campaign.load(campaign) if campaign else None,
        prompts=read_overrides(prompts) if prompts else {},
        scores=kind == "paper" if scores is None else scores,
    )
    written = load_scenarios(scenarios)
    design = design.meeting(written, scenarios)
    pace = Pace(lab.Lines(), concurrency, max_cost, db, base_url, workers_only)

    async def compare() -> None:
        tested = await entrants(methods, knowledge, design.overrides)
        rows = unseen_scenarios(written, tested, pace.progress)
        run = await evaluate(
            rows,
            tested,
            out,
            design,
            pace,
            source=scenarios.name,
            limit=limit,
            preference=lab.wants_preference(preference, baseline, kind),
            baseline=baseline,
        )
        lab.show_results(run)
        pace.progress.say(f"The report is {out / 'report.html'}")

    lab.resumable(compare())
