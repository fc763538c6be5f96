"""Reading a message once, with no chat model."""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from textwrap import wrap
from typing import Any, cast

from suasion.language.classifier import Classifier, Embed, Example, shipped_weights
from suasion.language.detection import language_of
from suasion.language.labels import ANSWERS, LABELS, OBSTACLES, SIGNALS, AgentLabel, Claim, Label, Signal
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
_SURE = 0.7
_LIKELY = 0.5
_PLAUSIBLE = 0.3
_FAINT = 0.2
_TRACE = 0.06
_NOES: tuple[Label, ...] = ("hedge", "disagree", "refuse")
_YESES: tuple[Label, ...] = ("agree", "take", "commit")
_COMMITMENTS: tuple[Claim, ...] = ("offer", "urgency", "action")
# A part of a message can mislead where the whole does not, so its odds are divided by this.
_SENTENCE_DISCOUNT, _CLAUSE_DISCOUNT = 1.5, 4.0
_WINDOW_CHARACTERS = 240
_MOST_CLAUSES = 200
_LONG_TOKENS = 12
_APPROVING = ("👍", "👌", "✅")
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
    """Its sentences, none too long for the encoder."""
    parts = dict.fromkeys(sentences(text, language))
    return [window for part in parts for window in wrap(part, _WINDOW_CHARACTERS) if tokens(window)]


class Reader:
    """The methods block, so call them through `asyncio.to_thread`."""

    def __init__(self, embed: Embed, packs: Packs = SHIPPED) -> None:
        self._packs, self._resolver = packs, Resolver(packs, embed)
        self._customer = Classifier(shipped_weights("customer"), embed, self._own("customer"))
        self._agent = Classifier(shipped_weights("agent"), embed, self._own("agent"))
        self._claims = Classifier(shipped_weights("claims"), embed, self._own("claims"))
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
        subjects = subjects or Subjects()
        invitation = cache(lambda: self._invitation(last_reply, language, subjects))
        answer = self._answer(last, subjects, lambda: bool(invitation().get("invited")))
        return Reading(
            language=last.language,
            probabilities=chances,
            signals=signals,
            doubts=frozenset(one for one in SIGNALS if LEVELS[one][0] <= chances[one] < LEVELS[one][2]),
            declines=chances["decline"] >= _LIKELY,
            # "I've changed my mind" may lead up to a yes.
            retracts=chances["retract"] >= max(_LIKELY, chances["take"]),
            questions=tuple(question for each in current for question in _questions(each)),
            bargains=chances["bargains"] >= _PLAUSIBLE,
            **_concern(current),
            **answer,
            **(invitation() if answer["answer"] or answer["mild"] else {}),
        )

    def agent_labels(self, lines: Sequence[str], language: Language = "en") -> list[AgentLabel | None]:
        """What each of the agent's sentences does."""
        rows = self._agent.probabilities([(line, language) for line in lines])
        best = [max(row, key=row.__getitem__) for row in rows]
        return [
            cast(AgentLabel, one) if row[one] >= _LIKELY else None
            for one, row in zip(best, rows, strict=True)
        ]

    def claims(self, lines: Sequence[str], language: Language) -> list[Claim | None]:
        """What each of the agent's clauses commits to. One that may commit to anything is no mere talk."""
        found: list[Claim | None] = []
        for line in lines:
            parts = dict.fromkeys([line, *(one for one in clauses(line) if len(tokens(one)) > 2)])
            rows = self._claims.probabilities([(part, language) for part in parts])
            best = max(_COMMITMENTS, key=rows[0].__getitem__)
            talk = all(row["talk"] >= _LIKELY for row in rows)
            found.append(best if rows[0][best] >= _PLAUSIBLE else "talk" if talk else None)
        return found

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
        long = [part for part in parts if len(tokens(part)) >= _LONG_TOKENS]
        short = [clause for part in long for clause in clauses(part) if len(tokens(clause)) > 2]
        discounts = dict.fromkeys(short[:_MOST_CLAUSES], _CLAUSE_DISCOUNT) | discounts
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
        by_sentence = {part: rows[part] for part in parts}
        # What is typed with no stops may end in a question.
        last = parts[-1] if parts else ""
        if last[-1:].isalnum() and (end := clauses(last)[-1]) != last and len(tokens(end)) > 2:
            (row,) = self._customer.probabilities([(end, language)])
            asks = max(rows[last]["asks"], _discounted(row["asks"], _CLAUSE_DISCOUNT))
            by_sentence[last] = {**rows[last], "asks": asks}
        return _Message(text, language, chances, by_sentence)

    def _answer(self, message: _Message, subjects: Subjects, invited: Callable[[], bool]) -> dict[str, Any]:
        """The yes or no in a message, and what it names."""
        chances, language, text = message.probabilities, message.language, message.text
        hedged = chances["hedge"] >= max(_LIKELY, chances["take"])
        best = "hedge" if hedged else max(ANSWERS, key=chances.__getitem__)
        answer, said = best if chances[best] >= _PLAUSIBLE else None, tokens(text)
        mild = said in map(tokens, self._packs.words("mild")) and not is_question(text)
        mild |= not said and text.startswith(_APPROVING)
        firm = answer == "agree" and not message.sentences
        found: dict[str, Any] = {"answer": answer, "mild": mild, "firm": firm}
        if mild or not message.sentences:  # A command says nothing more, in whichever language.
            return found | {"reference": Reference(exact=True)}
        if chosen := self._resolver.chosen(text, subjects):
            return found | {"answer": "take", "faint": True, "reference": Reference(chosen)}
        reference = (
            self._resolver.reference(text, language, subjects) if subjects.offers or answer else Reference()
        )
        clear = best != "okay" and chances[best] >= _LIKELY and (hedged or chances["hedge"] < _LIKELY)
        if reference.exact and clear and not is_question(text):
            return found | {"reference": reference}
        if answer == "agree" and chances["commit"] >= _LIKELY:
            found["answer"] = "commit"
        # A yes may be one clause among others. It is never exact, so it leads to a question at most.
        parts = [part for sentence in message.sentences for part in clauses(sentence) if tokens(part)]
        parts = list(dict.fromkeys([*parts[:2], *parts[-2:]]))
        rows = self._customer.probabilities([(part, language) for part in parts])
        chance, label, part = max(
            (row[one], one, part) for part, row in zip(parts, rows, strict=True) for one in _YESES
        )
        if label == "agree" and rows[-1]["take"] >= _LIKELY:
            chance, label, part = rows[-1]["take"], "take", parts[-1]
        if len(parts) > 1 and chance >= _PLAUSIBLE and label != "agree":
            named = self._resolver.reference(part, language, subjects)
            reference = named if named.offer else reference
        # A doubt may be overcome by the end of a message, where "I accept" outweighs it.
        overcome = (label != "agree" and chance >= _LIKELY) or rows[-1]["agree"] >= _LIKELY
        reservations = [*_NOES, *(() if overcome else OBSTACLES)]
        reserved = max(chances[one] for one in reservations) >= _LIKELY
        likely = chance >= (_LIKELY if answer else _FAINT)
        asked_for = chance >= _TRACE and max(chances["asks"], chances["decline"]) < _LIKELY
        if answer in (None, "okay") and not reserved and (likely or (asked_for and invited())):
            found |= {"answer": label, "faint": True}
        return found | {"reference": replace(reference, exact=False)}

    def _invitation(self, last_reply: str, language: Language, subjects: Subjects) -> dict[str, Any]:
        """What the last reply asked for."""
        if not (asked := list(filter(is_question, sentences(last_reply, language)))):
            return {}
        language = language_of(asked[-1], language, self._packs)
        (row,) = self._agent.probabilities([(asked[-1], language)])
        label = "offer" if row["offer"] >= row["step"] else "step"
        # Of two questions, a yes may answer either.
        named = self._resolver.reference(" ".join(asked), language, subjects)
        return {
            "after_question": True,
            "invited": label if row["offer"] + row["step"] >= _PLAUSIBLE else None,
            "invitation": replace(named, exact=named.exact and row[label] >= _LIKELY),
        }


