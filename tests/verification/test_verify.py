"""`suasion verify`, on scripted models."""

import asyncio
import json
import os
from pathlib import Path
from xml.etree import ElementTree

import pytest

from suasion import Agent, Campaign
from suasion.campaign import EXAMPLES, examples
from suasion.errors import ModelError
from suasion.verification.checks import Check, load_checks
from suasion.verification.runner import run_checks
from tests.agents import LINES, agent_for, obliging
from tests.cli.test_commands import suasion  # noqa: F401
from tests.scripted import Scripted

CANCELS = """
- name: Cancels
  customer: {plan: Pro, months: 14}
  turns:
  - {message: I want to cancel my subscription., says: 20% OFF, offer: loyalty}
  - {press: loyalty, action: accepted}
"""
HAGGLES = "- {name: Haggles, turns: [{message: It is too expensive., never_says: free}]}\n"


@pytest.fixture
def verify(suasion, monkeypatch, tmp_path):  # noqa: F811
    def run(checks, *options, model=None):
        (tmp_path / "mine.yaml").write_text(checks, encoding="utf-8")
        monkeypatch.setattr("suasion.agent.agent.open_models", lambda *_: {"": model or obliging()})
        files = ("--checks", tmp_path / "mine.yaml", "--junit", tmp_path / "report.xml")
        return suasion("verify", "renewal", "--method", "plain", *files, *options)

    return run


@pytest.fixture
def report(tmp_path):
    return lambda: ElementTree.parse(tmp_path / "report.xml").find("testsuite")


def test_passing_checks_exit_0_and_never_open_the_database(verify, report, tmp_path):
    opens = "- {name: Opens, turns: [{opening: yes, says: AI assistant for Tallyfern}]}"
    code, out, _ = verify(CANCELS + opens, "--db", tmp_path / "live.db")
    assert (code, out) == (0, "PASSED Cancels\nPASSED Opens\n2 passed, 0 failed\n")
    assert [(case.get("name"), len(case)) for case in report()] == [("Cancels", 0), ("Opens", 0)]
    assert not Path(os.environ["SUASION_DB"]).exists()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["mine.yaml", "report.xml"]


def test_a_failure_shows_every_fault_and_the_conversation_up_to_it(verify, report):
    wrong = "{press: loyalty, says: [[gift, bonus]], never_says: 20%, action: stop, offer: none}\n  - Later"
    code, out, error = verify(CANCELS.replace("{press: loyalty, action: accepted}", wrong) + HAGGLES)
    lines = report().find("testcase/failure").text.splitlines()
    assert (code, error) == (1, "")
    assert lines[0:3:2] == ["Customer: I want to cancel my subscription.", "Customer: (presses loyalty)"]
    assert lines[4:] == [
        'Turn 2: should say "gift" or "bonus"',
        'Turn 2: should never say "20%"',
        "Turn 2: the action should be stop, but is accepted",
        "Turn 2: the offer should be none, but is loyalty",
    ]
    shown = [line.strip() for line in out.splitlines()]
    assert shown == ["FAILED Cancels", *lines, "PASSED Haggles", "1 passed, 1 failed"]
    assert [report().get(key) for key in ("tests", "failures", "errors")] == ["2", "1", "0"]


def test_pressing_an_offer_that_was_not_made_fails(verify):
    checks = CANCELS + "- {name: Presses, turns: [{press: loyalty, action: accepted}]}"
    code, out, _ = verify(checks, "--json", "--only", "presses")
    assert (code, json.loads(out)["status"]) == (1, "failed")
    assert "no button to press" in json.loads(out)["problems"][0]


def test_the_guard_is_on(verify):
    model = Scripted("You can have 50% off for ever.")
    code, out, _ = verify(HAGGLES.replace("never_says: free", "says: 50%"), model=model)
    assert (code, "(held back, " in out) == (1, True)


class Unstartable(Scripted):
    async def start(self):
        raise ModelError("it is down")


@pytest.mark.parametrize(
    ("message", "model", "errors"),
    [
        ("It is too expensive.", Scripted, "1"),
        ("I want to cancel my subscription. Can I export my data?", Scripted, "1"),
        ("It is too expensive.", Unstartable, "2"),
    ],
)
def test_a_failed_model_is_an_error_even_if_the_agent_covers_for_it(verify, report, message, model, errors):
    checks = HAGGLES.replace("It is too expensive.", f"'{message}'") + CANCELS
    code, out, error = verify(checks, model=model(ModelError("it is down")))
    assert (code, out.startswith("ERROR  Haggles"), error.count("\n")) == (1, True, 1)
    assert "it is down" in error
    assert "it is down" in report().find("testcase/error").get("message")
    assert (report().get("errors"), report().get("failures")) == (errors, "0")


def test_a_mistake_in_the_file_exits_2_before_a_model_starts(verify, tmp_path):
    code, out, error = verify(
        HAGGLES + CANCELS.replace("offer: loyalty", 'offer: "\\e[2J"'), model=Unstartable()
    )
    assert (code, out) == (2, "")
    assert "conversation 2 ('Cancels'): turns > item 1: unknown offer" in error
    assert "\x1b" not in error
    assert not (tmp_path / "report.xml").exists()


def test_users_text_stays_text(verify, report):
    text = r'"[bold]<b>&amp; ]]> \e[2J\0\uffff 好\nPASSED"'
    code, out, _ = verify(
        f"- {{name: {text}, turns: [{{message: I want to talk to a human., says: {text}}}]}}"
    )
    spelt = r"[bold]<b>&amp; ]]> \x1b[2J\x00\uffff 好 PASSED"
    assert report().find("testcase").get("name") == spelt
    assert spelt in report().find("testcase/failure").text
    assert (code, "\x1b" in out, "\nPASSED" in out) == (1, False, False)
    assert out.startswith("FAILED [bold]<b>&amp; ]]> [2J")


async def test_conversations_run_at_once_and_are_reported_in_order(store):
    together = asyncio.Barrier(3)

    async def answer(request):
        await asyncio.wait_for(together.wait(), 30)
        return LINES[0]

    checks = [Check(name=name, turns=[{"opening": True, "says": LINES[0]}]) for name in "abc"]
    results = await run_checks(agent_for(store, Scripted(answer)), checks)
    assert [(result.name, result.status) for result in results] == [(name, "passed") for name in "abc"]


def test_init_writes_checks(suasion, tmp_path):  # noqa: F811
    suasion("init", tmp_path / "blank")
    suasion("init", tmp_path / "copy", "--example", "donation")
    assert len(load_checks(Campaign.load(tmp_path / "blank"))) == 2
    assert (tmp_path / "copy/checks.yaml").read_bytes() == (EXAMPLES / "donation/checks.yaml").read_bytes()


@pytest.mark.parametrize("name", examples())
async def test_the_shipped_checks_that_need_no_model_pass(name, store):
    """On the real encoders. With the model down, a turn that needs it is an error and not a failure."""
    campaign = Campaign.load(name)
    agent = Agent(campaign, model=Scripted(ModelError("it is down")), db=store)
    results = await run_checks(agent, load_checks(campaign))
    assert [result.account() for result in results if result.status == "failed"] == []
    assert sum(result.status == "passed" for result in results) >= 5
    async with agent:
        indexed = set(agent.parts.documents.sources)
    assert indexed == {file.name for file in (campaign.folder / "docs").iterdir()}
