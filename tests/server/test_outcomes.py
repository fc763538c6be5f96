from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import update

from suasion.campaign import Campaign
from suasion.dialogue import Case
from suasion.errors import InputError
from suasion.methods.plain import Plain
from suasion.server.billing import read_statement
from suasion.server.outcomes import close_windows
from suasion.store import cases, conversations
from suasion.store.schema import now
from tests.server.waiting import eventually

HEADER = "customer_id,status,amount,date\n"


class Learner(Plain):
    async def learn(self, context, success):
        return [Case(method=self.name, strategy="s", domain="d", success=success)]


@pytest.fixture
def billed(serve, any_db):
    """A server, with a conversation for each of the customers a, b and c that began on 1 March 2026."""
    server = serve(db=any_db)
    server.ids = {customer: begun(server, customer, 1) for customer in "abc"}
    return server


def begun(server, customer, day, **more):
    id = server.start(customer_id=customer, **more)["id"]
    server.store.run_sync(conversations.change, id, started_at=datetime(2026, 3, day, 15, tzinfo=UTC))
    return id


def upload(server, text):
    return server.api.post("/v1/outcomes/import", content=text.encode(), headers={"content-type": "text/csv"})


def outcome(server, id):
    found = server.read(server.ids.get(id, id))["outcome"]
    return found and (found["success"], found["value"])


def test_a_reversal_stands_when_the_old_request_arrives_again_and_is_learned_from(serve):
    server = serve(method=Learner())
    id = server.start(opening=True)["id"]
    path = f"/v1/conversations/{id}/outcome"

    def learned(simulated=False):
        return [case.success for case in server.store.run_sync(cases.read, simulated)]

    assert server.post(path, "paid", success=True, value=120)["value"] == 120
    eventually(lambda: learned() == [True])
    server.post(path, "refunded", success=False)
    assert server.post(path, "paid", success=True, value=120)["success"] is False
    assert (
        server.api.post(path, json={"success": True}, headers={"idempotency-key": "paid"}).status_code == 409
    )
    server.post(f"/v1/conversations/{server.start(opening=True, simulated=True)['id']}/outcome", success=True)
    eventually(lambda: learned(simulated=True) == [True])
    assert learned() == [False]


def age(server, id, days):
    then, table = now() - timedelta(days), conversations.conversations
    old = {"started_at": then, "updated_at": then}
    server.store.run_sync(lambda connection: connection.execute(update(table).filter_by(id=id), old))


def test_a_window_that_closes_with_no_outcome_teaches_a_failure_until_a_success_comes(serve, any_db):
    server = serve(method=Learner(), db=any_db)
    silent, sold, recent = (server.start(opening=True)["id"] for _ in range(3))
    unspoken, trial = server.start()["id"], server.start(opening=True, simulated=True)["id"]
    server.post(f"/v1/conversations/{sold}/outcome", success=True)

    def learned():
        return sorted(case.success for case in server.store.run_sync(cases.read, False))

    for id in (silent, sold, unspoken, trial, recent):
        age(server, id, 29 if id == recent else 31)
    assert [server.run(close_windows(server.service)) for _ in range(2)] == [True, False]
    eventually(lambda: learned() == [False, True])
    assert server.read(silent)["outcome"] is None
    server.post(f"/v1/conversations/{silent}/outcome", success=True)
    eventually(lambda: learned() == [True, True])
    assert server.store.run_sync(cases.read, True) == []


def test_the_failure_is_learned_before_the_transcript_expires(serve):
    campaign = Campaign.load("renewal").model_copy(update={"retention_days": 7})
    server = serve(campaign=campaign, method=Learner())
    age(server, server.start(opening=True)["id"], 6.99)
    server.run(close_windows(server.service))
    eventually(lambda: [case.success for case in server.store.run_sync(cases.read, False)] == [False])


def test_a_payment_that_arrives_after_its_own_refund_does_not_undo_it(billed):
    billed.post("/v1/outcomes", customer_id="a", success=False, at="2026-03-09T00:00:00Z")
    billed.post("/v1/outcomes", customer_id="a", success=True, value=7, at="2026-03-02T00:00:00Z")
    assert outcome(billed, "a") == (False, None)
    billed.post("/v1/outcomes", customer_id="a", success=True, value=8, at="2026-03-10T00:00:00Z")
    assert outcome(billed, "a") == (True, 8)


