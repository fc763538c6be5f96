"""Figures as SVG for a web page. Text stays text, so the browser supplies the font for any script."""

import io
import re
import unicodedata
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any

from markupsafe import Markup
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Bbox

# Okabe and Ito's colours, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, GREY, PALE, INK = "#0072b2", "#d55e00", "#009e73", "#7b8490", "#d9dde3", "#1c2330"
WIDTH = 9.0
LINE = 0.18
_SIZE = 9
_LONGEST_LABEL = 2.4
_KEY_HEIGHT = 0.3
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "suasion",
    "text.parse_math": False,
    "font.size": _SIZE,
    "font.sans-serif": ["DejaVu Sans"],
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.titley": 1.0,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GREY,
    "axes.axisbelow": True,
    "grid.color": "#eceef1",
}


@dataclass(frozen=True)
class Plate:
    title: str
    caption: str
    svgs: Sequence[Markup]


@contextmanager
def drawing() -> Iterator[None]:
    """Whatever the user's matplotlibrc says."""
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield


@cache
def _ems(letter: str, bold: bool) -> float:
    """In DejaVu Sans, which is as wide as any usual font. It lacks Han, whose letters are square."""
    if unicodedata.east_asian_width(letter) in "WF":
        return 1
    font = FontProperties(family="DejaVu Sans", weight="bold" if bold else "normal", size=1)
    return float(text_to_path.get_text_width_height_descent(letter, font, ismath=False)[0])


def inches(text: str, size: float = _SIZE, bold: bool = False) -> float:
    return sum(_ems(letter, bold) for letter in text) * size / 72


def label(text: str, room: float = _LONGEST_LABEL, size: float = _SIZE, bold: bool = False) -> str:
    """On one line of `room` inches. A long name loses its middle, since names often differ at the end."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    keep, short = min(len(text) // 2, 100) + 1, text
    while keep and inches(short, size, bold) > room:
        keep -= 1
        short = f"{text[:keep]}…{text[len(text) - keep :]}"
    return short


def width_of(axes: Axes) -> float:
    """In inches."""
    return axes.get_position().width * WIDTH


def sign(meaning: str, colour: str, marker: str = "", **line: Any) -> Line2D:
    """An entry in a figure's key: a marker, or else a line."""
    line.setdefault("linestyle", "" if marker else "-")
    return Line2D([], [], label=meaning, color=colour, marker=marker, **line)


def panels(
    height: float,
    columns: int = 1,
    left: float = 0.7,
    top: float = 0.3,
    bottom: float = 0.5,
    right: float = 0.22,
) -> list[Axes]:
    """Side by side. All sizes are in inches."""
    total = height + top + bottom
    figure = Figure(figsize=(WIDTH, total))
    margins = {
        "left": left / WIDTH,
        "right": 1 - right / WIDTH,
        "top": 1 - top / total,
        "bottom": bottom / total,
    }
    return list(figure.subplots(1, columns, squeeze=False, gridspec_kw={**margins, "wspace": 0.12})[0])


def rows(
    names: Sequence[str], columns: int = 1, step: float = 0.26, top: float = 0.3, bottom: float = 0.5
) -> list[Axes]:
    """Panels with a row for each name, the first on top."""
    labels = [label(name) for name in names]
    found = panels(step * max(len(names), 2), columns, max(map(inches, labels)) + 0.3, top, bottom)
    for axes in found:
        axes.set_ylim(len(names) - 0.5, -0.5)
        axes.set_yticks([])
        axes.grid(axis="x")
    # Plain text costs a fraction of what ticks do.
    for at, text in enumerate(labels):
        found[0].text(
            -0.012 * columns, at, text, ha="right", va="center", transform=found[0].get_yaxis_transform()
        )
    return found


def svg(axes: Axes, key: Sequence[Line2D]) -> Markup:
    """With the key in a row under the figure."""
    file, figure = io.StringIO(), axes.get_figure(root=True)
    assert figure
    figure.legend(
        handles=key,
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        ncols=len(key),
        frameon=False,
        borderaxespad=0,
    )
    box = Bbox.from_extents(0, -_KEY_HEIGHT, *figure.get_size_inches())
    metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure.savefig(file, format="svg", bbox_inches=box, metadata=metadata)
    # matplotlib has escaped all text, so these patterns meet only its own tags.
    inside = file.getvalue().partition("<svg")[2].partition(">")[2]
    inside = re.sub(r'<g id="[^"]*"', "<g", inside)
    width, height = box.width * 72, box.height * 72
    return Markup(f'<svg role="img" viewBox="0 0 {width:.0f} {height:.0f}">{inside}')
