"""The markup of site generators: MDX and Docusaurus, MkDocs, Jekyll, Hugo and GitBook."""

import re
from collections import defaultdict

from suasion.knowledge.formats.marks import icon_mark
from suasion.language.superscripts import raised

_SIGNS = re.compile(
    r"[{~]|\d\^|</?[A-Z]|<head>|\[[\^!]|\[(?:toc|TOC)|\n[ \t]*(?:import |export |:::|!!!|\?\?\?|=== )"
)
_CODE = r"^[ \t>]*(?P<fence>`{3,}|~{3,})(?s:.*?)(?:^[ \t>]*(?P=fence)|\Z)|(?P<ticks>`+)[^`\n]+(?P=ticks)"
_BRACES = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
_ATTRIBUTES = rf"""(?:\s+[\w:-]+(?:=(?:"[^"]*"|'[^']*'|{_BRACES}))?|\s+{_BRACES})*+\s*"""
_VARIABLE = r"\{\{(?:-? *(?:site|page)\.|[<%] *param )[^{}]*\}\}"
_IF, _END_IF = r"\{%-? *(?:if|unless) ", r"\{%-? *end(?:if|unless) *-?%\}"
_BRANCHES = rf"(?s:(?!{_IF}|{_END_IF}).)++"
_CONDITIONAL = rf"{_IF}(?:{_BRANCHES}|{_IF}{_BRANCHES}{_END_IF})*+{_END_IF}"
# The parser misses a strike that touches a word, as all do in Chinese, and GitHub's with one tilde.
_STRUCK = (
    r"(?<![\\~])~~(?![\s~])[^~|\n]+(?<![\s\\])~~|(?<![\w\\~])~[^\s~|]+(?<!\\)~(?![^\s.,;)|])"
    r"|\{--[^{}]+--\}"
)
_UNSEEN = (
    r"\{/\*(?s:.*?)(?:\*/\}|\Z)",
    r"\{%-? *comment *-?%\}(?s:.*?)(?:\{%-? *endcomment *-?%\}|\Z)",
    r"^<head>(?s:.{0,20000}?)</head>",
    r"""^import\s+(?:(?:[\w*, ]|\{[^{}]*\})+?\sfrom\s+)?["'][^"'\n]+["'];?[ \t]*$""",
    r"^export (?:(?:const|let|var) \w+ *=|default \w+;?$|(?:default )?function |\{).*(?:\n.+)*",
    r" ?\{(?:#[\w-]+|: ?[.#\w][^{}\n]*| ?\.[a-z][^{}\n]*)\}",
    r"(?<=^> )\[![A-Za-z]+\][+-]?",
    r"^\[\[?(?i:toc)\]\]?$",
    r"\[\^[\w-]+\]:?",
)
_MARKUP = "|".join(
    (
        rf"(?P<code>{_CODE})",
        rf"(?P<unseen>{'|'.join(_UNSEEN)})",
        r"^[ \t]*(?::{3,} ?[\w-]*|(?:!!!|\?\?\?\+?) [\w-]+(?= \"|$)|===(?= \"))(?P<box>.*)",
        rf"(?P<struck>{_STRUCK})",
        r"(?<=\d)\^(?P<raised>\d{1,2})\^",
        rf"(?P<variable>{_VARIABLE}|{_CONDITIONAL})",
        r"(?P<tag>\{%[^{}]*%\}|\{\{[<%][^{}]*[>%]\}\})",
        rf"<(?P<closes>/)?(?P<component>[A-Z][a-z][\w.]*)(?P<attributes>{_ATTRIBUTES})(?P<empty>/)?>",
        r"(?P<end></(?:div|details|summary)>[ \t]*$)",
        rf"(?P<element><[a-z]\w*{_ATTRIBUTES}/?>)",
    )
)
# Trying each kind of markup at every letter would be slow.
_START = r"(?m)(?:^|(?=[`<{\[~^]| \{))"
_MARKDOWN = re.compile(rf"{_START}(?:{_MARKUP})")
_MDX = re.compile(rf"{_START}(?:{_MARKUP}|(?<!\\)(?P<expression>{_BRACES}))")
_LABEL = re.compile(r"""\b(?:title|label|name|summary|question|header)=(?:"([^"]*)"|'([^']*)')""")
_STYLED = re.compile(r"\bhidden\b|line-through")
_HTML_TAGS = ("table", "tr", "td", "th", "br", "p", "div", "span", "del", "sup", "strike")


def without_markup(text: str, *, mdx: bool) -> str:
    """The text that the generated page shows. Code is left as it is."""
    if not _SIGNS.search("\n" + text):
        return text
    labelled: list[str] = []
    endings: dict[str, list[str]] = defaultdict(list)

    def section(name: str, attributes: str, closes: bool) -> str:
        """A tab or a card is a section of its own, or its price would not say whose it is."""
        if closes and labelled[-1:] == [name]:
            labelled.pop()
            return f"\n\n{_heading(len(labelled))}\n\n"
        if not closes and (label := _LABEL.search(attributes)):
            labelled.append(name)
            return f"\n\n{_heading(len(labelled) - 1)} {label[1] or label[2] or ''}\n\n"
        return ""

    def shown(found: re.Match[str]) -> str:
        kind = found.lastgroup
        if kind == "code":
            return found[0]
        if kind == "unseen":
            return ""
        if kind == "struck":
            return " "
        if kind == "raised":
            return raised(found["raised"])
        if kind == "box":
            title = re.sub(r"\{.*\}", "", found["box"]).strip(' []"')
            return f"\n{title}{':' * title[-1:].isalnum()}\n"
        if kind == "tag":
            name = re.match(r"[{%<\s-]*(end|/)?(\w*)", found[0])
            return section(name[2], found[0], bool(name[1])) if name and name[2] in ("tab", "details") else ""
        if kind == "end":
            return found[0] + "\n"  # MDX reads Markdown in the very next line.
        if kind == "element":
            return _as_html(found[0])
        if kind in ("variable", "expression"):
            literal = re.fullmatch(r"""\{\s*(?:(["'`])([^"'`]*)\1|([\d.]+))\s*\}""", found[0])
            return (literal[2] or literal[3] or "") if literal else "…"  # Only the generator knows its value.
        if found["component"].lower() in _HTML_TAGS:
            return _as_html(found[0])
        if found["empty"]:
            icon = re.search(r'\b(?:icon|name)="([^"]*)"', found["attributes"])
            return icon_mark(icon[1] if icon and found["component"] == "Icon" else found["component"])
        component, attributes = found["component"], found["attributes"]
        if found["closes"]:
            return (endings[component] or [""]).pop() or section(component, "", True)
        # A component that hides or strikes its text does so as an element would.
        styled = _STYLED.search(_LABEL.sub("", attributes))
        endings[component].append("</span>" if styled else "")
        return _as_html(f"<span{attributes}>") if styled else section(component, attributes, False)

    return (_MDX if mdx else _MARKDOWN).sub(shown, text)


def _heading(depth: int) -> str:
    return "######" if depth else "#####"


def _as_html(tag: str) -> str:
    """A JSX tag with its attributes as HTML has them: `style={{textDecoration: "none"}}` becomes CSS."""

    def attribute(found: re.Match[str]) -> str:
        value = re.sub(r"[{}\"'`<>\n]", "", found[0][1:]).replace(",", ";")
        return '="' + re.sub(r"(?<=[a-z])([A-Z])(?=\w*:)", r"-\1", value) + '"'

    return re.sub(f"={_BRACES}", attribute, tag).replace("className=", "class=")
