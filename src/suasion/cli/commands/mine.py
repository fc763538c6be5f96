from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from suasion.cli.options import BaseUrlOption, ModelOption
from suasion.cli.terminal import out as results
from suasion.cli.terminal import printable, progress, say
from suasion.errors import InputError

if TYPE_CHECKING:
    from suasion.knowledge.mining import Finding
    from suasion.models.base import Model


def command(
    transcripts: Annotated[Path, Argument(help="Dialogues with their outcomes, as JSON lines or CSV.")],
    out: Annotated[Path, Option(help="The playbook file to write.")] = Path("playbook.mined.yaml"),
    min_support: Annotated[int, Option(min=2, help="How many dialogues a rule needs.")] = 10,
    force: Annotated[bool, Option("--force", help="Write over a file that someone has edited.")] = False,
    model: ModelOption = "local",
    base_url: BaseUrlOption = None,
) -> None:
    """Distil playbook rules from real dialogues."""
    import asyncio

    from suasion.files import write_text
    from suasion.knowledge.mining import playbook_text, worth_keeping
    from suasion.models import open_model

    if out.exists() and transcripts.exists() and out.samefile(transcripts):
        raise InputError(f"{out} holds the transcripts; name another file with --out")
    _check_target(out, force)
    chat_model = open_model(model, base_url)
    findings = _find(transcripts, min_support)
    if not findings:
        raise InputError(
            f"no strategy was used in one situation in {min_support} dialogues; "
            "bring more dialogues, or lower --min-support"
        )
    _show(findings)
    kept = worth_keeping(findings)
    try:
        asyncio.run(_word(kept, chat_model))
    finally:
        # The counts took the time, so they are saved even if the model fails.
        _check_target(out, force)
        write_text(out, playbook_text(kept))
        say(f"Wrote {len(kept)} rules to {out}; {sum(one.clear for one in kept)} clearly did better.")
    for one in kept:
        how = printable(one.how or "(the model's wording was unusable, so the usual one stays)")
        results.print(f"{one.concern}, {one.stage}, {one.strategy}: {how}", soft_wrap=True)


def _check_target(out: Path, force: bool) -> None:
    from suasion.knowledge.mining import is_unedited

    if out.is_dir() or not out.parent.is_dir():
        raise InputError(f"cannot write {out}; give --out a file in a folder that exists")
    if out.exists() and not force and not is_unedited(out.read_text(encoding="utf-8", errors="replace")):
        raise InputError(f"{out} holds someone's edits; name another file with --out, or add --force")


def _find(path: Path, min_support: int) -> list["Finding"]:
    from rich.progress import track

    from suasion.knowledge.labels import Labeller
    from suasion.knowledge.mining import count_rules, label
    from suasion.knowledge.transcripts import read_transcripts
    from suasion.language.reader import Reader
    from suasion.models.encoders import Encoders

    read = read_transcripts(path)
    usable = list({one.model_dump_json(): one for one in read if one.success is not None}.values())
    if len({one.success for one in usable}) < 2:
        raise InputError(
            f"{path} needs both successes and failures to compare; "
            "give each dialogue 'success' (yes or no) or 'paid' (an amount)"
        )
    if len(usable) < len(read):
        say(f"Left out {len(read) - len(usable)} dialogues that are repeats or have no outcome.")
    encoders = Encoders()
    labelled = label(usable, Labeller(encoders), Reader.shared(encoders.meaning))
    dialogues = list(track(labelled, "Labelling", len(usable), console=progress))
    results.print(
        f"{len(usable)} dialogues, {sum(one.success for one in dialogues) / len(usable):.0%} successful."
    )
    return count_rules(dialogues, min_support)


async def _word(findings: list["Finding"], model: "Model") -> None:
    """In place, so that what is done survives a failure."""
    from suasion.knowledge.mining import word
    from suasion.models.caller import Caller

    caller = Caller(model)
    try:
        for number, finding in enumerate(findings):
            say(f"Wording rule {number + 1} of {len(findings)}")
            findings[number] = await word(finding, caller)
    finally:
        await model.close()


def _show(findings: Sequence["Finding"]) -> None:
    from rich.table import Table

    headings = ("When", "Strategy", "Support", "Success (95%)", "Base", "Welcomed", "Verdict")
    table = Table(*headings, box=None, pad_edge=False, collapse_padding=True)
    for one in findings:
        table.add_row(
            one.stage if one.concern == "none" else one.concern,
            one.strategy,
            str(one.support),
            f"{one.rate:.0%} ({one.interval[0] * 100:.0f}-{one.interval[1] * 100:.0f})",
            f"{one.base_rate:.0%}",
            f"{one.welcomed:.0%}",
            one.verdict if one.clear else "unclear",
        )
    results.print(table)
