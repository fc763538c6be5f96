import logging
import re
import socket
from datetime import timedelta

import pytest
from sqlalchemy import select

from suasion.errors import InputError, ModelError
from suasion.files import validate
from suasion.server.options import Options
from suasion.store import keys
from tests.scripted import Scripted

SHOP = "https://shop.example"
REASONING = {
    "mind",
    "strategy",
    "sources",
    "reasons",
    "signal",
    "usage",
    "turns",
    "customer",
    "variant",
    "outcome",
}


def operations(server):
    paths = server.client().get("/openapi.json").json()["paths"]
    return [(method.upper(), path) for path in paths for method in paths[path] if path != "/healthz"]


def test_every_data_route_is_under_v1_and_needs_a_key(server):
    stranger, wrong = server.client(), server.client("sk_wrong")
    assert len(operations(server)) > 25
    for method, path in operations(server):
        assert path.startswith("/v1/")
        for client in (stranger, wrong):
            assert client.request(method, re.sub("{.*?}", "x", path), content="{broken").status_code == 401
    assert stranger.get("/metrics").status_code == stranger.get("/console").status_code == 401
    assert stranger.get("/healthz").json() == {"status": "ok"}


def test_a_refusal_does_not_wait_for_the_body(server):
    with socket.create_connection(("127.0.0.1", int(server.url.rpartition(":")[2])), timeout=5) as connection:
        connection.sendall(b"POST /v1/conversations HTTP/1.1\r\nHost: x\r\nContent-Length: 500\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 401")


def test_a_token_opens_only_its_own_conversation(server):
    widget, own = server.widget()
    other, allowed = server.start()["id"], set()
    for method, path in operations(server):
        for id in (own.rpartition("/")[2], other):
            address = re.sub("{.*?}", id, path)
            if widget.request(method, address, content="{broken").status_code != 403:
                allowed.add(address)
    actions = ("", "/messages", "/reply", "/accept", "/contact")
    assert allowed == {"/v1/conversations", "/v1/tokens/resume", *(own + action for action in actions)}
    assert widget.get("/v1/conversations").status_code == widget.get("/console").status_code == 403


def test_a_token_sets_no_facts_and_sees_no_reasoning(server):
    widget, path = server.widget(customer_id="c", customer={"plan": "Pro"})
    for body in (
        {"customer": {"plan": "Team"}},
        {"customer_id": "d"},
        {"mode": "human"},
        {"simulated": True},
    ):
        assert widget.post("/v1/conversations", json=body).status_code == 403
    started = widget.post("/v1/conversations", json={}).json()
    reply = widget.post(f"{path}/messages", json={"text": "It is too expensive for me."}).json()
    for seen in (started, started["opening"], reply, widget.get(path).json()):
        assert not REASONING & seen.keys()
    streamed = widget.post(f"{path}/messages", json={"text": "It is still too dear.", "stream": True})
    assert not any(f'"{name}"' in streamed.text for name in REASONING)


def test_a_bare_script_tag_starts_an_anonymous_conversation_from_an_allowed_site(serve):
    server = serve(allow_origin=["HTTPS://Shop.example:443/cancel"])
    key = server.new_key("publishable")
    page = server.client(key, origin=SHOP)
    for elsewhere in (server.client(key), server.client(key, origin="https://other.example")):
        assert elsewhere.post("/v1/tokens", json={}).status_code == 403
    for body in (
        {"customer_id": "c"},
        {"customer": {"plan": "Pro"}},
        {"conversation_id": server.start()["id"]},
    ):
        assert page.post("/v1/tokens", json=body).status_code == 403
    first, second = (page.post("/v1/tokens", json={}, headers={"idempotency-key": "k"}) for _ in range(2))
    assert first.headers["access-control-allow-origin"] == SHOP
    assert first.json()["conversation_id"] != second.json()["conversation_id"]
    for origin, status in ((SHOP, 201), ("https://other.example", 403)):
        widget = server.client(first.json()["token"], origin=origin)
        assert widget.post("/v1/conversations", json={}).status_code == status
    asking = {"access-control-request-method": "POST", "access-control-request-headers": "authorization"}
    assert server.client(origin=SHOP).options("/v1/tokens", headers=asking).status_code == 200


