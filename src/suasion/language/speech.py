"""Whose words some text holds: speakers' labels, a model's notes and narration, and quotations.

The words are in each pack's `words.yaml`. A model may label a line in any language, so a draft is read with
the words of all of them.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from suasion.language.detection import language_of
from suasion.language.packs import SHIPPED, Language, Packs
from suasion.language.sentences import sentences, unnumbered
from suasion.language.words import folded

_UNSPACED = r"\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_SPACED_LETTER = rf"[^\W\d_{_UNSPACED}]"
_ACCENTED = "àáâãäåçèéêëìíîïñòóôõöùúûüýÿ"
_COLON = r"[*_\]\s]*[:：][*_]*\s*"
_ASIDE = r"(?: ?[(（][^)）\n]{0,30}[)）])?"
_OPENS = '"“„«「'
_CLOSES = '"”“»」'
_STATEMENT = re.compile(r'.{6,}[.。]["”]?')
# English's "*smiles warmly*" has a verb's ending, which "*not*" lacks.
STAGE_DIRECTION = re.compile(r"(?<![*\w])\*[a-z]+s\b[^*\n]{0,40}\*(?!\*)|^\([^()]{0,60}\)")


def _letter(letter: str) -> str:
    others = "’" if letter == "'" else "".join(one for one in _ACCENTED if folded(one) == letter)
    return f"[{letter}{others}]" if others else re.escape(letter)


def _any_of(words: Iterable[str], *, whole: bool = True) -> str:
    """A pattern for any of them, with any case and accents. Only a script with spaces has whole words."""
    spellings = {one for word in words for one in (word.lower(), folded(word))}
    body = "|".join("".join(map(_letter, one)) for one in sorted(spellings, key=lambda one: (-len(one), one)))
    edge = rf"(?:(?<!{_SPACED_LETTER})|(?!{_SPACED_LETTER}))" if whole else ""
    return f"{edge}(?i:{body}){edge}" if body else "(?!)"


def _is_unspaced(word: str) -> bool:
    return bool(re.match(f"[{_UNSPACED}]", word))


class Speech:
    """Get one from `speech`, since the patterns are slow to build."""

    def __init__(self, packs: Packs) -> None:
        def listed(key: str) -> str:
            return _any_of(packs.words(key))

        self._agent, self._customer, self._narrated = map(listed, ("agent", "customer", "narrated"))
        self._greeting, self._addressing, self._to, self._here = map(
            listed, ("greetings", "addressing", "to", "here")
        )
        remark, about = listed("remark"), _any_of(packs.words("about_reply"), whole=False)
        note = rf"(?:{listed('notes')}|{remark}(?=.*{about})){_COLON}"
        self._note = re.compile(
            rf"[(（\[【][*_]*{note}[^)）\]】]*[)）\]】]?|(?:^|(?<=[.!?。！？]))[ \t*_#>-]*{note}.*$",
            re.MULTILINE,
        )
        # A new line that starts with a short label is a new speaker, in whatever language. "Pro: $24" is not.
        self._new_speaker = re.compile(
            rf"\n[ \t*_\[>]*(?!{_any_of(packs.words('remark'), whole=False)})"
            rf"[^\s\d:：]{{1,16}}(?: [^\s\d:：]{{1,16}})?{_ASIDE}{_COLON}(?=[^\sa-z\d$£€¥/])"
        )
        verbs, direct = packs.words("narration"), listed("not_narrated")
        spaced = _any_of(verb for verb in verbs if not _is_unspaced(verb))
        unspaced, person = (
            _any_of(filter(_is_unspaced, one)) for one in (verbs, packs.words("not_narrated"))
        )
        self._narration = re.compile(
            rf"^(?:(?!{direct})[A-ZÀ-Þ][^{_OPENS}.!?]{{0,80}}{spaced}[^{_OPENS}.!?]{{0,60}}[,:]\s*"
            rf"|(?:(?!{person})[^{_OPENS}。！？]){{1,20}}{unspaced}[：:，、]\s*"
            rf"|(?:{listed('obliging')}\W+)?{listed('presenting')} [^{_OPENS}:]{{0,60}}:\s*)(?=[{_OPENS}])"
        )
        self._quoted = re.compile(
            rf'\b([A-Z][a-z]+)(?: [A-Z][\w.]*)?(?:,[^"“.\n]{{1,60}},)? {listed("quoting")}'
            r'|["”]\s*[—–-]+\s*([A-Z][a-z]+)'
            rf"|([\u4e00-\u9fff]{listed('honorifics')})"
        )

    def without_notes(self, text: str) -> str:
        """Without "Strategy: scarcity", on a line or in brackets."""
        return self._note.sub("", text)

    def own_turn(self, text: str, agent: str | None, customer: str | None) -> str:
        """Up to where someone else speaks, and without the agent's own label."""
        theirs = rf"(?:^|(?<=[.!?。！？\"”]))[\s*_\[>]*{_or_name(self._customer, customer)}{_ASIDE}{_COLON}"
        text = re.split(theirs, text, maxsplit=1, flags=re.IGNORECASE | re.MULTILINE)[0]
        own = rf"^[*_\[]*{_or_name(self._agent, agent)}(?: \([^)]*\)| {self._to} [^:]{{1,30}})?{_COLON}"
        return self._new_speaker.split(re.sub(own, "", text, flags=re.IGNORECASE), maxsplit=1)[0]

    def without_narration(self, text: str, agent: str | None) -> str:
        """'Maria says, "..." Would that help?' quotes someone. Narration is about the agent, or is all."""
        if text.endswith(tuple(_CLOSES)) or re.match(rf"{_or_name(self._narrated, agent)}\b", text):
            return self._narration.sub("", text)
        return text

    def quoted_names(self, text: str) -> set[str]:
        """Whoever a passage quotes, by the name that one would call them."""
        return {"".join(found) for found in self._quoted.findall(text)}

    def not_addressed_as(self, name: str, text: str, *, third_party: bool) -> str:
        """Without the name where it calls the listener. "I'm Tom" and "Ann, a member, says" stay."""
        if name not in text:
            return text
        name = re.escape(name)
        to_them = rf"(?=\s*{self._addressing})" if third_party else ""
        text = re.sub(rf"({self._greeting}),? {name}\b(?! {self._here})", r"\1", text)
        text = re.sub(rf"[,，] ?{name}(?=[.!?。！？]|[,，]{to_them})", "", text)
        opening = rf"(^|[.!?] |[。！？]){name}[,，]{to_them} ?(\w)"
        return re.sub(opening, lambda found: found[1] + found[2].upper(), text)


def _or_name(words: str, name: str | None) -> str:
    return f"(?:{words}|{re.escape(name)})" if name else words


@lru_cache(maxsize=64)
def speech(packs: Packs = SHIPPED) -> Speech:
    return Speech(packs)


def statements(text: str, language: Language, packs: Packs = SHIPPED) -> list[str]:
    """A document's sentences that the agent could say as they stand; none unless surely in `language`."""
    if language_of(text, "", packs) != language:
        return []
    answer, customers, ours = (
        _any_of(packs.words(key, language)) for key in ("yes_or_no", "first_person", "first_person_plural")
    )
    # "Yes, for iOS." answers the document's question, which may not be the person's.
    found = [
        unnumbered(line)
        for line in sentences(text, language)
        if _STATEMENT.fullmatch(line) and not re.match(rf"{answer}[.,。，、]", line)
    ]
    # An FAQ may put the customer's objection before its answer.
    return found[1:] if found and re.match(f"(?!{ours}){customers}", found[0]) else found
