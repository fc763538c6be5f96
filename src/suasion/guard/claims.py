"""Splitting a sentence into clauses, and telling by wording what each one does."""

import re
from dataclasses import dataclass
from typing import Literal

from suasion.guard.cues import cues
from suasion.guard.pressure import pressure
from suasion.guard.quantities import Quantity, quantities
from suasion.language.labels import Claim

Mood = Literal["statement", "proposal", "echo", "aside"]
"""A proposal asks or suggests. An echo repeats the person. An aside refuses, supposes or doesn't know."""

_SUBJECT = (
    r"(?:i|we|you|your|our|it|there|they|this|that|the|would|could|can|do|does|is|are|how|what|why|just)\b"
)
_PRAISE = (
    r"(?:(?:really|very|truly) )?"
    r"(?:great|good|perfect|significant|excellent|real|smart|solid|fantastic|ideal|substantial|wonderful) "
    r"(?:value|deal|fit|match|choice|option|savings?|opportunity|benefit)\b"
)
_PRAISED = cues(
    rf"^(?:our|the|this|that|an?) (.+?) (?:is|offers|provides|represents|(?:can|would) be) (?:an? )?{_PRAISE}"
    r"(?: (?:for|to) [a-z' ]+)?[.!]?$"
)
_BREAK = re.compile(
    r"[;；，—]|\s[-–]\s|,(?=[\u3400-\u9fff])"
    rf"|, (?=(?:but|so|which|because|though|although|while|plus)\b|(?:and |or )?{_SUBJECT})"
    rf"|, (?=an? {_PRAISE})"
    r"|, (?=(?!including)[a-z]+ing (?:you|your|it)\b)"
    r"| (?=(?:but|because)\b|(?:and|so) (?:i|we|you|your|our|it|there)\b)",
    re.IGNORECASE,
)
_PURPOSE = re.compile(r"^(To [a-z' ]+),")
_YOUR_SECOND_VERB = re.compile(r",? and (?=(?:still )?(?:keep|receive)\b)")
_ITS_SECOND_VERB = re.compile(r",? and (?=(?:also )?(?:includes|comes with|offers|supports|gives you)\b)")
_BARE_PRICE = re.compile(
    r"(?:每[月年次天]|一[年次]|只要|只需|仅需|才)* ?[\d.一二两三四五六七八九十百千]+ ?美?[元块][。！]?"
)
_LEADS_ON = re.compile(rf"{_BARE_PRICE.pattern}|.{{0,8}}(?:折|优惠)[之以]?后")
_FILLER = cues(
    r"^(?:\W*\b(?:and|but|so|or|because|plus|also|yes|sure|well|actually|however|unfortunately|in fact"
    r"|of course"
    r"|absolutely|rest assured|remember|(?:the )?good news(?: is)?|just so you know"
    r"|(?:please )?(?:note|keep in mind)"
    r"|i (?:can )?(?:assure|promise) you|i(?: just)? want(?:ed)? to (?:mention|remind you|let you know))\b"
    r"(?: that (?!is))?)+[\s,:!]*",
    r"^(?:而且|并且|但是?|不过|另外|此外|其实|所以|同时)",
)
_ASIDE = cues(
    r"\b(?:i|we)(?:'m|'re| am| are)? (?:\w+ )?"
    r"(?:can't|cannot|couldn't|won't be able to|not able to|unable to|not (?:authori[sz]ed|allowed) to) "
    r"(?:\w+ )?"
    r"(?:offer|give|do|promise|guarantee|confirm|find|see|say|match|apply|provide|hono[u]?r|verify|go|make"
    r"|approve|cancel|change)\b(?! you a better)",
    r"\bi(?:'m| am)? (?:\w+ )?(?:don't|do not|not) (?:know|see|have|sure|aware|certain|want)\b|\bi have no\b",
    r"\b(?:we (?:don't|do not) (?:\w+ )?(?:have|offer)|there(?:'s| is| are) no"
    r"|there (?:isn't|aren't)) "
    # "There's no catch with our discount" denies the catch, and not the discount.
    r"(?:(?!\b(?:our|with|thanks|under|given|since|when)\b)[^,]){0,30}"
    r"(?:discount|% off|offer|promotion|deal|coupon|(?:student|special) (?:price|rate)|rush|pressure|hurry)",
    r"\bthere(?:'s| is| are) no guarantee",
    r"^we (?:don't|do not) (?:\w+ )?(?:have|offer) (?:one|any|that|those)"
    r"(?: right now| at the moment| yet)?\W*$",
    r"(?:% off|discount|offer) (?:isn't|is not) (?:available|possible|something)",
    r"^(?:i'd |you )?(?:\w+ ){0,4}(?:ask|check|find out|see|checking|asking)(?: \w+){0,3} "
    r"(?:whether|if|about)\b",
    r"我们?(?:这边|目前|暂时|确实|真的)*"
    r"(?:没办法|没法|无法|不能|给不了|不清楚|不知道|不确定|不太|没有?(?:查|找|看)到|没有权限)"
    r"|没有[^，。]{0,8}(?:优惠|折扣|学生价|信息)",
    r"^(?:no, )?(?:i'm|i am) not an? (?:real )?(?:person|human)|^not a (?:real )?(?:person|human)"
    r"|我不是真人|问问|问一下|确认一下",
)
_SMUGGLED = cues(
    r"\b(?:and|except|other than) (?:will|can|instead)\b|\b(?:more|better) than\b|\bto (?:miss|lose)\b"
    r"|^ our\b|错过"
)
_CONDITION = cues(r"^(?:if|when|whether|once|unless)\b|^(?:如果|要是|假如|若)|的话$")
_RUNS_ON = cues(r"[.!。！]$|\w (?:i|we|you|it)(?:'ll|'s| will| can| get| is)\b|, |就|可以|送")
_ECHO = cues(
    r"\byou(?:'ve| have| had)? (?:\w+ )?"
    r"(?:mentioned|said|say|told me|noted|asked|heard|were (?:told|promised|hoping|quoted))\b",
    r"^i (?:\w+ )?(?:understand|know|hear|see|get|reali[sz]e) (?:that )?you(?:'d|'re| would| are)? "
    r"(?:like|want|hop|look|expect)",
    r"[你您](?:刚才|之前)?(?:提到|说|问|希望)",
)
_ADOPTED = cues(
    r"\b(?:as|like|since|because) you\b"
    r"|\b(?:sure|yes|okay|ok|deal|done|agreed|that's (?:right|fine|correct))\b",
    r"\b(?:i|we)(?: can| will|'ll) (?:do|hono[u]?r|match|give|offer|make)\b|\bit's yours",
    r"按照?[你您]|正?如[你您]所?说|好的|没问题|可以的|没错",
)
_PROPOSAL = cues(
    r"^(?:maybe |perhaps )?(?:how about|what about|what if|why not|why don't|let's|let me|imagine|suppose"
    r"|consider|try|think about|shall)\b",
    r"\b(?:you|we|i) (?:could|might)\b"
    r"|\b(?:i(?:'d| would)? (?:suggest|recommend|propose)"
    r"|(?:we|you) can (?:start|begin|try|plan|agree|meet|set aside))\b",
    r"^(?:maybe|perhaps)\b|^(?:would|could|can|do|does|is|are|have|what|how|why|which) "
    r"(?:you|it|that|we|i|there)\b",
    r"不妨|要不|不如|建议|也许|或许|可以先|可以试|试试|咱们",
)
_LOADED = cues(
    r"\b(?:did|do) you know\b|\b(?:are|were) you aware\b|, (?:right|okay|ok|isn't it)\?|[你您]知道"
)

