"""Time the console's data routes on many made-up conversations, and how long they hold other requests up.

python -m benchmarks.console --conversations 100000 [--db URL_OF_AN_EMPTY_DATABASE]
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from suasion.campaign import Campaign
from suasion.server.service import Service
from suasion.store import Store, conversations
from tests import demo
from tests.scripted import Scripted
from tests.server.conftest import Running
from tests.standin import StandInEncoders

ROUTES = ["overview?days=30", "overview?days=90", "objections", "unanswered", "learned", "queue"]
ROUTES += ["conversations", "conversations?q=Shopify", "conversations?q=nowhere"]


def measure(server: Running, route: str) -> tuple[float, float]:
    """The route's seconds, and the longest that a small query waited meanwhile."""
    started, longest = time.perf_counter(), 0.0
    with ThreadPoolExecutor(1) as pool:
        request = pool.submit(server.api.get, f"/v1/insights/{route}")
        while not request.done():
            asked = time.perf_counter()
            server.store.run_sync(conversations.get, "demo000000")
            longest = max(longest, time.perf_counter() - asked)
            time.sleep(0.005)
        request.result().raise_for_status()
    return time.perf_counter() - started, longest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--conversations", type=int, default=100_000)
    parser.add_argument("--db")
    options = parser.parse_args()
    with TemporaryDirectory() as folder, closing(Store(options.db or Path(folder, "demo.db"))) as store:
        store.run_sync(demo.seed, options.conversations)
        if store.engine.dialect.name == "postgresql":  # As it would have by itself, had the rows come slowly.
            store.run_sync(lambda connection: connection.exec_driver_sql("ANALYZE"))
        server = Running(
            Service([Campaign.load("renewal")], store, model=Scripted(""), encoders=StandInEncoders())
        )
        try:
            for route in ROUTES:
                seconds, longest = measure(server, route)
                print(f"{route:28}{seconds * 1000:7.0f} ms; others waited {longest * 1000:.0f} ms at most")
        finally:
            server.stop()


if __name__ == "__main__":
    main()
