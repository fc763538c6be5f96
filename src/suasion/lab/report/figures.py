"""The figures that compare methods. Each function gives None where the run has nothing to draw."""

from collections.abc import Sequence
from statistics import fmean

from matplotlib.axes import Axes

from suasion.lab.controls import CONTROLS
from suasion.lab.merging import differing_conditions
from suasion.lab.report import domain_figures
from suasion.lab.report.canvas import BLUE, GREY, INK, ORANGE, PALE, Plate, drawing, label, panels, rows, svg
from suasion.lab.report.section import Section
from suasion.lab.statistics import Estimate
from suasion.lab.summary import Preferred


def draw(sections: Sequence[Section]) -> dict[int, dict[str, Plate | None]]:
    """By the section's number, and then by name."""
    with drawing():
        return {
            one.number: {
                "success": success(one),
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


def _success_upwards() -> Axes:
    (axes,) = panels(2.8, top=0.15)
    axes.set(ylim=(-0.04, 1.06), ylabel="Success")
    axes.grid(axis="y")
    return axes


def success(section: Section) -> Plate | None:
    if not section.rates:
        return None
    (axes,) = rows(list(section.rates), top=0.1)
    for at, (name, found) in enumerate(section.rates.items()):
        axes.plot([found.low, found.high], [at, at], color=_colour(name))
        axes.plot(found.value, at, "o", color=_colour(name))
    axes.set(xlim=(-0.02, 1.02), xlabel="Success")
    return Plate("Success", "Lines are 95% intervals. Controls are grey.", [svg(axes)])


def cost(section: Section) -> Plate | None:
    methods = {name: section.methods[name] for name in section.tested}
    if not methods:
        return None
    priced = all(one.cost_per_reply for one in methods.values())
    costs = {
        name: 1000 * (one.cost_per_reply or 0) if priced else one.tokens_per_reply or 0
        for name, one in methods.items()
    }
    axes, widest = _success_upwards(), max(costs.values()) or 1
    axes.set(xlim=(0, widest * 1.4), xlabel="US dollars for 1,000 replies" if priced else "Tokens a reply")
    placed: list[tuple[float, float]] = []
    # A name moves until it clears its neighbours' names, towards the side with more room.
    way = 1 if fmean(section.rates[name].value for name in costs) < 0.5 else -1
    for name in sorted(costs, key=lambda name: way * section.rates[name].value):
        x, found = costs[name], section.rates[name]
        _point(axes, x, found, BLUE)
        cleared = (way * y + 0.06 for other, y in placed if abs(other - x) < widest * 0.25)
        y = way * max([way * found.value, *cleared])
        placed.append((x, y))
        axes.plot([x, x + widest * 0.022], [found.value, y], color=GREY, linewidth=0.5)
        axes.text(x + widest * 0.025, y, label(name), va="center")
    caption = "Higher and further left is better. Lines are 95% intervals. Only the agent's own calls count."
    return Plate("Success against cost", caption, [svg(axes)])


def sweep(section: Section, sections: Sequence[Section]) -> Plate | None:
    """Over all the runs under this one's conditions, in the first of them."""
    alike = [one for one in sections if not any(differing_conditions(one.run, section.run))]
    curves: dict[str, list[tuple[int, Estimate]]] = {}
    for one in alike if alike[0] is section else ():
        for name, arm in one.run.settings.arms.items():
            if name in one.tested and (arm.warmup or not arm.knowledge):
                # Without a warm-up, MA²P has no meta-strategy, which is the ablation "auto".
                method = "ma2p" if arm.method == "ma2p-auto" else arm.method
                curves.setdefault(method, []).append((arm.warmup, one.rates[name]))
    svgs = []
    for method, points in curves.items():
        if len(sizes := sorted({size for size, _ in points})) > 1:
            points.sort(key=lambda point: point[0])
            axes = _success_upwards()
            axes.plot([size for size, _ in points], [found.value for _, found in points], color=BLUE)
            for size, found in points:
                _point(axes, size, found, BLUE)
            axes.set(xticks=sizes, xlabel=f"Warm-up scenarios of {label(method)} (K)")
            svgs.append(svg(axes))
    return Plate("Success by warm-up size", "Lines are 95% intervals.", svgs) if svgs else None


def preferences(title: str, found: Sequence[Preferred]) -> Plate | None:
    judged = [(one, (one.win, one.tie, one.lose)) for one in found if one.win and one.tie and one.lose]
    if not judged:
        return None
    (axes,) = rows([f"{one.method} v {one.baseline}" for one, _ in judged], step=0.36, top=0.1)
    for at, (_, shares) in enumerate(judged):
        left = 0.0
        for word, share, colour in zip(("win", "tie", "lose"), shares, (BLUE, PALE, ORANGE), strict=True):
            axes.barh(at, share.value, 0.75, left, color=colour)
            if share.value > 0.05:
                text = f"{word} {share.value:.0%}" if share.value > 0.11 else f"{share.value:.0%}"
                ink = INK if colour == PALE else "white"
                axes.text(left + share.value / 2, at, text, ha="center", va="center", color=ink)
            left += share.value
    axes.set(xlim=(0, 1), xlabel="Share of pairs")
    return Plate(
        title, "Wins (blue), ties (grey) and losses (orange) of the method named first.", [svg(axes)]
    )
