from pathlib import Path
from typing import Annotated

from typer import Option

from suasion.cli import options


def command(
    campaign: options.CampaignArgument = options.DEFAULT_CAMPAIGN,
    scenarios: Annotated[
        Path | None, Option(help="Simulated customers, in CToMPersu's format. Default: the campaign's own.")
    ] = None,
    scenario: Annotated[int, Option(min=1, help="Which of them, counting from 1.")] = 1,
    method: options.MethodOption = None,
    model: options.ModelOption = "local",
    role_model: options.RoleModelOption = None,
    base_url: options.BaseUrlOption = None,
    db: options.DbOption = None,
    knowledge: options.KnowledgeOption = None,
    seed: options.SeedOption = 0,
) -> None:
    """Watch the agent talk with a simulated customer.

    CAMPAIGN may also be a file of scenarios, each of which then brings its own setting.
    """
    import asyncio

    from suasion import Agent, Campaign
    from suasion.cli.demonstration import demonstrate, pick_scenario
    from suasion.cli.working import Working
    from suasion.lab.scenarios import Scenario

    person: Scenario | None
    if Path(campaign).suffix.lower() in (".json", ".jsonl"):
        person = pick_scenario(Path(campaign), scenario)
        loaded = person.campaign()
    else:
        loaded = Campaign.load(campaign)
        own = loaded.folder and loaded.folder / "scenarios.json"
        file = scenarios or (own if own and own.is_file() else None)
        person = pick_scenario(file, scenario) if file else None
    working = Working()
    agent = Agent(
        loaded,
        method=method,
        model=model,
        role_models=options.pairs(role_model, "--role-model"),
        base_url=base_url,
        db=db,
        knowledge=knowledge,
        simulated=True,
        on_call=working,
    )
    asyncio.run(demonstrate(agent, person, seed, working))
