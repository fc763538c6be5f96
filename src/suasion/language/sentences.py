"""Cutting text into sentences, and putting sentences together."""

import re
from collections.abc import Iterable
from itertools import accumulate, pairwise

from sentencex import segment

from suasion.text import storable

_STOPS = ".!?。！？"
_CLOSERS = "\"'”’)）」』»"
_OPENING = re.compile(r"""[“‘„«(（「『\[]|(?<!\S)["']""")
_CLOSING = re.compile(rf"([{_STOPS}])([{_CLOSERS}]+)")
_OTHER_MARKS = re.compile(rf"[{_CLOSERS}\]]")
_ENDED = re.compile(rf"(?:\s|[。！？][{_CLOSERS}]*)$")


def _masked(line: str) -> str:
    """The library keeps a quotation whole, but a sentence inside one must be read like any other."""
    line = _CLOSING.sub(lambda found: found[1] + " " * len(found[2]), _OPENING.sub("A", line))
    # It also panics on a space of more than one byte.
    return re.sub(r"\s", " ", _OTHER_MARKS.sub("a", line))


def _pieces(text: str, language: str) -> list[str]:
    """They add up to `text`. A line break always ends a sentence; a stop inside a word never does."""
    pieces: list[str] = []
    for line in storable(text).splitlines(keepends=True):
        ends = accumulate(map(len, segment(language, _masked(line))))
        cuts = [end for end in ends if line[end:].strip() and _ENDED.search(line[max(0, end - 6) : end])]
        pieces += [line[start:end] for start, end in pairwise([0, *cuts, len(line)])]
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
    for part in re.split(r"[;；，、…]|,(?!\d)|\.{2,}|[.!?]\s|\s[-–—]+\s", sentence):
        words = part.split()
        starts = range(0, len(words) - 5, 5) if len(words) > 15 else ()
        found += [" ".join(words[start : start + 10]) for start in starts] or [part.strip()]
    return found