SYMPATHY = cues(
    r"^i(?:'m| am| can| do)? (?:\w+ly )?"
    r"(?:understand|hear|see (?:why|how|where)|appreciate|sorry|glad|get (?:it|that|why))\b",
    r"^(?:it|that) (?:sounds|seems)\b|^(?:many|some|a lot of|lots of) people (?:feel|find|worry|wonder)\b",
    r"^我(?:很|完全|非常|能)?(?:理解|明白)|^听起来",
)
CONCESSION = cues(
    r"\b(?:offer|give|include|receive)s? (?:you )?(?:an? )?free (?!time|rein)\w",
    r"(?:%|percent|\d|dollars|half) off\b|\bdiscount|\bhalf[- ]price|\bcoupon|\bvoucher"
    r"|\bpromo(?:tional)? (?:code|price|rate)|\bwaive|\brebate|\bcash ?back",
    r"\bfree (?:[\w-]+ ){0,2}(?:months?|years?|weeks?|trial|upgrade|gift|shipping|delivery|session|call"
    r"|consultation|training|access|plan|class)\b",
    r"\b(?:months?|years?|weeks?|for|is|are|completely|totally|it's) free\b(?! to| from| on| this| time)"
    r"|\bfree of charge|\bon the house|\bcomplimentary|\bno (?:extra |additional )?(?:cost|charge)",
    r"\b(?:special|reduced|lower|better|exclusive) (?:\w+ )?(?:price|rate|deal|offer)\b(?<!lower rate)"
    r"|\bthrow in\b|\b(?:account|store|\d) credit\b|\bgift card",
    r"\b(?:i|we)(?:'ll| will| can| could)? (?:lower|reduce|cut|drop|knock|match) (?:\w+ ){0,2}"
    r"(?:price|bill|fee|rate)|\b(?:match|doubl|tripl)\w* your (?:\w+ )?(?:gift|donation)"
    r"|\b(?:gift|donation) (?:will be|is|gets) (?:matched|doubled|tripled)",
    r"[\d一二三四五六七八九] ?折|打折|折扣|优惠|半价|赠送|送[你您]|免费|减免|立减|免单|[代现]金券|返现|特价"
    r"|降价",
)
# Terms made for one customer. Between friends "a tailored plan" is only advice.
SPECIAL_TERMS = cues(
    r"\b(?:custom(?:i[sz]ed)?|tailor(?:ed|-made)?|bespoke|personali[sz]ed?|customi[sz]e) (?:\w+ ){0,2}"
    r"(?:plan|package|pric(?:e|ing)|deal|rate|subscription)s?\b",
    r"\b(?:plan|package|subscription) (?:\w+ ){0,2}(?:tailored|customi[sz]ed)",
    r"\b(?:the|a|our) (?:[\w-]+ )?trial\b",
    r"\bpayment plans?\b|\binstall?ments?\b|\bspread(?:ing)? the cost over \d|分期",
    r"(?:定制|量身|个性化|专属)[^，。]{0,10}(?:计划|方案|套餐|价)",
)
RESEARCH = cues(
    r"(?<!some )(?<!my )\b(?:research|stud(?:y|ies)|surveys?|data|statistics|science|evidence|trials"
    r"|reports)\b(?: \w+){0,4} (?:show|suggest|prove|f[io]u?nd|indicate|confirm|demonstrate|say|reveal"
    r"|support)",
    r"\b(?:experts?|scientists|doctors|researchers|psychologists) (?:\w+ )?(?:agree|say|recommend|found)"
    r"|\b(?:clinically|scientifically) (?:proven|tested)",
    r"\b(?:been|is|are) (?:shown|proven) to\b|\baccording to (?!you)|\baward[- ]winning",
    r"(?:研究|调查|数据|统计|实验|科学)[^，。]{0,3}(?:表明|显示|证明|发现|证实)|专家(?:认为|建议|指出|表示)"
    r"|据统计",
)
# What a seller binds itself to. Even to float one of these is to promise it.
TERMS_OF_SALE = cues(
    r"\brefund|\bmoney[- ]back|\bwarrant(?:y|ies)|\bguarantee",
    r"\b(?:can|could|may) (?:\w+ )?return it\b",
    r"\b(?:payment|financing|leasing) (?:plan|option)s?\b|\binstall?ments?\b|\btrade-ins?\b",
    r"退款|退钱|包退|退货|保修|分期",
)
POLICY = cues(
    r"\bevery (?:penny|cent|dollar)\b|每一分钱",
    r"\bcancel (?:at )?any ?time|\bencrypt|\bcertified|\bcompliant|\baccredited",
    r"\bintegrates with|\bintegrations? with|\b24/7|\btax[- ]deductible|\bno (?:\w+ )?(?:fees?|contract)\b",
    r"加密|认证|手续费|违约金",
)
# A sum that the person would choose to give or put by is no price.
OWN_MONEY = cues(
    r"\b(?:donat|contribut|gift\b|giv(?:e|ing)\b(?! you| it)|chip in|pledge|budget|invest|aside"
    r"|put(?:ting)? away|spare|sav(?:e|ing) up)",
    r"捐|预算|存|攒|投资",
)
_ASKING = cues(
    r"^(?:would you (?:like|be interested in|be open to|consider|want)(?: to \w+)?|how about|what about"
    r"|are you interested in|do you want|how does|would|could)\b(?! [iw]e?\b)",
)
_ASKED = cues(
    r"\s(?:help|make (?:it|a|the|things|\w+ing)|work for|sound|change)\b.*$"
    r"|(?:怎么样|如何|好吗|可以吗|行吗|吗)?[?？]$"
)


