import shutil
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from suasion.campaign import EXAMPLES, Campaign
from suasion.store import insights
from suasion.store.schema import now
from tests.agents import obliging
from tests.demo import Rows
from tests.scripted import Scripted
from tests.server.waiting import eventually

YESTERDAY = (now() - timedelta(1)).replace(hour=12)


@pytest.fixture
def server(serve, any_db):
    return serve(db=any_db)


@pytest.fixture
def rows():
    return Rows(Campaign.load("renewal"))


def read(server, route, **query):
    return server.api.get(f"/v1/insights/{route}", params=query).raise_for_status().json()


def test_the_overview_counts_each_real_conversation_once_by_its_latest_outcome(server, rows):
    won, refunded, silent = (rows.conversation(YESTERDAY) for _ in range(3))
    rows.conversation(YESTERDAY, status="accepted", variant={"arm": "b"})
    for seconds in (1, 2, 9):
        rows.turn(won, "Hm.", "Well?", seconds, 0.25)
    rows.turn(silent, "Stop.", "Of course.")
    rows.outcome(won, True, 100)
    rows.outcome(won, True, 120)
    rows.outcome(refunded, True, 50)
    rows.outcome(refunded, False, 50)
    for other in ({"simulated": True}, {"variant": {"agent": False}}, {"campaign": "other"}):
        uncounted = rows.conversation(YESTERDAY, **other)
        rows.turn(uncounted, "Hm.", "Well?", 60, 7)
        rows.outcome(uncounted, True, 999)
    rows.outcome(rows.conversation(YESTERDAY - timedelta(9)), True, 999)
    server.store.run_sync(rows.save)

    found = read(server, "overview", days=7)
    counts = {"conversations": 4, "won": 1, "lost": 1, "accepted": 1, "conversion": 0.25, "value": 120}
    assert found["total"] == counts | {"dollars": 0.75, "tokens": 3000, "median_seconds": 2, "p95_seconds": 9}
    assert len(found["days"]) == 7
    busy = [day for day in found["days"] if day["conversion"] is not None]
    assert busy == [found["total"] | {"date": str(YESTERDAY.date())}]


def test_days_are_the_readers_own_and_an_unknown_price_is_not_zero(server, rows):
    rows.turn(
        rows.conversation(datetime.combine(YESTERDAY - timedelta(2), time(20), ZoneInfo("UTC"))), "a", "b", 1
    )
    server.store.run_sync(rows.save)
    # Browsers still report this old name.
    for zone, days_ago in (("UTC", 2), ("Asia/Calcutta", 1)):
        [day] = [day for day in read(server, "overview", zone=zone)["days"] if day["conversations"]]
        assert (day["date"], day["dollars"]) == (str(YESTERDAY.date() - timedelta(days_ago)), None)
    for zone in ("Europe", "Mars/Olympus", ""):
        assert server.api.get("/v1/insights/overview", params={"zone": zone}).status_code == 422


def test_a_busy_day_weighs_more_in_the_periods_reply_time(serve, rows, monkeypatch):
    monkeypatch.setattr(insights, "TIMED_A_DAY", 2)
    server = serve()
    for days_ago, count, seconds in ((0, 9, 5), (1, 2, 1), (2, 2, 1)):
        for _ in range(count):
            rows.turn(rows.conversation(YESTERDAY - timedelta(days_ago)), "a", "b", seconds)
    server.store.run_sync(rows.save)
    assert read(server, "overview")["total"]["median_seconds"] == 5


def test_objections_count_people_and_not_their_repeats(server, rows):
    first, second = rows.conversation(YESTERDAY), rows.conversation(YESTERDAY - timedelta(1))
    trial = rows.conversation(YESTERDAY, simulated=True)
    said = [(first, "Too dear.", "price"), (first, "Still dear.", "price"), (first, "Fine.", "none")]
    said += [(second, "Too dear.", "price"), (second, "Later.", "delay"), (trial, "Scam.", "trust")]
    for conversation, message, concern in said:
        rows.turn(conversation, message, "I see.", 1, mind={"concern": concern})
    rows.outcome(first, True)
    server.store.run_sync(rows.save)
    assert read(server, "objections") == {
        "conversations": 2,
        "objections": [
            {"concern": "price", "conversations": 2, "won": 1, "quotes": ["Still dear.", "Too dear."]},
            {"concern": "delay", "conversations": 1, "won": 0, "quotes": ["Later."]},
        ],
    }


