"""Telling a page that states something from a menu. A doubtful page is kept, lest a fact go missing."""

import re
from collections.abc import Container
from typing import NamedTuple
from unicodedata import category

from markdown_it import MarkdownIt
from markdown_it.token import Token

from suasion.text import estimate_tokens, one_line

# Room for a line such as "Choose a topic below, or search for one."
_MENU_PROSE_TOKENS = 25
_MENU_LINKS = 3
_SENTENCE_ENDS = (".", "。", "!", "！")


class _Line(NamedTuple):
    """A paragraph, a list item or a cell, by the number of headings above it."""

    section: int
    prose: str
    links: int


def _words(token: Token) -> tuple[str, int]:
    """The text outside links to other pages, and how many such links there are."""
    plain, links, linked = [] if token.type == "inline" else [token.content], 0, False
    for child in token.children or ():
        if child.type == "link_open":
            linked = not str(child.attrs["href"]).startswith("mailto:")
            links += linked
        elif child.type == "link_close":
            linked = False
        elif child.type in ("text", "code_inline") and not linked:
            plain.append(child.content)
    text = one_line("".join(plain))
    return text if re.search(r"\w", text) else "", links


class Outline:
    def __init__(self, markdown: str, cards: Container[str]) -> None:
        """`cards` are the headings and paragraphs that the page has inside links."""
        self._headings: list[str] = []
        self._lines: list[_Line] = []
        self._priced = any(category(character) == "Sc" for character in set(markdown))
        tokens = MarkdownIt().enable("table").parse(markdown)
        for at, token in enumerate(tokens):
            text, links = _words(token)
            if text and text in cards:
                text, links = "", 1
            elif text and tokens[at - 1].type == "heading_open":
                self._headings.append(text.rstrip(" #¶\u200b"))
                text = ""
            if text or links:
                self._lines.append(_Line(len(self._headings), text, links))

    @property
    def heading(self) -> str:
        return self._headings[0] if self._headings else ""

    @property
    def is_empty(self) -> bool:
        """A second heading may be the fact itself: "Shipping is free"."""
        return not (self._lines or self._priced) and len(self._headings) < 2

    @property
    def is_menu(self) -> bool:
        links = sum(line.links for line in self._lines)
        prose = " ".join(line.prose for line in self._lines if line.prose and "©" not in line.prose)
        if self._priced or not links or "@" in prose:
            return False
        if prose and (links < _MENU_LINKS or estimate_tokens(prose) > _MENU_PROSE_TOKENS):
            return False
        said = [line for line in self._lines if line.prose.endswith(_SENTENCE_ENDS) and "©" not in line.prose]
        if any(line.links or re.search(r"\d", line.prose) for line in said):
            return False
        # A short answer has its links under one heading of their own, such as "Related articles".
        listed = {line.section for line in self._lines if line.links}
        return len(listed) > 1 or all(line.section in listed for line in said)
