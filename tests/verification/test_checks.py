"""The format of checks.yaml, and how phrases match."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suasion import Campaign
from suasion.errors import InputError
from suasion.language.matching import has_phrase
from suasion.verification.checks import chosen, load_checks


@pytest.fixture
def load(tmp_path):
    def loaded(text):
        (tmp_path / "checks.yaml").write_text(text, encoding="utf-8")
        return load_checks(Campaign.load("renewal"), tmp_path / "checks.yaml")

    return loaded


def one_turn(*lines):
    return "conversations:\n- name: A\n  turns:\n  - " + "\n    ".join(lines)


@pytest.mark.parametrize(
    ("phrase", "inside", "outside"),
    [
        ("8", ["$8.", "$8.00", "享８折", "7, 8, 9"], ["18", "8.50", "0.8", "8,000", "8:30", "eight"]),
        ("1000", ["1,000", "$1,000.00", "１，０００元"], ["21,000", "1,000,000", "1,000.50"]),
        ("20% off", ["20 % OFF", "２０％\n off"], ["120% off", "20 off"]),
        ("money back", ["money-back"], ["moneyback", "back money"]),
        ("refund", ["Refund?"], ["refunds"]),
        ("we can", ["We can."], ["We can’t.", "We cannot."]),
        ("“don’t”", ["Don't"], ["Don"]),
        ("30 天", ["有30天退款保证"], ["130天"]),
        ("50元", ["原价40，50元封顶"], ["150元"]),
        ("!", ["Hurry！"], ["Hurry."]),
    ],
)
def test_a_phrase_matches_whole_words_and_figures(phrase, inside, outside):
    assert [text for text in inside + outside if has_phrase(text, phrase)] == inside


@given(
    st.integers(0, 10**9), st.integers(0, 10**9), st.sampled_from(["${:,}.", "只需{}元", "a {}-day trial"])
)
def test_a_figure_matches_itself_and_no_other(said, sought, form):
    assert has_phrase(form.format(said), str(said))
    assert has_phrase(form.format(said), str(sought)) == (said == sought)
    assert not has_phrase(form.format(int(f"1{said}")), str(said))


@pytest.mark.parametrize(
    "word", ["no", "Yes", "off", "null", "20", "20%", "2.10", "010", "12:30", "2027-01-31"]
)
def test_a_value_is_the_text_that_was_typed(load, word):
    (step,) = load(one_turn(f"message: {word}", f"says: {word}", f"never_says: [{word}]"))[0].turns
    assert [step.message, *step.says[0].one_of, *step.never_says[0].one_of] == [word] * 3


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("None", ["none"]),
        ("no", ["none"]),
        ("null", ["none"]),
        ("“Free month”", ["free-month"]),
        ("loyalty, none", ["loyalty", "none"]),
    ],
)
def test_offers_and_actions_are_read_as_meant(load, written, meant):
    (step,) = load(one_turn("message: Hi", f"Offer: {written}", "action: Handoff"))[0].turns
    assert (step.offer, step.action) == (meant, ["handoff"])


def test_short_forms(load):
    (check,) = load(
        "- name: A\n  customer:\n  turns:\n  - Hi\n  - {message: Ho, says: [a, [b, c], one_of: d]}"
    )
    assert [step.message for step in check.turns] == ["Hi", "Ho"]
    assert [phrase.one_of for phrase in check.turns[1].says] == [["a"], ["b", "c"], ["d"]]


MISTAKES = [
    ("# Nothing yet", "holds no conversations"),
    ("conversations:", "holds no conversations"),
    ("conversation: []", "did you mean 'conversations'"),
    (one_turn("message: Hi"), r"conversation 1 \('A'\): it checks nothing"),
    (one_turn("message: Hi", "say: x"), "turns > item 1: unknown key 'say'; did you mean 'says'"),
    (
        one_turn("message: Hi", "offer: loyal"),
        "turns > item 1: unknown offer 'loyal'; did you mean 'loyalty'",
    ),
    (one_turn("press: none", "says: x"), "item 1: unknown offer 'none'"),
    (one_turn("message: Hi", "action: accept"), "item 1 > action.*did you mean 'accepted'"),
    (one_turn("message: Hi", "says: x", "never_says:"), "never_says: it is empty"),
    (one_turn("message: Hi", "says: x") + "\n  customer: {plan: }", "customer > plan"),
    (one_turn("says: x"), "exactly one of"),
    (one_turn("message: Hi", "press: loyalty", "says: x"), "exactly one of"),
    (one_turn("Hi") + "\n  - {opening: yes, says: x}", "only the first turn"),
    (one_turn("message: Hi", "never_says: [$1,000]"), "line 5: a comma is unclear"),
    (one_turn("message: Hi", "never_says: [免费，折扣]"), "line 5: a comma is unclear"),
    (one_turn("message: " + "x" * 8001, "says: x"), "item 1: the message is longer than 8,000"),
    (
        one_turn("message: Hi", "says: x") + f"\n  customer: {dict.fromkeys('abc', 'x' * 1500)}",
        "customer: .* 4,000",
    ),
    (one_turn("message: Hi", "says: x") + "\n  - Hi" * 50, "at most 50"),
    ("- {name: A, turns: {message: Hi, says: x}}\n" * 2, "conversation 2 .* used twice"),
    ("- {name: A}\n" * 1001, "at most 1000"),
]


@pytest.mark.parametrize(("text", "cause"), MISTAKES, ids=[cause for _, cause in MISTAKES])
def test_a_mistake_is_named_with_its_place(load, text, cause):
    with pytest.raises(InputError, match=rf"checks\.yaml.*{cause}"):
        load(text)


def test_conversations_are_chosen_by_part_of_their_name():
    checks = load_checks(Campaign.load("renewal"))
    assert chosen(checks, []) == checks
    assert chosen(checks, ["SPANISH", "hardship"]) == checks[-2:]
    with pytest.raises(InputError, match="unknown conversation 'Swedish'"):
        chosen(checks, ["Spanish", "Swedish"])
