"""Removing personal details from dialogues. It errs towards removing: a brand goes too, as a name."""

import re
from collections.abc import Iterable, Sequence

import rjieba

_STREET = (
    "street|st|road|rd|avenue|ave|lane|ln|boulevard|blvd|drive|dr|court|ct|way|place|square|terrace|close"
)
# Every repeat is bounded, so that a long line costs linear time.
_DETAILS = {
    "email": r"[a-z0-9_.+%'-]{1,64}\s?(?:[@＠]|[(\[]at[)\]])\s?[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,5}"
    r"|\b[\w.]{1,64} at [\w-]{1,63}(?: dot |\.)(?:com|org|net|edu)\b",
    "link": r"(?:https?://|www\.)[!-~]+|(?:[a-z0-9-]{1,63}\.){1,5}(?:com|org|net|io|cn|co|uk|edu|gov)"
    r"(?![a-z])(?:/[!-~]*)?|@[a-z0-9_.]{2,40}",
    "address": rf"\b\d{{1,5}}[a-z]?,? (?:[a-z0-9.'-]{{1,20}} ){{1,3}}(?:{_STREET})\b"
    r"|\b(?:apt|apartment|flat|suite|unit|p\.?o\.? box)\.? ?#?\d{1,6}[a-z]?"
    r"|\b[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}\b"
    r"|[\u4e00-\u9fff]{1,20}(?:路|街|道|巷|小区)[\d一二三四五六七八九十]{1,6}[号弄栋][\d号楼栋单元室层-]{0,20}",
    # Five digits or more, however they are grouped: phones, cards, accounts, ids and dates of birth.
    "number": r"(?<![$€£¥\d])[a-z]{0,12}[+(_-]?\d(?:[\s()./-]{0,2}\d){4,40}[a-z]{0,4}"
    r"|(?:(?<=ending in )|(?<=ending )|(?<=pin is )|(?<=cvv )|(?<=尾号))\d{3,4}",
}
_PATTERNS = {kind: re.compile(pattern, re.IGNORECASE) for kind, pattern in _DETAILS.items()}
_LETTERS = r"A-Za-zÀ-ÖØ-öø-ɏЀ-ӿ"
_WORD = re.compile(rf"(?<![\[{_LETTERS}])[{_LETTERS}]+(?:['’][{_LETTERS}]+)?")
_INTRODUCED = re.compile(
    rf"\b(?:name(?: is|'s|’s|:)|(?:mr|mrs|ms|dr)\.?) ([{_LETTERS}]{{2,30}})(?: ([{_LETTERS}]{{2,30}}))?", re.I
)
_GREETED = re.compile(
    rf"\b(?:hi|hello|hey|dear|thanks|thank you|bye|i'm|i am|this is|call me),? "
    rf"([{_LETTERS}]+)(?= ?(?:[,.!?]|$|here|from))",
    re.I,
)
_CHINESE_NAME = re.compile(
    r"(?<=我叫)[\u4e00-\u9fff]{2,3}|(?<=我姓)[\u4e00-\u9fff]|[\u4e00-\u9fff](?=先生|女士|小姐)"
)
_NEVER_NAMES = re.compile(
    r"i(?:['’]\w+)?|ok|okay|ai|and|hi|hello|yes|no|thanks?|(?:mon|tues|wednes|thurs|fri|satur|sun)days?", re.I
)


def ordinary_words(dialogues: Iterable[Iterable[str]]) -> set[str]:
    """The words written in lower case in more than one dialogue, which a name seldom is."""
    seen: set[str] = set()
    again: set[str] = set()
    for texts in dialogues:
        words = {word for text in texts for word in _WORD.findall(_without_details(text)) if word.islower()}
        again |= words & seen
        seen |= words
    return again


def redact(texts: Sequence[str], ordinary: set[str]) -> list[str]:
    """One dialogue's messages, with a tag such as [email] in place of each detail.

    With no model to find names, a capitalised word is one unless it is `ordinary` and starts a sentence.
    A name that someone is introduced or greeted by goes from the whole dialogue, in any case.
    """
    texts = [_without_details(text) for text in texts]
    names = set()
    for text in texts:
        for first, second in _INTRODUCED.findall(text):
            names |= {first.lower()} | ({second.lower()} - ordinary)
        names |= {word.lower() for word in _GREETED.findall(text) if word.istitle() or word not in ordinary}
    return [_without_names(text, names, ordinary) for text in texts]


def _without_details(text: str) -> str:
    for kind, pattern in _PATTERNS.items():
        text = pattern.sub(f"[{kind}]", text)
    return text


def _without_names(text: str, names: set[str], ordinary: set[str]) -> str:
    def replace(found: re.Match[str]) -> str:
        word = found[0]
        stem = re.split("['’]", word.lower())[0]
        before = text[max(0, found.start() - 4) : found.start()].rstrip(" \"“'(")
        starts = not before or before[-1] in ".!?:\n。！？"
        known = (starts or word.isupper()) and not ordinary.isdisjoint((stem, word.lower()))
        is_name = stem in names or (not word.islower() and not known)
        return "[name]" if is_name and not _NEVER_NAMES.fullmatch(word) else word

    latin = _WORD.sub(replace, text)
    text = re.sub(r"[\u4e00-\u9fff]+", _without_chinese_names, _CHINESE_NAME.sub("[name]", latin))
    return re.sub(r"\[name\](?:[ -]?\[name\])+", "[name]", text)


def _without_chinese_names(run: re.Match[str]) -> str:
    """jieba tags people as nr and places as ns."""
    return "".join("[name]" if tag.startswith(("nr", "ns")) else word for word, tag in rjieba.tag(run[0]))
