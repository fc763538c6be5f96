import json

import pytest

from suasion.store import conversations
from tests.scripted import Scripted

PRO = {"plan": "Pro", "months": 14}
QUESTION = "What would make it worth keeping for you?"


def events(response):
    blocks = [block.split("\n") for block in response.text.strip().split("\n\n")]
    return [(name.removeprefix("event: "), json.loads(data.removeprefix("data: "))) for name, data in blocks]


def test_a_conversation_opens_and_goes_on(serve):
    server = serve(Scripted("How has it been going?", QUESTION))
    started = server.start(customer_id=17, customer=PRO, opening=True)
    assert started["opening"]["text"] == "I'm an AI assistant for Tallyfern. How has it been going?"
    reply = server.send(started["id"], "It is too expensive for me.")
    assert (reply["text"], reply["action"], reply["held"], reply["usage"]["calls"]) == (
        QUESTION,
        "continue",
        None,
        1,
    )
    read = server.read(started["id"])
    assert [said["role"] for said in read["messages"]] == ["agent", "customer", "agent"]
    assert (read["customer_id"], read["customer"], read["pending"]) == ("17", PRO, None)


def test_starting_twice_with_one_key_starts_once(server):
    first, again = (server.start(key="k", customer_id="a", opening=True) for _ in range(2))
    assert first == again
    assert len(server.api.get("/v1/conversations").json()) == 1
    other = server.api.post("/v1/conversations", json={"customer_id": "b"}, headers={"idempotency-key": "k"})
    assert other.status_code == 409


def test_a_stream_gives_the_text_and_then_the_reply(server):
    path = f"/v1/conversations/{server.start()['id']}/messages"
    response = server.api.post(path, json={"text": "It is too expensive for me.", "stream": True})
    *pieces, (last, reply) = events(response)
    assert response.headers["content-type"].startswith("text/event-stream")
    assert last == "reply" and reply["text"].endswith(QUESTION)
    assert "".join(piece["text"] for _, piece in pieces) == reply["text"]


def test_the_opening_can_be_streamed_and_is_said_once(server):
    widget, path = server.widget()
    for _ in range(2):
        assert events(widget.post(f"{path}/reply", json={"stream": True}))[-1][1]["text"].endswith(QUESTION)
    assert len(widget.post("/v1/conversations", json={}).json()["messages"]) == 1


def test_no_opening_follows_the_customers_first_words(server):
    widget, path = server.widget()
    widget.post(f"{path}/messages", json={"text": "It is too expensive for me."})
    assert [m["role"] for m in widget.post("/v1/conversations", json={}).json()["messages"]] == [
        "customer",
        "agent",
    ]


def test_an_offer_is_accepted_once(server):
    widget, path = server.widget(customer_id="c", customer=PRO)
    assert widget.post(f"{path}/accept", json={"offer": "loyalty"}).status_code == 409
    offer = widget.post(f"{path}/messages", json={"text": "Cancel my subscription."}).json()["offer"]
    assert offer == {"id": "loyalty", "text": "20% off the Pro plan for the next 12 months."}
    for _ in range(2):
        assert widget.post(f"{path}/accept", json={"offer": "loyalty"}).json()["action"] == "accepted"
    [event] = server.api.get("/v1/events").json()
    assert (event["type"], event["data"]["offer"], event["data"]["customer_id"]) == (
        "offer.accepted",
        "loyalty",
        "c",
    )


@pytest.mark.parametrize("stream", [False, True])
def test_a_draft_reaches_the_team_and_never_the_customer(server, stream):
    widget, path = server.widget(mode="suggest")
    id = path.rpartition("/")[2]
    seen = widget.post(
        f"{path}/messages", json={"text": "It is too expensive for me.", "stream": stream}
    ).text
    seen += widget.post(f"{path}/reply", json={"stream": stream}).text + widget.get(path).text
    assert "worth keeping" not in seen
    draft = server.post(f"{path}/reply")
    assert (draft["text"], draft["sent"]) == (QUESTION, False)
    server.post(f"{path}/say", text="Let me look into that.")
    assert [(m["role"], m["text"]) for m in server.read(id)["messages"]][1:] == [
        ("human", "Let me look into that.")
    ]


def test_a_variant_is_found_again_on_another_replica_and_never_replaces_the_campaign(serve):
    one, two = serve(), serve()
    offers = [{"id": "half", "text": "Half price for a year."}]
    one.post("/v1/experiments", name="Half", arms=[{"name": name, "offers": offers} for name in "ab"])
    id = one.start()["id"]
    assert two.send(id, "Cancel my subscription.")["offer"]["id"] == "half"
    assert one.store.run_sync(conversations.load_campaign, "renewal").offers[0].id == "loyalty"


