from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from suasion.agent import parts
from suasion.campaign import Campaign
from suasion.errors import InputError, ModelError
from suasion.models.base import Completion
from tests.scripted import Scripted
from tests.server.waiting import Stalled, eventually

DEAR = "It is too expensive for me."
ANSWER = "What would make it worth keeping for you?"


@pytest.mark.parametrize("failure", [ModelError("it is down"), InputError("check OPENAI_API_KEY")])
def test_when_the_model_fails_the_message_is_kept_and_answered_later(serve, failure):
    widget, path = serve(Scripted(failure, "您最在意的是哪一点？")).widget()
    response = widget.post(f"{path}/messages", json={"text": "太贵了，我再想想"})
    assert response.json()["held"] == "model"
    assert response.json()["text"].startswith("抱歉，AI助手暂时无法回复。您的留言已保存。")
    assert str(failure) not in response.text
    assert widget.get(path).json()["pending"] == "unanswered"
    assert widget.post(f"{path}/reply", json={}).json()["text"].endswith("您最在意的是哪一点？")
    assert [said["role"] for said in widget.get(path).json()["messages"]] == ["customer", "agent"]


def test_a_late_reply_is_announced_and_still_arrives(serve):
    stalled = Stalled(ANSWER)
    server = serve(Scripted(stalled), campaign=Campaign(goal="Have them renew it.", reply_deadline=1.5))
    id = server.start()["id"]
    late = server.send(id, DEAR, "k")
    stalled.go.set()
    assert (late["held"], "taking longer" in late["text"]) == ("deadline", True)
    eventually(lambda: server.read(id)["pending"] is None)
    assert server.send(id, DEAR, "k")["text"].endswith(ANSWER)


def test_a_hosted_model_named_local_has_the_hosted_deadline(serve, monkeypatch):
    monkeypatch.setattr(parts, "_HOSTED_DEADLINE", 0.1)
    model = Scripted(Stalled(""))
    model.name = "local-model"
    server = serve(model)
    assert server.send(server.start()["id"], DEAR)["held"] == "deadline"


def test_a_hung_model_does_not_block_the_conversation(serve):
    server = serve(Scripted(Stalled("")), campaign=Campaign(goal="Have them renew it.", reply_deadline=0.4))
    id = server.start()["id"]
    assert server.send(id, DEAR)["held"] == "deadline"
    eventually(lambda: server.read(id)["pending"] == "unanswered")


def test_a_paused_campaign_calls_no_model_on_any_replica_but_still_lets_people_go(serve):
    model = Scripted(ANSWER)
    one, two = serve(model), serve(model)
    one.api.put("/v1/campaigns/renewal/pause", json={"paused": True})
    eventually(lambda: two.service.paused)
    id = two.start()["id"]
    assert two.send(id, DEAR, "k")["held"] == "paused"
    leaving = two.send(two.start(customer={"months": 3})["id"], "Cancel my subscription.")
    assert ("Cancel subscription" in leaving["text"], leaving["offer"]) == (True, None)
    assert model.requests == []
    two.api.put("/v1/campaigns/renewal/pause", json={"paused": False})
    assert two.send(id, DEAR, "k")["text"].endswith(ANSWER)


@pytest.mark.parametrize(("cost", "cap"), [(0.6, {"daily_dollars": 0.5}), (None, {"daily_tokens": 100})])
def test_the_daily_cap_holds_on_all_replicas_and_erasing_refunds_nothing(serve, cost, cap):
    model = Scripted(Completion(ANSWER, 90, 20, cost))
    one, two = serve(model, **cap), serve(model, **cap)
    assert one.send(one.start(customer_id="c")["id"], DEAR)["held"] is None
    one.api.delete("/v1/customers/c")
    eventually(lambda: two.api.get("/v1/spending").json()["capped"])
    assert [server.send(server.start()["id"], DEAR)["held"] for server in (one, two)] == ["spending"] * 2
    assert len(model.requests) == 1


def test_an_overloaded_replica_keeps_the_message(serve):
    stalled = Stalled(ANSWER)
    server = serve(Scripted(stalled), max_replies=1)
    first, second = server.start()["id"], server.start()["id"]
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(server.send, first, DEAR)
        stalled.asked.wait(15)
        busy = server.send(second, DEAR)
        stalled.go.set()
    assert (slow.result()["held"], busy["held"]) == (None, "busy")
    assert server.read(second)["messages"][0]["text"] == DEAR


def test_a_reply_is_finished_though_the_client_hangs_up_and_the_server_is_stopping(serve):
    stalled = Stalled(ANSWER)
    one, two = serve(Scripted(stalled)), serve()
    id = one.start()["id"]
    with pytest.raises(httpx.ReadTimeout):
        one.api.post(f"/v1/conversations/{id}/messages", json={"text": DEAR, "stream": True}, timeout=0.3)
    stalled.asked.wait(15)
    with ThreadPoolExecutor() as pool:
        stopping = pool.submit(one.stop)
        with pytest.raises(TimeoutError):
            stopping.result(0.5)
        stalled.go.set()
    assert two.read(id)["messages"][-1]["text"].endswith(ANSWER)
