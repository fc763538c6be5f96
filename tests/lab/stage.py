"""The command line with stand-in encoders, and a model server that plays every part.

`python -m tests.lab.stage ARGS` is `suasion ARGS`.
"""

import json
import subprocess
import sys
import time
from pathlib import Path

from suasion.models.encoders import Encoders
from tests.scripted import example_of
from tests.standin import StandInEncoders

ROOT = Path(__file__).parents[2]


def use_stand_ins(patch=setattr):
    for name in ("embed", "relevance", "entailment"):
        patch(Encoders, name, getattr(StandInEncoders, name))


def row(number, **changes):
    return {
        "background": f"Ann wonders about walking club number {number}.",
        "goal": "Persuade Ann to join the walking club",
        "persuader": "Tom",
        "persuadee": "Ann",
        "domain": ["Health", "Lifestyle"][: 1 + number % 2],
        "generative": {"content": "join", "belief": "It takes too much time.", "desire": "To rest."},
        **changes,
    }


def write_rows(path, numbers):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps([row(number) for number in numbers]))
    return path


def prompt_of(body):
    return "\n".join(message["content"] for message in body["messages"])


def actor(body, verdict="True"):
    if shape := body.get("response_format"):
        return json.dumps(example_of(shape["json_schema"]["schema"]))
    if not body.get("logprobs"):
        return "A short walk takes little time. Would that suit?"
    prompt = prompt_of(body)
    if "kind of sentence" in prompt:
        return "fact"
    if "Yes or No" in prompt:
        return "Yes"
    return verdict if "True" in prompt else "7" if "10" in prompt else "A"


def spawn(*arguments, **options):
    command = [sys.executable, "-m", "tests.lab.stage", *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, text=True, **options)


def lines_in(folder):
    file = folder / "episodes.jsonl"
    return [json.loads(line) for line in file.read_text().split("\n")[:-1]] if file.exists() else []


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


if __name__ == "__main__":
    from suasion.cli import main

    use_stand_ins()
    main()
