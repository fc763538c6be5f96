"""suasion documents"""

from typing import Annotated

from typer import Argument, Option

from suasion.cli.options import CampaignArgument, DbOption, JsonOption
from suasion.cli.terminal import out, print_json, printable, progress
from suasion.errors import InputError
from suasion.text import unknown


def command(
    campaign: CampaignArgument,
    file: Annotated[str | None, Argument(help="Show only this file of docs/.")] = None,
    as_yaml: Annotated[
        bool, Option("--yaml", help="Print tags and links as documents.yaml takes them, to copy and correct.")
    ] = False,
    json: JsonOption = False,
    db: DbOption = None,
) -> None:
    """Index a campaign's documents and show each piece with its tags and links."""
    import asyncio
    from contextlib import closing

    import yaml

    from suasion.campaign import Campaign
    from suasion.knowledge.documents import Documents
    from suasion.models.encoders import Encoders
    from suasion.store import Store

    loaded = Campaign.load(campaign)
    with closing(Store(db)) as store:
        documents = Documents(loaded, store, Encoders())
        for problem in asyncio.run(documents.refresh()):
            progress.print(printable(problem), soft_wrap=True)
        entries, sources = asyncio.run(documents.entries(file)), documents.sources
    if not sources:
        progress.print(printable(f"There are no documents; put them in {loaded.folder}/docs"), soft_wrap=True)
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
            out.print(printable(entry.place), style="bold")
            out.print(printable(entry.text))
            out.print(printable(f"tags: {', '.join(entry.tags) or 'none'}"), style="dim")
            out.print(printable(f"links: {', '.join(entry.links) or 'none'}\n"), style="dim")
