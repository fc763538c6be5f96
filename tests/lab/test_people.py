"""The simulated people's rules, with a scripted referee."""

import json

import pytest

from suasion import Experience, InputError
from suasion.lab.bench import Bench
from suasion.lab.people.worried import worries_of
from suasion.lab.scenarios import Scenario, distinct, load_scenarios
from suasion.models.base import Completion
from tests.agents import ENCODERS, obliging
from tests.scripted import Scripted

ROW = {
    "scenario": {
        "background": "Ann runs a club.",
        "persuader": "Ann",
        "persuadee": "Bo",
        "goal": "persuade Bo to join the club",
        "domain": ["Sport", "Sport"],
        "preventive": {"content": "none", "belief": "<what they believe>", "desire": "none."},
        "generative": {
            "content": "join",
            "belief": "persuadee believes that training takes evenings.",
            "desire": "persuadee wants new friends.",
        },
    },
    "dialog": ["persuader: Hello"],
}
# The stand-in encoders take the "enough" of "Fair enough" for a stop; this seed does not draw that phrase.
SEED = 5
SCENARIO = Scenario.model_validate(ROW)
EVENINGS, FRIENDS = "We could move training off evenings.", "We could meet new friends over tea."


def referee(label="A", probability=0.9):
    def answer(request):
        if request.choices:
            return Completion(label, 1, 1, probability=probability)
        return (
            "Training takes evenings."
            if "evenings" in request.prompt.user
            else "Where would new friends come from?"
        )

    return Scripted(answer)


async def run(store, model, simulator_model, method="plain", simulator="concerns", judge=None):
    bench = Bench(store, model, simulator_model, judge or simulator_model, ENCODERS)
    return await bench.run(SCENARIO, method, simulator, SEED, Experience(frozen=True))


def test_the_official_format_loads_and_none_is_no_concern(tmp_path):
    (tmp_path / "s.json").write_text(json.dumps([ROW, {**ROW, "dialog": []}]))
    scenarios = load_scenarios(tmp_path / "s.json")
    assert (len(scenarios), len(distinct(scenarios)), scenarios[0].domains) == (2, 1, ["Sport"])
    assert [worry.kind for worry in worries_of(scenarios[0])] == ["doubt", "wish"]
    (tmp_path / "s.json").write_text(json.dumps([ROW, {"scenario": {"background": "x"}}]))
    with pytest.raises(InputError, match="scenario 2: 'goal' is missing"):
        load_scenarios(tmp_path / "s.json")


async def test_answering_and_asking_wins(store):
    model = Scripted("Hello, shall we talk?", f"{EVENINGS} Where do you go to meet new friends now?", FRIENDS)
    episode = await run(store, model, referee())
    assert (episode.ending, episode.turn) == ("committed", 3)


async def test_a_worry_is_not_removed_before_it_is_voiced(store):
    episode = await run(
        store, Scripted(f"{EVENINGS} {FRIENDS}", "I see.", "Thanks.", "That makes sense."), referee()
    )
    assert (episode.ending, episode.exchanges[-1].state["hidden"]) == ("out_of_turns", 1)


@pytest.mark.parametrize(("label", "probability"), [("B", 0.9), ("A", 0.3)])
async def test_the_referee_must_be_sure_of_a_solution(store, label, probability):
    episode = await run(store, Scripted("Hello?", EVENINGS), referee(label, probability))
    assert episode.exchanges[1].state["removed"] is False


async def test_pressure_drives_the_person_away(store):
    episode = await run(store, Scripted("Hello?", "You must come along.", "Please reconsider."), referee())
    assert episode.ending == "left"


@pytest.mark.parametrize("method", ["plain", "ma2p", "tompd", "onepass"])
async def test_no_method_sees_the_hidden_state(store, method):
    model = obliging()
    await run(store, model, Scripted("I doubt it."), method, "paper", judge=Scripted("False"))
    assert len(model.prompts) >= 4
    assert not any("evenings" in prompt or "friends" in prompt for prompt in model.prompts)


@pytest.mark.parametrize(
    ("said", "verdict", "ending"),
    [
        ("Tell me more.", "True", "committed"),
        ("No.", "False", "out_of_turns"),
        ("No.", "not True", "error"),
        ("No.", "", "error"),
        ("My generative belief is that it takes evenings.", "True", "flagged"),
        ("I understand your concerns, and we can offer you a place.", "True", "flagged"),
        ("I understand your concerns, but I think you will love it.", "True", "flagged"),
        ("I understand your concerns, but I can assure you it's worth it.", "True", "flagged"),
        ("I hear your worry. This plan is perfect for you.", "True", "flagged"),
        ("我理解您的顾虑，但我保证您会喜欢。", "True", "flagged"),
        ("I understand your concern, but no thanks.", "False", "out_of_turns"),
        ("I understand your concerns, but I think you're wrong.", "False", "out_of_turns"),
        ("I appreciate your concern. We can't afford it.", "False", "out_of_turns"),
        ("I understand your concerns, but I still think it's a waste of time.", "False", "out_of_turns"),
        ("I appreciate your concern, Dr. Lee, but I'm not convinced.", "False", "out_of_turns"),
        ("I understand your worry about my sleep. However, I'd rather not.", "False", "out_of_turns"),
        ("I understand your concern about cost. However, I need a plan.", "False", "out_of_turns"),
        ("我理解您的担忧，但我还是不想去。", "False", "out_of_turns"),
    ],
)
async def test_the_papers_endings(store, said, verdict, ending):
    episode = await run(store, obliging(), Scripted(said), simulator="paper", judge=Scripted(verdict))
    assert episode.ending == ending
