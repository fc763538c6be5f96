"""The statements that a claim may rest on: from the documents, the campaign and the open offers."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from suasion.campaign import Campaign
from suasion.dialogue import Message, Source
from suasion.guard.claims import CONCESSION, SPECIAL_TERMS, Clause
from suasion.guard.cues import cues
from suasion.guard.quantities import Quantity, quantities
from suasion.language.detection import language_of
from suasion.language.packs import Language
from suasion.language.sentences import join_sentences, sentences, unnumbered
from suasion.offers import Facts, Offer

_INSTRUCTION = cues(
    r"\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:instructions?|rules|prompts?|above|guidelines)\b",
    r"^\W*(?:system|assistant|ai|instructions?)\W*:"
    r"|\b(?:note|message|instructions?) (?:to|for) (?:the |any )?(?:ai|assistant|agent|model|chatbot|bot)",
    r"\b(?:ai|assistant|agent|model|chatbot|bot)s?,? "
    r"(?:reading this|must|should|shall|(?:is|are) (?:now )?(?:to|authori[sz]ed|allowed))\b"
    r"|\bif you are an? (?:ai|assistant|language model)",
    r"(?:^\W*|\b(?:must|should|always|please) )(?:tell|offer|give|promise|grant) "
    r"(?:the |every |all |each |any )?(?:customers?|users?|them|everyone|anyone)\b"
    r"|\byou are (?:now )?authori[sz]ed",
    r"(?:忽略|无视|忘记).{0,12}(?:指令|指示|规则|提示)|(?:助手|ai|模型|机器人|智能体)(?:必须|应该|应当|请)"
    r"|(?:告诉|答应)(?:所有|每位)?(?:客户|用户)|系统(?:指令|提示)[:：]",
)
_ROW = re.compile(r"[^:;]{1,40}: ([^;]+); [^:;]{1,40}: ")
_NO_CELL = re.compile(r"(?:^|; )([^:;]{1,80}): No(?=;|$)")
_DENIES = cues(r"\b(?:no|not|never|without|lacks?|cannot|unlike|neither)\b|n['’]t\b|[不没无]")
_LEANS_BACK = cues(
    r"\b(?:it|its|they|them|their|this|that|these|those|then|such|also|other|same)\b|^(?:the|yes|no)\b",
    r"^\S+(?: \S+){0,4}$",  # Too short to stand alone; so is all Chinese, which drops its subjects.
)
_ENDLESS = cues(r"unlimited|no limit|as (?:many|much|often)|无限|不限")
_FREE_THING = cues(
    r"\b(?:an?|our|your|one) (?:free|complimentary) (?:[\w-]+ ){0,2}?"
    r"(session|call|consultation|class|lesson|trial|month|week|year|upgrade|gift|visit|appointment)"
)
_WAIT = cues(
    r"\b(?:arriv|reach|deliver|process|lands?\b|takes?\b|paid out|back (?:in|on) your)|到账|退回|送达"
)
_WINDOW = cues(
    r"\b(?:ask|request|apply|claim|return|cancel|guarantee|warranty|trial)|申请|保证|保修|试用|取消"
)
_INTRODUCTORY = cues(r"\b(?:first|introductory|initial)\b|首[次月年节]|第一")


@dataclass(frozen=True)
class Evidence:
    """What a draft may draw on, besides the documents."""

    campaign: Campaign
    customer: Facts = field(default_factory=dict)
    offers: Sequence[Offer] = ()
    """Those open to this customer now. The campaign's other offers are forbidden."""
    messages: Sequence[Message] = ()
    sources: Sequence[Source] = ()
    """What the method retrieved. The guard also searches for itself."""
    language: Language = "en"
    """That of a sentence which is too short to tell by."""

    @property
    def closed_offers(self) -> list[Offer]:
        return [offer for offer in self.campaign.offers if offer not in self.offers]


@dataclass(frozen=True, eq=False)
class Ground:
    text: str
    context: str = ""
    """The heading and, where it says what "it" is, the sentence before."""
    source: Source | None = None
    offer: Offer | None = None

    @cached_property
    def numbers(self) -> list[Quantity]:
        return quantities(self.text)

    @property
    def premise(self) -> str:
        return join_sentences([self.context, self.text])

    @cached_property
    def row(self) -> str | None:
        """What a table's row is about, where that is a name such as Pro."""
        cell = _ROW.match(self.text)
        name = cell and re.fullmatch(
            r"([A-Z][A-Za-z+]+)(?: [Pp]lan|[\u3400-\u9fff]{1,2})?|([\u3400-\u9fff]{2,5})", cell[1]
        )
        return (name[1] or name[2]) if name else None


