"""Markdown and MDX, with their front matter."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from markdown_it.token import Token

from suasion.errors import InputError
from suasion.files import parse_yaml, printed, read_text
from suasion.knowledge.formats.generators import without_markup
from suasion.knowledge.formats.outline import blocks, parse, parser, top_heading
from suasion.knowledge.pieces import HEADING_CHARS, Block
from suasion.text import one_line

_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+)[ \t]*\n((?:#.*\n|\n)*+[\"']?[\w.-]+[\"']? *[:=].*\n(?:.*\n)*?)\1[ \t]*(?:\n|\Z)"
)
_WEB_ADDRESS = re.compile(r"https?://[^\s/<>\"]+[^\s<>\"]*", re.IGNORECASE)
_UNSEEN = re.compile(r"(?s)<!--.*?(?:-->|\Z)|<(script|video)\b.*?(?:</\1>|\Z)|<[^<>]*>")
# Tags that change what the words around them mean.
_TELLING = re.compile(
    r"<(?:del|s|strike|su[pb]|small|svg|style|template|table)\b|<(?!img)\w+\s"
    r"[^<>]*(?:hid|none|strike|through|super|old|was|compare|cents|check|icon|fa-)",
    re.IGNORECASE,
)


def read(path: Path) -> Iterator[Block]:
    fields, body = _front_matter(read_text(path))
    # An imported page is what the generator made, so whatever looks like markup was there to be seen.
    plain = body if "imported" in fields else without_markup(body, mdx=path.suffix.lower() == ".mdx")
    # Generators indent what is inside their boxes and tabs, and it is no code.
    tokens = parse(plain, without=() if plain == body else ("code",))
    if _needs_browser(tokens):
        from suasion.knowledge.formats.html import fragment_markdown

        tokens = parse(fragment_markdown(parser().renderer.render(tokens, parser().options, {})))
    title, url = (one_line(printed(str(fields.get(key) or ""))) for key in ("title", "url"))
    if not _WEB_ADDRESS.fullmatch(url):
        return blocks(tokens, title)
    name = (title or top_heading(tokens))[:HEADING_CHARS] or None
    return (block._replace(url=url, title=name) for block in blocks(tokens, title))


def _front_matter(text: str) -> tuple[dict[str, Any], str]:
    if not (found := _FRONT_MATTER.match(text)):
        return {}, text
    fields, body = found[2], text[found.end() :]
    try:
        parsed = tomllib.loads(fields) if found[1] == "+++" else parse_yaml(fields, "", as_text=True)
    except (InputError, tomllib.TOMLDecodeError):
        # "title: Plans: an overview" is no YAML, but some generators take it. Prose is kept.
        if not all(re.match(r"[\w-]+ *[:=]|[\s#-]|$", line) for line in fields.splitlines()):
            return {}, text
        parsed = {key: value.strip("\"' ") for key, value in re.findall(r"(?m)^(title|url):(.*)", fields)}
    if not isinstance(parsed, dict):
        return {}, text
    return {key: value for key, value in parsed.items() if isinstance(value, str)}, body


def _needs_browser(tokens: list[Token]) -> bool:
    """Whether its HTML has text or meaning. Most is only a picture, and reading it as a page is slow."""
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "html_block":
            if _TELLING.search(token.content) or _UNSEEN.sub("", token.content).strip():
                return True
        elif token.children and "<" in token.content:
            in_cell = before and before.type == "td_open"
            tags = [child.content for child in token.children if child.type == "html_inline"]
            if any(_TELLING.match(tag) or (in_cell and tag.startswith("<img")) for tag in tags):
                return True
    return False
