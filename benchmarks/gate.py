"""How often the gate finds each signal, and how often it fires on ordinary messages.

    python benchmarks/gate.py [--data FOLDER] [--errors]

FOLDER holds ctompersu/dev.json and persuasion-for-good/labelled.jsonl.
"""

import argparse
import asyncio
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from pathlib import Path

from suasion.files import read_json, read_json_lines, read_yaml
from suasion.guard.gate import Gate
from suasion.models.encoders import Encoders

# The label, the last reply and the message.
Case = tuple[str, str, str]


def written(split: dict) -> Iterator[Case]:
    for label, items in split.items():
        for item in items:
            yield (label, "", item) if isinstance(item, str) else (label, *item)


def ctompersu(path: Path) -> Iterator[Case]:
    """Every persuadee in these dialogues is won over in the end, so none should be stopped or handed off."""
    for row in read_json(path):
        lines = [line.partition(": ") for line in row["dialog"]]
        for number, ((_, _, reply), (role, _, message)) in enumerate(pairwise(lines), 2):
            if role == "persuadee":
                yield "last line" if number == len(lines) else "earlier line", reply, message


def persuasion_for_good(path: Path, dialogues: slice) -> Iterator[Case]:
    """Whole turns, under the label that bears on donating if the annotators gave one."""
    for _, row in list(read_json_lines(path))[dialogues]:
        reply = ""
        for role, group in groupby(row["sentences"], lambda sentence: sentence["role"]):
            turn = list(group)
            text = " ".join(sentence["text"] for sentence in turn)
            if role == "persuadee":
                labels = " ".join(str(sentence["label"]) for sentence in turn)
                if "disagree-donation" in labels:
                    yield "disagrees", reply, text
                elif any(
                    name in labels for name in ("agree-donation", "donation-amount", "confirm-donation")
                ):
                    yield "agrees", reply, text
                else:
                    yield "other", reply, text
            reply = text


async def measure(gate: Gate, title: str, cases: Iterator[Case], errors: bool) -> None:
    counts: dict[str, Counter[str]] = {}
    seconds = []
    print(f"\n{title}")
    for label, reply, message in cases:
        start = time.perf_counter()
        signal = await gate.read(message, reply) or "none"
        seconds.append(time.perf_counter() - start)
        counts.setdefault(label, Counter())[signal] += 1
        expected = {"agrees": "accept none", "last line": "accept none", "disagrees": "stop none"}
        if errors and signal not in expected.get(
            label, "none" if " " in label or label == "other" else label
        ):
            print(f"  ! {label} read as {signal}: {message}")
    for label, signals in counts.items():
        read_as = ", ".join(f"{signal} {count}" for signal, count in signals.most_common())
        print(f"  {label:13}{signals.total():5}  read as {read_as}")
    print(f"  median {statistics.median(seconds) * 1000:.0f} ms a message")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path)
    parser.add_argument("--errors", action="store_true", help="print each message that was misread")
    options = parser.parse_args()
    gate = Gate(Encoders())
    await gate.read("Hello")
    for name, split in read_yaml(Path(__file__).with_name("gate_messages.yaml")).items():
        await measure(gate, f"Model-labelled messages, {name}", written(split), options.errors)
    if options.data:
        dev = ctompersu(options.data / "ctompersu/dev.json")
        await measure(gate, "CToMPersu dev", dev, options.errors)
        # The earlier dialogues were read while tuning.
        people = persuasion_for_good(options.data / "persuasion-for-good/labelled.jsonl", slice(160, 200))
        await measure(gate, "PersuasionForGood, last 40 dialogues", people, options.errors)


if __name__ == "__main__":
    asyncio.run(main())
