import pytest

from suasion.campaign import EXAMPLES, Campaign, examples
from suasion.files import read_json
from suasion.offers import eligible


def test_the_examples_are_packaged():
    assert examples() == ["counselling", "donation", "renewal", "renewal-zh"]


@pytest.mark.parametrize("name", examples())
def test_each_offer_has_conditions_that_a_simulated_customer_meets(name):
    campaign = Campaign.load(name)
    customers = [row["scenario"]["customer"] for row in read_json(EXAMPLES / name / "scenarios.json")]
    assert campaign.offers
    assert eligible(campaign.offers, {}, {}) == []
    assert all(any(offer.open_to(customer) for customer in customers) for offer in campaign.offers)
