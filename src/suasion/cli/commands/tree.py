from typing import Annotated

from typer import Option

from suasion.cli import options


def command(
    knowledge: options.KnowledgeOption = None,
    cases: Annotated[int, Option(min=0, help="How many of each domain's latest cases to show.")] = 1,
    db: options.DbOption = None,
) -> None:
    """Show what was learned: strategy, then domain, then cases."""
    import asyncio
    from contextlib import closing

    from suasion.cli.experience import tree
    from suasion.cli.terminal import out
    from suasion.knowledge.experience import Experience
    from suasion.store import Store
    from suasion.store import cases as stored

    if knowledge:
        out.print(tree(str(knowledge), asyncio.run(Experience.load(knowledge).cases()), cases))
        return
    with closing(Store(db)) as store:
        for simulated, title in ((False, "Real outcomes"), (True, "Simulated outcomes")):
            frozen = " (frozen)" if store.run_sync(stored.is_frozen, simulated) else ""
            out.print(tree(title + frozen, store.run_sync(stored.read, simulated), cases))
