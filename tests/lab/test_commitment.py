import asyncio
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from suasion.cli import build
from suasion.dialogue import Message
from suasion.errors import InputError, ModelError
from suasion.knowledge.transcripts import Transcript
from suasion.lab.commitment import committed, excerpt, judge_all
from suasion.models.base import Completion
from suasion.models.caller import Caller
from suasion.text import estimate_tokens
from tests.scripted import Scripted


def chat(*texts):
    return [Message(role=("persuader", "persuadee")[turn % 2], text=text) for turn, text in enumerate(texts)]


def transcripts(*answers):
    return [Transcript(id=text, messages=chat("Will you renew?", text)) for text in answers]


def by_words(request):
    said = request.prompt.user
    return "B" if "take it back" in said else "A" if "I will renew" in said else "D"


SMALL_TALK = ["Nice weather.", "The garden has been growing well this year, all things considered."] * 400


@pytest.mark.parametrize(("label", "success"), [("A", True), ("B", False), ("C", False), ("D", False)])
async def test_only_agreement_is_a_commitment(label, success):
    assert await committed(chat("Renew?", "Well."), "renew", Caller(Scripted(label))) is success


async def test_a_yes_that_the_model_doubts_is_no_commitment():
    doubtful = Scripted(Completion("A", 1, 1, probability=0.36))
    assert not await committed(chat("Renew?", "Well."), "renew", Caller(doubtful))


@pytest.mark.parametrize(
    ("said", "success"), [("如果免费的话就续。", False), ("续吧。如果有问题再说。", True)]
)
async def test_a_bare_condition_in_chinese_is_no_commitment(said, success):
    assert await committed(chat("要续订吗？", said), "续订", Caller(Scripted("A"))) is success


async def test_someone_who_never_spoke_did_not_commit():
    model = Scripted("A")
    assert not await committed(chat("Thank you for agreeing!"), "renew", Caller(model))
    assert not model.requests


def test_the_judge_sees_what_a_short_answer_answers_but_not_the_pitch():
    shown = excerpt(chat("It is a fine plan. Shall I renew it?", "Sure."))
    assert [message.text for message in shown] == ["Shall I renew it?", "Sure."]


@pytest.mark.parametrize(("last", "success"), [("Goodbye.", True), ("I take it back.", False)])
async def test_a_long_dialogue_is_read_in_parts_and_the_last_word_stands(last, success):
    model = Scripted(by_words)
    messages = chat("Renew?", "I will renew.", *SMALL_TALK, "Bye.", last)
    assert await committed(messages, "renew", Caller(model)) is success
    assert max(map(estimate_tokens, model.prompts)) < 3300


@given(st.lists(st.tuples(st.text(max_size=30), st.sampled_from([1, 40, 900])), max_size=8))
def test_any_dialogue_fits_the_context(lines):
    model = Scripted("D")
    assert not asyncio.run(committed(chat(*(text * times for text, times in lines)), "renew", Caller(model)))
    assert all(estimate_tokens(prompt) < 4000 for prompt in model.prompts)


async def test_dialogues_are_judged_together_and_given_in_order():
    second_asked = asyncio.Event()

    async def answer(request):
        if "I will renew" in request.prompt.user:
            await second_asked.wait()
        second_asked.set()
        return by_words(request)

    async with asyncio.timeout(5):
        found = [
            v async for v in judge_all(transcripts("I will renew", "Hm"), "renew", Caller(Scripted(answer)))
        ]
    assert [(one.id, one.success) for one in found] == [("I will renew", True), ("Hm", False)]


@pytest.mark.parametrize("answer", ["", "not accepted", "A or maybe B", ModelError("refused")])
async def test_an_unusable_verdict_is_an_error_and_the_rest_go_on(answer):
    model = Scripted(lambda request: answer if "Hm" in request.prompt.user else by_words(request))
    bad, good = [v async for v in judge_all(transcripts("Hm", "I will renew"), "renew", Caller(model))]
    assert (bad.success, bool(bad.error), good.success, good.error) == (False, True, True, None)


async def test_an_outage_stops_the_run():
    model = Scripted(ModelError("the server is down"))
    with pytest.raises(ModelError, match="down"):
        async for _ in judge_all(transcripts(*["Hm"] * 100), "renew", Caller(model)):
            pass
    assert len(model.requests) < 20


def test_the_command(tmp_path, monkeypatch):
    model = Scripted(lambda request: "?" if "Hm" in request.prompt.user else by_words(request))
    monkeypatch.setattr("suasion.models.open_model", lambda *_: model)
    path = tmp_path / "chats.csv"
    path.write_text(
        "id,role,text\na,agent,Renew?\na,customer,I will renew\nb,customer,Hm\nc,customer,Hello\n"
    )
    result = CliRunner().invoke(build(), ["judge", str(path), "--goal", "renew", "--json"])
    first, second, third = map(json.loads, result.stdout.splitlines())
    assert (first, third) == ({"id": "a", "success": True}, {"id": "c", "success": False})
    assert second["success"] is False and "unusable" in second["error"]
    assert "1 of 2 committed; 1 more" in result.stderr
    assert isinstance(CliRunner().invoke(build(), ["judge", str(path), "--goal", " "]).exception, InputError)


@pytest.mark.parametrize(
    ("asked", "said", "pledged"),
    [
        ("Will you donate today?", "Sure.", True),
        ("It helps children.", "I can do $2.", True),
        ("要续费吗？", "行，就周六。", True),
        ("Have you heard of us?", "Yes, definitely.", False),
        ("It helps children.", "Well, it sounds great. I will look into it.", False),
        ("Will you donate today?", "I will donate 0", False),
    ],
)
async def test_the_embedded_models_yes_needs_a_pledge_in_the_persons_words(asked, said, pledged):
    model = Scripted("A")
    model.name = "local:small"
    messages = [Message(role="persuader", text=asked), Message(role="persuadee", text=said)]
    assert await committed(messages, "donate", Caller(model)) == pledged
