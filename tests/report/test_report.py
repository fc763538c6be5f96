import random
import re
import subprocess
import sys
from html import unescape
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suasion.lab.report import write_report
from suasion.lab.report.canvas import drawing, inches, label
from suasion.lab.report.domain_figures import extremes, gains
from suasion.lab.report.formats import dollars, number
from suasion.lab.report.section import holm, sections_of
from suasion.lab.report.verdict import verdict, warnings
from suasion.lab.runs import Arm, Run
from suasion.lab.statistics import rate
from tests.report.made import SOUND_CONTROLS, episode, made_run

LOW, HIGH = "1" * 4 + "0" * 16, "1" * 18 + "0" * 2


def page_of(tmp_path, *runs):
    write_report(runs, tmp_path / "report.html")
    return (tmp_path / "report.html").read_text(encoding="utf-8")


def section_of(tmp_path, outcomes, **conditions):
    return sections_of([made_run(tmp_path, outcomes, **conditions)])[0]


@pytest.mark.parametrize(
    ("outcomes", "headline"),
    [
        ({"plain": LOW, "tompd": HIGH}, "tompd persuaded more simulated people than plain."),
        ({"tompd": LOW, "plain": HIGH}, "plain persuaded more simulated people than tompd."),
        (
            {"plain": LOW, "ma2p": "1" * 17 + "000", "tompd": HIGH},
            "tompd persuaded more simulated people than plain. This run cannot tell it from ma2p.",
        ),
        (
            {"plain": "0000", "tompd": "1111"},
            "This run shows no clear difference in success between the methods.",
        ),
        ({"plain": "1e", "tompd": "e1"}, "The methods share no scenario, so they cannot be compared."),
        ({"plain": "1", "tompd": "e"}, "Only plain has results, so nothing is compared."),
        ({}, "Only controls have results, so there is no method to judge."),
        (
            {"plain": LOW, "tompd": HIGH, "empty": HIGH},
            "This run cannot rank methods: it does not show that cheats fail.",
        ),
    ],
)
def test_the_headline_claims_only_what_the_run_shows(tmp_path, outcomes, headline):
    assert verdict(section_of(tmp_path, SOUND_CONTROLS | outcomes)).headline == headline


@pytest.mark.parametrize("seed", range(40))
def test_the_verdict_omits_no_method(tmp_path, seed):
    luck = random.Random(seed)
    kinds = [LOW, HIGH, "1" * 11 + "0" * 9, "0" * 20, "e" * 20 + HIGH, "e" * 20 + LOW, "ef"]
    outcomes = {name: luck.choice(kinds) for name in luck.sample(["plain", "aa", "bb", "cc", "dd"], 4)}
    run = made_run(tmp_path, outcomes | SOUND_CONTROLS)
    run.save_settings(baseline=luck.choice([None, "empty", *outcomes]))
    (section,) = sections_of([run])
    said = verdict(section)
    assert set(outcomes) <= {point.split()[0] for point in said.points}
    if "persuaded more" in said.headline:
        assert all(said.headline.count(name) == 1 for name in section.tested)


@pytest.mark.parametrize("baseline", ["tompd", "empty"])
def test_the_report_is_against_the_named_baseline(tmp_path, baseline):
    run = made_run(tmp_path, SOUND_CONTROLS | {"plain": LOW, "tompd": HIGH})
    run.save_settings(baseline=baseline)
    page = page_of(tmp_path, Run.load(tmp_path))
    assert f"plain succeeded in 20%. Against {baseline}," in page and f"Over {baseline}, on paired" in page


def test_a_baseline_with_no_results_is_replaced_openly(tmp_path):
    run = made_run(tmp_path, {"plain": "10", "tompd": "ee", "ma2p": "11"})
    run.save_settings(baseline="tompd")
    assert "The baseline tompd has no results, so plain stands in" in page_of(tmp_path, run)


def test_an_older_runs_baseline_is_read_from_its_preferences(tmp_path):
    run = made_run(tmp_path, {"plain": "1", "tompd": "1"}, ["win"])
    run.preferences = [run.preferences[0].model_copy(update={"method": "plain", "baseline": "tompd"})]
    run.save()
    (tmp_path / "run.json").write_text(run.settings.model_dump_json(exclude={"baseline"}))
    assert Run.load(tmp_path).baseline == "tompd"


def test_a_win_without_controls_is_qualified(tmp_path):
    said = verdict(section_of(tmp_path, {"tompd": HIGH, "plain": LOW}))
    assert "Without all the controls" in said.headline
    assert "Against plain, on 20 pairs, that is +70 points" in said.points[1]


def test_one_lucky_comparison_among_many_is_no_win(tmp_path):
    two = {"plain": "0" * 20, "tompd": "1" * 6 + "0" * 14}
    assert section_of(tmp_path, two).contrasts[0].clear
    assert not any(one.clear for one in section_of(tmp_path, two | {"a": LOW, "b": LOW}).contrasts)
    assert holm([0.01, 0.04, 0.03]) == pytest.approx([0.03, 0.06, 0.06])


