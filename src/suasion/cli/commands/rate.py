from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from suasion.cli import lab
from suasion.cli.options import BaseUrlOption, KnowledgeOption
from suasion.cli.terminal import say
from suasion.errors import InputError, SuasionError


def command(
    folder: Annotated[Path, Argument(metavar="DIR", help="A folder that 'eval' wrote.")],
    port: Annotated[int, Option(min=0, max=65535, help="On 127.0.0.1. Default: any free one.")] = 0,
    methods: Annotated[
        str | None, Option("--methods", "--method", help="To talk with, as in 'eval'. Default: the run's.")
    ] = None,
    knowledge: KnowledgeOption = None,
    campaign: Annotated[str | None, Option(help="The run's campaign, if it had one.")] = None,
    prompts: lab.PromptsOption = None,
    model: Annotated[str | None, Option(help="For live conversations. Default: the run's.")] = None,
    base_url: BaseUrlOption = None,
    db: Annotated[str | None, Option(help="For live conversations. Default: a file in DIR.")] = None,
) -> None:
    """Serve a local page where people rate a run blind. They compare transcripts, or talk live."""
    import asyncio
    from contextlib import AsyncExitStack, suppress

    from suasion.campaign import Campaign
    from suasion.lab.rating.live import live_methods, opened
    from suasion.lab.rating.pairs import Pairs
    from suasion.lab.rating.serving import serve
    from suasion.lab.report.upkeep import Upkeep
    from suasion.lab.runs import Run
    from suasion.lab.sitting import Design
    from suasion.prompts import read_overrides

    run = Run.load(folder)
    was, pairs, upkeep = run.settings.conditions, Pairs(run), Upkeep(folder)
    if not run.episodes:
        raise InputError(f"{folder} holds no episodes yet; let 'suasion eval' run first")
    design = Design(
        model=model or was.model,
        role_models={} if model and model != was.model else was.role_models,
        campaign=Campaign.load(campaign) if campaign else None,
        prompts=read_overrides(prompts) if prompts else {},
    )

    def ready(link: str) -> None:
        say("Open this link to rate. Each rating is saved at once and added to the report; Ctrl-C stops.")
        print(link, flush=True)

    async def rate() -> None:
        at_hand, live = await live_methods(run, methods, knowledge, design, say), None
        async with AsyncExitStack() as stack:
            try:
                live = await stack.enter_async_context(opened(run, at_hand, design, base_url, db))
            except SuasionError as error:
                if not pairs or methods or model:
                    raise
                say(f"Only pairs can be rated, with no live conversations: {error}")
            stack.callback(asyncio.create_task(upkeep.keep_up()).cancel)
            await serve(pairs, live, port, ready)

    with suppress(KeyboardInterrupt):
        asyncio.run(rate())
    upkeep.refresh()
    if upkeep.written:
        say(f"The report is {upkeep.report}")
