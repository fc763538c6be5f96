"""suasion scenarios"""

import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from suasion.cli.options import BaseUrlOption, CampaignArgument, DbOption, ModelOption, SeedOption
from suasion.cli.terminal import progress, say, show
from suasion.errors import InputError, ModelError

if TYPE_CHECKING:
    from suasion.lab.scenarios import Scenario


def command(
    campaign: CampaignArgument,
    count: Annotated[int, Option(min=1, max=500, help="How many scenarios to draft.")] = 8,
    out: Annotated[Path, Option(help="The file to write.")] = Path("scenarios.json"),
    force: Annotated[bool, Option("--force", help="Write over the file if it exists.")] = False,
    worth: Annotated[
        float | None,
        Option(help="What winning a customer is worth. Default: twice the richest offer's cost, or 100."),
    ] = None,
    seed: SeedOption = 0,
    model: ModelOption = "local",
    base_url: BaseUrlOption = None,
    db: DbOption = None,
) -> None:
    """Draft simulated customers to test a campaign on."""
    import asyncio
    from contextlib import closing

    from suasion.campaign import Campaign
    from suasion.files import write_text
    from suasion.knowledge.documents import Documents
    from suasion.lab.drafting import official_text
    from suasion.lab.drafting.scripted import draft_scripted
    from suasion.lab.drafting.unscripted import draft_unscripted
    from suasion.lab.scenarios import check_scripts
    from suasion.models import open_model
    from suasion.models.caller import Caller
    from suasion.models.encoders import Encoders
    from suasion.store import Store

    if worth is not None and not 0 < worth < math.inf:
        raise InputError("--worth must be a number above 0, in the unit of the offers' cost")
    loaded = Campaign.load(campaign)
    _check_target(out, force)
    llm, encoders = Caller(open_model(model, base_url), seed=seed), Encoders()

    async def draft(documents: Documents) -> list["Scenario"]:
        try:
            for problem in await documents.refresh():
                say(problem)
            if documents.sources:
                return await draft_scripted(loaded, documents, llm, encoders, count, worth)
            say("The campaign has no documents, so these customers have no script and no worth.")
            return await draft_unscripted(loaded, documents, llm, count)
        finally:
            await llm.model.close()

    with closing(Store(db)) as store, progress.status(f"Drafting {count} scenarios…"):
        scenarios = asyncio.run(draft(Documents(loaded, store, encoders)))
    check_scripts(scenarios, loaded, out)
    _check_target(out, force)
    write_text(out, official_text(scenarios))
    for one in scenarios:
        show(f"{one.persuadee} ({one.tag.partition(' (')[0].lower()}): {one.generative.belief}")
    if len(scenarios) < count:
        raise ModelError(
            f"wrote only {len(scenarios)} of {count} scenarios to {out}, as the other drafts failed or were "
            "repeats; try another --seed or a stronger model"
        )
    each = f", each worth {script.worth:g}" if (script := scenarios[0].script) else ""
    say(f"Wrote {count} to {out}{each}. Read and edit them before you rely on them.")


def _check_target(out: Path, force: bool) -> None:
    if out.is_dir() or not out.parent.is_dir() or out.suffix.lower() != ".json":
        raise InputError(f"cannot write {out}; give --out a .json file in a folder that exists")
    if out.exists() and not force:
        raise InputError(f"{out} already exists; name another file with --out, or add --force")
