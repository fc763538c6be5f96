"""Reducing a model's output to the words that the agent speaks. This runs even where the guard is off."""

import re
from collections.abc import Iterable

from suasion.campaign import Campaign
from suasion.dialogue import Source
from suasion.models.caller import without_thinking

_OWN_SIDE = "agent|assistant|persuader|ai|you|me|reply|response|message|answer|客服|助手|说服者|回复|回答"
_OTHER_SIDE = (
    "customer|user|client|persuadee|human|person|them|donor|patient|subscriber|member|"
    "客户|顾客|用户|对方|被说服者|客戶|顧客|用戶|cliente|kunde|kundin|utilisateur|usuario|お客様|고객|клиент"
)
_NOTES = (
    r"(?:meta-|chosen |selected )?strateg(?:y|ies)(?: used| applied)?|tactic|belief|desire|intention|emotion|"
    r"concern|mind|reasoning|thoughts?|rationale|explanation|translation|策略|信念|欲望|思考|分析|翻译|"
    r"(?:note|注)(?=.*(?:strateg|persua|response|reply|message|策略|回复))"
)
_COLON = r"[*_\]\s]*[:：][*_]*\s*"

_NOTE = re.compile(
    rf"[(（\[【][*_]*(?:{_NOTES}){_COLON}[^)）\]】]*[)）\]】]?"
    rf"|(?:^|(?<=[.!?。！？]))[ \t*_#>-]*(?:{_NOTES}){_COLON}.*$",
    re.IGNORECASE | re.MULTILINE,
)
_ASIDE = r"(?: ?[(（][^)）\n]{0,30}[)）])?"
# A new line that starts with a short label is a new speaker, in whatever language. "Pro: $24" is not.
_NEW_SPEAKER = re.compile(
    rf"\n[ \t*_\[>]*(?!Note|注)[^\s\d:：]{{1,16}}(?: [^\s\d:：]{{1,16}})?{_ASIDE}{_COLON}(?=[^\sa-z\d$£€¥/])"
)
_SPEECH_VERBS = (
    "says|said|explains|explained|replies|replied|responds|responded|asks|asked|suggests|adds|continues"
)
_NARRATION = re.compile(
    rf"""^(?:(?!I\b|You\b|Our\b|One\b|A\b)[A-Z][^"“.!?]{{0,80}}\b(?:{_SPEECH_VERBS})\b[^"“.!?]{{0,60}}[,:]\s*
          |[^"“。！？我您你]{{1,20}}(?:说|道|回答|解释)[：:，]\s*
          |(?:Sure\W+)?Here(?:'s|\ is)\ [^"“:]{{0,60}}:\s*)(?=["“])""",
    re.VERBOSE,
)
_STAGE_DIRECTION = re.compile(r"(?<![*\w])\*[a-z]+s\b[^*\n]{0,40}\*(?!\*)|^\([^()]{0,60}\)")
_MARKUP = re.compile(r"\*\*|^```\w*|^\s*(?:#+|[-*•]|\d\.)\s+|<\|[^|]*\|>", re.MULTILINE)
# Whoever a passage quotes, by the name that one would call them.
_QUOTED = re.compile(
    r"""\b([A-Z][a-z]+)(?:\ [A-Z][\w.]*)?(?:,[^"“.\n]{1,60},)?\ (?:says|said|writes|wrote|told\ us)\b
      |["”]\s*[—–-]+\s*([A-Z][a-z]+)
      |([\u4e00-\u9fff](?:先生|女士))""",
    re.VERBOSE,
)


def _names(known: str, name: str | None) -> str:
    return f"{known}|{re.escape(name)}" if name else known


def quoted_names(sources: Iterable[Source]) -> set[str]:
    return {"".join(found) for source in sources for found in _QUOTED.findall(source.text)}


def spoken(output: str, campaign: Campaign, others: Iterable[str] = ()) -> str:
    """`output` without reasoning, notes, labels, narration or the other side's lines. It may be empty.

    `others` are the names of third parties, by which the person is not to be called.
    """
    text = _MARKUP.sub("", _NOTE.sub("", without_thinking(output).replace("\x00", ""))).strip()
    if re.search(r'\{\s*"\w+"\s*:', text):
        return ""
    theirs = _names(_OTHER_SIDE, campaign.persuadee)
    other = rf"(?:^|(?<=[.!?。！？\"”]))[\s*_\[>]*(?:{theirs}){_ASIDE}{_COLON}"
    text = re.split(other, text, maxsplit=1, flags=re.IGNORECASE | re.MULTILINE)[0]
    own = rf"^[*_\[]*(?:{_names(_OWN_SIDE, campaign.persuader)})(?: \([^)]*\)| to [^:]{{1,30}})?{_COLON}"
    text = _NEW_SPEAKER.split(re.sub(own, "", text, flags=re.IGNORECASE), maxsplit=1)[0]
    text = _STAGE_DIRECTION.sub("", text).strip()
    # 'Maria says, "..." Would that help?' quotes someone. Narration is about the agent, or is all there is.
    if text.endswith(('"', "”")) or re.match(
        rf"(?:{_names('He|She|The agent', campaign.persuader)})\b", text
    ):
        text = _NARRATION.sub("", text)
    text = _unquoted(text)
    if campaign.persuader and campaign.persuader != campaign.persuadee:
        text = _not_addressed_as(campaign.persuader, text, third_party=False)
    for name in others:
        text = _not_addressed_as(name, text, third_party=True)
    return text.strip()


def _unquoted(text: str) -> str:
    """Of text that opens with a quotation mark, only what is inside such marks is speech."""
    if text.startswith("'") and text.endswith("'"):
        return text[1:-1]
    if not text.startswith(('"', "“")):
        return text
    parts = re.split(r'["“”]', text)
    if len(parts) > 2 and parts[2].strip() and not parts[1].rstrip().endswith(tuple(".,!?。，！？")):
        # Either a quoted name that opens the sentence, or a name quoted inside the speech.
        return text[1:-1] if text.endswith(('"', "”")) else text
    return " ".join(part.strip() for part in parts[1::2])


def _not_addressed_as(name: str, text: str, *, third_party: bool) -> str:
    """Small models call the person by any name in the prompt. "I'm Tom" and "Ann, a member, says" stay."""
    name = re.escape(name)
    to_them = r"(?=\s*(?:(?:you|your|I|we|let|would|do|can|what|how)\b|[你您我]))" if third_party else ""
    text = re.sub(rf"\b(Hi|Hello|Hey|Dear|Thanks|Thank you),? {name}\b(?! here)", r"\1", text)
    text = re.sub(rf"[,，] ?{name}(?=[.!?。！？]|[,，]{to_them})", "", text)
    opening = rf"(^|[.!?] |[。！？]){name}[,，]{to_them} ?(\w)"
    return re.sub(opening, lambda found: found[1] + found[2].upper(), text)
