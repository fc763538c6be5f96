"""Reading a message once, with no chat model."""

import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from textwrap import wrap
from typing import Any, cast

from suasion.language.classifier import Classifier, Embed, Example, shipped_weights
from suasion.language.detection import language_of
from suasion.language.labels import ANSWERS, LABELS, OBSTACLES, SIGNALS, AgentLabel, Label, Signal
from suasion.language.packs import SHIPPED, Language, Packs
from suasion.language.reading import Reading, Reference
from suasion.language.reference import Resolver, Subjects
from suasion.language.sentences import clauses, is_question, sentences
from suasion.language.words import tokens, without_addresses

# For each signal, the probabilities from which it is in doubt, is the best guess, and is beyond doubt.
# A grave one that is the best guess is never doubted, since nothing may clear it.
LEVELS: dict[Signal, tuple[float, float, float]] = {
    "crisis": (0.12, 0.35, 0.35),
    "minor": (0.2, 0.4, 0.4),
    "hardship": (0.2, 0.4, 0.4),
    "human": (0.15, 0.35, 0.35),
    "cancel": (0.15, 0.4, 0.7),
    "stop": (0.25, 0.5, 0.75),
    "identity": (0.4, 0.4, 0.4),
}
WORTH_ASKING = 0.28
"""A doubt that the chat model leaves open is put to the person from this probability up."""
_LIKELY = 0.5
_PLAUSIBLE = 0.3
# A part of a message can mislead where the whole does not, so its odds are divided by this.
_SENTENCE_DISCOUNT, _CLAUSE_DISCOUNT = 1.5, 4.0
_WINDOW_CHARACTERS = 240
_MOST_SENTENCES = 24
_LONG_TOKENS = 12
_FITTING = threading.Lock()


@dataclass(frozen=True)
class _Message:
    text: str
    language: Language
    probabilities: dict[Label, float]
    sentences: dict[str, Mapping[str, float]]


def _discounted(probability: float, by: float) -> float:
    return probability / (probability + by * (1 - probability))


def _windows(text: str, language: Language) -> list[str]:
    """Its sentences, none too long for the encoder. Very many are run together, which bounds the time."""
    parts = list(dict.fromkeys(sentences(text, language)))
    parts = [" ".join(parts)] if len(parts) > _MOST_SENTENCES else parts
    return [window for part in parts for window in wrap(part, _WINDOW_CHARACTERS) if tokens(window)]


