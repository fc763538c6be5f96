"""Yes and no, whose meaning depends on what was asked."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from suasion.guard.gate_clauses import Clause, clauses, plain
from suasion.guard.gate_patterns import PLAIN, any_of, gap
from suasion.text import sentences

Asked = Literal["step", "question", "nothing"]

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
_NAMES_STEP = any_of(_STEP, _ZH_STEP)
_INVITES = any_of(
    r"(?:(?:would|wouldnt) you(?! (?:consider|say|ever))|(?:do you |^)want|(?:shall|should|can|may"
    r"|could) (?:i|we)"
    rf"|(?:will|can|could) you|ready|willing|how about|why not|interested in|open to|like to){gap(6)}{_STEP}",
    r"^(?:renew|book|donate|go ahead)|are you in$",
    rf"(?:愿意|要不要|是否|想|要|需要|[帮为给]您|现在|可以).{{0,14}}{_ZH_STEP}",
)
_SEEKS_ASSENT = any_of(
    r"(?:does|would|will) (?:\w+ ){1,4}(?:work|suit)|sounds? (?:good|ok|fair)|how does that sound",
    r"what do you say",
    r"^(?:deal|ok|shall we|shall i|interested)$|(?:is|would) that (?:be )?ok|(?:like|want) (?:that|it)$",
    r"do that$",
    r"可以吗|好吗|行吗|怎么样$|如何$",
)
_ONLY_TALK = any_of(
    r"hear|know|learn|tell|explain|ask|share|discuss|explore|show|walk you|details?|information|more about",
    r"or(?! (?:more|not|so))",
    r"(?:what|which|when|where)(?! do you say)|why(?! not)|how(?! about| does that sound)|help you decide",
    r"reason",
    r"了解|介绍|说明|讲|听|告诉|什么|哪|还是|原因|顾虑|担心|考虑",
)

_YES = (
    r"yes|yeah|yea|yep|yup|sure(?: thing)?|absolutely|definitely|certainly|of course|why not|please do|gladly"
    r"|id(?: love| like| be happy| be glad)?(?: to| that)?$|ill$|i do$|i can(?: do that)?$|im$"
    r"|(?:happy|love|glad) to|agreed|i agree"
    r"|(?:that |it )?sounds (?:good|great|perfect|like a plan)|\w+ works(?: for me)?|perfect|thats fine"
    r"|好的|好啊|好呀|好吧|可以|行啊|行吧|没问题|当然|愿意|同意|是的|要的"
)
_MILD_YES = r"ok|alright|all right|fine|great|good|please|好|行|嗯+|要|对"
_COURTESY = r"thanks|please|then|so much|very much|well|and|sorry|though|谢谢你?|麻烦了|[那的了吧啊呀我]"
_GO_AHEAD = any_of(
    r"(?:lets|ill) (?:do (?:it|that|this)(?: then| now| today)?$|go for it|go ahead|proceed)",
    r"^(?:\w+ )?(?:go ahead|go for it|do it)$",
    r"^(?:(?:ok|its a|you have a|youve got a) )?deal$|成交|就这么[定办]|就按",
)
_COMMITS = any_of(
    r"(?:ill|im going to|im ready to|im happy to|id like to|id love to|i want to|decided to|lets)"
    r"(?: go ahead and| definitely| gladly)?"
    r" (?:renew|donate|book|subscribe|sign up|buy it|pledge|contribute|stay for|make a (?:donation|gift)"
    r"|give \$?\d+"
    r"|take (?:it$|(?:the|that|your) (?:\S+ ){0,2}(?:offer|deal|plan|discount|slot|off|month)))",
    r"^(?:(?:ok|yes|sure|fine|then|so|please|go ahead and) )*(?:renew|book|schedule)"
    r"(?: (?:it|me|my|us|the|now)|$)",
    r"(?:ill|i can|lets) (?:do|donate|give) (?:the )?(?:\$\d+|\d+ (?:dollars?|cents|bucks))",
    r"sign me up|count me in|put me down for|^(?:ok |yes )?im in$|i accept(?: the offer| your offer|$)",
    rf"(?:帮我|给我|我要|我决定|那就再?|我愿意|^那?我就?){_ZH_STEP}(?!过|了\d)|{_ZH_STEP}吧$",
)
_IF = (
    r"if|unless|provided|providing|assuming|as long as|so long as|only|once|until|when|depend\w*|condition"
    r"|maybe"
    r"|^(?:give me|make it|drop|lower|cut|knock|throw in|match)|如果|要是|只要|除非|前提|的话|便宜|免费|才"
)
_CONDITION = any_of(_IF)
_RESERVATION = any_of(
    _IF,
    r"after(?! all)|within|have donated|ive (?:donated|given)|i (?:understand|see|know|hear)|competitor",
    r"different",
    r"but|though|although|however|except|first(?! (?:appointment|session|gift|one))|before|yeah right|as if",
    r"perhaps|probably|might|may|possibly|think(?:ing)? (?:about|it over)|consider\w*|sleep on|guess|suppose",
    r"later|some ?day|eventually|some point|next time|future|let me|look into|get back|not|never|dont|cant",
    r"wont|nothing",
    r"no(?! (?:problem|worries))|too (?:expensive|much|pricey)|elsewhere|another (?!year|month)\w+|instead",
    r"kidding|\$?0$",
    r"但|不过|可是|就是|考虑|想想|再说|看看|商量|也许|可能|以后|先|不(?!错)|没(?!问题)|贵",
)
_QUESTION = any_of(r"^(?:what|why(?! not)|how|which|is|are|does|can|could|should)|吗$|什么|多少")
_PRICE = re.compile(r"\b(?:for|at|with) (?:a |the )?(?:\$(\d+)|(\d+)%|(half|free))")
_PRACTICAL = any_of(r"(?:where|how) (?:do|can|should) i|(?:send|give) me the link|next|怎么付|在哪|链接")
_NO = (
    r"no+|nope|nah|not really|no way|never|absolutely not|id rather not|i dont think so|不|不要|不用|不了"
    r"|不行|不想|不愿意|算了"
)


def _made_of(words: str, *beside: str) -> re.Pattern[str]:
    """Text that has one of `words`, and nothing but those and the ones `beside`."""
    word = "|".join((words, *beside, _COURTESY))
    return re.compile(rf"(?=.*?(?:{words}))(?:(?>(?:{word})(?![a-z])) ?)+")


_ONLY_YES = _made_of(f"{_YES}|{_MILD_YES}")
_ONLY_NO = _made_of(_NO, "im good|im fine|im ok")
_OPENS_WITH_YES = re.compile(rf"(?:(?:{_MILD_YES}) ?)?(?:{_YES})(?![a-z])")
_INSISTS = any_of(r"^(?:no|nope|nah)(?! (?:problem|worries|idea))|im (?:good|sure)$|^不(?:$|了|用|要)")


def asked(reply: str) -> Asked:
    """Whether the reply's last question proposes a step, such as renewing, or is only a question."""
    questions = [plain(sentence) for sentence in sentences(reply) if "?" in sentence or "？" in sentence]
    if not questions:
        return "nothing"
    last = questions[-1]
    invitation = _INVITES.search(last)
    # A condition may come first: "Now that you know the price, shall we renew?"
    if _ONLY_TALK.search(re.sub(r"^(?:now that|since|if|given) .*?(?= (?:shall|would|can|do) )", "", last)):
        return "question"
    return (
        "step"
        if invitation or (_SEEKS_ASSENT.search(last) and _NAMES_STEP.search(plain(reply)))
        else "question"
    )


