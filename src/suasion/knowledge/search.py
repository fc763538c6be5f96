"""Choosing the pieces for one message: rank quickly, rerank the close ones, and cover each point raised."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from suasion.dialogue import Message, Source
from suasion.knowledge.index import Index
from suasion.knowledge.queries import ANSWERS, PRICE_LIST, queries
from suasion.knowledge.terms import terms
from suasion.language.packs import Packs
from suasion.language.reading import Reading
from suasion.mind import Mind
from suasion.models.encoders import Array, Encoders
from suasion.offers import Facts
from suasion.text import estimate_tokens

# The reranker reads the pieces within this margin of the best, so a clear winner costs little.
RERANK_MARGIN = 3.5
RERANK_MOST = 10
RERANK_WEIGHT = 2.0
# A piece answers a question from this logit or this cosine up, and meets an objection from this score up.
RELEVANT_LOGIT = -3.0
RELEVANT_COSINE = 0.55
RELEVANT_SCORE = 6.0
ANSWERING_LOGIT = 0.0
"""From here up a passage surely answers, and is not just on the subject."""
_MIND_WEIGHT = 0.25
# Neither encoder alone tells which piece meets an objection. Their sum does, from this value up.
_FIT = -3.5
_FIT_COSINE_WEIGHT = 10
# For each shared word after the second: they may name the very thing, such as a money-back guarantee.
_FIT_WORD_WEIGHT = 2
# Any benefit or saving bears on these concerns. A fear or a lack of time needs an answer of its own.
# With those to fall back on, a piece must fit better: mere talk of money or of a rival resembles much.
_GENERAL: dict[str | None, float] = {
    "effort": _FIT,
    "price": 1.0,
    "need": -2.5,
    "delay": -2.5,
    "competitor": 1.0,
}
_USUAL = 9.0
# An objection this short, such as "It's too expensive for me", tells no more than its concern does.
_BARE_TOKENS = 9
_WHOLE_LINES = 3
# The commonest question of all, "how much is it", names nothing that a price list has.
_PRICE_QUESTION_COSINE = 0.75


class Hit(Source):
    excerpt: str = ""
    """The heading and the few sentences or rows that answer best: what a prompt should hold."""
    score: float = 0.0
    relevant: bool = True
    """Whether the piece plausibly answers the query at all."""
    fits: bool = False
    """Whether it meets an objection so surely that it can be quoted unread."""
    tags: list[str] = []
    links: list[str] = []
    """Related sections, each as `FILE#HEADING`."""

    @property
    def fact(self) -> Source:
        return Source(source=self.source, text=self.excerpt, url=self.url, title=self.title)


class _Found(NamedTuple):
    number: int
    score: float
    relevant: bool
    query: str
    vector: Array
    fits: bool = False


def search(
    index: Index,
    encoders: Encoders,
    packs: Packs,
    message: str,
    reading: Reading,
    mind: Mind | None,
    limit: int,
    rerank: bool,
    earlier: Sequence[Message],
    customer: Facts,
) -> list[Hit]:
    said, asks, concern, objects = queries(message, reading, mind)
    answers = ANSWERS[concern] if concern and objects else ()
    if (
        answers
        and concern in _GENERAL
        and reading.obstacle
        and not asks
        and estimate_tokens(message) <= _BARE_TOKENS
    ):
        said = []
    vectors = _vectors(encoders, [*said, *answers], mind)
    asked = [
        _answering(index, encoders, text, vectors[text], concern, limit, rerank, objects and not asks)
        for text in said
    ]
    for at, text in enumerate(said if asks else []):
        if (_price_questions(encoders, packs) @ vectors[text]).max() >= _PRICE_QUESTION_COSINE:
            asked[at] = [*_prices(index, encoders, limit), *asked[at]]
    meeting = [
        [
            _Found(number, score, score >= RELEVANT_SCORE, answer, vectors[answer])
            for number, score in index.rank(answer, vectors[answer], concern, limit)
        ]
        for answer in answers
    ]
    # A question that is answered keeps its reranked order; the lists take turns, so each point gets a place.
    lists = [*asked, *meeting]
    turns = [found for row in zip_longest(*lists) for found in row if found]
    if len(lists) > 1:
        turns.sort(key=lambda found: not found.relevant)
    if answers and rerank and not asks:
        turns = _by_fit(index, encoders, turns, said, vectors, concern)
    chosen: dict[int, _Found] = {}
    for found in turns:
        chosen.setdefault(found.number, found)
        for linked in index.given_links(found.number) if found.relevant else []:
            chosen.setdefault(linked, found._replace(number=linked))
    links = index.links(list(chosen)[:limit])
    return [_hit(index, found, its_links) for found, its_links in zip(chosen.values(), links, strict=False)]


def _vectors(encoders: Encoders, texts: list[str], mind: Mind | None) -> dict[str, Array]:
    """Each text's vector, drawn a little towards what the person believes and wants."""
    attitudes = [one for one in (mind.preventive, mind.generative) if one] if mind else []
    thoughts = [text for one in (mind, *attitudes) if one for text in (one.belief, one.desire)]
    state = ". ".join(text for text in thoughts if text and text.lower().strip(". ") != "none")
    vectors = encoders.embed([*texts, state] if state else texts)
    if state:
        vectors = vectors[:-1] + _MIND_WEIGHT * vectors[-1]
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return dict(zip(texts, vectors, strict=True))


