import base64
import json
import threading
import time
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from openai import OpenAI

from suasion.errors import InputError, StoreError
from suasion.files import validate
from suasion.server import upkeep, webhooks
from suasion.server.options import Options
from suasion.store import events, turns
from tests.server.waiting import eventually

SECRET = "whsec_" + base64.b64encode(b"0123456789abcdef01234567").decode()
HUMAN = "I want to talk to a human."


@pytest.fixture
def receiver(monkeypatch):
    """Answers with each of `statuses` and then with 200. `options` points a server at it."""
    monkeypatch.setattr(upkeep, "TICK_SECONDS", 0.1)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.got.append((dict(self.headers), self.rfile.read(int(self.headers["content-length"]))))
            time.sleep(0.25)  # Long enough for another replica to look for work.
            self.send_response(server.statuses.pop(0) if server.statuses else 200)
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.got, server.statuses = [], []
        server.options = {"webhook": f"http://127.0.0.1:{server.server_port}/hook", "webhook_secret": SECRET}
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def settled(server):
    return eventually(lambda: server.api.get("/v1/events?undelivered=true").json() == [])


def test_an_acceptance_is_signed_and_retried_until_it_is_taken(serve, receiver, monkeypatch):
    monkeypatch.setattr(webhooks, "PAUSES", [0, 0])
    receiver.statuses = [500, 302]
    server = serve(**receiver.options)
    id = server.start(customer_id="c", customer={"plan": "Pro", "months": 14})["id"]
    server.send(id, "Cancel my subscription.")
    server.post(f"/v1/conversations/{id}/accept", offer="loyalty")
    settled(server)
    assert len(receiver.got) == 3 and len({body for _, body in receiver.got}) == 1
    headers, body = receiver.got[-1]
    # OpenAI's client holds an independent implementation of Standard Webhooks.
    verify = OpenAI(api_key="none", base_url=server.url, webhook_secret=SECRET).webhooks.verify_signature
    verify(body, headers)
    with pytest.raises(ValueError, match="signature"):
        verify(body + b" ", headers)
    about = {"conversation_id": id, "campaign": "renewal", "customer_id": "c", "offer": "loyalty"}
    about["terms"] = "20% off the Pro plan for the next 12 months."
    assert (json.loads(body)["type"], json.loads(body)["data"]) == ("offer.accepted", about)


def test_two_replicas_send_each_event_once_even_one_that_a_dead_replica_held(serve, receiver, any_db):
    dead = serve(db=any_db)
    for _ in range(5):
        dead.send(dead.start()["id"], HUMAN)
    dead.store.run_sync(events.claim, 2, timedelta(seconds=1))
    dead.stop()
    one, _ = (serve(db=any_db, **receiver.options) for _ in range(2))
    settled(one)
    assert len(receiver.got) == len({headers["webhook-id"] for headers, _ in receiver.got}) == 5


def test_an_event_that_was_given_up_can_be_sent_again(serve, receiver, monkeypatch):
    monkeypatch.setattr(webhooks, "PAUSES", [])
    receiver.statuses = [500]
    server = serve(**receiver.options)
    server.send(server.start()["id"], HUMAN)
    [event] = eventually(lambda: [one for one in server.api.get("/v1/events").json() if one["error"]])
    assert (event["error"], event["due_at"]) == ("HTTP 500", None)
    server.post(f"/v1/events/{event['id']}/resend")
    settled(server)


def test_an_event_exists_only_if_its_turn_was_stored(server, monkeypatch):
    def fail(*_):
        raise StoreError("the database went away")

    id = server.start()["id"]
    with monkeypatch.context() as patch:
        patch.setattr(turns, "add_calls", fail)
        assert server.api.post(f"/v1/conversations/{id}/messages", json={"text": HUMAN}).status_code == 503
    assert server.api.get("/v1/events").json() == []


def test_a_webhook_needs_a_secret():
    with pytest.raises(InputError, match="SUASION_WEBHOOK_SECRET"):
        validate(Options, {"webhook": "https://shop.example/hook"}, "the options")
