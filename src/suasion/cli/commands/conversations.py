from typing import Annotated

from typer import Option

from suasion.cli import options


def command(
    campaign: Annotated[str | None, Option(metavar="NAME", help="Only this campaign's.")] = None,
    limit: Annotated[int, Option(min=1, max=1_000_000, help="How many, the latest first.")] = 20,
    json: options.JsonOption = False,
    db: options.DbOption = None,
) -> None:
    """List past conversations."""
    from contextlib import closing

    from rich.table import Table

    from suasion.cli.terminal import out, print_json, printable, say
    from suasion.store import Store, conversations

    with closing(Store(db)) as store:
        rows = store.run_sync(conversations.latest, limit, campaign)
        outcomes = store.run_sync(
            lambda connection: [conversations.outcome(connection, row.id) for row in rows]
        )
    table = Table("id", "started", "campaign", "method", "kind", "turns", "status", "outcome", box=None)
    table.columns[0].no_wrap = True
    for row, outcome in zip(rows, outcomes, strict=True):
        if json:
            print_json(row.model_dump(mode="json") | {"outcome": outcome and outcome.model_dump(mode="json")})
        table.add_row(
            printable(row.id[:8]),
            f"{row.started_at.astimezone():%Y-%m-%d %H:%M}",
            printable(row.campaign),
            row.method,
            "simulated" if row.simulated else "real",
            str(row.turns),
            "open" if row.status == "continue" else row.status,
            "" if outcome is None else "success" if outcome.success else "failure",
        )
    if not rows:
        say("There are no conversations yet. Try: suasion simulate")
    elif not json:
        out.print(table)