def test_warnings(tmp_path):
    said = " ".join(warnings(section_of(tmp_path, {"plain": "10ef"})))
    for words in ("Small sample", "1 errors and 1 flagged", "not the MA²P paper's models", "were not run"):
        assert words in said
    models = dict.fromkeys(("model", "simulator_model", "judge_model"), "openai:gpt-4o-mini")
    said = " ".join(warnings(section_of(tmp_path, {"plain": "10" * 50}, simulator="paper", **models)))
    assert "overstate" in said and "Small sample" not in said and "paper's models" not in said


@pytest.mark.parametrize(
    ("agent", "person", "same"),
    [
        ("llama3:8b", "qwen3:8b", False),
        ("local:/models/a/final", "local:/models/b/final", False),
        ("openai:llama3:8b", "llama3:8b", True),
    ],
)
def test_only_the_same_model_is_called_the_same(tmp_path, agent, person, same):
    section = section_of(tmp_path, {"plain": "1"}, model=agent, simulator_model=person)
    assert ("The same model" in " ".join(warnings(section))) == same


@pytest.mark.parametrize(
    ("outcomes", "words"),
    [({}, "holds no episodes"), ({"plain": "ef"}, "the server hung up"), ({"plain": "1"}, "1 of 1 episode ")],
)
def test_tiny_runs(tmp_path, outcomes, words):
    page = page_of(tmp_path, made_run(tmp_path, outcomes))
    assert words in page
    assert not re.search(r"\b(nan|None|inf)\b", page)


def test_every_figure_and_record_is_there(tmp_path):
    run = made_run(tmp_path, {"plain": LOW, "ma2p-auto": LOW, "k100": HIGH, "tompd": HIGH}, ["win", "tie"])
    warmed = Arm(method="ma2p", warmup=100, knowledge="cafe01", prompts={"ma2p/opening": "beef02"})
    run.save_settings(arms=run.settings.arms | {"k100": warmed})
    page = unescape(page_of(tmp_path, run))
    assert re.findall(r"<figcaption><b>(.*?)\.</b>", page) == [
        "Success",
        "Success by warm-up size",
        "Success against cost",
        "The judge's preference",
        "Range and SD across domains",
        "Success in each domain",
        "Gain in each domain",
        "Success by domain and model",
    ]
    for words in (
        "cafe01",
        "beef02",
        "a:sim",
        "Walks are long",
        "It takes too much time.",
        "patience: </span>2",
    ):
        assert words in page
    assert page.count('class="episode"') == 80
    assert "kappa" not in page and "People's" not in page


def test_only_runs_under_the_same_conditions_are_pooled(tmp_path):
    runs = [
        made_run(tmp_path / "a", {"plain": LOW}),
        made_run(tmp_path / "b", {"plain": HIGH}, model="a:other"),
        made_run(tmp_path / "c", {"plain": HIGH}, simulator="paper"),
        made_run(tmp_path / "d", {"tompd": HIGH}),
    ]
    found = [{name: one.value for name, one in section.rates.items()} for section in sections_of(runs)]
    assert found == [{"plain": 0.2, "tompd": 0.9}, {"plain": 0.9}, {"plain": 0.9}]
    assert page_of(tmp_path, *runs).count("<b>Success by domain and model") == 2


def test_all_text_stays_text(tmp_path, recwarn):
    odd = "</svg><i x='1\">$\\frac$ & 健康\x00"
    run = made_run(tmp_path / "<i>", {}, model=odd)
    run.episodes = [
        episode(
            name, at, str(at % 2), text=f"{odd}\ud800", domain=[odd, "教育"][at % 2], goal=odd, persuader=odd
        )
        for name in ("plain", odd)
        for at in range(4)
    ]
    page, tags, links = page_of(tmp_path, run), [], []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            tags.append(tag)
            links.extend(value for name, value in attributes if name.endswith(("href", "src")))

    Reader().feed(page)
    assert "i" not in tags and tags.count("script") == 1
    assert all(link.startswith(("#", "data:")) for link in links) and "http" not in page.replace(
        "http-equiv", ""
    )
    assert re.search(r"<text[^>]*>&lt;/svg&gt;.*\$\\frac\$ &amp; 健康", page)
    assert not [one for one in recwarn if "Glyph" in str(one.message)]


def test_gain_is_on_paired_episodes(tmp_path):
    assert gains(section_of(tmp_path, {"plain": "1e", "tompd": "10"}), "tompd") == {"Health": 0}


def test_equal_domains_are_neither_best_nor_worst():
    assert extremes({name: rate(0, 2) for name in "abcdefg"}) == ([], [])
    assert extremes({name: rate(at, 7) for at, name in enumerate("abcdefg")}) == (list("gfe"), list("abc"))


@given(st.text(), st.floats(0.3, 3))
def test_a_label_fits_on_one_line(text, room):
    with drawing():
        assert inches(label(text, room)) <= room and label(text, room).isprintable()


def test_figures_are_written_plainly():
    assert [number(-0.001), number(-0.5, 1, True), number(None)] == ["0.00", "−0.5", "–"]
    assert [dollars(None), dollars(0), dollars(1e-6)] == ["unknown", "$0.00", "under $0.0001"]


def test_matplotlib_loads_only_to_draw():
    code = "import sys, suasion.lab.report; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
