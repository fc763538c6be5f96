"""Word files, by way of HTML."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import mammoth
from lxml import etree

from suasion.knowledge.formats.html import fragment_markdown
from suasion.knowledge.formats.limits import check_archive
from suasion.knowledge.formats.marks import Run, shown_runs
from suasion.knowledge.formats.outline import blocks, parse
from suasion.knowledge.pieces import Block

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_TEXT_PARTS = re.compile(r"word/(document\d*|footnotes|endnotes)\.xml")
_WRITTEN = [_W + name for name in ("t", "tab", "ptab", "br", "cr", "noBreakHyphen")]
_OFF = ("0", "false", "off")
_USUAL_HALF_POINTS = 22
_STYLE_MAP = "p[style-name='Title'] => h1:fresh"

Properties = dict[str, str]


def read(path: Path) -> Iterator[Block]:
    check_archive(path)
    html = mammoth.convert_to_html(
        _as_shown(path),
        style_map=_STYLE_MAP,
        include_embedded_style_map=False,
        convert_image=mammoth.images.img_element(lambda image: {}),
    ).value
    return blocks(parse(fragment_markdown(re.sub(r'<a href="#(?:foot|end)note-ref-\d+">↑</a>', "", html))))


def _xml(content: bytes) -> Any:
    return etree.fromstring(content, etree.XMLParser(resolve_entities=False))


def _as_shown(path: Path) -> io.BytesIO:
    """A copy with each run as Word shows it. Mammoth reads hidden text, and nothing that a style sets."""
    copy = io.BytesIO()
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(copy, "w") as target:
        names = source.namelist()
        styles = _styles(_xml(source.read("word/styles.xml"))) if "word/styles.xml" in names else {}
        for name in names:
            content = source.read(name)
            if _TEXT_PARTS.fullmatch(name):
                root = _xml(content)
                _show_runs(root, styles)
                _fill_rows(root)
                _merge_across(root)
                # Mammoth drops a field's result, and joins the figures on either side of these breaks.
                etree.strip_tags(root, f"{_W}fldSimple")
                for gap in root.iter(f"{_W}cr", f"{_W}ptab"):
                    gap.tag = f"{_W}br" if gap.tag == f"{_W}cr" else f"{_W}tab"
                content = etree.tostring(root)
            target.writestr(name, content)
    return copy


def _value(element: Any, path: str) -> str:
    found = element.find("/".join(_W + step for step in path.split("/")))
    return "" if found is None else str(found.get(f"{_W}val", ""))


def _properties(element: Any) -> Properties:
    return {
        one.tag.removeprefix(_W): one.get(f"{_W}val") or one.get(f"{_W}ascii") or "1"
        for one in element.iterfind(f"{_W}rPr/*")
    }


def _styles(root: Any) -> dict[str, Properties]:
    defined = {style.get(f"{_W}styleId"): style for style in root.iter(f"{_W}style")}
    styles = {}
    for name in defined:
        chain = [name]
        while (base := _value(defined[chain[-1]], "basedOn")) in defined and len(chain) < 20:
            chain.append(base)
        styles[name] = {key: value for one in chain[::-1] for key, value in _properties(defined[one]).items()}
    return styles


def _show_runs(root: Any, styles: dict[str, Properties]) -> None:
    for paragraph, runs in groupby(
        list(root.iter(f"{_W}r")), lambda run: next(run.iterancestors(f"{_W}p"), run)
    ):
        inherited = styles.get(_value(paragraph, "pPr/pStyle"), {})
        parts: list[tuple[Any, Run]] = []
        for run in runs:
            own = _properties(run)
            style = inherited | styles.get(own.get("rStyle", ""), {}) | own
            if style.get("vanish", "0") not in _OFF:
                etree.strip_elements(
                    run, *(_W + name for name in ("t", "sym", "drawing", "footnoteReference"))
                )
            parts += [
                (one, _run(one.text or "" if one.tag == f"{_W}t" else " ", style))
                for one in run.iterchildren(*_WRITTEN)
            ]
        for (part, _), text in zip(parts, shown_runs(run for _, run in parts), strict=True):
            part.text = text if part.tag == f"{_W}t" else None


def _run(text: str, style: Properties) -> Run:
    lifted = re.fullmatch(r"[4-9]|\d\d+", style.get("position", ""))
    return Run(
        text,
        style.get("rFonts"),
        int(style["sz"]) if style.get("sz", "").isdigit() else _USUAL_HALF_POINTS,
        struck=any(style.get(name, "0") not in _OFF for name in ("strike", "dstrike")),
        is_raised=style.get("vertAlign") == "superscript" or bool(lifted),
    )


def _fill_rows(root: Any) -> None:
    """A row may start some columns in, and Mammoth would move its cells to the left."""
    for row in root.iter(f"{_W}tr"):
        if skipped := _value(row, "trPr/gridBefore"):
            for _ in range(min(int(skipped), 63)):
                row.find(f"{_W}trPr").addnext(etree.Element(f"{_W}tc"))


def _merge_across(root: Any) -> None:
    """Mammoth knows only one of Word's two ways to merge a row's cells."""
    for mark in list(root.iter(f"{_W}hMerge")):
        cell = mark.getparent().getparent()
        first = next(cell.itersiblings(f"{_W}tc", preceding=True), None)
        if mark.get(f"{_W}val") == "restart" or first is None or (own := first.find(f"{_W}tcPr")) is None:
            continue
        span = sum(int(_value(one, "tcPr/gridSpan") or 1) for one in (first, cell))
        etree.strip_elements(own, f"{_W}gridSpan")
        etree.SubElement(own, f"{_W}gridSpan", {f"{_W}val": str(span)})
        cell.getparent().remove(cell)
