"""What a turn asks of the database, and that nothing is lost by asking so little."""

from itertools import count

import pytest
from sqlalchemy import event

from suasion import Campaign, Case, InputError
from suasion.agent import advice
from suasion.agent.advice import MANY_CASES, Advice
from suasion.knowledge.documents import Documents, one_look
from suasion.knowledge.experience import StoredExperience
from suasion.store import cases, turns
from tests.agents import ENCODERS, LINES, agent_for, obliging
from tests.scripted import Scripted

CASE = Case(method="m", strategy="s", domain="d", success=True, summary="It worked.")


def statements_on(store):
    statements = []

    @event.listens_for(store.engine, "before_cursor_execute")
    def keep(connection, cursor, statement, *_):
        if not statement.startswith("BEGIN"):
            statements.append(statement)

    return statements


async def test_a_turn_takes_eight_statements(any_store, monkeypatch):
    monkeypatch.setattr(advice, "KEPT_SECONDS", 3600)
    monkeypatch.setattr(turns, "LEASE_SECONDS", 3600)
    lines = iter(LINES)
    model = Scripted(lambda request: {"reply": next(lines)} if request.schema else LINES[-1])
    async with agent_for(any_store, model, method="onepass") as agent:
        chat = await agent.start(seed=1)
        await (await agent.start(seed=1)).send("It is too expensive.")
        statements = statements_on(any_store)
        await chat.send("It is too expensive.")
    assert len(statements) == 8


async def test_a_key_is_known_however_long_ago_it_was_used(any_store, monkeypatch):
    monkeypatch.setattr(turns, "RECENT_TURNS", 2)
    async with agent_for(any_store, obliging(), guard=False) as agent:
        chat = await agent.start()
        replies = [await chat.send(f"Worry {number}.", key=str(number)) for number in range(4)]
        assert (await chat.send("Worry 0.", key="0")).text == replies[0].text
        with pytest.raises(InputError, match="another message"):
            await chat.send("Other words.", key="0")
        assert (await agent.resume(chat.id)).opening.text == chat.opening.text
        assert len(await chat.turns()) == 5


@pytest.mark.parametrize(("stored", "at_once"), [(1, True), (MANY_CASES, False)])
async def test_a_lesson_counts_at_once_among_few_cases_and_soon_among_many(
    store, monkeypatch, stored, at_once
):
    await store.run(cases.add, False, [CASE] * stored)
    clock, known = [0.0], Advice(StoredExperience(store, simulated=False))
    monkeypatch.setattr(advice, "monotonic", lambda: clock[0])
    assert (await known.counts("m")).total() == stored
    await known.record(None, [CASE])
    assert (await known.counts("m")).total() == stored + at_once
    clock[0] += 2 * advice.KEPT_SECONDS
    assert (await known.counts("m")).total() == stored + 1


async def test_what_another_process_changes_is_known_a_second_later(any_store, monkeypatch):
    known, clock = Advice(StoredExperience(any_store, simulated=False)), count(step=advice.KEPT_SECONDS)
    monkeypatch.setattr(advice, "monotonic", lambda: next(clock))
    assert (await known.is_frozen(), await known.successes("m", "s", ["d"], 3)) == (False, [])
    await any_store.run(cases.add, False, [CASE, CASE.model_copy(update={"summary": ""})])
    await any_store.run(cases.set_frozen, False, True)
    assert (await known.is_frozen(), await known.successes("m", "s", ["d"], 3)) == (True, [CASE])


async def test_a_reply_looks_for_changed_documents_once(tmp_path, store):
    (tmp_path / "docs").mkdir()
    (tmp_path / "campaign.yaml").write_text("goal: Sell")
    (tmp_path / "docs/export.md").write_text("Exports are free.")
    documents = Documents(Campaign.load(tmp_path), store, ENCODERS)
    for price in ("$20", "$25"):
        (tmp_path / "docs/price.md").write_text(f"The price is {price}.")
        with one_look():
            first = await documents.search("price")
            (tmp_path / "docs/price.md").write_text("The price is $99.")
            assert await documents.search("price") == first
        assert [hit.text for hit in first] == [f"The price is {price}.", "Exports are free."]
