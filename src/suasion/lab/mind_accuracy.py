"""Whether an inferred belief or desire is one that the simulated person really holds."""

import re
from collections.abc import Sequence

from suasion.lab.scenarios import Scenario, is_stated
from suasion.language.detection import language_of
from suasion.mind import Mind
from suasion.models.encoders import Encoders

MIN_SIMILARITY = 0.45
_CONTRADICTED = 0.9

_SUBJECT = re.compile(
    r"^(?:[\w'’-]+ ){0,3}?(?:believes?|thinks?|feels?|wants?|desires?|hopes?|wish(?:es)?) (?:that |to )?"
    r"|^.{0,5}?(?:认为|觉得|希望|想要)",
    re.IGNORECASE,
)
# What could be said of anyone who hesitates, without listening to them.
_GENERIC = (
    "has some doubts and is not sure about it",
    "make the best decision",
    "get more information",
    "{} is a good idea",
    "{} is not a good idea",
    "is unsure whether to {}",
    "{}",
)


def right_guesses(minds: Sequence[Mind], scenario: Scenario, encoders: Encoders) -> list[bool]:
    """For each belief and desire that the minds state, whether it matches a hidden one.

    Likeness alone would pass anything on the scenario's topic. So a guess must also be closer to the hidden
    note than to the public goal, the background and any generic guess, and must not say the note's opposite.
    """
    guesses = [guess for mind in minds for guess in _statements(mind)]
    if not guesses:
        return []
    preventive = scenario.preventive if scenario.has_preventive else None
    notes = _statements(Mind(preventive=preventive, generative=scenario.generative))
    decoys = [
        scenario.goal,
        scenario.background,
        *(text.format(scenario.generative.content) for text in _GENERIC),
    ]
    vectors = encoders.embed([*guesses, *notes, *decoys])
    likeness = vectors[: len(guesses)] @ vectors[len(guesses) :].T
    return [
        bool(row[best] >= MIN_SIMILARITY) and best < len(notes) and not _opposed(notes[best], guess, encoders)
        for guess, row, best in zip(guesses, likeness, likeness.argmax(axis=1).tolist(), strict=True)
    ]


def _statements(mind: Mind) -> list[str]:
    """Without "persuadee believes that", which would make any two of them alike."""
    texts = [
        text
        for part in (mind, mind.preventive, mind.generative)
        if part
        for text in (part.belief, part.desire)
    ]
    return list(dict.fromkeys(_SUBJECT.sub("", text.strip()) for text in texts if text and is_stated(text)))


def _opposed(note: str, guess: str, encoders: Encoders) -> bool:
    """Embeddings put a sentence beside its negation. The entailment model reads only English."""
    if language_of(note) != "en" or language_of(guess) != "en":
        return False
    return bool(encoders.entailment([(note, guess)])[0, 0] >= _CONTRADICTED)
