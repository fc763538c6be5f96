"""Asking a site for one address at a time, as its robots.txt allows and within limits of size and time."""

import asyncio
import time
from collections.abc import Container
from importlib.metadata import version
from typing import Literal, NamedTuple
from urllib.parse import urljoin

import httpx2
from protego import Protego

from suasion.knowledge.website.addresses import Scope, resolve

ROBOT = "Suasion"
REQUEST_SECONDS = 30
MAX_PAGE_BYTES = 5_000_000
MAX_WAIT_SECONDS = 60
MAX_REDIRECTS = 10
RETRY_SECONDS = 1

_PERMANENT = (301, 308)


class NoPageError(Exception):
    """Why an address gives no page. Only `gone` shows that an earlier copy of it no longer holds."""

    def __init__(self, kind: Literal["gone", "closed", "failed"], why: str) -> None:
        super().__init__(why)
        self.kind = kind


class Redirect(NamedTuple):
    target: str
    permanent: bool


class Download(NamedTuple):
    headers: httpx2.Headers
    content: bytes


class _PassingError(Exception):
    """A failure that may be over after a wait."""

    def __init__(self, why: str, seconds: float) -> None:
        super().__init__(why)
        self.seconds = seconds


class Fetcher:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._http = httpx2.AsyncClient(headers={"user-agent": f"{ROBOT}/{version('suasion')}"}, timeout=None)
        self._robots: dict[str, Protego] = {}
        self._delay = self._answered_at = 0.0

    async def aclose(self) -> None:
        await self._http.aclose()

    async def robots(self, address: str) -> Protego:
        """As RFC 9309 has it: a missing file allows everything, and one that cannot be read nothing."""
        place = urljoin(address, "/robots.txt")
        if place not in self._robots:
            try:
                content = await self.file(place, MAX_PAGE_BYTES)
            except NoPageError as error:
                if error.kind == "failed":
                    raise NoPageError("failed", f"cannot read {place}: {error}") from error
                content = b""
            rules = self._robots[place] = Protego.parse(content.decode("utf-8-sig", errors="replace"))
            self._delay = max(self._delay, rules.crawl_delay(ROBOT) or 0)
        if self._delay > MAX_WAIT_SECONDS:
            raise NoPageError(
                "failed",
                f"robots.txt asks for {self._delay:g} seconds between pages; "
                f"give {ROBOT} a Crawl-delay of {MAX_WAIT_SECONDS} or less",
            )
        return self._robots[place]

    async def check_allowed(self, address: str) -> None:
        if not (await self.robots(address)).can_fetch(address, ROBOT):
            raise NoPageError("closed", f"robots.txt does not let {ROBOT} read it")

    async def file(self, address: str, max_bytes: int) -> bytes:
        """A robots.txt or a sitemap, which may be anywhere on the site."""
        for _ in range(MAX_REDIRECTS):
            answer = await self.get(address, max_bytes)
            if isinstance(answer, Download):
                return answer.content
            if not self._scope.on_site(address := answer.target):
                raise NoPageError("failed", f"it leads to {address}, on another site")
        raise NoPageError("failed", "it redirects without end")

    async def get(
        self, address: str, max_bytes: int, types: Container[str] | None = None
    ) -> Download | Redirect:
        """A redirect is not followed, so that the caller can judge its target before anything is sent."""
        try:
            try:
                return await self._in_turn(address, max_bytes, types)
            except _PassingError as error:
                await asyncio.sleep(error.seconds)
                return await self._in_turn(address, max_bytes, types)
        except _PassingError as error:
            raise NoPageError("failed", str(error)) from error

    async def _in_turn(
        self, address: str, max_bytes: int, types: Container[str] | None
    ) -> Download | Redirect:
        await asyncio.sleep(self._answered_at + self._delay - time.monotonic())
        try:
            # One deadline for the whole answer, which a server could otherwise send a byte at a time.
            async with asyncio.timeout(REQUEST_SECONDS), self._http.stream("GET", address) as response:
                return _redirect(address, response) or await _download(response, max_bytes, types)
        except TimeoutError as error:
            raise NoPageError("failed", f"it took over {REQUEST_SECONDS} seconds") from error
        except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
            raise _PassingError(str(error) or "the connection broke", RETRY_SECONDS) from error
        finally:
            self._answered_at = time.monotonic()


def _redirect(address: str, response: httpx2.Response) -> Redirect | None:
    if response.has_redirect_location and (target := resolve(response.headers["location"], address)):
        return Redirect(target, response.status_code in _PERMANENT)
    return None


async def _download(response: httpx2.Response, max_bytes: int, types: Container[str] | None) -> Download:
    status = response.status_code
    why = f"the site answers {status} {httpx2.codes.get_reason_phrase(status)}".strip()
    if status in (408, 429) or status >= 500:
        asked = response.headers.get("retry-after", "")
        raise _PassingError(why, min(float(asked), MAX_WAIT_SECONDS) if asked.isdecimal() else RETRY_SECONDS)
    if status != 200:
        raise NoPageError("gone" if status in (404, 410) else "closed", why)
    kind = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    if types is not None and kind not in types:
        raise NoPageError("closed", f"it is {kind[:80] or 'of no stated type'}, not a web page")
    content = bytearray()
    async for chunk in response.aiter_bytes():
        content += chunk
        if len(content) > max_bytes:
            raise NoPageError("failed", f"it is larger than {max_bytes // 1_000_000} MB")
    return Download(response.headers, bytes(content))
