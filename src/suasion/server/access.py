"""Who may ask for what. It is decided from the headers alone, before any of the body is read.

Everything under /v1 and /console is closed to all but the operator, so a new route needs no check of its own.
"""

import math
import re
import time
from collections import Counter
from typing import Annotated

from fastapi import Depends, Request
from starlette.exceptions import HTTPException

from suasion.server.service import Service
from suasion.store import keys
from suasion.store.keys import Key

SESSION_COOKIE = "suasion_session"
SIGN_IN_PATH = "/console/sign-in"
_CLOSED = re.compile(r"/(v1|console|metrics)(/|$)")
_READS = ("GET", "HEAD")
# A widget polls for a team member's words, so it may read more often than it writes.
_READS_PER_WRITE = 6


def is_operator(key: Key) -> bool:
    return key.kind in ("secret", "session")


class RateLimit:
    """Counts requests in one replica, and forgets them all every minute."""

    def __init__(self) -> None:
        self._counts: Counter[tuple[str, ...]] = Counter()
        self._until = 0.0

    def count(self, limit: int, *who: str) -> None:
        if time.monotonic() >= self._until:
            self._counts, self._until = Counter(), time.monotonic() + 60
        self._counts[who] += 1
        if self._counts[who] > limit:
            wait = max(1, math.ceil(self._until - time.monotonic()))
            raise HTTPException(429, f"too many requests; try again in {wait} s", {"Retry-After": str(wait)})


class Access:
    def __init__(self, service: Service) -> None:
        self._store, self._options, self._rate = service.store, service.options, RateLimit()

    async def admit(self, request: Request) -> Key | None:
        """The key that the request came with, or None on an open route."""
        path = request.scope["path"]
        if not _CLOSED.match(path) or path == SIGN_IN_PATH:
            return None
        key = await self._identify(request)
        if key.kind == "session" and request.method not in _READS and not _from_own_page(request):
            raise HTTPException(403, "a console session works only from the console's own pages")
        if not is_operator(key) and (request.method, path) not in _open_to(key):
            raise HTTPException(403, "this key or token does not open this route; use a secret key")
        if key.kind in ("token", "publishable"):
            self._check_origin(request, key)
        self._count(request, key)
        return key

    async def _identify(self, request: Request) -> Key:
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        secret = bearer.strip() if scheme.lower() == "bearer" else request.cookies.get(SESSION_COOKIE)
        key = await self._store.run(keys.find, secret) if secret else None
        # A cookie is sent unasked, so only a session, whose origin is checked, may come in one.
        if key is None or key.kind == "link" or (key.kind == "session") == (scheme.lower() == "bearer"):
            cause = "the key is wrong, expired or revoked" if secret else "there is no key"
            remedy = "send 'Authorization: Bearer KEY' with one from 'suasion keys create'"
            raise HTTPException(401, f"{cause}; {remedy}", {"WWW-Authenticate": "Bearer"})
        return key

    def _check_origin(self, request: Request, key: Key) -> None:
        origin = request.headers.get("origin")
        if origin is None and key.kind == "token":  # An app, or a browser reading from its own site.
            return
        if origin not in self._options.allow_origin and not _from_own_page(request):
            raise HTTPException(403, "this site may not use the widget; name it with --allow-origin")

    def _count(self, request: Request, key: Key) -> None:
        visitor_rate = self._options.visitor_rate
        if key.kind == "publishable":
            self._rate.count(visitor_rate, "address", request.client.host if request.client else "")
        elif key.kind != "token":
            self._rate.count(self._options.key_rate, key.id)
        elif request.method in _READS:
            self._rate.count(visitor_rate * _READS_PER_WRITE, "reads", key.id)
        else:
            self._rate.count(visitor_rate, "writes", str(key.conversation_id))


def _open_to(key: Key) -> set[tuple[str, str]]:
    if key.kind == "token":
        own = f"/v1/conversations/{key.conversation_id}"
        writes = {("POST", f"{own}/{action}") for action in ("messages", "reply", "accept", "contact")}
        return {("POST", "/v1/conversations"), ("POST", "/v1/tokens/resume"), ("GET", own), *writes}
    return {("POST", "/v1/tokens") if key.kind == "publishable" else ("GET", "/metrics")}


def _from_own_page(request: Request) -> bool:
    """The defence against CSRF. Browsers set these headers on every write, and no page can forge them."""
    if site := request.headers.get("sec-fetch-site"):
        return site == "same-origin"
    return request.headers.get("origin", "").partition("://")[2] == request.headers.get("host")


async def _caller(request: Request) -> Key:
    key: Key = request.state.key
    return key


Caller = Annotated[Key, Depends(_caller)]
