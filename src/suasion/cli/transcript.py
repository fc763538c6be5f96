"""Showing a conversation in the terminal, with the agent's reasoning beside each reply."""

from collections.abc import Iterable, Iterator

from rich.table import Table
from rich.text import Text

from suasion.cli.terminal import out, printable
from suasion.dialogue import Reply
from suasion.store.turns import Turn

_SIDE_BY_SIDE_FROM = 90


def reasoning(reply: Reply) -> Iterator[tuple[str, str]]:
    """Each part of the reasoning that this reply has, under its name."""
    mind = reply.mind
    if mind:
        instead = mind.preventive.content if mind.preventive else ""
        state = [mind.concern if mind.concern != "none" else None, mind.emotion, mind.stage]
        sure = f" (confidence {mind.confidence:.1f})" if mind.confidence is not None else ""
        yield "believes", mind.belief or ""
        yield "wants", mind.desire or ""
        yield "would rather", instead if instead.lower() != "none" else ""
        yield "state", (", ".join(filter(None, state)) + sure).strip()
    yield "meta-strategy", reply.notes.get("meta_strategy") or ""
    yield "strategy", "; ".join(reply.strategy)
    yield "sources", ", ".join(dict.fromkeys(source.url or source.source for source in reply.sources))
    yield "offer", reply.offer or ""
    yield "heard", reply.signal or ""
    for reason in reply.reasons:
        if reason.kind == "strategy":
            yield "may stray from", reason.text
        else:
            yield "held back", f"{reason.kind}: {reason.text}"
    usage = reply.usage
    if usage.calls:
        calls = f"{usage.calls} call{'s' if usage.calls > 1 else ''}"
        cost = f", ${usage.cost:.4f}" if usage.cost else ""
        yield (
            "took",
            f"{calls}, {usage.input_tokens + usage.output_tokens} tokens, {usage.seconds:.1f} s{cost}",
        )


def _line(speaker: str, text: str, style: str) -> Text:
    return Text.assemble((f"{printable(speaker)}: ", style), printable(text))


def show_message(speaker: str, text: str) -> None:
    out.print(_line(speaker, text, "bold yellow"), end="\n\n")


def show_reply(speaker: str, reply: Reply, *, why: bool = True) -> None:
    said = _line(speaker, reply.text, "bold cyan")
    notes = Text("\n").join(_line(name, text, "italic") for name, text in reasoning(reply) if text and why)
    notes.stylize("dim")
    if notes and out.width >= _SIDE_BY_SIDE_FROM:
        table = Table.grid(padding=(0, 3), expand=True)
        table.add_column(ratio=1, overflow="fold")
        table.add_column(ratio=1, overflow="fold")
        table.add_row(said, notes)
        out.print(table)
    else:
        out.print(said)
        for note in notes.split() if notes else ():
            out.print(Text("  | ", "dim") + note)
    out.print()


def show_turns(turns: Iterable[Turn], agent: str, person: str, *, why: bool = True) -> None:
    for turn in turns:
        if turn.message:
            show_message(person, turn.message)
        if turn.reply and turn.reply.text:
            show_reply(agent if turn.author == "agent" else "Team", turn.reply, why=why)