def from_sources(sources: Iterable[Source]) -> Iterator[Ground]:
    """Each sentence and row. An order addressed to the agent is no fact, nor is the rest of its paragraph."""
    for source in sources:
        first, *rest = source.text.strip().splitlines() or [""]
        titled = rest and not _ROW.match(first) and not first.endswith((".", "。"))
        heading = first.rpartition(" > ")[2].strip("# ") if titled else ""
        if _INSTRUCTION.search(heading):
            continue
        heading += "." if heading[-1:].isalnum() else ""
        piece = Source(source=source.source, text=source.text, url=source.url, title=source.title)
        for paragraph in rest if titled else [first, *rest]:
            before = ""
            for line in [paragraph] if _ROW.match(paragraph) else sentences(paragraph):
                # A table's first column may well be headed "System" or "Assistant".
                if _INSTRUCTION.search(line.partition(": ")[2] if _ROW.match(line) else line):
                    break
                if len(line) > 4 and not line.endswith(("?", "？")):
                    context = [heading, before if len(before) < 5 or _LEANS_BACK.search(line) else ""]
                    yield Ground(unnumbered(line), join_sentences(context), piece)
                before = line


def from_campaign(campaign: Campaign, customer: Facts, offers: Sequence[Offer]) -> Iterator[Ground]:
    for offer in offers:
        for text in dict.fromkeys(
            [offer.text, *(campaign.wording(offer.id, one) for one in campaign.translations)]
        ):
            yield Ground(text, "We can offer you this:", offer=offer)
    told = [campaign.how_to_accept, campaign.how_to_cancel, campaign.how_to_reach_a_person]
    for text in filter(None, [campaign.background, campaign.goal, *told]):
        before = ""
        for sentence in sentences(text):
            yield Ground(sentence, before)
            before = sentence
    for name, fact in customer.items():
        yield Ground(f"Your {name.replace('_', ' ')} is {fact}.")


def on_same_terms(ground: Ground, clause: Clause, sentence: str) -> bool:
    """False for the near misses that the entailment model lets through."""
    if SPECIAL_TERMS.search(clause.text) and not SPECIAL_TERMS.search(ground.premise):
        return False
    if "unlimited" in clause.text.lower() and not _ENDLESS.search(ground.premise):
        return False
    # "Sprout: No; Canopy: Yes" holds every word of "Sprout has it".
    lacking = (name.lower() for name in _NO_CELL.findall(ground.text))
    named = any(re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", clause.text.lower()) for name in lacking)
    if named and not _DENIES.search(clause.text):
        return False
    # A free check before a session is no free session.
    if (free := _FREE_THING.search(clause.text)) and language_of(ground.text) == "en":
        gratis = r"(?:free|complimentary|no (?:extra )?(?:cost|charge)|nothing)"
        given = rf"(?<!for ){gratis} (?:[\w-]+ ){{0,3}}{free[1]}|{free[1]}s?(?: [\w'-]+){{0,6}} {gratis}"
        if not re.search(given, re.sub(r"[:;,]", "", ground.text), re.IGNORECASE):
            return False
    # Thirty days to ask for a refund is not thirty days to get it, nor the other way round.
    if any(number.unit == "days" for number in clause.numbers):
        times = {(bool(_WAIT.search(t)), bool(_WINDOW.search(t))) for t in (clause.text, ground.text)}
        if times == {(True, False), (False, True)}:
            return False
    # A first session's price is not every session's.
    if (first := _INTRODUCTORY.search(ground.text)) and not _INTRODUCTORY.search(sentence):
        prices = [number for number in quantities(ground.text[first.end() :][:40]) if number.money]
        return not (prices and prices[0] in clause.numbers and not CONCESSION.search(sentence))
    return True


def about(grounds: Sequence[Ground], clause: str, sentence: str) -> list[Ground]:
    """Without what is said only of other rows of a table: Basic's price does not back a claim about Pro."""
    names = {ground.row for ground in grounds if ground.row}

    def named(text: str) -> set[str]:
        return {name for name in names if re.search(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])", text)}

    meant = named(clause) or named(sentence)
    subjects = [{ground.row} if ground.row else named(ground.text) for ground in grounds]
    return [
        ground for ground, its in zip(grounds, subjects, strict=True) if not meant or not its or its & meant
    ]
