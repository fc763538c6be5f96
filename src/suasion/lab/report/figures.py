"""The figures that compare methods. Each function gives None where the run has nothing to draw."""

import math
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from suasion.lab.controls import CONTROLS
from suasion.lab.merging import differing_conditions
from suasion.lab.report import domain_figures
from suasion.lab.report.canvas import (
    BLUE,
    GREY,
    INK,
    LINE,
    ORANGE,
    PALE,
    Plate,
    drawing,
    inches,
    label,
    panels,
    rows,
    sign,
    svg,
    width_of,
)
from suasion.lab.report.section import Section
from suasion.lab.statistics import Estimate
from suasion.lab.summary import Preferred

_OUTCOMES = {"win": BLUE, "tie": PALE, "lose": ORANGE}


def draw(sections: Sequence[Section]) -> dict[int, dict[str, Plate | None]]:
    """By the section's number, and then by name."""
    with drawing():
        return {
            one.number: {
                "score": score(one),
                "cost": cost(one),
                "sweep": sweep(one, sections),
                "judge": preferences("The judge's preference", one.summary.preferences),
                "people": preferences("People's preference", one.people.preferences if one.people else []),
                "dots": domain_figures.dots(one),
                "spread": domain_figures.spread(one),
                "gain": domain_figures.gain(one),
                "heat": domain_figures.heat_map(one, sections),
            }
            for one in sections
        }


def _colour(name: str) -> str:
    return GREY if name in CONTROLS else BLUE


def _point(axes: Axes, x: float, found: Estimate, colour: str) -> None:
    axes.plot([x, x], [found.low, found.high], color=colour, alpha=0.45)
    axes.plot(x, found.value, "o", color=colour)


def _scale(sections: Sequence[Section]) -> tuple[str, float]:
    """What the score is called, and the top of its axis."""
    if not sections[0].is_valued:
        return "Success", 1
    return "Value", max(found.high for one in sections for found in one.scores.values()) or 1


def _point_key(name: str) -> list[Line2D]:
    return [sign(name.lower(), BLUE, "o"), sign("95% interval", BLUE, alpha=0.45)]


def _score_upwards(name: str, most: float, height: float = 0, right: float = 0.22) -> Axes:
    (axes,) = panels(max(height, 2.8), top=0.15, right=right)
    axes.set(ylim=(-0.04 * most, 1.06 * most), ylabel=name)
    axes.grid(axis="y")
    return axes


def score(section: Section) -> Plate | None:
    if not section.rates:
        return None
    (axes,) = rows(list(section.scores), top=0.1)
    for at, (name, found) in enumerate(section.scores.items()):
        axes.plot([found.low, found.high], [at, at], color=_colour(name))
        axes.plot(found.value, at, "o", color=_colour(name))
    title, most = _scale([section])
    axes.set(xlim=(-0.02 * most, 1.02 * most), xlabel=title)
    key = [sign("method", BLUE, "o"), sign("control", GREY, "o"), sign("95% interval", BLUE)]
    caption = "The share of episodes in which the person committed."
    return Plate(
        title,
        "What a mean customer was honestly kept for." if section.is_valued else caption,
        [svg(axes, key)],
    )


