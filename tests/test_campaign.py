import pytest
from hypothesis import given
from hypothesis import strategies as st

from suasion import Campaign, InputError, Offer
from suasion.campaign import examples


def load(folder, text):
    (folder / "campaign.yaml").write_text(text, encoding="utf-8", newline="")
    return Campaign.load(folder)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "'goal' is missing"),
        ("goal: Renew\nbackgroud: x", "unknown key 'backgroud'; did you mean 'background'"),
        (
            "goal: Renew\noffers:\n- id: a\n  txet: b",
            "offers > item 1: unknown key 'txet'; did you mean 'text'",
        ),
        ("goal: Renew: now", "line 1"),
        ("goal: a\ngoal: b", "line 2: 'goal' is given twice"),
        ("- goal", "expected keys with values"),
        ("goal: a\nmax_turns: many", "max_turns"),
        ("goal: a\noffers: [{id: x, text: y}, {id: x, text: z}]", "'x' is used twice"),
        ("goal: a\ntranslations: {zh: {how_to_cancle: x}}", "did you mean 'how_to_cancel'"),
        ("goal: !!python/object/apply:os.getcwd []", "line 1"),
        ("goal: !!int [1]", "line 1"),
        ("goal: a\noffers:\n\t- id: x", "indent with spaces, not tabs"),
        ("goal：续费\nname: a", "write ': ' after a key"),
        ("goal:Renew\nname: a", "put a space after"),
        ("goal: a\nhow_to_cancel: Call us and press #2", "line 2: ' #' starts a comment"),
        *(
            (f"goal: a\noffers:\n- id: x\n  text: y\n  when:\n    plan: {value}", "is unclear")
            for value in ("Pro, Team", "12+", "<12", "12-24")
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_file_gets_one_line_with_the_cause(tmp_path, text, message):
    with pytest.raises(InputError) as raised:
        load(tmp_path, text)
    assert message in str(raised.value)
    assert "campaign.yaml" in str(raised.value)
    assert "\n" not in str(raised.value)


def test_a_file_as_people_type_it_means_the_same(tmp_path):
    clean = load(tmp_path, "goal: Renew\ndomains: [Health, Law]\nmax_turns: 4\n")
    assert (
        load(tmp_path, "\ufeffGoal: Renew \r\n\r\nDomains: Health, Law\r\nMax turns: '4'\r\noffers:\r\n")
        == clean
    )


def test_a_file_pasted_from_a_web_page_means_the_same(tmp_path):
    clean = load(tmp_path, "goal: Renew\ndomains: [健康, 法律]\noffers:\n  - {id: a, text: b}\n")
    pasted = "goal:\xa0Renew\ndomains: 健康，法律\noffers:\n\xa0\xa0- {id: a, text: b}\n"
    assert load(tmp_path, pasted) == clean


@pytest.mark.parametrize("typed", ["01234", "12:30", "2025-01-31", "2.10", "on", "NO"])
def test_a_value_means_what_was_typed(tmp_path, typed):
    text = (
        f"goal: a\noffers:\n- id: x\n  text: y\n  cost: 010.50\n  when:\n    code: {typed}\n    plan: “Pro”"
    )
    (offer,) = load(tmp_path, text).offers
    assert offer.cost == 10.5
    assert offer.open_to({"code": typed, "plan": "Pro"})
    assert not offer.open_to({"code": 668, "plan": "Pro"})


@pytest.mark.parametrize("name", ["playbook.yml", "playbook.yaml.txt", "documents.yml"])
def test_a_file_with_the_wrong_ending_is_not_passed_over(tmp_path, name):
    (tmp_path / name).write_text("rules: []")
    with pytest.raises(InputError, match=f"rename it to {name.partition('.')[0]}.yaml"):
        load(tmp_path, "goal: a")


def test_a_prompt_override_is_checked_by_name(tmp_path):
    (tmp_path / "prompts").mkdir()
    (tmp_path / "prompts" / "plain.jinja").write_text("Be brief.")
    assert load(tmp_path, "goal: a").prompts == {"plain": "Be brief."}
    (tmp_path / "prompts" / "plane.jinja").write_text("")
    with pytest.raises(InputError, match="did you mean 'plain'"):
        Campaign.load(tmp_path)


@pytest.mark.parametrize("name", examples())
def test_an_example_survives_being_stored(name):
    campaign = Campaign.load(name)
    assert campaign.offers
    assert Campaign.model_validate(campaign.model_dump(mode="json")).version == campaign.version


@given(st.integers(-50, 50), st.integers(-50, 50), st.integers(-50, 50), st.sampled_from([int, float, str]))
def test_a_range_holds_however_the_fact_is_typed(low, high, months, kind):
    offer = Offer(id="a", text="b", when={"months": {"min": low, "max": high}})
    assert offer.open_to({"Months": kind(months)}) == (low <= months <= high)
    assert not offer.open_to({})
    assert not offer.open_to({"months": "many"})
