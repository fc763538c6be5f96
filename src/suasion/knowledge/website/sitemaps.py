"""The pages that a site's sitemaps list."""

import warnings
from collections.abc import AsyncIterator
from urllib.parse import urljoin

from suasion.knowledge.website.addresses import Scope, resolve
from suasion.knowledge.website.fetching import Fetcher, NoPageError

with warnings.catch_warnings(action="ignore"):  # Its downloader, which we do not use, asks for PySocks.
    from trafilatura.sitemaps import SitemapObject
    from trafilatura.utils import handle_compressed_file

MAX_SITEMAPS = 50
MAX_SITEMAP_BYTES = 50_000_000


class _Sitemap(SitemapObject):
    """Trafilatura's parser without its filter, which admits other sites and refuses `localhost`."""

    def __init__(self, address: str, content: bytes) -> None:
        super().__init__(address, "", [])
        self.current_url = address
        text = handle_compressed_file(content, MAX_SITEMAP_BYTES).decode("utf-8-sig", errors="replace")
        self.content = text.lstrip()
        self.process()

    def handle_link(self, link: str, *, is_sitemap: bool | None = None) -> bool:
        (self.sitemap_urls if is_sitemap else self.urls).append(link)
        return True


async def listed(fetcher: Fetcher, scope: Scope) -> AsyncIterator[str | tuple[str, NoPageError]]:
    """Each page's link, and each sitemap that the site names but that cannot be read."""
    guesses = [urljoin(scope.start, f"{folder}sitemap.xml") for folder in (scope.path, "/")]
    named = (resolve(link, scope.start) for link in (await fetcher.robots(scope.start)).sitemaps)
    # Kept as a dict for its order, and so that an index that names itself is read once.
    known = dict.fromkeys([*filter(None, named), *guesses])
    for number in range(MAX_SITEMAPS):
        if number == len(known):
            return
        address = list(known)[number]
        try:
            if not scope.on_site(address):
                raise NoPageError("closed", "this sitemap is on another site")
            await fetcher.check_allowed(address)
            sitemap = _Sitemap(address, await fetcher.file(address, MAX_SITEMAP_BYTES))
        except NoPageError as error:
            if address not in guesses:
                yield address, error
            continue
        known |= dict.fromkeys(filter(None, map(resolve, sitemap.sitemap_urls)))
        for link in sitemap.urls:
            yield link
    for address in list(known)[MAX_SITEMAPS : MAX_SITEMAPS + 1]:
        yield address, NoPageError("closed", f"only the first {MAX_SITEMAPS} sitemaps are read")