def test_rows_are_credited_to_real_conversations_within_the_window(billed):
    begun(billed, "trial", 1, simulated=True)
    rows = ["a,paid,120,2026-03-01", "b,paid,9,2026-02-28", "b,paid,9,2026-04-02", "c,failed,50,2026-03-05"]
    rows += ["trial,paid,9,2026-03-02", "nobody,paid,9,2026-03-02", "b,pending,9,2026-03-02", rows[0]]
    report = upload(billed, HEADER + "\n".join(rows)).json()
    assert (report["credited"], report["changed"], report["unmatched"]) == (2, 2, [3, 4, 6, 7])
    assert (report["pending"], report["repeated"]) == ([8], [9])
    assert [outcome(billed, customer) for customer in "abc"] == [(True, 120), None, (False, None)]


def test_payments_add_up_refunds_come_off_and_no_file_counts_twice(billed):
    march = (
        HEADER + "a,paid,100,2026-03-02\na,paid,20,2026-03-09\na,failed,20,2026-03-20\nb,paid,50,2026-03-02"
    )
    billed.post(f"/v1/conversations/{billed.ids['c']}/outcome", success=True, value=80)
    upload(billed, march)
    upload(billed, HEADER + "a,paid,-30,2026-04-10\nb,refunded,50,2026-04-10\nc,refunded,5,2026-04-10")
    later = begun(billed, "a", 2)
    assert upload(billed, march).json()["changed"] == 0
    assert [outcome(billed, one) for one in (*"abc", later)] == [(True, 90), (False, None), (True, 75), None]


def test_an_outcome_by_customer_id_goes_to_their_last_conversation_before_it(billed):
    second, _ = begun(billed, "a", 10), begun(billed, "a", 20)
    body = {"customer_id": "a", "success": True, "value": 7}
    assert billed.post("/v1/outcomes", **body, at="2026-03-12T00:00:00Z")["conversation_id"] == second
    assert billed.api.post("/v1/outcomes", json=body | {"at": "2026-06-01T00:00:00Z"}).status_code == 404
    billed.post("/v1/outcomes", customer_id="a", success=False, at="2026-04-25T00:00:00Z")
    assert outcome(billed, second) == (False, None)


def test_a_bad_row_is_named_and_nothing_changes(billed):
    for row in (
        "b,maybe,1,2026-03-02",
        "b,paid,lots,2026-03-02",
        "b,paid,1,03/04/2026",
        ",paid,1,2026-03-02",
    ):
        response = upload(billed, f"{HEADER}a,paid,120,2026-03-02\n{row}")
        assert (response.status_code, "line 3" in response.json()["error"]["message"]) == (422, True)
    assert outcome(billed, "a") is None


def test_a_file_as_a_spreadsheet_saves_it_reads_like_a_clean_one():
    clean = read_statement(f"{HEADER}a,yes,1234.5,2026-03-21\nb,no,,2026-03-02".encode())
    saved = "\ufeffMarch billing\r\n\r\nPaid at;Customer ID;Renewed;Amount (EUR)\r\n"
    saved += "21.03.2026;a;TRUE;1.234,50 €\r\n;;;\r\n02.03.2026;b;FALSE;\r\n"
    assert [entry[1:] for entry in read_statement(saved.encode()).entries] == [e[1:] for e in clean.entries]


@given(st.lists(st.text('ab1.,;-/"\n €', max_size=12), min_size=4, max_size=4))
def test_any_row_is_read_or_refused_in_one_line(cells):
    try:
        assert all(entry.customer_id for entry in read_statement((HEADER + ",".join(cells)).encode()).entries)
    except InputError as error:
        assert "\n" not in str(error)


@pytest.mark.parametrize("at", ["2026-06-01", "2026-06-01 09:00:00", "yesterday"])
def test_a_time_with_no_zone_is_refused_with_an_example(server, at):
    refused = server.api.post("/v1/outcomes", json={"customer_id": "c", "success": True, "at": at})
    assert refused.json()["error"]["message"].endswith("a zone, like 2025-01-31T14:00:00Z")