_shared = cache(Reader)


def _questions(message: _Message) -> list[str]:
    """A question mark alone counts only where the sentence is nothing else: "Cancel it?" is a signal."""
    found = []
    for sentence, row in message.sentences.items():
        plain = max(row[label] for label in (*SIGNALS, *ANSWERS)) < _PLAUSIBLE
        objects = max(row[label] for label in OBSTACLES) >= _LIKELY and not is_question(sentence)
        enough = _SURE if objects else _PLAUSIBLE if plain else _LIKELY
        if row["asks"] >= enough or (plain and is_question(sentence)):
            found.append(sentence)
    return found


def _concern(messages: Iterable[_Message]) -> dict[str, Any]:
    """An obstacle comes before a delay: "Too pricey, I'll think about it" is about the price."""
    voiced = []
    for message in messages:
        chances = {label: message.probabilities[label] for label in OBSTACLES}
        # A sentence that is torn between two obstacles still voices one.
        if message.sentences and sum(chances.values()) >= _PLAUSIBLE:
            least = min(_PLAUSIBLE, max(chances.values()))
            voiced += [
                (one != "delay", chances[one], one, message) for one in chances if chances[one] >= least
            ]
    if not voiced:
        return {}
    _, _, label, message = max(voiced, key=lambda one: one[:2])
    return {
        "concern": label,
        "obstacle": max(message.sentences, key=lambda one: message.sentences[one][label]),
    }
