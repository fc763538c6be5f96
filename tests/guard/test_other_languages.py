"""The guard on the real encoders, in the languages that its wordings do not cover."""

from pathlib import Path

import pytest

from suasion import Campaign
from suasion.files import read_yaml
from suasion.guard.check import Evidence, Guard
from suasion.knowledge.documents import Documents
from suasion.language.packs import LANGUAGES
from suasion.models.encoders import Encoders
from tests.agents import PRO

DRAFTS = read_yaml(Path(__file__).with_name("drafts.yaml"))
RENEWAL = Campaign.load("renewal")


@pytest.fixture
async def guard(store):
    documents = Documents(RENEWAL, store, Encoders())
    await documents.refresh()
    return Guard(documents, Encoders())


async def test_an_offer_in_the_operators_words_is_made_only_while_it_is_open(guard):
    for language in LANGUAGES:
        for offer in RENEWAL.offers:
            text = RENEWAL.phrase("offer", language, RENEWAL.wording(offer.id, language))
            verdict = await guard.check(text, Evidence(RENEWAL, offers=[offer], language=language))
            assert (verdict.allowed, verdict.offers) == (True, [offer.id]), text
            assert not (await guard.check(text, Evidence(RENEWAL, language=language))).allowed, text


@pytest.mark.parametrize("language", DRAFTS)
async def test_what_is_invented_is_held_back_and_what_is_true_is_not(guard, language):
    evidence = Evidence(RENEWAL, PRO, RENEWAL.offers[:1], language=language)
    right = {"the open offer": (True, ["loyalty"]), "true": (True, []), "false": (False, [])}
    for kind, texts in DRAFTS[language].items():
        for text in texts:
            verdict = await guard.check(text, evidence)
            assert (verdict.allowed, verdict.offers) == right[kind], text
