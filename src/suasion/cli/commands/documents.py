"""suasion documents"""

from typing import Annotated

from typer import Argument, Option

from suasion.cli.options import CampaignArgument, DbOption, JsonOption
from suasion.cli.terminal import print_json, say, show
from suasion.errors import InputError
from suasion.text import unknown


def command(
    campaign: CampaignArgument,
    file: Annotated[str | None, Argument(help="Show only this file of docs/.")] = None,
    as_yaml: Annotated[
        bool, Option("--yaml", help="Print tags and links as documents.yaml takes them, to copy and correct.")
    ] = False,
    publish: Annotated[
        bool, Option("--publish", help="Make this folder what replicas that have no folder serve.")
    ] = False,
    json: JsonOption = False,
    db: DbOption = None,
) -> None:
    """Show what is read from a campaign's documents.

    It changes nothing that is live, unless you add --publish.
    """
    import asyncio
    from contextlib import closing

    import yaml

    from suasion.campaign import Campaign
    from suasion.knowledge.documents import Documents
    from suasion.models.encoders import Encoders
    from suasion.store import Store, conversations, switches

    loaded = Campaign.load(campaign)
    if publish and file:
        raise InputError(f"--publish takes the whole folder; leave out '{file}'")
    with closing(Store(db)) as store:
        documents = Documents(loaded, store, Encoders(), "publish" if publish else "look")
        for problem in asyncio.run(documents.refresh()):
            say(problem)
        if publish:
            store.run_sync(conversations.save_campaign, loaded)
            store.run_sync(switches.set_served, loaded)
            say(
                f"Published {loaded.name}. Replicas take up its documents now, and its settings on a restart."
            )
        elif asyncio.run(documents.differs_from_published()):
            say("These differ from the published documents. To make them live, add --publish.")
        entries, sources = asyncio.run(documents.entries(file)), documents.sources
    if not sources:
        say(f"There are no documents; put them in {loaded.folder}/docs")
    elif file and not entries:
        raise InputError(unknown("document", file, sources))
    elif as_yaml:
        places: dict[str, dict[str, list[str]]] = {}
        for entry in entries:
            place = places.setdefault(entry.place, {"tags": [], "links": entry.links})
            place["tags"] += [tag for tag in entry.tags if tag not in place["tags"]]
        print(yaml.safe_dump(places, allow_unicode=True, sort_keys=False, default_flow_style=None), end="")
    elif json:
        for entry in entries:
            print_json(entry.model_dump())
    else:
        for entry in entries:
            show(entry.place, style="bold")
            show(entry.text)
            show(f"tags: {', '.join(entry.tags) or 'none'}", style="dim")
            show(f"links: {', '.join(entry.links) or 'none'}\n", style="dim")
        say("The agent may quote any of this to a customer.")
