"""Reading the one call's JSON while it is being written."""

import re
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from pydantic import BaseModel
from pydantic_core import from_json

from suasion.language.sentences import finished_sentences
from suasion.models.base import Request
from suasion.models.caller import Caller, without_thinking


class Written(BaseModel):
    reply: str


def fields_of(output: str, *, unfinished: bool = False) -> dict[str, Any]:
    text = without_thinking(output)
    try:
        return dict(
            from_json(text[text.index("{") :], allow_partial="trailing-strings" if unfinished else True)
        )
    except ValueError:
        return {}


def _reply(output: str, *, unfinished: bool) -> str:
    return reply if isinstance(reply := fields_of(output, unfinished=unfinished).get("reply"), str) else ""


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


async def streamed_reply(llm: Caller, request: Request, output: list[str]) -> AsyncGenerator[str]:
    """The reply field as it is written. All that the model writes is added to `output`."""
    said = ""
    async with aclosing(llm.stream("persuader", request)) as pieces:
        async for piece in pieces:
            output.append(piece)
            if (now := said_so_far("".join(output), ended=False)).startswith(said):
                yield now[len(said) :]
                said = now
    if (whole := said_so_far("".join(output), ended=True)).startswith(said):
        yield whole[len(said) :]
