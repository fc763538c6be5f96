"""The section around a piece. Pieces are short so that they rank well, but an answer needs its conditions."""

from collections.abc import Container

from suasion.knowledge.index import Index
from suasion.text import estimate_tokens

# About 400 English words: three hits fit the prompt of a small model.
SECTION_TOKENS = 800


def section(index: Index, number: int, taken: Container[int] = ()) -> range:
    """A piece and its neighbours under one heading that are not `taken`: as many of the nearest as fit."""

    def place(at: int) -> tuple[str, str]:
        return index.sources[at], index.pieces[at].heading

    def size(at: int) -> int:
        return sum(map(estimate_tokens, index.pieces[at].lines))

    span, room = range(number, number + 1), SECTION_TOKENS - size(number)
    while True:
        before = span
        for at in (span.stop, span.start - 1):
            free = 0 <= at < len(index.pieces) and at not in taken
            if free and place(at) == place(number) and size(at) <= room:
                span, room = range(min(at, span.start), max(at + 1, span.stop)), room - size(at)
        if span == before:
            return span


def section_text(index: Index, span: range) -> str:
    lines = [line for number in span for line in index.pieces[number].lines]
    return index.pieces[span.start]._replace(lines=lines).text()
