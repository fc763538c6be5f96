"""Reading each kind of document into blocks of text. Converters are imported when a file needs them."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import iterparse

from markdown_it import MarkdownIt
from markdown_it.token import Token

from suasion.errors import InputError
from suasion.files import printed, read_text
from suasion.knowledge.pieces import Block, Piece, paragraph, split, table
from suasion.tables import MAX_COLUMNS, read_rows
from suasion.text import estimate_tokens, one_line

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 100_000_000
# A parser needs memory for each tag, line or cell, however few bytes those take.
MAX_TAGS = 2_000_000
MAX_CHARACTERS = 20_000_000
MAX_LINES = 500_000
MAX_CELLS = 2_000_000
MAX_DEPTH = 100
MAX_PIECES = 100_000

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n)(?:(?:[\w-]+:|[ -] ).*\n)*---\n")
_WRAPPED_TOKENS = 20
_FURNITURE = "nav, dialog, img, [role=navigation], [role=dialog]"
_MAIN = "main, [role=main]"
_HIDDEN = '[hidden], [style*="display:none" i], [style*="display: none" i]'


class _PastLimitError(Exception):
    """Its text says what a file has too much of."""


def _limit(count: int, most: int, what: str) -> None:
    if count > most:
        raise _PastLimitError(f"over {most:,} {what}")


def check(path: Path) -> None:
    """Refuse a file for its kind or its size, without reading it."""
    if path.suffix.lower() not in _READERS:
        raise InputError(f"{path} is not a kind of file that is read; save it as {', '.join(_READERS)}")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"{path} is larger than {MAX_FILE_BYTES // 1_000_000} MB; split it")
    if not path.stat().st_size:
        raise InputError(f"{path} has no text: it is empty; save it again, or remove it")


def read_pieces(path: Path) -> list[Piece]:
    try:
        pieces = split(_READERS[path.suffix.lower()](path))
        _limit(len(pieces), MAX_PIECES, "pieces")
    except _PastLimitError as error:
        raise InputError(f"{path} has {error}; split it") from error
    except (InputError, ImportError):
        raise
    except Exception as error:  # Each parser has errors of its own for a damaged file.
        cause = one_line(str(error))[:100] or type(error).__name__
        raise InputError(f"{path} is locked or damaged ({cause}); save an unlocked copy") from error
    if not pieces:
        raise InputError(f"{path} has no text; if it is a scan, run text recognition (OCR) on it")
    return pieces


def _blocks(text: str, *, markup: bool) -> Iterator[Block]:
    """Without `markup`, headings, lists and tables still count, but `*` and `<` are plain characters."""
    _limit(len(text), MAX_CHARACTERS, "characters")
    _limit(text.count("\n"), MAX_LINES, "lines")
    parser = MarkdownIt("commonmark", {"html": markup, "maxNesting": MAX_DEPTH + 2}).enable("table")
    if not markup:
        parser.disable(["reference", "inline"])
    tokens = iter(parser.parse(printed(text).replace("\f", "\n\n")))
    titles: dict[str, str] = {}
    bare, marker = False, ""
    for token in tokens:
        _limit(token.level, MAX_DEPTH, "levels of nesting")  # The parser drops what is deeper.
        headings = tuple(filter(None, titles.values()))
        if token.type == "heading_open":
            # A heading with nothing under it may be the fact itself: "## Shipping is free".
            if bare and token.tag <= max(titles):
                yield paragraph(headings[:-1], titles[max(titles)])
            titles = {level: title for level, title in titles.items() if level < token.tag}
            titles[token.tag], bare = one_line(_inline(next(tokens))), True
        elif token.type == "list_item_open":
            marker = f"{token.info}) " if token.info else ""
        elif token.type == "table_open":
            yield from table(headings, _rows(tokens))
            bare = False
        elif token.type in ("inline", "fence", "code_block"):
            yield paragraph(headings, marker + _unwrap(_inline(token)))
            bare, marker = False, ""
        elif token.type == "html_block" and not re.fullmatch(r"(?s)\s*<!--((?!-->).)*-->\s*", token.content):
            for block in _blocks(_converted("HtmlConverter", token.content.encode()), markup=False):
                yield Block(headings + block.headings, block.lines)
                bare = False
    if bare:
        *above, last = titles.values()
        yield paragraph(tuple(filter(None, above)), last)


def _rows(tokens: Iterator[Token]) -> list[list[str]]:
    rows: list[list[str]] = []
    while (token := next(tokens)).type != "table_close":
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline":
            rows[-1].append(_inline(token))
    return rows


def _inline(token: Token) -> str:
    """The words that a reader sees, and each link's address."""
    if not token.children:
        return token.content
    parts: list[str] = []
    address = ""
    for child in token.children:
        if child.type == "link_open":
            address = str(child.attrs["href"])
        elif child.type == "link_close" and address.startswith("http") and parts[-1:] != [address]:
            parts.append(f" ({address})")
        elif child.type in ("softbreak", "hardbreak") or child.content.startswith("<br"):
            parts.append("\n")
        elif child.type in ("text", "code_inline"):
            parts.append(child.content)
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


def _markdown(path: Path) -> Iterator[Block]:
    return _blocks(_FRONT_MATTER.sub("", read_text(path)), markup=True)


def _text(path: Path) -> Iterator[Block]:
    return _blocks(read_text(path), markup=False)


