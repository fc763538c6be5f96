"""Encoders that need no model: instant, deterministic, and aware only of the words that texts share."""

import re
import zlib
from collections.abc import Sequence

import numpy as np

from suasion.models.encoders import Array, Encoders, Pair

WIDTH = 384
_COMMON = {"a", "an", "and", "are", "can", "do", "for", "i", "in", "is", "it", "my", "of", "s", "the", "to"}
_COMMON |= {"there", "we", "what", "you", "your"}


def _words(text: str) -> set[str]:
    words = re.findall(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+", text.lower())
    return {word.removesuffix("s") for word in words if word not in _COMMON}


def _share(part: str, whole: str) -> float:
    words = _words(part)
    return len(words & _words(whole)) / max(len(words), 1)


class StandInEncoders(Encoders):
    def embed(self, texts: Sequence[str]) -> Array:
        """A hashed bag of words."""
        vectors = np.zeros((len(texts), WIDTH), dtype=np.float32)
        for row, text in enumerate(texts):
            for word in _words(text) or {""}:
                vectors[row, zlib.crc32(word.encode()) % WIDTH] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def relevance(self, pairs: Sequence[Pair]) -> Array:
        """Above zero when the passage has over half of the query's words."""
        return np.array([16 * _share(query, passage) - 8 for query, passage in pairs], dtype=np.float32)

    def entailment(self, pairs: Sequence[Pair]) -> Array:
        """Entailed as far as the premise has the claim's words; never contradicted."""
        shares = [_share(claim, premise) for premise, claim in pairs]
        return np.array([[0, share, 1 - share] for share in shares], dtype=np.float32).reshape(-1, 3)
