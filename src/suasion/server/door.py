"""What happens around every request: access, the size limit, safe headers, errors, the log and metrics."""

import time
from http import HTTPMethod

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from suasion.server.access import Access, is_operator
from suasion.server.faults import error_response
from suasion.server.service import Service, log
from suasion.server.sign_in import signed_out
from suasion.store.keys import Key

VISITOR_BYTES = 100_000
OPERATOR_BYTES = 1_000_000
UPLOAD_BYTES = 20_000_000

_HEADERS = {"x-content-type-options": "nosniff", "referrer-policy": "same-origin"}
_PRIVATE_HEADERS = {**_HEADERS, "cache-control": "no-store", "x-frame-options": "SAMEORIGIN"}


class Door:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app, self._access, self._metrics = app, Access(service), service.metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request, started, status, key = Request(scope), time.perf_counter(), 0, None

        async def respond(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, headers = message["status"], MutableHeaders(scope=message)
                for name, value in (_PRIVATE_HEADERS if key else _HEADERS).items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            request.state.key = key = await self._access.admit(request)
            if "\x00" in scope["path"] or b"%00" in scope["query_string"]:
                raise HTTPException(400, "the address holds a NUL character; remove it")
            await self._app(scope, _limited(request, receive, key), respond)
        except ClientDisconnect:
            pass
        except Exception as error:
            response = error_response(error)
            if not status:
                page = response.status_code == 401 and scope["path"].startswith("/console")
                await (signed_out() if page else response)(scope, receive, respond)
        finally:
            self._record(scope, status, time.perf_counter() - started)

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        """By the route's pattern, because an address can hold a sign-in code, a search or a customer's id."""
        route = getattr(scope.get("route"), "path", "-")
        method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "-"
        self._metrics.requests.labels(method, route, status).observe(seconds)
        if status >= 400 or method != "GET":
            log.info("%s %s %d %.0f ms", method, route, status, seconds * 1000)


def _limited(request: Request, receive: Receive, key: Key | None) -> Receive:
    limit, size = VISITOR_BYTES, 0
    if key and is_operator(key):
        limit = UPLOAD_BYTES if request.scope["path"] == "/v1/outcomes/import" else OPERATOR_BYTES

    def check(length: int) -> None:
        if length > limit:
            raise HTTPException(413, f"the body is larger than {limit:,} bytes; send less at a time")

    async def counted() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        check(size)
        return message

    check(int(request.headers.get("content-length", 0)))
    return counted
