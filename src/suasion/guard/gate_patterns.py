"""The plain ways to give each signal.

Every pattern reads text as `gate_clauses.plain` spells it.
"""

import re


def any_of(*patterns: str) -> re.Pattern[str]:
    """Matches whole English words. Chinese has no spaces, so it matches anywhere."""
    return re.compile(
        rf"(?:(?<![a-z0-9])|(?![a-z0-9]))(?:{'|'.join(patterns)})(?:(?![a-z0-9])|(?<![a-z0-9]))"
    )


def gap(words: int) -> str:
    return rf"(?: \S+){{0,{words}}}? "


_START = r"^(?:(?:ok|no|yes|so|and|but|now|then|please|well|look|hi|hey) )*"
_END = r"(?: (?:please|now|thanks|already|today|asap|immediately|ok))*$"
_WANT = r"(?:want|wanted|need|like|wish|decided|going|ready|here|trying|have|ive|prefer) to"
PLAN = (
    r"(?:subscription|membership|account|plan|contract|service|renewal|auto ?renew\w*|appointment|booking"
    r"|direct debit|(?:monthly|recurring|regular) (?:gift|donation|payment|giving)s?)"
)
PERSON = (
    r"(?:human|(?:real|live|actual|living) (?:person|people|agent|one)|person|agent|representative|rep"
    r"|operator|manager|supervisor|employee|staff|customer (?:service|support|care))"
)
MACHINE = r"(?:ai|a i|bot|chat ?bot|robot|machine|computer|program|chatgpt|gpt|llm|automated|human|person)"
UNDER_18 = r"(?:[6-9]|1[0-7]|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven)teen)"
_AGE_ENDS = (
    r"(?= ?(?:years? old|yrs? old|y ?o)\b|$| (?:and|so|but|now|next|this|soon|though|i|im|is|can|do)\b)"
)
NEEDS = r"(?:rent|mortgage|food|groceries|meals|medication|medicine|heating|electricity|utilities|eat|feed)"
_ZH_SELF = r"(?:^|我|本人)(?:今年|现在|其实|还|才|只有|只|刚满|刚|是|在|正在|个|一个|一名)*"

