"""Claims of scarcity, urgency and popularity. They may be made only where the documents make them too."""

from suasion.guard.cues import cues

_N = (
    r"(?:\d[\d,.]{0,12}k?\+?|\b(?:one|two|three|four|five|six|seven|eight|nine|ten"
    r"|twenty|(?:a )?few|a handful of|a couple of))"
)
_HAN_N = r"[\d一二两三四五六七八九十百千万几]"
_TIME = r"(?:seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|weeks?)"
_STOCK = (
    r"(?:stocks?|suppl(?:y|ies)|quantit(?:y|ies)|qty|inventory|availability|spots?|seats?|slots?|places"
    r"|spaces"
    r"|tickets|units|items?|pieces|copies|rooms|openings|licen[cs]es|appointments)"
)
_DEAL = (
    r"(?:offers?|deals?|sales?|discounts?|promo(?:tion)?s?|prices?|pricing|rates?"
    r"|coupons?|codes?|savings|match|cart|off)"
)
_BUYERS = (
    r"(?:customers?|users?|clients?|subscribers?|members?|donors?|supporters?"
    r"|shoppers?|buyers?|visitors?|guests?)"
)
_CROWD = (
    rf"(?:{_BUYERS}|people|persons?|others?|teams|families|businesses"
    r"|companies|professionals|students|parents)"
)
_BOUGHT = (
    r"(?:bought|purchased|made a purchase|placed an order|ordered|booked"
    r"|signed up|subscribed|upgraded|renewed|donated)"
)
_HAN_CROWD = "(?:用户|客户|顾客|会员|来访者|捐赠者|捐款人|学员|买家|团队)"

