"""The probability of each label for a line of dialogue.

A support-vector machine for each label, on two views of the line: a multilingual embedding, which knows
paraphrases, and its runs of letters and words, which know negation, typos and numbers. The weights are
fitted to the packs' examples by `python -m benchmarks.train_reader`, and an operator's own examples
correct them when their campaign is opened.
"""

import re
import zlib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from suasion.language.packs import Language
from suasion.language.words import folded, in_digits, tokens, without_addresses

Array = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Array]
Example = tuple[str, Language, frozenset[str]]

WEIGHTS = Path(__file__).with_name("weights")
BUCKETS = 2**17
SHARPNESS = 2.0
MEANING_SHARE = 0.65
# From a margin to a probability, fitted on lines that were held out.
_SLOPE, _OFFSET = 4.0, 0.3
# An operator's example moves only the lines that are very like it.
_OWN_SHARPNESS, _OWN_RIDGE = 7.0, 0.05
_NUMBER = re.compile(r"(?<![\d.,])\d{1,4}(?![.,]?\d)")


def _by_size(text: str, year: int) -> str:
    """Each age and year as a typical one of a minor's or of an adult's: an embedding cannot compare them."""

    def typical(found: re.Match[str]) -> str:
        number = int(found[0])
        if 1900 <= number <= year - 4:
            return "2014" if number > year - 18 else "1980"
        return "14" if 8 <= number < 18 else "35" if 18 <= number < 100 else found[0]

    return _NUMBER.sub(typical, text)


def meaning_view(text: str, year: int) -> str:
    """What the encoder is given."""
    shouted = 2 * sum(map(str.isupper, text)) > sum(map(str.isalpha, text))
    return _by_size(text.lower() if shouted else text, year).replace("’", "'")


def wording_view(text: str, language: Language, year: int) -> Counter[int]:
    """How often the line has each bucket of hashed runs."""
    plain = _by_size(in_digits(without_addresses(text), language), year).replace("'", "").replace("’", "")
    words = tokens(plain)
    runs = [f"={word}" for word in words] + [f"{a}_{b}" for a, b in pairwise(["^", *words, "$"])]
    for word in folded(plain).split():
        padded = f" {word.strip('.,!。，！、')} "
        runs += [padded[at : at + size] for size in (2, 3, 4, 5) for at in range(len(padded) - size + 1)]
    return Counter(zlib.crc32(run.encode()) % BUCKETS for run in runs)


def weighted(counts: Counter[int], rarity: Array) -> tuple[NDArray[np.intp], Array]:
    """The buckets and their TF-IDF values, of length one."""
    buckets = np.fromiter(counts, np.intp, len(counts))
    values = (1 + np.log(np.fromiter(counts.values(), np.float32, len(counts)))) * rarity[buckets]
    return buckets, values / max(float(np.linalg.norm(values)), 1e-6)


def projected(vectors: Array, basis: Array) -> Array:
    shorter: Array = np.einsum("ld,dk->lk", vectors, basis)
    shorter /= np.linalg.norm(shorter, axis=1, keepdims=True)
    return shorter


@dataclass(frozen=True)
class Weights:
    labels: list[str]
    basis: Array
    """Shortens an embedding."""
    supports: Array
    """The shortened embeddings that the machines rest on."""
    by_support: Array
    rarity: Array
    by_bucket: Array
    bias: Array


@cache
def shipped_weights(name: str) -> Weights:
    with np.load(WEIGHTS / f"{name}.npz") as file:
        arrays = {key: file[key].astype(np.float32) for key in Weights.__annotations__ if key != "labels"}
        arrays["supports"] /= np.linalg.norm(arrays["supports"], axis=1, keepdims=True)
        arrays["by_bucket"] *= file["bucket_scale"]
        return Weights(labels=file["labels"].tolist(), **arrays)


class Classifier:
    def __init__(self, weights: Weights, embed: Embed, own: Sequence[Example] = ()) -> None:
        self._weights, self._embed = weights, embed
        self._own: tuple[Array, Array] | None = None
        if own:
            vectors, margins = self._margins([(text, language) for text, language, _ in own])
            signs = np.array([[1 if label in its else -1 for label in weights.labels] for *_, its in own])
            errors = signs * np.maximum(1 - signs * margins, 0)
            likeness = np.exp(_OWN_SHARPNESS * (vectors @ vectors.T - 1)) + _OWN_RIDGE * np.eye(len(own))
            self._own = vectors, np.linalg.solve(likeness, errors).astype(np.float32)

    def probabilities(self, lines: Sequence[tuple[str, Language]]) -> list[Mapping[str, float]]:
        if not lines:
            return []
        vectors, margins = self._margins(lines)
        if self._own:
            margins += np.exp(_OWN_SHARPNESS * (vectors @ self._own[0].T - 1)) @ self._own[1]
        chances = 1 / (1 + np.exp(-_SLOPE * margins - _OFFSET))
        return [dict(zip(self._weights.labels, row, strict=True)) for row in chances.tolist()]

    def _margins(self, lines: Sequence[tuple[str, Language]]) -> tuple[Array, Array]:
        weights, year = self._weights, date.today().year
        vectors = projected(self._embed([meaning_view(text, year) for text, _ in lines]), weights.basis)
        # Not `@`: BLAS's threads spin against the encoder's, and against each other's when messages overlap.
        likeness = np.exp(SHARPNESS * (np.einsum("ld,sd->ls", vectors, weights.supports) - 1))
        margins = np.einsum("ls,sk->lk", likeness, weights.by_support) + weights.bias
        for row, (text, language) in zip(margins, lines, strict=True):
            buckets, values = weighted(wording_view(text, language, year), weights.rarity)
            row += values @ weights.by_bucket[buckets]
        return vectors, margins
