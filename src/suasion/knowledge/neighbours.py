"""The nearest vectors to each of many, in time that grows in step with their number."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from suasion.models.encoders import Array

Numbers = NDArray[np.intp]

_CELL = 512
_TREES = 6
_AT_ONCE = 64


def neighbours(vectors: Array, numbers: Sequence[int], count: int) -> tuple[Numbers, Array]:
    """For each of `numbers`, a row of the `count` nearest vectors, nearest first, and a row of their cosines.

    Thousands at once are compared only within cells of like vectors, so a few neighbours are missed.
    """
    asked = np.array(numbers, dtype=np.intp)
    if len(asked) <= _CELL * _TREES:
        return _nearest(vectors[asked], vectors, count)
    others = np.empty((len(vectors), _TREES, count), dtype=np.intp)
    cosines = np.empty(others.shape, dtype=np.float32)
    for tree in range(_TREES):
        for cell in _cells(vectors, np.arange(len(vectors)), np.random.default_rng(tree)):
            own = vectors[cell]
            near, cosines[cell, tree] = _nearest(own, own, count)
            others[cell, tree] = cell[near]
    found, _ = _distinct(others.reshape(len(vectors), -1), cosines.reshape(len(vectors), -1), count)
    # A neighbour that was in another cell every time is mostly a neighbour's neighbour.
    others = np.hstack([found[asked], found[found[asked]].reshape(len(asked), -1)])
    cosines = np.array([vectors[near] @ vectors[number] for number, near in zip(asked, others, strict=True)])
    return _distinct(others, cosines, count)


def _nearest(asked: Array, vectors: Array, count: int) -> tuple[Numbers, Array]:
    count = min(count, len(vectors))
    others = np.empty((len(asked), count), dtype=np.intp)
    cosines = np.empty(others.shape, dtype=np.float32)
    for start in range(0, len(asked), _AT_ONCE):
        rows = slice(start, start + _AT_ONCE)
        products = asked[rows] @ vectors.T
        others[rows] = np.argpartition(-products, count - 1)[:, :count]
        cosines[rows] = np.take_along_axis(products, others[rows], 1)
    return _distinct(others, cosines, count)


def _distinct(others: Numbers, cosines: Array, count: int) -> tuple[Numbers, Array]:
    """The best `count` of each row in order, each once. Of equals, the lower number is first."""
    order = np.argsort(others)
    others, cosines = np.take_along_axis(others, order, 1), np.take_along_axis(cosines, order, 1)
    cosines[:, 1:][others[:, 1:] == others[:, :-1]] = -np.inf
    order = np.argsort(-cosines, kind="stable")[:, :count]
    return np.take_along_axis(others, order, 1), np.take_along_axis(cosines, order, 1)


def _cells(vectors: Array, numbers: Numbers, random: np.random.Generator) -> Iterator[Numbers]:
    """Halve the vectors again and again, each time across a direction in which they differ much."""
    if len(numbers) <= _CELL:
        yield numbers
        return
    sample = vectors[random.choice(numbers, _CELL // 2)]
    sample -= sample.mean(axis=0)
    direction = sample.T @ (sample @ (sample[0] - sample[1]))
    ordered = numbers[np.argsort(vectors[numbers] @ direction)]
    for half in np.array_split(ordered, 2):
        yield from _cells(vectors, half, random)
