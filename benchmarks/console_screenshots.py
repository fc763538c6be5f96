"""Photograph pages of the console, on made-up conversations or on a copy of an SQLite database.

python -m benchmarks.console_screenshots overview=docs/console.png
python -m benchmarks.console_screenshots --db run.db --campaign renewal conversations/ID=docs/console.png
"""

import argparse
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from suasion.campaign import Campaign
from suasion.models.encoders import Encoders
from suasion.server.service import Service
from suasion.store import Store
from tests import demo
from tests.browser import chromium
from tests.scripted import Scripted
from tests.server.conftest import Running
from tests.standin import StandInEncoders


def photograph(server: Running, shots: list[str], dark: bool, width: int) -> None:
    with chromium() as browser:
        size = {"width": width, "height": 910}
        page = browser.new_page(viewport=size, color_scheme="dark" if dark else "light")
        page.goto(server.sign_in_link())
        for shot in shots:
            place, _, file = shot.rpartition("=")
            page.goto("about:blank")
            page.goto(f"{server.url}/console#/{place}")
            page.wait_for_selector("main:not(:has([aria-busy])) h1")
            page.screenshot(path=file, full_page=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "shots", nargs="+", metavar="PAGE=FILE", help="PAGE is what follows #/ in the address"
    )
    parser.add_argument("--db", type=Path)
    parser.add_argument("--campaign", default="renewal")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--width", type=int, default=1440)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        file = Path(folder, "copy.db")
        if options.db:
            original = sqlite3.connect(f"{options.db.resolve().as_uri()}?mode=ro", uri=True)
            with closing(original), closing(sqlite3.connect(file)) as copy:
                original.backup(copy)
        with closing(Store(file)) as store:
            if not options.db:
                store.run_sync(demo.seed, 4000)
            encoders = Encoders() if options.db else StandInEncoders()
            unused = Scripted(RuntimeError("looking at the console calls no chat model"))
            server = Running(
                Service([Campaign.load(options.campaign)], store, model=unused, encoders=encoders)
            )
            try:
                photograph(server, options.shots, options.dark, options.width)
            finally:
                server.stop()


if __name__ == "__main__":
    main()