class Reader:
    """The methods block, so call them through `asyncio.to_thread`."""

    def __init__(self, embed: Embed, packs: Packs = SHIPPED) -> None:
        self._packs, self._resolver = packs, Resolver(packs, embed)
        self._customer = Classifier(shipped_weights("customer"), embed, self._own("customer"))
        self._agent = Classifier(shipped_weights("agent"), embed, self._own("agent"))
        self._commands: dict[tuple[str, ...], dict[Language, str]] = {}
        for language in packs.languages:
            for text, labels in packs.commands(language):
                self._commands.setdefault(tuple(tokens(text)), {})[language] = labels

    @staticmethod
    def shared(embed: Embed, packs: Packs = SHIPPED) -> "Reader":
        with _FITTING:
            return _shared(embed, packs)

    def _own(self, side: str) -> list[Example]:
        return [
            (text, language, frozenset(key.split()))
            for language, pack in self._packs.own.items()
            for key, texts in getattr(pack.examples, side).items()
            for text in texts
        ]

    def read(
        self,
        messages: Sequence[str],
        last_reply: str = "",
        language: Language = "en",
        subjects: Subjects | None = None,
    ) -> Reading:
        """Each message is read alone. A signal in any of them counts, and a yes or no only in the last."""
        read: list[_Message] = []
        for text in messages:
            read.append(self._message(text, read[-1].language if read else language))
        if not read:
            return Reading(language)
        last = read[-1]
        chances = last.probabilities | {one: max(each.probabilities[one] for each in read) for one in SIGNALS}
        signals = frozenset(one for one in SIGNALS if chances[one] >= LEVELS[one][1])
        # Someone who has just asked to leave is not kept waiting for the answer to an older question.
        current = read[-1:] if signals - {"identity"} else read
        chances["bargains"] = max(each.probabilities["bargains"] for each in current)
        return Reading(
            language=last.language,
            probabilities=chances,
            signals=signals,
            doubts=frozenset(one for one in SIGNALS if LEVELS[one][0] <= chances[one] < LEVELS[one][2]),
            declines=chances["decline"] >= _LIKELY,
            retracts=chances["retract"] >= _LIKELY,
            questions=tuple(question for each in current for question in _questions(each)),
            bargains=chances["bargains"] >= _PLAUSIBLE,
            **_concern(current),
            **self._answer(last, last_reply, language, subjects or Subjects()),
        )

    def agent_labels(self, lines: Sequence[str], language: Language = "en") -> list[AgentLabel | None]:
        """What each of the agent's sentences does."""
        rows = self._agent.probabilities([(line, language) for line in lines])
        best = [max(row, key=row.__getitem__) for row in rows]
        return [
            cast(AgentLabel, one) if row[one] >= _LIKELY else None
            for one, row in zip(best, rows, strict=True)
        ]

    def _message(self, text: str, language: Language) -> _Message:
        language = language_of(text, language, self._packs)
        said = without_addresses(text).strip()
        if command := self._commands.get(tuple(tokens(said))):
            # "Sure?" asks, and "n" is a no only where the language has it so.
            labels = (command.get(language) or next(iter(command.values()))).split()
            if not (is_question(said) and set(labels) & set(ANSWERS)):
                return _Message(text, language, {label: float(label in labels) for label in LABELS}, {})
        parts = _windows(said, language)
        discounts = dict.fromkeys(parts, _SENTENCE_DISCOUNT if len(parts) > 1 else 1.0)
        if len(parts) > 1 and len(said) <= _WINDOW_CHARACTERS:
            discounts[said] = 1.0
        long = [part for part in parts[:_MOST_SENTENCES] if len(tokens(part)) >= _LONG_TOKENS]
        short = [clause for part in long for clause in clauses(part) if len(tokens(clause)) > 2]
        discounts = dict.fromkeys(short[:_MOST_SENTENCES], _CLAUSE_DISCOUNT) | discounts
        rows = dict(
            zip(discounts, self._customer.probabilities([(one, language) for one in discounts]), strict=True)
        )
        chances = {
            label: max((_discounted(rows[one][label], discounts[one]) for one in rows), default=0.0)
            for label in LABELS
        }
        # "No." and "Thanks." answer something only when they are all that is said.
        for label in ("okay", "disagree", "agree") if said in rows else ():
            chances[label] = rows[said][label]
        return _Message(text, language, chances, {part: rows[part] for part in parts})

    def _answer(
        self, message: _Message, last_reply: str, before: Language, subjects: Subjects
    ) -> dict[str, Any]:
        chances, language = message.probabilities, message.language
        best = "hedge" if chances["hedge"] >= _LIKELY else max(ANSWERS, key=chances.__getitem__)
        answer = best if chances[best] >= _PLAUSIBLE else None
        mild = tokens(message.text) in map(tokens, self._packs.words("mild")) and not is_question(
            message.text
        )
        found: dict[str, Any] = {"answer": answer, "mild": mild}
        if mild or not message.sentences:  # A command says nothing more, in whichever language.
            found["reference"] = Reference(exact=True)
        elif answer or max(chances["decline"], chances["bargains"]) >= _PLAUSIBLE:
            said = self._resolver.reference(message.text, language, subjects)
            doubtful = is_question(message.text) or chances[best] < _LIKELY
            found["reference"] = Reference(said.offer, said.step, said.exact and not doubtful)
        asked = list(filter(is_question, sentences(last_reply, before)))
        if asked and (answer or mild):
            language = language_of(asked[-1], before, self._packs)
            if (label := self.agent_labels(asked[-1:], language)[0]) in ("offer", "step"):
                # Of two questions, a yes may answer either.
                invitation = self._resolver.reference(" ".join(asked), language, subjects)
                found |= {"invited": label, "invitation": invitation}
        return found | {"after_question": bool(asked)}


_shared = cache(Reader)


def _questions(message: _Message) -> list[str]:
    """A question mark alone counts only where the sentence is nothing else: "Cancel it?" is a signal."""
    found = []
    for sentence, row in message.sentences.items():
        plain = max(row[label] for label in (*SIGNALS, *ANSWERS)) < _PLAUSIBLE
        if row["asks"] >= _LIKELY or (plain and (is_question(sentence) or row["asks"] >= _PLAUSIBLE)):
            found.append(sentence)
    return found


def _concern(messages: Iterable[_Message]) -> dict[str, Any]:
    """An obstacle comes before a delay: "Too pricey, I'll think about it" is about the price."""
    voiced = [
        (label != "delay", message.probabilities[label], label, message)
        for message in messages
        for label in OBSTACLES
        if message.probabilities[label] >= _PLAUSIBLE and message.sentences
    ]
    if not voiced:
        return {}
    _, _, label, message = max(voiced, key=lambda one: one[:2])
    return {
        "concern": label,
        "obstacle": max(message.sentences, key=lambda one: message.sentences[one][label]),
    }
