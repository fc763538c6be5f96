"""Markdown's tokens as blocks under their headings. Web pages and Word files come this way too."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from suasion.files import printed
from suasion.knowledge.formats.grids import Row, Strong
from suasion.knowledge.formats.limits import MAX_CHARACTERS, MAX_DEPTH, MAX_LINES, limit
from suasion.knowledge.formats.marks import as_seen, icon_mark, is_price, worded_lines
from suasion.knowledge.formats.tables import tables
from suasion.knowledge.pieces import Block, paragraph
from suasion.text import estimate_tokens, one_line

_WRAPPED_TOKENS = 20
_LOWEST = 7


class Outline:
    """The headings in force as a document goes by. An empty heading ends the section of its level."""

    def __init__(self, title: str = "") -> None:
        self._titles = {0: title}
        self._bare = False

    def heading(self, level: int, text: str) -> Iterator[Block]:
        text, lowest = one_line(as_seen(text)), max(self._titles)
        # A pricing card sets its price as a heading, often a larger one than its name.
        under_name = self._bare and level <= lowest
        if is_price(text, or_free=under_name and level < lowest):
            if under_name or level < lowest < _LOWEST:
                yield from self.text(text)
                return
            level = _LOWEST
        if level <= lowest:
            yield from self.end()
        self._titles = {above: title for above, title in self._titles.items() if above < level}
        if text:
            self._titles[level] = text
        self._bare = bool(text)

    def text(self, text: str) -> Iterator[Block]:
        if text.strip():
            self._bare = False
            yield paragraph(self._headings(), worded_lines(as_seen(text)))

    def table(self, rows: Iterable[Row]) -> Iterator[Block]:
        self._bare = False
        return tables(self._headings(), rows)

    def end(self) -> Iterator[Block]:
        """A heading with nothing under it may be the fact itself: "## Shipping is free"."""
        if self._bare:
            *above, last = self._headings()
            yield paragraph(tuple(above), last)

    def _headings(self) -> tuple[str, ...]:
        return tuple(filter(None, self._titles.values()))


@cache
def parser(without: tuple[str, ...] = ()) -> MarkdownIt:
    made = MarkdownIt("commonmark", {"maxNesting": MAX_DEPTH + 2}).enable(["table", "strikethrough"])
    return made.disable(list(without))


def parse(text: str, without: tuple[str, ...] = ()) -> list[Token]:
    limit(len(text), MAX_CHARACTERS, "characters")
    limit(text.count("\n"), MAX_LINES, "lines")
    tokens = parser(without).parse(printed(text).replace("\f", "\n\n"))
    # The parser drops what is deeper.
    limit(max((token.level for token in tokens), default=0), MAX_DEPTH, "levels of nesting")
    return tokens


def top_heading(parsed: list[Token]) -> str:
    tops = (after for token, after in pairwise(parsed) if token.type == "heading_open" and token.tag == "h1")
    return next((one_line(as_seen(_inline(top))) for top in tops if not is_price(top.content)), "")


def blocks(parsed: list[Token], title: str = "") -> Iterator[Block]:
    """`title` is the top heading of a document that has none."""
    outline = Outline("" if top_heading(parsed) else title)
    tokens, marker = iter(parsed), ""
    for token in tokens:
        if token.type == "heading_open":
            yield from outline.heading(int(token.tag[1]), _inline(next(tokens)))
        elif token.type == "list_item_open":
            marker = f"{token.info}) " if token.info else ""
        elif token.type == "table_open":
            yield from outline.table(_rows(tokens))
        elif token.type in ("inline", "fence", "code_block"):
            if (text := _unwrap(_inline(token))).strip():
                yield from outline.text(marker + text)
            marker = ""
    yield from outline.end()


def _rows(tokens: Iterator[Token]) -> list[Row]:
    rows: list[Row] = []
    while (token := next(tokens)).type != "table_close":
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline":
            text = _inline(token)
            if not text.strip():
                text = "".join(_icon(child) for child in token.children or () if child.type == "image")
            bold = token.content.startswith("**") and token.content.endswith("**")
            rows[-1].append(Strong(text) if len(rows) == 1 or bold else text)
    return rows


def _icon(image: Token) -> str:
    return icon_mark(image.content, str(image.attrs["src"]).rpartition("/")[2][:100]) or image.content


def _inline(token: Token) -> str:
    """The words that a reader sees, and each link's address."""
    if not token.children:
        return token.content
    parts: list[str] = []
    address, struck = "", 0
    for child in token.children:
        if child.tag == "s":
            struck += child.nesting
            parts.append(" ")
        elif struck:
            continue
        elif child.type == "link_open":
            address = str(child.attrs["href"])
        elif child.type == "link_close" and address.startswith("http") and parts[-1:] != [address]:
            parts.append(f" ({address})")
        elif child.type in ("text", "code_inline"):
            parts.append(child.content)
        elif child.type in ("softbreak", "hardbreak") or child.content.startswith("<br"):
            parts.append("\n")
    return "".join(parts)


def _unwrap(text: str) -> str:
    """Join lines that only the margin broke. Short lines, as in a price list, stay apart."""
    lines = [line.strip() for line in text.split("\n")]
    parts = lines[:1]
    for before, line in pairwise(lines):
        if estimate_tokens(before) < _WRAPPED_TOKENS and not line[:1].islower():
            parts.append("\n")
        elif not "\u3000" <= before[-1:] <= "\uffef":
            parts.append(" ")
        parts.append(line)
    return "".join(parts)
