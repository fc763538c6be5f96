"""Which of a reply's words are its own."""

from collections.abc import Iterable, Iterator, Sequence

from suasion.language.words import tokens

_RUN = 4


def _runs(words: Sequence[str]) -> Iterator[int]:
    return map(hash, zip(*(words[start:] for start in range(_RUN)), strict=False))


class Originals:
    def __init__(self, texts: Iterable[str]) -> None:
        self._runs = {run for text in texts for run in _runs(tokens(text))}

    def own_words(self, text: str) -> list[str]:
        """Those that are in no run of a few words that an original has too."""
        words = tokens(text)
        starts = [at for at, run in enumerate(_runs(words)) if run in self._runs]
        copied = {start + offset for start in starts for offset in range(_RUN)}
        return [word for at, word in enumerate(words) if at not in copied]

    def share_of(self, text: str) -> float:
        return 1 - len(self.own_words(text)) / max(len(tokens(text)), 1)
