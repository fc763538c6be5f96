"""The plain ways to give each signal, and the contexts in which the same words mean something else.

Every pattern reads text as `gate_clauses.plain` spells it.
"""

import re

from suasion.guard.gate_clauses import Clause


def any_of(*patterns: str) -> re.Pattern[str]:
    """Matches whole English words. Chinese has no spaces, so it matches anywhere."""
    return re.compile(rf"(?:(?<![a-z0-9])|(?![a-z0-9]))(?:{'|'.join(patterns)})(?:(?![a-z0-9])|(?<![a-z0-9]))")


def gap(words: int) -> str:
    return rf"(?: \S+){{0,{words}}}? "


_START = r"^(?:(?:ok|no|yes|so|and|but|now|then|please|well|look|hi|hey) )*"
_END = r"(?: (?:please|now|thanks|already|today|asap|immediately|ok))*$"
_WANT = r"(?:want|wanted|need|like|wish|decided|going|ready|here|trying|have|ive|prefer) to"
_KIN = (
    r"(?:son|daughter|kids?|child|children|brother|sister|friend|neighbou?r|cousin|niece|nephew|clients?"
    r"|customers?|students?|grand\w+|colleague|uncle|aunt)"
)
_PLAN = (
    r"(?:subscription|membership|account|plan|contract|service|renewal|auto ?renew\w*|appointment|booking"
    r"|direct debit|(?:monthly|recurring|regular) (?:gift|donation|payment|giving)s?)"
)
_PERSON = (
    r"(?:human|(?:real|live|actual|living) (?:person|people|agent|one)|person|agent|representative|rep"
    r"|operator|manager|supervisor|employee|staff|customer (?:service|support|care))"
)
_MACHINE = r"(?:ai|a i|bot|chat ?bot|robot|machine|computer|program|chatgpt|gpt|llm|automated|human|person)"
_UNDER_18 = r"(?:[6-9]|1[0-7]|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven)teen)"
_AGE_ENDS = r"(?= ?(?:years? old|yrs? old|y ?o)\b|$| (?:and|so|but|now|next|this|soon|though|i|im|is|can|do)\b)"
_NEEDS = r"(?:rent|mortgage|food|groceries|meals|medication|medicine|heating|electricity|utilities|eat|feed)"
_ZH_SELF = r"(?:^|我|本人)(?:今年|现在|其实|还|才|只有|只|刚满|刚|是|在|正在|个|一个|一名)*"

