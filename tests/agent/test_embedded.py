"""One conversation on real parts: the embedded runtime with a tiny model, and the real encoders."""

from suasion import Agent, Campaign
from tests.tiny import TINY


async def test_a_conversation_through_the_embedded_runtime(store):
    async with Agent(Campaign.load("renewal"), model=TINY, db=store) as agent:
        chat = await agent.start(customer={"plan": "Pro", "months": 14})
        reply = await chat.send("Too expensive, I'll think about it.")
        goodbye = await chat.send("Please stop.")
    assert chat.opening.text.startswith("I'm an AI assistant")
    assert reply.mind.concern == "price"
    assert any("money-back" in source.text for source in reply.sources)
    assert reply.calls[0].input_tokens > 100
    assert reply.calls[0].output_tokens > 0
    assert goodbye.action == "stop"
