"""Whether a text has a phrase in it, as a reader would judge at a glance."""

import re

from suasion.language.words import folded, tokens

_FIGURE = re.compile(r"(\d{1,3}(?:[,，]\d{3})+(?!\d)(?:[.．]\d+)?|\d+(?:[.．,:]\d+)*)")
_THOUSANDS_OR_NO_CENTS = re.compile(r",(?=\d{3}(?!\d))|[.,]00$")
_NEGATION = re.compile(r"n['‘’ʼ`]t\b")


def _units(text: str) -> list[str]:
    """Tokens, but "8.50" and "can't" stay whole, since neither says what its first part does."""
    units = []
    for at, part in enumerate(_FIGURE.split(text)):
        if at % 2:
            units.append(_THOUSANDS_OR_NO_CENTS.sub("", folded(part)))
        else:
            units += tokens(_NEGATION.sub("nt", folded(part)))
    return units


def has_phrase(text: str, phrase: str) -> bool:
    """By whole words and figures, whatever the case, width, accents, spacing and punctuation.

    A phrase with no word in it, such as "!", is looked for as it stands.
    """
    if wanted := _units(phrase):
        return f" {' '.join(wanted)} " in f" {' '.join(_units(text))} "
    return folded(phrase).strip() in folded(text)