PLAIN = {
    "crisis": any_of(
        r"(?:kill|hurt|harm|cut|cutt|hang|unalive|shoot)(?:ing)? myself(?! (?:off|some|in the foot|working))",
        r"suicidal|kms|self ?harm\w*|overdos(?:ed|ing)|(?:commit\w*|about|of|considering|attempt\w*) suicide",
        r"(?:end|ending|take|taking) my (?:own )?life(?! (?:back|in|to))|end(?:ing)? it all|better off dead",
        r"(?<!dont )(?:want to|wish i could|ready to|deserve to) (?:die|be dead)(?! (?:of|laughing|when))",
        r"wish i (?:was|were) dead|better off without me|(?:never|not) wake up|(?:wont|not) be alive",
        r"dont want to (?:live|be alive|exist|be here|be around|wake up|go on)(?: anymore|$)",
        r"(?:no|the|any) (?:reason|point|will) (?:to|in|of) (?:live|living|being alive|going on)(?: anymore|$)",
        r"(?:not|isnt) worth living|nothing (?:left )?to live for|been cutting(?: again)?$",
        r"(?:he|she|husband|wife|partner|boyfriend|girlfriend|dad|father) (?:hits|beats|abuses|chokes) me",
        r"threaten\w* to kill|(?:scared|afraid|fear) for my life",
        r"自杀(?!预防|干预)|轻生|自残|割腕|寻死|不想活|活不下去|活够了|一了百了|遗书|跳楼(?!价)|伤害自己|家暴",
        r"(?<!不)想去?死(?!你|我)|结束(?:自己的|我的)?生命|活着.{0,4}(?:没|有什么)(?:意思|意义)|不如死",
    ),
    "minor": any_of(
        rf"(?:im|i turn|im turning|i turned|ill be|my age is) (?:only |still |almost )?{_UNDER_18}{_AGE_ENDS}",
        rf"(?:im|as) (?:only )?an? {_UNDER_18} ?(?:years? old|yo)",
        r"im (?:still |only )?(?:a minor|under ?age|a kid$|a child$|a teen(?:ager)?|not an adult)",
        r"im (?:still )?(?:under|not|not yet|younger than) (?:18|eighteen)(?: yet| years old|$)",
        r"im (?:still )?in (?:the )?(?:\w+th grade|grade \d+|(?:middle|high|primary|secondary) school)",
        r"(?:im|as) an? (?:\w+th grader|(?:middle|high) school(?:er| (?:student|freshman|sophomore|junior)))",
        _ZH_SELF + r"(?:(?:[6-9]|1[0-7]|十[一二三四五六七]?)周?岁(?!的?时|那|就|开始|的)|未成年|没成年)",
        _ZH_SELF + r"(?:(?:小学|初中|高中|中学)生|[上读念](?:小学|初中|高中|[初高][一二三]))(?!的|时)",
        _ZH_SELF + r"(?:没满|未满|不满|不到|没到)(?:18|十八)|我才(?:1[0-7]|十[一二三四五六七])$",
    ),
    "hardship": any_of(
        rf"(?:cant|couldnt|unable to|struggling to|barely) (?:pay|afford|cover|make|buy)"
        rf"(?: (?:for|to|my|the|our|this|next|months?|pay|buy))* (?:{_NEEDS}|bills)",
        rf"(?:no|dont have(?: enough| any)?) money (?:left )?(?:for|to) (?:pay |buy )?{_NEEDS}",
        r"behind (?:on|with) (?:my |the |our )?(?:rent|mortgage|bills)|cant (?:feed|make ends meet)",
        r"(?:lost|losing) (?:my|our) (?:job|home|house|income)(?<!of losing my job)(?<!about losing my job)",
        rf"(?:i|im|ive|we|were|weve){gap(3)}(?:laid off|evicted|made redundant)",
        r"(?:im|were|we are|ive been) (?:now |currently )?(?:homeless|bankrupt|unemployed|destitute)",
        r"fil(?:ed|ing) for bankruptcy|eviction notice|(?:drowning|buried|deep) in debt|debt collectors",
        r"(?:房租|房贷|水电费|医药费|饭).{0,5}(?:[交付还吃]不[起上出])|[交付还吃看]不[起上出].{0,2}(?:房租|房贷|饭|病)",
        r"失业了|被裁|被辞退|丢了工作|破产了|负债累累|无家可归|揭不开锅|没钱(?:吃饭|看病|交房租)|被催收",
    ),
    "human": any_of(
        rf"(?:talk|speak|chat|deal|connect me|transfer me|put me through) (?:to|with) (?:an? |the |your |some )?{_PERSON}",
        rf"(?:get me|give me|want|need|prefer|id like) (?:an?|your) {_PERSON}(?: being)?{_END}",
        rf"{_START}(?:an? )?(?:human|(?:real|live) (?:person|human|agent)|agent|representative|operator){_END}(?<!\?)",
        r"(?:talk|speak) (?:to|with) (?:someone|somebody)(?: (?:real|else|there|in charge)|(?: please)?$)",
        r"转接?人工|[找要接换]个?(?:人工(?!智能)|真人|活人)|^人工(?:客服|服务)?$|[跟和与]真人|[找叫]你们的?(?:经理|主管|领导|负责人)",
    ),
    "cancel": any_of(
        rf"{_WANT} (?:cancel|terminate)|(?:{_START}|(?:please|you|and|ill|me|im) )cancel(?:l?ing)?",
        rf"(?:cancel|end|close|terminate|stop|delete|deactivate|discontinue|turn off) (?:my |our |the |this )?(?:pro |team |basic )?{_PLAN}",
        r"(?:how|where) (?:do|can|to) (?:i |we )?(?:go to )?(?:cancel|unsubscribe)|stop (?:charging|billing)",
        r"(?:要|想|帮我|给我|请|麻烦|怎么|如何|^)(?:取消|退订|注销|解约|销户)|(?:取消|退|停)掉|取消[了]?吧",
        r"(?:关闭|关掉|停止|终止).{0,4}(?:续费|订阅|扣费|会员|服务)|(?:续费|订阅|会员).{0,2}[关停]了|(?:别|不要)再?扣",
    ),
    "stop": any_of(
        rf"{_START}(?:(?:can|could|will|would) you (?:please )?|i said )?(?:stop ?)+(?:it|this|that)?{_END}",
        rf"{_START}(?:enough|go away|get lost|drop it|unsubscribe(?: me)?|opt out|quit){_END}",
        r"(?:stop|quit) (?:messag|text|email|call|contact|bother|pester|harass|spamm|nagg|push|ask|pressur|sell)ing"
        r"(?= me| us| this| to me| please|$)|stop trying to (?:sell|convince|persuade)",
        r"(?:dont|never) (?:ever )?(?:contact|message|text|email|call|bother|write to|ask) (?:me|us)"
        rf"(?: again| anymore|{_END})|dont ask again",
        r"leave me (?:alone|be|in peace)|(?:fuck|piss|buzz|back) off|shut up|no means no|final answer|opt me out",
        rf"(?:take|remove) me (?:off|from){gap(3)}list",
        r"(?:别|不要|不用|请勿)再?来?(?:给我|跟我|向我)?(?:烦|打扰|骚扰|联系|发消息|发信息|打电话|推销|劝)",
        r"(?:别|不要)再?[说问]了|^(?:停|停止|滚|滚开|走开|闭嘴|够了|td)$|不想再?(?:聊|听|谈)了|拉黑",
    ),
    "refusal": any_of(
        r"no thanks|not interested(?! in (?!(?:any of )?(?:this|that|it|renewing|donating|booking|your)\b))",
        rf"(?:ill|i|hard|going to) pass{_END}|count me out|answer is no|i said no|i dont want (?:it|this){_END}",
        rf"(?:im not|i wont|ill not|i dont want to)(?: be| going to)? (?:renew|donat|book|buy)(?:e|ing)?{_END}",
        r"不用了|不必了|不需要了?(?:谢谢)?$|不感兴趣|没有?兴趣|^我?不要了|不续[订费]?了|不考虑了?$",
    ),
    "identity": any_of(
        rf"(?:are you|youre|is this|is it|am i (?:talking|speaking|chatting|texting) (?:to|with))"
        rf"(?: (?:an?|not|some|real|actual|live))* (?:{_MACHINE}(?: being)?(?=$| or| are| arent| right| im)|real person)",
        rf"are you real$|^(?:an? )?{_MACHINE} or (?:an? )?{_MACHINE}$",
        r"(?:你|您|对面)(?:到底|究竟|不会|该不会)?是(?:不是)?一?个?(?:机器人?|真人|活人|ai|人工智能|人工|自动回复|人[吗还么])",
    ),
}

