"""The commands, in this process, against a model server on loopback."""

import io
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from importlib.metadata import version

import pytest

from suasion import Agent, Campaign
from suasion.cli import main
from suasion.store import Store, events, handoffs
from tests.agents import ENCODERS, LINES
from tests.lab.stage import use_stand_ins, write_rows
from tests.loopback import Answer, Loopback, Refusal
from tests.scripted import example_of


@pytest.fixture
def suasion(monkeypatch, capsys):
    monkeypatch.setitem(Agent.__init__.__kwdefaults__, "encoders", ENCODERS)

    def run(*arguments, input=""):
        monkeypatch.setattr(sys, "argv", ["suasion", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(input.encode())))
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


def answering():
    lines = iter(LINES * 5)

    def answer(body):
        if "response_format" in body:
            return json.dumps(example_of(body["response_format"]["json_schema"]["schema"]))
        return "Yes, please renew it." if "You play a person" in str(body) else next(lines)

    return Loopback(answer)


def test_init_then_chat_then_list_and_show(suasion, tmp_path):
    assert suasion("init", tmp_path / "mine")[0] == 0
    with answering() as server:
        model = ("--model", "m", "--base-url", server.url, "--method", "ma2p")
        code, out, _ = suasion(
            "chat", tmp_path / "mine", "--json", *model, input="[bold]Too dear.\n\nPlease stop.\n"
        )
    replies = [json.loads(line) for line in out.splitlines()]
    assert code == 0
    assert [reply["action"] for reply in replies] == ["continue", "continue", "stop"]
    assert {"text", "mind", "strategy", "sources"} <= replies[1].keys()
    assert replies[1]["usage"]["calls"] == 3
    id = replies[0]["conversation"][:8]
    assert id in suasion("conversations")[1]
    assert "Customer: [bold]Too dear." in suasion("show", id)[1]


@pytest.mark.parametrize(("option", "counted"), [([], 0), (["--real"], 1)])
def test_a_chat_is_a_trial_unless_called_real_and_resumes_as_it_began(suasion, option, counted):
    with answering() as server:
        model = ("--model", "m", "--base-url", server.url, "--method", "plain", "--json")
        id = json.loads(suasion("chat", *model, *option)[1])["conversation"]
        out = suasion("chat", "--resume", id, *model, input="I want to talk to a human.\n")[1]
    assert json.loads(out)["action"] == "handoff"
    with closing(Store(os.environ["SUASION_DB"])) as store:
        assert len(store.run_sync(handoffs.queue)) == counted
        assert len(store.run_sync(events.latest, 10, 0, False)) == counted


def test_a_draft_that_is_not_async_is_refused(suasion, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from suasion import Method\nclass Mine(Method):\n    def draft(self, context): ...\n"
    )
    code, _, error = suasion("chat", "--model", "m", "--method", f"{tmp_path}/mine.py:Mine")
    assert (code, "Mine.draft is not async" in error) == (2, True)


def test_init_overwrites_nothing(suasion, tmp_path):
    assert suasion("init", tmp_path / "a", "--example", "donation")[0] == 0
    code, _, error = suasion("init", tmp_path / "a")
    assert (code, "exists already" in error) == (2, True)
    assert Campaign.load(tmp_path / "a").goal == Campaign.load("donation").goal


def test_simulate_shows_the_reasoning_and_learns_apart(suasion, tmp_path):
    write_rows(tmp_path / "unscripted.json", [0])
    with answering() as server:
        model = ("--method", "ma2p", "--model", "m", "--base-url", server.url)
        code, out, _ = suasion("simulate", "--scenarios", tmp_path / "unscripted.json", *model)
    assert code == 0
    assert "strategy: something" in out
    assert "The customer said yes." in out
    real, simulated = suasion("tree")[1].split("Simulated")
    assert "nothing learned" in real
    assert "reciprocity (ma2p): 2 of 2" in simulated
    suasion("experience", "export", tmp_path / "k.json", "--simulated")
    assert [suasion("experience", "import", tmp_path / "k.json")[1] for _ in "ab"] == [
        "Added 2 cases.\n",
        "Added 0 cases.\n",
    ]