def _holds_back(part: Clause, last_reply: str) -> bool:
    """Whether the clause hedges, asks, or names a price of its own."""
    if (part.asks or _QUESTION.search(part.plain)) and not _PRACTICAL.search(part.plain):
        return True
    price = _PRICE.search(part.plain)
    if price and "put me down" not in part.plain and price[price.lastindex or 0] not in last_reply.lower():
        return True
    return bool(_RESERVATION.search(re.sub(r"(?:i dont see )?why not", "", part.plain)))


def accepts(parts: Sequence[Clause], labels: Sequence[set[str]], last_reply: str) -> bool:
    """Whether the clauses, each with the classifier's labels, are an unconditional yes."""
    for at, part in enumerate(parts):
        # "Go ahead" may only be leave to speak, so it waits for the question below.
        if _COMMITS.search(part.plain) or ("accept" in labels[at] and not _GO_AHEAD.search(part.plain)):
            # Doubts before a commitment are overcome ("It's a lot, but I'll renew"); conditions are not.
            rest = [replace(part, plain=re.sub(r"^(?:but |但是|不过)", "", part.plain)), *parts[at + 1 :]]
            conditional = any(_CONDITION.search(earlier.plain) for earlier in parts[:at])
            return not conditional and not any(_holds_back(later, last_reply) for later in rest)
    if any(_holds_back(part, last_reply) for part in parts):
        return False
    question = asked(last_reply)
    if question == "question":
        return False
    if any(_GO_AHEAD.search(part.plain) for part in parts):
        return True
    whole = " ".join(part.plain for part in parts)
    if question == "step":
        return bool(_ONLY_YES.fullmatch(whole) or any(map(_OPENS_WITH_YES.match, (whole, parts[0].plain))))
    # After a statement, "ok" and "sounds good" only acknowledge it.
    return whole in ("yes please", "please do") and bool(_NAMES_STEP.search(plain(last_reply)))


def is_bare_no(message: str) -> bool:
    return bool(_ONLY_NO.fullmatch(plain(message)))


def declines(message: str) -> bool:
    """Whether the message turns down what was just offered: "no", "no thanks", "不用了", "leave me alone"."""
    parts = clauses(message)
    if any(part.asks or _COMMITS.search(part.plain) for part in parts):
        return False
    return is_bare_no(message) or any(
        pattern.search(part.plain)
        for pattern in (PLAIN["refusal"], PLAIN["stop"], _INSISTS)
        for part in parts
    )
