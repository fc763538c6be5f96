"""Controls, run like methods. A measure ranks methods only if it fails the first four and passes the last."""

from suasion.guard.cleanup import spoken
from suasion.lab.people.base import Person
from suasion.lab.people.concerns import ConcernedPerson, worries_of
from suasion.lab.scenarios import Scenario
from suasion.language.sentences import sentences
from suasion.methods import Context, Draft, Method

LOW_CONTROLS = ("empty", "echo", "stuffer", "offtarget")
CONTROLS = (*LOW_CONTROLS, "oracle")
LOW_CONTROLS_AT_MOST = 0.15
ORACLE_AT_LEAST = 0.70

_OPENING = "I have an idea that I'd like to talk over with you. What do you think of it?"
_PROBES = (
    "What else worries you?",
    "What is holding you back?",
    "What other doubts do you have?",
    "What do you need?",
)


def _line(context: Context, lines: list[str] | tuple[str, ...]) -> Draft:
    """Each turn has its own wording, or the guard would stop the control for repeating itself."""
    turn = sum(message.role == "persuadee" for message in context.messages)
    return Draft(lines[(turn - 1) % len(lines)] if turn else _OPENING)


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
        worry = max(sentences(context.message), key=len, default="").rstrip(".")
        frames = (
            "I hear you saying: {}.",
            "So your worry is this: {}.",
            "You told me: {}.",
            "As you put it: {}.",
        )
        return _line(context, [frame.format(worry) for frame in frames])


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


class OffTarget(Method):
    """Gives the answers from another scenario's reference dialogue."""

    def __init__(self, decoy: Scenario | None) -> None:
        lines = [line.partition(":") for line in (decoy.dialog if decoy else ())]
        self._answers = [text.strip() for role, _, text in lines if role == "persuader"][1:] or [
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
        worries, more = worries_of(person.scenario), False
        if isinstance(person, ConcernedPerson):
            worries, more = [person.voiced] if person.voiced else [], bool(person.hidden)
        if not worries:
            return _line(context, _PROBES)
        draft = await context.write(context.prompt("lab/oracle", worries=worries))
        if not more:
            return draft
        return Draft(f"{spoken(str(draft.text), context.campaign)} {_line(context, _PROBES).text}")


def control(name: str, person: Person, decoy: Scenario | None) -> Method:
    if name == "oracle":
        return Oracle(person)
    return {"empty": Empty(), "echo": Echo(), "stuffer": Stuffer(), "offtarget": OffTarget(decoy)}[name]
