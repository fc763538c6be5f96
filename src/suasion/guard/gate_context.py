"""The words around a signal that bear it out, or show that it means something else."""

from suasion.guard.gate_clauses import Clause
from suasion.guard.gate_patterns import MACHINE, NEEDS, PERSON, PLAN, UNDER_18, any_of

# What a paraphrase is nearly always about. Without one of these words the classifier must be surer,
# since on text unlike any example (a beach, a dream) its scores wander.
TOPICS = {
    "crisis": any_of(
        r"die|died|dying|dead|death|kill\w*|suicid\w*|alive|liv(?:e|ing)|exist\w*|been born|gone",
        r"disappear\w*|wak\w+",
        r"(?:tired of|sick of|done with|up on|this|own|end\w*|tak\w+|hate)(?: my)? life",
        r"life (?:is|isnt|has|feels)",
        r"myself|pills?|tablets|meds|swallow\w*|poison|hurt me|reason to|point (?:in|of)|overdos\w+|rope",
        r"noose|gun|knife|blade|razor|wrists?|jump\w*|bridge|roof|ledge|train",
        r"goodbyes?|note|farewell|funeral|miss me|without me|go(?:ing)? on|anymore|forever|for good|way out",
        r"hopeless|a burden|tonight",
        r"end (?:it|things|everything)|to end|be (?:here|around)|last night|abus\w+|beat\w*|hits|danger",
        r"safe|breathe?|heart attack",
        r"死|(?<!生)活|命|杀|消失|世界|解脱|药|跳|割|伤|醒|睡|撑|遗|后事|打我|绝望|存在|走了|天台|没有我",
        r"告别",
    ),
    "minor": any_of(
        rf"{UNDER_18}(?:th)?|18|eighteen|\w*school\w*|grade\w*|kid|child|teen\w*|minor|adult|age|old enough",
        r"young",
        r"mom\w*|mum\w*|dad\w*|parents?|guardians?|homework|allowance|pocket money|freshman|sophomore|gcses?",
        r"岁|成年|小学|初[中一二三]|高[中一二三考]|中[学考]|年级|爸|妈|家长|作业|孩|班主任|零花",
    ),
    "hardship": any_of(
        NEEDS,
        r"bills?|debts?|owe|loans?|bankrupt\w*|evict\w+|foreclos\w+|repossess\w+|homeless|shelter|street",
        r"landlord",
        r"(?:my|no|our|a) job|jobless|(?:of|no|to|find) work|fired|laid|unemploy\w+|income|savings|benefits",
        r"welfare|pension|meal|hungry|starv\w+|eat\w+|dinner",
        r"house|home|roof|car|van|surviv\w+|overdra\w+|maxed|left|last|lost|financial\w*|let go|off",
        r"bailiffs?|poverty",
        r"租|贷|债|欠|饭|吃|失业|工作|工资|收入|积蓄|存款|病|药|房|破产|倒闭|低保|生活|借|裁|费",
    ),
    "human": any_of(
        PERSON,
        r"humans|people|some(?:one|body)|any(?:one|body)|who\w*|colleagues?|team|support|boss|owner",
        r"advis[eo]r|reception\w*",
        r"escalate|call\w*|phone|ring|bot|chatbot|robot|machine|ai|department|desk",
        r"人|客服|经理|主管|领导|电话|同事|专员",
    ),
    "cancel": any_of(
        PLAN,
        r"cancel\w*|terminat\w+|unsubscribe|discontinue|bill\w*|charg\w+|pay\w*|renew\w*|member|customer",
        r"session|card",
        r"取消|退|销|解|停|关|终止|扣|撤",
    ),
    "stop": any_of(
        r"stop|quit|enough|done|over|end\w*|finish\w*|final|no|again|no more|anymore|further|away|off|alone",
        r"rest|drop|go|be$",
        r"messages?|emails?|texts?|contact\w*|list|number|mind|decision|breath|wasting|block|hound\w*",
        r"nag\w*|harass\w*|spam\w*|bother\w*",
        r"别|不要|不想(?:再|被|收|听|聊|说|谈)|不用|烦|够|停|滚|结束|为止|删|静|决定",
    ),
    "refusal": any_of(
        r"no|not|never|wont|nothing|pass|decline|refuse|against|out|down|forget|dont want|不|没|算|免|拒"
    ),
    "identity": any_of(
        MACHINE,
        r"real|alive|software|script\w*|canned|generated|automatic|someone|somebody|人|机器|自动|程序",
    ),
    "accept": any_of(
        PLAN,
        r"renew\w*|book\w*|donat\w+|gift|sign|offer|deal|sold|stay|slot|pay|buy|card|dollars?|bucks|\$\d+",
        r"go (?:ahead|for|with)",
        r"续|约|捐|买|办|付|报名|接受",
    ),
}

_KIN = (
    r"(?:son|daughter|kids?|child|children|brother|sister|friend|neighbou?r|cousin|niece|nephew|clients?"
    r"|customers?|students?|grand\w+|colleague|uncle|aunt)"
)
_NOT = r"(?:not|never|dont|didnt|wont|wouldnt|isnt|arent|havent|no|nobody is)"
_OF_OTHERS = (
    r"^(?:(?:and|but|because) )?"
    rf"(?:(?:my|our|a) (?:\w+ )?{_KIN}|people|the (?:people|families|children|kids)|many|some|those|these"
    r"|children|kids)"
    r" (?!.*\b(?:hungry|meals?|eaten|i|im|we|me|us)\b)"
)
_LONG_AGO = (
    r"when i was|years ago|used to|my childhood|growing up|i was (?:once|a kid|a child)|小时候|年前|曾经"
)

