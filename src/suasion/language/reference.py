"""Which offer some words name, and whether they say anything more than that."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from suasion.language.classifier import Embed
from suasion.language.packs import Language, Packs
from suasion.language.reading import Reference
from suasion.language.words import in_digits, tokens

_STEM = 5
_DISCOUNT = "%"
_PLACES = ("first", "second")
# An offer that no word of theirs names is still the one to ask about, from this cosine up.
_NEAR = 0.45


@dataclass(frozen=True)
class Subjects:
    """What a yes could be to, each in all the wordings that the person may have seen."""

    offers: Mapping[str, Sequence[str]] = field(default_factory=dict)
    step: Sequence[str] = ()


def _without(words: list[str], phrases: Iterable[str], instead: Sequence[str] = ()) -> list[str]:
    """A phrase may be several tokens, as every word of two Chinese characters is. The longest goes first."""
    known = {tuple(tokens(phrase)) for phrase in phrases}
    longest, rest, at = max(map(len, known), default=0), list[str](), 0
    while at < len(words):
        size = next((n for n in range(longest, 0, -1) if tuple(words[at : at + n]) in known), 0)
        rest += instead if size else [words[at]]
        at += size or 1
    return rest


class Resolver:
    def __init__(self, packs: Packs, embed: Embed) -> None:
        self._packs, self._embed = packs, embed

    def _content(self, text: str, language: Language) -> set[str]:
        typed, in_figures = tokens(text), tokens(in_digits(text, language))
        discounts, assents = self._packs.words("discount", language), self._packs.words("assent", language)
        words = _without(_without(typed, discounts, [_DISCOUNT]), assents)
        stems = {word[:_STEM] for word in words if word in (_DISCOUNT, *in_figures) and not word.isdigit()}
        # "One" and "a" are the same word in most languages, so a 1 names nothing by itself.
        figures = {word for word in in_figures if word.isdigit() and word != "1"}
        # A figure goes with what it counts, or "12% off" would be in "20% off for 12 months".
        counted = {
            f"{figure} {word[:_STEM]}"
            for figure, word in pairwise(
                _without(_without(in_figures, discounts, [_DISCOUNT]), assents, [""])
            )
            if figure.isdigit() and word and (figure != "1" or word != _DISCOUNT or figure in typed)
        }
        return stems | figures | counted

    def chosen(self, text: str, subjects: Subjects) -> str | None:
        """The offer that "the first one" or "2" picks of the last two, if that is all that they say."""
        if len(subjects.offers) < len(_PLACES):
            return None
        words = tokens(text)
        for figure, key in enumerate(_PLACES, 1):
            words = _without(words, self._packs.words(key), [str(figure)])
        rest = _without(words, self._packs.words("assent"))
        if rest not in (["1"], ["2"]):
            return None
        return list(subjects.offers)[int(rest[0]) - 1 - len(_PLACES)]

    def _vocabulary(self, texts: Iterable[str], language: Language) -> set[str]:
        return {word for text in texts for word in self._content(text, language)}

    def reference(self, text: str, language: Language, subjects: Subjects) -> Reference:
        said = self._content(text, language)
        if not said:
            return Reference(exact=True)
        step = self._vocabulary(subjects.step, language)
        if said <= step:
            return Reference(step=True, exact=True)
        terms = {id: self._vocabulary(texts, language) for id, texts in subjects.offers.items()}
        whole = [id for id in terms if said - step <= terms[id]]
        if len(whole) != 1:
            first = _without(tokens(text), self._packs.words("first", language)) != tokens(text)
            picked = list(terms)[-2] if first and len(terms) > 1 else None
            return Reference(picked or self._nearest(text, said - step, terms, subjects), bool(said & step))
        # "The Pro plan" is in "20% off the Pro plan", yet names only what the offer is for.
        gifts = {_DISCOUNT, *self._vocabulary(self._packs.words("gift", language), language)}
        named = bool(said & gifts) or any(
            said >= self._content(one, language) for one in subjects.offers[whole[0]]
        )
        return Reference(whole[0], bool(said & step), exact=named)

    def _nearest(
        self, text: str, said: set[str], terms: Mapping[str, set[str]], subjects: Subjects
    ) -> str | None:
        if not terms:
            return None
        vectors = self._embed([text, *(subjects.offers[id][0] for id in terms)])
        cosines = (vectors[1:] @ vectors[0]).tolist()
        scores = {id: cosine + 0.2 * len(said & terms[id]) for id, cosine in zip(terms, cosines, strict=True)}
        best = max(scores, key=scores.__getitem__)
        return best if scores[best] >= _NEAR else None
