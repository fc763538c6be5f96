"""Which plan or product a message is about, where the documents say the same kind of thing about several.

The names come from the documents' own headings, file names and rows, so no language needs a word list.
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import NamedTuple

import numpy as np

from suasion.knowledge.index import MEANING_WEIGHT, WORD_WEIGHT, Index
from suasion.knowledge.terms import Bm25, Name, name_terms, terms
from suasion.models.encoders import Array
from suasion.offers import Facts

# A row this close to the best is one that the question alone does not rule out.
_ROW_MARGIN = 2.5
_TITLE_BREAK = re.compile(r" [>-] |[:：|(（–—]")


class Subject(NamedTuple):
    """What may name the subject. The first that names one decides."""

    message: Name
    turns: list[Name]
    facts: list[Name]

    @classmethod
    def of(cls, message: str, turns: Iterable[str], customer: Facts) -> "Subject":
        # A count or a flag names nothing: 12 months as a customer has no bearing on a fee of $12.
        words = [fact for fact in customer.values() if isinstance(fact, str) and any(map(str.isalpha, fact))]
        facts = [name for name in map(name_terms, words) if name]
        return cls(name_terms(message), [name_terms(turn) for turn in turns], facts)

    def is_theirs(self, index: Index, number: int) -> bool:
        """Whether a piece's title, or one of its rows, is named for a fact about the customer."""
        return bool(self.facts) and self._hold_a_fact([*_titles(index, number), *_rows(index, number)])

    def prefers(self, index: Index, rival: int, leader: int) -> bool:
        """Whether the subject is the rival's and not the leader's, going by the names that set them apart."""
        ours, theirs = _apart(index, rival, leader), _apart(index, leader, rival)
        for clue in (self.message, *self.turns):
            named, other = _share(ours, clue), _share(theirs, clue)
            if named == 1 or other >= 0.5:
                return named == 1 > other
        return self.is_theirs(index, rival) and not self.is_theirs(index, leader)

    def rows(self, index: Index, number: int, query: str, vector: Array) -> list[int]:
        """The lines of a piece that are about the subject, unless the query itself points to others."""
        names = _rows(index, number)
        shared = Name.intersection(*filter(None, names)) if any(names) else Name()
        own = [name - shared for name in names]

        def named_in(clue: Name) -> list[int]:
            return [at for at, name in enumerate(own) if name and name <= clue]

        if asked := named_in(self.message):
            return asked
        meant = next(filter(None, map(named_in, self.turns)), None)
        meant = meant or [at for at, name in enumerate(names) if self._hold_a_fact([name])]
        if not meant:
            return []
        found = [terms(line) for line in index.pieces[number].lines]
        words = Bm25(np.concatenate(found), [len(one) for one in found]).scores(terms(query))
        scores = WORD_WEIGHT * words + MEANING_WEIGHT * index.cosines(number, vector)
        return meant if scores[meant].max() >= scores.max() - _ROW_MARGIN else []

    def _hold_a_fact(self, names: Sequence[Name]) -> bool:
        return any(fact <= name for fact in self.facts for name in names)


def _titles(index: Index, number: int) -> list[Name]:
    stem = PurePath(index.sources[number]).stem
    titles = [*_TITLE_BREAK.split(index.pieces[number].heading), "" if stem.isdigit() else stem]
    return [name_terms(title) for title in titles]


def _rows(index: Index, number: int) -> list[Name]:
    """Each line's name: Pro in "Plan: Pro; Users: 3" and in "Pro: 3 users". A sentence has none."""
    names = []
    for line in index.pieces[number].lines:
        cell, more, _ = line.partition("; ")
        key, colon, value = cell.replace("：", ": ").partition(": ")
        names.append(name_terms(value if more else key) if colon else Name())
    return names


def _apart(index: Index, number: int, other: int) -> list[Name]:
    """A piece's names, less the words that the other has in a name of the same kind."""
    names = []
    for kind in (_titles, _rows):
        shared = Name().union(*kind(index, other))
        names += [name - shared for name in kind(index, number)]
    return [name for name in names if name]


def _share(names: Sequence[Name], clue: Name) -> float:
    return max((len(name & clue) / len(name) for name in names), default=0)