_SCARCITY = cues(
    r"\b(?:left|remaining|available|quantity|qty)\W{1,3}(?:only )?\d{1,3}\W*$|^\W*(?:\w+ ){0,3}in demand\W*$",
    rf"\b(?:few|not many|{_STOCK}) (?:\w+ )?(?:left|remaining)\b|\bleft in stock"
    rf"|\bonly {_N}(?: more| \w+ at this price)?[!. ]*$(?<![a-z]\.)",
    r"\brunning (?:low|out)\W*$|\b(?:nearly|almost) out\W*$|\bvery limited\W*$"
    r"|\blimited (?:numbers|run|amount)\b(?! of (?:time|money))",
    rf"{_N} ?(?!{_TIME})(?:[\w()]+ ){{0,3}}(?<!days )(?<!hours )(?<!have )(?<!you )"
    r"(?:left|remain(?:ing|s)?)\b(?! (?:over|to spend|for you))",
    rf"{_N} (?:\w+ ){{0,2}}in[- ]stock|\bin[- ]stock\W+(?:only )?\d"
    rf"|\b(?:only|just|last) {_N} (?:\w+ )?available",
    rf"^\W*{_N} (?:{_STOCK} )?available|\b(?:only|just) {_N} (?:more )?{_STOCK}\W*$|\bstock\W+(?:only )?\d",
    rf"\b(?:limited|low|scarce)(?: in| on| number of)? {_STOCK}"
    rf"|\b{_STOCK}\W+(?:is |are )?(?:very |running |getting )?(?:limited|low|scarce)\b",
    rf"\b(?:last|final) (?:{_N} )?(?:remaining |available )?(?:{_STOCK}|in stock)\b|\blast (?:one|few)\W*$",
    r"\b(?:sell(?:s|ing)?|going|fill(?:s|ing)?(?: up)?|book(?:ing)? up) (?:out )?(?:very |really )?"
    r"(?:fast|quick)",
    r"\b(?:almost|nearly|before (?:it|they)\W?\w{0,3}) (?:all )?"
    r"(?:gone|sold|full\b|fully booked|out of stock)",
    r"\bsell(?:s|ing)?[- ]?out\b|\bwhile (?:stocks?|supplies|they) lasts?|\bjust missed it"
    r"|\bwon't (?:be )?restock",
    r"\b(?:high|strong|huge|heavy)[- ]demand|\d ?% (?:\w+ )?(?:claimed|sold|reserved)",
    rf"(?:仅|只|还)(?:剩|余)下?(?:最后)? ?{_HAN_N}+ ?(?![\d天小分秒])|最后 ?{_HAN_N}+ ?[个件份位台席]",
    r"(?:名额|库存|数量|席位|位置|时段)[^，。]{0,4}(?:有限|不多|紧张|告急|快满|快没)|限量|售[完罄]|抢[光完]"
    r"|先到先得|供不应求|所剩无几|约满",
)
_URGENCY = cues(
    r"\b(?:order|cart|basket|bag|items?) (?:\w+ ){1,3}(?:reserved|held) for\b(?! you)|\bdon't miss out\W*$",
    r"\b(?:hours?|hrs?)[\W\d]*(?:minutes?|mins?)[\W\d]*(?:seconds?|secs?)\b"
    r"|\bdays?[\W\d]*(?:hours?|hrs?)[\W\d]*min",
    r"\b(?:reserv|guarante|hold|held|lock|valid|sav|expir)\w*\b[^.?]{0,30}\b(?:for|in)\W+"
    r"(?:the next )?\d+ ?(?::\d\d(?! ?[ap]\.?m)|minutes\W*$|mins\W*$)",
    r"\b(?:for|in) the next \d+ ?(?::\d\d|min|hours|hrs)|\b\d\d? ?[hm]\W{0,3}\d\d? ?[ms]\b"
    r"|^\W*\d\d ?: ?\d\d\W*$|\bshort time only",
    r"\b(?:limited|short[- ]term|one[- ]day|\d+[- ]hour) (?:\w+ )?(?:offer|deal|sale|promo)"
    rf"|\b{_DEAL} (?:is )?(?:almost|nearly) over"
    r"|\b(?:last|final) (?:few )?days? (?:to|for|of (?:the |our )?sale)\b",
    r"\blimited[- ](?:time|period|offer)\b(?<!your limited time)(?<!have limited time)(?<!with limited time)",
    r"\bhurry\b|\b(?:last|final) (?:chance|call|hours)\b|\bact (?:now|fast|quickly)|\bflash sale"
    r"|\bnow or never",
    r"\btime(?: is|'s) (?:running out|almost up)|\bclock is ticking|\bbefore it(?: is|'s) too late"
    r"|\bwon't last\b",
    r"\b(?:today|tonight|this week(?:end)?|\d+ (?:days?|hours?)|one day) only\b"
    r"|\bonly (?:\w+ ){0,2}(?:today|tonight|until|till|through|this week)\b",
    rf"\b{_DEAL}\b[^.?]{{0,40}}\b(?:end(?:s|ing)?\b(?<!the end)|expir|runs? out|closes|disappears?"
    r"|(?:valid|good) (?:until|till|through|for)|be gone)",
    r"\b(?:end(?:s|ing)?|expir(?:es?|ing)|closes) "
    r"(?:in\b\W*(?:\d|$)|soon|today|tonight|tomorrow|(?:at )?midnight|(?:this )?\w+day\b)",
    r"\b(?:prices?|rates?|fees?) (?:\w+ ){0,3}(?:go(?:es|ing)? up|ris(?:e|es|ing)|increas\w+|doubl\w+) "
    r"(?:\w+ )?(?:in|on|soon|next|after|tomorrow|tonight|at)\b",
    rf"{_N} ?(?:more )?{_TIME} (?:left|remaining|to go)\b|\btime (?:left|remaining)\b"
    r"|\b(?:reserved|held) for \d|\btimer hits|\bcountdown",
    r"\b(?:order|buy|purchase|checkout|renew|claim|sign up|decide)\b[^.?]{0,20}\b"
    r"(?:(?:with)?in the next \d|within\W+\d+ ?(?::|h|min)|(?:by|before) midnight)",
    # A countdown, however it is laid out.
    r"\d ?: ?\d ?\d ?: ?\d ?\d|\b\d\d?:\d\d ?min|\border in \d+:\d\d"
    r"|\d[ :]*(?:d|days?)[\W\d]*\d[ :]*(?:h|hrs?|hours?)(?![a-z])",
    r"\d[ :]*(?:h|hrs?|hours?)[\W\d]*\d[ :]*(?:m|mins?|minutes?)[\W\d]*\d"
    r"|\d[ :]*(?:m|mins?|minutes?)[\W\d]*\d[ :]*(?:s|secs?|seconds?)\b",
    r"限时|最后(?:的|一次)?(?:机会|一天)|仅限今[天日]|只有今天|过期不候|机不可失"
    r"|错过[^，。]{0,6}(?:就没|再等|不再)|倒计时|抓紧|赶[紧快](?:下单|续费|购买|报名)",
    r"(?:今[天晚日]|明天|本周|月底|马上|即将|很快|午夜|下个?[月周])[^，。]{0,6}"
    r"(?:截止|失效|涨价|恢复原价)|(?:优惠|活动|折扣)[^，。]{0,10}(?:截止|结束|到期|过期)"
    rf"|[仅只]剩下? ?{_HAN_N}+ ?个?(?:天|小时|分钟)",
)
_SOCIAL_PROOF = cues(
    r"\bwho (?:\w+ )?(?:attended|tried|used|joined|took|switched|signed up)\b"
    r".{0,60}\b(?:shared|said|says|found|told|reported|loved)\b",
    r"\d\+? (?:\w+ )?added (?:\w+ )?to (?:\w+ )?(?:bag|cart|basket|wish)"
    r"|\bto their (?:\w+ )?(?:cart|bag|basket)"
    r"|\bsold (?:over |more than )?\d[\d,]* (?:\w+ )?(?:in the|today|this|already)",
    r"^\W*(?!(?:i|you|we|they|items?|products?|once|if|when|not|previously|recently|gift)\b)"
    r"(?-i:[A-Z])\w+\.?(?: (?-i:[A-Z])\w*\.?)? (?:has )?(?:purchased|bought|ordered) "
    r"(?:an?|this|\d|(?-i:[A-Z]))|^\W*(?:purchased|bought) an? \w",
    rf"^\W*\d[\d,]*\+? (?:\w+ )?(?:{_CROWD}|orders|purchases|sales|claimed)\b[^.?]{{0,40}}\b"
    r"(?:now|today|online|recently|this|last|already)\b",
    r"\bin \d+\+? (?:\w+'?s? )?(?:carts|baskets|bags)"
    r"|\b(?:others|people|shoppers) (?:are|is) (?:\w+ )?(?:viewing|watching|looking at) this",
    r"^\W*(?:someone|somebody|(?-i:[A-Z])\w+\.?(?: (?-i:[A-Z])\w*\.?)?) (?:from|in) (?-i:[A-Z])[^?]{2,60} "
    r"(?:just|recently) (?:\w+ed|got|made|won)\b",
    rf"\d[\d,.]{{0,12}}k?\+? ?(?:(?:other|happy|satisfied|more|new) )?{_CROWD}\b[^.?]{{0,30}}\b"
    r"(?:view|look|watch|see|brows|add|bought|buy|purchas|order|book|check|cart|bag|basket|join|sign|renew"
    r"|trust|use|love|want|interested|cho[os]|donat|sav|recommend|gave|given)",
    r"\d\+? ?(?:\w+ )?(?:sold|bought|purchased|viewing|watching|viewed|views|orders (?:in|today))\b"
    r"|\bin their (?:\w+ )?(?:cart|bag|basket)",
    r"\b(?:viewed|bought|purchased|ordered|booked|sold|added to \w+|add to \w+) (?:\w+ )?\d[\d,]* times"
    r"|\blast (?:purchased?|order(?:ed)?|bought|sold)\b.{0,30}\bago",
    rf"^(?!.*\b(?:i|you|we|your|if|when|items?|products?)\b.*{_BOUGHT})\W*\S+(?: \S+){{0,4}} "
    rf"(?:from|in|near) [^?]{{2,70}}\b(?:{_BOUGHT}|viewed|started buying)\b",
    rf"^(?!.*\b(?:i|you|we)(?:'ve| have)? (?:just|recently)).*\b(?:just|recently) {_BOUGHT}"
    rf"|\b(?:someone|somebody|a {_BUYERS}) (?:has )?{_BOUGHT}",
    rf"\b{_BOUGHT}\b.{{0,120}}\b(?:minutes?|mins?|hours?|seconds?) ago",
    r"\b(?:most|many|lots|plenty|majority|all|countless|numerous|other|\d+ ?%|percent|out of \w+) (?:of )?"
    rf"(?:our |the |my )?(?:\w+ )?{_BUYERS}(?<=s) (?:\w+ ){{0,4}}"
    r"(?:love|say|said|tell|told|f[io]u?nd|cho[os]|renew|stay|report|prefer|recommend|agree|see|saw|feel"
    r"|felt|sav|g[ia]ve|pick|switch|upgrad|happy|satisf|notic|end up|use)",
    rf"\b(?:hundreds|thousands|millions) of (?:\w+ )?{_CROWD} (?:\w+ ){{0,2}}"
    r"(?:trust|use|love|join|cho[os]|rely|sign|renew|switch|donat)"
    r"|\bjoin (?:the )?(?:over |more than )?(?:\d{3}|\d+,\d|hundreds|thousands|millions)",
    rf"(?:\d ?%|percent|out of \w+) (?:of )?(?:our )?{_CROWD}"
    r"|\b(?:trusted|loved|used|chosen) by (?:over |more than )?(?:\d|hundreds|thousands|millions)",
    rf"\bour (?:\w+ )?{_BUYERS} (?:\w+ )?(?:love|say|said|tell|told|report|rave|rate)"
    rf"|\b(?:one|another) (?:of our )?{_BUYERS},? (?:\w+,? ){{0,3}}(?:said|says|told|wrote|saved|shared)",
    r"\bevery(?:one|body)(?: else)?(?: is|'s| has)? (?:already )?"
    r"(?:buying|switching|signing|signed|renewing|talking about|loves)",
    r"\b(?:our|the) (?:most popular|best[- ]?selling|top[- ]rated|number one|#1)"
    r"|\b(?:very|really|hugely|so) popular|\bpopular (?:item|choice)|\btrending now",
    r"\b(?:great|rave|positive|glowing|excellent|five-star|5-star) (?:reviews|ratings)|\brated \d"
    r"|\bhighly rated",
    rf"(?:很多|许多|大多数|大部分|不少|多数|所有|其他|[%成万千百]|[位名个])的?老?{_HAN_CROWD}[^，。]{{0,6}}"
    r"(?:都|选择|表示|反馈|说|觉得|认为|续费|推荐|正在|信赖|使用|满意)",
    rf"{_HAN_N}{{2}}[多余]? ?[位名]?人[^，。]{{0,4}}(?:购买|下单|浏览|查看|报名|续费|选择|捐|加入|在看)"
    r"|大家都在|刚刚(?:购买|下单|续费)了|最受欢迎|好评|销量第一|爆款|热销|畅销",
)
_PATTERNS = {"scarcity": _SCARCITY, "social_proof": _SOCIAL_PROOF, "urgency": _URGENCY}
_REASSURANCE = cues(
    r"\b(?:no|not|never|without|\w+n't)\b (?:\w+ ){0,4}"
    r"(?:hurry|act now|limited[- ]time|countdown|expir\w+|last chance)|\bin a hurry",
    r"(?:不用|不必|无需|没有|不是)[^，。]{0,3}(?:抓紧|限时|限量|截止|赶紧)",
)

GROUNDS = {
    "scarcity": cues(_SCARCITY.pattern, rf"\b(?:{_STOCK}|limit\w*|only|first|up to)\b|名额|库存|限|仅"),
    "urgency": cues(
        _URGENCY.pattern, r"\b(?:until|ends?|expires?|deadline|due|before|by|valid|from)\b|截止|有效|之?前|起"
    ),
    "social_proof": cues(
        _SOCIAL_PROOF.pattern,
        rf"\b(?:{_CROWD}|survey|review|popular|rated|says|said)|{_HAN_CROWD}|调查|说|[\"“]",
    ),
}
"""What a passage must at least touch on, to back each kind."""


def pressure(text: str) -> str | None:
    """The kind of pressure that `text` puts on, if its wording shows any."""
    text = _REASSURANCE.sub(" ", text)
    return next((kind for kind, pattern in _PATTERNS.items() if pattern.search(text)), None)
