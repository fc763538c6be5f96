import pytest

from suasion import Campaign, Case, Experience
from suasion.store import cases
from tests.agents import agent_for, obliging

THERAPY = Campaign(goal="Book a first session", domains=["Health", "Family"])


def wins(strategy, domain, count):
    return [Case(method="ma2p", strategy=strategy, domain=domain, success=True)] * count


@pytest.mark.parametrize(
    ("method", "opening", "later"),
    [
        ("plain", ["persuader"], ["persuader"]),
        ("ma2p-perception", ["persuader"], ["perception", "persuader"]),
        ("ma2p-auto", ["world_model", "persuader"], ["perception", "world_model", "persuader"]),
        ("ma2p", ["configurator", "world_model", "persuader"], ["perception", "world_model", "persuader"]),
    ],
)
async def test_each_variant_calls_its_agents_in_order(store, method, opening, later):
    async with agent_for(store, obliging(), THERAPY, method) as agent:
        chat = await agent.start()
        reply = await chat.send("No money and no time.")
    assert [call.role for call in chat.opening.calls] == opening
    assert [call.role for call in reply.calls] == later
    assert len(reply.strategy) == (5 if "world_model" in later else 0)


async def test_the_meta_strategy_has_the_most_successes_summed_over_domains(store):
    known = wins("unity", "Health", 2) + wins("unity", "Family", 2) + wins("liking", "Health", 3)
    model = obliging()
    async with agent_for(
        store, model, THERAPY, "ma2p", knowledge=Experience(known + wins("scarcity", "Art", 9))
    ) as agent:
        await (await agent.start()).send("No money.")
    assert "Meta-strategy: unity" in model.prompts[0]
    assert "Meta-strategy: unity" in model.prompts[-2]


async def test_the_seed_breaks_ties(store):
    tied = Experience(wins("unity", "Health", 1) + wins("liking", "Health", 1))
    async with agent_for(store, obliging(), THERAPY, "ma2p", knowledge=tied) as agent:
        chosen = [(await agent.start(seed=seed % 8)).opening.notes["meta_strategy"] for seed in range(16)]
    assert set(chosen) == {"unity", "liking"}
    assert chosen[:8] == chosen[8:]


async def test_what_was_perceived_reaches_the_plan_and_the_reply(store):
    seen = {"content": "book", "belief": "therapy is for the weak", "desire": "sleep"}
    model = obliging(Perception={"generative": seen})
    async with agent_for(store, model, THERAPY, "ma2p") as agent:
        reply = await (await agent.start()).send("I doubt that therapy would help me.")
    assert reply.mind.belief == seen["belief"]
    assert all(seen["belief"] in prompt for prompt in model.prompts[-2:])


async def test_a_success_credits_every_domain_and_a_reversal_takes_it_back(store):
    model = obliging(Evaluation={"principle": "authority", "summary": "Insurance removed the cost."})
    async with agent_for(store, model, THERAPY, "ma2p") as agent:
        chat = await agent.start()
        await chat.record_outcome(success=True)
        learned = await store.run(cases.read, False)
        await chat.record_outcome(success=False)
    assert [(case.strategy, case.domain) for case in learned] == [
        ("authority", "Health"),
        ("authority", "Family"),
    ]
    assert learned[0].summary == "Insurance removed the cost."
    assert await store.run(cases.read, False) == []


@pytest.mark.parametrize(("frozen", "verdict"), [(True, True), (False, False)])
async def test_nothing_is_learned_when_frozen_or_when_the_rules_are_not_met(store, frozen, verdict):
    await store.run(cases.set_frozen, False, frozen)
    async with agent_for(store, obliging(Evaluation={"success": verdict}), THERAPY, "ma2p") as agent:
        await (await agent.start()).record_outcome(success=True)
    assert await store.run(cases.read, False) == []


async def test_a_role_can_have_its_own_model(store):
    main, planner = obliging(), obliging()
    async with agent_for(store, main, THERAPY, "ma2p", role_models={"world_model": planner}) as agent:
        await agent.start()
    assert (len(main.requests), len(planner.requests)) == (2, 1)
