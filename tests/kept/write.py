"""Writes what users keep, as this release writes it: `python -m tests.kept.write tests/kept/VERSION`.

Run it once for each release, and never again for one that is out. The people and the model's words are
fictional.
"""

import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from suasion import Campaign
from suasion.server.options import Options
from suasion.server.outcomes import close_windows
from suasion.server.service import Service
from suasion.store import Store, cases, conversations, lessons
from suasion.store.schema import now
from tests.agents import ENCODERS, PRO, obliging
from tests.lab.stage import actor, spawn, write_rows
from tests.loopback import Loopback
from tests.server.conftest import Running
from tests.server.waiting import eventually

KEY = "sk_fictional"
ARMS = [{"name": "usual"}, {"name": "none", "offers": []}]
DEAR = ["It is too expensive for me.", "太贵了，有退款保证吗？"]


def serve(store):
    options = {"method": "onepass", "model": obliging(), "encoders": ENCODERS, "options": Options()}
    server = Running(Service([Campaign.load("renewal")], store, **options))
    with patch("secrets.token_urlsafe", return_value=KEY.removeprefix("sk_")):
        server.post("/v1/keys", name="billing")
    server.post("/v1/experiments", name="Do offers pay?", arms=ARMS)
    ids = {
        name: server.start(customer_id=name, customer=PRO, opening=True)["id"]
        for name in ("ann", "bo", "cy", "di")
    }
    for id in ids.values():
        for text in DEAR:
            server.send(id, text)
    server.post(f"/v1/conversations/{ids['ann']}/outcome", "invoice-1", success=True, value=200)
    bill = f"customer,status,amount,date\nbo,paid,160.50,{now().isoformat()}"
    server.api.post("/v1/outcomes/import", content=bill).raise_for_status()

    server.api.put("/v1/duty", json={"name": "Sam", "minutes": 60}).raise_for_status()
    server.send(ids["cy"], "I want to talk to a human.")
    server.post(f"/v1/conversations/{ids['cy']}/contact", contact="cy@example.com")
    server.post(f"/v1/conversations/{ids['cy']}/takeover", name="Sam")
    server.post(f"/v1/conversations/{ids['cy']}/say", text="This is Sam.")
    server.post("/v1/chat/completions", model="renewal", messages=[{"role": "user", "content": DEAR[0]}])
    server.widget(customer_id="eve")

    store.run_sync(conversations.change, ids["di"], started_at=now() - timedelta(31))
    server.run(close_windows(server.service))
    eventually(lambda: {case.success for case in store.run_sync(cases.read, False)} == {True, False})
    server.api.put("/v1/campaigns/renewal/pause", json={"paused": True}).raise_for_status()
    server.stop()
    return ids


def write(out, scratch):
    db = scratch / "suasion.db"
    with closing(Store(db)) as store:
        ids = serve(store)
        store.run_sync(lessons.record, ids["cy"], True, 80, None)  # The server stopped before it learned.

    rows = write_rows(scratch / "rows.json", [0, 1])
    with Loopback(actor) as model:
        lab = ["--model", "fictional", "--base-url", model.url, "--simulator", "paper"]
        for command in (
            ["learn", rows, *lab],
            ["eval", rows, "--methods", "plain,tompd", "--out", scratch / "run", *lab],
            ["experience", "export", out / "experience.json", "--simulated"],
            ["experience", "freeze", "--simulated"],
        ):
            assert spawn(*command, "--db", db).wait() == 0
    (out / "run").mkdir()
    for name in ("run.json", "episodes.jsonl", "preferences.jsonl"):
        shutil.copy(scratch / "run" / name, out / "run")
    with closing(sqlite3.connect(db)) as connection:
        connection.execute("VACUUM INTO ?", [str(out / "suasion.db")])


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    folder.mkdir()
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["XDG_DATA_HOME"] = temporary
        write(folder, Path(temporary))
