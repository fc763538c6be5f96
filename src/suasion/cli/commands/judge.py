"""suasion judge"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from suasion.cli.options import BaseUrlOption, JsonOption, ModelOption
from suasion.cli.terminal import print_json, say, show
from suasion.errors import InputError
from suasion.text import estimate_tokens, one_line, storable

if TYPE_CHECKING:
    from suasion.lab.commitment import Commitment

MAX_GOAL_TOKENS = 700


def command(
    transcripts: Annotated[Path, Argument(help="Dialogues, as JSON lines or CSV.")],
    goal: Annotated[str, Option(help="What the person was asked to do, such as 'renew the subscription'.")],
    concurrency: Annotated[int, Option(min=1, max=256, help="How many dialogues to judge at once.")] = 8,
    json: JsonOption = False,
    model: ModelOption = "local",
    base_url: BaseUrlOption = None,
) -> None:
    """Say who really committed, in each dialogue."""
    import asyncio
    from contextlib import aclosing

    from suasion.knowledge.transcripts import read_transcripts
    from suasion.lab.commitment import judge_all
    from suasion.models import open_model
    from suasion.models.caller import Caller

    goal = storable(goal).strip()
    if not goal or estimate_tokens(goal) > MAX_GOAL_TOKENS:
        raise InputError(
            f"the goal is {'too long' if goal else 'empty'}; give --goal a few words, such as 'donate'"
        )
    dialogues = read_transcripts(transcripts)
    llm = Caller(open_model(model, base_url))
    verdicts: list[Commitment] = []

    async def judge() -> None:
        try:
            await llm.model.start()
            async with aclosing(judge_all(dialogues, goal, llm, concurrency)) as found:
                async for verdict in found:
                    verdicts.append(verdict)
                    _show(verdict, json)
        finally:
            await llm.model.close()

    asyncio.run(judge())
    errors = sum(verdict.error is not None for verdict in verdicts)
    apart = f"; {errors} more got no usable verdict" if errors else ""
    say(f"{sum(one.success for one in verdicts)} of {len(verdicts) - errors} committed{apart}.")


def _show(verdict: "Commitment", json: bool) -> None:
    if json:
        print_json(verdict.model_dump(exclude_none=True))
        return
    said = "committed" if verdict.success else "did not commit"
    line = f"{verdict.id}: {f'no verdict ({verdict.error})' if verdict.error else said}"
    show(one_line(line))
