import pytest

from suasion import Campaign
from tests.agents import agent_for, obliging

SURE = {
    "sarcastic": False,
    "confidence": 0.9,
    "concern": "price",
    "intention": "object",
    "stage": "objection",
    "belief": "it is dear",
}


async def reply_prompt(store, message="Hmm, not sure.", campaign="renewal", **reading):
    model = obliging(Reading=SURE | reading)
    async with agent_for(store, model, campaign, "tompd") as agent:
        reply = await (await agent.start()).send(message)
    return reply, model.prompts[2]


async def test_the_inferred_concern_changes_the_strategy_and_the_prompt(store):
    price, price_prompt = await reply_prompt(store)
    time, time_prompt = await reply_prompt(store, concern="time")
    assert price.strategy != time.strategy
    assert price_prompt != time_prompt


@pytest.mark.parametrize("doubt", [{"confidence": 0.3}, {"sarcastic": True}])
async def test_safe_mode_drops_the_inference(store, doubt):
    reply, prompt = await reply_prompt(store, **doubt)
    assert (reply.strategy, reply.mind.belief) == (["safe mode"], None)
    assert "it is dear" not in prompt


async def test_a_middling_confidence_asks_a_testing_question(store):
    assert "gentle question" in (await reply_prompt(store, confidence=0.6))[1]
    assert "gentle question" not in (await reply_prompt(store))[1]


async def test_the_mind_is_carried_to_the_next_turn(store):
    model = obliging(Reading=SURE)
    async with agent_for(store, model, method="tompd") as agent:
        chat = await agent.start()
        await chat.send("Hmm, not sure.")
        await chat.send("Still not sure.")
    readings = [request.prompt.user for request in model.requests if request.schema]
    assert ["it is dear" in prompt for prompt in readings] == [False, True]


async def test_a_changed_price_reaches_the_next_reply(store, tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "campaign.yaml").write_text("goal: Renew the plan")
    prices = tmp_path / "docs" / "prices.md"
    prices.write_text("The Pro plan price is $20 a month.")
    async with agent_for(store, obliging(Reading=SURE), Campaign.load(tmp_path), "tompd") as agent:
        chat = await agent.start()
        before = await chat.send("What is the Pro plan price?")
        prices.write_text("The Pro plan price is $245 a month.")
        after = await chat.send("What is the Pro plan price?")
    assert "$20" in before.sources[0].text
    assert [(source.source, "$245" in source.text) for source in after.sources] == [("prices.md", True)]