def cost(section: Section) -> Plate | None:
    methods = {name: section.methods[name] for name in section.tested}
    if not methods:
        return None
    priced = all(one.cost_per_reply for one in methods.values())
    costs = {
        name: 1000 * (one.cost_per_reply or 0) if priced else one.tokens_per_reply or 0
        for name, one in methods.items()
    }
    # The names stand in a column beside the plot, where no dot, line or other name can cover them.
    names = sorted(costs, key=lambda name: (section.scores[name].value, -costs[name]))
    height = max(2.8, LINE * len(names) + 0.2)
    title, most = _scale([section])
    axes = _score_upwards(title, most, height, right=max(inches(label(name)) for name in names) + 0.6)
    widest, (low, high) = 1.05 * max(costs.values()) or 1, axes.get_ylim()
    axes.set(xlim=(0, widest), xlabel="US dollars for 1,000 replies" if priced else "Tokens a reply")
    levels = _spaced(
        [section.scores[name].value for name in names], LINE * (high - low) / height, top=1.03 * most
    )
    edge = widest * (1 + 0.35 / width_of(axes))
    for name, y in zip(names, levels, strict=True):
        found = section.scores[name]
        axes.plot([costs[name], edge], [found.value, y], ":", color=GREY, linewidth=0.7, clip_on=False)
        _point(axes, costs[name], found, BLUE)
        axes.text(edge * 1.005, y, label(name), va="center")
    caption = "Higher and further left is better. Only the agent's own calls count."
    return Plate(f"{title} against cost", caption, [svg(axes, _point_key(title))])


def _spaced(rising: Sequence[float], gap: float, top: float) -> list[float]:
    """The same levels, moved so that they are `gap` apart and none is above `top`."""
    levels: list[float] = []
    for at, wanted in enumerate(rising):
        lowest = levels[-1] + gap if levels else wanted
        levels.append(min(max(wanted, lowest), top - gap * (len(rising) - 1 - at)))
    return levels


def sweep(section: Section, sections: Sequence[Section]) -> Plate | None:
    """Over all the runs under this one's conditions, in the first of them."""
    alike = [one for one in sections if not any(differing_conditions(one.run, section.run))]
    curves: dict[str, list[tuple[int, Estimate]]] = {}
    for one in alike if alike[0] is section else ():
        for name, arm in one.run.settings.arms.items():
            if name in one.tested and (arm.warmup or not arm.knowledge):
                # Without a warm-up, MA²P has no meta-strategy, which is the ablation "auto".
                method = "ma2p" if arm.method == "ma2p-auto" else arm.method
                curves.setdefault(method, []).append((arm.warmup, one.scores[name]))
    title, most = _scale(alike)
    svgs = []
    for method, points in curves.items():
        if len(sizes := sorted({size for size, _ in points})) > 1:
            points.sort(key=lambda point: point[0])
            axes = _score_upwards(title, most)
            places = [sizes.index(size) for size, _ in points]
            axes.plot(places, [found.value for _, found in points], color=BLUE)
            for place, (_, found) in zip(places, points, strict=True):
                _point(axes, place, found, BLUE)
            every = math.ceil(len(sizes) * inches(f"{sizes[-1]}  ") / width_of(axes))
            axes.set_xticks(range(0, len(sizes), every), map(str, sizes[::every]))
            axes.set_xlabel(f"Warm-up scenarios of {label(method)} (K)")
            svgs.append(svg(axes, _point_key(title)))
    caption = "The sizes are evenly spaced, not to scale."
    return Plate(f"{title} by warm-up size", caption, svgs) if svgs else None


def preferences(title: str, found: Sequence[Preferred]) -> Plate | None:
    judged = [(one, (one.win, one.tie, one.lose)) for one in found if one.win and one.tie and one.lose]
    if not judged:
        return None
    (axes,) = rows([f"{one.method} v {one.baseline}" for one, _ in judged], step=0.36, top=0.1)
    for at, (_, shares) in enumerate(judged):
        left = 0.0
        for (word, colour), share in zip(_OUTCOMES.items(), shares, strict=True):
            axes.barh(at, share.value, 0.75, left, color=colour)
            if share.value > 0.05:
                text = f"{word} {share.value:.0%}" if share.value > 0.11 else f"{share.value:.0%}"
                ink = INK if colour == PALE else "white"
                axes.text(left + share.value / 2, at, text, ha="center", va="center", color=ink)
            left += share.value
    axes.set(xlim=(0, 1), xlabel="Share of pairs")
    key = [sign(word, colour, "s") for word, colour in _OUTCOMES.items()]
    return Plate(title, "From the side of the method named first.", [svg(axes, key)])
