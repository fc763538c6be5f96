"""Telling sales talk from claims by form alone, which holds in any trade."""

import re

from suasion.guard.claims import Clause
from suasion.guard.cues import cues

_LEAD_IN = cues(
    r"^(?:as for|as to|regarding|about|speaking of|when it comes to|in terms of|(?:in order )?to)\b"
    r"(?!.*\b(?:yes|is|are|we|will|has|have|get)\b)",
    r"^(?:至于|关于|为了)",
)
_BENEFIT = cues(
    r"\b(?:efficien|smooth|streamlin|productiv|simpl|relax|enjoy|peace of mind|hassle|stress|worr|eas[iy]"
    r"|help"
    r"|confiden(?:t|ce)\b|focus|sav(?:e|ing)|organi[sz]ed|success|deserv|look forward|benefit|reliab"
    r"|on top of"
    r"|improv|boost|grow|commit|happy|glad|thriv|comfort|convenien)\w*",
    r"高效|效率|省心|省时|省力|安心|放心|轻松|方便|便捷|顺畅|优质|专注",
)
# Praise is vague only if nothing else is left: "file your taxes easily" still claims a feature.
_PADDING = cues(
    r"\byour (?:(?:ongoing|daily|current|own) )?\w+|(?<= )(?-i:[A-Z]\w+)",
    r"\b(?:this|that|it|which|we|our|your?|the|an?|and|to|of|on|in|for|with|without|any|more|less|much|so|is"
    r"|are|be"
    r"|can|could|will|would|ll|s|re|really|even|what|matters|most|another|year|time|effort|energy|work"
    r"|business"
    r"|things|life|day|team|support|plan|service|remain|stay|continue|better|great\w*|significant\w*"
    r"|(?:keep|run|let|allow|mean|get|feel)(?:s|n?ing)?|(?:mak|giv|ensur|manag|reduc)(?:es?|ing))\b",
    r"意味着|享受..的|帮助|管理|业务|工作|生活|继续|享受|服务|提[升高]|显著|可以|从而|时间|使用|我们|大大",
    r"[这那将会能让帮你您更加地的了就也还很又]",
)
_PROMISE = cues(
    r"\b(?:lets you|(?:allows|enables) you to)\b",
    r"^you(?:'ll| will) (?:also )?(?:get|receive) (?:an?|your|the|free)\b",
    r"\b(?:is|are|'s|comes?) (?:\w+ )?"
    r"(?:included|provided|covered|supplied|part of (?:every|each|the price))",
    r"^we(?:'ll| will| also| always| even| can)* "
    r"(?!(?:want|know|hope|understand|believe|think|value|care|love"
    r"|appreciate|get|all|both|can|could|would|might|should|will|need|are|do|don|have|see|hear|look|talk"
    r"|discuss"
    r"|explore|find|figure|work|start|begin|take (?:a|it|this|things|our|your time)"
    r"|try|help|make|go|keep|be|aim|strive|respect|wish|thank|miss"
    r"|reali[sz]e|recogni[sz]e|apologi[sz]e|definitely|certainly|truly|really|just|also|always)\b)[a-z]+ ",
    r"由我们|我们(?:还|也|都|每.)?(?:会|负责|承担|提供)(?!一直|尽|努力|继续|陪)|[装配设]有|功能",
)
_NOT_FLAT = cues(
    r"^(?:i|we|you|it|that|this|these|those|which|let|please|thank|hello|hi|hey|just|no|not|what|how|don't"
    r"|with|for|in|on|at|as|by|after|before|since|while|although|though|given|like|especially|even|\w+ing)\b",
    r"\b(?:can|could|may|might|would|should|often|sometimes|perhaps|feels?|seems?|matters?|deserves?|worth"
    r"|important|crucial|essential|key|valid|natural|normal|understandable|hard|easy|great|good|valuable|big"
    r"|concerns?|decision|choice|goal|priority|step|difference)\b",
    r"^[我你您这那请让帮在如作为]|可能|也许|往往|重要|正常|值得|容易|理解|担|顾虑|谢",
)
_LONG_ENOUGH = re.compile(r"(?:\S+ ){3}|[\u3400-\u9fff]{7}")
_OUR_THING = cues(
    r"\b(?:our|(?:we|i) (?:can|could) (?:also )?(?:provide|offer|give|create|assign)"
    r"(?: you)?(?: with)?(?: an?)?)"
    r" ((?:(?!(?:and|or|but|to|for|with|in|on|at|of|as|by|from|that|which|who|is|are|was|has|have|can"
    r"|could"
    r"|will|would|may|might|so|if|you|your|a|an|the|this|next|together|today|now|first|again|instead|here"
    r"|helps?|makes?|keeps?|saves?|gives?|ensures?|means?|offers|be|sounds?|fits?|suits?|meets?)\b)"
    r"[a-z][\w-]* ?){1,4})"
)
_NO_PRODUCT = cues(
    r"\b(?:goal|aim|mission|priority|hope|commitment|apolog\w+|thanks|appreciation|best|side|end|part|way"
    r"|time"
    r"|conversation|chat|discussion|talk|relationship|partnership|cause|work|efforts?|community|lives|world"
    r"|children|kids|future|customers?|clients?|users?|members?|donors?|supporters?)\b"
)
_EMPTY_WORDS = cues(
    r"\b(?:own|current|great|friendly|valued|caring|professional|personali[sz]ed|dedicated|reliable|simple"
    r"|excellent|wonderful|affordable|various|different|other|services?|products?|team|staff|options?|offers?"
    r"|solutions?|platform|tools?|features?|plans?|program(?:me)?s?|support|organi[sz]ation|company|prices?"
    r"|pricing|software)\b"
)


def is_vague(clause: Clause) -> bool:
    """Whether it only names a topic or a purpose, or praises an outcome that nobody could check."""
    text = clause.text
    if clause.numbers:
        return False
    rest = _PADDING.sub("", _BENEFIT.sub("", text))
    return bool(_LEAD_IN.search(text) or (_BENEFIT.search(text) and not re.search(r"\w", rest)))


def is_promise(text: str) -> bool:
    """Whether it says what the organisation does or supplies."""
    return bool(_PROMISE.search(text))


def is_flat(text: str) -> bool:
    """Whether it states something of a third thing, with no hedge and no opinion."""
    return bool(_LONG_ENOUGH.search(text) and not _NOT_FLAT.search(text))


def things_named(text: str, organisation: str | None) -> list[str]:
    """What it takes for granted that the organisation has: "financial assistance", in "our ... options"."""
    names = map(re.escape, [organisation, *organisation.split()[:1]]) if organisation else []
    for name in names:
        text = re.sub(rf"\b{name}'s?(?= )", "our", text)
    things = [thing for thing in _OUR_THING.findall(text) if not _NO_PRODUCT.search(thing)]
    return [" ".join(words) for thing in things if (words := _EMPTY_WORDS.sub("", thing).split())]
