import random
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from suasion.lab.report import write_report
from tests.report.crowded import COLLISIONS, crowded_run
from tests.report.made import episode, made_run

pytest_plugins = ["tests.browser"]


def test_a_reader_filters_transcripts(tmp_path, visit):
    write_report([made_run(tmp_path, {"plain": "1000" * 10, "tompd": "1110" * 10})], tmp_path / "report.html")
    page = visit((tmp_path / "report.html").as_uri(), viewport={"width": 390, "height": 800})
    shown = page.locator(".episode:visible")
    expect(shown).to_have_count(50)
    page.get_by_role("button", name="Show more").click()
    expect(shown).to_have_count(80)
    page.select_option("[name=method]", "tompd")
    page.select_option("[name=ending]", "committed")
    page.select_option("[name=domain]", "Lifestyle")
    expect(shown).to_have_count(10)
    page.fill("[name=words]", "pitch NUMBER 37.")
    expect(page.get_by_role("status")).to_have_text("Showing 1 of 1 that match, out of 80.")
    expect(shown.get_by_text("Walks are long")).to_be_hidden()
    shown.locator("summary").click()
    expect(shown.get_by_text("Walks are long")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.fixture
def spoken(tmp_path):
    """The address of a report on three episodes."""
    run = made_run(tmp_path, {})
    texts = ["It’s a short\nwalk.", "It's a walk, and short.", 'The cost is "low".']
    run.episodes = [episode("plain", at, text=text) for at, text in enumerate(texts)]
    write_report([run], tmp_path / "report.html")
    return (tmp_path / "report.html").as_uri()


def test_the_filter_finds_what_was_said_and_no_label(spoken, visit):
    page = visit(spoken)
    labels = ["strategy", "hidden", "tokens", "patience", "source", "relevance", "committed", "tomit"]
    wanted = dict.fromkeys(labels, 0) | {"cost": 1, "faq.md": 3, "short walk": 2, "ＬＯＷ": 1, '""': 3}
    wanted |= {"it's": 2, "IT’S": 2, '"short walk"': 1, "“a  short walk” answer": 1, '"walk, and': 1}
    found = {}
    for words in wanted:
        page.fill("[name=words]", words)
        found[words] = page.locator(".episode:visible").count()
    assert found == wanted


def test_the_filter_is_right_after_back(spoken, visit, tmp_path):
    (tmp_path / "other.html").write_text("Elsewhere")
    page = visit(spoken)
    page.fill("[name=words]", "low")
    page.goto((tmp_path / "other.html").as_uri())
    page.go_back()
    expect(page.locator("[name=words]")).to_have_value("low")
    expect(page.locator(".episode:visible")).to_have_count(1)


@pytest.mark.parametrize("seed", range(2))
def test_no_label_covers_another_or_is_cut_off(tmp_path, visit, seed):
    run = crowded_run(tmp_path, random.Random(seed), model="local:ibm-granite/granite-3.3-2b-instruct")
    write_report([run], tmp_path / "report.html")
    assert visit((tmp_path / "report.html").as_uri()).evaluate(COLLISIONS) == []


def test_a_saved_figure_has_its_title_caption_and_key(tmp_path, visit):
    run = made_run(tmp_path, {"<b>长" * 40: "1000", "tompd": "1110"})
    write_report([run], tmp_path / "report.html")
    page = visit((tmp_path / "report.html").as_uri())
    with page.expect_download() as download:
        page.locator("[data-name='Gain in each domain']").click()
    download.value.save_as(saved := tmp_path / "saved.svg")
    figure = ElementTree.parse(saved).getroot()
    assert figure.tag == "{http://www.w3.org/2000/svg}svg"
    assert {"Gain in each domain", "tompd", "gain", "loss"} <= set(figure.itertext())
    assert "<b>长" * 40 in "".join(figure.itertext())
    assert visit(saved.as_uri()).evaluate(COLLISIONS) == []
