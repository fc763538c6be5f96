from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, Typer

from suasion.cli import options

command = Typer(help="Freeze, export, import or roll back what was learned.")

Simulated = Annotated[bool, Option("--simulated", help="The simulated experience, not the real one.")]


def _run(db: str | None, query: Callable[..., Any], *args: Any) -> Any:
    from contextlib import closing

    from suasion.store import Store

    with closing(Store(db)) as store:
        return store.run_sync(query, *args)


@command.command()
def freeze(simulated: Simulated = False, db: options.DbOption = None) -> None:
    """Stop learning. Outcomes are still recorded."""
    from suasion.store import cases

    _run(db, cases.set_frozen, simulated, True)


@command.command()
def unfreeze(simulated: Simulated = False, db: options.DbOption = None) -> None:
    """Learn from new outcomes again."""
    from suasion.store import cases

    _run(db, cases.set_frozen, simulated, False)


@command.command()
def export(file: Path, simulated: Simulated = False, db: options.DbOption = None) -> None:
    """Write the cases to a file, for 'import' or --knowledge."""
    import asyncio

    from suasion.knowledge.experience import Experience
    from suasion.store import cases

    learned = _run(db, cases.read, simulated)
    asyncio.run(Experience(learned).save(file))
    print(f"Wrote {len(learned)} cases to {file}.")


@command.command("import")
def import_(file: Path, simulated: Simulated = False, db: options.DbOption = None) -> None:
    """Add a file's cases. Those that are here already are not added again."""
    import asyncio

    from suasion.knowledge.experience import Experience
    from suasion.store import cases

    added = _run(db, cases.add_missing, simulated, asyncio.run(Experience.load(file).cases()))
    print(f"Added {added} cases.")


@command.command()
def rollback(
    moment: Annotated[
        datetime, Argument(metavar="WHEN", help="Local time, as 2027-01-31 or 2027-01-31T14:30:00.")
    ],
    simulated: Simulated = False,
    db: options.DbOption = None,
) -> None:
    """Put the cases back as they were at an earlier time. A rollback can itself be rolled back."""
    from suasion.store import cases

    _run(db, cases.roll_back, simulated, moment.astimezone())
    print(f"{len(_run(db, cases.read, simulated))} cases remain.")
