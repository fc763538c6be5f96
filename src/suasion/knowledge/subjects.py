"""Which plan or product a message is about, where the documents say the same kind of thing about several.

The names come from the documents' own headings, file names and rows, so no language needs a word list.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import NamedTuple

import numpy as np

from suasion.knowledge.index import MEANING_WEIGHT, WORD_WEIGHT, Index
from suasion.knowledge.terms import Bm25, Name, name_terms, terms
from suasion.models.encoders import Array, Pair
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
        labels = [*_titles(index, number), *_rows(index, number)] if self.facts else []
        return any(fact <= name_terms(label) for label in labels for fact in self.facts)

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
        meant = self._among(names)
        if not meant or name_terms(names[meant[0]]) <= self.message:
            return meant
        found = [terms(line) for line in index.pieces[number].lines]
        words = Bm25(np.concatenate(found), [len(one) for one in found]).scores(terms(query))
        scores = WORD_WEIGHT * words + MEANING_WEIGHT * index.cosines(number, vector)
        return meant if scores[meant].max() >= scores.max() - _ROW_MARGIN else []

    def spelt_out(self, index: Index, number: int, query: str) -> Pair | None:
        """The query with the subject's name before it, and what a piece says under that name, if anything."""
        piece, rows, titles = index.pieces[number], _rows(index, number), _titles(index, number)
        if meant := self._among(rows):
            return f"{rows[meant[0]]}: {query}", piece.text(meant[:1])
        if meant := self._among(titles):
            return f"{titles[meant[-1]]}: {query}", piece.text()
        return None

    def _among(self, labels: Sequence[str]) -> list[int]:
        """Which labels name the subject. A word that several have, such as "plan", need not be said."""
        names = [name_terms(label) for label in labels]
        holders = Counter(term for name in set(names) for term in name)
        own = [{term for term in name if holders[term] == 1} or name for name in names]
        for clue in (self.message, *self.turns):
            if named := [at for at, name in enumerate(own) if name and name <= clue]:
                return named
        return [at for at, name in enumerate(names) if any(fact <= name for fact in self.facts)]


def are_counterparts(index: Index, one: int, other: int) -> bool:
    """Whether two pieces have one title in different places, as "Basic > Users" and "Pro > Users" do."""
    first, second = (index.pieces[number].heading for number in (one, other))
    apart = first != second or index.sources[one] != index.sources[other]
    return bool(first) and apart and first.rpartition(" > ")[2] == second.rpartition(" > ")[2]


def _titles(index: Index, number: int) -> list[str]:
    stem = PurePath(index.sources[number]).stem
    return ["" if stem.isdigit() else stem, *_TITLE_BREAK.split(index.pieces[number].heading)]


def _rows(index: Index, number: int) -> list[str]:
    """Each line's name: Pro in "Plan: Pro; Users: 3" and in "Pro: 3 users". A sentence has none."""
    names = []
    for line in index.pieces[number].lines:
        cell, more, _ = line.partition("; ")
        key, colon, value = cell.replace("：", ": ").partition(": ")
        names.append((value if more else key) if colon else "")
    return names


def _apart(index: Index, number: int, other: int) -> list[Name]:
    """A piece's names, less the words that the other has in a name of the same kind."""
    names = []
    for kind in (_titles, _rows):
        shared = Name().union(*map(name_terms, kind(index, other)))
        names += [name_terms(label) - shared for label in kind(index, number)]
    return [name for name in names if name]


def _share(names: Sequence[Name], clue: Name) -> float:
    return max((len(name & clue) / len(name) for name in names), default=0)
