"""The styles that a page's own style sheets give its elements."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import soupsieve
import tinycss2
from bs4 import BeautifulSoup, Tag

Style = dict[str, str]

_PROPERTIES = (
    "display",
    "visibility",
    "font-size",
    "text-decoration",
    "vertical-align",
    "left",
    "text-indent",
)


def declared(css: Any) -> Style:
    return {
        name: tinycss2.serialize(one.value).strip().lower()
        for one in tinycss2.parse_blocks_contents(css)
        if one.type == "declaration" and (name := one.lower_name.removesuffix("-line")) in _PROPERTIES
    }


def _rules(nodes: Iterable[Any]) -> Iterator[tuple[str, Style]]:
    """Each selector with its style, on a wide screen."""
    for node in nodes:
        if node.type == "qualified-rule" and (style := declared(node.content)):
            for selector in re.split(r",(?![^(]*\))", tinycss2.serialize(node.prelude)):
                yield selector.strip(), style
        elif (
            node.type == "at-rule"
            and node.lower_at_keyword in ("media", "layer")
            and not re.search(r"max-|print|<|prefers", tinycss2.serialize(node.prelude))
        ):
            yield from _rules(tinycss2.parse_rule_list(node.content or []))


def sheet_styles(page: BeautifulSoup, elements: list[Tag]) -> dict[int, Style]:
    """What the page's own style sheets give each element, by its id()."""
    sheets = [one for one in elements if one.name == "style" and one.get("media") != "print"]
    rules = [
        rule
        for sheet in sheets
        if not sheet.find_parent("noscript")
        for rule in _rules(tinycss2.parse_stylesheet(sheet.string or ""))
    ]
    named: dict[str, list[Tag]] = defaultdict(list)
    for element in elements if rules else ():
        classes = (f".{name}" for name in element.get_attribute_list("class"))
        # A script takes "v-cloak" and its like away as the page opens.
        attributes = (f"[{name}" for name in element.attrs if "cloak" not in name)
        for name in (element.name, f"#{element.get('id')}", *classes, *attributes):
            named[name].append(element)
    styles: dict[int, Style] = defaultdict(dict)
    rules.sort(key=lambda rule: (rule[0].count("#"), len(re.findall(r"[.\[:]", rule[0]))))
    for selector, style in rules:
        # Trying every rule on every element would take minutes on a large page.
        last = re.search(r"([.#]?[\w-]+)$", re.sub(r"\[.*?\]|:[\w-]+(?:\(.*?\))?", "", selector))
        last = last or re.search(r"(\[[\w-]+)[^\[]*\]$", selector)
        with suppress(soupsieve.SelectorSyntaxError, NotImplementedError):
            for element in named.get(last[1], ()) if last else ():
                if soupsieve.match(selector, element):
                    styles[id(element)] |= style
    return styles
