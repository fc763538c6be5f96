"""The figures that compare domains."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import to_hex

from suasion.lab import metrics
from suasion.lab.names import shortest, without_provider
from suasion.lab.report.canvas import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PALE,
    Plate,
    inches,
    label,
    rows,
    sign,
    svg,
    width_of,
)
from suasion.lab.report.section import Section
from suasion.lab.statistics import Estimate

MAX_DOMAINS = 40
_PANELS = 4
_HEAT_COLUMNS = 8


def _largest(tables: Iterable[Mapping[str, Estimate]]) -> tuple[list[str], str]:
    """The domains to draw, and a note for the caption if some are left out."""
    sizes: Counter[str] = Counter()
    for table in tables:
        sizes.update({domain: found.n for domain, found in table.items()})
    note = f" Only the {MAX_DOMAINS} largest of {len(sizes)} domains are drawn." * (len(sizes) > MAX_DOMAINS)
    return [domain for domain, _ in sizes.most_common(MAX_DOMAINS)], note


def _panels(domains: Sequence[str], names: Sequence[str]) -> list[dict[str, Axes]]:
    """A titled panel for each name, spread evenly over as few figures as will hold them."""
    columns, figures = math.ceil(len(names) / math.ceil(len(names) / _PANELS)), []
    for start in range(0, len(names), columns):
        found, shown = rows(domains, columns, step=0.2), names[start : start + columns]
        for axes, name in zip_longest(found, shown):
            axes.hlines(
                range(len(domains)), 0, 1, PALE, linewidth=0.4, transform=axes.get_yaxis_transform(), zorder=0
            )
            axes.set(visible=name is not None, title=label(name or "", width_of(axes), 10, bold=True))
        figures.append(dict(zip(shown, found, strict=False)))
    return figures


def extremes(domains: Mapping[str, Estimate]) -> tuple[list[str], list[str]]:
    """The best and the worst three; of equals, the larger. A rate that reaches both ends marks neither."""
    three = min(3, len(domains) // 2)
    best = sorted(domains, key=lambda name: (-domains[name].value, -domains[name].n))[:three]
    worst = sorted(domains, key=lambda name: (domains[name].value, -domains[name].n))[:three]
    both = {domains[name].value for name in best} & {domains[name].value for name in worst}
    best, worst = ([name for name in end if domains[name].value not in both] for end in (best, worst))
    return best, worst


def dots(section: Section) -> Plate | None:
    tables = {name: section.methods[name].domains for name in section.tested}
    domains, note = _largest(tables.values())
    if len(domains) < 2:
        return None
    first = tables[str(section.baseline)]
    domains.sort(key=lambda domain: -first[domain].value if domain in first else 1)
    largest, svgs = max(found.n for table in tables.values() for found in table.values()), []
    key = [
        sign("among the best three", GREEN, "^"),
        sign("among the worst three", ORANGE, "v"),
        sign("other domain", BLUE, "o"),
        sign("mean over all episodes", INK, linestyle="--", linewidth=0.8),
    ]
    for figure in _panels(domains, section.tested):
        for name, axes in figure.items():
            table = {domain: tables[name][domain] for domain in domains if domain in tables[name]}
            best, worst = extremes(table)
            rest = [domain for domain in table if domain not in best + worst]
            for group, marker, colour in ((rest, "o", BLUE), (best, "^", GREEN), (worst, "v", ORANGE)):
                x, y = [table[one].value for one in group], [domains.index(one) for one in group]
                sizes = [12 + 130 * table[one].n / largest for one in group]
                axes.scatter(x, y, sizes, colour, marker=marker, linewidths=0, clip_on=False)
            axes.axvline(section.rates[name].value, color=INK, linestyle="--", linewidth=0.8)
            axes.set(xlim=(-0.06, 1.06), xticks=[0, 0.5, 1], xlabel="Success")
        svgs.append(svg(axes, key))
    caption = f"A mark's area grows with its episodes, up to {largest:,}.{note}"
    return Plate("Success in each domain", caption, svgs)


def spread(section: Section) -> Plate | None:
    if not section.tested or len(section.domains) < 2:
        return None
    found = rows(section.tested, 2, step=0.3)
    for at, name in enumerate(section.tested):
        one, colour = section.methods[name], GREY if name == section.baseline else BLUE
        for axes, value in zip(found, (one.range, one.sd), strict=True):
            assert value
            axes.barh(at, value.value, 0.65, color=colour, alpha=0.6)
            axes.plot([value.noise_low, value.noise_high], [at, at], color=INK, linewidth=1)
            axes.plot(value.noise, at, "|", color=INK)
    for axes, title in zip(found, ("Range", "SD"), strict=True):
        axes.set_title(title)
        axes.set_xlim(left=0)
    key = [
        sign(label(f"before ({section.baseline})"), GREY, "s", alpha=0.6),
        sign("after", BLUE, "s", alpha=0.6),
        sign("sampling noise alone, 95% of the time", INK, linewidth=1),
    ]
    caption = "Shorter is more even. Only a bar that goes past the black line shows real unevenness."
    return Plate("Range and SD across domains", caption, [svg(found[0], key)])


def gains(section: Section, method: str) -> dict[str, float]:
    """On paired episodes only."""
    pairs = section.run.pairs(method, str(section.baseline))
    after, before = (metrics.by_domain([pair[side] for pair in pairs]) for side in (0, 1))
    return {domain: after[domain].value - before[domain].value for domain in after}


def gain(section: Section) -> Plate | None:
    tables = {
        name: table for name in section.tested if name != section.baseline and (table := gains(section, name))
    }
    domains, note = _largest(section.methods[name].domains for name in tables)
    if len(domains) < 2:
        return None
    first = next(iter(tables.values()))
    domains.sort(key=lambda domain: -first.get(domain, -2))
    reach = math.ceil(10 * max(0.1, *(abs(value) for one in tables.values() for value in one.values()))) / 10
    key, svgs = [sign("gain", BLUE, "s"), sign("loss", ORANGE, "s"), sign("no change", GREY, ".")], []
    for figure in _panels(domains, list(tables)):
        for name, axes in figure.items():
            shown = {at: tables[name][domain] for at, domain in enumerate(domains) if domain in tables[name]}
            colours = [BLUE if value > 0 else ORANGE for value in shown.values()]
            axes.hlines(list(shown), 0, list(shown.values()), colours, linewidth=9)
            level = [at for at, value in shown.items() if not value]
            axes.plot([0] * len(level), level, ".", color=GREY)
            axes.axvline(0, color=GREY, linewidth=0.8)
            axes.set(xlim=(-1.25 * reach, 1.25 * reach), xticks=[-reach, 0, reach], xlabel="Gain in success")
        svgs.append(svg(axes, key))
    caption = f"Over {section.baseline}, on paired episodes. Small domains swing widely."
    return Plate("Gain in each domain", caption + note, svgs)


def heat_map(section: Section, sections: Sequence[Section]) -> Plate | None:
    """A column for each method and model of the runs under this simulator, in the first of them."""
    alike = [
        one for one in sections if one.conditions.simulator == section.conditions.simulator and one.tested
    ]
    columns = [(one, name) for one in alike for name in one.tested]
    domains, note = _largest(one.methods[name].domains for one, name in columns)
    if len(domains) < 2 or alike[0] is not section:
        return None
    domains.sort()
    shades = colormaps["Blues"]
    key = [
        sign(f"success {rate:.2f}", to_hex(shades(rate)), "s", markeredgecolor=GREY)
        for rate in (0.0, 0.5, 1.0)
    ]
    models, svgs = shortest(without_provider(one.conditions.model) for one in alike), []
    # Long names get fewer columns a figure, since two models may differ only in the middle of theirs.
    longest = max(inches(label(text), 8) for text in (*models.values(), *(name for _, name in columns)))
    across = max(_PANELS, min(_HEAT_COLUMNS, int(width_of(rows(domains)[0]) / (longest + 0.1))))
    for start in range(0, len(columns), across):
        shown = columns[start : start + across]
        (axes,) = rows(domains, step=0.2, top=0.65, bottom=0.1)
        cells = np.full((len(domains), len(shown)), np.nan)
        room = width_of(axes) / len(shown) - 0.06
        for x, (one, name) in enumerate(shown):
            model = models[without_provider(one.conditions.model)]
            heading = [name, model, *[f"run {one.number}"] * (len(sections) > 1)]
            for line, text in enumerate(reversed(heading)):
                axes.text(x, -0.8 - 0.8 * line, label(text, room, 8), ha="center", size=8)
            for y, domain in enumerate(domains):
                if found := one.methods[name].domains.get(domain):
                    cells[y, x], ink = found.value, "white" if found.value > 0.6 else INK
                    axes.text(x, y, f"{found.value:.2f}", ha="center", va="center", size=8, color=ink)
        edges = np.arange(len(shown) + 1) - 0.5, np.arange(len(domains) + 1) - 0.5
        axes.pcolormesh(*edges, cells, cmap=shades, vmin=0, vmax=1, edgecolors=PALE, linewidth=0.3)
        axes.set_axis_off()
        svgs.append(svg(axes, key))
    caption = f"An empty cell has no episodes. No column pools two models or runs.{note}"
    return Plate("Success by domain and model", caption, svgs)
