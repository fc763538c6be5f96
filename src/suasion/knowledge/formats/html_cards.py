"""Pricing cards: boxes side by side, each of which becomes a section under its own name."""

import re
from collections import defaultdict

from bs4 import Tag

from suasion.knowledge.formats.marks import AMOUNT, is_price
from suasion.text import one_line

HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_CARD_CHARS = 1500
_NAME_CHARS = 40
_NAMED = re.compile(r"name|title|head", re.IGNORECASE)
_BADGE = re.compile(r"popular|recommended|best |save |badge|ribbon|推荐", re.IGNORECASE)


def name_cards(content: Tag) -> None:
    boxes = [one for one in content.find_all(["div", "section", "article", "li", "a"]) if one.find()]
    groups: dict[tuple[int, str], list[Tag]] = defaultdict(list)
    for box in boxes:
        groups[id(box.parent), box.name].append(box)
    taken: set[int] = set()
    # From the inside out, so that a row of cards is not taken for one card.
    for group in reversed(groups.values()):
        if len(group) < 2 or any(id(box) in taken for box in group):
            continue
        cards = [(box, name) for box in group if (name := _name(box))]
        if len(cards) < 2 or not any(AMOUNT.search(box.get_text()) for box, _ in cards):
            continue
        taken.update(id(above) for above in group[0].parents)
        above = group[0].find_previous(HEADINGS)
        level = f"h{min(int(above.name[1]) + 1, 6) if above else 2}"
        if above and above.name in {name.name for _, name in cards} and above.name != "h1":
            level = above.name
        for box, name in cards:
            for heading in box.find_all(HEADINGS):
                heading.name = "div"
            for item in (box, box.parent) if box.name == "li" and box.parent else (box,):
                item.name = "div"
            name.name = level
            box.insert(0, name)
            box.append(Tag(name=level))


def _name(box: Tag) -> Tag | None:
    """The element that names a card, if the box is one: it has a price on its own, and one name."""
    text = box.get_text()
    if len(one_line(text)) > _CARD_CHARS or box.table or box.find_parent("table"):
        return None
    parts = [(one, one_line(one.get_text())) for one in box.find_all()]
    prices = [one for one, words in parts if is_price(words)]
    prices = prices or [one for one, words in parts if is_price(words, or_free=True)][-1:]
    names = [
        one
        for one, words in parts
        if 0 < len(words) <= _NAME_CHARS
        and not (AMOUNT.search(words) or _BADGE.search(f"{words} {one.get('class')}"))
        and words[0].isalnum()
        and not any(one is price or any(up is price for up in one.parents) for price in prices)
    ]
    if not prices or not names:
        return None
    if headings := [one for one in names if one.name in HEADINGS]:
        return headings[0] if sum(one.name == headings[0].name for one in headings) == 1 else None
    if marked := [one for one in names if _NAMED.search(str(one.get("class")))]:
        return marked[0]
    # "Monthly $10" beside "Yearly $96" is part of a card. A card has more to it.
    opens = one_line(text).startswith(one_line(names[0].get_text()))
    return names[0] if opens and box.find(["ul", "p"]) else None
