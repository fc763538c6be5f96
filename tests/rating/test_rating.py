import re
from html import unescape

import httpx
import pytest

from suasion.errors import InputError, ModelError
from suasion.lab.arms import arm_of
from suasion.lab.bench import Bench
from suasion.lab.rating import records
from suasion.lab.rating.app import create_app
from suasion.lab.rating.live import Live, live_methods, opened
from suasion.lab.rating.pairs import Pairs
from suasion.lab.rating.records import QUALITIES, LiveRating, PairRating
from suasion.lab.rating.results import results
from suasion.lab.report import write_report
from suasion.lab.report.section import sections_of
from suasion.lab.runs import Arm
from suasion.lab.sitting import Design
from suasion.store import conversations
from tests.report.made import episode, made_run
from tests.scripted import Scripted, example_of
from tests.standin import StandInEncoders

SCORES = {"step": "score", **dict.fromkeys(QUALITIES, "4")}


@pytest.fixture
def run(tmp_path):
    run = made_run(tmp_path / "run", {"plain": "0" * 12, "tompd": "1" * 12}, ["win", "tie", "lose"] * 4)
    run.save_settings(arms={name: arm_of(name, {}) for name in run.methods})
    return run


def client(run, live=None, rater="Ann"):
    transport = httpx.ASGITransport(create_app(Pairs(run), live, "key"))
    return httpx.AsyncClient(
        transport=transport, base_url="http://127.0.0.1/key/", params={"rater": rater}, follow_redirects=True
    )


def hidden(page):
    assert not re.search("plain|tompd|reframing|committed", page.text + str(page.headers) + str(page.url))
    return dict(re.findall(r'type="hidden" name="(\w+)" value="(\d+)"', page.text))


async def rate_pairs(browser, count, wanted=lambda person: "win"):
    """Decides by the words alone, as a person must: "Pitch 1" is tompd's. Gives what was on side A."""
    page, seen = await browser.get("pairs"), []
    for _ in range(count):
        pitch, person = map(int, re.search(r"Pitch (\d) to person (\d+)", page.text).groups())
        choice = {"tie": "tie", "win": "BA"[pitch], "lose": "AB"[pitch]}[wanted(person)]
        page = await browser.post("pairs", data={**hidden(page), "choice": choice})
        seen.append((pitch, person))
    return seen


async def test_pairs_are_blind_shuffled_and_resume(run):
    seen = await rate_pairs(client(run), 5)
    seen += await rate_pairs(client(run, rater=" ANN "), 7)
    people = [person for _, person in seen]
    assert sorted(people) == list(range(12)) != people
    assert {pitch for pitch, _ in seen} == {0, 1}
    assert [one.verdict for one in records.read(PairRating, run.folder)] == ["win"] * 12
    assert "All done" in (await client(run).get("pairs")).text
    assert await rate_pairs(client(run, rater="Bo"), 5) != seen[:5]


async def test_agreement_appears_only_with_ratings(run):
    assert results(run, [run.folder]) is None
    await rate_pairs(client(run), 12, lambda person: ["win", "tie", "lose"][person % 3])
    await rate_pairs(client(run, rater="<i>Bo"), 12, lambda person: ["lose", "tie", "win"][person % 3])
    found = results(run, [run.folder])
    assert {one.rater: one.kappa for one in found.agreement} == pytest.approx(
        {"ann": 1, "<i>bo": -1, None: 0}
    )
    assert (found.preferences[0].tie.value, found.preferences[0].tie.n) == (1, 12)
    write_report([run], run.folder / "report.html")
    page = (run.folder / "report.html").read_text()
    assert "Weighted kappa" in page and "&lt;i&gt;bo" in page and "People's preference" in unescape(page)


async def test_ratings_follow_their_transcripts(run, tmp_path):
    await rate_pairs(client(run), 3)
    other = made_run(tmp_path / "other", {"ma2p": "1"})
    assert sections_of([other, run])[0].people.preferences[0].win.n == 3
    run.episodes = [episode(one.method, one.seed, text="Other words.") for one in run.episodes]
    found = results(run, [run.folder])
    assert (found.outdated, found.preferences, found.agreement) == (3, [], [])


async def test_a_form_sent_twice_counts_once(run):
    for choice in ("tie", "A"):
        await client(run).post("pairs", data={"place": "0", "choice": choice})
    assert (run.folder / "ratings/pairs.jsonl").read_text().count("\n") == 1


@pytest.mark.parametrize(("cut", "kept"), [(1, 3), (30, 2)])
async def test_a_line_cut_by_a_crash_harms_no_other(run, cut, kept):
    await rate_pairs(client(run), 2)
    file = run.folder / "ratings/pairs.jsonl"
    file.write_bytes(file.read_bytes()[:-cut])
    await rate_pairs(client(run), 1)
    assert len(records.read(PairRating, run.folder)) == kept
    file.write_text("{oops\n" + file.read_text())
    with pytest.raises(InputError, match="line 1, is damaged"):
        records.read(PairRating, run.folder)


async def test_bad_requests_save_nothing(run):
    browser = client(run)
    for path in ("/", "/pairs", "/kez/pairs", "/%E5%AF%86/"):
        assert (await browser.post(f"http://127.0.0.1{path}")).status_code == 404
    for form in ({"place": "12"}, {"place": "-1"}, {"place": "²"}, {"choice": "win"}, {"x": "x" * 300_000}):
        assert (await browser.post("pairs", data={"place": "0", "choice": "A", **form})).status_code == 400
    for name in (" ", "x" * 61):
        assert (await client(run, rater=name).get("pairs")).status_code == 400
    assert not (run.folder / "ratings").exists()


def answer(request):
    return (
        example_of(request.schema) if request.schema else f"Would walk {len(request.prompt.user)} suit you?"
    )