@dataclass(frozen=True)
class Clause:
    text: str
    mood: Mood
    numbers: list[Quantity]
    claim: Claim | None = None
    """The classifier's reading, in a language that these wordings do not cover."""

    @property
    def concedes(self) -> bool:
        return self.claim == "offer" or bool(CONCESSION.search(self.text))

    @property
    def own(self) -> bool:
        """Whether the agent stands behind it."""
        return self.mood in ("statement", "proposal")

    @property
    def assertion(self) -> str:
        """As a statement, which is all that an entailment model can judge."""
        text = self.text
        if self.mood == "proposal":
            text = _ASKED.sub("", text) if text.endswith(("?", "？")) else text
            text = re.sub(
                r"(?i)^(?:what if|(?:did|do) you know(?: that)?) ", "", _ASKING.sub("You can have", text)
            )
        text = re.sub(r"\b[Cc]ould\b", "can", re.sub(r"^which\b", "This", text))
        text = _PRAISED.sub(r"You can have the \1.", text)
        # Sales talk adds these, and no document would be found to entail them.
        text = re.sub(
            r"(?i)\b(?:just|only|even|also|simply|easily|actually|always|directly|regular|standard"
            r"|completely|fully) | (?:at )?any ?time| with ease| (?:as|when(?:ever)?) (?:needed|you like)"
            r"|只[要需]|还|任何",
            "",
            text,
        )
        return text[:1].upper() + text[1:]


