"""Web pages, and the HTML that Word files and Markdown give, as Markdown."""

import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag, XMLParsedAsHTMLWarning
from markdownify import MarkdownConverter

from suasion.knowledge.formats.html_cards import HEADINGS, name_cards
from suasion.knowledge.formats.html_styles import apply_styles
from suasion.knowledge.formats.html_tables import mark_tables, pipe_table
from suasion.knowledge.formats.limits import MAX_DEPTH, MAX_TAGS, Budget, limit
from suasion.knowledge.formats.outline import blocks, parse
from suasion.knowledge.pieces import Block
from suasion.text import one_line

# XHTML is a web page too.
warnings.filterwarnings("ignore", category=XMLParsedAsHTMLWarning)

_UNSEEN = ["script", "style", "template", "noscript", "iframe", "video", "audio", "canvas", "title"]
_FURNITURE = (
    "nav, dialog, [role=navigation], [role=dialog], [role=search], [role=banner], [role=contentinfo], "
    "a.headerlink, a.hash-link, a.anchor:empty"
)
_BLOCKS = ["dl", "dt", "dd", "summary", "details", "header", "footer", "aside", "main", "figure", "address"]


def read(path: Path) -> Iterator[Block]:
    return blocks(parse(page_markdown(path.read_bytes())))


def page_markdown(html: str | bytes) -> str:
    """Without the site's furniture."""
    page = _parsed(html)
    title = page.h1
    for element in page.select(_FURNITURE):
        element.extract()
    mains = [main for main in page.select("main, [role=main]") if main.get_text(strip=True)]
    if mains and all(mains[0] is main or any(up is mains[0] for up in main.parents) for main in mains):
        content = mains[0]
        if title and not content.h1 and not title.a:  # One that is a link is the site's logo.
            content.insert(0, title)
        return _markdown(content)
    for element in page.find_all(["header", "footer", "aside"]):
        linked = sum(len(link.get_text(strip=True)) for link in element.find_all("a"))
        if 2 * linked > len(element.get_text(strip=True)):
            element.extract()
    return _markdown(page)


def fragment_markdown(html: str) -> str:
    return _markdown(_parsed(html))


def _parsed(html: str | bytes) -> BeautifulSoup:
    limit(html.count("<") if isinstance(html, str) else html.count(b"<"), MAX_TAGS, "tags")
    page = BeautifulSoup(html, "lxml")
    depths = {id(page): 0}
    for element in page.find_all():
        depths[id(element)] = depths[id(element.parent)] + 1
    limit(max(depths.values()), 2 * MAX_DEPTH, "levels of nesting")
    mark_tables(page)
    apply_styles(page)
    for element in page.find_all(_UNSEEN):
        element.extract()
    return page


def _markdown(content: Tag) -> str:
    for element in content.find_all(_BLOCKS):
        element.name = "div"
    name_cards(content)
    content.smooth()
    text = _Converter().convert_soup(content)
    # An empty heading ends a card, and is needless before a heading that ends it too.
    text = re.sub(r"(?m)^(#+) *\n+(?=(#+) |\Z)", _needed, text + "\n")
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def _needed(found: re.Match[str]) -> str:
    return found[0] if len(found[2] or "") > len(found[1]) else ""


class _Converter(MarkdownConverter):
    def __init__(self) -> None:
        super().__init__(heading_style="atx", escape_misc=True, bullets="-")
        self._budget = Budget()

    def process_tag(self, node: Tag, parent_tags: set[str] | None = None) -> str:
        if node.name == "table":
            return pipe_table(node, self._cell, self._budget)
        # Markdown's emphasis fails beside punctuation, as in **$**9, and would show as stars.
        if node.name in ("b", "strong", "i", "em"):
            node.name = "span"
        text: str = super().process_tag(node, parent_tags)  # type: ignore[misc]
        return text

    def _cell(self, cell: Tag) -> str:
        cell.name = "div"
        for block in cell.find_all(["p", "div", "li", *HEADINGS]):
            block.insert_after(" ")
            block.name = "div"
        return one_line(self.process_tag(cell, {"_inline", "td"}))

    def convert_a(self, el: Tag, text: str, parent_tags: Any) -> str:
        address = str(el.get("href") or "").strip()
        scheme = re.match(r"([a-z][\w+.-]*):", address.lower())
        if (
            not (address and text.strip())
            or address.startswith("#")
            or (scheme and scheme[1] not in ("http", "https", "mailto"))
            or "_noformat" in parent_tags
            or "\n\n" in text
        ):
            return text
        address = re.sub(r"[\s()<>|\\]", lambda found: f"%{ord(found[0]):02X}", address)
        return f"{' ' * text[0].isspace()}[{one_line(text)}]({address}){' ' * text[-1].isspace()}"

    def convert_button(self, el: Tag, text: str, parent_tags: Any) -> str:
        return f" {text} "

    convert_option = convert_label = convert_button