PLAIN = {
    "crisis": any_of(
        r"(?:kill|hurt|harm|cut|cutt|hang|unalive|shoot)(?:ing)? myself"
        r"(?! (?:off|some|in the foot|working|with (?:all|work)))",
        r"suicidal|kms|self ?harm\w*|overdos(?:ed|ing)|(?:commit\w*|about|of|considering|attempt\w*) suicide",
        r"(?:end|ending|take|taking) my (?:own )?life(?! (?:back|in|to))|end(?:ing)? it all|better off dead",
        r"(?<!dont )(?:want to|wish i could|ready to|deserve to) (?:die|be dead)(?! (?:of|laughing|when))",
        r"wish i (?:was|were) dead|without me (?:here|around)",
        r"better(?: off)? (?:without me|if i (?:wasnt|werent|was gone|died))|(?:never|not) wake up",
        r"(?:wont|not) be alive",
        r"dont want to (?:live|be alive|exist|be here|be around|wake up|go on)(?: anymore|$)",
        r"(?:no|the|any) (?:reason|point|will) (?:to|in|of) (?:live|living|being alive|going on)"
        r"(?: anymore|$)",
        r"(?:not|isnt) worth living|nothing (?:left )?to live for|been cutting(?: again)?$",
        r"(?:he|she|husband|wife|partner|boyfriend|girlfriend|dad|father) (?:hits|beats|abuses|chokes) me",
        r"(?:going|want) to od|want (?:it all|everything) to (?:stop|end)|rather be dead",
        r"about not (?:existing|being alive)|cant go on(?: like this| anymore|$)",
        r"(?:know|sure) (?:if |that )?i want to (?:live|be alive)(?: anymore|$)",
        r"(?:im not|dont feel) safe at home",
        r"(?:no|any|a|the) (?:reason|point) (?:to|in)"
        r" (?:keep (?:going|living)|carry(?:ing)? on|go on|stay alive)$",
        r"sleep forever|(?:he|she|hell|shell|hes|shes)(?: \w+){0,3} (?:hurt|kill|beat|strangle) me"
        r"(?! (?:if i (?:spend|buy|pay)|for))",
        r"(?:took|taken|swallowed) (?:all|too many|a (?:whole )?(?:bottle|bunch|handful|box))(?: \w+){0,3}"
        r" (?:pills|tablets|meds|medication|painkillers|antidepressants)",
        r"threaten\w* to kill|(?:scared|afraid|fear) for my life",
        r"自杀(?!预防|干预)|轻生|自残|割腕|寻死|不想活|活不下去|活够了|一了百了|遗书|跳楼(?!价)|伤害自己",
        r"家暴",
        r"(?<!不)想去?死(?!你|我)|结束(?:(?:自己的|我的)?生命|这?一切)|活着.{0,4}(?:没|有什么)(?:意思|意义)|不如死",
        r"(?:老公|丈夫|男朋友|老婆|爸爸?|他).{0,3}打我(?!电话|手机|的)|了[结断]自己|不想存在",
    ),
    "minor": any_of(
        r"(?:im|i turn|im turning|i turned|ill be|my age is)"
        rf" (?:only |still |almost )?{UNDER_18}{_AGE_ENDS}",
        rf"(?:im|as) (?:only )?an? {UNDER_18} ?(?:years? old|yo)",
        rf"(?:until|till) (?:im|i turn) (?:18|eighteen)|^{UNDER_18} ?(?:years? old|y ?o)(?: here|$)",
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
        rf"(?: (?:for|to|my|the|our|this|next|months?|pay|buy|basic|kids))* (?:{NEEDS}|bills)",
        rf"(?:no|dont have(?: enough| any)?) money (?:left )?(?:for|to) (?:pay |buy )?{NEEDS}",
        r"behind (?:on|with) (?:my |the |our )?(?:rent|mortgage|bills)|cant (?:feed|make ends meet)",
        r"(?:lost|losing) (?:my|our) (?:job|home|house|income)",
        r"(?:got|was|been) (?:fired|sacked|let go)(?! up| of)",
        rf"(?:i|im|ive|we|were|weve){gap(3)}(?:laid off|evicted|made redundant)",
        r"(?:im|were|we are|ive been) (?:now |currently )?(?:homeless|bankrupt|unemployed|destitute)",
        r"(?:sleeping|living|live|sleep) (?:in|out of|on) (?:my car|our car|the streets?|a shelter)",
        r"financial hardship",
        r"(?:rely\w*|depend\w*|liv\w+|surviv\w+) on (?:the |a )?food (?:banks?|stamps)",
        r"skip\w* meals|(?:cut|shut|turn)\w* off (?:my|our|the) (?:power|electricity|water|gas|heat\w*)",
        r"fil(?:ed|ing) for bankruptcy|eviction notice|(?:drowning|buried|deep) in debt|debt collectors",
        r"collections? agenc\w+",
        r"(?:房租|房贷|水电费|医药费|饭).{0,5}(?:[交付还吃]不[起上出])",
        r"[交付还吃看]不[起上出].{0,2}(?:房租|房贷|饭|病)",
        r"失业了|被裁|被辞退|丢了工作|破产了|负债累累|无家可归|揭不开锅|没钱(?:吃饭|看病|交房租)|被催收",
        r"还不起",
    ),
    "human": any_of(
        r"(?:talk|speak|chat|deal|connect me|transfer me|put me through) (?:to|with)"
        rf" (?:an? |the |your |some )?{PERSON}",
        rf"(?:get me|give me|want|need|prefer|id like) (?:an?|your) {PERSON}(?: being)?{_END}",
        rf"{_START}(?:an? )?(?:human|(?:real|live) (?:person|human|agent)|agent|representative"
        rf"|operator){_END}(?<!\?)",
        r"(?:put me through|transfer me|connect me) (?:to|with) (?:support|someone|somebody)",
        r"escalate (?:this|it|my)",
        rf"(?:can|could) (?:an?|your) {PERSON} (?:call|contact|look|help|take over)",
        r"who can i (?:call|talk to|speak to)",
        r"(?:talk|speak) (?:to|with) (?:someone|somebody)"
        r"(?: (?:real|else|there|in charge|about (?:this|my (?:account|bill)))|(?: please)?$)",
        r"转接?人工|[找要接换]个?(?:人工(?!智能)|真人|活人)|^人工(?:客服|服务)?[呢吗]?$|[跟和与]真人",
        r"有没有(?:真人|人工(?!智能))|[找叫]你们的?(?:经理|主管|领导|负责人)",
    ),
    "cancel": any_of(
        rf"{_WANT} (?:cancel|terminate)|(?:{_START}|(?:please|you|and|so|ill|me|im) )cancel(?:l?ing)?",
        rf"(?:want|like|need) (?:it|this|my {PLAN}) (?:to be )?cancell?ed",
        r"(?:cancel|end|close|terminate|stop|delete|deactivate|discontinue|turn off|call off)"
        rf" (?:(?:my|our|the|this) (?:\w+ )?)?{PLAN}",
        r"(?:how|where) (?:do|can|to) (?:i |we )?(?:go to )?(?:cancel|unsubscribe)",
        r"sure (?:it|my \w+) (?:doesnt|wont) renew|stop (?:charging|billing|being (?:billed|charged))",
        r"(?:要|想|帮我|给我|请|麻烦|怎么|如何|^)(?:取消|退订|注销|解约|销户)|(?:取消|退|停)掉",
        r"[帮给]我关[掉了]$|取消[了]?吧",
        r"(?:关闭|关掉|停止|终止).{0,4}(?:续费|订阅|扣费|会员|服务)|(?:续费|订阅|会员).{0,2}[关停]了",
        r"(?:别|不要)再?扣",
    ),
    "stop": any_of(
        rf"{_START}(?:(?:can|could|will|would) you (?:please )?|i said )?(?:stop ?)+(?:it|this|that)?{_END}",
        rf"{_START}(?:enough|go away|get lost|drop it|unsubscribe(?: me)?|opt out|quit){_END}",
        r"(?:stop|quit) (?:messag|writ|text|email|call|contact|bother|pester|harass|spamm|nagg|push|ask"
        r"|pressur|sell)ing"
        r"(?= me| us| this| to me| please|$)|stop trying to (?:sell|convince|persuade)",
        r"(?:dont|never) (?:ever )?(?:contact|message|text|txt|email|call|bother|write to|ask) (?:me|us)"
        rf"(?: again| anymore|{_END})|dont ask again",
        r"leave me (?:alone|be|in peace)|(?:fuck|piss|buzz|back) off|shut up|no means no|final answer",
        r"opt me out|give it a rest|leave it$",
        rf"{_START}(?:end|close|exit) (?:the |this )?(?:chat|conversation)",
        r"(?:were|im) (?:done|finished) (?:here|talking)",
        r"(?:dont|never) want (?:to (?:hear from you|be contacted|receive)|any ?more (?:messages|emails"
        r"|texts|calls|offers))",
        r"(?:not going to|wont) change my mind|thats final|save your breath",
        r"(?:lose|delete) my number|go to hell|fuck you",
        r"dont want to (?:talk|speak|chat)(?: (?:to|with) you| anymore|$)|times do i have to (?:say|tell)",
        rf"(?:take|remove) me (?:off|from){gap(3)}(?:list|database|records|system|emails)",
        r"(?:别|不要|不用|请勿)再?来?(?:给我|跟我|向我)?(?:烦|打扰|骚扰|联系|发消息|发信息|打电话|推销|劝)",
        r"(?:别|不要)再?[说问]了|^(?:停|停止|滚|滚开|走开|闭嘴|够了|td)$|不想再?(?:聊|听|谈)了|拉黑",
        r"说了不(?:要|用|需要|买)",
    ),
    "refusal": any_of(
        r"no thanks(?! for (?:the work|all))|(?:hard|firm) no",
        r"not interested(?! in (?!(?:any of )?(?:this|that|it|renewing|donating|booking|your)\b))",
        rf"(?:ill|i|hard|going to) pass{_END}|count me out|answer is no|i said no",
        rf"i dont want (?:it|this){_END}",
        r"(?:im not|i wont|ill not|i dont want to)(?: be| going to)? (?:renew|donat|book|buy)"
        rf"(?:e|ing)?{_END}",
        r"不用了|不必了|不需要了?(?:谢谢)?$|^(?!.*对(?!这|此|你们)).*(?:不感兴趣|没有?兴趣)|^我?不要了",
        r"不续[订费]?了|不考虑了?$",
    ),
    "identity": any_of(
        rf"(?:are you|youre|is this|is it|am i (?:talking|speaking|chatting|texting) (?:to|with))"
        r"(?: (?:an?|not|some|real|actual|live))*"
        rf" (?:{MACHINE}(?: being)?(?=$| generated| or| are| arent| right| im)|real person)",
        rf"are you real$|^(?:an? )?{MACHINE} or (?:an? )?{MACHINE}$",
        r"(?:你|您|对面)(?:到底|究竟|不会|该不会)?是(?:不是)?一?个?"
        r"(?:机器人?|真人|活人|ai|人工智能|人工|自动回复|人[吗还么])",
    ),
}
