"""A file as people save it means the same as a clean one, or its fault is named."""

import json

import pytest

from suasion import InputError
from suasion.knowledge.experience import Experience
from suasion.knowledge.playbook import Playbook
from suasion.knowledge.transcripts import read_transcripts
from suasion.lab.scenarios import load_scenarios
from suasion.mind import Mind
from suasion.server.billing import read_statement
from tests.lab.stage import row

LAYOUTS = {
    "array": lambda rows: json.dumps(rows, indent=1),
    "lines": lambda rows: "\r\n".join(map(json.dumps, rows)),
    "indented lines": lambda rows: "\n".join(json.dumps(one, indent=1) for one in rows),
    "marked as UTF-8": lambda rows: f"\ufeff{json.dumps(rows)}\n",
}


@pytest.fixture
def saved(tmp_path):
    def save(name, text):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return save


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_json_is_read_in_any_layout_under_either_name(saved, name, layout):
    rows = [row(0), row(1)]
    scenarios = load_scenarios(saved(name, layout(rows)))
    assert [one.background for one in scenarios] == [one["background"] for one in rows]
    dialogues = [{"id": id, "turns": [{"role": "agent", "text": "Hi"}]} for id in "ab"]
    assert [one.id for one in read_transcripts(saved(name, layout(dialogues)))] == ["a", "b"]


def test_bad_json_is_placed_by_the_file_s_own_line(saved):
    with pytest.raises(InputError, match=r"a\.jsonl, line 4, column 9, is not valid JSON"):
        load_scenarios(saved("a.jsonl", '\n{"a": 1}\n\n{"a": 1,}\n'))


def test_a_scenario_s_unknown_facts_are_left_out(saved):
    typed = row(
        0,
        customer={"plan": "Pro", "months": None, "seats": float("nan")},
        generative={key.title(): value for key, value in row(0)["generative"].items()},
    )
    clean, read = load_scenarios(saved("a.json", json.dumps([row(0, customer={"plan": "Pro"}), typed])))
    assert read == clean


def test_a_transcript_from_a_log_holds_only_what_was_said(saved):
    turns = [{"role": "Ａｇｅｎｔ：", "text": "Hi\0\ud83d"}]
    (logged,) = read_transcripts(saved("a.jsonl", json.dumps({"id": 7.0, "turns": turns})))
    (clean,) = read_transcripts(saved("a.csv", "n,id,role,text\n1,7,agent,Hi\nTotal,,,1\n"))
    assert logged == clean
    assert (clean.id, clean.messages[0].text) == ("7", "Hi")


def test_a_human_is_whoever_is_not_named_otherwise(saved):
    rows = "id,speaker,text\na,AI,Hi\na,Human,No\nb,customer,Help\nb,human,Here"
    roles = [[message.role for message in one.messages] for one in read_transcripts(saved("a.csv", rows))]
    assert roles == [["persuader", "persuadee"], ["persuadee", "persuader"]]


def test_a_playbook_s_names_may_be_typed_any_way():
    playbook = Playbook.parse("rules:\n- when:\n    concern: Ｔｉｍｅ，Price.\n  then: Risk-Reversal.")
    assert playbook.advise(Mind(concern="time"))[0].strategy == "risk reversal"


@pytest.mark.parametrize(
    "text",
    [
        "customer,status,amount\n1001,paid,5\nTotal,,5",
        "date,customer,amount\n,1001,5\nGrand total:,,5",
        "customer,status,amount\n1001.0,Ｐａｉｄ.,5",
        "customer,status,amount\n1001\0\0,paid,5",
    ],
)
def test_a_billing_export_gives_its_one_payment(text):
    assert [entry[1:4] for entry in read_statement(text.encode()).entries] == [("1001", "paid", 5)]


@pytest.mark.parametrize("text", ["customer,status,amount\nTotal,paid,5", "customer,amount\nTotal,5"])
def test_a_customer_may_be_named_total(text):
    assert [entry.customer_id for entry in read_statement(text.encode()).entries] == ["Total"]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named_and_never_misread(tmp_path, encoding):
    content = "id,customer,role,text,amount\n1,José,agent,Café,5".encode(encoding)
    (tmp_path / "a.csv").write_bytes(content)
    for read in (lambda: read_statement(content), lambda: read_transcripts(tmp_path / "a.csv")):
        with pytest.raises(InputError, match="not UTF-8 text; save it again"):
            read()


def test_experience_from_a_newer_release_is_refused(saved):
    with pytest.raises(InputError, match="newer Suasion"):
        Experience.load(saved("a.json", '{"format": 2, "lessons": []}'))
