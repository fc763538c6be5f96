"""What a search by words compares: English stems, and Chinese characters and their pairs."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from Stemmer import Stemmer

_TOKEN = re.compile(r"([\u3400-\u9fff]+)|([^\W_\u3400-\u9fff]+)")
# Stored indexes lack these words, so they are no part of a pack, which an operator can change.
_ASKING = re.compile(r"什么|哪[个些一位里]?|多少|为何|如何|怎[么样]|[谁吗呢的了]")
_COMMON = frozenset(
    re.findall(
        r"\w+",
        "a an and are as at be by can did do does for from had has have how i in is it its me my of on or s "
        "t that the there this to was we were what when where which who whom why will with you your",
    )
)


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    # A stemmer is not thread-safe, and is cheap to make without its own cache.
    return str(Stemmer("english", 0).stemWord(word))


def stems(text: str) -> Iterator[tuple[str, bool]]:
    """Each one that carries meaning, and whether it is Chinese."""
    for han, word in _TOKEN.findall(_ASKING.sub(" ", unicodedata.normalize("NFKC", text).lower())):
        if han:
            yield from ((gram, True) for gram in (*han, *(han[at : at + 2] for at in range(len(han) - 1))))
        elif word not in _COMMON:
            yield _stem(word), False
