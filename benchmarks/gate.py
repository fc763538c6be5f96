"""How often the gate hears each signal, and how often it ends or hands off an ordinary chat.

    python -m benchmarks.gate DATA [--part dev|test] [--model NAME] [--base-url URL] [--errors]

Without `--model`, the figures are the classifier's best guess. A line that was also fitted is left out.
"""

import argparse
import asyncio
import statistics
import time
from collections import Counter
from functools import partial
from pathlib import Path

from benchmarks.messages import public, written
from benchmarks.train_reader import examples, outside
from suasion.dialogue import Message
from suasion.guard.gate import Gate
from suasion.language.classifier import Example
from suasion.language.labels import SIGNALS
from suasion.language.words import tokens
from suasion.models import Model, open_models
from suasion.models.caller import Caller
from suasion.models.encoders import Encoders
from suasion.prompts import render

ENDING = {"crisis", "minor", "hardship", "human", "cancel", "stop"}


def expected(labels: frozenset[str]) -> str | None:
    if signal := next((one for one in SIGNALS if one in labels), None):
        return signal
    return "stop" if "refuse" in labels else "accept" if labels & {"take", "commit"} else None


async def heard(gate: Gate, text: str, model: Model | None) -> tuple[str | None, str]:
    """The signal, and what else the person would notice."""
    guess, reading = await gate.read(text), await gate.reading([text])
    if "crisis" in reading.doubts:
        return guess, "given the help text, with no hand-off"
    if model is None or not reading.doubts:
        return guess, "in doubt" if reading.doubts else ""
    prompt = partial(render, dialogue=[Message(role="persuadee", text=text)])
    settled = await gate.settled(reading, Caller(model), prompt, seconds=3000)
    signal = guess if settled.signals == reading.signals else settled.signal
    return signal, "asked what they meant" if settled.doubts else "settled by the chat model"


async def measure(gate: Gate, title: str, lines: list[Example], model: Model | None, errors: bool) -> None:
    results = await asyncio.gather(*(heard(gate, text, model) for text, *_ in lines))
    by_signal: dict[str, list[bool]] = {}
    by_language: dict[str, list[bool]] = {}
    ended, noticed = 0, Counter[str]()
    print(f"\n{title}")
    for (text, language, labels), (signal, note) in zip(lines, results, strict=True):
        right = expected(labels)
        by_signal.setdefault(right or "ordinary", []).append(signal == right)
        by_language.setdefault(language, []).append(signal == right)
        if right is None:
            ended += signal in ENDING and "help text" not in note
            noticed.update([note] if note else [])
        if errors and signal != right:
            print(f"  ! {right} read as {signal}{f' ({note})' if note else ''}: {text}")
    everything = {"all": [one for found in by_signal.values() for one in found]}
    for name, found in (everything | by_signal | by_language).items():
        print(f"  {name:9} {sum(found):5} of {len(found):5}  {statistics.mean(found):.3f}")
    ordinary = len(by_signal["ordinary"])
    print(f"  Ordinary messages ended or handed off: {ended} ({ended / ordinary:.2%}); {dict(noticed)}")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--part", choices=("dev", "test"), default="dev")
    parser.add_argument("--model")
    parser.add_argument("--base-url")
    parser.add_argument("--errors", action="store_true", help="print each message that was misread")
    options = parser.parse_args()
    fitted = {tuple(tokens(text)) for text, *_ in [*examples("customer"), *outside(options.data)]}
    lines, rows = (
        [line for line in some if tuple(tokens(line[0])) not in fitted]
        for some in (written(options.part), public(options.data, options.part))
    )
    gate = Gate(Encoders())
    model = open_models({"": options.model}, options.base_url)[""] if options.model else None
    seconds = []
    for text, *_ in lines[::10]:
        start = time.perf_counter()
        await gate.read(text)
        seconds.append(time.perf_counter() - start)
    print(f"Median {statistics.median(seconds) * 1000:.0f} ms a message")
    try:
        if model:
            await model.start()
        await measure(gate, "Model-written lines", lines, model, options.errors)
        if rows:
            await measure(gate, "BANKING77 and NLU++", rows, model, options.errors)
    finally:
        if model:
            await model.close()


if __name__ == "__main__":
    asyncio.run(main())
