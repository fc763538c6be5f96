"""Signing in to the console with a link that works once."""

from datetime import timedelta

from fastapi import APIRouter, Request
from sqlalchemy import Connection
from starlette.responses import HTMLResponse, RedirectResponse, Response

from suasion.server.access import SESSION_COOKIE, SIGN_IN_PATH, Caller
from suasion.server.service import Served
from suasion.store import keys

_LINK_LIFE = timedelta(hours=1)
_SESSION_LIFE = timedelta(days=14)
_SIGNED_OUT = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Sign in · Suasion</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<main style="font: 1rem/1.6 system-ui; max-width: 32rem; margin: 20vh auto; padding: 1rem">
<h1>You are signed out</h1><p>A sign-in link works once, for an hour. For a new one, run
<code>suasion keys sign-in</code> with the server's <code>--db</code>.</p></main></html>"""

router = APIRouter(include_in_schema=False)


def sign_in_link(connection: Connection, address: str) -> str:
    return f"{address.rstrip('/')}{SIGN_IN_PATH}?code={keys.create(connection, 'link', life=_LINK_LIFE)[1]}"


def signed_out() -> Response:
    return HTMLResponse(_SIGNED_OUT, 401)


@router.get(SIGN_IN_PATH)
async def sign_in(request: Request, service: Served, code: str = "") -> Response:
    response = RedirectResponse("/console", 303, {"cache-control": "no-store"})
    # Without a good code, the console itself says whether this browser is still signed in.
    if session := await service.store.run(keys.sign_in, code, _SESSION_LIFE):
        life, secure = int(_SESSION_LIFE.total_seconds()), request.url.scheme == "https"
        response.set_cookie(SESSION_COOKIE, session, life, httponly=True, samesite="lax", secure=secure)
    return response


@router.post("/console/sign-out")
async def sign_out(service: Served, caller: Caller) -> Response:
    if caller.kind == "session":
        await service.store.run(keys.revoke, caller.id)
    response = RedirectResponse("/console", 303)
    response.delete_cookie(SESSION_COOKIE)
    return response


@router.get("/")
async def home() -> Response:
    return RedirectResponse("/console")