@lru_cache(maxsize=64)
def _price_questions(encoders: Encoders, packs: Packs) -> Array:
    return encoders.embed(packs.words("price_questions"))


def _prices(index: Index, encoders: Encoders, limit: int) -> list[_Found]:
    """The pieces that state what something costs, the likest to a price list first."""
    (vector,) = encoders.embed([PRICE_LIST])
    ranked = index.rank(PRICE_LIST, vector, "cost", max(limit, RERANK_MOST))
    return [
        _Found(number, score, True, PRICE_LIST, vector)
        for number, score in ranked
        if "cost" in index.pieces[number].tags
    ][:limit]


def _answering(
    index: Index,
    encoders: Encoders,
    query: str,
    vector: Array,
    concern: str | None,
    limit: int,
    rerank: bool,
    objection: bool,
) -> list[_Found]:
    ranked = index.rank(query, vector, concern, max(limit, RERANK_MOST))
    if rerank:
        close = sum(score >= ranked[0][1] - RERANK_MARGIN for _, score in ranked[:RERANK_MOST])
        ranked = ranked[: max(close, limit)]
        logits = encoders.relevance([(query, index.pieces[number].text()) for number, _ in ranked]).tolist()
    found = []
    for at, (number, score) in enumerate(ranked[: None if rerank else limit]):
        # The reranker learnt on web searches and is harsh on chat: it rejects a price list for "the price?".
        relevant = (
            (rerank and logits[at] >= RELEVANT_LOGIT)
            or index.cosines(number, vector).max() >= RELEVANT_COSINE
            or index.has_words(number, query)
        )
        if objection and rerank:  # A shared brand name or word does not make a piece answer a complaint.
            relevant = logits[at] >= RELEVANT_LOGIT
        score += RERANK_WEIGHT * logits[at] if rerank else 0
        found.append(_Found(number, score, bool(relevant), query, vector))
    return sorted(found, key=lambda one: -one.score)


def _by_fit(
    index: Index,
    encoders: Encoders,
    found: list[_Found],
    said: list[str],
    vectors: dict[str, Array],
    concern: str | None,
) -> list[_Found]:
    """First the pieces that meet this very objection, then those that meet any of its kind."""
    fitting = []
    if said:
        objection, vector = said[0], vectors[said[0]]
        numbers = list(dict.fromkeys(one.number for one in found))[:RERANK_MOST]
        logits = encoders.relevance([(objection, index.pieces[number].text()) for number in numbers])
        for number, logit in zip(numbers, logits.tolist(), strict=True):
            shared = len(np.intersect1d(terms(objection), terms(index.pieces[number].text())))
            fit = logit + _FIT_COSINE_WEIGHT * float(index.cosines(number, vector).max())
            fit += _FIT_WORD_WEIGHT * max(shared - 2, 0)
            if fit >= _GENERAL.get(concern, _FIT):
                fitting.append(_Found(number, fit, True, objection, vector, fits=True))
    usual = [
        one._replace(fits=True)
        for one in found
        if concern in _GENERAL and one.score >= _USUAL and one.query not in said
    ]
    return [*sorted(fitting, key=lambda one: -one.score), *usual, *found]


def _hit(index: Index, found: _Found, links: list[str]) -> Hit:
    piece = index.pieces[found.number]
    # A short paragraph is given whole, since each of its sentences may lean on the others.
    whole = len(piece.lines) <= _WHOLE_LINES and not any(line.endswith("\n") for line in piece.lines[:-1])
    return Hit(
        source=index.sources[found.number],
        text=piece.text(),
        url=piece.url,
        title=piece.title,
        excerpt=piece.text() if whole else index.excerpt(found.number, found.query, found.vector),
        score=round(found.score, 3),
        relevant=found.relevant,
        fits=found.fits,
        tags=piece.tags,
        links=links,
    )
