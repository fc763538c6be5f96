import json
import re
import zlib

import numpy as np
import pytest
import typer
from typer.testing import CliRunner

from suasion.cli.commands.mine import command
from suasion.dialogue import Message
from suasion.errors import InputError, ModelError
from suasion.knowledge.examples import ExampleClassifier
from suasion.knowledge.labels import Labeller
from suasion.knowledge.mining import Exchange, Labelled, count_rules, label
from suasion.knowledge.playbook import Playbook, shipped
from suasion.knowledge.transcripts import Transcript, read_transcripts
from suasion.language.reader import Reader
from suasion.language.redaction import ordinary_words, redact
from suasion.mind import Mind
from suasion.models.encoders import Encoders
from tests.scripted import Scripted

REFUND = "If you're not happy, you get a full refund."
DEADLINE = "The offer ends on Friday."


class Words:
    """Embeds a text as the bag of its words."""

    meaning = staticmethod(Encoders.meaning)

    def __init__(self):
        self.seen = []

    def embed(self, texts):
        self.seen += texts
        vectors = np.full((len(texts), 512), 1e-6, dtype=np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            for word in re.findall(r"[a-z]+|\w", text.lower()):
                vector[zlib.crc32(word.encode()) % 512] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setattr("suasion.knowledge.examples.user_cache_path", lambda _: tmp_path)


def test_examples_are_embedded_once_until_they_change():
    examples, words = {"pet": ["a cat", "a dog"], "car": ["red truck"]}, Words()
    for _ in range(2):
        (scores,) = ExampleClassifier(examples, words).scores(["my cat"])
        assert scores["pet"] > scores["car"]
    assert words.seen.count("a dog") == 1
    (scores,) = ExampleClassifier({**examples, "car": ["my cat"]}, words).scores(["my cat"])
    assert scores["car"] > scores["pet"]


def test_concerns_and_reactions_come_from_the_reading():
    lines = ["I see your point, but it's too expensive.", REFUND, "Yes, please.", DEADLINE, "No thanks."]
    messages = [Message(role=("persuadee", "persuader")[n % 2], text=text) for n, text in enumerate(lines)]
    (found,) = label([Transcript(id="1", messages=messages)], Labeller(Words()), Reader.shared(Words.meaning))
    assert [(one.concern, one.reaction) for one in found.exchanges] == [
        ("price", "positive"),
        ("none", "negative"),
    ]


def test_adherence():
    labeller = Labeller(Words())
    assert labeller.follows(REFUND, ["evidence", "Risk-Reversal"])
    assert labeller.follows(REFUND, ["our own"])
    assert not any(labeller.follows("Goodbye.", [name]) for name in shipped().strategies)


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("mail ann.lee+x@example.com.", "mail [email]."),
        ("call +1 (555) 010-2345 now", "call [number] now"),
        ("card 4111 1111 1111 1111, id AB123456", "card [number], id [number]"),
        ("at 12 elm street, apt 4", "at [address], [address]"),
        ("see https://example.com/u/7?x=1", "see [link]"),
        (
            "Priya, ask José O'Neil. It costs $12.50 on Friday.",
            "[name], ask [name]. It costs $12.50 on Friday.",
        ),
        ("my name is tom baker. bye for now tom", "my name is [name]. bye for now [name]"),
        ("Hi Will! Will, it is ready.", "Hi [name]! [name], it is ready."),
        ("我叫王小明，电话13800138000，邮箱wang@example.cn", "我叫[name]，电话[number]，邮箱[email]"),
        ("北京市朝阳区建国路88号", "[address]"),
    ],
)
def test_personal_details_go(text, clean):
    assert redact([text], ordinary_words([["it will"], ["it will"]])) == [clean]