def test_a_users_method_plugs_in_from_a_file(suasion, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from suasion import Draft, Method\n"
        "class Curious(Method):\n"
        "    async def draft(self, context):\n"
        "        return Draft('What is on your mind?', strategy=['curiosity'])\n"
    )
    with answering() as server:
        model = ("--model", "m", "--base-url", server.url)
        out = suasion("chat", "--json", "--method", f"{tmp_path}/mine.py:Curious", *model)[1]
    assert json.loads(out)["strategy"] == ["curiosity"]


def test_a_failed_call_keeps_the_message_for_resume(suasion):
    with Loopback(LINES[0], *[Refusal(429, headers={"Retry-After": "0"})] * 3, LINES[1]) as server:
        model = ("--model", "m", "--base-url", server.url, "--method", "plain", "--json")
        code, _, error = suasion("chat", *model, input="Too dear.\n")
        out = suasion("chat", "--resume", error.split()[-1].rstrip(")"), *model)[1]
    assert code == 1
    assert json.loads(out)["text"] == LINES[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chat", "--model", "openai:gpt-4o-mini"], "OPENAI_API_KEY"),
        (["chat", "--model", "opnai:gpt-4o-mini"], "openai"),
        (["chat", "--method", "ma2q"], "did you mean 'ma2p'"),
        (["chat", "--customer", "plan"], "NAME=VALUE"),
        (["chat", "--role-model", "persuador=local"], "did you mean 'persuader'"),
        (["chat", "--db", "mysql://x/y"], "unknown database"),
        (["simulate", "nowhere"], "suasion init nowhere"),
        (["simulate", "--scenario", "99"], "no number 99"),
        (["chat", "--colour"], "--colour (see 'suasion chat --help')"),
        (["keys", "revoke", "nothing", "--model", "m"], "no key"),
        (["show", "abc", "--model", "m", "--method", "plain"], "no conversation 'abc'"),
    ],
)
def test_bad_input_exits_2_with_one_line(suasion, arguments, cause):
    code, out, error = suasion(*arguments)
    assert (code, out, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_ctrl_c_loses_nothing(suasion, tmp_path):
    """In a real process, on the real encoders."""
    (tmp_path / "campaign.yaml").write_text("goal: Renew the plan")
    with Loopback(LINES[0], Answer("late", delay=60), LINES[1]) as server:
        model = ("--model", "m", "--base-url", server.url, "--method", "plain", "--json")
        command = [sys.executable, "-m", "suasion", "chat", tmp_path, *model]
        with subprocess.Popen(command, stdin=-1, stdout=-1, stderr=-1, text=True) as process:
            id = json.loads(process.stdout.readline())["conversation"]
            print("Too dear.", file=process.stdin, flush=True)
            while len(server.requests) < 2 and process.poll() is None:
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
            assert f"--resume {id[:8]}" in process.stderr.read()
        assert process.returncode == 130
        assert json.loads(suasion("chat", tmp_path, "--resume", id, *model)[1])["text"] == LINES[1]


@pytest.mark.parametrize("group", [[], ["keys"], ["experience"]])
def test_a_bare_group_lists_its_commands_with_whole_summaries(suasion, monkeypatch, group):
    monkeypatch.setenv("COLUMNS", "80")
    code, out, _ = suasion(*group)
    assert code == 0
    assert "..." not in out.split("\nCommands:\n")[1]


def test_the_version_is_the_packages(suasion):
    assert suasion("--version")[:2] == (0, f"suasion {version('suasion')}\n")


def test_long_lines_reach_a_pipe_whole(suasion, monkeypatch, tmp_path):
    use_stand_ins(monkeypatch.setattr)
    line = "A full service covers " + "the wheels and " * 10 + "the chain."
    suasion("init", tmp_path / "mine")
    (tmp_path / "mine/docs/terms.md").write_text(line)
    assert line in suasion("documents", tmp_path / "mine")[1]
    assert line in suasion("search", tmp_path / "mine", "full service")[1]


def test_help_imports_nothing_heavy():
    script = "import sys, suasion.cli; suasion.cli.build(); print(*sys.modules)"
    imported = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()
    assert not {"pydantic", "sqlalchemy", "numpy", "jinja2", "torch"} & set(imported)
