"""Walking a site by its sitemaps and links, so that each page comes once, under its proper address."""

import hashlib
import heapq
import mimetypes
from collections.abc import AsyncIterator, Iterable
from urllib.parse import urlsplit

from suasion.knowledge.website import sitemaps
from suasion.knowledge.website.addresses import Scope, resolve
from suasion.knowledge.website.fetching import MAX_PAGE_BYTES, MAX_REDIRECTS, Fetcher, NoPageError, Redirect
from suasion.knowledge.website.pages import Page, read_page

# Menus and duplicates do not count as pages, and a calendar or a search form has them without end.
ADDRESSES_PER_PAGE = 10
MAX_QUEUED = 200_000

_HTML = ("text/html", "application/xhtml+xml")
_MEDIA = ("image/", "audio/", "video/", "font/", "text/css", "text/javascript")

Visit = tuple[str, Page | NoPageError]


class Crawl:
    def __init__(self, scope: Scope, fetcher: Fetcher, earlier: Iterable[str], max_pages: int) -> None:
        """`earlier` are the addresses of the last import. They go first, whether or not a link is left."""
        self._scope, self._fetcher, self._max_pages = scope, fetcher, max_pages
        self._queue: list[tuple[bool, int, str]] = []
        self._queued: set[str] = set()
        self.visited: set[str] = set()
        self._titles: dict[str, str] = {}
        self._missed: dict[str, NoPageError] = {}
        self._by_text: dict[bytes, str] = {}
        for address in (scope.start, *earlier):
            self._add(address, early=True)

    @property
    def pages(self) -> int:
        return len(self._titles)

    @property
    def waiting(self) -> int:
        return len(self._queued - self.visited)

    def _add(self, address: str, *, early: bool = False) -> None:
        if address in self._scope and address not in self._queued and len(self._queued) < MAX_QUEUED:
            parts = urlsplit(address)
            if not (mimetypes.guess_type(parts.path)[0] or "").startswith(_MEDIA):
                # Queries go last, so that of two equal pages the one with the plain address is kept.
                heapq.heappush(self._queue, (bool(parts.query) and not early, len(self._queued), address))
                self._queued.add(address)

    async def visits(self) -> AsyncIterator[Visit]:
        """Each address with its page, or with why it has none. Raises if robots.txt cannot be read."""
        async for link in sitemaps.listed(self._fetcher, self._scope):
            if not isinstance(link, str):
                yield link
            elif address := resolve(link):
                self._add(address)
        while self._queue and self.pages < self._max_pages:
            if len(self.visited) >= ADDRESSES_PER_PAGE * self._max_pages:
                return
            for visit in await self._visit(heapq.heappop(self._queue)[-1], []):
                yield visit

    async def _visit(self, address: str, trail: list[str]) -> list[Visit]:
        """`trail` holds the addresses whose redirects or canonical links led here."""
        if address in self.visited:
            return []
        self.visited.add(address)
        trail = [*trail, address]
        try:
            if self._scope.excludes(address):
                raise NoPageError("gone", "it is excluded")
            await self._fetcher.check_allowed(address)
            answer = await self._fetcher.get(address, MAX_PAGE_BYTES, _HTML)
            found = answer if isinstance(answer, Redirect) else read_page(address, answer)
        except NoPageError as error:
            return self._missing(address, error)
        return await (self._follow(found, trail) if isinstance(found, Redirect) else self._take(found, trail))

    def _missing(self, address: str, error: NoPageError) -> list[Visit]:
        self._missed[address] = error
        return [(address, error)]

    def _replaced(self, why: str, *, declared: bool) -> NoPageError:
        """A site that is down may give one notice for every address, which must not remove every copy."""
        return NoPageError("gone" if declared or self.pages > 1 else "closed", why)

    async def _follow(self, redirect: Redirect, trail: list[str]) -> list[Visit]:
        address, target = trail[-1], redirect.target
        if target not in self._scope:
            # A temporary redirect may well be to a sign-in or a maintenance page.
            why = f"it leads to {target}, outside the site or path"
            return self._missing(address, NoPageError("gone" if redirect.permanent else "closed", why))
        if target in trail or len(trail) > MAX_REDIRECTS:
            return self._missing(address, NoPageError("failed", "it redirects without end"))
        visits = await self._visit(target, trail)
        # Its copy stays until the page has been read at its new address.
        error = self._missed.get(target)
        moved = self._replaced(f"it leads to {target}", declared=redirect.permanent)
        return [*self._missing(address, error if error and error.kind != "gone" else moved), *visits]

    async def _take(self, page: Page, trail: list[str]) -> list[Visit]:
        for link in page.links:
            self._add(link)
        proper, visits = page.canonical, []
        if proper and proper in self._scope and len(trail) <= MAX_REDIRECTS:
            visits = await self._visit(proper, trail)
        text = hashlib.sha256(page.markdown.encode()).digest()
        # Some sites name their home page as every page's canonical address, so the title must agree too.
        declared = proper is not None and self._titles.get(proper) == page.title
        same = proper if declared else self._by_text.get(text)
        duplicate = self._replaced(f"it is the same page as {same}", declared=declared) if same else None
        if error := page.refusal or duplicate:
            return [*visits, *self._missing(page.url, error)]
        if self.pages >= self._max_pages:  # The canonical page took the last place.
            self.visited.remove(page.url)
            return visits
        self._titles[page.url], self._by_text[text] = page.title, page.url
        return [*visits, (page.url, page)]
