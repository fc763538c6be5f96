"""The pieces of one set of documents in memory, ranked by words and by meaning."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain, pairwise, starmap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from suasion.knowledge.neighbours import neighbours
from suasion.knowledge.pieces import Piece
from suasion.knowledge.tags import ARGUMENT_TAGS, CORRECTIONS_FILE, TAGS, Correction
from suasion.knowledge.terms import Bm25, terms
from suasion.models.encoders import Array
from suasion.store.documents import Content

# In a score, these weigh a rare shared word, a cosine of one, and a tag.
WORD_WEIGHT = 3.0
MEANING_WEIGHT = 12.0
TAG_WEIGHT = 2.0

_SHORTLIST = 150
_EXCERPT_LINES = 3
_EXCERPT_MARGIN = 2.5
_LINKS = 2
_LINK_COSINE = 0.5
_LINK_CHOICES = 8
BYTE_SCALE = 254  # No component of these unit vectors comes near a half.
_TAG_ROWS: dict[str | None, int] = {tag: row for row, tag in enumerate(TAGS)}


def _best(scores: Array, count: int) -> NDArray[np.intp]:
    """The places of the highest scores, highest first."""
    top = np.argpartition(-scores, count)[:count] if count < len(scores) else np.arange(len(scores))
    return top[np.lexsort((top, -scores[top]))]


class _File(NamedTuple):
    content: Content
    pieces: list[Piece]
    lines: list[NDArray[np.int8]]
    tagged: NDArray[np.bool_]

    @classmethod
    def of(cls, content: Content) -> "_File":
        pieces = [Piece(*piece) for piece in content.pieces]
        bounds = np.cumsum([0, *(len(piece.lines) for piece in pieces)]).tolist()
        vectors = np.frombuffer(content.vectors, np.int8).reshape(bounds[-1], -1)
        tagged = np.array([[tag in piece.tags for piece in pieces] for tag in _TAG_ROWS])
        return cls(content, pieces, [vectors[start:end] for start, end in pairwise(bounds)], tagged)

    def means(self) -> Array:
        sums = np.array([np.add.reduce(own, axis=0, dtype=np.float32) for own in self.lines])
        sums /= np.linalg.norm(sums, axis=1, keepdims=True)
        return sums


class Index:
    """Pieces are known by number. It never changes once built, so searches need no lock."""

    def __init__(
        self,
        files: Mapping[str, Content],
        corrections: Mapping[str, Correction],
        earlier: "Index | None" = None,
    ) -> None:
        """The files that have not changed since the `earlier` index are taken from it."""
        known = earlier._files if earlier else {}
        self._files: dict[str, _File] = {
            name: known[name] if name in known and known[name].content is content else _File.of(content)
            for name, content in files.items()
        }
        self.pieces = list(chain.from_iterable(file.pieces for file in self._files.values()))
        self.sources = list(chain.from_iterable([name] * len(one.pieces) for name, one in files.items()))
        self._lines = list(chain.from_iterable(file.lines for file in self._files.values()))
        self._tagged = np.concatenate([file.tagged for file in self._files.values()], axis=1)
        bounds = pairwise(accumulate((len(one.pieces) for one in files.values()), initial=0))
        self._spans: dict[str, slice] = dict(zip(files, starmap(slice, bounds), strict=True))
        self._means: Array = np.empty((len(self.pieces), self._lines[0].shape[1]), dtype=np.float32)
        for name, file in self._files.items():
            if earlier and file is known.get(name):
                self._means[self._spans[name]] = earlier._means[earlier._spans[name]]
            else:
                self._means[self._spans[name]] = file.means()
        self._bm25 = Bm25(
            np.frombuffer(b"".join(content.terms for content in files.values()), "<u4"),
            [count for content in files.values() for count in content.term_counts],
        )
        self._given_links: dict[int, list[int]] = {}
        self.problems = self._correct(corrections)

    def place(self, number: int) -> str:
        """The name of a piece's section, which outlasts edits to its text."""
        heading = self.pieces[number].heading.rpartition(" > ")[2]
        return f"{self.sources[number]}#{heading}" if heading else self.sources[number]

    def _correct(self, corrections: Mapping[str, Correction]) -> list[str]:
        places: dict[str, list[int]] = defaultdict(list)
        for number, source in enumerate(self.sources if corrections else []):
            for place in {source.casefold(), self.place(number).casefold()}:
                places[place].append(number)
        # A file's correction comes before its sections', so the narrower one wins.
        for place in sorted(corrections, key=len):
            tags, links = corrections[place].tags, corrections[place].links
            for number in places[place.casefold()]:
                if tags is not None:
                    self.pieces[number] = self.pieces[number]._replace(tags=tags)
                    self._tagged[:, number] = [tag in tags for tag in _TAG_ROWS]
                if links is not None:
                    self._given_links[number] = [n for link in links for n in places[link.casefold()][:1]]
        named = {name for place, one in corrections.items() for name in (place, *(one.links or []))}
        return [
            f"{CORRECTIONS_FILE} names '{name}', which is not in docs/; 'suasion documents' lists what is"
            for name in sorted(named)
            if not places[name.casefold()]
        ]

    def rank(self, query: str, vector: Array, tag: str | None, count: int) -> list[tuple[int, float]]:
        """The best pieces and their scores. Only a shortlist is compared line by line."""
        known = WORD_WEIGHT * self._bm25.scores(terms(query))
        if tag in _TAG_ROWS:
            known += TAG_WEIGHT * self._tagged[_TAG_ROWS[tag]]
        whole = self._means @ vector
        numbers = _best(known + MEANING_WEIGHT * whole, max(_SHORTLIST, count))
        lines = [self._lines[number] for number in numbers.tolist()]
        starts = np.cumsum([0, *map(len, lines[:-1])])
        best_line = np.maximum.reduceat(np.concatenate(lines) @ vector, starts) / BYTE_SCALE
        scores = known[numbers] + MEANING_WEIGHT * (0.7 * best_line + 0.3 * whole[numbers])
        return [(int(numbers[at]), float(scores[at])) for at in _best(scores, count)]

    def cosines(self, number: int, vector: Array) -> Array:
        """How near in meaning each line of a piece is."""
        return np.asarray(self._lines[number] @ vector / BYTE_SCALE, dtype=np.float32)

    def has_words(self, number: int, query: str) -> bool:
        """Whether a piece holds every word of the query that carries meaning."""
        wanted = set(terms(query).tolist())
        return bool(wanted) and wanted.issubset(terms(self.pieces[number].text()).tolist())

    def excerpt(self, number: int, query: str, vector: Array) -> str:
        piece = self.pieces[number]
        found = [terms(line) for line in piece.lines]
        words = Bm25(np.concatenate(found), [len(one) for one in found]).scores(terms(query))
        scores = WORD_WEIGHT * words + MEANING_WEIGHT * self.cosines(number, vector)
        best, *others = (int(at) for at in _best(scores, _EXCERPT_LINES))
        chosen = [best]
        # The next sentence often holds the condition, and what follows a question is its answer.
        for at in range(best + 1, min(best + _EXCERPT_LINES, len(piece.lines))):
            before = piece.lines[at - 1]
            leads = piece.lines[best].rstrip().endswith(("?", "？", ":", "："))
            if leads or (at == best + 1 and not before.endswith("\n")):
                chosen.append(at)
        chosen += [at for at in others if at not in chosen and scores[at] > scores[best] - _EXCERPT_MARGIN]
        return piece.text(chosen[:_EXCERPT_LINES])

    def given_links(self, number: int) -> list[int]:
        return self._given_links.get(number, [])

    def links(self, numbers: Sequence[int]) -> Iterator[list[str]]:
        """Each piece's links. Ask for many pieces together: they share the cost."""
        others, cosines = neighbours(self._means, numbers, _LINK_CHOICES)
        for number, near, close in zip(numbers, others, cosines >= _LINK_COSINE, strict=True):
            yield self._links(number, near[close].tolist())

    def _links(self, number: int, near: list[int]) -> list[str]:
        """The operator's links, or the nearest other sections, first those that add a kind of argument."""
        if number in self._given_links:
            return [self.place(other) for other in self._given_links[number]]
        lacking = ARGUMENT_TAGS.difference(self.pieces[number].tags)
        near.sort(key=lambda other: lacking.isdisjoint(self.pieces[other].tags))
        places = dict.fromkeys(self.place(other) for other in near)
        return [place for place in places if place != self.place(number)][:_LINKS]
