"""Reading the one call's JSON while it is being written."""

import re

from pydantic import BaseModel
from pydantic_core import from_json

from suasion.models.caller import without_thinking
from suasion.text import finished_sentences


class Written(BaseModel):
    need: str
    reply: str


def _fields(output: str, *, unfinished: bool) -> dict[str, str]:
    text = without_thinking(output)
    try:
        found = from_json(text[text.index("{") :], allow_partial="trailing-strings" if unfinished else True)
    except ValueError:
        return {}
    return {key: value for key, value in found.items() if isinstance(value, str)}


def finished_fields(output: str) -> dict[str, str]:
    return _fields(output, unfinished=False)


def said_so_far(output: str, *, ended: bool) -> str:
    """The reply field, up to its last whole sentence, so that a cut-off one is never shown."""
    # Prose before the JSON may be reasoning whose closing tag is still to come.
    if not ended and not re.match(r"\s*(```\w*\s*)?\{", without_thinking(output)):
        return ""
    if whole := finished_fields(output).get("reply"):
        return whole + "\n"
    text = _fields(output, unfinished=True).get("reply", "")
    rest = finished_sentences(text)[1]
    return text[: len(text) - len(rest.lstrip())]
