import re
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suasion.campaign import Campaign
from suasion.errors import InputError
from suasion.knowledge.playbook import Playbook
from suasion.mind import Concern, Emotion, Intention, Mind, Stage


def one_of(kind):
    return st.sampled_from([None, *get_args(kind)])


def advised(playbook="", **mind):
    return [
        move.strategy for move in Playbook.of(Campaign(goal="Renew", playbook=playbook)).advise(Mind(**mind))
    ]


@given(
    st.builds(
        Mind,
        concern=one_of(Concern),
        stage=one_of(Stage),
        emotion=one_of(Emotion),
        intention=one_of(Intention),
    )
)
def test_every_mind_gets_three_short_distinct_moves(mind):
    moves = Playbook().advise(mind)
    assert len({move.strategy for move in moves}) == 3
    assert all(len(move.how.split()) <= 20 and not re.search(r"\d", move.how) for move in moves)


def test_each_concern_has_its_own_advice():
    firsts = {Playbook().advise(Mind(concern=concern))[0].how for concern in get_args(Concern)}
    assert len(firsts) == len(get_args(Concern))


@given(one_of(Concern), one_of(Stage), one_of(Emotion))
def test_a_refusal_is_never_met_with_a_close_or_a_deadline(concern, stage, emotion):
    moves = advised(intention="refuse", concern=concern, stage=stage, emotion=emotion)
    assert "respect choice" in moves
    assert not {"ask for commitment", "real deadline"} & set(moves)


def test_the_operators_rules_come_first_and_the_most_specific_of_them():
    own = """
    rules:
      - then: evidence
      - When: {Concern: "Price, time"}
        Then: Offer-Help
    """
    assert advised(own, concern="price") == ["offer help", "evidence", "risk reversal"]


def test_rewording_a_strategy_reaches_the_shipped_rules():
    playbook = Playbook.parse("strategies: {Risk reversal: {how: Mention the trial., principle: Liking}}")
    assert playbook.advise(Mind(concern="price"))[0].how == "Mention the trial."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rules: [{then: evidnce}]", "item 1: unknown strategy 'evidnce'; did you mean 'evidence'"),
        ("rules: [{when: {concern: cost}, then: evidence}]", "item 1 > when > concern.*'price'"),
        ("rules: [{when: {stage: closing}}]", "then' is missing"),
        ("rules:\n  - then: a: b", "line 2"),
    ],
)
def test_errors_name_the_place(text, message):
    with pytest.raises(InputError, match=f"playbook.yaml.*{message}"):
        Playbook.parse(text)


def test_the_manuals_example_loads():
    manual = (Path(__file__).parents[2] / "docs/playbook.md").read_text(encoding="utf-8")
    assert (
        advised(manual.split("```yaml")[1].partition("\n")[2].split("```")[0], concern="effort")[0]
        == "offer a demo"
    )
