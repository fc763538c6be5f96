"""Cutting text into sentences, and putting sentences together."""

import re
from collections.abc import Iterable

from sentencex import segment

from suasion.text import storable

_STOPS = ".!?。！？"
_CLOSERS = "\"'”’)）」』»"


def _pieces(text: str, language: str) -> list[str]:
    """They add up to `text`. A line break always ends a sentence; a stop inside a word never does."""
    pieces: list[str] = []
    for line in storable(text).splitlines(keepends=True):
        start = len(pieces)
        for piece in segment(language, line):
            if len(pieces) > start and (pieces[-1][-1] in ".!?" or not piece.strip()):
                pieces[-1] += piece
            elif piece:
                pieces.append(piece)
    return pieces


def sentences(text: str, language: str = "en") -> list[str]:
    """`language` only tells which abbreviations end no sentence: the stops of every script are known."""
    return [sentence for piece in _pieces(text, language) if (sentence := piece.strip())]


def finished_sentences(text: str, language: str = "en") -> tuple[list[str], str]:
    """Split text that is still arriving into its finished sentences and the rest."""
    *done, last = _pieces(text, language) or [""]
    if last.endswith("\n") or (last[-1:].isspace() and len(sentences(f"{last}The end", language)) > 1):
        done, last = [*done, last], ""
    return [sentence for piece in done if (sentence := piece.strip())], last


def join_sentences(parts: Iterable[str]) -> str:
    """Join with spaces, except after full-width punctuation, which carries its own."""
    text = ""
    for part in filter(None, parts):
        text += part if not text or text[-1] in "。！？）" else " " + part
    return text


def is_finished(text: str) -> bool:
    return text.rstrip(_CLOSERS).endswith(tuple(_STOPS))


def is_question(text: str) -> bool:
    """By its punctuation, so for edited text only. Whether a customer asks is in their `Reading`."""
    return bool(re.search(r"[?？]|(?:[吗呢]|[すん]か|ょうか)\W*$", text))


def unnumbered(sentence: str) -> str:
    """Without a clause's number: "5.1 You may cancel" says nothing of 5.1."""
    return re.sub(r"^\d+(?:\.\d+)+ (?=[A-Z][a-z]*\b)", "", sentence)


def clauses(sentence: str) -> list[str]:
    """Its parts between commas and dashes. A long run with neither is cut into overlapping stretches."""
    found = []
    for part in re.split(r"[;；，、…]|,(?!\d)|\.{2,}|\s[-–—]+\s", sentence):
        words = part.split()
        starts = range(0, len(words) - 5, 5) if len(words) > 15 else ()
        found += [" ".join(words[start : start + 10]) for start in starts] or [part.strip()]
    return found
