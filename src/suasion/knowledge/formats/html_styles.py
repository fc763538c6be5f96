"""What a page's styles do to its words: hide them, strike them, raise them or draw them as icons."""

import re
from itertools import islice

from bs4 import BeautifulSoup, Tag

from suasion.knowledge.formats.html_css import Style, declared, sheet_styles
from suasion.knowledge.formats.marks import WHOLE_AMOUNT, icon_mark
from suasion.language.sentences import is_question
from suasion.language.superscripts import raised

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
_OFF_SCREEN = re.compile(r"-\d{3,}r?em|-(?:999|\d{4,})px")
_BOXES = {"block", "flex", "grid", "inline-flex", "d-block", "d-flex", "d-grid"}


def apply_styles(page: BeautifulSoup) -> None:
    elements = page.find_all()
    styles = sheet_styles(page, elements)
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
        if element.has_attr("style"):
            styles[id(element)] |= declared(str(element["style"]))
        style, classes = styles.get(id(element), {}), _classes(element)
        if _is_hidden(element, style, classes) and not _unfolds(element, classes, opened):
            _hide(
                element,
                leaves_gap="visibility" in style or "font-size" in style or "invisible" in classes.split(),
            )
        elif _is_struck(element, style, classes):
            element.string = " "
            element.name = element.name if element.name in ("td", "th", "tr") else "span"
        elif _SPOKEN.search(classes) or (_is_off_screen(style) and not element.find()):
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
    _part_figures(page, styles)


def _classes(element: Tag) -> str:
    return " ".join(element.get_attribute_list("class")).lower()


def _is_hidden(element: Tag, style: Style, classes: str) -> bool:
    if style.get("visibility") in ("hidden", "collapse"):
        return True
    if re.fullmatch(r"0[a-z%]*", style.get("font-size", "")) and not element.find():
        return True
    if element.has_attr("hidden") or style.get("display") == "none":
        return True
    by_class = not _HIDDEN.isdisjoint(classes.split()) and not _SHOWN_WHEN_WIDE.search(classes)
    return by_class and "display" not in style


def _is_off_screen(style: Style) -> bool:
    return any(_OFF_SCREEN.match(style.get(name, "")) for name in ("left", "text-indent"))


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


def _hide(element: Tag, *, leaves_gap: bool) -> None:
    """A hidden row keeps its place, for the cells merged across it. A hidden cell gives way to the next."""
    if element.name == "tr":
        for cell in element.find_all(["td", "th"]):
            cell.clear()
    elif element.name in ("td", "th") and leaves_gap:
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


def _part_figures(page: BeautifulSoup, styles: dict[int, Style]) -> None:
    """Digits that touch only in the markup are not one number: they are cents, or another figure."""

    def is_box(tag: Tag) -> bool:
        return not _BOXES.isdisjoint([styles.get(id(tag), {}).get("display"), *_classes(tag).split()])

    for text in page.find_all(string=re.compile("^[0-9]")):
        earlier = list(
            islice(filter(None, (one for one in text.previous_elements if isinstance(one, str))), 3)
        )
        before, own = "".join(reversed(earlier))[-20:], text.parent
        other = earlier[0].parent if re.search(r"[0-9]\Z", before) else None
        if own is None or other is None or own is other or own.name not in ("span", "small", "sub", "a"):
            continue
        row = own.parent
        if row is None or not any(row is above for above in earlier[0].parents):
            continue
        priced = WHOLE_AMOUNT.search(before)
        # An editor may cut a number into parts anywhere, but they then look the same.
        restyled = any(own.get(name) not in (None, other.get(name)) for name in ("class", "style"))
        boxed = is_box(own) or (is_box(row) and "block" not in f"{_classes(row)} {styles.get(id(row))}")
        if boxed or (priced and restyled) or own.name in ("small", "sub") or re.match(r"\d/\d", text):
            cents = priced and not is_box(own) and re.fullmatch(r"\d\d\s*(?:/\D+)?", text)
            text.replace_with(raised(text) if cents else f" {text}")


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
