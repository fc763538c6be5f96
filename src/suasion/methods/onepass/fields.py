"""Reading the one call's JSON while it is being written."""

import re

from pydantic import BaseModel
from pydantic_core import from_json

from suasion.language.sentences import finished_sentences
from suasion.models.caller import without_thinking


class Written(BaseModel):
    reply: str


def _reply(output: str, *, unfinished: bool) -> str:
    text = without_thinking(output)
    try:
        found = from_json(text[text.index("{") :], allow_partial="trailing-strings" if unfinished else True)
    except ValueError:
        return ""
    return reply if isinstance(reply := found.get("reply"), str) else ""


def finished_reply(output: str) -> str:
    return _reply(output, unfinished=False)


def said_so_far(output: str, *, ended: bool) -> str:
    """The reply field, up to its last whole sentence, so that a cut-off one is never shown."""
    # Prose before the JSON may be reasoning whose closing tag is still to come.
    if not ended and not re.match(r"\s*(```\w*\s*)?\{", without_thinking(output)):
        return ""
    if whole := finished_reply(output):
        return whole + "\n"
    text = _reply(output, unfinished=True)
    rest = finished_sentences(text)[1]
    return text[: len(text) - len(rest.lstrip())]
