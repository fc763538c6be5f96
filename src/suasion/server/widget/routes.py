"""Serving the widget's script and the worked example, and keeping a conversation across a reload."""

import json
import secrets
from collections.abc import Collection
from functools import cache
from pathlib import Path

from fastapi import APIRouter
from jinja2 import StrictUndefined, Template
from pydantic import BaseModel
from sqlalchemy import Connection
from starlette.responses import HTMLResponse, Response

from suasion.campaign import Campaign
from suasion.errors import NotFoundError
from suasion.language.packs import SHIPPED
from suasion.server.access import Caller
from suasion.server.bodies import Body, Name
from suasion.server.conversations import NewToken, issue_token
from suasion.server.service import Served
from suasion.store import conversations, keys
from suasion.store.keys import Key

router = APIRouter()

_HERE = Path(__file__).parent
_SCRIPTS = ("words", "colours", "client", "chat", "view", "main")
_EXAMPLE_FACTS = {"plan": "Pro", "months": 14}


def _read(name: str) -> str:
    return (_HERE / name).read_text(encoding="utf-8")


@cache
def _code() -> str:
    styles = f"const STYLES = {json.dumps(_read('widget.css'))};"
    return "\n".join([styles, *(_read(f"{name}.js") for name in _SCRIPTS)])


def _words(campaigns: Collection[Campaign]) -> str:
    """One script serves every campaign. Where there are several, each one's own words go under its name."""
    common = next(iter(campaigns)).packs if len(campaigns) == 1 else SHIPPED
    words = {language: common.widget(language) for language in common.languages}
    own = [
        (campaign.name, {language: campaign.packs.widget(language) for language in campaign.languages})
        for campaign in campaigns
        if campaign.packs is not common
    ]
    return f"const WORDS = {json.dumps(words)};\nconst CAMPAIGN_WORDS = {json.dumps(own)};"


@router.get("/widget.js", include_in_schema=False)
async def script(service: Served) -> Response:
    """One file with the styles and words in it, in a scope of its own so that the page's names are safe."""
    parts = ['(() => {\n"use strict";', _words(service.campaigns.values()), _code(), "})();"]
    headers = {"cache-control": "public, max-age=300", "cross-origin-resource-policy": "cross-origin"}
    return Response("\n".join(parts), media_type="text/javascript", headers=headers)


@router.get("/console/example/cancel", include_in_schema=False)
async def cancel_page(
    service: Served, caller: Caller, campaign: str | None = None, customer: Name = "example"
) -> Response:
    """It plays the operator's backend, which issues tokens, so it is behind the console's sign-in."""
    name = campaign or next(iter(service.campaigns))
    start = NewToken(campaign=name, customer_id=customer, customer=_EXAMPLE_FACTS, simulated=True)
    issued = await issue_token(service, caller, start)
    page = Template(_read("cancel.html"), autoescape=True, undefined=StrictUndefined)
    return HTMLResponse(
        page.render(token=issued.token, campaign=name, another=f"example-{secrets.token_hex(4)}")
    )


@router.get("/console/example/cancelled", include_in_schema=False)
async def cancelled_page() -> Response:
    return HTMLResponse(_read("cancelled.html"))


class Earlier(Body):
    token: Name


class Resumption(BaseModel):
    resume: bool


def _may_resume(connection: Connection, key: Key, secret: str) -> bool:
    earlier = keys.find(connection, secret)
    if earlier is None or earlier.kind != "token" or earlier.start != key.start:
        return False
    try:
        conversations.get(connection, str(key.conversation_id))
    except NotFoundError:
        return True
    return False  # The operator named the conversation that they want shown.


@router.post("/v1/tokens/resume", tags=["conversations"])
async def resume(service: Served, caller: Caller, body: Earlier) -> Resumption:
    """Whether a widget that was given a new token should carry on with the one from before a reload.

    It should if both were issued for the same campaign, customer and facts.
    """
    return Resumption(resume=await service.store.run(_may_resume, caller, body.token))
