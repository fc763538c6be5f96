import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from suasion.campaign import Campaign
from suasion.cli import build
from suasion.errors import InputError, ModelError, OutputError
from suasion.knowledge.documents import Documents
from suasion.lab.drafting.facts import customers
from suasion.lab.drafting.unscripted import OBJECTIONS, draft_unscripted
from suasion.lab.scenarios import load_scenarios
from suasion.models.caller import Caller
from suasion.offers import Offer
from tests.scripted import Scripted
from tests.standin import StandInEncoders


def sketch(text):
    attitude = {"content": text, "belief": text, "desire": text}
    return {"name": "Ann", "about": text, "preventive": attitude, "generative": attitude}


def inventing(request):
    return sketch(f"She has her own reason, number {request.seed}.")


async def draft(campaign, store, model, count):
    return await draft_unscripted(
        campaign, Documents(campaign, store, StandInEncoders()), Caller(model), count
    )


async def test_scenarios_vary_and_exercise_every_offer(store):
    campaign, model = Campaign.load("renewal"), Scripted(inventing)
    scenarios = await draft(campaign, store, model, 10)
    assert len({one.generative.belief for one in scenarios}) == 10
    assert len({one.tag for one in scenarios}) == len(OBJECTIONS)
    for offer in campaign.offers:
        assert {offer.open_to(one.customer) for one in scenarios} == {True, False}
    assert any(scenarios[0].generative.belief in prompt for prompt in model.prompts[-2:])


@given(st.integers(1, 50), st.integers(0, 50), st.sampled_from(["Pro", True, 3]))
def test_each_condition_is_met_and_missed_alone(least, span, plan):
    offer = Offer(id="x", text="x", when={"Months": {"min": least, "max": least + span}, "plan": plan})
    found = {
        tuple(name.lower() in one and test.holds(one[name.lower()]) for name, test in offer.when.items())
        for one in customers([offer])
    }
    assert found == {(True, True), (False, True), (True, False)}


async def test_a_draft_in_the_wrong_language_is_written_again(store):
    campaign = Campaign(goal="Persuade them to renew", language="zh")
    model = Scripted(sketch("It is far too dear."), sketch("她觉得续订太贵了"))
    (scenario,) = await draft(campaign, store, model, 1)
    assert scenario.goal == scenario.generative.belief == "她觉得续订太贵了"


async def test_a_model_that_drafts_nothing_is_an_error(store):
    with pytest.raises(OutputError):
        await draft(Campaign(goal="renew"), store, Scripted(sketch("none")), 2)


@pytest.fixture
def run(tmp_path, monkeypatch):
    (tmp_path / "campaign.yaml").write_text("goal: Persuade them to renew\n")

    def invoke(model, *options):
        monkeypatch.setattr("suasion.models.open_model", lambda *_: model)
        arguments = ["scenarios", str(tmp_path), "--out", str(tmp_path / "out.json"), *options]
        return CliRunner().invoke(build(), arguments)

    return invoke


def test_the_file_loads_and_is_replaced_only_by_force(run, tmp_path):
    assert run(Scripted(inventing), "--count", "3").exit_code == 0
    assert isinstance(run(Scripted(inventing), "--count", "1").exception, InputError)
    assert [one.script for one in load_scenarios(tmp_path / "out.json")] == [None] * 3
    assert run(Scripted(inventing), "--count", "1", "--force").exit_code == 0
    assert len(load_scenarios(tmp_path / "out.json")) == 1


def test_what_was_drafted_survives_a_failure(run, tmp_path):
    result = run(Scripted(inventing, inventing, ModelError("down")), "--count", "30")
    assert "only 2 of 30" in str(result.exception)
    assert len(load_scenarios(tmp_path / "out.json")) == 2
