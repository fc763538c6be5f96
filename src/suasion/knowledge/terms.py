"""BM25 over English stems and Chinese characters and their pairs."""

import math
import re
import zlib
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from suasion.language.stems import stems
from suasion.models.encoders import Array

Terms = NDArray[np.uint32]
Name = frozenset[int]

_K1, _B = 1.2, 0.6
# A Chinese word of two characters is three terms, which together should weigh as one English word.
_HAN_WEIGHT = 0.4
# Kana and Hangul join a name to its particle with no space, as in "Proプランは".
_JOINED = re.compile(r"[\u3040-\u30ff\uac00-\ud7af]")


@lru_cache(maxsize=1024)  # Search and the guard read the same few passages many times in a reply.
def terms(text: str) -> Terms:
    """Each term as a hash, so that files indexed apart need no shared vocabulary. Odd hashes are Chinese."""
    found = [zlib.crc32(stem.encode()) & ~1 | chinese for stem, chinese in stems(text)]
    hashes = np.array(found, dtype=np.uint32)
    hashes.flags.writeable = False
    return hashes


@lru_cache(maxsize=4096)
def name_terms(text: str) -> Name:
    """The terms by which a name is known in a sentence: it is named if the sentence has them all."""
    return frozenset(terms.__wrapped__(_JOINED.sub(r" \g<0> ", text)).tolist())


class Bm25:
    def __init__(self, all_terms: Terms, lengths: Sequence[int]) -> None:
        """`all_terms` holds each text's terms in turn, and `lengths` says how many each has."""
        self._size = len(lengths)
        owners = np.repeat(np.arange(self._size, dtype=np.uint64), lengths)
        keys, counts = np.unique(all_terms.astype(np.uint64) << np.uint64(32) | owners, return_counts=True)
        self._terms, self._owners = (keys >> np.uint64(32)).astype(np.uint32), keys.astype(np.uint32)
        relative = np.array(lengths)[self._owners] / max(float(np.mean(lengths)), 1)
        self._weights = (counts * (_K1 + 1) / (counts + _K1 * (1 - _B + _B * relative))).astype(np.float32)

    def scores(self, query: Terms) -> Array:
        """In units of one word that only one text has, whatever the number of texts."""
        scores = np.zeros(self._size, dtype=np.float32)
        wanted = np.array(sorted(set(query.tolist())), dtype=np.uint32)
        starts, ends = (self._terms.searchsorted(wanted, side).tolist() for side in ("left", "right"))
        for term, start, end in zip(wanted.tolist(), starts, ends, strict=True):
            weight = self._rarity(end - start) / self._rarity(1) * (_HAN_WEIGHT if term & 1 else 1)
            scores[self._owners[start:end]] += weight * self._weights[start:end]
        return scores

    def _rarity(self, holders: int) -> float:
        return math.log(1 + (self._size - holders + 0.5) / (holders + 0.5))
