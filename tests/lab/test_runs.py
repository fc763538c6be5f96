"""The lab's commands, as a user runs them, against a model server on this machine."""

import functools
import http.server
import json
import logging
import signal
import subprocess
import sys
import threading
from collections import Counter
from contextlib import closing

import pytest
from sqlalchemy import select

from suasion.cli import main
from suasion.lab import reproduce
from suasion.lab.runs import Run
from suasion.models import exchange
from suasion.store import Store, cases
from suasion.store.documents import campaign_shelves, draft_of
from tests.lab.stage import actor, lines_in, prompt_of, row, spawn, use_stand_ins, wait_until, write_rows
from tests.loopback import Answer, Loopback, Refusal

PLAIN_RUN = ("--simulator", "paper", "--no-scores", "--no-preference")
KEY = "sk-a-secret-key-for-tests"


@pytest.fixture
def server():
    with Loopback(actor) as server:
        yield server


@pytest.fixture
def suasion(server, monkeypatch, capsys, tmp_path):
    """Runs a command in `tmp_path`. Gives its exit code, and all that it printed."""
    use_stand_ins(monkeypatch.setattr)
    monkeypatch.setattr(logging.getLogger("dbos"), "handlers", [])  # They hold an earlier test's stderr.
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(exchange, "FIRST_PAUSE", 0.001)
    monkeypatch.setenv("SUASION_MODEL", "openai:gpt-4o-mini")
    monkeypatch.setenv("SUASION_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    write_rows(tmp_path / "rows.json", [0, 1, 1, 2, 3])

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["suasion", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, "".join(capsys.readouterr())

    return run


def evaluate(suasion, methods, *options):
    return suasion("eval", "rows.json", "--methods", methods, "--out", "run", *PLAIN_RUN, *options)


def summary_in(folder):
    return json.loads((folder / "summary.json").read_text())


def test_a_run_grows_by_what_is_missing_and_keeps_its_settings(suasion, server, tmp_path):
    assert evaluate(suasion, "plain", "--limit", 2)[0] == 0
    assert len(server.requests) == 2 * 3
    code, said = evaluate(suasion, "Plain, empty")
    assert code == 0
    assert "1 rows that repeat" in said
    assert len(server.requests) == 4 * 3 + 4 * 2

    run = Run.load(tmp_path / "run")
    assert len(run.pairs("plain", "empty")) == 4
    methods = summary_in(tmp_path / "run")["methods"]
    assert [methods["plain"][key] for key in ("episodes", "success", "calls_per_reply")] == [4, 1, 1]
    assert [methods["empty"][key] for key in ("calls_per_reply", "tokens_per_reply")] == [0, 0]
    assert (tmp_path / "run" / "report.html").exists()
    assert not any(KEY.encode() in file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    with closing(Store(tmp_path / "suasion.db")) as store, store.engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM conversations").scalar() == 0

    (tmp_path / "own" / "tompd").mkdir(parents=True)
    (tmp_path / "own" / "tompd" / "reply.jinja").write_text("Say something.")
    assert evaluate(suasion, "plain", "--prompts", "own")[0] == 0
    (tmp_path / "own" / "_dialogue.jinja").write_text("Nothing was said.")
    for options, named in [
        (("--seed", 1), "seed 0, not 1"),
        (("--judge-model", "other"), "judge-model"),
        (("--prompts", "own"), "'_dialogue'"),
    ]:
        code, said = evaluate(suasion, "plain", *options)
        assert code == 2
        assert named in said
    assert len(server.requests) == 4 * 3 + 4 * 2


@pytest.mark.parametrize(
    ("methods", "options", "named"),
    [
        ("plian", (), "did you mean 'plain'"),
        (" , ", (), "names no method"),
        ("plain@rows.json", (), "rows.json"),
        ("ma2p", ("--knowledge", "gone.json"), "gone.json"),
        ("gone.py:Mine", (), "gone.py"),
        ("plain", ("--simulator", "papr"), "did you mean 'paper'"),
        ("plain", ("--role-model", "persuder=x"), "did you mean 'persuader'"),
        ("plain", ("--preference", "--baseline", "tompd"), "baseline"),
        ("plain", ("--baseline", "tompd"), "baseline"),
        ("plain", ("--max-cost", "nan"), "--max-cost"),
        ("plain", ("--workers-only",), "postgresql"),
        ("plain", ("--workers-only", "--db", "postgres.db"), "postgresql"),
        ("plain", ("--out", "rows.json"), "cannot write"),
    ],
)
def test_bad_input_is_one_line_before_any_call(suasion, server, methods, options, named):
    code, said = evaluate(suasion, methods, *options)
    assert code == 2
    assert named in said.splitlines()[-1]
    assert not server.requests


@pytest.mark.parametrize(("status", "exit_code"), [(401, 2), (500, 1)])
def test_a_bad_key_or_a_dead_model_ends_the_run_at_once(suasion, server, tmp_path, status, exit_code):
    write_rows(tmp_path / "rows.json", range(200))
    server.answers = [Refusal(status)]
    code, said = evaluate(suasion, "plain", "--concurrency", 4)
    assert code == exit_code
    assert f"HTTP {status}" in said.splitlines()[-1]
    assert len(lines_in(tmp_path / "run")) < 5
    # Nothing rests on the failed settings, so they may be put right in the same folder.
    server.answers = [actor]
    assert evaluate(suasion, "plain", "--limit", 5, "--model", "another")[0] == 0
    assert [line["ending"] for line in lines_in(tmp_path / "run")] == ["committed"] * 5


def test_errors_are_counted_apart_and_tried_again(suasion, server, tmp_path):
    server.answers = [lambda body: actor(body, "" if "Nothing" in str(body) else "True")]
    (tmp_path / "rows.json").write_text(json.dumps([row(0), row(1, goal="Nothing but persuade Ann")]))
    assert evaluate(suasion, "plain")[0] == 0
    plain = summary_in(tmp_path / "run")["methods"]["plain"]
    assert (plain["episodes"], plain["errors"], plain["success"]) == (1, 1, 1)
    server.answers, server.requests = [actor], []
    assert evaluate(suasion, "plain")[0] == 0
    assert len(server.requests) == 3
    assert [line["ending"] for line in lines_in(tmp_path / "run")] == ["committed"] * 2


def test_scenarios_that_always_fail_do_not_block_a_run(suasion, server, tmp_path):
    """On a second sitting they all come in a row, which is no sign of a dead model."""
    rows = [row(n, goal="Nothing but persuade Ann") if n % 3 else row(n) for n in range(15)]
    (tmp_path / "rows.json").write_text(json.dumps(rows))
    refusal = Refusal(400, "too long", code="context_length_exceeded")
    server.answers = [lambda body: refusal if "Nothing but" in prompt_of(body) else actor(body)]
    for concurrency in (1, 16):
        assert evaluate(suasion, "plain", "--concurrency", concurrency)[0] == 0
        assert summary_in(tmp_path / "run")["methods"]["plain"]["errors"] == 10


def test_the_spending_cap_holds_over_sittings(suasion, server, tmp_path):
    write_rows(tmp_path / "rows.json", range(30))
    for _ in range(2):
        code, said = evaluate(suasion, "plain", "--max-cost", 0.0001)
        run = Run.load(tmp_path / "run")
        assert code == 1
        assert "spending cap" in said
        assert 0.00007 < run.settings.spent <= 0.0001
    assert summary_in(tmp_path / "run")["methods"]["plain"]["episodes"] == len(server.requests) / 3
    code, said = evaluate(suasion, "plain", "--max-cost", 5, "--model", "unheard-of", "--out", "other")
    assert code == 2
    assert "no price is known" in said


def test_a_users_method_runs_and_its_crash_is_an_error(suasion, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from suasion.methods import Draft, Method\n"
        "class Mine(Method):\n"
        "    async def draft(self, context):\n"
        "        assert 'number 2' not in context.campaign.background\n"
        "        return Draft('Come along on Sunday.')\n"
    )
    assert evaluate(suasion, "mine.py:Mine")[0] == 0
    assert summary_in(tmp_path / "run")["methods"]["mine"]["endings"] == {"committed": 3, "error": 1}
    (tmp_path / "mine.py").write_text((tmp_path / "mine.py").read_text().replace("Sunday", "Monday"))
    assert "mine with source" in evaluate(suasion, "mine.py:Mine")[1]


def test_a_campaigns_documents_reach_the_method(suasion, tmp_path):
    (tmp_path / "club" / "docs").mkdir(parents=True)
    (tmp_path / "club" / "campaign.yaml").write_text("goal: Persuade Ann to join the walking club")
    (tmp_path / "club" / "docs" / "faq.md").write_text("Walks start at the old mill.")
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "plain.jinja").write_text("Say something.")
    (tmp_path / "mine.py").write_text(
        "from suasion.methods import Draft, Method\n"
        "class Mine(Method):\n"
        "    async def draft(self, context):\n"
        "        return Draft((await context.documents.search('mill'))[0].text)\n"
    )
    options = ("--campaign", "club", "--prompts", "own", "--limit", 1, "--db", "live.db")
    assert evaluate(suasion, "mine.py:Mine", *options)[0] == 0
    with closing(Store("live.db")) as live:
        (key,) = live.run_sync(lambda c: c.scalars(select(campaign_shelves.c.campaign_version)).all())
    assert key.startswith(draft_of(""))
    assert "old mill" in lines_in(tmp_path / "run")[0]["exchanges"][0]["reply"]["text"]
    (tmp_path / "club" / "docs" / "faq.md").write_text("Walks start at the new mill.")
    assert "with campaign" in evaluate(suasion, "mine.py:Mine", "--campaign", "club", "--prompts", "own")[1]


def test_a_warm_up_is_split_and_kept_out_of_the_test(suasion, tmp_path):
    write_rows(tmp_path / "warm.json", range(2, 8))
    write_rows(tmp_path / "held.json", [3])
    learn = ("learn", "warm.json", "--simulator", "paper", "--exclude", "held.json")
    assert suasion(*learn, "--out", "k.json")[0] == 0
    [folder] = (tmp_path / "data" / "suasion" / "warmups").iterdir()
    advice = [one.exchanges[0].reply.notes["meta_strategy"] for one in Run.load(folder).episodes]
    assert advice == [None, None, "reciprocity", "reciprocity", "reciprocity"]
    knowledge = (tmp_path / "k.json").read_text()

    assert "added 7 new cases" in suasion(*learn)[1]
    assert "added 0 new cases" in suasion(*learn)[1]
    with closing(Store(tmp_path / "suasion.db")) as store:
        assert [len(store.run_sync(cases.read, simulated)) for simulated in (True, False)] == [7, 0]

    assert "1 scenarios that the knowledge was learned on" in evaluate(suasion, "ma2p,ma2p@k.json")[1]
    run = Run.load(tmp_path / "run")
    for method, advised in (("ma2p", None), ("ma2p@k", "reciprocity")):
        assert [one.exchanges[0].reply.notes["meta_strategy"] for one in run.of(method)] == [advised] * 3
    for file in ("report.html", "summary.json"):
        written = (tmp_path / "run" / file).read_text(encoding="utf-8")
        assert "ma2p was not warmed up" in written and "ma2p@k was not warmed up" not in written
    assert not any(episode.cases for episode in run.episodes)
    assert (tmp_path / "k.json").read_text() == knowledge
    assert "ma2p with knowledge" in evaluate(suasion, "ma2p", "--knowledge", "k.json")[1]
    assert suasion("learn", "warm.json", "--out", "rows.json")[0] == 2
    assert "learns nothing" in suasion("learn", "warm.json", "--method", "plain")[1]


def test_judging_again_calls_only_the_judge_and_reports_merge(suasion, server, tmp_path):
    evaluate(suasion, "plain", "--limit", 2)
    evaluate(suasion, "ma2p-auto", "--limit", 2, "--out", "more")
    code, said = suasion("report", "run", "more", "--out", "both.html")
    assert code == 0
    assert "ma2p-auto - plain: +0.00" in said and "Pooled from the runs more, run." in said
    assert suasion("report", "more", "run", "--out", "both.html") == (code, said)
    assert "ma2p-auto" in (tmp_path / "both.html").read_text()

    server.answers, server.requests = [lambda body: actor(body, "False")], []
    code, said = suasion("rejudge", "run", "--out", "strict", "--judge-model", "strict")
    assert code == 0
    assert "lower bounds" in said
    assert {body["model"] for body in server.requests} == {"strict"}
    plain = summary_in(tmp_path / "strict")["methods"]["plain"]
    assert (plain["success"], plain["measures"]["logic"]) == (0, 7)
    assert summary_in(tmp_path / "run")["methods"]["plain"]["success"] == 1


def test_the_named_baseline_stays_with_the_run(suasion, tmp_path):
    for options in (("--baseline", "ma2p-auto"), ()):
        assert "plain - ma2p-auto: +0.00" in evaluate(suasion, "plain,ma2p-auto", "--limit", 1, *options)[1]
    assert suasion("rejudge", "run", "--out", "again", "--no-scores")[0] == 0
    assert [one.baseline for one in Run.load(tmp_path / "again").preferences] == ["ma2p-auto"]
    for folder in ("run", "again"):
        assert "Against ma2p-auto" in (tmp_path / folder / "report.html").read_text(encoding="utf-8")


def test_reproduce_fetches_asks_and_runs_every_table(suasion, server, tmp_path):
    write_rows(tmp_path / "mirror" / reproduce.TEST_SET, [0, 0])
    write_rows(tmp_path / "mirror" / reproduce.FULL_SET, range(4))
    files = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "mirror")
    with http.server.HTTPServer(("127.0.0.1", 0), files) as mirror:
        threading.Thread(target=mirror.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{mirror.server_port}"
        missing = suasion("reproduce", "--data", f"{address}/nowhere")
        command = ("reproduce", "--data", address, "--sizes", "0,3", "--no-controls")
        code, said = suasion(*command)
        mirror.shutdown()
    assert missing[0] == 2
    assert "404" in missing[1].splitlines()[-1]
    assert (code, server.requests) == (2, [])
    assert "15 episodes on 2 rows" in said
    assert "about $0.0" in said

    assert suasion(*command, "--yes")[0] == 0
    run = Run.load(tmp_path / "reproduction")
    arms = ["plain", "ma2p-perception", "ma2p-auto", "persuabot", "persuasion-games", "ma2p@k3"]
    assert Counter(episode.method for episode in run.episodes) == dict.fromkeys(arms, 2)
    assert Counter(one.method for one in run.preferences) == dict.fromkeys(arms[1:], 2)
    warmed_on = json.loads((tmp_path / "reproduction" / "k3.json").read_text())["scenarios"]
    assert len(warmed_on) == 3
    assert run.episodes[0].scenario.id not in warmed_on
    server.requests = []
    assert (suasion(*command, "--yes")[0], server.requests) == (0, [])


def test_the_queue_keeps_a_result_that_the_folder_never_got(suasion, server, tmp_path, monkeypatch):
    def full_disk(*_):
        raise OSError("No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Run, "add", full_disk)
        assert evaluate(suasion, "plain", "--limit", 1)[0] == 2
    assert evaluate(suasion, "plain", "--limit", 1)[0] == 0
    assert (len(lines_in(tmp_path / "run")), len(server.requests)) == (1, 3)


def stalling(body):
    """Scenarios 0 and 1 finish, and the rest hang."""
    return Answer(actor(body), delay=30 if any(f"number {n}" in prompt_of(body) for n in (2, 3)) else 0)


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_run_resumes_without_repeating_an_episode(suasion, server, tmp_path, blow):
    server.answers = [stalling]
    folder = tmp_path / "run"
    command = ("eval", tmp_path / "rows.json", "--methods", "plain", "--out", folder, *PLAIN_RUN)
    with spawn(*command, stderr=subprocess.PIPE) as process:
        try:
            wait_until(lambda: len(lines_in(folder)) == 2 or process.poll() is not None)
            assert "another process" in suasion(*command)[1]
        finally:
            process.send_signal(blow)
        said = process.communicate(timeout=20)[1]
    assert "Traceback" not in said
    assert process.returncode == (130 if blow == signal.SIGINT else -blow)
    with (folder / "episodes.jsonl").open("a") as file:
        file.write('{"scenario": {"tag')
    server.answers, server.requests = [actor], []
    assert suasion(*command)[0] == 0
    assert len(server.requests) == 2 * 3
    assert len(lines_in(folder)) == len(Run.load(folder).episodes) == 4


def test_a_killed_workers_jobs_go_to_another(suasion, server, tmp_path, postgres):
    server.answers = [stalling]

    def kill_when_stalled():
        try:
            wait_until(lambda: len(lines_in(tmp_path / "run")) == 2)
        finally:
            doomed.kill()
            server.answers, server.requests = [actor], []
            workers.append(spawn("worker", "--db", postgres))

    workers = [doomed := spawn("worker", "--db", postgres)]
    killer = threading.Thread(target=kill_when_stalled)
    killer.start()
    try:
        code, said = evaluate(suasion, "plain", "--db", postgres, "--workers-only")
    finally:
        killer.join()
        for worker in workers:
            worker.kill()
            worker.wait()
    assert code == 0
    assert "its 2 jobs go to the others" in said
    assert len(server.requests) == 2 * 3
    assert len(lines_in(tmp_path / "run")) == 4


def test_a_method_that_always_fails_is_named_with_its_line(suasion, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from suasion import Method\n"
        "class Mine(Method):\n"
        "    async def draft(self, context):\n"
        "        return context.memory['missing']\n"
    )
    code, out = suasion(
        "eval", "rows.json", "--methods", "mine.py:Mine", "--out", "run", "--limit", 1, *PLAIN_RUN
    )
    assert code == 1
    assert "mine.py:Mine, line 4: KeyError: 'missing'" in out.splitlines()[-1]
