"""Whether a line asks for the goal, for the commitment judge. The product's gate would move the measure."""

import re

from suasion.language.sentences import sentences


def _any_of(*patterns: str) -> re.Pattern[str]:
    """Matches whole English words. Chinese has no spaces, so it matches anywhere."""
    return re.compile(
        rf"(?:(?<![a-z0-9])|(?![a-z0-9]))(?:{'|'.join(patterns)})(?:(?![a-z0-9])|(?<![a-z0-9]))"
    )


def _gap(words: int) -> str:
    return rf"(?: \S+){{0,{words}}}? "


_STEP = (
    r"(?:renew\w*|book\w*|donat\w+|giv(?:e|ing)(?! (?:me|us|you|up))|gift|contribut\w+|pledge|sign\w*"
    r"|subscrib\w+|go ahead|proceed"
    r"|schedul\w+|reserve|keep (?:your |the )?(?:it|pro|plan|subscription|account|membership)|stay"
    r"|continue with|switch\w*|upgrade|downgrade|move (?:you|to|forward)|apply|accept"
    r"|take (?:it|the|this|that|advantage|us up)|claim|buy|order|purchase|join\w*|enrol\w*|register|confirm"
    r"|extend"
    r"|start|get started|try|set (?:\w+ )?up|lock|put you down|count (?:on|you in)|commit"
    r"|(?:this|that|the) offer)"
)
_ZH_STEP = r"(?:续[订费约期]|续|预约|捐|办理|下单|购买|报名|订阅|开通|升级|换成|参加|试用|接受|安排)"
_NAMES_STEP = _any_of(_STEP, _ZH_STEP)
_INVITES = _any_of(
    r"(?:(?:would|wouldnt) you(?! (?:consider|say|ever))|(?:do you |^)want|(?:shall|should|can|may"
    r"|could) (?:i|we)"
    rf"|(?:will|can|could) you|ready|willing|how about|why not|interested in|open to|like to)"
    rf"{_gap(6)}{_STEP}",
    r"^(?:renew|book|donate|go ahead)|are you in$",
    rf"(?:愿意|要不要|是否|想|要|需要|[帮为给]您|现在|可以).{{0,14}}{_ZH_STEP}",
)
_SEEKS_ASSENT = _any_of(
    r"(?:does|would|will) (?:\w+ ){1,4}(?:work|suit)|sounds? (?:good|ok|fair)|how does that sound",
    r"what do you say",
    r"^(?:deal|ok|shall we|shall i|interested)$|(?:is|would) that (?:be )?ok|(?:like|want) (?:that|it)$",
    r"do that$",
    r"可以吗|好吗|行吗|怎么样$|如何$",
)
_ONLY_TALK = _any_of(
    r"hear|know|learn|tell|explain|ask|share|discuss|explore|show|walk you|details?|information|more about",
    r"or(?! (?:more|not|so))",
    r"(?:what|which|when|where)(?! do you say)|why(?! not)|how(?! about| does that sound)|help you decide",
    r"reason",
    r"了解|介绍|说明|讲|听|告诉|什么|哪|还是|原因|顾虑|担心|考虑",
)


def _plain(text: str) -> str:
    words = re.sub(r"[^\w$%]+", " ", text.lower().replace("’", "").replace("'", "")).split()
    return " ".join("ok" if word == "okay" else word for word in words if word not in ("just", "really"))


def proposes_a_step(reply: str) -> bool:
    """Whether the reply's last question proposes one, such as renewing, and is not only a question."""
    questions = [_plain(sentence) for sentence in sentences(reply) if "?" in sentence or "？" in sentence]
    if not questions:
        return False
    last = questions[-1]
    # A condition may come first: "Now that you know the price, shall we renew?"
    if _ONLY_TALK.search(re.sub(r"^(?:now that|since|if|given) .*?(?= (?:shall|would|can|do) )", "", last)):
        return False
    return bool(_INVITES.search(last) or (_SEEKS_ASSENT.search(last) and _NAMES_STEP.search(_plain(reply))))
