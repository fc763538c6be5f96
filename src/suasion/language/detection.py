"""Which language a text is in."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from math import inf
from typing import TYPE_CHECKING

from suasion.language.packs import SHIPPED, Language, Pack, Packs, shipped, shipped_examples
from suasion.language.words import folded, tokens, without_addresses

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

_READ_CHARACTERS = 600
# In the identifier's log-likelihoods. It learnt from articles and is poor on a few words of chat, so each
# word that a pack's own lines have counts for that pack.
_KNOWN_WORD = 6.0
_TO_CHANGE = 6.0
_FOREIGN = 25.0
_FEW_WORDS = 2
_UNSPACED_PAIR = re.compile(r"(?=([\u3400-\u9fff]{2}))")
_CAPITALISED = re.compile(r"(?<![A-Za-zÀ-ÿ])[A-ZÀ-Þ][a-zß-ÿ]+")


@cache
def _identifier() -> "LanguageIdentifier":
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE)


def detectable() -> list[Language]:
    return list(_identifier().labels)


def _vocabulary(pack: Pack) -> frozenset[str]:
    groups = (pack.examples.customer, pack.examples.agent, pack.commands, pack.words)
    lines = [
        *pack.phrases.values(),
        *(line for group in groups for lines in group.values() for line in lines),
    ]
    return frozenset(_words(" ".join(lines)))


def _words(text: str) -> Iterable[str]:
    """In a script with no spaces, pairs of characters too: Japanese and Chinese share the single ones."""
    words = list(filter(str.isalpha, tokens(text)))
    return [*words, *_UNSPACED_PAIR.findall(folded(text))]


@cache
def _shipped_vocabulary(language: Language) -> frozenset[str]:
    return _vocabulary(shipped(language).model_copy(update={"examples": shipped_examples(language)}))


@lru_cache(maxsize=64)
def _vocabularies(packs: Packs) -> dict[Language, frozenset[str]]:
    own = {language: _vocabulary(pack) for language, pack in packs.own.items()}
    return {one: _shipped_vocabulary(one) | own.get(one, frozenset()) for one in packs.languages}


def language_of(text: str, default: Language = "en", packs: Packs = SHIPPED) -> Language:
    """One of the packs' languages. Addresses, names, "ok" and a language with no pack keep the default."""
    return _detected(text[:_READ_CHARACTERS], default, packs)


@lru_cache(maxsize=4096)
def _detected(text: str, default: Language, packs: Packs) -> Language:
    known = _vocabularies(packs)

    def unless_a_name(word: re.Match[str]) -> str:
        return word[0] if any(folded(word[0]) in words for words in known.values()) else " "

    typed = without_addresses(text)
    text = _CAPITALISED.sub(unless_a_name, typed)
    words = set(_words(text))
    a_name = text != typed and not _CAPITALISED.sub("", typed).strip(" .-")
    if a_name or not words or (len(words) <= _FEW_WORDS and words <= known.get(default, frozenset())):
        return default
    likelihoods: dict[Language, float] = dict(_identifier().rank(text.lower()))
    peak = max(likelihoods.values())
    scores = {one: likelihoods[one] - peak + _KNOWN_WORD * len(words & known[one]) for one in known}
    best, second, *_ = sorted(scores, key=scores.__getitem__, reverse=True)
    share = len(words & known[best]) / len(words)
    foreign = likelihoods[best] < peak - _FOREIGN and share < 0.8
    # Words that only two languages have are better guessed at than taken for a third's.
    knowers = [one for one in known if words <= known[one]]
    torn = scores[best] < scores[second] + _TO_CHANGE / 2 and set(knowers) != {best, second} - {default}
    borrowed = len(words) == 1 and (best == "en" or len(knowers) > 2)
    vague = len(words) <= 2 * _FEW_WORDS and (share < 0.5 or torn or borrowed)
    return default if foreign or vague or scores[best] < scores.get(default, -inf) + _TO_CHANGE else best
