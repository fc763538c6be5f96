"""What the server adds to the model's time, with two replicas on PostgreSQL, and the load at which it breaks.

    python -m benchmarks.load [--conversations 100,250,500,750,1000] [--seconds 30] [--method NAME]
                              [--encoders real]

Each conversation writes every five seconds, to each replica in turn. Overhead is the time from when a message
was due to when its reply has arrived, less one second for each model call. So it includes the wait behind a
late reply, and this script, the model server and PostgreSQL all compete with the replicas for the processor.
"""

import argparse
import asyncio
import os
import random
import time
import uuid
from collections import Counter
from dataclasses import dataclass, field

import numpy as np
import uvloop

from benchmarks.cluster import MESSAGES, Client, Cluster, cluster, cpu_seconds

PERIOD, MODEL_SECONDS, TARGET_MS = 5.0, 1.0, 50


@dataclass
class Level:
    overheads: list[float] = field(default_factory=list)
    calls: int = 0
    failures: Counter[str] = field(default_factory=Counter)


async def begin(client: Client) -> str:
    body = {"opening": False, "customer_id": uuid.uuid4().hex, "customer": {"plan": "Pro", "months": 14}}
    status, started = await client.post("/v1/conversations", body, uuid.uuid4().hex)
    if status != 201:
        raise SystemExit(f"a conversation could not be started: {status} {started}")
    return started["id"]


async def converse(clients: list[Client], id: str, first: float, end: float, level: Level) -> None:
    for turn, due in enumerate(np.arange(first, end, PERIOD).tolist()):
        if time.perf_counter() > end:
            level.failures["never sent"] += 1
            continue
        await asyncio.sleep(due - time.perf_counter())
        # No two messages are the same, so that no cache helps.
        body = {"text": f"{random.choice(MESSAGES)[:-1]}, as of invoice {random.randrange(10**6)}."}
        status, reply = await clients[turn % 2].post(f"/v1/conversations/{id}/messages", body, str(turn))
        if status != 200 or reply["held"]:
            level.failures[reply.get("held") or f"HTTP {status}"] += 1
        else:
            level.calls += reply["usage"]["calls"]
            level.overheads.append(
                1000 * (time.perf_counter() - due - reply["usage"]["calls"] * MODEL_SECONDS)
            )


async def measure(servers: Cluster, conversations: int, seconds: float) -> tuple[Level, float]:
    """Also returns the processor time that the replicas used."""
    ports, level = [replica.port for replica in servers.replicas], Level()
    people = [[Client(port, servers.key) for port in ports[:: (-1) ** n]] for n in range(conversations)]
    ids = [await begin(clients[0]) for clients in people]
    cpu = sum(cpu_seconds(replica.process.pid) for replica in servers.replicas)
    start = time.perf_counter()
    await asyncio.gather(
        *(
            converse(clients, id, start + random.uniform(0, PERIOD), start + seconds, level)
            for clients, id in zip(people, ids, strict=True)
        )
    )
    for clients in people:
        for client in clients:
            client.close()
    return level, sum(cpu_seconds(replica.process.pid) for replica in servers.replicas) - cpu


async def ramp(servers: Cluster, levels: list[int], seconds: float) -> None:
    await measure(servers, 10, PERIOD)  # The first turns load the encoders and fit the gate.
    print(
        "conversations  replies  calls/reply  overhead ms: p50    p95    p99  p95/model  CPU ms/reply  failed"
    )
    for conversations in levels:
        level, cpu = await measure(servers, conversations, seconds)
        replies = max(len(level.overheads), 1)
        p50, p95, p99 = np.percentile(level.overheads or [np.nan], [50, 95, 99])
        print(
            f"{conversations:13}  {len(level.overheads):7}  {level.calls / replies:11.2f}  "
            f"{p50:16.0f} {p95:6.0f} {p99:6.0f}  "
            f"{p95 / 1000 / MODEL_SECONDS:9.3f}  {1000 * cpu / replies:12.1f}  "
            f"{dict(level.failures) or 0}{'' if p95 <= TARGET_MS else f'  over {TARGET_MS} ms'}",
            flush=True,
        )
        if level.failures or p95 > 1000 * MODEL_SECONDS:
            print(f"It breaks at {conversations}: replies fail, or wait longer than a model call takes.")
            return
    print("It did not break.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--conversations", default="100,250,500,750,1000")
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--method")
    parser.add_argument("--encoders", choices=["stand-in", "real"], default="stand-in")
    arguments = parser.parse_args()
    random.seed(0)
    print(f"method {arguments.method or 'default'}, {arguments.encoders} encoders, {os.cpu_count()} cores")
    with cluster(arguments.method, MODEL_SECONDS, arguments.encoders == "real") as servers:
        uvloop.run(ramp(servers, [int(n) for n in arguments.conversations.split(",")], arguments.seconds))


if __name__ == "__main__":
    main()