def test_the_default_method_feeds_objections_and_gaps(serve):
    server = serve(obliging(), method=None)
    id = server.start()["id"]
    for message in ("It's too expensive.", "Shopify connector?"):
        server.send(id, message)
    assert read(server, "objections")["objections"][0]["concern"] == "price"
    assert [one["text"] for one in read(server, "unanswered")] == ["Shopify connector?"]
    assert read(server, "learned")["learns"]


def test_a_question_is_unanswered_until_a_document_answers_it(serve, any_db, tmp_path):
    folder = shutil.copytree(EXAMPLES / "renewal", tmp_path / "renewal")
    server = serve(Scripted("I'm not sure."), campaign=folder, db=any_db)
    for message in ("Shopify connector?", "shopify connector?", "Can I export my data?", "Hm, Shopify."):
        server.send(server.start()["id"], message)
    server.send(server.start()["id"], "Are you a robot?")
    server.send(server.start(simulated=True)["id"], "Zebra stripes?")
    found = [(one["text"].lower(), one["conversations"]) for one in read(server, "unanswered")]
    assert found == [("shopify connector?", 2)]
    (folder / "docs" / "shops.md").write_text("# Shopify connector\n\nThe Shopify connector is free.")
    eventually(lambda: read(server, "unanswered") == [])


def test_search_finds_words_as_written_and_pages_across_slices(server, rows, monkeypatch):
    monkeypatch.setattr(insights, "SEARCH_SLICE", 2)
    said = ["100% sure", "100 times", "想要退款", "a_b", "axb", "REFUND me", "no"]
    for number, message in enumerate(said):
        # In pairs that start at the same moment, as a slice may end between them.
        conversation = rows.conversation(YESTERDAY - timedelta(number // 2), customer_id=f"Cus{number}")
        rows.turn(conversation, "Hello", "Welcome back")
        rows.turn(conversation, message, "Noted")
    rows.outcome(rows["conversations"][0], True, 5)
    rows.outcome(rows["conversations"][1], False)
    rows["conversations"][2]["status"] = "stop"
    rows.turn(rows.conversation(YESTERDAY, simulated=True), "refund", "Noted")
    server.store.run_sync(rows.save)

    def numbers(**query):
        return [int(row["id"][-1]) for row in read(server, "conversations", **query)["conversations"]]

    for q, expected in {
        "100%": [0],
        "退款": [2],
        "a_b": [3],
        "refund welcome": [5],
        "cus6": [6],
        "'\\": [],
    }.items():
        assert numbers(q=q) == expected
    assert read(server, "conversations", q="refund")["conversations"][0]["preview"] == "REFUND me"
    assert (numbers(result="won"), numbers(result="lost"), numbers(status="stop")) == ([0], [1], [2])
    assert numbers(result="pending") == [2, 3, 4, 5, 6]
    assert numbers(simulated=True) == [7]
    assert [numbers(limit=3, offset=offset) for offset in (0, 3, 6)] == [[0, 1, 2], [3, 4, 5], [6]]
    assert [read(server, "conversations", limit=limit)["more"] for limit in (6, 7)] == [True, False]


def test_the_queue_has_the_last_words_and_lessons_keep_real_and_simulated_apart(server, rows):
    id = server.start(customer_id="c1")["id"]
    server.send(id, "Hello there.")
    server.send(id, "I want to talk to a human.")
    [queued] = read(server, "queue")
    assert (queued["customer_id"], queued["preview"]) == ("c1", "I want to talk to a human.")
    for simulated in (False, False, True):
        rows.case("empathise", "price", True, simulated=simulated)
    server.store.run_sync(rows.save)
    for simulated, cases in ((False, 2), (True, 1)):
        assert [one["cases"] for one in read(server, "learned", simulated=simulated)["lessons"]] == [cases]


def test_only_the_operator_reads_insights_or_the_console(serve):
    server = serve()
    routes = [path for path in server.api.get("/openapi.json").json()["paths"] if "/insights/" in path]
    assert len(routes) == 11
    widget, _ = server.widget()
    stranger = server.client()
    for path in [*routes, "/console", "/console/assets/main.js"]:
        assert (stranger.get(path).status_code, widget.get(path).status_code) == (401, 403)
    console = server.console()
    assert "default-src 'none'" in console.get("/console").headers["content-security-policy"]
    assert console.get("/console/assets/missing.js").status_code == 404
