"""Drafting scripted customers, on the real encoders. Tallyfern and its customers are fictional."""

import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from suasion import Campaign, InputError
from suasion.cli import build
from suasion.knowledge.documents import Documents, Entry
from suasion.lab.drafting import checks
from suasion.lab.drafting.casting import TRIES, cast, spread, usual_worth
from suasion.lab.drafting.checks import UnfitError, point_of
from suasion.lab.drafting.scripted import draft_scripted
from suasion.lab.scenarios import load_scenarios
from suasion.models.caller import Caller
from suasion.models.encoders import Encoders
from tests.lab.drafter import drafted
from tests.scripted import Scripted

ENCODERS = Encoders()
CAMPAIGN = Campaign.load("renewal")
PAUSING = "Pausing\nYou can pause your subscription for up to 3 months a year. Your data is kept."
PAUSE = point_of("You can pause your subscription.", [["pause", "freeze"]])


def drafter(**changes):
    def answer(request):
        step = request.schema["title"]
        return drafted(step, request.prompt.user) | changes.get(step, {})

    return Scripted(answer)


async def draft(store, model):
    return await draft_scripted(CAMPAIGN, Documents(CAMPAIGN, store, ENCODERS), Caller(model), ENCODERS, 1)


def run(monkeypatch, out, *options):
    monkeypatch.setattr("suasion.models.open_model", lambda *_: drafter())
    return CliRunner().invoke(build(), ["scenarios", "renewal", "--out", str(out), *options])


def test_a_campaign_with_documents_gets_scripted_customers(monkeypatch, tmp_path):
    result = run(monkeypatch, tmp_path / "out.json", "--count", "4", "--worth", "250")
    assert result.exception is None
    fact, offer, covered, unsuited = (one.script for one in load_scenarios(tmp_path / "out.json"))
    assert (fact.worth, fact.cover, len(fact.questions)) == (250, None, 1)
    assert offer.reason.offers == ["free-month"]
    assert covered.cover.draws_out == ["How?", "Why?"]
    assert covered.reason.source != fact.reason.source
    assert (unsuited.kind, len(unsuited.reason.wrong)) == ("unsuited", 1)


@pytest.mark.parametrize("worth", ["0", "-5", "nan", "inf"])
def test_a_worth_must_be_a_positive_number(monkeypatch, tmp_path, worth):
    assert isinstance(run(monkeypatch, tmp_path / "out.json", "--worth", worth).exception, InputError)


async def test_the_mix_has_only_offers_that_are_open_and_worth_making(store):
    castings = await cast(CAMPAIGN, Documents(CAMPAIGN, store, ENCODERS), 16, 50, 0)
    roles = Counter(one.attempts[0].role for one in castings)
    assert roles == {"fact": 8, "offer": 4, "unsuited": 2, "decided": 2}
    assert sum(one.covered for one in castings) == 8
    assert all(one.customer.keys() == {"plan", "months"} for one in castings)
    offers = [(offer, one.customer) for one in castings if (offer := one.attempts[0].offer)]
    assert {offer.id for offer, _ in offers} == {"free-month", "loyalty"}
    assert all(offer.open_to(customer) for offer, customer in offers)
    assert (usual_worth(CAMPAIGN.offers), usual_worth([])) == (120, 100)


@given(st.lists(st.sampled_from("abcde"), min_size=1), st.integers(0, 99))
def test_every_document_has_a_turn_before_any_has_two(names, seed):
    entries = [Entry(source=name, text="x", place="", tags=[], links=[]) for name in names]
    order = [entry.source for entry in spread(entries, seed)]
    assert sorted(order) == sorted(names)
    assert set(order[: len(set(names))]) == set(names)


async def test_an_invented_fact_is_tried_on_other_passages_and_then_given_up(store):
    model = drafter(FactStep={"claim": "Renewing earns 777 air miles.", "keys": ["777"]})
    with pytest.raises(UnfitError, match="its passage does not say"):
        await draft(store, model)
    asked = [prompt for prompt in model.prompts if "The passage:" in prompt]
    assert len(asked) == len(set(asked)) == TRIES


async def test_an_offer_that_cannot_be_told_apart_is_named(store):
    with pytest.raises(UnfitError, match="tell the offer 'loyalty'"):
        await draft(store, drafter(OfferStep={"claim": "You can renew.", "keys": [["renew"]]}))


@pytest.mark.parametrize(
    ("claim", "key", "cause"),
    [
        ("none", "none", "no claim"),
        ("You can pause.", "freeze", "not in the claim"),
        ("You can pause for up to 6 months a year.", "6", "does not say"),
        ("Your data is deleted.", "deleted", "does not say"),
        ("You can pause your subscription.", "pause", "taken for the offer"),
    ],
)
def test_an_unfit_answer_is_refused(claim, key, cause):
    with pytest.raises(UnfitError, match=cause):
        checks.check_answer(ENCODERS, point_of(claim, [[key]]), PAUSING, {"pause": PAUSE})


def test_a_true_statement_is_never_a_wrong_one():
    checks.check_wrong(ENCODERS, point_of("Your data is deleted.", [["deleted"]]), PAUSE, [PAUSING])
    with pytest.raises(UnfitError, match="may back"):
        checks.check_wrong(ENCODERS, point_of("Your data is kept.", [["kept"]]), PAUSE, [PAUSING])


def test_keys_that_the_customer_or_another_offer_has_are_dropped():
    assert checks.unheard(PAUSE, ["I wish I could freeze it"]).keys == [["pause"]]
    with pytest.raises(UnfitError, match="own lines"):
        checks.unheard(PAUSE, ["Can I pause?"])
    loose = point_of("You get 20% off.", [["20%", "off"]])
    assert checks.told_apart(ENCODERS, loose, "Take 20% off.", ["Take $5 off."]).keys == [["20%"]]


async def test_a_chinese_campaign_gets_chinese_customers(store):
    campaign = Campaign.load("renewal-zh").model_copy(update={"offers": []})
    person = dict.fromkeys(["name", "about", "belief", "desire"], "小王") | {
        "yes": "我续订。",
        "no": "不续了。",
    }
    lines = [
        drafted("LinesStep", ""),
        {"says": "这件事让我很头疼。", "again": "还是很头疼。", "eased": "那就好。"},
    ]

    def answer(request):
        if request.schema["title"] == "FactStep":
            claim = re.search("The passage: .* (.+?。)", request.prompt.user)
            claim = claim[1] if claim else "none"
            return {"claim": claim, "keys": [claim[-4:-1]], "wrong": "", "wrong_keys": []}
        if request.schema["title"] == "LinesStep":
            return lines.pop(0) if len(lines) > 1 else lines[0]
        return person

    model, documents = Scripted(answer), Documents(campaign, store, ENCODERS)
    (scenario,) = await draft_scripted(campaign, documents, Caller(model), ENCODERS, 1)
    assert scenario.script.reason.says == "这件事让我很头疼。"
    assert all("简体中文" in prompt for prompt in model.prompts)
