"""Splitting a document on its structure into short pieces that can be read alone."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from suasion.language.sentences import join_sentences, sentences
from suasion.text import estimate_tokens, one_line

# Short paragraphs are joined up to the first size; a paragraph stays whole up to the second.
JOINED_TOKENS = 130
PIECE_TOKENS = 400
_LINE_CHARS = 700
HEADING_CHARS = 120
_LINE_PART = re.compile(rf"\S.{{0,{_LINE_CHARS - 1}}}(?!\S)|\S{{{_LINE_CHARS}}}")


class Block(NamedTuple):
    """A paragraph's sentences, a list item or a table's rows, under its headings."""

    headings: tuple[str, ...]
    lines: list[str]
    url: str | None = None
    title: str | None = None


class Piece(NamedTuple):
    heading: str
    lines: list[str]
    """Sentences and rows. One that ends a line of the document ends in a newline."""
    tags: list[str]
    url: str | None = None
    """The address of the page that it comes from, if the document gives one."""
    title: str | None = None
    """That page's `title`, or else its top heading. Customers see it, so it is never other text."""

    def text(self, chosen: Iterable[int] | None = None) -> str:
        """The heading, then every line or the chosen ones."""
        lines = self.lines if chosen is None else [self.lines[index] for index in sorted(chosen)]
        body = join_sentences(lines).replace("\n ", "\n")
        return f"{self.heading}\n{body}".strip()


def paragraph(headings: tuple[str, ...], text: str) -> Block:
    lines: list[str] = []
    for line in text.split("\n"):
        if found := [one_line(sentence) for sentence in sentences(line)]:
            lines[-1:] = [*(last + "\n" for last in lines[-1:]), *found]
    return Block(headings, lines)


def split(blocks: Iterable[Block]) -> list[Piece]:
    pieces: list[Piece] = []
    size, section = 0, None
    for headings, whole, url, page_title in blocks:
        heading = " > ".join(title[:HEADING_CHARS] for title in headings[-2:])
        for lines in _parts(whole):
            tokens = sum(map(estimate_tokens, lines))
            # A question, or a line such as "Pro includes:", belongs with what follows it.
            leads = bool(pieces) and pieces[-1].lines[-1].rstrip().endswith(("?", "？", ":", "："))
            asks = lines[-1].endswith(("?", "？"))
            room = PIECE_TOKENS if leads else 0 if asks else JOINED_TOKENS
            if headings != section or size + tokens > room:
                pieces.append(Piece(heading, [], [], url, page_title))
                size, section = 0, headings
            pieces[-1].lines.extend([*lines[:-1], lines[-1].rstrip() + "\n"])
            size += tokens
    return pieces


def _parts(block: list[str]) -> Iterator[list[str]]:
    """A block's lines in runs of about equal size, each short enough for a piece."""
    lines = [
        part for line in block for part in (_LINE_PART.findall(line) if len(line) > _LINE_CHARS else [line])
    ]
    total = sum(map(estimate_tokens, lines))
    share = total / (total // PIECE_TOKENS + 1)
    part: list[str] = []
    size = 0
    for line in filter(None, lines):
        if part and size + estimate_tokens(line) / 2 > share:
            yield part
            part, size = [], 0
        part.append(line)
        size += estimate_tokens(line)
    if part:
        yield part
