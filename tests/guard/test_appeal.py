"""A large model's second opinion. The first is the real encoders'."""

import pytest

from suasion import Agent, Campaign, ModelError
from tests.agents import PRO
from tests.scripted import Checker, Scripted, Small

SUM = "Your two branches would send 34 invoices between them, which is more than Basic allows."
AGAIN = "How many do you send?"


def rulings(*verdicts, offer=""):
    return {"sentences": [{"verdict": verdict, "offer": offer} for verdict in verdicts]}


async def said(store, draft, checker, on_text=None):
    model = Scripted({"reply": draft}, AGAIN)
    async with Agent(
        Campaign.load("renewal"), model=model, role_models={"checker": checker}, db=store
    ) as agent:
        chat = await agent.start(PRO, opening=False)
        return await chat.send("Would Basic do? We have 2 branches with 17 invoices each.", on_text=on_text)


@pytest.mark.parametrize("on_text", [None, lambda _: None])
async def test_a_true_sum_that_the_encoders_block_passes_on_appeal(store, on_text):
    checker = Checker(rulings("backed", "unbacked"))
    reply = await said(store, SUM, checker, on_text)
    assert (reply.text.endswith(SUM), reply.reasons) == (True, [])
    assert "Up to 20 invoices" in checker.prompts[0]
    assert sorted(call.role for call in reply.calls) == ["checker", "persuader"]


@pytest.mark.parametrize(
    "answer",
    [
        rulings("unbacked", "unbacked"),
        rulings("backed", "backed"),
        rulings("backed"),
        rulings("backed", "unbacked", offer="free-month"),
        "Looks fine to me.",
        ModelError("it is down"),
    ],
    ids=["upheld", "passes anything", "miscounts", "closed offer", "no JSON", "down"],
)
async def test_the_first_verdict_stands_unless_a_sound_ruling_overturns_it(store, answer):
    reply = await said(store, SUM, Checker(answer))
    assert (SUM in reply.text, reply.text.endswith(AGAIN)) == (False, True)


@pytest.mark.parametrize(
    "draft",
    [
        "I can give you 35% off.",
        "You can pay at https://pay.elsewhere.example/now.",
        "You will regret it if you leave.",
        "I've applied the discount to your account.",
    ],
)
async def test_some_things_have_no_appeal(store, draft):
    checker = Checker(rulings("backed", "unbacked"))
    assert (draft in (await said(store, draft, checker)).text, checker.requests) == (False, [])


async def test_the_embedded_model_is_never_asked(store):
    checker = Small(rulings("backed", "unbacked"))
    checker.hears_appeals = True
    assert (SUM in (await said(store, SUM, checker)).text, checker.requests) == (False, [])


async def test_an_offer_that_passes_on_appeal_is_recorded_as_made(store):
    draft = "Given those 34 invoices, stay put and we'll shave a fifth from your bill through next year."
    reply = await said(store, draft, Checker(rulings("backed", "unbacked", offer="loyalty")))
    assert (draft in reply.text, reply.offer) == (True, "loyalty")
