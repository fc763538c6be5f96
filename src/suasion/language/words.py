"""Text as words, numbers and addresses, in any script."""

import re
import unicodedata
import warnings

from text_to_num import alpha2digit

_UNSPACED = r"\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"\d+|[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+|[%$€£¥]")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_ADDRESS = re.compile(
    r"(?<![\w.+-])(?:[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?:https?://|www\.)[!-~]*[\w/]|\+?\d[\d ()-]{7,}\d)",
    re.ASCII,
)
_SPELT_NUMBERS = ("de", "en", "es", "fr", "it", "nl", "pt")


def folded(text: str) -> str:
    """Without case, width and accents, which people drop when they type."""
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold()))


def tokens(text: str) -> list[str]:
    """Folded words, numbers and currency signs. In a script with no spaces, each character is one."""
    return _TOKEN.findall(folded(text))


def in_digits(text: str, language: str, least: int = 0) -> str:
    """With "fifteen" and "十五" as 15. In a language with spaces, a number below `least` stays a word."""
    if language in ("zh", "ja"):
        import cn2an

        with warnings.catch_warnings(action="ignore"):  # It warns of each numeral that is no number.
            return str(cn2an.transform(text))
    return str(alpha2digit(text, language, least)) if language in _SPELT_NUMBERS else text


def addresses(text: str) -> list[str]:
    """Email addresses, links and phone numbers, which belong to no language."""
    return _ADDRESS.findall(text)


def without_addresses(text: str) -> str:
    return _ADDRESS.sub(" ", text)
