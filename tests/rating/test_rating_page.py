"""`suasion rate`, as a rater meets it, against a model server on this machine."""

import signal
import subprocess

import httpx
import pytest
from playwright.sync_api import expect

from suasion.lab.arms import arm_of
from suasion.lab.rating.pairs import Pairs
from tests.lab.stage import actor, spawn, wait_until
from tests.loopback import Loopback, Refusal
from tests.report.made import made_run

pytest_plugins = ["tests.browser"]


def test_a_rater_rates_talks_and_finds_it_in_the_report(tmp_path, visit, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "a-key-for-tests")
    run = made_run(tmp_path / "run", {"plain": "00", "tompd": "11"}, ["win"] * 2, model="openai:gpt-4o-mini")
    run.save_settings(arms={name: arm_of(name, {}) for name in run.methods})
    with (
        Loopback(actor) as server,
        spawn("rate", run.folder, "--base-url", server.url, stdout=subprocess.PIPE) as process,
    ):
        try:
            link = process.stdout.readline().strip()
            assert link.startswith("http://127.0.0.1:")
            page = visit(link)
            page.get_by_label("Name").fill("李 & Ann")
            page.get_by_role("button").click()
            page.get_by_role("link", name="Compare pairs").click()
            page.get_by_role("button", name="Tie").click()
            expect(page.get_by_role("heading", level=1)).to_have_text("Pair 2 of 2")

            page.get_by_role("link", name="Overview").click()
            page.get_by_role("link", name="Talk with the agents").click()
            page.get_by_role("button", name="Begin").click()
            page.get_by_label("Your message").fill("I have no time.")
            page.get_by_role("button", name="Send").click()
            expect(page.locator(".persuader")).to_have_count(2)
            for radio in page.get_by_label("4").all():
                radio.check()
            page.get_by_role("button", name="Save and go on").click()
            expect(page.get_by_role("heading", level=1)).to_have_text("Conversation 2 of 4")
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 0
        finally:
            process.kill()
    report = (run.folder / "report.html").read_text(encoding="utf-8")
    assert "李 &amp; ann" in report and "I have no time." in report


@pytest.mark.parametrize("blow", [signal.SIGHUP, signal.SIGTERM])
def test_ratings_reach_the_report_however_the_page_is_stopped(tmp_path, blow):
    run = made_run(tmp_path / "run", {"plain": "00", "tompd": "11"}, model="fictional")
    run.save_settings(arms={name: arm_of(name, {}) for name in run.methods})
    Pairs(run).rate("before a crash", 0, "tie")
    report, pipes = run.folder / "report.html", {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with (
        Loopback(Refusal(401, "wrong key")) as server,
        spawn("rate", run.folder, "--base-url", server.url, **pipes) as process,
    ):
        try:
            link = process.stdout.readline().strip()
            wait_until(report.exists)
            assert "by 1 rater." in report.read_text(encoding="utf-8")
            with httpx.Client(base_url=link, params={"rater": "ann"}, trust_env=False, timeout=60) as browser:
                assert "wrong key" not in browser.post("live", data={"place": "0"}).text
                browser.post("pairs", data={"place": "0", "choice": "A"})
            for _ in range(2):
                process.send_signal(blow)
            said = process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert process.returncode == 0 and "refused access" in said
    assert "by 2 raters." in report.read_text(encoding="utf-8")