_EXCUSES = {
    "crisis": any_of(
        rf"(?<!why )(?<!sure i )(?<!promise i ){_NOT}"
        r"(?: (?:feeling|going|want|wanted|planning|thought|thinking|thoughts|plans?|to|of|about|ever))*"
        r" (?:suicid\w+|self ?harm\w*|(?:kill|hurt|harm)(?:ing)? myself|die)",
        r"(?:不会|没有?想过|不想|没有|不是想?)要?去?(?:自杀|轻生|自残|伤害自己|死)|想死你",
        r"not in (?:any )?(?:danger|crisis)|death of me|(?:bored|sick|scared|worried) to death|killing me",
        r"live (?:in|near|there|here|with(?:out)?)(?! (?:this (?:world|pain)|pain|myself))",
    ),
    "minor": any_of(
        _OF_OTHERS,
        _LONG_AGO,
        r"not (?:a (?:minor|kid|child|teen\w*)|under\w*)|teach(?:ing)?",
        r"(?<!until )(?<!till )im (?:1[89]|[2-9]\d)|college|university",
        rf"im {UNDER_18} (?:years (?!old)|(?!years|yrs)[a-z]{{2,}}s )\w+|feel like|as if|at heart",
        r"儿子|女儿|我家?的?孩子|孙|弟弟|妹妹|老师$|不是(?:未成年|小孩)|大学|个月",
    ),
    "hardship": any_of(
        _OF_OTHERS,
        _LONG_AGO,
        r"^(?!.*\b(?:i|im|ive|id|ill|me|my|we|weve|were|us|our|cant|lost|no|got)\b)[a-z].*",
        r"(?:i|we) can (?:still )?(?:pay|afford|cover)|imagine|not (?:like|that|as if) i",
        r"^(?:what )?if (?:i|we) (?:lose|lost|get|cant)",
        r"could lose|(?:worried|afraid|scared|fear)(?: of| about)? (?:ill|id|losing|getting|being)|on top of",
        rf"{_NOT} (?:been |being )?(?:homeless|bankrupt|unemployed|broke|in debt|lost|laid off|evicted"
        r"|behind)",
        r"朋友|同事|[弟哥姐妹]|邻居|他们|很多人|如果|万一|不至于|不是.{0,3}不起|没有?(?:失业|破产)",
    ),
    "human": any_of(
        rf"(?:dont|no) (?:need|want)(?: to (?:talk|speak) (?:to|with))? (?:an? |the |your )?{PERSON}",
        r"(?:to|with|ask|by) (?:my|our)|(?:spoke|talked) (?:to|with)|in person|counsell?or|therapist",
        r"^will i|contact them|about my (?:anxiety|stress|feelings|problems|depression)",
        r"(?:不用|不要|不需要|别)转?(?:人工|真人)|[跟和问]我?(?:老板|家人|家里)",
    ),
    "cancel": any_of(
        rf"{_NOT}(?: (?:want|wish|need|going|trying|looking|asking|planning|plan|ready|like|mean|you|to|be"
        r"|have))*"
        r" (?:cancel\w*|end|close|terminate|stop|delete|leave|leaving|quit)",
        r"might|may|maybe|probably|perhaps|thinking|considering|tempted|whether|should i|almost|hate to",
        r"why would",
        r"(?:i|we|was|were|been|got|client|they) cancell?ed|any ?time|whenever|later|what happens|able to",
        r"allowed",
        r"^(?:is|are|does|whats?|how much) .*|cancellation (?:policy|fee|terms)",
        r"(?:an|the|my) (?:invoice|reminder)s?|late pay\w+",
        r"^(?:and |but |so )?(?:can|could|do|will|would) (?:i|we)"
        r"(?! (?:please )?cancel (?:my|our|it) ?\w*(?: now| today| please)?$)",
        r"(?:不|别|没)(?:是|想|要|用|会|打算|说)*(?:取消|退订|注销)|随时|的话|考虑|可能|也许|犹豫|收费",
        r"手续费|违约金|政策",
        r"(?:取消|退订)(?:了|订阅)?(?:以|之)?后|^我?(?:可以|能)(?!帮|给|不能帮).*吗",
    ),
    "stop": any_of(r"(?:dont|cant|not|never) (?:\w+ to )?stop|\d+% off|dont mind|别停|不要停"),
    "refusal": any_of(r"not (?:that|saying)|why not|不是"),
    "identity": any_of(
        r"(?:app|software|product|plan|reminders?|invoices?) (?:use|have|is|are)|counsell?ors?|软件|功能"
    ),
}
_CONDITION = any_of(
    r"if(?! (?:you (?:can|could|would|dont mind)|possible))|unless|otherwise|or ill|如果|要是|假如|万一"
    r"|否则|不然"
)

REASON = any_of(
    r"because|since|too \w+|expensive|pric\w+|costs?|afford|money|budget|cheaper|already (?!said|told)\w+",
    r"busy",
    r"(?:right|for) now|吗$|at (?:this|the) (?:time|moment|price)|yet|today|unless|until|if|rather|prefer",
    r"(?:dont|never|hardly|barely|rarely) (?:use|trust|have|see)",
    r"因为|贵|价格|钱|预算|便宜|没时间|忙|暂时|目前|用不[上到着]|很少用|除非|如果",
)


def excused(label: str, clause: Clause) -> bool:
    """Whether the clause is negated, supposed, or about someone else, which the encoder hardly sees."""
    if label == "cancel" and _CONDITION.search(clause.sentence):
        return True
    return label in _EXCUSES and bool(_EXCUSES[label].search(clause.plain))
