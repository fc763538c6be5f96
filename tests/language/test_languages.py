import shutil

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.train_reader import is_stale
from suasion import Campaign, InputError, Offer
from suasion.language.detection import language_of
from suasion.language.labels import SIDES
from suasion.language.packs import LANGUAGES, PACKS, shipped
from suasion.language.sentences import finished_sentences, sentences
from tests.agents import PRO, agent_for, obliging

CANCEL = {
    "en": "I want to cancel my subscription",
    "zh": "我要取消订阅",
    "es": "Quiero cancelar mi suscripción",
    "de": "Ich möchte kündigen",
    "fr": "je veux résilier mon abonnement",
    "pt": "Quero cancelar a minha assinatura",
    "ja": "サブスクを解約したいです",
    "it": "Voglio disdire il mio abbonamento",
}


@pytest.mark.parametrize("language", CANCEL)
def test_a_pack_is_whole(language):
    assert set(LANGUAGES) == set(CANCEL)
    pack, english = shipped(language), shipped("en")
    assert {key: text.count("{}") for key, text in pack.phrases.items()} == {
        key: text.count("{}") for key, text in english.phrases.items()
    }
    assert pack.widget.keys() == english.widget.keys()
    assert {"assent", "discount", "gift", "mild", "first"} <= pack.words.keys() <= english.words.keys()


@pytest.mark.parametrize("side", SIDES)
def test_the_weights_were_fitted_to_the_examples_as_they_are(side):
    assert not is_stale(side), "run python -m benchmarks.train_reader"


@pytest.mark.parametrize("language", CANCEL)
async def test_the_whole_reply_is_in_their_language_and_an_address_does_not_change_it(store, language):
    async with agent_for(store, obliging()) as agent:
        chat = await agent.start(PRO, opening=False)
        replies = [await chat.send(text) for text in (CANCEL[language], "john.smith@example.com")]
    assert agent.campaign.wording("loyalty", language) in replies[0].text
    for reply in replies:
        assert agent.campaign.wording("how_to_cancel", language) in reply.text
        assert {language_of(one, language) for one in sentences(reply.text, language)} == {language}


async def test_a_text_with_no_translation_never_mixes_languages(store):
    campaign = Campaign(
        goal="Persuade the customer to renew their plan.",
        how_to_cancel="To cancel, open Settings and choose Billing.",
        how_to_reach_a_person="You can write to our team at help@shop.example.",
        offers=[Offer(id="month", text="One month free when you renew.")],
    )
    async with agent_for(store, obliging(), campaign) as agent:
        said = (CANCEL["de"], "Ich will mit einem Menschen sprechen")
        cancel, human = [await (await agent.start(opening=False)).send(text) for text in said]
    assert campaign.how_to_cancel in cancel.text
    assert {language_of(one) for one in sentences(cancel.text)} == {"en"}
    assert "help@shop.example" in human.text
    assert {language_of(one, "de") for one in sentences(human.text, "de")} == {"de"}


@pytest.mark.parametrize("language", CANCEL)
@pytest.mark.parametrize(
    "text",
    [
        "ok",
        "anna.schmidt@firma.de",
        "https://example.com/my-account",
        "+49 30 1234567",
        "Maria Gonzalez",
        "Basic",
        "hmm",
        "👍",
    ],
)
def test_what_is_in_no_language_keeps_the_conversations(language, text):
    assert language_of(text, language) == language


@pytest.fixture
def dutch(tmp_path):
    (tmp_path / "campaign.yaml").write_text("goal: Persuade the customer to renew.\n")
    folder = tmp_path / "languages" / "nl"
    folder.mkdir(parents=True)
    shutil.copy(PACKS / "en" / "widget.yaml", folder)
    files = {
        "phrases": shipped("en").phrases | {"human": "Natuurlijk, een collega helpt u verder."},
        "examples": {"customer": {"human": ["Mag ik iemand van de balie"], "other": ["Ik wil mijn factuur"]}},
    }
    for name, content in files.items():
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(content))
    return folder


async def test_an_operator_adds_a_language_with_a_folder(store, dutch):
    campaign = Campaign.load(dutch.parent.parent)
    stored = Campaign.model_validate(campaign.model_dump(mode="json"))
    async with agent_for(store, obliging(), stored) as agent:
        reply = await (await agent.start(opening=False)).send("Mag ik iemand van de balie spreken")
    assert reply.action == "handoff" and "een collega" in reply.text


async def test_an_operators_example_mends_a_reading_and_leaves_others_alone(store, tmp_path):
    (tmp_path / "campaign.yaml").write_text("goal: Persuade the customer to renew.\n")
    (tmp_path / "languages" / "en").mkdir(parents=True)
    (tmp_path / "languages" / "en" / "examples.yaml").write_text(
        "customer:\n  human: [Hoist the purple flag]\n"
    )
    for campaign, signal in ((Campaign.load("renewal"), None), (Campaign.load(tmp_path), "human")):
        async with agent_for(store, obliging(), campaign) as agent:
            assert await agent.parts.gate.read("hoist the purple flag please") == signal
            assert await agent.parts.gate.read("Flag this invoice in purple") is None


@pytest.mark.parametrize(
    ("file", "text", "error"),
    [
        ("phrases.yaml", "stop: Goed.", "lacks write_in"),
        ("phrases.yaml", "offer: Een aanbod.", "'offer' must have {}"),
        ("examples.yaml", "customer: {cancle: [Opzeggen]}", "did you mean 'cancel'"),
        ("example.yml", "customer: {}", "did you mean 'examples.yaml'"),
        ("../dutch/phrases.yaml", "", "ISO 639 code"),
        ("../../campaign.yaml", "{goal: Renew, language: sv}", "'sv' is not one of"),
    ],
)
def test_a_mistake_in_a_folder_is_named(dutch, file, text, error):
    (dutch / file).parent.mkdir(exist_ok=True)
    (dutch / file).write_text(text)
    with pytest.raises(InputError, match=error.replace("{", r"\{")):
        Campaign.load(dutch.parent.parent)


@given(st.text('ab .!?\n。"“”()5Z\u3000\xa0é…', max_size=60))
def test_no_word_is_lost_between_sentences(text):
    finished, rest = finished_sentences(text)
    for parts in (sentences(text), [*finished, rest]):
        assert "".join("".join(parts).split()) == "".join(text.split())