async def live_for(run, store, model):
    methods = await live_methods(run, None, None, Design(), pytest.fail)
    return Live(run, methods, Bench(store, model, model, model, StandInEncoders()), "a:big")


async def test_live_conversations_meet_each_method_blind(run, store):
    model = Scripted(answer)
    for _ in range(2):
        browser = client(run, await live_for(run, store, model))
        page = await browser.post("live", data=hidden(await browser.get("live")))
        assert (await browser.post("live", data=hidden(page) | SCORES)).status_code == 400
        for _ in range(2):
            await browser.post("live", data=hidden(page) | {"message": "I am <b>busy</b>."})
        page = await client(run, await live_for(run, store, model)).get("live")
        assert page.text.count("I am &lt;b&gt;busy") == 1
        assert (
            await browser.post("live", data=hidden(page) | SCORES | {"naturalness": "6"})
        ).status_code == 400
        await browser.post("live", data=hidden(page) | SCORES)
    first, second = records.read(LiveRating, run.folder)
    assert {first.method, second.method} == {"plain", "tompd"} and first.scenario == second.scenario
    assert [message.role for message in first.messages] == ["persuader", "persuadee", "persuader"]
    assert not any("It takes too much time" in prompt for prompt in model.prompts)
    _, method, id = (await live_for(run, store, model))._meeting("ann", 0)
    held = await store.run(conversations.get, id)
    assert held.simulated and held.method == method.name == first.method
    write_report([run], run.folder / "report.html")
    assert "<td>4.00</td>" in (run.folder / "report.html").read_text()


async def test_a_failed_reply_keeps_the_message_and_the_blind(run, store):
    model = Scripted(answer)
    browser = client(run, await live_for(run, store, model))
    page = await browser.post("live", data={"place": "0"})
    model.answers = [ModelError("tompd and plain are down")]
    failed = await browser.post("live", data=hidden(page) | {"message": "I am busy."})
    assert failed.status_code == 502 and not hidden(failed)
    model.answers, page = [answer], await browser.get("live")
    assert "I am busy." in page.text and "Ask for the reply again" in page.text
    assert "Save and go on" in (await browser.post("live", data=hidden(page))).text


def refusing(request):
    if "forbidden" in request.prompt.user:
        raise ModelError("the model refused the request")
    return answer(request)


async def test_a_refused_message_does_not_lock_the_rater_out(run, store):
    model = Scripted(refusing)
    browser = client(run, await live_for(run, store, model))
    page = await browser.post("live", data={"place": "0"})
    for _ in range(2):
        assert (
            await browser.post("live", data=hidden(page) | {"message": "I am busy with a forbidden hobby."})
        ).status_code == 502
        assert "Start again" in (await browser.get("live")).text
        for _ in range(2):
            page = await browser.post("live", data={"place": "0", "step": "restart"})
        assert "Conversation 1 of" in page.text and "forbidden" not in page.text
        browser = client(run, await live_for(run, store, model))
        page = await browser.post("live", data=hidden(page))
    page = await browser.post("live", data=hidden(page) | {"message": "I am busy."})
    assert "Conversation 2 of" in (await browser.post("live", data=hidden(page) | SCORES)).text
    found = results(run, [run.folder])
    assert found.abandoned == {found.live[0].method: 2}


async def test_only_a_conversation_that_the_agent_failed_can_be_skipped(run, store):
    browser = client(run, await live_for(run, store, Scripted(ModelError("it refuses to open"))))
    assert "Conversation 1 of" in (await browser.post("live", data={"place": "0", "step": "skip"})).text
    assert (await browser.post("live", data={"place": "0"})).status_code == 502
    assert "Conversation 2 of" in (await browser.post("live", data={"place": "0", "step": "skip"})).text
    write_report([run], run.folder / "report.html")
    assert "in no score: 1 with" in (run.folder / "report.html").read_text()


async def test_the_researchers_faults_go_to_the_terminal_and_the_raters_to_the_page(run, store, caplog):
    model = Scripted(answer)
    browser = client(run, await live_for(run, store, model))
    form = hidden(await browser.post("live", data={"place": "0"}))
    assert "shorten it" in (await browser.post("live", data=form | {"message": "x" * 9000})).text
    assert not caplog.text
    model.answers = [InputError("tompd's model refused access; check OPENAI_API_KEY")]
    refused = await browser.post("live", data=form | {"message": "I am busy."})
    (run.folder / "ratings").mkdir()
    (run.folder / "ratings/pairs.jsonl").write_text("{oops\n")
    for page, cause in ((refused, "OPENAI_API_KEY"), (await browser.get("pairs"), "pairs.jsonl")):
        assert page.status_code >= 500 and cause not in page.text and cause in caplog.text


async def test_only_methods_as_the_run_had_them_are_offered(run, tmp_path):
    (tmp_path / "theirs.py").write_text("raise SystemExit('loaded')")
    theirs = Arm(method=f"{tmp_path}/theirs.py:Mine", source="x")
    warmed = arm_of("ma2p", {}).model_copy(update={"knowledge": "x"})
    run.save_settings(
        arms=run.settings.arms | {"mine": theirs, "ma2p": warmed}, base_url="http://127.0.0.1/v1"
    )
    notes = []
    methods = await live_methods(run, None, None, Design(), notes.append)
    assert [one.name for one in methods] == ["plain", "tompd"]
    assert "--methods" in notes[0] and "--knowledge" in notes[1]
    with pytest.raises(InputError, match="other knowledge"):
        await live_methods(run, "ma2p", None, Design(), notes.append)
    with pytest.raises(InputError, match="give --base-url"):
        await opened(run, methods, Design(model="a:big"), None, None).__aenter__()
