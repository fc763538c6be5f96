"""Choosing the pieces for one message: rank quickly, rerank the close ones, and cover each point raised."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

import numpy as np

from suasion.dialogue import Message, Source
from suasion.knowledge.answers import RERANK_MOST, Answers, Found
from suasion.knowledge.index import Index
from suasion.knowledge.queries import ANSWERS, clipped, queries
from suasion.knowledge.sections import section, section_text
from suasion.knowledge.subjects import Subject
from suasion.knowledge.terms import terms
from suasion.knowledge.topic import Topic, by_authority, last_exchange
from suasion.language.packs import Packs
from suasion.language.reading import Reading
from suasion.mind import Mind
from suasion.models.encoders import Array, Encoders
from suasion.offers import Facts
from suasion.text import estimate_tokens

# A piece meets an objection from this score up.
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
    """`text` is the section in which the piece was found."""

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
        return Source(
            source=self.source, text=self.text, url=self.url, title=self.title, excerpt=self.excerpt
        )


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
    asked = []
    before = last_exchange(earlier) if said else ""
    topic = Topic(index, before, encoders.embed([before])[0]) if before else None
    finder = Answers(index, encoders, topic, concern, limit, rerank)
    for text in said:
        # In "What does Basic cost? How many users does it allow?" one part names the subject of the other.
        subject = Subject.of(text, [clipped(message), *by_authority(earlier)], customer)
        asked.append(finder.to(text, vectors[text], subject, objects and not asks))
        if asks and (_price_questions(encoders, packs) @ vectors[text]).max() >= _PRICE_QUESTION_COSINE:
            asked[-1][:0] = finder.prices(subject)
    meeting = [
        [
            Found(number, score, score >= RELEVANT_SCORE, answer, vectors[answer])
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
    chosen: dict[int, Found] = {}
    for found in turns:
        chosen.setdefault(found.number, found)
        for linked in index.given_links(found.number) if found.relevant else []:
            chosen.setdefault(linked, found._replace(number=linked))
    return _hits(index, list(chosen.values()), limit, whole_sections=rerank)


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


def _by_fit(
    index: Index,
    encoders: Encoders,
    found: list[Found],
    said: list[str],
    vectors: dict[str, Array],
    concern: str | None,
) -> list[Found]:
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
                fitting.append(Found(number, fit, True, objection, vector, fits=True))
    usual = [
        one._replace(fits=True)
        for one in found
        if concern in _GENERAL and one.score >= _USUAL and one.query not in said
    ]
    return [*sorted(fitting, key=lambda one: -one.score), *usual, *found]


def _hits(index: Index, ranked: list[Found], limit: int, whole_sections: bool) -> list[Hit]:
    """No text is given twice: a piece in a section that is already a hit only adds to its relevance."""
    leads: dict[range, Found] = {}
    taken: dict[int, range] = {}
    for found in ranked:
        if span := taken.get(found.number):
            leads[span] = leads[span]._replace(relevant=leads[span].relevant or found.relevant)
        elif len(leads) < limit:
            alone = range(found.number, found.number + 1)
            span = section(index, found.number, taken) if whole_sections else alone
            leads[span] = found
            taken.update(dict.fromkeys(span, span))
    links = index.links([found.number for found in leads.values()])
    return [
        Hit(
            source=index.sources[found.number],
            text=section_text(index, span),
            url=index.pieces[found.number].url,
            title=index.pieces[found.number].title,
            excerpt=_excerpt(index, found),
            score=round(found.score, 3),
            relevant=found.relevant,
            fits=found.fits,
            tags=index.pieces[found.number].tags,
            links=its_links,
        )
        for (span, found), its_links in zip(leads.items(), links, strict=True)
    ]


def _excerpt(index: Index, found: Found) -> str:
    piece = index.pieces[found.number]
    # A short paragraph is given whole, since each of its sentences may lean on the others.
    if len(piece.lines) <= _WHOLE_LINES and not any(line.endswith("\n") for line in piece.lines[:-1]):
        return piece.text()
    rows = found.subject and found.subject.rows(index, found.number, found.query, found.vector)
    return piece.text(rows[:_WHOLE_LINES]) if rows else index.excerpt(found.number, found.query, found.vector)
