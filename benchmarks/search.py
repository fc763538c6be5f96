"""How well and how quickly the documents are searched.

    python benchmarks/search.py xquad DATA/xquad [--questions N] [--keep FOLDER]
    python benchmarks/search.py mtrag DATA/mtrag [--keep FOLDER]
    python benchmarks/search.py scale DATA/xquad [--pieces N] [--files N]

`xquad` writes each passage as a file and pipes the questions through `suasion search --json`.
`mtrag` searches for each answerable later turn: alone, after its own conversation, and after another one,
which is a change of subject. The constants were chosen on the half that it calls "tuning".
`--keep` keeps the files and their database, so that a second run indexes nothing.
`scale` times `Documents.search` without reranking, with the check for changes and the embedding.
"""

import argparse
import asyncio
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
from sqlalchemy import Connection, select

from suasion.campaign import Campaign
from suasion.files import read_json_lines
from suasion.knowledge.documents import Documents
from suasion.knowledge.terms import Bm25, terms
from suasion.knowledge.topic import alternating
from suasion.language.sentences import sentences
from suasion.models.encoders import Array, Encoders
from suasion.store import Store
from suasion.store.documents import document_contents


def rows(data: Path, name: str) -> list[dict[str, Any]]:
    return [row for _, row in read_json_lines(data / f"{name}.jsonl")]


def write_campaign(folder: Path, files: dict[str, str]) -> None:
    (folder / "docs").mkdir(parents=True, exist_ok=True)
    (folder / "campaign.yaml").write_text("goal: Answer questions\n")
    for name, text in files.items():
        (folder / "docs" / name).write_text(text, encoding="utf-8")


def xquad(data: Path, scratch: Path, count: int | None) -> None:
    for asked, written in (("en", "en"), ("zh", "zh"), ("zh", "en")):
        passages, questions = rows(data, f"passages.{written}"), rows(data, f"questions.{asked}")[:count]
        write_campaign(scratch / written, {f"{row['id']}.md": row["text"] for row in passages})
        command = ["search", str(scratch / written), "--json", "--db", str(scratch / "search.db")]
        output = subprocess.run(
            [sys.executable, "-c", "from suasion.cli import main; main()", *command],
            input="\n".join(row["question"] for row in questions),
            stdout=subprocess.PIPE,
            encoding="utf-8",
            check=True,
        ).stdout
        found = [[hit["source"] for hit in json.loads(line)["hits"]] for line in output.strip().split("\n")]
        pairs = list(zip((f"{row['passage']}.md" for row in questions), found, strict=True))
        words = [terms(row["text"]) for row in passages]
        bm25 = Bm25(np.concatenate(words), [len(one) for one in words])
        alone = [
            passages[bm25.scores(terms(q["question"])).argmax()]["id"] == q["passage"] for q in questions
        ]
        print(
            f"{len(pairs)} {asked} questions, {len(passages)} {written} passages: "
            f"first {np.mean([hits[0] == right for right, hits in pairs]):.3f}, "
            f"top three {np.mean([right in hits for right, hits in pairs]):.3f} "
            f"(BM25 alone: first {np.mean(alone):.3f})",
            flush=True,
        )


async def mtrag(data: Path, scratch: Path) -> None:
    passages = rows(data, "passages")
    files = {row["id"]: f"{number}.txt" for number, row in enumerate(passages)}
    write_campaign(scratch / "mtrag", {files[row["id"]]: row["text"] for row in passages})
    later = [
        row
        for row in rows(data, "turns")
        if len(row["dialogue"]) > 1 and row["answerability"] in ("answerable", "partial")
    ]
    with closing(Store(scratch / "search.db")) as store:
        documents = Documents(Campaign.load(scratch / "mtrag"), store, Encoders())
        await documents.search("Load the index and the models.")
        for parity, half in enumerate(("tuning", "held-out")):
            turns = [row for row in later if zlib.crc32(row["id"].split("<::>")[0].encode()) % 2 == parity]
            own = [row["dialogue"][:-1] for row in turns]
            ways = {
                "alone": [[]] * len(own),
                "in its conversation": own,
                "after another": own[17:] + own[:17],
            }
            for way, histories in ways.items():
                scores, start = [], time.process_time()
                for row, history in zip(turns, histories, strict=True):
                    hits = await documents.search(row["dialogue"][-1], limit=4, earlier=alternating(history))
                    right = [hit for hit in hits if hit.source in map(files.get, row["passages"])]
                    scores.append([hits[0] in right, bool(right), any(hit.relevant for hit in right)])
                first, four, relevant = np.mean(scores, axis=0)
                used = 1000 * (time.process_time() - start) / len(turns)
                print(
                    f"{len(turns)} {half} turns, {way}: first {first:.3f}, top four {four:.3f}, and marked "
                    f"relevant {relevant:.3f}; {used:.0f} ms of CPU",
                    flush=True,
                )


class EmbeddingOnce(Encoders):
    """The large collection reuses sentences, so each is embedded once. Queries are not remembered."""

    def __init__(self, texts: list[str]) -> None:
        self._known = dict(zip(texts, super().embed(texts), strict=True))

    def embed(self, texts: Sequence[str]) -> Array:
        new = [text for text in texts if text not in self._known]
        fresh = dict(zip(new, super().embed(new), strict=True)) if new else {}
        return np.array([fresh[text] if text in fresh else self._known[text] for text in texts])


async def scale(data: Path, scratch: Path, pieces: int, files: int) -> None:
    """Each piece is three of the passages' sentences, drawn at random."""
    texts = [one for row in rows(data, "passages.en") for one in sentences(row["text"])]
    texts = [one for one in texts if 80 < len(one) < 250 and one[0].isalpha() and one.endswith(".")]
    draw = random.Random(0).sample
    write_campaign(
        scratch,
        {
            f"{number}.txt": "\n\n".join(" ".join(draw(texts, 3)) for _ in range(pieces // files))
            for number in range(files)
        },
    )
    encoders = EmbeddingOnce(texts)
    with closing(Store(scratch / "search.db")) as store:
        for step in ("first indexing, less the embedding", "loading in a new process"):
            documents, start = Documents(Campaign.load(scratch), store, encoders), time.process_time()
            await documents.refresh()
            print(f"{step}: {time.process_time() - start:.1f} s of CPU")
        times, cpu = [], []
        for row in rows(data, "questions.en")[:300]:
            start, used = time.perf_counter(), time.process_time()
            await documents.search(row["question"], rerank=False)
            cpu.append(1000 * (time.process_time() - used))
            times.append(1000 * (time.perf_counter() - start))
        stored = store.run_sync(count_pieces)
    print(
        f"{stored:,} pieces in {files} files, {len(times)} searches: median {np.median(times):.0f} ms, "
        f"95th percentile {np.percentile(times, 95):.0f} ms "
        f"({np.median(cpu):.0f} and {np.percentile(cpu, 95):.0f} ms of CPU); "
        f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB"
    )


def count_pieces(connection: Connection) -> int:
    return sum(map(len, connection.scalars(select(document_contents.c.term_counts))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=["xquad", "mtrag", "scale"])
    parser.add_argument("data", type=Path, help="the folder with the data set")
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--questions", type=int)
    parser.add_argument("--pieces", type=int, default=50_000)
    parser.add_argument("--files", type=int, default=500)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if options.measure == "xquad":
            xquad(options.data, options.keep or Path(scratch), options.questions)
        elif options.measure == "mtrag":
            asyncio.run(mtrag(options.data, options.keep or Path(scratch)))
        else:
            asyncio.run(scale(options.data, Path(scratch), options.pieces, options.files))


if __name__ == "__main__":
    main()
