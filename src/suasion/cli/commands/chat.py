from typing import Annotated

from typer import Option

from suasion.cli import options


def command(
    campaign: options.CampaignArgument = options.DEFAULT_CAMPAIGN,
    resume: Annotated[str | None, Option(metavar="ID", help="Carry on a stored conversation.")] = None,
    customer: options.CustomerOption = None,
    real: Annotated[
        bool, Option("--real", help="A real customer is typing: count it in results, hand-offs and webhooks.")
    ] = False,
    why: Annotated[bool, Option(help="Show the agent's reasoning beside each reply.")] = True,
    json: options.JsonOption = False,
    method: options.MethodOption = None,
    model: options.ModelOption = "local",
    role_model: options.RoleModelOption = None,
    base_url: options.BaseUrlOption = None,
    db: options.DbOption = None,
    knowledge: options.KnowledgeOption = None,
) -> None:
    """Talk with the agent, as the customer. It is a trial, stored as simulated."""
    from contextlib import closing

    from suasion import Agent, Campaign
    from suasion.cli.talk import talk
    from suasion.cli.working import Working
    from suasion.store import Store, conversations

    facts, roles = options.pairs(customer, "--customer"), options.pairs(role_model, "--role-model")
    with closing(Store(db)) as store:
        stored = store.run_sync(conversations.find, resume) if resume else None
        loaded = Campaign.load(campaign)
        working = Working()
        agent = Agent(
            loaded,
            method=method or (stored.method if stored else None),
            model=model,
            role_models=roles,
            base_url=base_url,
            db=store,
            knowledge=knowledge,
            simulated=stored.simulated if stored and not real else not real,
            on_call=working,
        )
        talk(agent, stored.id if stored else None, facts, working, why=why, json=json)
