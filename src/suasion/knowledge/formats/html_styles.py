"""What a page's styles do to its words: hide them, strike them, raise them or draw them as icons."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import soupsieve
import tinycss2
from bs4 import BeautifulSoup, Tag

from suasion.knowledge.formats.marks import icon_mark
from suasion.language.sentences import is_question
from suasion.language.superscripts import raised

Style = dict[str, str]

_PROPERTIES = ("display", "visibility", "font-size", "text-decoration", "vertical-align")
# A page's style sheets are mostly elsewhere, so the usual names of classes stand in for them.
_HIDDEN = {"hidden", "hide", "d-none", "is-hidden", "invisible", "w-condition-invisible"}
_SHOWN_WHEN_WIDE = re.compile(r"\b(?:sm|md|lg|xl)[:-](?:block|flex|inline|grid|table|visible)")
_SPOKEN = re.compile(r"sr-only|visually-?hidden|screen-reader|offscreen")
_STRUCK = re.compile(
    r"(?<![:\w])(?:line-through|strike(?:d|out|-?through)?|struck|crossed-out|"
    r"(?:old|was|original|compare(?:-at)?)[-_]*price|price[-_]+(?:old|was|compare))(?!\w)"
)
_RAISED = re.compile(r"cents?\b|fraction|decimals?\b|\bsup(?:er|erscript)?\b|footnote")
_FOLD = re.compile(r"accordion|collaps|answer|faq|tab-?(?:pane|content|item)|until-found", re.IGNORECASE)
_ICON_FONT = re.compile(r"material-(?:icons|symbols)")


def apply_styles(page: BeautifulSoup) -> None:
    elements = page.find_all()
    styles = _sheet_styles(page, elements)
    opened = {
        name.lstrip("#")
        for element in elements
        for attribute in ("aria-controls", "data-target", "data-bs-target")
        for name in str(element.get(attribute, "")).split()
    }
    spoken, icons, superscripts = [], [], []
    for element in elements:
        if element.name in ("html", "body", "main"):
            continue  # Some pages stay hidden until their scripts have run.
        style, classes = styles.get(id(element), {}), _classes(element)
        if element.has_attr("style"):
            style = style | _declared(str(element["style"]))
        if _is_hidden(element, style, classes) and not _unfolds(element, classes, opened):
            _hide(element)
        elif _is_struck(element, style, classes):
            element.string = " "
            element.name = element.name if element.name in ("td", "th", "tr") else "span"
        elif _SPOKEN.search(classes):
            spoken.append(element)
        elif _is_raised(element, style, classes):
            superscripts.append(element)
        elif element.name in ("img", "svg", "input") or _is_glyph(element, classes):
            icons.append(element)
    for element in superscripts:
        note = element.select_one("a[href*='#']") or element.find_parent("a", href=re.compile("^#."))
        element.string = "" if note else raised(element.get_text())
        element.name = "span"
    _name_icons(icons, spoken)


def _classes(element: Tag) -> str:
    return " ".join(element.get_attribute_list("class")).lower()


def _declared(css: Any) -> Style:
    return {
        name: tinycss2.serialize(one.value).strip().lower()
        for one in tinycss2.parse_blocks_contents(css)
        if one.type == "declaration" and (name := one.lower_name.removesuffix("-line")) in _PROPERTIES
    }


def _rules(nodes: Iterable[Any]) -> Iterator[tuple[str, Style]]:
    """Each selector with its style, on a wide screen."""
    for node in nodes:
        if node.type == "qualified-rule" and (style := _declared(node.content)):
            for selector in re.split(r",(?![^(]*\))", tinycss2.serialize(node.prelude)):
                yield selector.strip(), style
        elif node.type == "at-rule" and node.content and node.lower_at_keyword in ("media", "layer"):
            if not re.search(r"max-|print|<|prefers", tinycss2.serialize(node.prelude)):
                yield from _rules(tinycss2.parse_rule_list(node.content))


def _sheet_styles(page: BeautifulSoup, elements: list[Tag]) -> dict[int, Style]:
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
        for name in (element.name, f"#{element.get('id')}", *classes):
            named[name].append(element)
    styles: dict[int, Style] = defaultdict(dict)
    rules.sort(key=lambda rule: (rule[0].count("#"), len(re.findall(r"[.\[:]", rule[0]))))
    for selector, style in rules:
        # Trying every rule on every element would take minutes on a large page.
        last = re.search(r"([.#]?[\w-]+)$", re.sub(r"\[.*?\]|:[\w-]+(?:\(.*?\))?", "", selector))
        with suppress(soupsieve.SelectorSyntaxError, NotImplementedError):
            for element in named.get(last[1], ()) if last else ():
                if soupsieve.match(selector, element):
                    styles[id(element)] |= style
    return styles


def _is_hidden(element: Tag, style: Style, classes: str) -> bool:
    if style.get("visibility") in ("hidden", "collapse"):
        return True
    if re.fullmatch(r"0[a-z%]*", style.get("font-size", "")) and not element.find():
        return True
    if element.has_attr("hidden") or style.get("display") == "none":
        return True
    by_class = not _HIDDEN.isdisjoint(classes.split()) and not _SHOWN_WHEN_WIDE.search(classes)
    return by_class and "display" not in style


def _unfolds(element: Tag, classes: str, opened: set[str]) -> bool:
    """Whether a reader can open it, as with a tab or the answer to a question."""
    if element.name in ("span", "tr", "td", "th"):
        return element.get("id") in opened
    before = element.find_previous_sibling()
    return bool(
        element.get("id") in opened
        or element.get("role") == "tabpanel"
        or _FOLD.search(f"{classes} {element.get('hidden')}")
        or (before and (before.has_attr("aria-expanded") or is_question(before.get_text().strip()[-2:])))
    )


def _hide(element: Tag) -> None:
    """A table's hidden cell or row keeps its place, so that the others keep their columns."""
    if element.name == "tr":
        for cell in element.find_all(["td", "th"]):
            cell.clear()
    elif element.name in ("td", "th"):
        element.clear()
    else:
        element.extract()


