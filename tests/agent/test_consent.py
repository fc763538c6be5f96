"""Whole exchanges about offers, read by the real classifier."""

import asyncio
from datetime import timedelta

import pytest

from suasion import Agent, Campaign, Draft, Method, Offer
from suasion.store import events
from suasion.store.schema import now
from tests.agents import ENCODERS
from tests.scripted import Scripted

DISCOUNT, MONTH = "20% off the Pro plan for the next 12 months.", "One month free when you renew."
OFFERS = [Offer(id="loyalty", text=DISCOUNT), Offer(id="free-month", text=MONTH)]
CAMPAIGN = Campaign.load("renewal").model_copy(update={"offers": OFFERS})
ONE = f"I can offer you {DISCOUNT} Would you like to take it?"
BOTH = f"I can offer you {DISCOUNT} I can also offer you one month free when you renew."
BASIC = "Would you like to hear about the Basic plan?"
DEAR, CANCEL, WAY = "Too expensive.", "I want to cancel my subscription.", "open Settings, then Billing"


class Saying(Method):
    def __init__(self, *lines):
        self.lines = list(lines)

    async def draft(self, context):
        return Draft(self.lines.pop(0) if self.lines else "What matters most to you in invoicing?")


def agent_saying(store, *lines, campaign=CAMPAIGN, answer="I don't know that."):
    model = Scripted(lambda request: request.choices[-1] if request.choices else answer)
    return Agent(campaign, method=Saying(*lines), model=model, db=store, encoders=ENCODERS)


async def told(store):
    found = reversed(await store.run(events.latest, 50, 0, False))
    return [
        (event.type.removeprefix("offer."), event.data["offer"]) for event in found if "offer" in event.data
    ]


async def talk(agent, *messages, **start):
    chat = await agent.start(opening=False, **start)
    return [await chat.send(message) for message in messages][-1]


@pytest.mark.parametrize(
    ("lines", "messages", "offer"),
    [
        ([BOTH], [DEAR, "I'll take the free month"], "free-month"),
        ([BOTH], [DEAR, "I'll take the 20%"], "loyalty"),
        ([BOTH], [DEAR, "I'll take the twenty percent off"], "loyalty"),
        ([BOTH], [DEAR, "I'll take it", "No", "Yes"], "loyalty"),
        ([f"{BOTH} Which would you prefer?"], [DEAR, "the first one", "Yes"], "loyalty"),
        ([f"{BOTH} Which would you prefer?"], [DEAR, "1", "Yes"], "loyalty"),
        ([f"{BOTH} Which would you prefer?"], [DEAR, "option 2", "Yes"], "free-month"),
        ([f"{BOTH} Which would you prefer?"], [DEAR, "the latter", "Yes"], "free-month"),
        ([ONE], [DEAR, "I'm interested", "Yes"], "loyalty"),
        ([ONE], [DEAR, "👍"], "loyalty"),
        ([ONE], [DEAR, "Yes", "I don't want any other offers"], "loyalty"),
        ([ONE], [DEAR, "Yes please"], "loyalty"),
        ([ONE], [DEAR, "ok"], "loyalty"),
        ([ONE], [DEAR, "Yes", "Yes", "I'll take the 20%"], "loyalty"),
        ([ONE, BASIC], [DEAR, "I hardly use it.", "OK, renew it.", "Yes"], "loyalty"),
        ([], [CANCEL, "I'll take the 20%"], "loyalty"),
        ([], [CANCEL, "No thanks.", "I'll take the discount"], "loyalty"),
        ([], ["Ich möchte kündigen", "Ja bitte"], "loyalty"),
        ([], ["我要取消订阅", "我要8折"], "loyalty"),
        (["Would you like to renew today?"], [DEAR, "Yes"], None),
        ([], ["I'll renew my subscription."], None),
        (
            [ONE],
            [DEAR, "neither thanks, promos mess up our purchase order. plain renewal please", "Yes"],
            None,
        ),
    ],
)
async def test_a_yes_is_one_event_for_the_thing_that_was_meant(store, lines, messages, offer):
    async with agent_saying(store, *lines) as agent:
        assert (await talk(agent, *messages)).action == "accepted"
    assert await told(store) == [("accepted", offer)]


@pytest.mark.parametrize(
    ("lines", "messages"),
    [
        ([ONE, BASIC], [DEAR, "I don't want that discount", "Yes please"]),
        ([ONE, "Would you like to switch to Basic?"], [DEAR, "I hardly use it.", "Yes please"]),
        ([f"I can offer you {DISCOUNT} {BASIC}"], [DEAR, "Yes please"]),
        ([BOTH], [DEAR, "Yes please"]),
        ([BOTH], [DEAR, "I'll take it"]),
        ([ONE], [DEAR, "I'll take the free month"]),
        ([ONE], [DEAR, "I'll take the 50%"]),
        ([ONE], [DEAR, "I'll take the Pro plan"]),
        ([ONE], [DEAR, "Yes, if it's for two years"]),
        ([ONE], [DEAR, "I won't take it"]),
        ([], [CANCEL, "Ok thanks"]),
        ([], [CANCEL, "Ok"]),
        ([], [CANCEL, "Yes I will do that now"]),
        ([], [CANCEL, "yes I'm sure"]),
        ([], [CANCEL, "Yes, I've decided"]),
        ([], [CANCEL, "Yes, go ahead"]),
        ([ONE], [DEAR, "I'll take 12% off"]),
        ([ONE], [DEAR, "I'll take 1% off"]),
        ([ONE], [DEAR, "I'll take the 20% off for one month"]),
        ([ONE], [DEAR, "I have that discount"]),
        ([ONE], [DEAR, "I'd like to say yes"]),
        ([ONE], [DEAR, "I'm 15", "I'll take the 20%"]),
    ],
)
async def test_nothing_is_accepted(store, lines, messages):
    async with agent_saying(store, *lines) as agent:
        assert (await talk(agent, *messages)).action != "accepted"
    assert await told(store) == []