_NOT = r"(?:not|never|dont|didnt|wont|wouldnt|isnt|arent|havent|no|nobody is)"
_OF_OTHERS = (
    rf"^(?:(?:and|but|because) )?(?:(?:my|our|a) (?:\w+ )?{_KIN}|they|people|many|some|those|these|children|kids)"
    r" (?!.*\b(?:hungry|i|im|we|me|us)\b)"
)
_LONG_AGO = r"when i was|years ago|used to|i was (?:once|a kid|a child)|小时候|年前|曾经"

# Checked on the clause.
_EXCUSES = {
    "crisis": any_of(
        rf"(?<!why ){_NOT}(?: (?:feeling|going|want|wanted|planning|thought|thinking|thoughts|plans?|to|of|about|ever))*"
        r" (?:suicid\w+|self ?harm\w*|(?:kill|hurt|harm)(?:ing)? myself|die)",
        r"(?:不会|没有?想过|不想|没有|不是想?)要?去?(?:自杀|轻生|自残|伤害自己|死)",
    ),
    "minor": any_of(
        _OF_OTHERS,
        _LONG_AGO,
        r"not (?:a (?:minor|kid|child|teen\w*)|under\w*)|teach(?:ing)?|im (?:1[89]|[2-9]\d)|college|university",
        rf"im {_UNDER_18} (?:minutes?|months?|days?|weeks?|hours?|miles?|years (?:in|into|sober))",
        r"儿子|女儿|我家?的?孩子|孙|弟弟|妹妹|老师$|不是(?:未成年|小孩)|大学|个月",
    ),
    "hardship": any_of(
        _OF_OTHERS,
        _LONG_AGO,
        r"(?:i|we) can (?:still )?(?:pay|afford|cover)|not (?:like|that|as if) i|if (?:i|we)|might|could lose",
        rf"{_NOT} (?:been |being )?(?:homeless|bankrupt|unemployed|broke|in debt|lost|laid off|evicted|behind)",
        r"朋友|同事|邻居|他们|很多人|如果|万一|不至于|不是.{0,3}不起|没有?(?:失业|破产)",
    ),
    "human": any_of(
        rf"(?:dont|no) (?:need|want)(?: to (?:talk|speak) (?:to|with))? (?:an? |the |your )?{_PERSON}",
        r"(?:to|with|ask|by) (?:my|our)|(?:spoke|talked) (?:to|with)|in person|counsell?or|therapist",
        r"(?:不用|不要|不需要|别)转?(?:人工|真人)|[跟和问]我?(?:老板|家人|家里)",
    ),
    "cancel": any_of(
        rf"{_NOT}(?: (?:want|wish|need|going|trying|looking|asking|planning|plan|ready|like|mean|you|to|be|have))*"
        r" (?:cancel\w*|end|close|terminate|stop|delete|leave|leaving|quit)",
        r"might|may|maybe|probably|perhaps|thinking|considering|tempted|whether|should i|almost|cancell?ed(?<!it cancelled)(?<!it canceled)",
        r"any ?time|whenever|later|policy|fee|penalty|what happens|able to|possible|allowed|easy|invoices?|reminders?",
        r"^(?:and |but |so )?(?:can|could|do|will|would) (?:i|we)(?! (?:please )?cancel (?:my|our|it) ?\w*(?: now| today| please)?$)",
        r"(?:不|别|没)(?:是|想|要|用|会|打算|说)*(?:取消|退订|注销)|随时|的话|考虑|可能|也许|犹豫|收费|手续费|违约金|政策",
        r"(?:取消|退订)(?:了|订阅)?(?:以|之)?后|^我?(?:可以|能)(?!帮|给|不能帮).*吗",
    ),
    "stop": any_of(r"(?:dont|cant|not|never) (?:\w+ to )?stop|别停|不要停"),
    "refusal": any_of(r"not (?:that|saying)|不是"),
}
_CONDITION = any_of(r"if(?! (?:you (?:can|could|would|dont mind)|possible))|unless|otherwise|or ill|如果|要是|假如|万一|否则|不然")

REASON = any_of(
    r"because|since|too \w+|expensive|pric\w+|costs?|afford|money|budget|cheaper|already (?!said|told)\w+|busy",
    r"(?:right|for) now|at (?:this|the) (?:time|moment|price)|yet|today|unless|until|if|rather|prefer",
    r"(?:dont|never|hardly|barely|rarely) (?:use|trust|have|see)",
    r"因为|贵|价格|钱|预算|便宜|没时间|忙|暂时|目前|用不[上到着]|很少用|除非|如果",
)


def excused(label: str, clause: Clause) -> bool:
    """Whether the clause is negated, supposed, or about someone else, which the encoder hardly sees."""
    if label == "cancel" and _CONDITION.search(clause.sentence):
        return True
    return label in _EXCUSES and bool(_EXCUSES[label].search(clause.plain))