def _converted(name: str, content: bytes) -> str:
    # MarkItDown itself would load a model to guess the kind of file, so its converters are called directly.
    from markitdown import ResourceLimitExceeded, StreamInfo, converters

    _limit(content.count(b"<"), MAX_TAGS, "tags")
    try:
        return str(getattr(converters, name)().convert(io.BytesIO(content), StreamInfo()).markdown)
    except ResourceLimitExceeded as error:
        raise _PastLimitError(f"too much in it ({one_line(str(error))})") from error


def html_to_markdown(html: str) -> str:
    """A web page's main content, with its links."""
    from bs4 import BeautifulSoup

    page = BeautifulSoup(html, "html.parser")
    furniture = page.select(_FURNITURE)
    if page.select_one(_MAIN):
        furniture += page.select(f":is({_HIDDEN}):not({_MAIN}, :is({_MAIN}) *, :has({_MAIN}))")
    for element in furniture:
        element.extract()
    return _converted("HtmlConverter", page.encode())


def _html(path: Path) -> Iterator[Block]:
    return _blocks(html_to_markdown(read_text(path)), markup=True)


def _pdf(path: Path) -> Iterator[Block]:
    content = path.read_bytes()
    _refuse_pdf_bomb(content)
    return _blocks(_converted("PdfConverter", content), markup=False)


def _word(path: Path) -> Iterator[Block]:
    _refuse_bomb(path)
    return _blocks(_converted("DocxConverter", path.read_bytes()), markup=True)


def _csv(path: Path) -> Iterator[Block]:
    return table((), _Budget().spend(read_rows(path)))


class _Budget:
    """Counts a file's cells as they are read. In Excel, any number of cells can share one long text."""

    cells = characters = 0

    def spend(self, rows: Iterable[list[str]]) -> Iterator[list[str]]:
        for row in rows:
            self.cells += len(row) or 1
            self.characters += sum(map(len, row))
            _limit(self.cells, MAX_CELLS, "cells")
            _limit(self.characters, MAX_CHARACTERS, "characters")
            yield row


def _excel(path: Path) -> Iterator[Block]:
    """By openpyxl, since MarkItDown writes 15% as 0.15, drops currencies and reads hidden sheets."""
    from openpyxl import load_workbook

    _refuse_bomb(path)
    book = load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
    budget = _Budget()
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # Some programs record a wrong size.
        hidden = _hidden_columns(sheet)
        rows = budget.spend(
            ["" if at in hidden else _shown(one.value, one.number_format or "") for at, one in enumerate(row)]
            for row in sheet.iter_rows()
        )
        yield from table(() if re.fullmatch(r"Sheet\d*", sheet.title) else (sheet.title,), rows)


def _hidden_columns(sheet: Any) -> set[int]:
    """Counted from 0. openpyxl does not give them for a sheet that it streams."""
    hidden: set[int] = set()
    with sheet._get_source() as source:
        for _, element in iterparse(source, ["start"]):
            if element.tag.endswith("}sheetData"):
                break
            if element.tag.endswith("}col") and element.get("hidden") in ("1", "true"):
                hidden.update(range(MAX_COLUMNS)[int(element.attrib["min"]) - 1 : int(element.attrib["max"])])
    return hidden


def _shown(value: Any, number_format: str) -> str:
    """A cell as its sheet shows it, as far as the meaning depends on that."""
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    # "[$€-407]" is the euro sign with a locale; "_€" only leaves a space as wide as one.
    shape = re.sub(r"\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|_.", r"\1", number_format.split(";")[0])
    percent = "%" if "%" in re.sub(r'"[^"]*"|\\.', "", shape) else ""
    number = value * 100 if percent else value
    decimals = re.search(r"0\.(0+)(?![0#E])", shape)
    digits = f"{number:.{len(decimals[1])}f}" if decimals else f"{number:.15g}"
    currency = re.search(r"[A-Z]{0,2}[$€£¥￥₹₩]|\b[A-Z]{3}\b|元", shape)
    if currency and currency[0].isalpha():
        return f"{digits} {currency[0]}"
    return f"{currency[0] if currency else ''}{digits}{'%' if '%' in shape else ''}"


def _refuse_bomb(path: Path) -> None:
    """zipfile never unpacks more than an entry declares, so the declared sizes are a true bound."""
    with zipfile.ZipFile(path) as archive:
        _limit(
            sum(entry.file_size for entry in archive.infolist()), MAX_UNPACKED_BYTES, "bytes once unpacked"
        )
        tags = 0
        for entry in archive.infolist():
            with archive.open(entry) as part:
                while chunk := part.read(1_000_000):
                    _limit(tags := tags + chunk.count(b"<"), MAX_TAGS, "tags")


def _refuse_pdf_bomb(content: bytes) -> None:
    """A PDF declares no sizes, and its parser unpacks whole every stream that is not a picture."""
    size = 0
    for part in content.split(b"endstream"):
        found = re.search(rb">>\s*stream\s+", part)
        if found and not re.search(rb"/Subtype\s*/Image", part[: found.start()]):
            with suppress(zlib.error):
                size += len(zlib.decompressobj().decompress(part[found.end() :], MAX_UNPACKED_BYTES + 1))
            _limit(size, MAX_UNPACKED_BYTES, "bytes once unpacked")


_READERS: dict[str, Callable[[Path], Iterator[Block]]] = {
    ".md": _markdown,
    ".markdown": _markdown,
    ".txt": _text,
    ".html": _html,
    ".htm": _html,
    ".pdf": _pdf,
    ".docx": _word,
    ".xlsx": _excel,
    ".csv": _csv,
    ".tsv": _csv,
}