def test_a_held_out_customer_has_no_agent(server):
    server.post("/v1/experiments", name="Out", arms=[{"name": name, "agent": False} for name in "ab"])
    started = server.start(opening=True)
    assert (started["agent"], started["messages"]) == (False, [])
    assert (
        server.api.post(f"/v1/conversations/{started['id']}/messages", json={"text": "Hi"}).status_code == 409
    )
    assert server.start(simulated=True)["agent"]


def test_a_graver_signal_in_the_queue_is_reported_once(server):
    id = server.start()["id"]
    server.send(id, "I want to talk to a human.")
    [first] = server.api.get("/v1/handoffs").json()
    for text in ("I want to kill myself.", "I want to kill myself.", "I want to talk to a human."):
        server.send(id, text)
    assert server.api.get("/v1/handoffs").json() == [first | {"reason": "crisis"}]
    assert [one["data"]["reason"] for one in server.api.get("/v1/events").json()] == ["crisis", "human"]


@pytest.mark.parametrize("before", [[], ["I want to talk to a human."]])
def test_a_yes_that_is_taken_back_is_reported_once(server, before):
    id = server.start(customer=PRO)["id"]
    offer = server.send(id, "Please cancel my subscription.")["offer"]["id"]
    server.post(f"/v1/conversations/{id}/accept", offer=offer)
    for text in (*before, "Actually, cancel my subscription.", "Cancel my subscription."):
        server.send(id, text)
    events = [one for one in server.api.get("/v1/events").json() if one["type"].startswith("offer")]
    assert [(one["type"], one["data"]["offer"]) for one in events] == [
        ("offer.withdrawn", offer),
        ("offer.accepted", offer),
    ]


def test_a_simulated_conversation_is_never_real(server):
    id = server.start(simulated=True)["id"]
    assert server.send(id, "I want to talk to a human.")["action"] == "handoff"
    for path in ("/v1/events", "/v1/handoffs", "/v1/conversations"):
        assert server.api.get(path).json() == []


def test_a_hand_off_from_request_to_close(server):
    widget, path = server.widget()
    assert widget.post(f"{path}/contact", json={"contact": "a@b.example"}).status_code == 409
    widget.post(f"{path}/messages", json={"text": "I want to talk to a human."})
    assert widget.get(path).json()["waiting"] == {"on_duty": False, "taken": False, "contact_left": False}
    widget.post(f"{path}/contact", json={"contact": "a@b.example"})
    assert [(h["reason"], h["contact"]) for h in server.api.get("/v1/handoffs").json()] == [
        ("human", "a@b.example")
    ]
    server.api.put("/v1/duty", json={"name": "Ana", "minutes": 5})
    server.post(f"{path}/takeover", name="Ana")
    assert server.api.post(f"{path}/takeover", json={"name": "Bo"}).status_code == 409
    assert widget.post(f"{path}/messages", json={"text": "Is anyone there?"}).json()["text"] == ""
    for _ in range(2):
        server.post(f"{path}/say", "k", text="Yes, Ana here.")
    other = server.api.post(f"{path}/say", json={"text": "Other words"}, headers={"idempotency-key": "k"})
    assert other.status_code == 409
    seen = widget.get(path).json()
    assert [m["role"] for m in seen["messages"]] == ["customer", "agent", "customer", "human"]
    assert seen["waiting"] == {"on_duty": True, "taken": True, "contact_left": True}
    assert server.post(f"{path}/close", resume=True)["status"] == "continue"
    assert server.api.get("/v1/handoffs").json() == []
    assert (
        widget.post(f"{path}/messages", json={"text": "It is too expensive for me."}).json()["text"]
        == QUESTION
    )
    assert server.api.put("/v1/duty", json={"name": "Ana", "minutes": 0}).json() == {"on_duty": []}


def test_a_crisis_is_reported_even_after_a_person_has_taken_over(server):
    id = server.start()["id"]
    server.send(id, "I want to talk to a human.")
    server.post(f"/v1/conversations/{id}/takeover", name="Ana")
    server.send(id, "I want to kill myself.")
    assert [one["data"]["reason"] for one in server.api.get("/v1/events").json()] == ["crisis", "human"]


def test_a_body_sent_as_a_form_is_told_to_be_json(server):
    answer = server.api.post("/v1/conversations", data={"campaign": "renewal"})
    assert (answer.status_code, "Content-Type: application/json" in answer.text) == (422, True)
