import pytest

from suasion.agent import Agent
from suasion.campaign import Campaign
from tests.scripted import Scripted
from tests.standin import StandInEncoders

FACT = "A refund is given within 30 days."
INVENTED = "Everyone doubles their income."


@pytest.fixture
def answer(tmp_path, store):
    (tmp_path / "campaign.yaml").write_text("goal: Persuade them to renew\n")
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "policy.md").write_text(FACT)

    async def reply(method, writer, analyst, message):
        async with Agent(
            Campaign.load(tmp_path),
            method=method,
            model=writer,
            role_models={"analyst": analyst},
            db=store,
            guard=False,
            encoders=StandInEncoders(),
        ) as agent:
            return await (await agent.start(opening=False)).send(message)

    return reply


def analyst_giving(structure):
    def analyse(request):
        if request.choices:
            return "C" if INVENTED in request.prompt.user else "A"
        return structure if request.schema else "Is a refund given?"

    return Scripted(analyse)


async def test_persuabot_keeps_the_strategy_and_replaces_the_invented_fact(answer):
    sections = [{"text": "I see.", "strategy": "empathy"}, {"text": INVENTED, "strategy": "logical appeal"}]
    writer = Scripted(f"I see. {INVENTED}", f"I see. {FACT}")
    reply = await answer("persuabot", writer, analyst_giving({"sections": sections}), "Too risky.")
    merge = writer.prompts[-1]
    assert "I see." in merge and "logical appeal" in merge and FACT in merge and INVENTED not in merge
    assert (reply.text, reply.strategy) == (f"I see. {FACT}", ["empathy", "logical appeal"])
    assert [source.source for source in reply.sources] == ["policy.md"]


async def test_persuabot_retrieves_for_the_persons_question(answer):
    writer, analyst = (
        Scripted("I see."),
        analyst_giving({"sections": [{"text": "I see.", "strategy": "empathy"}]}),
    )
    await answer("persuabot", writer, analyst, "Is a refund given?")
    assert FACT not in writer.prompts[0] and FACT in writer.prompts[1]


@pytest.mark.parametrize(
    ("emotion", "resistance", "strategy", "instruction"),
    [
        ("curious", "inquiry", ["inform"], "Answer their question"),
        ("worried", "hesitance", ["reassurance", "foot in the door"], "first step"),
    ],
)
async def test_persuasion_games_maps_the_analysis_to_a_strategy(
    answer, emotion, resistance, strategy, instruction
):
    writer, analyst = Scripted(FACT), analyst_giving({"emotion": emotion, "resistance": resistance})
    reply = await answer("persuasion-games", writer, analyst, "Is a refund given?")
    (prompt,) = writer.prompts
    assert (reply.strategy, reply.mind.emotion) == (strategy, emotion)
    assert instruction in prompt and FACT in prompt


async def test_persuasion_games_writes_again_after_a_failed_check(answer):
    analyst = analyst_giving({"emotion": "neutral", "resistance": "distrust"})
    reply = await answer("persuasion-games", Scripted(INVENTED, FACT), analyst, "I doubt it.")
    assert (reply.text, reply.notes["unsupported"]) == (FACT, [INVENTED])
