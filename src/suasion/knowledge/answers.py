"""The pieces that answer one point of a message, in the light of the conversation and the customer."""

from dataclasses import dataclass
from typing import NamedTuple

from suasion.knowledge.index import Index
from suasion.knowledge.queries import PRICE_LIST
from suasion.knowledge.sections import section
from suasion.knowledge.subjects import Subject
from suasion.knowledge.topic import TOPIC_WEIGHT, Topic
from suasion.models.encoders import Array, Encoders

# The reranker reads the pieces within this margin of the best, so a clear winner costs little.
RERANK_MARGIN = 3.5
RERANK_MOST = 10
RERANK_WEIGHT = 2.0
# A piece answers a question from this logit or this cosine up.
RELEVANT_LOGIT = -3.0
RELEVANT_COSINE = 0.55
# The reranker never sees what "it" stands for, so a piece on the topic needs up to this much less.
_TOPIC_LOGIT = 2.0
# Within this margin of the leader, a piece answers as well, and the subject decides between them.
_RIVAL_MARGIN = 8.0
_CONSIDERED = 150


class Found(NamedTuple):
    number: int
    score: float
    relevant: bool
    query: str
    vector: Array
    fits: bool = False
    subject: Subject | None = None


@dataclass(frozen=True)
class Answers:
    """What is the same for every point of one message."""

    index: Index
    encoders: Encoders
    topic: Topic | None
    concern: str | None
    limit: int
    rerank: bool

    def to(self, query: str, vector: Array, subject: Subject, objection: bool) -> list[Found]:
        index = self.index
        own = dict(index.rank(query, vector, self.concern, max(self.limit, _CONSIDERED)))
        # "Tell me more" is near to nothing, so the topic brings pieces of its own.
        least = min(own.values())
        for number in self.topic.nearest if self.topic else []:
            own.setdefault(number, least)
        numbers = self._candidates(own, subject)
        pairs = [(query, index.pieces[number].text()) for number in numbers]
        logits = self.encoders.relevance(pairs).tolist() if self.rerank else []
        found = []
        for at, number in enumerate(numbers):
            # The reranker learnt on web searches and is harsh on chat: it rejects a price list for "the price?".
            relevant = (
                (self.rerank and logits[at] + _TOPIC_LOGIT * self._nearness(number) >= RELEVANT_LOGIT)
                or index.cosines(number, vector).max() >= RELEVANT_COSINE
                or index.has_words(number, query)
            )
            if objection and self.rerank:  # A shared brand name or word does not answer a complaint.
                relevant = logits[at] >= RELEVANT_LOGIT
            score = own[number] + (RERANK_WEIGHT * logits[at] if self.rerank else 0)
            found.append(Found(number, score, bool(relevant), query, vector, subject=subject))
        return self._ordered(found, subject)

    def prices(self, subject: Subject) -> list[Found]:
        """The pieces that state what something costs, the likest to a price list first."""
        (vector,) = self.encoders.embed([PRICE_LIST])
        found = [
            Found(number, score, True, PRICE_LIST, vector, subject=subject)
            for number, score in self.index.rank(PRICE_LIST, vector, "cost", max(self.limit, RERANK_MOST))
            if "cost" in self.index.pieces[number].tags
        ]
        return self._ordered(found, subject)[: self.limit]

    def _nearness(self, number: int) -> float:
        return self.topic.nearness(number) if self.topic else 0

    def _candidates(self, own: dict[int, float], subject: Subject) -> list[int]:
        """The pieces worth reading: the close ones, and as many more as fill the hits with other sections."""
        scores = {number: score + TOPIC_WEIGHT * self._nearness(number) for number, score in own.items()}
        ranked = sorted(scores, key=lambda number: -scores[number])
        if not self.rerank:
            return ranked[: self.limit]
        chosen: list[int] = []
        covered: set[int] = set()
        sections = 0
        for at, number in enumerate(ranked):
            close = at < RERANK_MOST and scores[number] >= scores[ranked[0]] - RERANK_MARGIN
            if not close and sections >= self.limit:
                break
            if close or number not in covered:
                chosen.append(number)
            if number not in covered:
                sections += 1
                covered.update(section(self.index, number, covered))
        # The message's own best is always read, and so is the best about the customer's plan.
        theirs = [number for number in ranked[:RERANK_MOST] if subject.is_theirs(self.index, number)]
        return list(dict.fromkeys([*chosen, next(iter(own)), *theirs[:1]]))

    def _ordered(self, found: list[Found], subject: Subject) -> list[Found]:
        """By score with the topic's share, but of those that answer alike the one about the subject leads."""
        alone = {one.number: one.score for one in found}
        found = [one._replace(score=one.score + TOPIC_WEIGHT * self._nearness(one.number)) for one in found]
        found.sort(key=lambda one: -one.score)
        if not found or not self.rerank:
            return found
        first = leader = found[0]
        for rival in found[1:]:
            alike = alone[rival.number] >= max(alone.values()) - _RIVAL_MARGIN
            if alike and subject.prefers(self.index, rival.number, leader.number):
                leader = rival
        lead = leader._replace(score=first.score, relevant=leader.relevant or first.relevant)
        return [lead, *(one for one in found if one is not leader)]
