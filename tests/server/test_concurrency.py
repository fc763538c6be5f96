"""Two replicas on each database."""

import asyncio
import itertools
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import func, select

from suasion.store.conversations import outcomes
from tests.scripted import Scripted
from tests.server.waiting import Stalled

DEAR = "It is too expensive for me."


def counting():
    """A model that never repeats itself, and that takes long enough for turns to overlap."""
    topics = itertools.cycle(["invoices", "reports", "reminders", "exports", "receipts", "quotes", "clients"])

    async def answer(_):
        await asyncio.sleep(0.05)
        return f"How do you use {next(topics)}?"

    return Scripted(answer)


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [future.result() for future in [pool.submit(*call) for call in calls]]


def test_messages_sent_at_once_to_two_replicas_take_one_order(serve, any_db):
    model = counting()
    replicas = [serve(model, db=any_db), serve(model, db=any_db)]
    id, texts = replicas[0].start()["id"], [f"It is too expensive for {n} users." for n in range(2, 8)]
    replies = at_once(*((replicas[n % 2].send, id, text) for n, text in enumerate(texts)))
    turns = replicas[1].read(id)["turns"]
    assert [turn["number"] for turn in turns] == list(range(6))
    assert {t["message"]: t["shown"] for t in turns} == {
        t: r["text"] for t, r in zip(texts, replies, strict=True)
    }
    for earlier, prompt in zip(turns, model.prompts[1:], strict=False):
        assert earlier["message"] in prompt and earlier["shown"].rpartition(". ")[2] in prompt


def test_a_request_retried_on_two_replicas_is_done_once(serve, any_db):
    model = counting()
    replicas = [serve(model, db=any_db), serve(model, db=any_db)] * 2
    [id] = {started["id"] for started in at_once(*((one.post, "/v1/conversations", "s") for one in replicas))}
    first, *others = at_once(*((one.send, id, DEAR, "k") for one in replicas))
    assert others == [first] * 3
    assert (len(replicas[0].read(id)["turns"]), len(model.requests)) == (2, 2)
    changed = replicas[0].api.post(
        f"/v1/conversations/{id}/messages", json={"text": "Other words"}, headers={"idempotency-key": "k"}
    )
    assert changed.status_code == 409
    at_once(
        *(
            (lambda one: one.post(f"/v1/conversations/{id}/outcome", "o", success=True), one)
            for one in replicas
        )
    )
    assert replicas[0].store.run_sync(lambda c: c.scalar(select(func.count()).select_from(outcomes))) == 1


def test_an_outcome_and_a_takeover_in_mid_turn_are_kept_and_the_agent_falls_silent(serve, any_db):
    stalled = Stalled("What would help you most?")
    one, two = serve(Scripted(stalled), db=any_db), serve(db=any_db)
    id = one.start()["id"]
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(one.send, id, DEAR)
        stalled.asked.wait(15)
        two.post(f"/v1/conversations/{id}/outcome", success=True, value=120)
        two.post(f"/v1/conversations/{id}/takeover")
        stalled.go.set()
    read = two.read(id)
    assert (read["outcome"]["value"], read["status"], read["mode"]) == (120, "handoff", "human")
    assert (read["messages"][-1]["text"], reply.result()["text"]) == (DEAR, "")


def test_a_conversation_goes_on_after_a_restart_with_another_method(serve, any_db):
    first = serve(counting(), db=any_db)
    id = first.start()["id"]
    first.send(id, DEAR)
    first.stop()
    model = Scripted("What would help you most?")
    assert (
        serve(model, db=any_db, method="ma2p").send(id, "I hardly use it now.")["text"]
        == "What would help you most?"
    )
    assert DEAR in model.prompts[0]


def test_a_customer_erased_in_mid_turn_stays_erased(serve, any_db):
    stalled = Stalled("What would help you most?")
    server = serve(Scripted(stalled), db=any_db)
    id = server.start(customer_id="c")["id"]
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(server.api.post, f"/v1/conversations/{id}/messages", json={"text": DEAR})
        stalled.asked.wait(15)
        server.api.delete("/v1/customers/c")
        stalled.go.set()
    assert reply.result().status_code == 404
    assert server.api.get(f"/v1/conversations/{id}/export").json() == {"tables": {}}
