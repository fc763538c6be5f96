"""PowerPoint decks: what the slides show, without hidden slides or the speaker's notes."""

import io
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from pptx import Presentation

from suasion.knowledge.formats.grids import Merge, Row, Strong, fill_merged
from suasion.knowledge.formats.layout import Box, regions
from suasion.knowledge.formats.limits import Budget, check_archive
from suasion.knowledge.formats.marks import AMOUNT, CROSS, Run, shown_run, shown_runs
from suasion.knowledge.formats.number_formats import shown
from suasion.knowledge.formats.outline import Outline
from suasion.knowledge.pieces import Block

_A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
_FOOTER = "./*/p:nvPr/p:ph[@type='sldNum' or @type='dt' or @type='ftr']"
_NAME_CHARS = 40
_USUAL_SIZE = "1800"

# For each axis, the scale and the shift from a group's coordinates to the slide's.
Frame = tuple[float, float, float, float]


def read(path: Path) -> Iterator[Block]:
    check_archive(path)
    deck: Any = Presentation(io.BytesIO(path.read_bytes()))
    budget = Budget()
    for slide in deck.slides:
        if slide.element.get("show") not in ("0", "false"):
            yield from _slide(slide, deck.slide_width, deck.slide_height, budget)


def _slide(slide: Any, width: int, height: int, budget: Budget) -> Iterator[Block]:
    outline, title = Outline(), slide.shapes.title
    boxes, grids = [], {}
    for order, (shape, (left, top, right, bottom)) in enumerate(_shapes(slide.shapes, (1, 0, 1, 0))):
        if left >= width or top >= height or right < 0 or bottom < 0:
            continue
        text = _text(shape.element) if shape.has_text_frame else ""
        if title is not None and shape == title:
            yield from outline.heading(1, text)
            continue
        if getattr(shape, "has_table", False):
            grids[order] = _table(shape.table, budget)
        elif getattr(shape, "has_chart", False) and not shape.chart.element.xpath(".//c:dateAx"):
            grids[order] = _chart(shape.chart)
        if text or order in grids:
            inset = (right - left) / 20  # Neighbours often overlap a little.
            boxes.append(Box(text, left + inset, top, right - inset + 1, bottom, order))
    for lines, is_card in regions(boxes):
        if is_card:
            yield from outline.heading(2, lines.pop(0)[0].text)
        for line in lines:
            if len(line) > 1 and not any("\n" in box.text or box.order in grids for box in line):
                yield from outline.text(" | ".join(box.text for box in line))
                continue
            for box in line:
                name, _, rest = box.text.partition("\n")
                if box.order in grids:
                    yield from outline.table(grids[box.order])
                elif len(line) > 1 and len(name) <= _NAME_CHARS and AMOUNT.search(rest):  # A card in one box.
                    yield from outline.heading(2, name)
                    yield from outline.text(rest)
                    yield from outline.heading(2, "")
                else:
                    yield from outline.text(box.text)
        if is_card:
            yield from outline.heading(2, "")
    yield from outline.end()


def _shapes(shapes: Any, frame: Frame) -> Iterator[tuple[Any, Frame]]:
    """Each visible shape, with its left, top, right and bottom on the slide."""
    across, right, down, below = frame
    for shape in shapes:
        if shape.element.xpath(f"./*/p:cNvPr[@hidden='1' or @hidden='true'] | {_FOOTER}"):
            continue
        left, top = (shape.left or 0) * across + right, (shape.top or 0) * down + below
        width, height = (shape.width or 0) * across, (shape.height or 0) * down
        if not hasattr(shape, "shapes"):
            yield shape, (left, top, left + width, top + height)
        elif (inner := shape.element.xfrm) is None or inner.chExt is None or inner.chOff is None:
            yield from _shapes(shape.shapes, frame)
        else:
            wide, tall = width / (inner.chExt.cx or 1), height / (inner.chExt.cy or 1)
            yield from _shapes(
                shape.shapes, (wide, left - inner.chOff.x * wide, tall, top - inner.chOff.y * tall)
            )


def _text(element: Any) -> str:
    lines = []
    for paragraph in element.iter(f"{_A}p"):
        line = "".join(shown_runs(map(_run, paragraph))).strip()
        bullet, font = (paragraph.find(f"{_A}pPr/{_A}{name}") for name in ("buChar", "buFont"))
        if line and bullet is not None:
            face = None if font is None else font.get("typeface")
            if shown_run(bullet.get("char", ""), face) in (CROSS, "✘", "×"):
                line = f"{CROSS} {line}"
        lines.append(line)
    return "\n".join(filter(None, lines))


def _run(run: Any) -> Run:
    properties, font = run.find(f"{_A}rPr"), run.find(f"{_A}rPr/{_A}latin")
    style = {} if properties is None else properties.attrib
    rise = float(style.get("baseline", "0").rstrip("%"))
    return Run(
        "\n" if run.tag == f"{_A}br" else run.findtext(f"{_A}t") or "",
        None if font is None else font.get("typeface"),
        float(style.get("sz", _USUAL_SIZE)) * (2 / 3 if rise else 1),
        struck=style.get("strike", "noStrike") != "noStrike",
        is_raised=rise > 0,
    )


def _table(table: Any, budget: Budget) -> list[Row]:
    rows: list[Row] = []
    merges = []
    for at, row in enumerate(table.rows):
        rows.append([])
        for column, cell in enumerate(row.cells):
            text = "" if cell.is_spanned else _text(cell._tc)
            rows[-1].append(Strong(text) if cell._tc.xpath(".//a:rPr[@b='1']") else text)
            if cell.is_merge_origin:
                merges.append(
                    Merge(range(at, at + cell.span_height), range(column, column + cell.span_width))
                )
    fill_merged(rows, merges, budget)
    return rows


def _chart(chart: Any) -> list[Row]:
    """The figures that a chart plots, a line for each category."""
    lines: dict[str, list[str]] = defaultdict(list)
    with suppress(NotImplementedError, ValueError):  # The library does not know every kind of chart.
        for plot in chart.plots:
            for series in plot.series:
                form = "".join(series._element.xpath("./c:val//c:formatCode/text()")[:1])
                for category, value in zip(plot.categories, series.values, strict=False):
                    lines[category] += [] if value is None else [f"{series.name}: {shown(value, form)}"]
    title = [[_text(chart.chart_title._element)]] if chart.has_title else []
    return title + [["; ".join([category, *values])] for category, values in lines.items()]
