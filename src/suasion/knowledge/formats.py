"""Reading each kind of document into blocks of text. Converters are imported when a file needs them."""

import datetime
import io
import re
import zipfile
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from suasion.errors import InputError
from suasion.files import read_text
from suasion.knowledge.pieces import Block, Piece, paragraph, split, table
from suasion.tables import read_rows
from suasion.text import estimate_tokens, one_line

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_CELLS = 2_000_000
MAX_PIECES = 100_000

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n)(?:(?:[\w-]+:|[ -] ).*\n)*---\n")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_WRAPPED_TOKENS = 20


def check(path: Path) -> None:
    """Refuse a file for its kind or its size, without reading it."""
    if path.suffix.lower() not in _READERS:
        raise InputError(f"{path} is not a kind of file that is read; save it as {', '.join(_READERS)}")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"{path} is larger than {MAX_FILE_BYTES // 1_000_000} MB; split it")


def read_pieces(path: Path) -> list[Piece]:
    try:
        pieces = split(_READERS[path.suffix.lower()](path))
    except (InputError, ImportError):
        raise
    except Exception as error:  # Each parser has errors of its own for a damaged file.
        cause = one_line(str(error))[:100] or type(error).__name__
        raise InputError(f"{path} is locked or damaged ({cause}); save an unlocked copy") from error
    if not pieces:
        raise InputError(f"{path} has no text; if it is a scan, run text recognition (OCR) on it")
    if len(pieces) > MAX_PIECES:
        raise InputError(f"{path} has over {MAX_PIECES:,} pieces; split it")
    return pieces


def _blocks(text: str, *, markup: bool) -> Iterator[Block]:
    """Without `markup`, headings, lists and tables still count, but `*` and `<` are plain characters."""
    parser = MarkdownIt("commonmark", {"html": markup}).enable("table")
    if not markup:
        parser.disable(["reference", "inline"])
    tokens = iter(parser.parse(_CONTROL.sub("", text).replace("\f", "\n\n")))
    titles: dict[str, str] = {}
    bare, marker = False, ""
    for token in tokens:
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
            from markitdown.converters import HtmlConverter

            for block in _blocks(HtmlConverter().convert_string(token.content).markdown, markup=False):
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
    from markitdown import StreamInfo, converters

    return str(getattr(converters, name)().convert(io.BytesIO(content), StreamInfo()).markdown)


def _html(path: Path) -> Iterator[Block]:
    return _blocks(_converted("HtmlConverter", path.read_bytes()), markup=True)


def _pdf(path: Path) -> Iterator[Block]:
    return _blocks(_converted("PdfConverter", path.read_bytes()), markup=False)


def _word(path: Path) -> Iterator[Block]:
    _refuse_bomb(path)
    return _blocks(_converted("DocxConverter", path.read_bytes()), markup=True)


def _csv(path: Path) -> Iterator[Block]:
    return table((), ([_CONTROL.sub("", cell) for cell in row] for row in read_rows(path)))


def _excel(path: Path) -> Iterator[Block]:
    """By openpyxl, since MarkItDown writes 15% as 0.15, drops currencies and reads hidden sheets."""
    from openpyxl import load_workbook

    _refuse_bomb(path)
    book = load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
    cells = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # Some programs record a wrong size.
        rows = []
        for row in sheet.iter_rows():
            if (cells := cells + len(row) + 1) > MAX_CELLS:
                raise InputError(f"{path} has over {MAX_CELLS:,} cells; split it")
            rows.append([_shown(cell.value, cell.number_format or "") for cell in row])
        yield from table(() if re.fullmatch(r"Sheet\d*", sheet.title) else (sheet.title,), rows)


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
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(f"{path} unpacks to over {MAX_UNPACKED_BYTES // 1_000_000} MB; split it")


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
