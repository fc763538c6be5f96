"""What the lab's commands share: their options, their progress and their table of results."""

import time
from collections.abc import Coroutine, Sequence
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from typer import Argument, Option

from suasion.cli.terminal import out, printable, say, show
from suasion.errors import InputError
from suasion.lab.time_left import seconds_left
from suasion.text import unknown

if TYPE_CHECKING:
    from suasion.lab.episode import Simulator
    from suasion.lab.runs import Run
    from suasion.lab.statistics import Estimate

T = TypeVar("T")

_SECONDS_BETWEEN_LINES = 10


def _dollars(value: float | None) -> float | None:
    if value is not None and not value > 0:
        raise InputError(f"--max-cost is {value}; give an amount of dollars above 0")
    return value


ScenariosArgument = Annotated[Path, Argument(help="The simulated people, as JSON or JSON lines.")]
SimulatorOption = Annotated[str, Option("--simulator", help="concerns or paper.")]
LimitOption = Annotated[int | None, Option("--limit", min=1, help="Use only the first N scenarios.")]
ConcurrencyOption = Annotated[
    int, Option("--concurrency", min=1, max=1000, help="Episodes at once, here and in each worker.")
]
MaxCostOption = Annotated[
    float | None, Option("--max-cost", callback=_dollars, help="The most to spend in all, in US dollars.")
]
SimulatorModelOption = Annotated[
    str | None,
    Option(
        "--simulator-model",
        help="Plays the people. Default: their stored lines, or else as the judge's.",
    ),
]
JudgeModelOption = Annotated[
    str | None, Option("--judge-model", help="Judges. Default: --model; SmolLM3 beside 'local'.")
]
CampaignOption = Annotated[
    str | None, Option("--campaign", help="Test this campaign, with its documents and offers.")
]
PromptsOption = Annotated[Path | None, Option("--prompts", help="A folder of templates to use instead.")]
ScoresOption = Annotated[
    bool | None, Option("--scores/--no-scores", help="The judge's three scores. Default: under 'paper'.")
]
PreferenceOption = Annotated[
    bool | None,
    Option(
        "--preference/--no-preference", help="Judge each method against a baseline. Default: under 'paper'."
    ),
]
BaselineOption = Annotated[
    str | None,
    Option("--baseline", help="What the methods are set against. Default: rag, plain or the first method."),
]
QueueOption = Annotated[
    str | None,
    Option("--db", envvar="SUASION_DB", help="A PostgreSQL URL shares the work with 'suasion worker'."),
]
WorkersOnlyOption = Annotated[bool, Option("--workers-only", help="Leave all the episodes to the workers.")]


def simulator_named(name: str) -> "Simulator":
    known: dict[str, Simulator] = {"concerns": "concerns", "paper": "paper"}
    if name.strip().lower() not in known:
        raise InputError(unknown("simulator", name, known))
    return known[name.strip().lower()]


def wants_preference(preference: bool | None, baseline: str | None, simulator: "Simulator") -> bool:
    return (simulator == "paper" or baseline is not None) if preference is None else preference


class Lines:
    """Progress as a line now and then, which suits a log as well as a terminal."""

    def __init__(self) -> None:
        self._stage: tuple[str, int] | None = None
        self._finished_at: list[float] = []
        self._shown_at = 0.0
        self._done = self._shown = 0

    def say(self, note: str) -> None:
        say(note)

    def show(self, what: str, done: int, total: int, errors: int, spent: float, at_once: int) -> None:
        now, before = time.monotonic(), self._done
        self._done = done
        if self._stage != (what, total) or done < before:
            self._stage, self._finished_at = (what, total), []
        else:
            self._finished_at += [now] * (done - before)
            resting = done < total and now - self._shown_at < _SECONDS_BETWEEN_LINES
            if done == self._shown or resting:
                return
        self._shown, self._shown_at = done, now
        parts = [f"{done}/{total} {what}", errors and f"{errors} errors", spent and f"${spent:.4f} spent"]
        if left := seconds_left(self._finished_at, total - done, at_once):
            parts.append(f"about {timedelta(seconds=round(left))} left")
        self.say(", ".join(str(part) for part in parts if part))


def resumable(work: Coroutine[Any, Any, T]) -> T:
    import asyncio

    try:
        return asyncio.run(work)
    except KeyboardInterrupt:
        say("Stopped. Finished episodes are kept: the same command carries on.")
        raise SystemExit(130) from None


def figure(value: float | None, digits: int = 2) -> str:
    return "-" if value is None else f"{value:.{digits}f}"


def _estimate(found: "Estimate | None", digits: int = 2) -> str:
    if found is None:
        return "-"
    return f"{found.value:.{digits}f} ({max(found.low, 0):.{digits}f}-{found.high:.{digits}f})"


def show_results(run: "Run", warnings: Sequence[str] = ()) -> None:
    from rich.table import Table

    from suasion.lab.summary import summarise

    summary = summarise(run)
    valued = any(one.value is not None for one in summary.methods.values())
    scores = ("Value (95%)", "Won", "Right", "Faults") if valued else ("Success (95%)", "Turns")
    table = Table(box=None, pad_edge=False)
    for heading in ("Method", "Episodes", *scores, "Calls", "Tokens", "Seconds"):
        table.add_column(heading, overflow="fold")
    for name, one in summary.methods.items():
        cells = [_estimate(one.success_interval), figure(one.avg_turn)]
        if valued:
            cells = [
                _estimate(one.value_interval, 0) if one.value_interval else figure(one.value, 0),
                *(figure(found.value if found else None) for found in (one.won, one.right_answers)),
                str(sum(bool(episode.score and episode.score.faults) for episode in run.of(name))),
            ]
        table.add_row(
            printable(name),
            str(one.episodes),
            *cells,
            figure(one.calls_per_reply),
            figure(one.tokens_per_reply, 0),
            figure(one.seconds_per_reply, 1),
        )
    out.print(table)
    for gap in () if summary.cannot_rank else summary.differences:
        if gap.baseline == summary.baseline and (by := gap.value if valued else gap.success):
            interval = f"{by.low:+.2f} to {by.high:+.2f}"
            show(f"{gap.method} - {gap.baseline}: {by.value:+.2f} ({interval}), {by.n} pairs")
    for warning in (*warnings, *summary.warnings):
        say(f"Warning: {warning}")
