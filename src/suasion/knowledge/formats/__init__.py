"""Reading each kind of document as a person sees it. A format's libraries are imported when a file needs them."""

from importlib import import_module
from pathlib import Path

from suasion.errors import InputError
from suasion.knowledge.formats.limits import MAX_FILE_BYTES, MAX_PIECES, PastLimitError, limit
from suasion.knowledge.pieces import Piece, split
from suasion.text import one_line

__all__ = ["check", "html_to_markdown", "read_pieces"]

# The module whose `read(path)` gives a file's blocks.
_READERS = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".mdx": "markdown",
    ".txt": "text",
    ".html": "html",
    ".htm": "html",
    ".pdf": "pdf",
    ".docx": "docx",
    ".pptx": "pptx",
    ".xlsx": "xlsx",
    ".xls": "xls",
    ".csv": "csv",
    ".tsv": "csv",
}


def check(path: Path) -> None:
    """Refuse a file for its kind or its size, without reading it."""
    if path.suffix.lower() not in _READERS:
        raise InputError(f"{path} is not a kind of file that is read; save it as {', '.join(_READERS)}")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"{path} is larger than {MAX_FILE_BYTES // 1_000_000} MB; split it")
    if not path.stat().st_size:
        raise InputError(f"{path} has no text: it is empty; save it again, or remove it")


def read_pieces(path: Path) -> list[Piece]:
    reader = import_module(f"{__name__}.{_READERS[path.suffix.lower()]}")
    try:
        pieces = split(reader.read(path))
        limit(len(pieces), MAX_PIECES, "pieces")
    except PastLimitError as error:
        raise InputError(f"{path} has {error}; split it") from error
    except (InputError, ImportError):
        raise
    except Exception as error:  # Each parser has errors of its own for a damaged file.
        cause = one_line(str(error))[:100] or type(error).__name__
        raise InputError(f"{path} is locked or damaged ({cause}); save an unlocked copy") from error
    if not pieces:
        raise InputError(f"{path} has no text; if it is a scan, run text recognition (OCR) on it")
    return pieces


def html_to_markdown(html: str) -> str:
    """A web page's main content as a reader sees it, with its links. Past a limit, raises `InputError`."""
    from suasion.knowledge.formats.html import page_markdown

    try:
        return page_markdown(html)
    except PastLimitError as error:
        raise InputError(f"the page has {error}") from error
