from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

from typer import Option

from suasion.cli import lab
from suasion.cli.options import (
    BaseUrlOption,
    DbOption,
    MethodOption,
    ModelOption,
    RoleModelOption,
    SeedOption,
    pairs,
)
from suasion.cli.terminal import show
from suasion.errors import InputError


def command(
    scenarios: lab.ScenariosArgument,
    out: Annotated[
        Path | None, Option(help="The file to write, for --knowledge. Default: the database's experience.")
    ] = None,
    method: MethodOption = None,
    simulator: lab.SimulatorOption = "concerns",
    limit: lab.LimitOption = None,
    exclude: Annotated[list[Path] | None, Option(help="A test set, whose scenarios are left out.")] = None,
    campaign: lab.CampaignOption = None,
    prompts: lab.PromptsOption = None,
    seed: SeedOption = 0,
    model: ModelOption = "local",
    role_model: RoleModelOption = None,
    simulator_model: lab.SimulatorModelOption = None,
    judge_model: lab.JudgeModelOption = None,
    base_url: BaseUrlOption = None,
    concurrency: lab.ConcurrencyOption = 16,
    max_cost: lab.MaxCostOption = None,
    db: DbOption = None,
    workers_only: lab.WorkersOnlyOption = False,
) -> None:
    """Warm up a method's experience against simulated people. The default method is ma2p."""
    from suasion.campaign import Campaign
    from suasion.lab.arms import entrant
    from suasion.lab.dispatch import Pace
    from suasion.lab.scenarios import distinct, load_scenarios
    from suasion.lab.sitting import Design
    from suasion.lab.warmup import learned, save_knowledge, store_knowledge, warm_up
    from suasion.prompts import read_overrides
    from suasion.store import Store, cases

    design = Design(
        simulator=lab.simulator_named(simulator),
        seed=seed,
        model=model,
        role_models=pairs(role_model, "--role-model"),
        simulator_model=simulator_model,
        judge_model=judge_model,
        campaign=Campaign.load(campaign) if campaign else None,
        prompts=read_overrides(prompts) if prompts else {},
    )
    pace = Pace(lab.Lines(), concurrency, max_cost, db, base_url, workers_only)
    rows = load_scenarios(scenarios)
    design = design.meeting(rows, scenarios)
    kept = distinct(rows, without=[row for file in exclude or () for row in load_scenarios(file)])
    if not kept:
        raise InputError(f"every scenario of {scenarios} is in the test set; warm up on others")
    if out:
        _check_target(out)
    if len(kept) < len(rows):
        pace.progress.say(f"Left out {len(rows) - len(kept)} rows that are repeats or in the test set.")

    async def learn(store: Store | None) -> None:
        if store is not None and await store.run(cases.is_frozen, True):
            raise InputError("the database's simulated experience is frozen; unfreeze it, or give --out FILE")
        learner = await entrant(method or "ma2p", None, design.overrides)
        run = await warm_up(kept[:limit], learner, design, pace)
        counted = [episode for episode in run.episodes if episode.counted]
        told = f"{len(counted)} episodes, {sum(episode.success for episode in counted)} successes: "
        if out:
            await save_knowledge(run, learner, out)
            told += f"wrote {len(learned(counted))} cases to {out}"
        elif store:
            told += f"added {await store_knowledge(run, store)} new cases to the simulated experience"
        show(told)
        if left_out := len(run.episodes) - len(counted):
            pace.progress.say(
                f"{left_out} episodes failed or were flagged; running again retries the failed."
            )
        pace.progress.say(f"The transcripts are in {run.folder}")

    with ExitStack() as stack:
        lab.resumable(learn(None if out else stack.enter_context(closing(Store(db)))))


def _check_target(out: Path) -> None:
    """Now, and not after hours of episodes."""
    from suasion.knowledge.experience import Experience

    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        if out.exists() and (out.is_dir() or out.stat().st_size):
            Experience.load(out)
    except (InputError, OSError) as error:
        raise InputError(f"{out} cannot be written, or holds something else; name another --out") from error
