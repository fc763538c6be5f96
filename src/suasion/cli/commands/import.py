"""suasion import"""

from collections import Counter
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from suasion.cli.options import JsonOption
from suasion.cli.terminal import print_json, progress, say, show
from suasion.errors import InputError

if TYPE_CHECKING:
    from suasion.knowledge.website.copies import Change

_DIFF_LINES = 10


def command(
    url: Annotated[str, Argument(help="Where to start. Only pages at or under this address are read.")],
    campaign: Annotated[str, Argument(help="A campaign's folder.")],
    max_pages: Annotated[int, Option(min=1, max=10_000, help="Stop after this many pages.")] = 500,
    minutes: Annotated[int, Option(min=1, max=24 * 60, help="Stop after this long.")] = 30,
    exclude: Annotated[
        list[str] | None, Option(metavar="PATTERN", help="Paths to leave out, such as '/help/archive/*'.")
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Show what would change, and write nothing.")] = False,
    json: JsonOption = False,
) -> None:
    """Copy a website's pages into a campaign's documents."""
    import asyncio
    import shlex

    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    from suasion.campaign import EXAMPLES, Campaign
    from suasion.knowledge.website.addresses import Scope
    from suasion.knowledge.website.importing import import_site

    scope, folder = Scope(url, exclude or ()), Campaign.load(campaign).folder
    if folder is None or folder.is_relative_to(EXAMPLES.resolve()):
        raise InputError(
            f"'{campaign}' is a packaged example; copy it with 'suasion init DIR --example NAME'"
        )
    changes: list[Change] = []
    columns = ("Reading", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    bar = Progress(*columns, console=progress, transient=True, disable=not progress.is_terminal)
    task = bar.add_task("", total=None)
    run = import_site(
        scope,
        folder / "docs",
        changes.append,
        lambda read, waiting: bar.update(task, completed=read, total=read + waiting),
        max_pages=max_pages,
        seconds=60 * minutes,
        dry_run=dry_run,
    )
    try:
        with bar:
            unread = asyncio.run(run)
    except KeyboardInterrupt:
        say("Interrupted. Every file is whole; run the same command again to finish.")
        raise Exit(130) from None
    finally:
        _report(changes, json=json)
    if unread:
        say(
            f"Stopped at a limit with {unread:,} of the addresses found still unread; their files are as "
            "they were. Raise --max-pages or --minutes, or use --exclude."
        )
    if dry_run:
        say("Nothing was written.")
    elif any(change.status in ("added", "changed") for change in changes):
        say(f"The agent may quote any of this. To check it: suasion documents {shlex.quote(campaign)}")
    if any(change.status == "failed" for change in changes):
        raise Exit(1)


def _report(changes: list["Change"], *, json: bool) -> None:
    # What changed goes last, where it stays in sight.
    order = ("unchanged", "skipped", "added", "changed", "removed", "yours", "kept", "failed")
    changes = sorted(changes, key=lambda change: order.index(change.status))
    for change in changes:
        if json:
            print_json(change.model_dump())
        elif change.status != "unchanged":
            _show(change)
    if counts := Counter(change.status for change in changes):
        say(", ".join(f"{count:,} {status}" for status, count in counts.items()))


def _show(change: "Change") -> None:
    why = f" ({change.why})" if change.why else ""
    show(f"{change.status:8} {change.file or change.url}{why}", "dim" if change.status == "skipped" else None)
    for line in change.diff[:_DIFF_LINES]:
        show(f"  {line[0]} {line[1:]}", "red" if line[0] == "-" else "green")
    if len(change.diff) > _DIFF_LINES:
        show(f"  and {len(change.diff) - _DIFF_LINES:,} more lines, which --json gives", "dim")
