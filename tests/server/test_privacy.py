import csv
import io
from datetime import timedelta
from pathlib import Path

import pytest
from sqlalchemy import select, update

from suasion.campaign import Campaign
from suasion.dialogue import Case
from suasion.methods import Method
from suasion.mind import Mind
from suasion.server import customers
from suasion.store import cases, threads
from suasion.store.conversations import conversations
from suasion.store.schema import metadata, now
from tests.server.waiting import eventually


class Remembering(Method):
    """Puts the customer's words everywhere that a method can."""

    async def draft(self, context):
        context.memory["said"] = said = context.message
        mind = Mind(belief=said, concern="price")
        return await context.write("Reply.", mind=mind, notes={"said": said})

    async def learn(self, context, success):
        return [
            Case(method=self.name, strategy="s", domain="d", success=success, summary=context.memory["said"])
        ]


@pytest.fixture
def peopled(serve, any_db):
    campaign = Campaign.load("renewal").model_copy(update={"retention_days": 7})
    server = serve(campaign=campaign, method=Remembering(), db=any_db)
    for id, word in (("a/1", "zebra"), ("b", "walrus")):
        widget, path = server.widget(customer_id=id, customer={"pet": word})
        for text in (f"My {word} finds it too expensive.", "I want to talk to a human."):
            widget.post(f"{path}/messages", json={"text": text})
        widget.post(f"{path}/contact", json={"contact": f"{word}@mail.example"})
        server.post(f"{path}/outcome", "k", success=True, value=120)
        server.post(
            "/v1/tokens", customer_id=id, customer={"pet": word}, conversation_id=path.rpartition("/")[2]
        )
    eventually(lambda: len(server.store.run_sync(cases.read, False)) == 2)
    return server


def everything(server):
    rows = server.store.run_sync(
        lambda c: [c.execute(select(table)).all() for table in metadata.sorted_tables]
    )
    file = server.store.url.database
    return str(rows) + "".join(
        str(path.read_bytes()) for path in Path(file).parent.glob(f"{Path(file).name}*")
    )


def test_export_gives_all_of_one_customer_and_erasure_leaves_nothing(peopled):
    peopled.post("/v1/tokens", customer_id="a/1", customer={"unused": "zebra"})
    exported = peopled.api.get("/v1/customers/a%2F1")
    tables = exported.json()["tables"]
    assert tables.keys() >= {
        "conversations",
        "turns",
        "calls",
        "outcomes",
        "cases",
        "events",
        "handoffs",
        "keys",
    }
    assert "zebra" in exported.text and "walrus" not in exported.text and "hash" not in exported.text
    erased = peopled.api.delete("/v1/customers/a%2F1").json()["rows"]
    assert erased == {name: len(rows) for name, rows in tables.items()}
    left = everything(peopled)
    assert "zebra" not in left and tables["conversations"][0]["id"] not in left and "walrus" in left
    assert peopled.api.delete("/v1/customers/a%2F1").json() == {"rows": {}}


def test_expiry_removes_the_words_and_keeps_the_counts(peopled):
    old = {"started_at": now() - timedelta(8), "updated_at": now() - timedelta(8)}
    peopled.store.run_sync(lambda c: c.execute(update(conversations).filter_by(customer_id="a/1"), old))
    [summary] = peopled.api.get("/v1/conversations", params={"customer_id": "a/1"}).json()
    peopled.store.run_sync(threads.remember, "digest of zebra", summary["id"])
    assert peopled.run(customers.expire(peopled.service))
    left = everything(peopled)
    assert "zebra" not in left and "walrus" in left
    read = peopled.read(summary["id"])
    assert (read["messages"], read["outcome"]["value"]) == ([], 120)
    assert read["turns"][0]["reply"]["mind"]["concern"] == "price"
    assert [case.success for case in peopled.store.run_sync(cases.read, False)] == [True, True]
    assert (
        peopled.api.post(f"/v1/conversations/{read['id']}/messages", json={"text": "Hi"}).status_code == 409
    )


def test_messages_stay_text_in_the_csv_export(server):
    server.send(server.start(customer_id="@c")["id"], '=1+1 is "too" expensive;+2')
    server.start(simulated=True, opening=True)
    rows = list(
        csv.DictReader(io.StringIO(server.api.get("/v1/transcripts.csv").content.decode("utf-8-sig")))
    )
    assert [(row["customer_id"], row["speaker"]) for row in rows] == [("'@c", "customer"), ("'@c", "agent")]
    assert rows[0]["text"] == "'=1+1 is \"too\" expensive;'+2"
