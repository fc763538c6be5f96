"""How figures and records are written in the report."""

from collections.abc import Iterator, Mapping
from typing import Any

from markupsafe import Markup, escape
from pydantic import BaseModel

from suasion.lab.names import without_provider

NOTHING = "–"


def number(value: float | None, digits: int = 2, signed: bool = False) -> str:
    if value is None:
        return NOTHING
    return f"{value:{'+' if signed else ''}z,.{digits}f}".replace("-", "−")


def dollars(value: float | None) -> str:
    if value is None:
        return "unknown"
    return "under $0.0001" if 0 < value < 0.0001 else f"${value:,.{4 if 0 < value < 1 else 2}f}"


def count(n: int, noun: str) -> str:
    return f"{n:,} {noun}{'' if n == 1 else 's'}"


def own_words(text: str) -> Markup:
    """Marked as the report's, so that the word filter passes over them."""
    return Markup('<span class="own">{}</span>').format(text)


def facts(value: Any, name: str = "") -> Iterator[tuple[str, Markup]]:
    """A nested record as flat rows of a name and a text, without what is empty."""
    if isinstance(value, BaseModel):
        value = value.model_dump()
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from facts(inner, f"{name} {key}".replace("_", " ").strip())
    elif isinstance(value, list | tuple):
        items = (
            Markup("; ").join(own_words(f"{key}: ") + text if key else text for key, text in facts(one))
            for one in value
        )
        if text := Markup("\n").join(items):
            yield name, text
    elif isinstance(value, bool):
        yield name, own_words("yes" if value else "no")
    elif value is not None and value != "":
        yield name, escape(f"{round(value, 3):g}" if isinstance(value, float) else value)


FILTERS = {
    "number": number,
    "dollars": dollars,
    "counted": count,
    "model": without_provider,
    "facts": facts,
    "own_words": own_words,
}
