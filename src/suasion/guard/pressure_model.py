"""A linear model of shop banners, for the pressure that no pattern foresaw.

benchmarks/train_pressure.py fits it to the texts that Yada et al. 2022 labelled, after Mathur et al. 2019
(github.com/yamanalab/ec-darkpattern, Apache-2.0), and to ordinary conversation.
"""

import re
import zlib
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from suasion.models.encoders import Array

KINDS = (None, "scarcity", "urgency", "social_proof")
WIDTH = 2**15
WEIGHTS = Path(__file__).with_name("pressure_weights.npy")
"""A row for each feature and a last one for the bias; a column for each kind."""

_SURE = 0.5


def features(text: str) -> NDArray[np.intp]:
    """Hashed words, word pairs and runs of letters. All numbers are one word, and so are all names."""
    words = re.findall(r"[^\W\d]+|0|[^\w\s]", re.sub(r"\d+(?:,\d{3})*", "0", text))
    shapes = ["Name" if word.istitle() else word.lower() for word in words]
    words = [word.lower() for word in words]
    grams = {f"w {word}" for word in words}
    grams |= {f"p {pair}" for row in (words, shapes) for pair in pairwise(["^", *row, "$"])}
    grams |= {f"<{word}>"[at : at + 4] for word in words for at in range(len(word) - 1)}
    return np.unique([zlib.crc32(gram.encode(errors="replace")) % WIDTH for gram in grams])


@cache
def _weights() -> Array:
    return np.asarray(np.load(WEIGHTS), dtype=np.float32)


def likely_pressure(text: str, weights: Array | None = None) -> str | None:
    weights = _weights() if weights is None else weights
    found = features(text)
    odds = np.exp(weights[found].sum(axis=0) / np.sqrt(len(found)) + weights[-1])
    return KINDS[1 + int(odds[1:].argmax())] if odds[0] < (1 - _SURE) * odds.sum() else None
