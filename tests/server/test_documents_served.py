"""Indexing never holds up a reply, and a server says which documents it does not serve yet."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from suasion.campaign import Campaign
from suasion.errors import ModelError
from tests.scripted import Scripted
from tests.server import conftest
from tests.server.waiting import eventually
from tests.standin import StandInEncoders

OK, INDEXING = {"status": "ok"}, {"status": "ok", "documents": "indexing"}
MANUAL = "The zebra manual goes on. " * 10_000


class Held(StandInEncoders):
    """Text about a zebra is not embedded until `go` is set, and text about a gremlin fails till then."""

    def __init__(self):
        self.asked, self.go = threading.Event(), threading.Event()

    def embed(self, texts):
        if any("zebra" in text for text in texts):
            self.asked.set()
            self.go.wait(90)
        if any("gremlin" in text for text in texts) and not self.go.is_set():
            raise ModelError("the embedder is down")
        return super().embed(texts)


@pytest.fixture
def held(serve, monkeypatch):
    monkeypatch.setattr(conftest, "ENCODERS", encoders := Held())
    yield encoders
    encoders.go.set()


def shop(folder, **files):
    (folder / "docs").mkdir(parents=True, exist_ok=True)
    (folder / "campaign.yaml").write_text("goal: Have them renew the plan.")
    for name, text in files.items():
        (folder / f"docs/{name}.md").write_text(text)
    return folder


def text(server, file="prices.md", campaign="shop"):
    pieces = server.api.get("/v1/insights/documents/pieces", params={"campaign": campaign, "file": file})
    return " ".join(piece["text"] for piece in pieces.raise_for_status().json())


def health(server):
    return server.api.get("/healthz").raise_for_status().json()


def listing(server):
    return server.api.get("/v1/insights/documents?campaign=shop").json()


def long_pdf(pages):
    lines = b"".join(b"(Clause %d of the terms applies to every plan.) ' " % n for n in range(50))
    stream = b"BT /F 10 Tf 50 780 Td 14 TL " + lines + b"ET"
    kids = b" ".join(b"%d 0 R" % (5 + n) for n in range(pages))
    page = b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F 3 0 R>>>>>>"
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (pages, kids),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        b"<</Length %d>>\nstream\n%s\nendstream" % (len(stream), stream),
        *[page] * pages,
    ]
    body, table = b"%PDF-1.4\n", b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, one in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(body)
        body += b"%d 0 obj\n%s\nendobj\n" % (number, one)
    return (
        body
        + table
        + b"trailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF" % (len(objects) + 1, len(body))
    )


def test_replies_and_small_edits_go_on_while_a_large_file_is_indexed(serve, held, tmp_path):
    folders = [
        shop(tmp_path / "shop", prices="Pro is $40.", manual="Old."),
        shop(tmp_path / "b", prices="$1."),
    ]
    server = serve(Scripted("Pro is $40."), campaign=folders)  # The guard searches for its claim.
    replica = serve(campaign=Campaign.load(folders[0]).model_copy(update={"folder": None}))
    shop(folders[0], manual=MANUAL)
    assert held.asked.wait(30)
    for campaign in ("shop", "b"):
        reply = server.send(server.start(campaign=campaign)["id"], "How much is Pro?")
        assert (reply["held"], "$40" in reply["text"]) == (None, campaign == "shop")
    shop(folders[0], prices="Pro is $45.", news="We are open.")
    shop(folders[1], prices="$2.")
    edited = ["Pro is $45.", "We are open.", "$2."]
    eventually(lambda: [text(replica), text(replica, "news.md"), text(server, campaign="b")] == edited, 5)
    for one in (server, replica):
        assert (text(one, "manual.md"), listing(one)["waiting"], health(one)) == (
            "Old.",
            ["manual.md"],
            INDEXING,
        )
    metrics = server.client(server.new_key("metrics")).get("/metrics").text
    assert 'suasion_documents_waiting{campaign="shop"} 1.0' in metrics
    held.go.set()
    eventually(lambda: health(server) == health(replica) == OK, 60)
    assert "zebra" in text(replica, "manual.md")


def test_a_pdf_is_parsed_outside_the_server(serve, tmp_path, monkeypatch):
    server = serve(campaign=shop(tmp_path / "shop", prices="Pro is $40."))
    monkeypatch.setattr("suasion.knowledge.formats.read_pieces", None)
    (tmp_path / "shop/docs/terms.pdf").write_bytes(long_pdf(2))
    assert "Clause 49" in eventually(lambda: text(server, "terms.pdf"), 90)


def test_a_stop_does_not_wait_for_a_parser(serve, tmp_path):
    server = serve(campaign=shop(tmp_path / "shop"))
    (tmp_path / "shop/docs/terms.pdf").write_bytes(long_pdf(500))
    eventually(lambda: health(server) == INDEXING)
    time.sleep(1)
    stopping = threading.Thread(target=server.stop)
    stopping.start()
    stopping.join(5)
    assert not stopping.is_alive()


def test_a_file_written_in_parts_is_never_served_cut(serve, tmp_path):
    server = serve(campaign=shop(tmp_path / "shop", prices="Pro is $40."))
    prices, seen = tmp_path / "shop/docs/prices.md", set()
    for step in (prices.unlink, prices.touch, lambda: prices.write_text("Pro is $4")):
        step()
        for _ in range(5):
            seen.add(text(server))
            time.sleep(0.1)
    prices.write_text("Pro is $45.")
    eventually(lambda: seen.add(text(server)) or "Pro is $45." in seen)
    assert seen == {"Pro is $40.", "Pro is $45."}


def test_a_replaced_file_stays_until_its_successor_is_ready_but_a_deleted_one_goes(serve, held, tmp_path):
    folder = shop(tmp_path / "shop", prices="Pro is $40.", old="The old manual.")
    server = serve(campaign=folder)
    (folder / "docs/old.md").unlink()
    shop(folder, new=MANUAL)
    assert held.asked.wait(30)
    time.sleep(2.5)
    (folder / "docs/prices.md").unlink()
    eventually(lambda: listing(server)["files"] == ["old.md"], 5)
    held.go.set()
    eventually(lambda: listing(server)["files"] == ["new.md"], 60)


def test_a_first_start_waits_for_its_documents_and_a_later_one_serves_the_old(
    serve, held, tmp_path, monkeypatch
):
    monkeypatch.setattr("suasion.knowledge.served.START_SECONDS", 2.5)
    with ThreadPoolExecutor() as pool:
        starting = pool.submit(serve, campaign=shop(tmp_path / "shop", prices="A zebra is $40."))
        assert held.asked.wait(30)
        time.sleep(3.5)
        assert not starting.done()
        held.go.set()
    assert text(starting.result()) == "A zebra is $40."
    starting.result().stop()
    held.go.clear()
    moved = shop(tmp_path / "release2/shop", prices="A zebra is $45.")
    (moved / "campaign.yaml").write_text("goal: Another goal.")
    again = serve(campaign=moved)
    eventually(lambda: health(again) == INDEXING)
    assert text(again) == "A zebra is $40."
    held.go.set()
    eventually(lambda: text(again) == "A zebra is $45.")


def test_a_failure_to_index_is_told_to_the_operator_and_tried_again(serve, held, tmp_path):
    server = serve(Scripted("Pro is $40."), campaign=shop(tmp_path / "shop", prices="Pro is $40."))
    shop(tmp_path / "shop", prices="A gremlin is $45.")
    eventually(lambda: health(server) == {"status": "ok", "documents": "failing"})
    eventually(lambda: listing(server)["problems"] == ["the embedder is down"])
    assert server.send(server.start()["id"], "How much is Pro?")["text"].endswith("Pro is $40.")
    held.go.set()
    eventually(lambda: (text(server), health(server)) == ("A gremlin is $45.", OK))
