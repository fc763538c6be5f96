"""suasion search"""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from suasion.cli.options import CampaignArgument, CustomerOption, DbOption, JsonOption, pairs
from suasion.cli.terminal import input_lines, out, print_json, say, show
from suasion.errors import InputError
from suasion.text import one_line, storable, unknown

if TYPE_CHECKING:
    from suasion.knowledge.documents import Hit


def command(
    campaign: CampaignArgument,
    query: Annotated[str | None, Argument(help="Without it, each line of standard input is a query.")] = None,
    concern: Annotated[
        str | None, Option(help="Search as if the person had this concern, such as price.")
    ] = None,
    earlier: Annotated[
        list[str] | None,
        Option(
            metavar="TEXT", help="A turn before the query. Repeat it, oldest first; the last is the agent's."
        ),
    ] = None,
    customer: CustomerOption = None,
    limit: Annotated[int, Option(min=1, max=100, help="The number of hits.")] = 3,
    json: JsonOption = False,
    db: DbOption = None,
) -> None:
    """Show what a campaign's documents give for a message."""
    import asyncio
    from contextlib import closing

    from suasion.campaign import Campaign
    from suasion.knowledge.documents import Documents
    from suasion.knowledge.queries import ANSWERS
    from suasion.knowledge.topic import alternating
    from suasion.mind import Mind
    from suasion.models.encoders import Encoders
    from suasion.store import Store

    if concern is not None and concern not in ANSWERS:
        raise InputError(unknown("concern", concern, ANSWERS))
    turns, facts = alternating(earlier or []), pairs(customer, "--customer")
    loaded, mind = Campaign.load(campaign), Mind.model_validate({"concern": concern})
    with closing(Store(db)) as store, asyncio.Runner() as runner:
        documents = Documents(loaded, store, Encoders())
        for problem in runner.run(documents.refresh()):
            say(problem)
        for text in input_lines() if query is None else [storable(query)]:
            hits = runner.run(documents.search(text, mind=mind, limit=limit, earlier=turns, customer=facts))
            if json:
                print_json({"query": text, "hits": [hit.model_dump() for hit in hits]})
            else:
                _show(hits)


def _show(hits: list["Hit"]) -> None:
    if not any(hit.relevant for hit in hits):
        out.print("Nothing in the campaign's docs/ answers this.\n")
    for rank, hit in enumerate(hits, 1):
        doubt = "" if hit.relevant else ", probably no answer"
        show(f"{rank}. {hit.source} (score {hit.score:.1f}{doubt})", style="bold")
        show(hit.text)
        if hit.excerpt != hit.text:
            show(f"answers best: {one_line(hit.excerpt)}", style="dim")
        show(f"tags: {', '.join(hit.tags) or 'none'}", style="dim")
        show(f"links: {', '.join(hit.links) or 'none'}\n", style="dim")
