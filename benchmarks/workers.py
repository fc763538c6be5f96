"""Four workers' rate against one's, and what killing a worker costs.

    python -m benchmarks.workers postgresql://USER@HOST/NAME

The model is a stand-in server with a fixed delay, and each worker holds a fixed number of episodes, so this
measures the queue and nothing of a model. The delay must be long enough that the processor is not the limit.
"""

import argparse
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from tests.lab.stage import actor, lines_in, spawn, wait_until, write_rows
from tests.loopback import Loopback

CALLS_AN_EPISODE = 3


def start_worker(stack: ExitStack, db: str) -> subprocess.Popen:
    log = stack.enter_context(tempfile.NamedTemporaryFile("w"))  # noqa: SIM115
    worker = stack.enter_context(spawn("worker", "--db", db, stderr=log))
    stack.callback(worker.kill)
    wait_until(lambda: "Ready" in Path(log.name).read_text())
    return worker


def run(options, server: Loopback, workers: list[subprocess.Popen], waves: int, kill: bool = False) -> float:
    """Episodes a second, after a first wave in which the workers load their libraries."""
    wave = len(workers) * options.concurrency
    total, server.requests, server.most_in_flight = wave * (waves + 1), [], 0
    with tempfile.TemporaryDirectory() as scratch:
        rows, out = write_rows(Path(scratch) / "rows.json", range(total)), Path(scratch) / "run"
        flags = (
            f"--methods plain --simulator paper --no-scores --no-preference --workers-only --model stand-in "
            f"--base-url {server.url} --concurrency {options.concurrency} --db {options.db}"
        )
        with spawn("eval", rows, "--out", out, *flags.split(), stdout=subprocess.DEVNULL) as evaluation:

            def moment_of(count: int) -> float:
                file = out / "episodes.jsonl"
                wait_until(lambda: file.exists() and file.read_bytes().count(b"\n") >= count, seconds=600)
                return time.monotonic()

            began = moment_of(wave)
            if kill:
                time.sleep(options.delay)
                workers[0].kill()
            rate = wave * waves / (moment_of(total) - began)
        lines = lines_in(out)
    seen = Counter(line["scenario"]["background"] for line in lines if line["ending"] == "committed")
    print(
        f"{len(workers)} workers{', one killed' if kill else ''}: {rate:.2f} episodes/s; "
        f"{total - len(seen)} of {total} lost, {len(lines) - len(seen)} doubled; "
        f"{len(server.requests) - total * CALLS_AN_EPISODE} calls repeated, "
        f"at most {server.most_in_flight} at once; exit code {evaluation.returncode}",
        flush=True,
    )
    return rate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("db", help="an empty PostgreSQL database")
    parser.add_argument("--delay", type=float, default=3.0, help="seconds a call")
    parser.add_argument("--concurrency", type=int, default=4, help="episodes at once in each worker")
    parser.add_argument("--waves", type=int, default=5)
    options = parser.parse_args()
    with Loopback(actor, delay=options.delay) as server, ExitStack() as stack:
        workers = [start_worker(stack, options.db)]
        one = run(options, server, workers, options.waves)
        workers += [start_worker(stack, options.db) for _ in range(3)]
        run(options, server, workers, waves=1)  # Or the first worker would start ahead of the new ones.
        four = run(options, server, workers, options.waves)
        print(f"Four workers give {four / one:.2f} times one worker's rate (target 3.5).", flush=True)
        run(options, server, workers, waves=1, kill=True)


if __name__ == "__main__":
    main()