@pytest.mark.parametrize("origin", ["*", "shop.example", "https://*.example", "null"])
def test_an_origin_must_be_one_site(origin):
    with pytest.raises(InputError, match="write it like"):
        validate(Options, {"allow_origin": [origin]}, "the options")


def test_keys_are_hashed_and_stop_working_on_every_replica_when_revoked_or_expired(serve):
    one, two = serve(), serve()
    made = one.post("/v1/keys", name="backend")
    stored = one.store.run_sync(lambda connection: connection.execute(select(keys.keys)).all())
    assert made["key"][3:] not in str(stored) + one.api.get("/v1/keys").text
    assert two.client(made["key"]).get("/v1/campaigns").status_code == 200
    one.api.delete(f"/v1/keys/{made['id']}")
    expired = one.store.run_sync(keys.create, "secret", "", timedelta(seconds=-1))[1]
    for key in (made["key"], expired):
        assert two.client(key).get("/v1/campaigns").status_code == 401


def test_a_sign_in_link_works_once_and_its_session_resists_forgery(server):
    link = server.sign_in_link()
    assert server.client(link.partition("=")[2]).get("/v1/keys").status_code == 401
    browser, second = server.client(), server.client()
    assert "httponly" in browser.get(link).headers["set-cookie"].lower()
    second.get(link)
    assert (browser.get("/v1/keys").status_code, second.get("/v1/keys").status_code) == (200, 401)
    for headers, status in (
        ({}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": server.url, "sec-fetch-site": "same-site"}, 403),
        ({"origin": server.url}, 201),
        ({"sec-fetch-site": "same-origin"}, 201),
    ):
        assert browser.post("/v1/keys", json={"name": "x"}, headers=headers).status_code == status
    cookie = f"suasion_session={browser.cookies['suasion_session']}"
    browser.post("/console/sign-out", headers={"origin": server.url})
    for stale in (cookie, f"suasion_session={server.key}"):
        assert server.client(cookie=stale).get("/v1/keys").status_code == 401


def test_rates_and_sizes_are_limited(serve):
    server = serve(visitor_rate=4)
    widget, path = server.widget()
    assert widget.post(f"{path}/messages", json={"text": "x" * 8001}).status_code == 422
    assert widget.post(f"{path}/messages", content=b" " * 100_001).status_code == 413
    assert widget.post(f"{path}/messages", content=iter([b" " * 60_000] * 2)).status_code == 413
    refused = widget.post(f"{path}/messages", json={"text": "Hello"})
    assert (refused.status_code, int(refused.headers["retry-after"]) > 0) == (429, True)
    assert widget.get(path).status_code == 200


def test_logs_and_metrics_hold_no_keys_or_words(serve, caplog):
    caplog.set_level(logging.INFO, "suasion.server")
    words = "my zebra costs too much"
    server = serve(
        Scripted(ModelError(f"m refused (HTTP 400: bad input '{words}'); try another"), KeyError(words))
    )
    link = server.sign_in_link()
    server.client().get(link)
    path = f"/v1/conversations/{server.start(customer_id='zebra')['id']}/messages"
    assert [server.api.post(path, json={"text": words}).status_code for _ in range(2)] == [200, 500]
    server.api.get("/v1/customers/zebra?q=zebra")
    monitor = server.client(server.new_key("metrics"))
    metrics = monitor.get("/metrics").text
    assert monitor.get("/v1/keys").status_code == 403
    assert 'suasion_replies_total{campaign="renewal",result="model"} 1.0' in metrics
    assert "HTTP 400" in caplog.text and "KeyError" in caplog.text
    assert not any(
        secret in caplog.text + metrics for secret in ("zebra", server.key, link.partition("=")[2])
    )
