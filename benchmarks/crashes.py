"""Kill replicas and crash PostgreSQL under load, then compare what was acknowledged with what is stored.

    python -m benchmarks.crashes [--kills 50] [--customers 30] [--method NAME]

A customer sends each request again, with the same key and to either replica, until it is acknowledged.
Exits 1 if any message, reply, outcome or hand-off event is lost, doubled or out of order.
"""

import argparse
import asyncio
import random
import time
import uuid
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from sqlalchemy import Connection, select

from benchmarks.cluster import MESSAGES, PATIENCE_SECONDS, Client, Cluster, cluster
from suasion.store.conversations import conversations, outcomes
from suasion.store.events import events
from suasion.store.turns import turns

MODEL_SECONDS = 1.0
HUMAN = "I want to talk to a human."


@dataclass
class Record:
    """One conversation, as its customer was told it or as the database holds it."""

    turns: list[tuple[str, str]] = field(default_factory=list)
    outcomes: list[float] = field(default_factory=list)
    events: list[str] = field(default_factory=list)


@dataclass
class Run:
    servers: Cluster
    acknowledged: dict[str, Record] = field(default_factory=dict)
    retries: Counter[str] = field(default_factory=Counter)
    over: bool = False

    async def insist(self, clients: list[Client], path: str, body: dict) -> dict:
        key = uuid.uuid4().hex
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                status, answer = await random.choice(clients).post(path, body, key)
                if status in (200, 201) and not answer.get("held"):
                    return answer
                if status not in (0, 200, 409, 503):
                    raise SystemExit(f"{path} answered {status}: {answer}")
                self.retries[answer.get("held") or (f"HTTP {status}" if status else "no answer")] += 1
                await asyncio.sleep(0.2)

    async def customer(self) -> None:
        clients = [Client(replica.port, self.servers.key) for replica in self.servers.replicas]
        while not self.over:
            id = (await self.insist(clients, "/v1/conversations", {"opening": False}))["id"]
            told = self.acknowledged[id] = Record()
            for number, text in enumerate([*random.sample(MESSAGES, 3), HUMAN]):
                reply = await self.insist(clients, f"/v1/conversations/{id}/messages", {"text": text})
                told.turns.append((text, reply["text"]))
                told.events = ["handoff.requested"] if reply["action"] == "handoff" else []
                await self.insist(
                    clients, f"/v1/conversations/{id}/outcome", {"success": True, "value": number}
                )
                told.outcomes.append(number)
                if self.over:
                    break

    async def crash(self, kills: int) -> None:
        for kill in range(kills):
            await asyncio.sleep(random.uniform(1.5, 3))
            if kill == kills // 2:
                await asyncio.to_thread(self.servers.postgres.stop)
                await asyncio.sleep(1)
                await asyncio.to_thread(self.servers.postgres.start)
                await asyncio.sleep(2)
            replica = self.servers.replicas[kill % 2]
            replica.kill()
            replica.start()
            await replica.ready()
        self.over = True

    async def go(self, customers: int, kills: int) -> None:
        await asyncio.gather(self.crash(kills), *(self.customer() for _ in range(customers)))


def stored(connection: Connection) -> dict[str, Record]:
    found = defaultdict(Record, {id: Record() for id in connection.scalars(select(conversations.c.id))})
    for turn in connection.execute(select(turns).order_by(turns.c.number)):
        found[turn.conversation_id].turns.append((turn.message, turn.shown))
    for outcome in connection.execute(select(outcomes).order_by(outcomes.c.id)):
        found[outcome.conversation_id].outcomes.append(outcome.value)
    for event in connection.execute(select(events)):
        found[event.conversation_id].events.append(event.type)
    return found


def items(records: dict[str, Record], kind: str) -> Counter:
    if kind == "conversations":
        return Counter(records.keys())
    return Counter((id, item) for id, record in records.items() for item in getattr(record, kind))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--customers", type=int, default=30)
    parser.add_argument("--method")
    arguments = parser.parse_args()
    random.seed(0)
    with cluster(arguments.method, MODEL_SECONDS) as servers:
        run, started = Run(servers), time.perf_counter()
        asyncio.run(run.go(arguments.customers, arguments.kills))
        kept = servers.query(stored)
    print(f"{arguments.kills} kills and one database crash in {time.perf_counter() - started:.0f} s")
    print(f"requests sent again: {dict(run.retries)}")
    for kind in ("conversations", "turns", "outcomes", "events"):
        told, found = items(run.acknowledged, kind), items(kept, kind)
        print(
            f"{kind}: {told.total()} acknowledged,",
            f"{(told - found).total()} lost,",
            f"{(found - told).total()} extra",
        )
    if kept != run.acknowledged:
        raise SystemExit("The database differs from what was acknowledged.")


if __name__ == "__main__":
    main()
