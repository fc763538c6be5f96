"""What the manual takes a reader to have: a model, and files of their own."""

import json
import shutil
from pathlib import Path

from suasion.campaign import EXAMPLES
from tests.lab.drafter import drafted, step_of
from tests.lab.stage import prompt_of, write_rows
from tests.scripted import example_of
from tests.site import page

REPLY = "What would make it worth keeping?"
HELP_CENTRE = {
    "/billing": '<h1>Billing</h1><a href="/billing/prices">Prices</a> <a href="/billing/refunds">Refunds</a>',
    "/billing/prices": page("Prices", "Pro costs $20 a month."),
    "/billing/refunds": page("Refunds", "We refund annual plans within 30 days."),
}


def model(body):
    """Plays the agent, the simulated people and the judges."""
    prompt = prompt_of(body)
    if shape := body.get("response_format"):
        if step := drafted(step_of(shape["json_schema"]["schema"]), body["messages"][-1]["content"]):
            return json.dumps(step)
        filled = json.dumps(example_of(shape["json_schema"]["schema"]))
        return filled.replace("something", f"She has her own reason, number {body.get('seed', 0) % 1000}.")
    if body.get("logprobs"):
        if "think about it" in body["messages"][-1]["content"]:
            return "B"
        return "True" if "True" in prompt else "7" if "10" in prompt else "A"
    if "You play a person" in prompt:
        return "Yes, please renew it."
    return json.dumps({"need": "a lower cost", "reply": REPLY}) if '"need"' in prompt else REPLY


def _chats(path):
    rows = ["conversation_id,role,text,success"]
    for id in range(20):
        line = "You can pause your plan for free." if id % 2 else "What else is on your mind?"
        rows += [f"{id},customer,It is too expensive.,{id % 2}", f"{id},agent,{line},"]
    path.write_text("\n".join(rows))


_FILES = {
    "scenarios.json": lambda path: write_rows(path, [0]),
    "test.json": lambda path: write_rows(path, [0]),
    "warmup.json": lambda path: write_rows(path, [0, 1]),
    "chats.csv": _chats,
    "./renewal": lambda path: shutil.copytree(EXAMPLES / "renewal", path),
}


def provide(arguments):
    """Write the reader's files that a command names, unless the page has given them."""
    for name in _FILES.keys() & arguments:
        if not Path(name).exists():
            _FILES[name](Path(name))
