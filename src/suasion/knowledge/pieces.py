"""Splitting a document on its structure into short pieces that can be read alone."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from suasion.language.sentences import join_sentences, sentences
from suasion.text import estimate_tokens, one_line

# Short paragraphs are joined up to the first size; a paragraph stays whole up to the second.
JOINED_TOKENS = 130
PIECE_TOKENS = 400
_LINE_CHARS = 700
_HEADING_CHARS = 120
_DIGIT = re.compile(r"\d")
_LINE_PART = re.compile(rf"\S.{{0,{_LINE_CHARS - 1}}}(?!\S)|\S{{{_LINE_CHARS}}}")


class Block(NamedTuple):
    """A paragraph's sentences, a list item or a table's rows, under its headings."""

    headings: tuple[str, ...]
    lines: list[str]


class Piece(NamedTuple):
    heading: str
    lines: list[str]
    """Sentences and rows. One that ends a line of the document ends in a newline."""
    tags: list[str]
    url: str | None = None
    """The address of the page that it comes from, if the document gives one."""
    title: str | None = None
    """That page's title."""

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


def table(headings: tuple[str, ...], cells: Iterable[Sequence[str]]) -> Iterator[Block]:
    """Each row with its header, as in "Plan: Pro; Price: $12". A title row becomes a heading."""
    rows = [row for row in ([one_line(cell) for cell in row] for row in cells) if any(row)]
    widths = [sum(map(bool, row)) for row in rows]
    widest = max(widths, default=0)
    start = next((at for at, width in enumerate(widths) if width > 1 and 2 * width > widest), len(rows))
    # Two columns that begin "Price | $12" are names and values, with no header.
    if start >= len(rows) - 1 or (widest == 2 and _DIGIT.search(rows[start][-1])):
        start = len(rows)
    elif (upper := next((at for at in (start, start - 1) if _has_two_rows(rows, at)), None)) is not None:
        if rows[upper + 1][0] and rows[upper][0] and not any(rows[upper][2:]):
            start = upper + 1  # "Currency | EUR" above the header is a title.
        else:
            rows[upper : upper + 2], start = [_joined(*rows[upper : upper + 2])], upper
    plain = [": ".join(filter(None, row)) for row in rows]
    lines = plain[:start]
    if lines and start < len(rows) and len(title := "; ".join(lines)) <= _HEADING_CHARS:
        headings, lines = (*headings, title), []  # "Prices in euros" holds for every row.
    # A lone cell in the table's first column is a note.
    first = min((next(at for at, cell in enumerate(row) if cell) for row in rows), default=0)
    for at in range(start + 1, len(rows)):
        named = zip_longest(rows[start][: len(rows[at])], rows[at], fillvalue="")
        line = "; ".join(f"{name[:_HEADING_CHARS]}: {cell}" if name else cell for name, cell in named if cell)
        lines.append(plain[at] if plain[at] == rows[at][min(first, len(rows[at]) - 1)] else line)
    yield Block(headings, [line + "\n" for line in lines])


def _has_two_rows(rows: list[list[str]], at: int) -> bool:
    """Whether a header at this row goes on in the next, as with units, or "Price" over "Month" and "Year"."""
    if not 0 <= at < len(rows) - 2 or sum(map(bool, rows[at])) < 2 or _DIGIT.search("".join(rows[at + 1])):
        return False
    # A word over a number names it. It is no record if it lacks a first cell, or fills a gap above it.
    return any(
        lower and _DIGIT.search(value) and not (upper and rows[at + 1][0])
        for upper, lower, value in list(zip_longest(*rows[at : at + 3], fillvalue=""))[1:]
    )


def _joined(upper: list[str], lower: list[str]) -> list[str]:
    """A merged cell's text is in its first column only, and is what tells equal names apart."""
    names, group, counts = [], "", Counter(lower)
    for above, below in zip_longest(upper, lower, fillvalue=""):
        group = above or group
        over = group if below and counts[below] > 1 else above
        names.append(f"{over} ({below})" if over and below else over or below)
    return names


def split(blocks: Iterable[Block]) -> list[Piece]:
    pieces: list[Piece] = []
    size, section = 0, None
    for headings, whole in blocks:
        heading = " > ".join(title[:_HEADING_CHARS] for title in headings[-2:])
        for lines in _parts(whole):
            tokens = sum(map(estimate_tokens, lines))
            # A question, or a line such as "Pro includes:", belongs with what follows it.
            leads = bool(pieces) and pieces[-1].lines[-1].rstrip().endswith(("?", "？", ":", "："))
            asks = lines[-1].endswith(("?", "？"))
            room = PIECE_TOKENS if leads else 0 if asks else JOINED_TOKENS
            if headings != section or size + tokens > room:
                pieces.append(Piece(heading, [], []))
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
