from typing import TYPE_CHECKING, Annotated

from typer import Option

from suasion.cli.terminal import say

if TYPE_CHECKING:
    from suasion.lab.jobs import Job, Result


def command(
    db: Annotated[
        str | None, Option(envvar="SUASION_DB", help="The PostgreSQL URL that the runs use.")
    ] = None,
    base_url: Annotated[
        str | None,
        Option(
            envvar="SUASION_BASE_URL", help="This machine's model server, in place of a run's --base-url."
        ),
    ] = None,
) -> None:
    """Run episodes for 'eval' and 'learn'. It serves every run on a PostgreSQL database."""
    import asyncio

    from suasion.lab.workers import serve

    def tell(job: "Job", result: "Result") -> None:
        say(f"{job.task.name}: {result.failure or result.error or 'done'}")

    try:
        asyncio.run(serve(db, base_url, lambda: say("Ready for jobs. Ctrl-C stops."), tell))
    except KeyboardInterrupt:
        say("Stopped. Unfinished jobs go to the other workers.")
