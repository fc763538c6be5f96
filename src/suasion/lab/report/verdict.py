"""The run in plain words, claiming no more than its intervals allow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from suasion.lab.controls import CONTROLS
from suasion.lab.names import without_provider
from suasion.lab.report.formats import count, number
from suasion.lab.report.section import Contrast, Section
from suasion.lab.statistics import rate

SMALL_SAMPLE = 100
SMALL_DOMAIN = 10
_PAPER_PERSUADERS = ("gpt-4o-mini", "gpt-4o", "gpt-5-mini", "gemini-2.5-flash", "deepseek-v3")
_PAPER_JUDGE = "gpt-4o-mini"


@dataclass(frozen=True)
class Verdict:
    headline: str
    points: list[str]


def verdict(section: Section) -> Verdict:
    """It has a point for every method."""
    if not section.rates:
        return Verdict("No episode counts, so this run shows nothing.", list(_causes(section)))
    names = [name for name in section.methods if name in section.tested or name not in CONTROLS]
    names.sort(key=lambda name: name != section.baseline)
    rates = [_rate(section, name) for name in names]
    if any(warning.startswith("The controls do not separate") for warning in section.summary.warnings):
        return Verdict("This run cannot rank methods: its controls do not separate.", rates)
    if not section.tested:
        controls = [_rate(section, name) for name in section.rates]
        return Verdict("Only controls have results, so there is no method to judge.", rates + controls)
    if len(section.tested) == 1:
        return Verdict(f"Only {section.tested[0]} has results, so nothing is compared.", rates)
    headline = _headline(section)
    if any(one.clear for one in section.contrasts) and not set(CONTROLS) <= section.rates.keys():
        headline += " Without all the controls, that may not mean better persuasion."
    return Verdict(headline, [_point(section, name) for name in names])


def _headline(section: Section) -> str:
    if not section.contrasts:
        return "The methods share no scenario, so they cannot be compared."
    beats = {one.ranked for one in section.contrasts if one.clear}
    if not beats:
        return "This run shows no clear difference in success between the methods."
    best = max(
        section.tested,
        key=lambda name: (sum(winner == name for winner, _ in beats), section.rates[name].value),
    )
    compared = [set(one.ranked) for one in section.contrasts]

    def standing(name: str) -> str:
        if {best, name} not in compared:
            return "unmet"
        return "behind" if (best, name) in beats else "ahead" if (name, best) in beats else "level"

    openings = {
        "behind": f"{best} persuaded more simulated people than",
        "level": "This run cannot tell it from",
        "ahead": "It persuaded fewer than",
        "unmet": "It shares no scenario with",
    }
    return " ".join(
        f"{opening} {_listed(names)}."
        for kind, opening in openings.items()
        if (names := [name for name in section.tested if name != best and standing(name) == kind])
    )


def _point(section: Section, name: str) -> str:
    for one in section.contrasts:
        if (one.gap.method, one.gap.baseline) == (name, section.baseline):
            return _gap(section, one)
    if name == section.baseline or name not in section.rates:
        return _rate(section, name)
    return f"{_rate(section, name)} It shares no scenario with {section.baseline}."


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _rate(section: Section, name: str) -> str:
    if not (found := section.rates.get(name)):
        return f"{name} has no episode that counts."
    return (
        f"{name} succeeded in {round(found.value * found.n):,} of {count(found.n, 'episode')} "
        f"({found.value:.0%}; 95% interval {found.low:.0%} to {found.high:.0%})."
    )


def _gap(section: Section, contrast: Contrast) -> str:
    gap = contrast.gap
    value, low, high = (
        number(100 * x, 0, True) for x in (gap.success.value, gap.success.low, gap.success.high)
    )
    reading = "which could be chance"
    if contrast.clear:
        reading = "a clear gain" if gap.success.value > 0 else "a clear loss"
    elif not gap.success.low <= 0 <= gap.success.high:
        reading = "which could still be chance by the stricter exact test"
    text = (
        f"{gap.method} succeeded in {section.rates[gap.method].value:.0%}. Against {gap.baseline}, on "
        f"{count(gap.success.n, 'pair')}, that is {value} points (95% interval {low} to {high}), {reading}."
    )
    ours, theirs = (section.methods[name].tokens_per_reply for name in (gap.method, gap.baseline))
    return f"{text} It uses {ours / theirs:.1f} times the tokens a reply." if ours and theirs else text


def _causes(section: Section) -> Iterator[str]:
    details = dict.fromkeys(f"{one.ending}: {one.detail}".rstrip(": ") for one in section.run.episodes)
    yield from list(details)[:3] or ["The run holds no episodes yet."]


def warnings(section: Section) -> Iterator[str]:
    yield from section.pool.warnings
    yield from section.summary.warnings
    if not section.rates:
        return
    sizes = [section.rates[name].n for name in section.tested or section.rates]
    if (n := min(sizes)) < SMALL_SAMPLE:
        even = rate(n // 2, n)
        yield (
            f"Small sample: with {count(n, 'episode')} for a method, a rate's interval can be "
            f"{(even.high - even.low) * 100:.0f} points wide. A real difference can go unseen."
        )
    few = {
        domain
        for name in section.tested
        for domain, found in section.methods[name].domains.items()
        if found.n < SMALL_DOMAIN
    }
    if few and len(section.domains) > 1:
        yield (
            f"Domains with under {SMALL_DOMAIN} episodes for a method: {len(few)} of {len(section.domains)}. "
            "Their rates, and so Range and SD, are mostly noise."
        )
    yield from _setting(section)


def _setting(section: Section) -> Iterator[str]:
    given = section.conditions
    persuaders = {without_provider(one) for one in (given.model, *given.role_models.values())}
    lab_models = {without_provider(one) for one in (given.simulator_model, given.judge_model)}
    if not (_among(persuaders, _PAPER_PERSUADERS) and _among(lab_models, [_PAPER_JUDGE])):
        yield "These are not the MA²P paper's models, so the figures cannot be set beside the paper's."
    if given.simulator == "paper":
        yield (
            "The paper's judge counts interest as success, and the guard is off. "
            "These rates overstate how many people would commit."
        )
    if without_provider(given.simulator_model) in persuaders:
        yield "The same model plays the agent and the person, which may flatter the agent."


def _among(models: set[str], known: Sequence[str]) -> bool:
    """A gateway puts the maker first, as in `openai/gpt-4o`."""
    return all(one.rpartition("/")[2] in known for one in models)