def _is_struck(element: Tag, style: Style, classes: str) -> bool:
    if "text-decoration" in style:
        return "line-through" in style["text-decoration"] or element.name == "del"
    return element.name in ("s", "del", "strike") or bool(_STRUCK.search(classes))


def _is_raised(element: Tag, style: Style, classes: str) -> bool:
    if element.name == "sup" or style.get("vertical-align") == "super":
        return True
    digits = (element.string or "").strip()
    if element.name not in ("span", "small", "sub", "a") or not (digits.isdigit() and len(digits) <= 2):
        return False
    small = element.name in ("small", "sub") or "font-size" in style or "vertical-align" in style
    before = element.find_previous(string=True)
    after_figure = bool(before and before[-1:].isdigit())
    return bool(_RAISED.search(classes)) or (after_figure and small and len(digits) == 2)


def _is_glyph(element: Tag, classes: str) -> bool:
    """An icon that a font or a style sheet draws."""
    empty = element.name in ("i", "span", "div", "td") and element.attrs and not element.contents
    return bool(empty or _ICON_FONT.search(classes))


def _name_icons(icons: list[Tag], spoken: list[Tag]) -> None:
    """In a cell that has no other text, an icon is its label. There and in a list, a tick is a tick."""
    found = []
    for element in (*spoken, *icons):
        label = element.get("alt") or element.get("aria-label") or element.get("title") or element.get_text()
        found.append((element, str(label).strip(), _icon_names(element)))
        element.clear()
    for element, label, names in found:
        holder = element if element.name == "td" else element.find_parent(["td", "th", "li"])
        text = holder.get_text(strip=True) if holder else ""
        mark = icon_mark(label if len(label.split()) < 3 or not text else "", names)
        if holder and holder.name != "li" and not text:
            # "Not included in Sprout" is a cross, and a column's logo is its name.
            holder.append(label if holder.name == "th" and label else mark or label)
        elif holder and mark and text[:1] not in ("✓", "✗"):
            holder.insert(0, f"{mark} ")
        if element is not holder:
            element.extract()


def _icon_names(icon: Tag) -> str:
    if icon.name == "input":
        return ("yes" if icon.has_attr("checked") else "no") if icon.get("type") == "checkbox" else ""
    names = [
        str(one.get(attribute, "")).rpartition("/")[2][:100]
        for one in (icon, *icon.find_all("use"))
        for attribute in ("src", "href", "xlink:href", "data-icon", "data-lucide", "data-testid")
    ]
    # Utility classes such as "translate-x-2" and "no-repeat" name no icon.
    return " ".join([*names, re.sub(r"\S+-x-\d\S*|\bno-\S+", "", _classes(icon))])
