"""One import: each page is saved as it is read, so a run that is cut short keeps its work."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from pathlib import Path

from suasion.errors import InputError
from suasion.knowledge.website.addresses import Scope
from suasion.knowledge.website.copies import Change, Copies
from suasion.knowledge.website.crawl import Crawl
from suasion.knowledge.website.fetching import Fetcher, NoPageError
from suasion.knowledge.website.pages import Page


async def import_site(
    scope: Scope,
    docs: Path,
    on_change: Callable[[Change], None],
    on_progress: Callable[[int, int], None],
    *,
    max_pages: int,
    seconds: float,
    dry_run: bool = False,
) -> int:
    """Gives the number of addresses that a limit left unread. `on_progress` gets those read and waiting."""
    copies = Copies(docs, dry_run=dry_run)
    # Nothing is removed until some page has been read: a broken site may answer 404 to everything.
    unsettled: list[tuple[str, NoPageError]] = []
    late = False
    async with aclosing(Fetcher(scope)) as fetcher:
        crawl = Crawl(scope, fetcher, copies.addresses, max_pages)
        try:
            async with asyncio.timeout(seconds):
                async for address, found in crawl.visits():
                    if isinstance(found, NoPageError):
                        unsettled.append((address, found))
                    while unsettled and crawl.pages:
                        on_change(copies.settle(*unsettled.pop(0)))
                    if isinstance(found, Page):
                        on_change(copies.save(found))
                    on_progress(len(crawl.visited), crawl.waiting)
        except TimeoutError:
            late = True
        except NoPageError as error:
            raise InputError(f"nothing was imported: {error}") from error
    if not crawl.pages:
        cause = _cause(scope, unsettled) or "the time ran out"
        raise InputError(f"no page was found, so nothing was changed: {cause}")
    # The address that was being read when the time ran out is not among those that wait.
    return crawl.waiting + late


def _cause(scope: Scope, missed: list[tuple[str, NoPageError]]) -> str:
    """The first addresses tell most, since they are the one that was given and where it leads."""
    pages = [f"{address}: {error}" for address, error in missed if address in scope]
    return "; ".join(pages[:3])
