from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from suasion.cli import options
from suasion.cli.terminal import print_json, say, show
from suasion.errors import ModelError

if TYPE_CHECKING:
    from suasion.verification.results import Result

_STYLES = {"passed": "green", "failed": "bold red", "error": "bold yellow"}


def command(
    campaign: options.CampaignArgument = options.DEFAULT_CAMPAIGN,
    checks: Annotated[
        Path | None, Option(metavar="FILE", help="The checks to run. Default: the campaign's checks.yaml.")
    ] = None,
    only: Annotated[
        list[str] | None, Option(metavar="NAME", help="Only the conversations whose name contains this.")
    ] = None,
    junit: Annotated[Path | None, Option(metavar="FILE", dir_okay=False, help="Write JUnit XML.")] = None,
    concurrency: Annotated[
        int | None, Option(min=1, max=1000, help="Conversations at once. Default: 8, or 1 on 'local'.")
    ] = None,
    json: options.JsonOption = False,
    method: options.MethodOption = None,
    model: options.ModelOption = "local",
    role_model: options.RoleModelOption = None,
    base_url: options.BaseUrlOption = None,
    knowledge: options.KnowledgeOption = None,
    seed: options.SeedOption = 0,
) -> None:
    """Run the conversations in checks.yaml.

    It exits 1 if a reply is wrong. It uses a throwaway database, and never opens yours.
    """
    import asyncio
    from tempfile import TemporaryDirectory

    from suasion import Agent, Campaign
    from suasion.files import write_text
    from suasion.verification.checks import chosen, load_checks
    from suasion.verification.junit import junit_xml
    from suasion.verification.runner import run_checks

    loaded = Campaign.load(campaign)
    wanted = chosen(load_checks(loaded, checks), only or [])
    with TemporaryDirectory(prefix="suasion-") as folder:
        agent = Agent(
            loaded,
            method=method,
            model=model,
            role_models=options.pairs(role_model, "--role-model"),
            base_url=base_url,
            db=Path(folder) / "verify.db",
            knowledge=knowledge,
        )
        on_result = _print_json if json else _show
        results = asyncio.run(run_checks(agent, wanted, on_result, concurrency=concurrency, seed=seed))
    statuses = [result.status for result in results]
    passed, failed, errors = statuses.count("passed"), statuses.count("failed"), statuses.count("error")
    summary = f"{passed} passed, {failed} failed" + (f", {errors} with a model error" if errors else "")
    (say if json else show)(summary)
    if junit:
        write_text(junit, junit_xml(loaded.name, results))
    if errors:
        first = results[statuses.index("error")]
        raise ModelError(f"the model failed in '{first.name}': {first.problems[0]}")
    raise Exit(1 if failed else 0)


def _print_json(result: "Result") -> None:
    print_json(result.model_dump(mode="json"))


def _show(result: "Result") -> None:
    show(f"{result.status.upper():6} {result.name}", _STYLES[result.status])
    for line in result.account() if result.status != "passed" else ():
        show(f"         {line}")
