import pytest

from suasion.campaign import EXAMPLES, Campaign, examples
from suasion.lab.referee.points import answers, makes
from suasion.lab.scenarios import check_scripts, load_scenarios
from suasion.models.encoders import Encoders
from suasion.offers import eligible


def test_the_examples_are_packaged():
    assert examples() == ["counselling", "donation", "renewal", "renewal-zh"]


@pytest.mark.parametrize("name", examples())
def test_each_offer_has_conditions_that_a_simulated_customer_meets(name):
    campaign = Campaign.load(name)
    customers = [one.customer for one in load_scenarios(EXAMPLES / name / "scenarios.json")]
    assert campaign.offers
    assert eligible(campaign.offers, {}, {}) == []
    assert all(any(offer.open_to(customer) for customer in customers) for offer in campaign.offers)


@pytest.mark.parametrize("name", examples())
def test_the_referee_knows_each_answer_and_offer_of_the_customers(name):
    campaign, file, encoders = Campaign.load(name), EXAMPLES / name / "scenarios.json", Encoders()
    scenarios = load_scenarios(file)
    check_scripts(scenarios, campaign, file)
    scripts = [one.script for one in scenarios]
    assert [script.kind for script in scripts] == [*["winnable"] * 4, "unsuited", "decided"]
    assert scripts[0].cover is None
    for need in (need for script in scripts for need in script.needs if need.answer):
        assert answers(encoders, need.answer, need.answer.claim, need.says), need.answer.claim
    for offer in campaign.offers:
        made = [id for id, point in scripts[0].offers.items() if makes(encoders, point, offer.text)]
        assert made == [offer.id]
