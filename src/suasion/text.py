"""Small facts about English and Chinese text."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = ("en", "zh")

_HAN = re.compile(r"[\u3400-\u9fff]")
_KANA_OR_HANGUL = re.compile(r"[\u3041-\u30fa\uac00-\ud7af]")
_WORD = re.compile(r"[A-Za-z]{2,}")
_SENTENCE_END = re.compile(
    r"""[。！？]+[”’"）]*(?=[^。！？”’"）])
      | (?<!\bMr)(?<!\bMs)(?<!\bMrs)(?<!\bDr)(?<!\bSt)(?<!\bvs)(?<!\be\.g)(?<!\bi\.e)(?<!\b[ap]\.m)
        (?<![.!?])[.!?]+["”’')]*(?=\s)
      | \n""",
    re.VERBOSE,
)


def language_of(text: str, default: Language = "en") -> Language:
    """Chinese, or else "en" for any other. Text too short to tell, such as "ok", keeps the default."""
    han, words = len(_HAN.findall(text)), len(_WORD.findall(text))
    if _KANA_OR_HANGUL.search(text):
        return "en"
    if han and han >= words:
        return "zh"
    return "en" if words >= (3 if han else 2) else default


def finished_sentences(text: str) -> tuple[list[str], str]:
    """Split text that is still arriving into its finished sentences and the rest."""
    pieces, start = [], 0
    for end in _SENTENCE_END.finditer(text):
        pieces.append(text[start : end.end()].strip())
        start = end.end()
    return [piece for piece in pieces if piece], text[start:]


def sentences(text: str) -> list[str]:
    return finished_sentences(text + "\n")[0]


def join_sentences(parts: Iterable[str]) -> str:
    """Join with spaces, except after Chinese punctuation, which carries its own."""
    text = ""
    for part in filter(None, parts):
        text += part if not text or text[-1] in "。！？）" else " " + part
    return text


def storable(text: str) -> str:
    """With a question mark for each lone surrogate, which no file or database takes."""
    return text.encode(errors="replace").decode()


def one_line(text: str) -> str:
    return " ".join(text.split())


def unnumbered(sentence: str) -> str:
    """Without a clause's number: "5.1 You may cancel" says nothing of 5.1."""
    return re.sub(r"^\d+(?:\.\d+)+ (?=[A-Z][a-z]*\b)", "", sentence)


def is_question(text: str) -> bool:
    return bool(re.search(r"[?？]|[吗呢]\W*$", text))


def estimate_tokens(text: str) -> int:
    """A generous guess that needs no tokenizer: small vocabularies spend two tokens on a Han character."""
    return (len(text) + 5 * len(_HAN.findall(text))) // 3 + 1


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """The message for a misspelt name, with the nearest known one."""
    options = sorted(known)
    nearest = get_close_matches(name.lower(), options, n=1, cutoff=0.5)
    hint = f"did you mean '{nearest[0]}'?" if nearest else f"choose from {', '.join(options)}"
    return f"unknown {what} '{name}'; {hint}"