async def test_the_question_and_the_confirmation_name_one_thing_with_its_terms(store):
    async with agent_saying(store, BOTH) as agent:
        chat = await agent.start(opening=False)
        _, asked, confirmed = [await chat.send(message) for message in (DEAR, "I'll take it", "Yes")]
    assert MONTH in asked.text and DISCOUNT not in asked.text and asked.text.endswith("?")
    assert MONTH in confirmed.text and confirmed.offer == "free-month"


@pytest.mark.parametrize(
    "message",
    [
        "No",
        "wait no",
        "Stopp, ich ziehe das zurück, war das falsche Konto",
        "oops wrong button",
        "nein, doch nicht",
        "点错了",
    ],
)
async def test_a_yes_is_undone_by_a_no_straight_after_it(store, message):
    async with agent_saying(store, ONE) as agent:
        assert (await talk(agent, DEAR, "Yes", message)).action == "continue"
    assert await told(store) == [("accepted", "loyalty"), ("withdrawn", "loyalty")]


async def test_a_yes_can_be_taken_back_and_given_again(store):
    async with agent_saying(store, ONE) as agent:
        chat = await agent.start(opening=False)
        await chat.send(DEAR)
        await chat.accept("loyalty")
        undone = await chat.send("I didn't say yes")
        again = [await chat.accept("loyalty") for _ in range(2)]
    assert "withdrawn your yes" in undone.text and undone.action == "continue"
    assert [reply.action for reply in again] == ["accepted"] * 2
    assert await told(store) == [("accepted", "loyalty"), ("withdrawn", "loyalty"), ("accepted", "loyalty")]


async def test_a_question_about_the_offer_after_asking_to_cancel_is_answered(store):
    async with agent_saying(store) as agent:
        reply = await talk(agent, CANCEL, "how long is the discount for")
    assert reply.action == "continue" and "12 months" in reply.text


async def test_an_offer_is_redeemed_once_from_two_tabs(any_store):
    async with agent_saying(any_store, ONE) as agent:
        chats = [await agent.start(opening=False, customer_id="ann") for _ in range(3)]
        await chats[0].send(DEAR)
        replies = await asyncio.gather(*(chat.accept("loyalty") for chat in chats))
    assert [reply.action for reply in replies] == ["accepted"] * 3
    assert await told(any_store) == [("accepted", "loyalty")]


@pytest.mark.parametrize(
    ("offers", "days", "said", "accepted"),
    [
        ([Offer(id="loyalty", text="5% off for one month.", when={"plan": "Team"})], 6, "accept this", True),
        (OFFERS, 8, "expired", False),
        (OFFERS[1:], 0, "withdrawn", False),
    ],
)
async def test_a_shown_offer_holds_on_its_terms_in_the_next_conversation(
    store, monkeypatch, offers, days, said, accepted
):
    async with agent_saying(store, ONE) as agent:
        await talk(agent, DEAR, visitor="browser")
    monkeypatch.setattr("suasion.agent.turn.now", lambda: now() + timedelta(days=days))
    async with agent_saying(store, campaign=CAMPAIGN.model_copy(update={"offers": offers})) as agent:
        reply = await talk(agent, "I'll take the 20%", visitor="browser")
    assert said in reply.text and DISCOUNT in reply.text
    assert await told(store) == [("accepted", "loyalty")] * accepted


async def test_they_are_told_once_that_an_offer_was_withdrawn(store):
    async with agent_saying(store, ONE) as agent:
        await talk(agent, DEAR, customer_id="ann")
    async with agent_saying(store, campaign=CAMPAIGN.model_copy(update={"offers": []})) as agent:
        chat = await agent.start(customer_id="ann")
        assert f"withdrawn: {DISCOUNT}" in chat.opening.text
        assert "withdrawn" not in (await chat.send(DEAR)).text


async def test_a_limit_is_counted_for_each_browser(store, monkeypatch):
    async with agent_saying(store, ONE, ONE, ONE) as agent:
        assert (await talk(agent, DEAR, visitor="one")).offer == "loyalty"
        monkeypatch.setattr("suasion.agent.turn.now", lambda: now() + timedelta(days=8))
        assert (await talk(agent, DEAR, visitor="one")).offer is None
        assert (await talk(agent, DEAR, visitor="two")).offer == "loyalty"


@pytest.mark.parametrize("messages", [["I don't want to renew"], [CANCEL, "Hmm."], ["No thanks."]])
async def test_whoever_wants_to_leave_is_given_the_way(store, messages):
    async with agent_saying(store) as agent:
        assert WAY in (await talk(agent, *messages)).text
