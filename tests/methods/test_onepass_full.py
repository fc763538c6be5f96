"""`onepass` on a large model."""

import pytest

from suasion import Campaign, Experience
from suasion.store import cases
from tests.agents import PRO, agent_for
from tests.methods.test_onepass_lean import CLUB, FIXES, NO_TIME
from tests.scripted import Scripted

MIND = {"belief": "Runs clash with work.", "desire": "Exercise", "emotion": "doubtful", "confidence": 0.6}


async def test_the_model_writes_the_mind_and_revises_it_with_the_whole_dialogue_in_view(store):
    model = Scripted(*(MIND | {"reply": fix} for fix in FIXES))
    async with agent_for(store, model, CLUB, "onepass") as agent:
        chat = await agent.start(opening=False)
        first, second, _ = [await chat.send(line) for line in ("My dog is called Rex.", NO_TIME, NO_TIME)]
    assert (second.text, second.usage.calls) == (FIXES[1], 1)
    assert first.mind.model_dump(include=set(MIND)) == MIND
    assert "Rex" in model.prompts[2]
    assert [MIND["belief"] in prompt for prompt in model.prompts] == [False, True, True]


async def test_a_mind_out_of_bounds_gives_way_to_the_readings(store):
    model = Scripted({"emotion": "livid", "confidence": 7, "reply": FIXES[0]})
    async with agent_for(store, model, CLUB, "onepass") as agent:
        reply = await (await agent.start(opening=False)).send(NO_TIME)
    assert (FIXES[0] in reply.text, reply.mind.belief, reply.mind.concern) == (True, NO_TIME, "time")


@pytest.mark.parametrize("on_text", [None, lambda _: None])
async def test_it_may_look_something_up_once(store, on_text):
    asks = {"look_up": "mobile app iOS Android", "reply": ""}
    model = Scripted(asks, {"reply": "Which phone do you have?"})
    async with agent_for(store, model, method="onepass") as agent:
        reply = await (await agent.start(PRO, opening=False)).send("Too expensive.", on_text=on_text)
    assert (reply.text.endswith("Which phone do you have?"), reply.usage.calls) == (True, 2)
    assert reply.notes["looked_up"] == asks["look_up"]
    assert "for iOS and Android" in reply.sources[0].text
    assert ["Nothing more can be looked up" in prompt for prompt in model.prompts] == [False, True]


async def test_asking_to_look_up_for_ever_ends_in_the_safe_reply(store):
    model = Scripted({"look_up": "prices", "reply": ""})
    async with agent_for(store, model, method="onepass") as agent:
        reply = await (await agent.start(PRO, opening=False)).send("Too expensive.")
    assert (reply.fallback, reply.usage.calls) == (True, 3)


async def test_passages_give_way_where_there_is_little_room(store):
    counts = []
    for room in (200, 1500):
        campaign = Campaign.load("renewal").model_copy(update={"history_tokens": room})
        model = Scripted({"reply": "Which part?"})
        async with agent_for(store, model, campaign, "onepass") as agent:
            await (await agent.start(opening=False)).send("What do the plans include? " * 18)
        counts.append(len(model.prompts[0].partition("From our pages")[2].partition("Approaches")[0]))
    assert 0 < counts[0] < counts[1]


async def test_only_open_offers_are_shown_and_none_is_added_by_code(store):
    model = Scripted({"reply": "Which part feels like poor value?"})
    async with agent_for(store, model, method="onepass") as agent:
        reply = await (await agent.start(PRO, opening=False)).send("Too expensive.")
    assert ("20% off" in model.prompts[0], "One month free" in model.prompts[0]) == (True, False)
    assert (reply.offer, reply.text.endswith("Which part feels like poor value?")) == (None, True)


async def test_a_draft_that_loses_a_sentence_is_written_again_whole(store):
    lie = "That is a fair thing to ask about, and I am glad to help you with it. Charities get 40% off."
    model = Scripted({"reply": lie}, "Which charity do you work for?")
    async with agent_for(store, model, method="onepass") as agent:
        chat = await agent.start(PRO, opening=False)
        reply = await chat.send("Do charities get a cheaper plan?")
    assert reply.text == f"{agent.campaign.disclosure('en')} Which charity do you work for?"
    assert "40% off" in reply.reasons[0].text


@pytest.mark.parametrize("asks", [False, True])
async def test_what_it_learns_from_is_the_strategy_that_the_model_chose(store, asks):
    def second_approach(request):
        listed = request.prompt.user.partition("Approaches")[2].splitlines()[2]
        chosen = "clarify concern" if asks else listed.removeprefix("- ").partition(":")[0]
        return {"strategy": chosen, "reply": FIXES[0]}

    async with agent_for(store, Scripted(second_approach), CLUB, "onepass") as agent:
        chat = await agent.start(opening=False, seed=1)
        reply = await chat.send(NO_TIME)
        await chat.record_outcome(success=True)
    learned = [(case.strategy, case.probability) for case in await store.run(cases.read, False)]
    assert learned == ([] if reply.strategy == ["clarify concern"] else [(reply.strategy[0], None)])
    assert asks == (reply.strategy == ["clarify concern"])


async def test_a_move_that_failed_is_not_advised_again(store):
    model = Scripted(*({"reply": fix} for fix in FIXES))
    async with agent_for(store, model, CLUB, "onepass", knowledge=Experience(frozen=True)) as agent:
        chat = await agent.start(opening=False)
        first, _ = [await chat.send(NO_TIME) for _ in range(2)]
    assert [f"- {first.strategy[0]}:" in prompt for prompt in model.prompts] == [True, False]
