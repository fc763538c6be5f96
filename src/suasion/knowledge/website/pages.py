"""Reading one web page: its words, where it leads, and what it asks of robots."""

import re
from typing import NamedTuple

from bs4 import BeautifulSoup
from w3lib.encoding import html_to_unicode
from w3lib.html import get_meta_refresh

from suasion.knowledge.formats import html_to_markdown
from suasion.knowledge.website.addresses import resolve
from suasion.knowledge.website.fetching import ROBOT, Download, NoPageError, Redirect
from suasion.knowledge.website.outline import Outline
from suasion.text import one_line

_TITLE_CHARACTERS = 200


class Page(NamedTuple):
    url: str
    title: str
    markdown: str
    links: list[str]
    canonical: str | None
    """The address that the page gives as its proper one."""
    refusal: NoPageError | None
    """Why it is no document, though its links are followed."""


def read_page(address: str, download: Download) -> Page | Redirect:
    html = html_to_unicode(download.headers["content-type"], download.content, url=address)[1]
    try:
        seconds, target = get_meta_refresh(html, address)
        tree, markdown = BeautifulSoup(html, "lxml"), html_to_markdown(html)
    except Exception as error:  # Each parser has errors of its own, and one page must not end an import.
        raise NoPageError("failed", f"it cannot be converted ({one_line(str(error))[:100]})") from error
    # A static site has no other way to say that a page has moved.
    if seconds == 0 and (moved := resolve(target or "", address)) and moved != address:
        return Redirect(moved, permanent=True)

    def values(selector: str, attribute: str) -> list[str]:
        return [str(element[attribute]) for element in tree.select(f"{selector}[{attribute}]")]

    base = resolve(next(iter(values("base", "href")), ""), address) or address

    def addresses(selector: str) -> list[str]:
        return [found for link in values(selector, "href") if (found := resolve(link, base))]

    # A header such as "googlebot: noindex" is for another robot.
    rules = [rule for rule in download.headers.get_list("x-robots-tag") if not re.match(r"\w+bot:", rule)]
    rules += values(f"meta:is([name=robots i], [name={ROBOT} i])", "content")
    asked = {rule.strip() for rule in ",".join(rules).lower().split(",")}
    # Markdown has no link around a heading or a paragraph, so such a card comes out as plain text.
    cards = tree.select("a[href]:not([href^='#']) :is(h1, h2, h3, h4, h5, h6, p, div, li)")
    outline = Outline(markdown, {one_line(card.get_text()) for card in cards})
    links = addresses("a:not([rel~=nofollow i])")
    named = one_line(tag.get_text()) if (tag := tree.select_one("title:not(svg title)")) else ""
    # "Refunds" for a page that is headed so and named "Refunds | Acme Help".
    title = outline.heading if outline.heading and (named.startswith(outline.heading) or not named) else named
    refusal = None
    if asked & {"noindex", "none"}:
        refusal = NoPageError("gone", "it is marked noindex")
    elif outline.is_empty:
        refusal = NoPageError("closed", "it has no text beyond its menus, or needs JavaScript to show it")
    elif outline.is_menu:
        refusal = NoPageError("gone", "it is only a list of links")
    return Page(
        url=address,
        title=title[:_TITLE_CHARACTERS],
        markdown="\n".join(markdown.strip().splitlines()),
        links=[] if asked & {"nofollow", "none"} else links,
        canonical=next(iter(addresses("link[rel~=canonical i]")), None),
        refusal=refusal,
    )
