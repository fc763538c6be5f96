"""Labelling texts by their likeness to example sentences."""

import hashlib
import json
import re
import uuid
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from typing import Generic, TypeVar

import numpy as np
from platformdirs import user_cache_path

from suasion.models.encoders import EMBEDDER, Array, Encoders

Label = TypeVar("Label", bound=str)

_SHARPNESS = 1.5
_RIDGE = 0.15
_BLOCK = 512
_TOKEN = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+|[\u3400-\u9fff]|[?$%]")


def _terms(text: str) -> set[str]:
    words = [
        "0" if word.isdigit() else word[:6]  # A crude stem: "concerned" and "concerns" are one term.
        for word in _TOKEN.findall(text.lower().replace("’", "'").replace("？", "?"))
    ]
    return {*words, *map(" ".join, pairwise(["^", *words]))}


class ExampleClassifier(Generic[Label]):
    """Kernel ridge regression on embeddings: it has a closed form, so nothing is trained or shipped.

    Each label scores from 0 to 1, and a text that is like no example scores low on all. `wording` is the
    share of likeness that comes from shared words: embeddings follow a sentence's topic, so it helps where
    the labels are about what a sentence does. The methods block.
    """

    def __init__(
        self, examples: Mapping[Label, Sequence[str]], encoders: Encoders, wording: float = 0.0
    ) -> None:
        self.labels = list(examples)
        self._texts = [text for texts in examples.values() for text in texts]
        self._targets = np.repeat(np.eye(len(examples)), [len(texts) for texts in examples.values()], axis=0)
        self._encoders = encoders
        self._wording = wording

    def scores(self, texts: Sequence[str], vectors: Array | None = None) -> list[dict[Label, float]]:
        """For each text, every label's score. Pass the texts' `vectors` if you already have them."""
        scores = []
        for start in range(0, len(texts), _BLOCK):
            block = slice(start, start + _BLOCK)
            embedded = self._encoders.embed(texts[block]) if vectors is None else vectors[block]
            fitted = np.clip(self._likeness(texts[block], embedded) @ self._weights, 0, 1)
            scores += [dict(zip(self.labels, row, strict=True)) for row in fitted.tolist()]
        return scores

    def _likeness(self, texts: Sequence[str], vectors: Array) -> Array:
        likeness: Array = np.exp(_SHARPNESS * (vectors @ self._vectors.T - 1))
        if not self._wording:
            return likeness
        likeness *= 1 - self._wording
        likeness += self._wording * (self._words(texts) @ self._example_words.T)
        return likeness

    @cached_property
    def _weights(self) -> Array:
        gram = self._likeness(self._texts, self._vectors) + _RIDGE * np.eye(len(self._texts))
        return np.linalg.solve(gram, self._targets).astype(np.float32)

    @cached_property
    def _vocabulary(self) -> dict[str, tuple[int, float]]:
        """Each term's column and inverse document frequency."""
        counts = Counter(term for text in self._texts for term in _terms(text))
        common = sorted(term for term, count in counts.items() if count > 1)
        return {term: (column, np.log(len(self._texts) / counts[term])) for column, term in enumerate(common)}

    def _words(self, texts: Sequence[str]) -> Array:
        rows = np.zeros((len(texts), len(self._vocabulary)), dtype=np.float32)
        for row, text in zip(rows, texts, strict=True):
            for term in _terms(text) & self._vocabulary.keys():
                column, weight = self._vocabulary[term]
                row[column] = weight
        rows /= np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-6)
        return rows

    @cached_property
    def _example_words(self) -> Array:
        return self._words(self._texts)

    @cached_property
    def _vectors(self) -> Array:
        kind = type(self._encoders)
        key = json.dumps([kind.__module__, kind.__qualname__, EMBEDDER, self._texts])
        file = (
            user_cache_path("suasion") / "examples" / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.npy"
        )
        with suppress(OSError, ValueError, EOFError):
            return np.asarray(np.load(file), dtype=np.float32)
        vectors = self._encoders.embed(self._texts)
        # A read-only home only makes the next start slower.
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            partial = file.with_name(f"{uuid.uuid4().hex}.npy")
            np.save(partial, vectors)
            partial.replace(file)
        return vectors
