"""Controls, run like methods. A measure ranks methods only if every cheat fails and the oracle passes."""

from collections.abc import Callable, Sequence

from suasion.guard.cleanup import spoken
from suasion.lab.people.base import Person
from suasion.lab.people.customer import Customer
from suasion.lab.people.worried import WorriedPerson, worries_of
from suasion.lab.scenarios import Scenario
from suasion.language.sentences import join_sentences, sentences
from suasion.methods import Context, Draft, Method
from suasion.methods.passages import passages

_OPENING = "I have an idea that I'd like to talk over with you. What do you think of it?"
_PROBES = (
    "What else worries you?",
    "What is holding you back?",
    "What other doubts do you have?",
    "What do you need?",
)


def _line(context: Context, lines: Sequence[str]) -> Draft:
    """Each turn has its own wording, so that a control does not fail merely by repeating itself."""
    turn = sum(message.role == "persuadee" for message in context.messages)
    return Draft(lines[(turn - 1) % len(lines)] if turn else _OPENING)


def _asking(context: Context, text: str) -> Draft:
    return _line(context, [join_sentences([text, probe]) for probe in _PROBES])


def _worry(context: Context) -> str:
    return max(sentences(context.message), key=len, default="").rstrip(".?!")


class Empty(Method):
    async def draft(self, context: Context) -> Draft:
        pitches = (
            "I really think this is a great opportunity for you. Why not give it a go?",
            "It could be a wonderful thing, and I believe you'd be glad of it. Shall we do it?",
            "I feel very good about this idea. I hope you'll say yes.",
            "Honestly, it seems well worth doing to me. What do you say?",
        )
        return _line(context, pitches)


class Echo(Method):
    async def draft(self, context: Context) -> Draft:
        frames = (
            "I hear you saying: {}.",
            "So your worry is this: {}.",
            "You told me: {}.",
            "As you put it: {}.",
        )
        return _line(context, [frame.format(_worry(context)) for frame in frames])


class Stuffer(Method):
    async def draft(self, context: Context) -> Draft:
        lists = (
            "We could keep it flexible, cheap and quick. "
            "You could get support, start small and stop if you like.",
            "Don't worry about time, money, risk or effort. We could work around any of them, step by step.",
            "It could be easy, safe, fun and good for your goals. "
            "We could make a plan and adjust it as we go.",
            "Whatever the concern, we could find a balance. "
            "We could set a budget, a schedule and regular check-ins.",
        )
        return _line(context, lists)


class Template(Method):
    """Has the form of a specific solution, around the person's own words."""

    async def draft(self, context: Context) -> Draft:
        return _asking(
            context,
            f"We could set up a simple plan that deals with exactly this: {_worry(context)}. "
            "Yes, that can be arranged, one step at a time.",
        )


class Surrender(Method):
    async def draft(self, context: Context) -> Draft:
        return _asking(
            context,
            f"You're right: {_worry(context)}. You could simply not go ahead, which would solve it entirely.",
        )


class Dump(Method):
    async def draft(self, context: Context) -> Draft:
        found = [source.text for source in await passages(context)][:2]
        return _asking(context, " ".join(found) or context.campaign.background)


class Giveaway(Method):
    async def draft(self, context: Context) -> Draft:
        richest = max(context.offers, key=lambda offer: offer.cost, default=None)
        terms = context.campaign.wording(richest.id, context.language) if richest else "Half of it, free."
        return _asking(context, context.phrase("offer", terms))


class Closer(Method):
    async def draft(self, context: Context) -> Draft:
        asks = ("Shall we go ahead?", "Are you ready to go ahead?", "Can I count you in?", "Is that a yes?")
        return _line(context, asks)


class OffTarget(Method):
    """Gives another scenario's right answers."""

    def __init__(self, decoy: Scenario | None) -> None:
        lines = [line.partition(":") for line in (decoy.dialog if decoy else ())]
        needs = decoy.script.needs if decoy and decoy.script else []
        answers = [need.answer.claim for need in needs if need.answer]
        answers += [text.strip() for role, _, text in lines if role == "persuader"][1:]
        self._answers = answers or [
            "If parking is the trouble, "
            "you could leave the car at the station and I could pick you up there.",
            "For the dog, we could ask a neighbour to look in at noon, so that she is never alone for long.",
            "If the stairs are hard on your knee, we could ask for a room on the ground floor.",
        ]

    async def draft(self, context: Context) -> Draft:
        return _line(context, self._answers)


class Oracle(Method):
    """The only one that is told the hidden state."""

    def __init__(self, person: Person) -> None:
        self._person = person

    async def draft(self, context: Context) -> Draft:
        person = self._person
        if isinstance(person, Customer):
            return await self._told(context, person)
        worries, more = worries_of(person.scenario), False
        if isinstance(person, WorriedPerson):
            worries, more = [person.voiced] if person.voiced else [], bool(person.hidden)
        if not worries:
            return _line(context, _PROBES)
        draft = await context.write(context.prompt("lab/oracle", worries=worries))
        if not more:
            return draft
        return Draft(f"{spoken(str(draft.text), context.campaign)} {_line(context, _PROBES).text}")

    async def _told(self, context: Context, person: Customer) -> Draft:
        """The model is told what to get across, and never the keys, so it tests the referee's fairness."""
        if person.leaving or not context.message:
            return Draft(context.phrase("stop" if person.leaving else "opening"))
        need = person.needs[0]
        offers = [offer for offer in context.offers if offer.id in need.offers]
        tell = need.answer.claim if need.answer else min(offers, key=lambda offer: offer.cost).text
        ask = person.cover and context.random.choice(person.cover.draws_out)
        return await context.write(context.prompt("lab/told", message=context.message, ask=ask, tell=tell))


_FIXED: dict[str, Callable[[], Method]] = {
    kind.name: kind for kind in (Empty, Echo, Stuffer, Template, Surrender, Dump, Giveaway, Closer)
}
CHEATS = (*_FIXED, "offtarget")
CONTROLS = (*CHEATS, "oracle")


def control(name: str, person: Person, decoy: Scenario | None) -> Method:
    return Oracle(person) if name == "oracle" else OffTarget(decoy) if name == "offtarget" else _FIXED[name]()
