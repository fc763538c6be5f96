"""The pieces that answer one point of a message, in the light of the conversation and the customer."""

from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from suasion.knowledge.index import Index
from suasion.knowledge.queries import PRICE_LIST
from suasion.knowledge.sections import section
from suasion.knowledge.subjects import Subject, are_counterparts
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
_TOPIC_LOGIT = 3.0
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
        if not self.rerank:
            return [
                Found(at, self._leaned(at, own[at]), self._resembles(at, query, vector), query, vector)
                for at in numbers
            ]
        pairs = [(query, index.pieces[number].text()) for number in numbers]
        logits = dict(zip(numbers, self.encoders.relevance(pairs).tolist(), strict=True))
        alone = {number: own[number] + RERANK_WEIGHT * logits[number] for number in numbers}
        # If the best piece is off the topic, the subject has changed, and the old one is owed nothing.
        stays = self._nearness(max(numbers, key=lambda number: self._leaned(number, alone[number])))
        found = []
        for number, logit in logits.items():
            if objection:  # A shared brand name or word does not make a piece answer a complaint.
                relevant = logit >= RELEVANT_LOGIT
            else:
                allowance = _TOPIC_LOGIT * min(stays, self._nearness(number))
                relevant = logit + allowance >= RELEVANT_LOGIT or self._resembles(number, query, vector)
            found.append(Found(number, alone[number], relevant, query, vector, subject=subject))
        found = self._ordered(found, subject)
        return found if objection else self._asked_by_name(found, subject, sorted(alone.values()))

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

    def _leaned(self, number: int, score: float) -> float:
        return score + TOPIC_WEIGHT * self._nearness(number)

    def _resembles(self, number: int, query: str, vector: Array) -> bool:
        """The reranker learnt on web searches, and in a chat it rejects a price list for "the price?"."""
        near = self.index.cosines(number, vector).max() >= RELEVANT_COSINE
        return bool(near) or self.index.has_words(number, query)

    def _candidates(self, own: dict[int, float], subject: Subject) -> list[int]:
        """The pieces worth reading: the close ones, and as many more as fill the hits with other sections."""
        scores = {number: self._leaned(number, score) for number, score in own.items()}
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
        # Always read: the message's own best, its counterpart for the subject, and the customer's plan.
        best = next(iter(own))
        twins = (number for number in ranked if are_counterparts(self.index, number, best))
        meant = islice((number for number in twins if subject.prefers(self.index, number, best)), 1)
        theirs = [number for number in ranked[:RERANK_MOST] if subject.is_theirs(self.index, number)]
        return list(dict.fromkeys([*chosen, best, *meant, *theirs[:1]]))

    def _ordered(self, found: list[Found], subject: Subject) -> list[Found]:
        """By score with the topic's share, but of those that answer alike the one about the subject leads."""
        alone = {one.number: one.score for one in found}
        found = [one._replace(score=self._leaned(one.number, one.score)) for one in found]
        found.sort(key=lambda one: -one.score)
        if not found or not self.rerank:
            return found
        leader = found[0]
        for rival in found[1:]:
            close = alone[rival.number] >= max(alone.values()) - _RIVAL_MARGIN
            alike = close or are_counterparts(self.index, rival.number, leader.number)
            if alike and subject.prefers(self.index, rival.number, leader.number):
                leader = rival
        return _led_by(leader, found)

    def _asked_by_name(self, found: list[Found], subject: Subject, scores: list[float]) -> list[Found]:
        """A second look at the subject's piece, which a question about "it" may fit only once it is named."""

        def looked_again(one: Found) -> Found:
            pair = None if one.relevant else subject.spelt_out(self.index, one.number, one.query)
            return (
                one._replace(relevant=bool(self.encoders.relevance([pair])[0] >= RELEVANT_LOGIT))
                if pair
                else one
            )

        found = [looked_again(found[0]), *found[1:]]
        for at, one in enumerate(found[1:], 1):
            if subject.prefers(self.index, one.number, found[0].number):
                found[at] = one = looked_again(one)
                # Where the message fits two others equally, it is only their wording that put them ahead.
                undecided = scores[-1] - scores[-2] <= RERANK_MARGIN
                return _led_by(one, found) if one.relevant and undecided else found
        return found


def _led_by(leader: Found, found: list[Found]) -> list[Found]:
    """The leader takes the first one's place, with its score and its relevance."""
    lead = leader._replace(score=found[0].score, relevant=leader.relevant or found[0].relevant)
    return [lead, *(one for one in found if one is not leader)]
