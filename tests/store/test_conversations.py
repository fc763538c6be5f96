"""Nothing is lost or doubled, on SQLite and on PostgreSQL."""

import asyncio
from contextlib import closing
from datetime import timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, text

from suasion import Case, Draft, InputError, Method, ModelError, StoreError
from suasion.errors import ConflictError
from suasion.knowledge.experience import Experience
from suasion.store import Store, cases, conversations, lessons, privacy, turns
from suasion.store.database import database_url
from suasion.store.migrate import VERSION_TABLE
from suasion.store.schema import metadata, now
from tests.agents import LINES, agent_for, obliging
from tests.scripted import Scripted


def test_the_migrations_build_the_tables_that_the_code_uses(any_store):
    import importlib
    import pkgutil

    import suasion.store

    for module in pkgutil.iter_modules(suasion.store.__path__):
        importlib.import_module(f"suasion.store.{module.name}")
    options = {"version_table": VERSION_TABLE}
    assert (
        any_store.run_sync(lambda c: compare_metadata(MigrationContext.configure(c, opts=options), metadata))
        == []
    )


def test_a_newer_database_is_refused_untouched(any_db):
    with closing(Store(any_db)) as store:
        store.run_sync(lambda c: c.execute(text(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")).close())
    with pytest.raises(StoreError, match="newer Suasion"):
        Store(any_db)
    engine = create_engine(database_url(any_db))
    with engine.connect() as connection:
        assert connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}")) == "9999"
    engine.dispose()


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("my notes " * 100)
    with pytest.raises(StoreError, match=r"notes\.txt.*not a database"):
        Store(file)
    assert file.read_text() == "my notes " * 100


async def test_reasoning_usage_and_outcome_are_kept(any_store):
    async with agent_for(any_store, obliging(), method="ma2p") as agent:
        chat = await agent.start({"plan": "Pro"})
        reply = await chat.send("太贵了\x00")
        await chat.record_outcome(success=True, value=120)
        await chat.record_outcome(success=True, value=120)
        stored = (await chat.turns())[-1]
    assert (stored.message, stored.reply) == ("太贵了", reply.model_copy(update={"calls": []}))
    calls = await any_store.run(turns.calls_of, chat.id)
    assert [call for turn, call in calls if turn == 1] == reply.calls
    assert (await any_store.run(conversations.outcome, chat.id)).value == 120


async def test_a_message_outlives_a_failed_model_and_a_restart(any_store):
    async with agent_for(any_store, Scripted(LINES[0], ModelError("down"))) as agent:
        chat = await agent.start()
        with pytest.raises(ModelError):
            await chat.send("Too expensive.")
    model = Scripted(LINES[1])
    async with agent_for(any_store, model) as agent:
        resumed = await agent.resume(chat.id)
        assert resumed.opening.text == chat.opening.text
        assert (await resumed.catch_up()).text == LINES[1]
        assert await resumed.catch_up() is None
    assert model.prompts[0].count("Too expensive.") == 1


async def test_a_dead_workers_turn_is_taken_over_when_its_lease_lapses(any_store, monkeypatch):
    async with agent_for(any_store, obliging()) as agent:
        chat = await agent.start()
        with monkeypatch.context() as patch:
            patch.setattr(turns, "LEASE_SECONDS", 0.2)
            dead = await any_store.run(turns.claim, chat.id, "k", "Too expensive.", "dead")
        reply = await chat.catch_up()
        with pytest.raises(InputError, match="changed during this turn"):
            late = reply.model_copy(update={"text": "late"})
            await any_store.run(turns.finish, dead, "dead", late, dead.conversation.state, None)
        assert [turn.shown for turn in await chat.turns()][1:] == [LINES[1]]


async def test_an_unanswered_request_to_stop_is_still_honoured(any_store):
    async with agent_for(any_store, obliging()) as agent:
        chat = await agent.start()
        await any_store.run(turns.claim, chat.id, "k", "Please stop messaging me.", "gone")
        await any_store.run(turns.release, chat.id, "gone", [])
        reply = await chat.send("Hello?")
        assert reply.action == "stop"
        assert (await chat.send("Please stop messaging me.", key="k")).text == reply.text


async def test_two_workers_and_retries_give_one_order(any_db):
    lines = iter(LINES)

    async def slowly(_):
        await asyncio.sleep(0.05)
        return next(lines)

    model = Scripted(slowly)
    async with agent_for(any_db, model) as one, agent_for(any_db, model) as two:
        here = await one.start()
        there = await two.resume(here.id)
        *replies, _ = await asyncio.gather(
            here.send("Too dear.", key="a"),
            there.send("Too dear.", key="a"),
            there.send("Too slow.", key="b"),
            here.record_outcome(success=False),
        )
        history = await here.turns()
        with pytest.raises(InputError, match="another message"):
            await here.send("Other words.", key="a")
    assert replies[0].text == replies[1].text != replies[2].text
    assert sorted(turn.message for turn in history[1:]) == ["Too dear.", "Too slow."]
    assert len(model.requests) == 3
    assert history[1].shown in model.prompts[2]


async def test_simulated_and_real_outcomes_are_kept_apart(any_store):
    async with agent_for(any_store, obliging(), method="ma2p", simulated=True) as agent:
        chat = await agent.start()
        await chat.record_outcome(success=True)
        assert (await agent.start()).opening.notes["meta_strategy"] == "reciprocity"
    async with agent_for(any_store, obliging(), method="ma2p") as agent:
        assert (await agent.start()).opening.notes["meta_strategy"] is None
        with pytest.raises(InputError, match="simulated"):
            await agent.resume(chat.id)


async def test_an_expired_conversation_takes_no_more_words(any_store):
    async with agent_for(any_store, obliging()) as agent:
        id = (await agent.start()).id
        await any_store.run(privacy.expire, "renewal", now() + timedelta(1))
        chat = await agent.resume(id)
        for add in (chat.send, chat.say):
            with pytest.raises(ConflictError, match="expired"):
                await add("I live at 1 Example Street.")
        assert [(turn.message, turn.shown) for turn in await chat.turns()] == [(None, "")]


async def test_a_team_members_key_names_one_message(any_store):
    async with agent_for(any_store, obliging()) as agent:
        chat = await agent.start(opening=False)
        for _ in range(2):
            await chat.say("One.", key="k")
        with pytest.raises(ConflictError, match="another message"):
            await chat.say("Two.", key="k")
        assert [turn.shown for turn in await chat.turns()] == ["One."]


async def test_a_trial_starts_from_the_same_knowledge(any_store, tmp_path):
    known = [Case(method="ma2p", strategy="liking", domain="d", success=True)]
    await Experience(known).save(tmp_path / "k.json")
    async with agent_for(any_store, obliging(), knowledge=tmp_path / "k.json") as agent:
        trial = agent.varied(agent.campaign, "plain", None, simulated=True)
        assert await trial.parts.experience.cases() == known


class FailsOnce(Method):
    tries = 0

    async def draft(self, context):
        return Draft(LINES[0])

    async def learn(self, context, success):
        self.tries += 1
        if self.tries == 1:
            raise ModelError("down")
        return [Case(method=self.name, strategy="s", domain="d", success=success)]


async def test_a_failed_lesson_is_learned_when_its_outcome_is_recorded_again(any_store):
    async with agent_for(any_store, obliging(), method=FailsOnce()) as agent:
        chat = await agent.start()
        with pytest.raises(ModelError):
            await chat.record_outcome(success=True)
        for _ in range(2):
            await chat.record_outcome(success=True)
    assert (agent.method.tries, len(await any_store.run(cases.read, False))) == (2, 1)


async def test_a_failed_lesson_is_learned_with_a_later_outcome_of_its_own_kind(any_store, monkeypatch):
    monkeypatch.setattr(lessons, "_LEASE", timedelta(0))
    async with agent_for(any_store, obliging(), method=FailsOnce()) as agent:
        with pytest.raises(ModelError):
            await (await agent.start()).record_outcome(success=True)
        for one in (agent.varied(agent.campaign, agent.method, None, simulated=True), agent):
            await (await one.start()).record_outcome(success=False)
    assert [case.success for case in await any_store.run(cases.read, False)] == [False, True]
    assert [case.success for case in await any_store.run(cases.read, True)] == [False]


def test_a_rollback_restores_the_cases_and_can_be_undone(any_store):
    first, second = (Case(method="m", strategy=name, domain="d", success=True) for name in "ab")
    assert any_store.run_sync(cases.add_missing, False, [first, first]) == 2
    before = now()
    assert any_store.run_sync(cases.add_missing, False, [first, first, second]) == 1
    after = now()
    any_store.run_sync(cases.roll_back, False, before)
    assert any_store.run_sync(cases.read, False) == [first, first]
    any_store.run_sync(cases.roll_back, False, after)
    assert any_store.run_sync(cases.read, False) == [first, first, second]
