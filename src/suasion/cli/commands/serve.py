"""suasion serve"""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from suasion.cli.options import (
    DEFAULT_CAMPAIGN,
    BaseUrlOption,
    DbOption,
    KnowledgeOption,
    MethodOption,
    ModelOption,
    RoleModelOption,
    pairs,
)
from suasion.cli.terminal import say
from suasion.errors import NotFoundError

if TYPE_CHECKING:
    from suasion.campaign import Campaign
    from suasion.store import Store


def command(
    campaigns: Annotated[
        list[str] | None,
        Argument(help="Folders, or names of campaigns in the database or of examples. Default: renewal."),
    ] = None,
    port: Annotated[int, Option(envvar="SUASION_PORT", min=0, max=65535, help="0 picks a free one.")] = 8000,
    host: Annotated[str, Option(envvar="SUASION_HOST", help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    allow_origin: Annotated[
        list[str] | None, Option(envvar="SUASION_ALLOW_ORIGIN", help="A site that may show the widget.")
    ] = None,
    webhook: Annotated[
        str | None,
        Option(envvar="SUASION_WEBHOOK", help="Where to post events, signed with SUASION_WEBHOOK_SECRET."),
    ] = None,
    daily_dollars: Annotated[
        float | None, Option(envvar="SUASION_DAILY_DOLLARS", help="The cap on model spending. Default: 25.")
    ] = None,
    daily_tokens: Annotated[
        int | None,
        Option(envvar="SUASION_DAILY_TOKENS", help="The cap on models of unknown price. Default: 20000000."),
    ] = None,
    max_replies: Annotated[
        int | None, Option(envvar="SUASION_MAX_REPLIES", help="Replies written at once. Default: 200.")
    ] = None,
    visitor_rate: Annotated[
        int | None, Option(envvar="SUASION_VISITOR_RATE", help="A widget's messages a minute. Default: 20.")
    ] = None,
    key_rate: Annotated[
        int | None,
        Option(envvar="SUASION_KEY_RATE", help="A secret key's requests a minute. Default: 12000."),
    ] = None,
    method: MethodOption = None,
    model: ModelOption = "local",
    role_model: RoleModelOption = None,
    base_url: BaseUrlOption = None,
    knowledge: KnowledgeOption = None,
    db: DbOption = None,
) -> None:
    """Serve the API, the console and the widget."""
    import asyncio
    import logging
    import os
    from contextlib import closing

    from suasion.files import validate
    from suasion.server.listen import Server, address, bind
    from suasion.server.options import Options
    from suasion.server.service import Service, log
    from suasion.server.sign_in import sign_in_link
    from suasion.store import Store

    given = {
        "allow_origin": allow_origin,
        "webhook": webhook,
        "webhook_secret": os.environ.get("SUASION_WEBHOOK_SECRET"),
        "daily_dollars": daily_dollars,
        "daily_tokens": daily_tokens,
        "max_replies": max_replies,
        "visitor_rate": visitor_rate,
        "key_rate": key_rate,
    }
    options = validate(Options, given, "the options")
    roles = pairs(role_model, "--role-model")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    log.setLevel(logging.INFO)
    with bind(host, port) as listener, closing(Store(db)) as store:
        service = Service(
            [_campaign(place, store) for place in campaigns or [DEFAULT_CAMPAIGN]],
            store,
            method=method,
            model=model,
            role_models=roles,
            base_url=base_url,
            knowledge=knowledge,
            options=options,
        )

        def ready() -> None:
            say(f"Serving {', '.join(service.campaigns)} at {address(listener)}")
            say("For the API, make a key with 'suasion keys create'.")
            link = store.run_sync(sign_in_link, address(listener))
            print(f"Sign in to the console (the link works once): {link}", flush=True)

        server = Server(service, listener)
        with asyncio.Runner(loop_factory=server.config.get_loop_factory()) as runner:
            runner.run(server.listen(ready))


def _campaign(place: str, store: "Store") -> "Campaign":
    """A folder, or else the stored campaign of that name, or else an example.

    The stored one comes first so that a replica never serves an example in place of the operator's own.
    """
    from contextlib import suppress
    from pathlib import Path

    from suasion.campaign import Campaign
    from suasion.store import switches

    if not Path(place).expanduser().exists():
        with suppress(NotFoundError):
            return store.run_sync(switches.campaign_to_serve, place)
    return Campaign.load(place)
