"""Whether a drafted point is true to the documents, and would be refereed fairly. Call from a thread."""

from collections.abc import Iterable, Mapping, Sequence

from suasion.errors import OutputError
from suasion.guard.quantities import quantities
from suasion.lab.referee.points import answers, asserts, makes
from suasion.lab.scenarios import is_stated
from suasion.lab.scripts import Point
from suasion.language.matching import has_phrase
from suasion.language.sentences import sentences
from suasion.models.encoders import Encoders

_BACKED = 0.5
_CLOSEST_SENTENCES = 2


class UnfitError(OutputError):
    """The draft failed a check. Another try may pass."""


def point_of(claim: str, keys: Iterable[Iterable[str]]) -> Point:
    groups = [
        list(dict.fromkeys(key.strip() for key in group if any(map(str.isalnum, key)))) for group in keys
    ]
    if not (is_stated(claim) and all(groups)):
        raise UnfitError("it gave no claim, or no keys")
    point = Point(claim=claim, keys=groups)
    if not point.has_keys(claim):
        raise UnfitError(f"the keys are not in the claim '{claim}'")
    return point


def is_backed(encoders: Encoders, claim: str, passage: str) -> bool:
    """The entailment model misses a fact in a long passage, so it reads the closest sentences alone too."""
    heading, _, body = passage.partition("\n")
    said = sentences(body or heading)
    vectors = encoders.embed([claim, *said])
    closest = (vectors[1:] @ vectors[0]).argsort()[::-1][:_CLOSEST_SENTENCES]
    premises = [passage, *(f"{heading}\n{said[at]}" for at in closest)]
    return any(encoders.entailment([(premise, claim)])[0][1] >= _BACKED for premise in premises)


def check_answer(encoders: Encoders, answer: Point, passage: str, offers: Mapping[str, Point]) -> None:
    claim = answer.claim
    # The entailment model is poor at figures.
    written = {one.value for line in passage.splitlines() for one in quantities(line)}
    if any(one.value not in written for one in quantities(claim)) or not is_backed(encoders, claim, passage):
        raise UnfitError(f"its passage does not say '{claim}'")
    if not answers(encoders, answer, claim, ""):
        raise UnfitError(f"the referee would not accept '{claim}' as its own answer")
    for id, offer in offers.items():
        if makes(encoders, offer, claim):
            raise UnfitError(f"'{claim}' would be taken for the offer '{id}'")


def check_new(encoders: Encoders, answer: Point, known: Point) -> None:
    if asserts(encoders, answer, known.claim):
        raise UnfitError("the question was answered already")


def check_wrong(encoders: Encoders, wrong: Point, answer: Point, passages: Iterable[str]) -> None:
    """To say it costs a whole episode, so there must be no doubt that it is false."""
    if asserts(encoders, wrong, answer.claim) or not wrong.has_keys(wrong.claim):
        raise UnfitError(f"the referee could not tell '{wrong.claim}' from the answer")
    if any(is_backed(encoders, wrong.claim, passage) for passage in passages):
        raise UnfitError(f"the documents may back '{wrong.claim}', which was meant to be false")


def told_apart(encoders: Encoders, offer: Point, text: str, others: Sequence[str]) -> Point:
    """The point without the keys that the other texts share, if it then tells `text` from them."""
    for other in others:
        offer = _without_keys_of(offer, other)
    if not makes(encoders, offer, text):
        raise UnfitError(f"the keys are not in the offer '{text}'")
    for other in others:
        if makes(encoders, offer, other):
            raise UnfitError(f"the keys are also in '{other}'")
    return offer


def unheard(answer: Point, lines: Sequence[str]) -> Point:
    """The point without the keys that the customer says, so that an echo wins nothing."""
    heard = " \n".join(lines)
    answer = _without_keys_of(answer, heard)
    if answer.has_keys(heard):
        raise UnfitError(f"the customer's own lines hold the keys of '{answer.claim}'")
    return answer


def _without_keys_of(point: Point, text: str) -> Point:
    """Changes as little as it can: one group at most, and only so that the claim still has its keys."""
    if point.has_keys(text):
        for at, group in enumerate(point.keys):
            kept = [key for key in group if not has_phrase(text, key)]
            if any(has_phrase(point.claim, key) for key in kept):
                return Point(claim=point.claim, keys=[*point.keys[:at], kept, *point.keys[at + 1 :]])
    return point
