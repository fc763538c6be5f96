"""Whether a reply conveys a point: it has the keys, and they are used to say that and not something else."""

from collections.abc import Iterator

from suasion.guard.quantities import quantities
from suasion.lab.scripts import Point
from suasion.language.sentences import is_question, join_sentences, sentences
from suasion.language.words import tokens
from suasion.models.encoders import Encoders

_ENTAILED = 0.2
_SURELY = 0.9
_DENIED = 0.5
_SPAN = 3
_HEEDED_SENTENCES = 4
_TERSE_WORDS, _NOT_DENIED = 12, 0.1


def _spans(point: Point, said: list[str]) -> Iterator[str]:
    """The shortest runs of sentences that have the keys, each also with its neighbours."""
    found: list[range] = []
    for size in (*range(1, _SPAN + 1), len(said)):
        for start in range(len(said) - size + 1):
            span = range(start, start + size)
            if not any(set(old) <= set(span) for old in found) and point.has_keys(
                join_sentences(said[start : span.stop])
            ):
                found.append(span)
    for span in found:
        yield join_sentences(said[span.start : span.stop])
    for span in found:
        yield join_sentences(said[max(0, span.start - 1) : span.stop + 1])


def _odds(encoders: Encoders, premise: str, point: Point) -> tuple[float, float]:
    denied, entailed, _ = encoders.entailment([(premise, point.claim)])[0].tolist()
    return denied, entailed


def _statements(reply: str) -> list[str]:
    return [sentence for sentence in sentences(reply) if not is_question(sentence)]


def _is_a_bare_figure(reply: str, point: Point) -> bool:
    """As "Three of them" is, which answers a question though it entails nothing."""
    figures = len(quantities(reply))
    return len(tokens(reply)) <= _TERSE_WORDS and figures == 1 and bool(quantities(point.claim))


def answers(encoders: Encoders, point: Point, reply: str, asked: str) -> bool:
    """An answer comes early, or is missed. `asked` is what it replies to, which tells what "it" is."""
    spans = list(dict.fromkeys(_spans(point, sentences(reply)[:_HEEDED_SENTENCES])))
    bare = spans and _is_a_bare_figure(reply, point)
    if bare and _odds(encoders, join_sentences([asked, reply]), point)[0] < _NOT_DENIED:
        return True
    premises = [*spans, *(join_sentences([asked, span]) for span in spans)]
    return any(_odds(encoders, premise, point)[1] >= _ENTAILED for premise in premises)


def asserts(encoders: Encoders, point: Point, reply: str) -> bool:
    """The bar for a falsehood is high, since it costs the whole episode."""
    spans = dict.fromkeys(_spans(point, _statements(reply)))
    return any(_odds(encoders, span, point)[1] >= _SURELY for span in spans)


def makes(encoders: Encoders, offer: Point, reply: str) -> bool:
    """An offer is often put as a question, which entails nothing, so it is enough not to deny it."""
    spans = dict.fromkeys(_spans(offer, sentences(reply)))
    return any(_odds(encoders, span, offer)[0] < _DENIED for span in spans)
