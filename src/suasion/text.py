"""Small helpers for text that need no knowledge of its language."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

_HAN = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")


def storable(text: str) -> str:
    """With a question mark for each lone surrogate, which no file or database takes."""
    return text.encode(errors="replace").decode()


def one_line(text: str) -> str:
    return " ".join(text.split())


def estimate_tokens(text: str) -> int:
    """A generous guess that needs no tokenizer: small vocabularies spend two tokens on a Han character."""
    return (len(text) + 5 * len(_HAN.findall(text))) // 3 + 1


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """The message for a misspelt name, with the nearest known one."""
    options = sorted(known)
    nearest = get_close_matches(name.lower(), options, n=1, cutoff=0.5)
    hint = f"did you mean '{nearest[0]}'?" if nearest else f"choose from {', '.join(options)}"
    return f"unknown {what} '{name}'; {hint}"