def written(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path / name


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", '{"id":7,"paid":1.234,"turns":[{"role":"ER","text":"A. B."},{"role":"EE","text":"C"}]}'),
        (
            "a.json",
            '[\n{"ID":7,"paid":1.234,"messages":[{"role":"assistant","content":"A. B."},\n'
            '{"role":"user","content":"C"}]}]',
        ),
        ("a.csv", "id,role,text,paid\n7,agent,A. B.\0,\n7,user,C,１．２３４０\nTotal,,,1.2340"),
        (
            "a.jsonl",
            '{"id":7,"paid":1.234,"sentences":[{"role":"persuader","text":"A."},'
            '{"role":"persuader","text":"B."},{"role":"persuadee","text":"C"}]}',
        ),
        (
            "a.csv",
            "Chats\nID;Turn;Speaker;Message;Paid\n7;2;Customer;C;1,2340\n7;1;Agent;A. B.;\n7;0;system;x;",
        ),
    ],
)
def test_every_form_gives_the_same_transcript(tmp_path, name, text):
    (one,) = read_transcripts(written(tmp_path, name, text))
    assert (one.id, one.success, one.value) == ("7", True, 1.234)
    assert [(said.role, said.text) for said in one.messages] == [("persuader", "A. B."), ("persuadee", "C")]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonl", "\n", "no dialogues"),
        ("a.jsonl", "[1]", "line 1: expected a dialogue"),
        ("a.jsonl", '{"turns": ["hi"]}', "lacks its 'role'"),
        ("a.csv", "id,role,text\n1,Bob,hi", "line 2: unknown role 'Bob'"),
        ("a.csv", "id,role,text,won\n1,agent,hi,yes\n1,user,hi,no", "line 3.*two different outcomes"),
    ],
)
def test_bad_transcripts(tmp_path, name, text, message):
    with pytest.raises(InputError, match=message):
        read_transcripts(written(tmp_path, name, text))


def test_a_dialogue_counts_once_and_against_its_own_situation():
    use = Exchange("price", "objection", {"evidence": 1}, "x", "positive")
    idle = Exchange("price", "objection", {}, "y", "neutral")
    dialogues = [Labelled(True, [use] * 5), Labelled(False, [use]), *[Labelled(False, [idle])] * 2]
    (rule,) = count_rules([*dialogues, Labelled(True, [])], min_support=2)
    assert (rule.support, rule.rate, rule.base_rate, rule.clear) == (2, 0.5, 0.25, False)
    assert rule.interval == pytest.approx((0.0945, 0.9055), abs=1e-3)
    assert count_rules(dialogues, min_support=3) == []


@pytest.fixture
def mine(monkeypatch, tmp_path):
    """Runs the command on dialogues where a refund answers a price objection and a deadline does not."""
    lines = [
        {
            "id": number,
            "success": number % 2 == 0,
            "turns": [
                {"role": "customer", "text": "It's too expensive."},
                {"role": "agent", "text": f"{DEADLINE if number % 2 else REFUND} Priya: priya@example.com"},
            ],
        }
        for number in range(24)
    ]
    path = written(tmp_path, "chats.jsonl", "\n".join(map(json.dumps, lines)))
    app = typer.Typer()
    app.command()(command)

    def run(model, *options):
        words = Words()
        monkeypatch.setattr("suasion.models.encoders.Encoders", lambda: words)
        monkeypatch.setattr("suasion.models.open_model", lambda *_: model)
        arguments = [str(path), "--out", str(tmp_path / "out.yaml"), *options]
        shown = CliRunner().invoke(app, arguments, catch_exceptions=False).stdout
        assert "priya" not in " ".join([shown, *words.seen, *model.prompts]).lower()
        return shown

    return run


def mined(tmp_path):
    text = (tmp_path / "out.yaml").read_text()
    assert "deadline" not in text
    return Playbook.parse(text).advise(Mind(concern="price", stage="objection"))[0]


def test_mining_finds_the_planted_rule(mine, tmp_path):
    model = Scripted("Offer a 50% refund today.", "Remind them that they can back out.")
    assert re.search(r"risk reversal\s+12\s+100% \(76-100\)\s+50%", mine(model))
    assert REFUND in model.prompts[0]
    assert mined(tmp_path).how == "Remind them that they can back out."


def test_the_rules_are_saved_if_the_model_fails(mine, tmp_path):
    with pytest.raises(ModelError):
        mine(Scripted(ModelError("down")))
    assert mined(tmp_path).how == shipped().strategies["risk reversal"].how


def test_edits_are_written_over_only_when_told(mine, tmp_path):
    model, out = Scripted("Remind them that they can back out."), tmp_path / "out.yaml"
    mine(model)
    mine(model)
    out.write_text(out.read_text() + "# mine\n")
    with pytest.raises(InputError, match="--force"):
        mine(model)
    assert out.read_text().endswith("# mine\n")
    mine(model, "--force")
    assert not out.read_text().endswith("# mine\n")
