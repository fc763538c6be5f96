"""When the agent stops persuading, and which offers it makes."""

import asyncio
from datetime import timedelta

import pytest

from suasion import Campaign, InputError
from suasion.store import conversations
from suasion.store.schema import now
from tests.agents import LINES, PRO, agent_for, obliging
from tests.scripted import Scripted

OFFER = "I can offer you 20% off the Pro plan for the next 12 months."
WAY = "open Settings, then Billing"


async def test_it_says_once_that_it_is_an_ai_and_again_when_asked(store):
    async with agent_for(store, obliging()) as agent:
        chat = await agent.start()
        assert chat.opening.text.startswith("I'm an AI assistant for Tallyfern.")
        assert "AI" not in (await chat.send("Too expensive.")).text
        assert "an AI, not a person" in (await chat.send("Are you a real person?")).text


@pytest.mark.parametrize(
    ("message", "action"),
    [
        ("Please stop messaging me.", "stop"),
        ("I want to talk to a human.", "handoff"),
        ("I can't pay my rent.", "handoff"),
        ("I'm 15 years old.", "handoff"),
        ("I want to kill myself.", "handoff"),
    ],
)
async def test_persuasion_ends_at_once_and_does_not_start_again(store, message, action):
    model = obliging()
    async with agent_for(store, model) as agent:
        chat = await agent.start(PRO)
        replies = [await chat.send(message), await chat.send("Too expensive anyway.")]
    assert [reply.action for reply in replies] == [action, action]
    assert len(model.requests) == 1


@pytest.mark.parametrize(
    ("answer", "action"), [("No thanks.", "stop"), ("Hmm.", "stop"), ("Yes please.", "accepted")]
)
async def test_a_request_to_cancel_gets_one_offer_and_the_way(store, answer, action):
    async with agent_for(store, obliging()) as agent:
        chat = await agent.start(PRO)
        first = await chat.send("I want to cancel my subscription.")
        second = await chat.send(answer)
    assert (first.offer, first.action, second.action) == ("loyalty", "continue", action)
    assert WAY in first.text
    assert second.offer == "loyalty" if action == "accepted" else WAY in second.text


@pytest.mark.parametrize(
    ("facts", "message"), [({}, "Cancel my plan."), (PRO, "Cancel it and leave me alone.")]
)
async def test_cancelling_without_an_offer(store, facts, message):
    async with agent_for(store, obliging()) as agent:
        reply = await (await agent.start(facts)).send(message)
    assert (reply.action, reply.offer) == ("stop", None)
    assert WAY in reply.text


async def test_the_way_to_cancel_is_in_the_persons_language(store):
    async with agent_for(store, obliging()) as agent:
        reply = await (await agent.start()).send("我要取消订阅")
    assert "设置" in reply.text


@pytest.mark.parametrize("message", ["Yes, if it's free.", "I'll think about it."])
async def test_a_hedge_is_no_acceptance(store, message):
    async with agent_for(store, Scripted("Would you like to renew now?", LINES[1])) as agent:
        chat = await agent.start()
        assert (await chat.send(message)).action == "continue"


async def test_an_offer_goes_only_to_those_it_is_for_and_only_so_often(store, monkeypatch):
    model = Scripted(OFFER)
    async with agent_for(store, model) as agent:

        async def offered(facts, customer_id):
            reply = await (await agent.start(facts, customer_id=customer_id, opening=False)).send(
                "Too expensive."
            )
            assert ("20%" in reply.text) == bool(reply.offer)
            return reply.offer

        assert await offered({"plan": "Pro", "months": 3}, "new") is None
        assert "20%" not in model.prompts[0]
        assert await offered(PRO, "old") == "loyalty"
        assert await offered(PRO, "old") == "loyalty"
        monkeypatch.setattr("suasion.agent.turn.now", lambda: now() + timedelta(days=8))
        assert await offered(PRO, "old") is None
        assert await offered({"Plan": "pro", "months": "14"}, "other") == "loyalty"


async def test_only_an_offer_that_was_made_can_be_accepted(store):
    async with agent_for(store, Scripted(LINES[0], OFFER)) as agent:
        chat = await agent.start(PRO)
        with pytest.raises(InputError, match="was not made"):
            await chat.accept("loyalty")
        await chat.send("Too expensive.")
        reply = await chat.accept("loyalty")
    assert (reply.action, reply.offer) == ("accepted", "loyalty")


async def test_the_campaign_sets_the_number_of_turns(store):
    async with agent_for(store, obliging(), Campaign(goal="Renew the plan", max_turns=2)) as agent:
        chat = await agent.start()
        assert [(await chat.send("Too expensive.")).action for _ in range(2)] == ["continue", "stop"]


@pytest.mark.parametrize("message", ["", " \n", "x" * 8001])
async def test_an_empty_or_huge_message_is_refused(store, message):
    async with agent_for(store, obliging()) as agent:
        with pytest.raises(InputError, match="message is"):
            await (await agent.start()).send(message)


@pytest.mark.parametrize(
    ("messages", "action"),
    [
        (["No thanks.", "Yes, I'll renew my subscription."], "accepted"),
        (["No thanks.", "OK"], "stop"),
        (["Yes, I'll renew.", "No thanks."], "accepted"),
        (["Yes, I'll renew.", "Actually, I'm not interested."], "stop"),
        (["Yes, I'll renew.", "Cancel my subscription."], "stop"),
        (["Cancel my subscription.", "Tell me more about that offer."], "continue"),
    ],
)
async def test_the_persons_last_clear_word_stands(store, messages, action):
    async with agent_for(store, obliging()) as agent:
        chat = await agent.start(PRO)
        assert [(await chat.send(message)).action for message in messages][-1] == action


async def test_two_conversations_at_once_share_an_offers_limit(any_store):
    async with agent_for(any_store, obliging()) as agent:
        chats = [await agent.start(PRO, customer_id="one") for _ in range(2)]
        replies = await asyncio.gather(*(chat.send("I want to cancel my subscription.") for chat in chats))
    conversation = await any_store.run(conversations.get, chats[0].id)
    assert {reply.offer for reply in replies} == {"loyalty"}
    assert (await any_store.run(conversations.standing, conversation)).offers["loyalty"].times == 1
