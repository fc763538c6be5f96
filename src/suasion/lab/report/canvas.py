"""Figures as SVG for a web page. Text stays text, so the browser supplies the font for any script."""

import io
import re
import unicodedata
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from markupsafe import Markup
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure

# Okabe and Ito's colours, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, GREY, PALE, INK = "#0072b2", "#d55e00", "#009e73", "#7b8490", "#d9dde3", "#1c2330"
WIDTH = 9.0
_LETTER = 0.072
_MAX_LETTERS = 34
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "suasion",
    "text.parse_math": False,
    "font.size": 9,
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


def _letters(text: str) -> float:
    return sum(1.75 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def label(text: str, letters: int = _MAX_LETTERS) -> str:
    """On one line. A long name loses its middle, since names often differ only at the end."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    keep, short = letters // 2, text
    while _letters(short) > letters:
        keep -= 1
        short = f"{text[:keep]}…{text[-keep:]}"
    return short


def inches(text: str) -> float:
    """matplotlib cannot measure letters that its own font lacks."""
    return _letters(text) * _LETTER


def panels(
    height: float, columns: int = 1, left: float = 0.7, top: float = 0.3, bottom: float = 0.5
) -> list[Axes]:
    """Side by side. All sizes are in inches."""
    total = height + top + bottom
    figure = Figure(figsize=(WIDTH, total))
    margins = {"left": left / WIDTH, "right": 0.975, "top": 1 - top / total, "bottom": bottom / total}
    return list(figure.subplots(1, columns, squeeze=False, gridspec_kw={**margins, "wspace": 0.12})[0])


def rows(names: Sequence[str], columns: int = 1, step: float = 0.26, top: float = 0.3) -> list[Axes]:
    """Panels with a row for each name, the first on top."""
    labels = [label(name) for name in names]
    found = panels(step * max(len(names), 2), columns, max(map(inches, labels)) + 0.3, top)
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


def svg(axes: Axes) -> Markup:
    file, figure = io.StringIO(), axes.get_figure(root=True)
    assert figure
    figure.savefig(file, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    # matplotlib has escaped all text, so these patterns meet only its own tags.
    inside = file.getvalue().partition("<svg")[2].partition(">")[2]
    inside = re.sub(r'<g id="[^"]*"', "<g", inside)
    width, height = figure.get_size_inches() * 72
    return Markup(f'<svg role="img" viewBox="0 0 {width:.0f} {height:.0f}">{inside}')
