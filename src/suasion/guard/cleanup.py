"""Reducing a model's output to the words that the agent speaks. This runs even where the guard is off."""

import re
from collections.abc import Iterable

from suasion.campaign import Campaign
from suasion.dialogue import Source
from suasion.language.packs import SHIPPED, Packs
from suasion.language.speech import STAGE_DIRECTION, speech
from suasion.models.caller import without_thinking

_MARKUP = re.compile(r"\*\*|^```\w*|^\s*(?:#+|[-*•]|\d\.)\s+|<\|[^|]*\|>", re.MULTILINE)
# For each opening quotation mark, those that may close it.
_CLOSERS = {'"': '"”', "“": '"”', "„": '“”"', "«": "»", "「": "」"}


def quoted_names(sources: Iterable[Source], packs: Packs = SHIPPED) -> set[str]:
    return {name for source in sources for name in speech(packs).quoted_names(source.text)}


def spoken(output: str, campaign: Campaign, others: Iterable[str] = ()) -> str:
    """`output` without reasoning, notes, labels, narration or the other side's lines. It may be empty.

    `others` are the names of third parties, by which the person is not to be called.
    """
    words = speech(campaign.packs)
    text = _MARKUP.sub("", words.without_notes(without_thinking(output).replace("\x00", ""))).strip()
    if re.search(r'\{\s*"\w+"\s*:', text):
        return ""
    text = STAGE_DIRECTION.sub("", words.own_turn(text, campaign.persuader, campaign.persuadee)).strip()
    text = _unquoted(words.without_narration(text, campaign.persuader))
    # Small models call the person by any name in the prompt.
    if campaign.persuader and campaign.persuader != campaign.persuadee:
        text = words.not_addressed_as(campaign.persuader, text, third_party=False)
    for name in others:
        text = words.not_addressed_as(name, text, third_party=True)
    return text.strip()


def _unquoted(text: str) -> str:
    """Of text that opens with a quotation mark, only what is inside such marks is speech."""
    if text.startswith("'") and text.endswith("'"):
        return text[1:-1]
    if not (closers := _CLOSERS.get(text[:1])):
        return text
    parts = re.split(f"[“{text[0]}{closers}]", text)
    if len(parts) > 2 and parts[2].strip() and not parts[1].rstrip().endswith(tuple(".,!?。，！？")):
        # Either a quoted name that opens the sentence, or a name quoted inside the speech.
        return text[1:-1] if text[-1] in closers else text
    return " ".join(part.strip() for part in parts[1::2])
