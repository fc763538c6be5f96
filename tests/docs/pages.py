"""The manual's pages, and the examples on them."""

import re
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@dataclass
class Example:
    place: str
    language: str
    file: str | None
    """From ```yaml title="mine/campaign.yaml": the reader saves the block under this name."""
    text: str


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def examples(page):
    found = []
    for token in tokens(page):
        if token.type in ("fence", "code_block"):
            title = re.search(r'title="(.+?)"', token.info)
            place = f"{page.name}:{token.map[0] + 1}"
            found.append(Example(place, token.info.partition(" ")[0], title and title[1], token.content))
    return found


def code_spans(page):
    spans = (child for token in tokens(page) for child in token.children or ())
    return [span.content for span in spans if span.type == "code_inline"]


def file_of(module):
    """What `python -m` runs."""
    path = module.replace(".", "/")
    return f"{path}/__main__.py" if (ROOT / path).is_dir() else f"{path}.py"


def anchors(page):
    """As GitHub makes them from the headings."""
    parsed = tokens(page)
    headings = [parsed[at + 1].content for at, token in enumerate(parsed) if token.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}
