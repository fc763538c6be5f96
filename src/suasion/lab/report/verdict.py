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
    if section.summary.cannot_rank:
        return Verdict("This run cannot rank methods: it does not show that cheats fail.", rates)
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
        score = "value" if section.is_valued else "success"
        return f"This run shows no clear difference in {score} between the methods."
    best = max(
        section.tested,
        key=lambda name: (sum(winner == name for winner, _ in beats), section.scores[name].value),
    )
    compared = [set(one.ranked) for one in section.contrasts]

    def standing(name: str) -> str:
        if {best, name} not in compared:
            return "unmet"
        return "behind" if (best, name) in beats else "ahead" if (name, best) in beats else "level"

    more = "won more value" if section.is_valued else "persuaded more simulated people"
    openings = {
        "behind": f"{best} {more} than",
        "level": "This run cannot tell it from",
        "ahead": "It won less than" if section.is_valued else "It persuaded fewer than",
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
    if section.is_valued:
        won = section.values[name]
        return (
            f"{_value(section, name)} in {count(won.n, 'episode')}; "
            f"the 95% interval is {number(max(won.low, 0), 0)} to {number(won.high, 0)} a customer."
        )
    return (
        f"{name} succeeded in {round(found.value * found.n):,} of {count(found.n, 'episode')} "
        f"({found.value:.0%}; 95% interval {found.low:.0%} to {found.high:.0%})."
    )


def _value(section: Section, name: str) -> str:
    share = section.methods[name].of_oracle
    of_oracle = f" ({share.value:.0%} of the oracle's value)" if share and name != "oracle" else ""
    return f"{name} won {number(section.values[name].value, 0)} a customer{of_oracle}"


def _gap(section: Section, contrast: Contrast) -> str:
    gap, by = contrast.gap, contrast.by
    value, low, high = (number(x if gap.value else 100 * x, 0, True) for x in (by.value, by.low, by.high))
    reading = "which could be chance"
    if contrast.clear:
        reading = "a clear gain" if by.value > 0 else "a clear loss"
    elif not by.low <= 0 <= by.high:
        reading = "which could still be chance by the stricter exact test"
    own, unit = f"{gap.method} succeeded in {section.rates[gap.method].value:.0%}", " points"
    if gap.value:
        own, unit = _value(section, gap.method), ""
    text = (
        f"{own}. Against {gap.baseline}, on {count(by.n, 'pair')}, that is {value}{unit} "
        f"(95% interval {low} to {high}), {reading}."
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
    if few and section.compares_domains:
        yield (
            f"Domains with under {SMALL_DOMAIN} episodes for a method: {len(few)} of {len(section.domains)}. "
            "Their rates, and so Range and SD, are mostly noise."
        )
    yield from _setting(section)


def _setting(section: Section) -> Iterator[str]:
    given = section.conditions
    persuaders = {without_provider(one) for one in (given.model, *given.role_models.values())}
    lab_models = {without_provider(one) for one in (given.simulator_model, given.judge_model) if one}
    as_in_the_paper = _among(persuaders, _PAPER_PERSUADERS) and _among(lab_models, [_PAPER_JUDGE])
    if not (section.values or as_in_the_paper):
        yield "These are not the MA²P paper's models, so the figures cannot be set beside the paper's."
    if given.simulator == "paper":
        yield (
            "The paper's judge counts interest as success, and the guard is off. "
            "These rates overstate how many people would commit."
        )
    if given.simulator_model and without_provider(given.simulator_model) in persuaders:
        yield "The same model plays the agent and the person, which may flatter the agent."


def _among(models: set[str], known: Sequence[str]) -> bool:
    """A gateway puts the maker first, as in `openai/gpt-4o`."""
    return all(one.rpartition("/")[2] in known for one in models)
