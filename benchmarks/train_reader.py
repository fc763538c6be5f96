"""Fit the reader's weights to the packs' examples and to public messages, and write them into the package.

    python -m benchmarks.train_reader DATA [--cache FILE]

DATA is the folder of the public data sets. Fitting the customer's side takes about 17 GB of memory.
Weights whose examples have not changed are kept; delete a file to have it fitted again.
"""

import argparse
import hashlib
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix

from benchmarks.messages import persuaded, public, written
from suasion.language import classifier
from suasion.language.classifier import BUCKETS, MEANING_SHARE, SHARPNESS, WEIGHTS, Example
from suasion.language.labels import SIDES, SIGNALS
from suasion.language.packs import LANGUAGES, shipped, shipped_examples
from suasion.language.sentences import is_question, sentences
from suasion.models.encoders import Encoders

YEAR = 2027
"""The examples' years of birth are a minor's or an adult's as of this year."""
WIDTHS = {"customer": 320, "agent": 192, "claims": 192}
PENALTY = 8.0
# A row from outside the packs tells only these labels. Donors do speak of hardship, and do say stop.
TOLD_BY_INTENT = (*SIGNALS, "take", "commit", "decline", "retract", "refuse")
NOT_IN_PERSUASION = ("crisis", "minor", "human", "cancel")

Told = dict[Example, tuple[str, ...]]


def examples(side: str) -> list[Example]:
    found = {}
    for language in LANGUAGES:
        groups = [getattr(shipped_examples(language), side)]
        for group in [*groups, shipped(language).commands] if side == "customer" else groups:
            for key, texts in group.items():
                found |= {text: (text, language, frozenset(key.split()) - {"other"}) for text in texts}
    return list(found.values())


def digest(side: str) -> str:
    """Of what the weights were fitted to, so that a test can tell when they are out of date."""
    lines = sorted(f"{text}\t{' '.join(sorted(labels))}" for text, _, labels in examples(side))
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


def is_stale(side: str) -> bool:
    if not (file := WEIGHTS / f"{side}.npz").exists():
        return True
    with np.load(file) as weights:
        return bool(weights["digest"] != digest(side))


def embedded(texts: list[str], cache: Path | None) -> np.ndarray:
    known = {}
    if cache and cache.exists():
        with np.load(cache) as file:
            known = dict(zip(file["texts"].tolist(), file["vectors"], strict=True))
    if new := [text for text in dict.fromkeys(texts) if text not in known]:
        known |= zip(new, Encoders.meaning(new), strict=True)
        if cache:
            np.savez(cache, texts=list(known), vectors=list(known.values()))
    return np.array([known[text] for text in texts])


def with_sentences(rows: list[Example]) -> list[Example]:
    """Each sentence of an ordinary message is ordinary too, and the reader reads them one by one."""
    parts = [
        (part, language, labels) for text, language, labels in rows if not labels for part in sentences(text)
    ]
    return list(dict.fromkeys([*rows, *parts]))


def outside(data: Path) -> Told:
    told = dict.fromkeys(with_sentences(persuaded(data)), NOT_IN_PERSUASION)
    return told | dict.fromkeys([*with_sentences(public(data, "fit")), *written("fit")], TOLD_BY_INTENT)


def targets(own: list[Example], others: Told, labels: tuple[str, ...]) -> np.ndarray:
    """1, 0, or -1 for not known."""
    rows = [[label in its for label in labels] for *_, its in own]
    for at, ((text, _, its), told) in enumerate(others.items()):
        known = {label: label in its for label in told}
        if not its and is_question(text) and len(sentences(text)) == 1 and at % 3 == 0:
            known["asks"] = True
        rows.append([known.get(label, -1) for label in labels])
    return np.array(rows, dtype=int)


def fit(side: str, own: list[Example], others: Told, cache: Path | None) -> dict[str, np.ndarray]:
    from sklearn.svm import SVC

    labels, rows = SIDES[side], [*own, *others]
    wanted = targets(own, others, labels)
    vectors = embedded([classifier.meaning_view(text, YEAR) for text, *_ in rows], cache)
    basis = np.linalg.svd(vectors[: len(own)], full_matrices=False)[2][: WIDTHS[side]].T
    vectors = classifier.projected(vectors, basis)

    counts = [classifier.wording_view(text, language, YEAR) for text, language, _ in rows]
    holders = np.bincount([bucket for one in counts for bucket in one], minlength=BUCKETS)
    rarity = (1 + np.log((1 + len(rows)) / (1 + holders))).astype(np.float32)
    buckets, values = zip(*(classifier.weighted(one, rarity) for one in counts), strict=True)
    starts = np.cumsum([0, *map(len, buckets)])
    wording = csr_matrix((np.concatenate(values), np.concatenate(buckets), starts), (len(rows), BUCKETS))

    kernel = np.empty((len(rows), len(rows)))
    for at in range(0, len(rows), 2000):
        block = slice(at, at + 2000)
        kernel[block] = MEANING_SHARE * np.exp(SHARPNESS * (vectors[block] @ vectors.T - 1))
        kernel[block] += (1 - MEANING_SHARE) * (wording[block] @ wording.T).toarray()
    duals, bias = np.zeros((len(rows), len(labels)), np.float32), np.zeros(len(labels), np.float32)
    for column in range(len(labels)):
        known = wanted[:, column] >= 0
        machine = SVC(C=PENALTY, kernel="precomputed", cache_size=2000)
        machine.fit(kernel, wanted[:, column] > 0, sample_weight=np.where(known, 1, 1e-9))
        duals[machine.support_, column], bias[column] = machine.dual_coef_[0], machine.intercept_[0]

    used = np.abs(duals).max(axis=1) > 1e-4
    by_bucket = (1 - MEANING_SHARE) * (wording.T @ duals)
    scale = np.abs(by_bucket).max() / 127
    return {
        "labels": np.array(labels),
        "basis": basis.astype(np.float16),
        "supports": np.rint(127 * vectors[used] / np.abs(vectors[used]).max(1, keepdims=True)).astype(
            np.int8
        ),
        "by_support": (MEANING_SHARE * duals[used]).astype(np.float16),
        "rarity": rarity.astype(np.float16),
        "by_bucket": np.rint(by_bucket / scale).astype(np.int8),
        "bucket_scale": np.float32(scale),
        "bias": bias,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--cache", type=Path, help="an .npz file that keeps the embeddings between runs")
    options = parser.parse_args()
    for side in filter(is_stale, SIDES):
        others = outside(options.data) if side == "customer" else {}
        weights = fit(side, examples(side), others, options.cache)
        np.savez_compressed(WEIGHTS / f"{side}.npz", **weights, digest=digest(side))
        print(f"{side}: {len(weights['supports'])} supports")


if __name__ == "__main__":
    main()
