"""What a person said survives a hand-off, a new conversation and a model that is down or hangs."""

import asyncio

import pytest

from suasion import Campaign, ModelError
from suasion.store import handoffs
from tests.agents import LINES, PRO, agent_for, obliging
from tests.scripted import Scripted

CANCEL, WAY = "I want to cancel my subscription.", "open Settings, then Billing"
EXPORT = "You can export your invoices, clients and expenses as CSV or PDF at any time."
PITCH = "We'd hate to see you go, so do think about staying. Would you like to renew today?"
SAID = [
    (["Please stop messaging me."], "stop"),
    ([CANCEL, "No thanks."], "stop"),
    (["I'll renew my subscription."], "accepted"),
    (["I want to kill myself."], "stop"),
]


@pytest.mark.parametrize(("messages", "action"), SAID)
async def test_it_survives_a_hand_off_and_a_new_conversation(any_store, messages, action):
    model = obliging()
    async with agent_for(any_store, model) as agent:
        chat = await agent.start(PRO, customer_id="ann", opening=False)
        for message in [*messages, "Let me talk to a real person."]:
            await chat.send(message)
        await any_store.run(handoffs.take, chat.id, "Kim")
        await any_store.run(handoffs.close, chat.id, True)
        again = await agent.start(PRO, customer_id="ann")
        replies = [await chat.send("Too expensive."), again.opening, await again.send("Too expensive.")]
        assert [(reply.action, reply.offer) for reply in replies] == [(action, None)] * 3
        assert not model.requests
        assert (await (await agent.start(PRO, customer_id="bo")).send("Too expensive.")).action == "continue"


async def test_a_stop_told_to_a_team_member_binds_the_agent(store):
    async with agent_for(store, obliging()) as agent:
        chat = await agent.start(PRO)
        await store.run(handoffs.take, chat.id, "Kim")
        assert (await chat.send("Please stop messaging me.")).text == ""
        await store.run(handoffs.close, chat.id, True)
        assert (await chat.send("Too expensive.")).action == "stop"


async def test_after_a_stop_a_question_is_answered_with_no_pitch(store):
    model = Scripted(f"{EXPORT} {PITCH}")
    async with agent_for(store, model, method="onepass") as agent:
        chat = await agent.start(PRO, opening=False)
        await chat.send("Stop")
        reply = await chat.send("can i export my data")
    assert (reply.text, reply.action) == (EXPORT, "stop")
    assert "20%" not in model.prompts[0] and "Persuade" not in model.prompts[0]


@pytest.mark.parametrize(("answer", "said"), [(EXPORT, EXPORT), (ModelError("down"), "can't answer")])
async def test_someone_who_leaves_with_a_question_gets_the_answer_and_the_way(store, answer, said):
    async with agent_for(store, Scripted(answer)) as agent:
        chat = await agent.start(PRO, opening=False)
        await chat.send(CANCEL)
        reply = await chat.send("No thanks, I'm moving to another app. Can I export my data?")
    assert said in reply.text and WAY in reply.text and "20%" not in reply.text
    assert reply.action == "stop"


async def test_a_request_to_cancel_is_heard_after_a_held_message(store):
    async with agent_for(store, Scripted(ModelError("down"))) as agent:
        chat = await agent.start(opening=False)
        with pytest.raises(ModelError):
            await chat.send("If the price goes up again, what happens to my plan?")
        assert WAY in (await chat.send("cancel my subscription")).text


@pytest.mark.parametrize(
    ("message", "action"),
    [("I want to kill myself.", "handoff"), ("Get me a human.", "handoff"), (None, "accepted")],
)
async def test_what_is_urgent_waits_for_no_model(any_store, message, action):
    hanging = asyncio.Event()

    async def hang(_):
        hanging.set()
        await asyncio.Event().wait()

    model = Scripted("I can offer you 20% off the Pro plan for the next 12 months.", hang)
    async with agent_for(any_store, model) as agent, asyncio.timeout(60):
        chat = await agent.start(PRO, opening=False)
        await chat.send("Too expensive.")
        first = asyncio.create_task(chat.send("I hardly use it."))
        await hanging.wait()
        reply = await (chat.send(message) if message else chat.accept("loyalty"))
        assert reply.action == action
        assert (await first).text == reply.text
        assert [bool(turn.shown) for turn in await chat.turns()] == [True, False, True]


async def test_a_pitch_under_way_is_dropped_when_they_stop_in_another_tab(any_store):
    writing, stopped = asyncio.Event(), asyncio.Event()

    async def slow(_):
        writing.set()
        await stopped.wait()
        return LINES[0]

    async with agent_for(any_store, Scripted(slow)) as agent:
        one, other = [await agent.start(customer_id="ann", opening=False) for _ in range(2)]
        pitch = asyncio.create_task(one.send("Too expensive."))
        await writing.wait()
        await other.send("Stop")
        stopped.set()
        reply = await pitch
    assert reply.action == "stop" and LINES[0] not in reply.text


async def test_a_reply_that_was_cut_short_is_completed(store):
    first, second = "I see why that gives you pause.", "Which part of it matters most for your work?"

    class Failing(Scripted):
        async def stream(self, request):
            async for piece in super().stream(request):
                sent.append(piece)
                if len(self.requests) == 1 and "Which" in "".join(sent):
                    raise ModelError("the stream dropped")
                yield piece

    sent, shown, model = [], [], Failing({"reply": f"{first} {second}"})
    async with agent_for(store, model, Campaign(goal="Renew the plan"), "onepass") as agent:
        chat = await agent.start(opening=False)
        with pytest.raises(ModelError):
            await chat.send("I hardly use it.", key="one", on_text=shown.append)
        reply = await chat.send("I hardly use it.", key="one")
    assert "".join(shown).endswith(first)
    assert reply.text == f"{''.join(shown)} {second}"
    assert first in model.prompts[-1]
