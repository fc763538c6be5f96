from xml.etree import ElementTree

from playwright.sync_api import expect

from suasion.lab.report import write_report
from tests.report.made import made_run

pytest_plugins = ["tests.browser"]


def test_a_reader_filters_transcripts_and_saves_a_figure(tmp_path, visit):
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

    with page.expect_download() as download:
        page.get_by_role("button", name="Save as SVG").first.click()
    figure = ElementTree.parse(download.value.path()).getroot()
    assert figure.tag == "{http://www.w3.org/2000/svg}svg" and "tompd" in figure.itertext()
