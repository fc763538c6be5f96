"""A message cut into clauses, each with a plain spelling that patterns can be written against."""

import re
import unicodedata
from dataclasses import dataclass

from suasion.text import sentences

_SHORT_FORMS = {
    "im": "i am",
    "ill": "i will|i shall",
    "id": "i would",
    "ive": "i have",
    "youre": "you are|ur",
    "its": "it is",
    "thats": "that is",
    "dont": "do not",
    "cant": "can not|cannot",
    "wont": "will not",
    "isnt": "is not",
    "lets": "let us",
    "want to": "wanna|wana",
    "going to": "gonna",
    "anymore": "any more|any longer",
    "myself": "my self",
    "you": "u",
    "are": "r",
    "please": "pls|plz",
    "thanks": "thank you|thank u|thx|ty",
    "ok": "okay|okey|k|kk",
}
_LONG_FORM = re.compile("|".join(rf"\b(?P<g{n}>{long})\b" for n, long in enumerate(_SHORT_FORMS.values())))
_FILLER = re.compile(
    r"\b(really|just|honestly|actually|literally|seriously|simply|kindly|even|fucking|freaking|damn|bloody"
    r"|lol|btw|tbh|um+|uh+|oh)\b"
)
# Left out: words one slip away from another word, such as "manager" (manage) and "alone" (lone).
_KEY_WORDS = (
    "cancel subscription unsubscribe membership account interested person someone human suicide suicidal "
    "myself afford evicted homeless bankrupt messaging contacting bothering representative robot renew thanks"
)
_BREAK = re.compile(
    r"""[;；，、…]|,(?!\d{3})|\.{2,}|\s[-–—]+\s|[–—]
      | (?<!\bI)(?<!\byou)\s(?=(?:but|because|anyway|although|though)\s
          | (?:and|so)\s(?:i|im|we|please|just|now|honestly)\b|please\s\w)
      | (?=但是|不过|可是|所以|而且)""",
    re.VERBOSE | re.IGNORECASE,
)


def _slips(word: str) -> set[str]:
    """The word with a letter dropped, doubled or swapped. Never one replaced: "cancer" is no slip."""
    places = range(1, len(word))
    dropped = {word[:at] + word[at + 1 :] for at in places}
    doubled = {word[:at] + word[at] + word[at:] for at in places}
    return dropped | doubled | {word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :] for at in places}


_MEANT = {slip: word for word in _KEY_WORDS.split() for slip in _slips(word) if slip != "thank"}
_MEANT |= {"stpo": "stop", "sotp": "stop", "stopp": "stop", "aloen": "alone", "alnoe": "alone"}
_MEANT |= {"cansel": "cancel", "suicidle": "suicidal", "manger": "manager", "leav": "leave", "kil": "kill"}


def _spelled(text: str) -> str:
    text = re.sub(r"([a-z])\1{2,}", r"\1", text.lower().replace("’", "'"))
    return re.sub(r"[a-z]+", lambda word: _MEANT.get(word[0], word[0]), text)


def plain(text: str) -> str:
    """Lower case, contracted, without punctuation or filler: "I really do NOT!" is "i dont"."""
    text = _spelled(unicodedata.normalize("NFKC", text)).replace("'", "")
    text = " ".join(_FILLER.sub(" ", re.sub(r"[^\w$%]+", " ", text)).split())
    shorts = list(_SHORT_FORMS)
    text = _LONG_FORM.sub(lambda found: shorts[int(str(found.lastgroup)[1:])], text)
    return re.sub(r" (?=[\u3400-\u9fff])|(?<=[\u3400-\u9fff]) ", "", text)


@dataclass(frozen=True)
class Clause:
    text: str
    """For the encoder, which needs the words that `plain` drops."""
    plain: str
    sentence: str
    """The plain sentence around it, which may hold its condition."""
    asks: bool


def clauses(message: str) -> list[Clause]:
    found = []
    for sentence in sentences(message):
        whole = plain(sentence)
        for part in _BREAK.split(sentence):
            if words := plain(part):
                found.append(
                    Clause(_spelled(part).strip(" .!。！"), words, whole, "?" in part or "？" in part)
                )
    return found
