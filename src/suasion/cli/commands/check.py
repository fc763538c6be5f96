"""suasion check"""

from typing import TYPE_CHECKING, Annotated

from typer import Argument

from suasion.cli.options import CampaignArgument, CustomerOption, DbOption, JsonOption, pairs
from suasion.cli.terminal import input_lines, out, print_json, say, show
from suasion.errors import InputError
from suasion.text import storable

if TYPE_CHECKING:
    from suasion.guard.check import Verdict
    from suasion.offers import Offer

MAX_DRAFT_CHARS = 20_000


def command(
    campaign: CampaignArgument,
    text: Annotated[str | None, Argument(help="Without it, each line of standard input is a draft.")] = None,
    customer: CustomerOption = None,
    json: JsonOption = False,
    db: DbOption = None,
) -> None:
    """Say whether a draft may be said."""
    import asyncio
    from contextlib import closing

    from suasion.campaign import Campaign
    from suasion.guard.check import Evidence, Guard
    from suasion.knowledge.documents import Documents
    from suasion.models.encoders import Encoders
    from suasion.offers import eligible
    from suasion.store import Store

    loaded, facts = Campaign.load(campaign), pairs(customer, "--customer")
    evidence = Evidence(loaded, facts, eligible(loaded.offers, facts, {}))
    with closing(Store(db)) as store, asyncio.Runner() as runner:
        encoders = Encoders()
        documents = Documents(loaded, store, encoders)
        for problem in runner.run(documents.refresh()):
            say(problem)
        guard = Guard(documents, encoders)
        for draft in input_lines() if text is None else [storable(text)]:
            if len(draft) > MAX_DRAFT_CHARS:
                raise InputError(f"a draft is longer than {MAX_DRAFT_CHARS:,} characters; check it in parts")
            verdict = runner.run(guard.check(draft, evidence))
            if json:
                print_json(
                    {
                        "allowed": verdict.allowed,
                        "reasons": [reason.model_dump() for reason in verdict.reasons],
                        "offers": verdict.offers,
                        "sources": [source.model_dump() for source in verdict.sources],
                    }
                )
            else:
                _show(verdict, [offer for offer in loaded.offers if not offer.open_to(facts)])


def _show(verdict: "Verdict", closed: list["Offer"]) -> None:
    out.print("Allowed" if verdict.allowed else "Blocked", style="bold")
    lines = [f"{reason.kind}: {reason.text}" for reason in verdict.reasons]
    lines += [f"makes the offer: {offer}" for offer in verdict.offers]
    lines += [f"backed by: {name}" for name in dict.fromkeys(source.source for source in verdict.sources)]
    if any(reason.kind == "offer" for reason in verdict.reasons):
        lines += [f"closed offer: {one.id} (it depends on {', '.join(one.when)})" for one in closed]
    for line in lines:
        show(f"  {line}")
