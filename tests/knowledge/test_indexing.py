import os
import select
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from suasion.knowledge import neighbours as nearest
from suasion.knowledge.documents import Documents
from suasion.knowledge.parsing import ParserProcess, parse
from suasion.models import encoders
from suasion.store import Store
from tests.knowledge.documents import write_pdf
from tests.knowledge.test_documents import Counting, write
from tests.standin import StandInEncoders


async def texts(documents):
    return [entry.text for entry in await documents.entries()]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells which files are open")
async def test_a_file_that_is_open_for_writing_keeps_its_old_version(tmp_path, store):
    campaign = write(tmp_path, {"prices.md": "Pro is $40."})
    documents = Documents(campaign, store, StandInEncoders(), "publish")
    await documents.refresh()
    with (tmp_path / "docs/prices.md").open("w") as file:
        for part in ("", "Pro is $4"):
            print(part, end="", file=file, flush=True)
            for one in (documents, Documents(campaign, store, StandInEncoders(), "publish")):
                assert await texts(one) == ["Pro is $40."]
                assert await one.refresh() == [
                    "prices.md is still being written; it is read once it is whole"
                ]
        file.write("5.")
    with (tmp_path / "docs/prices.md").open():
        assert await texts(documents) == ["Pro is $45."]


async def test_a_line_is_embedded_once_across_files_and_edits(tmp_path, store):
    await Documents(write(tmp_path / "other"), store, counting := Counting()).refresh()
    counting.embedded.clear()
    documents = Documents(write(tmp_path, {f"{n}.md": f"Fact{n}. Call us." for n in "ab"}), store, counting)
    await documents.refresh()
    write(tmp_path, {"a.md": "Facta. News. Call us."})
    await documents.refresh()
    assert sorted(counting.embedded) == ["Call us.", "Facta.", "Factb.", "News."]


_TEXT = st.lists(st.sampled_from(["# Plans\n", "Pro is $20. ", "Export is free. ", "\n\n"]), max_size=6)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=15)
@given(edits=st.lists(st.tuples(st.sampled_from(["a.md", "b.md"]), _TEXT), min_size=1, max_size=5))
async def test_any_run_of_edits_ends_as_a_first_indexing_would(tmp_path_factory, store, edits):
    folder = tmp_path_factory.mktemp("shop")
    documents = Documents(campaign := write(folder, {}), store, StandInEncoders())
    for name, parts in edits:
        write(folder, {name: "".join(parts)})
        await documents.refresh()
    fresh = Documents(campaign, empty := Store("sqlite://"), StandInEncoders())
    assert await documents.entries() == await fresh.entries()
    assert await documents.search("export", rerank=False) == await fresh.search("export", rerank=False)
    empty.close()


def test_a_parser_process_answers_as_this_one_does_and_outlives_its_death(tmp_path):
    write(tmp_path, {"a.md": "# Plans\nPro is $20.", "b.pdf": "Not a PDF."})
    good, bad, parser = tmp_path / "docs/a.md", tmp_path / "docs/b.pdf", ParserProcess(patient=False)
    assert parser(good) == parse(good)
    parser.kill()
    assert "was stopped" in parser(good)
    assert "b.pdf" in parser(bad)
    parser.close()


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_stopping_a_parser_stops_its_pdf_reader(tmp_path):
    write_pdf(tmp_path / "a.pdf", [(20, 50, "Pro is $20.")])
    parser = ParserProcess(patient=False)
    assert "cannot read" in parser(tmp_path / "missing.md")
    children = Path(f"/proc/{parser._process.pid}/task/{parser._process.pid}/children")
    with ThreadPoolExecutor() as pool:
        parsing = pool.submit(parser, tmp_path / "a.pdf")
        while not (found := children.read_text()):
            assert not parsing.done()
        reader = os.pidfd_open(int(found))
        signal.pidfd_send_signal(reader, signal.SIGSTOP)  # As a page that takes minutes would hold it.
        try:
            parser.kill()
            assert select.select([reader], [], [], 10)[0]
        finally:
            with suppress(ProcessLookupError):
                signal.pidfd_send_signal(reader, signal.SIGKILL)
            os.close(reader)
        assert "was stopped" in parsing.result()


def test_embedding_in_bulk_gives_the_same_vectors_and_takes_no_lock_of_a_reply():
    """On the real encoders."""
    lines = ["Pro is $20.", "You can export all of your invoices as CSV at any time.", "我们提供退款。"]
    usual = encoders.Encoders().embed(lines)

    def bulk():
        with encoders.in_bulk():
            return encoders.Encoders().embed(lines)

    with ThreadPoolExecutor() as pool, encoders._network(encoders.EMBEDDER, 128)._lock:
        assert np.allclose(pool.submit(bulk).result(60), usual, atol=1e-3)


def clustered(count):
    random = np.random.default_rng(0)
    topics = random.normal(size=(count // 8, 48))
    vectors = (topics[np.arange(count) % len(topics)] + 0.3 * random.normal(size=(count, 48))).astype("f")
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def test_linking_every_piece_grows_in_step_and_finds_the_nearest(monkeypatch):
    compared, exact = [], nearest._nearest

    def counting(asked, vectors, count):
        compared[-1] += len(asked) * len(vectors)
        return exact(asked, vectors, count)

    monkeypatch.setattr(nearest, "_nearest", counting)
    for count in (4000, 8000):
        compared.append(0)
        others, cosines = nearest.neighbours(vectors := clustered(count), range(count), 8)
    assert compared[1] == 2 * compared[0]
    assert all(len(set(row)) == 8 for row in others.tolist())
    assert (np.diff(cosines) <= 0).all()
    second = np.argsort(-vectors[:300] @ vectors.T)[:, 1]
    assert (others[:300, 1] == second).mean() > 0.9