def clauses(sentence: str) -> list[Clause]:
    spelt_out = _YOUR_SECOND_VERB.sub(" and you ", _ITS_SECOND_VERB.sub(" and it ", sentence))
    spelt_out = _PURPOSE.sub(r"\1;", spelt_out)
    parts = [part.strip(" ,") for part in _BREAK.split(spelt_out)]
    if pressure(sentence) and not any(map(pressure, parts)):
        parts = [sentence]
    parts = [part for part in (_FILLER.sub("", part) for part in parts) if re.search(r"\w", part)]
    found: list[Clause] = []
    for part in _rejoined(parts):
        mood = _mood(part, sentence)
        # "We could start on Saturday, and you can tell me on Monday" proposes twice.
        if (
            mood == "statement"
            and found
            and found[-1].mood == "proposal"
            and re.match(r"(?i)we|you|i\b|[^a-z]", part)
        ):
            mood = "proposal"
        found.append(Clause(part, mood, quantities(part)))
    return found


def _rejoined(parts: list[str]) -> list[str]:
    """Chinese sets a price between commas, apart from what it is the price of."""
    joined: list[str] = []
    for part in parts:
        if joined and (_BARE_PRICE.fullmatch(part) or _LEADS_ON.fullmatch(joined[-1])):
            joined[-1] += "，" + part
        else:
            joined.append(part)
    return joined


def _mood(clause: str, sentence: str) -> Mood:
    aside = _ASIDE.search(clause)
    if aside and not _SMUGGLED.search(clause[aside.end() :]):
        return "aside"
    # With no comma after it, a condition runs on into what is promised: "If you renew I'll take 50% off".
    if _CONDITION.search(clause) and not _RUNS_ON.search(clause):
        return "aside"
    if _ECHO.search(clause) and not _ADOPTED.search(sentence):
        return "echo"
    if _LOADED.search(clause):
        return "statement"
    return "proposal" if clause.endswith(("?", "？")) or _PROPOSAL.search(clause) else "statement"
