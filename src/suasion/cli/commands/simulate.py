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
    Scripted ones are played on the campaign beside their file.
    """
    import asyncio

    from suasion import Agent
    from suasion.cli.demonstration import demonstrate, stage
    from suasion.cli.working import Working

    loaded, person = stage(campaign, scenarios, scenario)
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
        detect_acceptance=not (person and person.script),  # A scripted customer decides that.
        on_call=working,
    )
    asyncio.run(demonstrate(agent, person, seed, working))
