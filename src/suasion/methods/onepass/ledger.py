"""The person's concerns, open and answered, kept in code so that no prompt needs the whole dialogue."""

import re
from dataclasses import dataclass

from pydantic import BaseModel

from suasion.knowledge.labels import Labeller, Reaction
from suasion.mind import Concern
from suasion.models.encoders import Encoders
from suasion.text import estimate_tokens, is_question, sentences

_SAME_CONCERN = 0.7
# A sentence this long that neither agrees nor asks is taken as an obstacle, even if its kind is unclear.
_TELLING_TOKENS = {"none": 12, "delay": 22}
_MOST_SENTENCES = 12
_MOST_ENTRIES = 20
_MOST_CHARACTERS = 300
# What follows "I appreciate the offer, but" is the whole point.
_COURTESY = re.compile(
    r"^(?:(?!n['’]t|\bnot\b).){0,80}\b(?:appreciate|understand|thanks?|tempting|sounds?|convincing|great|good|nice|intrigu\w+)\b"
    r"[^.?]{0,80}?, but (?=.{20})",
    re.IGNORECASE,
)
_MONEY = re.compile(r"\b(cost|price|pricey|expensive|afford|budget)|贵|价格", re.IGNORECASE)
_BARGAINING = re.compile(
    r"\b((any?|special|better|best) (offer|deal)|offer me|discount|promo|loyal)"
    r"|\bdo (anything|for me)|优惠|折",
    re.IGNORECASE,
)
_WISH = re.compile(
    r"(?:\bI(?:['’]d| would) (?:rather|like|prefer) "
    r"|\bI (?:really |just |only )?(?:want(?: is)?|need|prefer) "
    r"|\bI(?:['’]m| am|['’]ve been| was) (?:hoping|looking) (?:for )?"
    r"|我[只就更还]?是?(?:想要?|希望|需要|宁愿))"
    r"(?P<wish>[^,.;!?，。；！？]{3,120})(?=[,.;!?，。；！？]|$)",
    re.IGNORECASE,
)
_IMPLIED_WISHES: dict[Concern, str] = {
    "price": "to spend less, or to be sure that it pays",
    "time": "to fit it into their day",
    "trust": "to be sure that it will not go wrong",
    "need": "a benefit that matters to them",
    "competitor": "to keep what their alternative gives them",
    "approval": "to have the other person agree",
    "effort": "to make it easy",
}


@dataclass(frozen=True)
class Heard:
    """What a message does, as the encoders read it."""

    obstacle: str
    """The sentence that voices one; empty if none does."""
    kind: Concern
    reaction: Reaction
    asks: bool
    bargains: bool
    """Whether an offer would be to the point."""
    wish: str | None
    """What they say that they want, or else what an obstacle of this kind implies."""


def hear(message: str, labeller: Labeller) -> Heard:
    parts = [_COURTESY.sub("", sentence) for sentence in sentences(message)[-_MOST_SENTENCES:]]
    readings = labeller.readings(parts)
    voiced: list[tuple[str, Concern]] = []
    for sentence, (kind, _, reaction) in zip(parts, readings, strict=True):
        # An obstacle can hide beside a delay or a question: "Too pricey, and can I export my data?"
        pieces = [piece for piece in re.split(r"[,，;；]|\bbut\b", sentence) if estimate_tokens(piece) > 3]
        if (kind == "delay" or (kind == "none" and is_question(sentence))) and len(pieces) > 1:
            clauses = labeller.concerns(pieces[:_MOST_SENTENCES])
            kind = next((other for other, _ in clauses if other not in ("delay", "none")), kind)
        if kind in ("trust", "need", "delay") and _MONEY.search(sentence):
            kind = "price"  # "I'm not sure it's worth the cost" sounds like doubt, but money answers it.
        if kind not in _TELLING_TOKENS:
            voiced.append((sentence, kind))
        elif (
            estimate_tokens(sentence) >= _TELLING_TOKENS[kind]
            and reaction != "positive"
            and not is_question(sentence)
        ):
            voiced.append((sentence, "need"))
    reactions = {reaction for _, _, reaction in readings}
    overall: Reaction = (
        "negative" if "negative" in reactions else "positive" if "positive" in reactions else "neutral"
    )
    delays = any(kind == "delay" for kind, _, _ in readings)
    unvoiced: tuple[str, Concern] = ("", "delay" if delays else "none")
    obstacle, kind = max(voiced, key=lambda pair: len(pair[0]), default=unvoiced)
    bargains = kind in ("price", "competitor") or bool(_BARGAINING.search(message))
    stated = _WISH.search(" ".join(parts))
    wish = stated["wish"].strip() if stated else _IMPLIED_WISHES.get(kind)
    return Heard(obstacle[:_MOST_CHARACTERS], kind, overall, is_question(message), bargains, wish)


class Attempt(BaseModel):
    strategy: str
    probability: float
    reply: str = ""
    failed: bool = False
    """They raised the same concern again."""


class Entry(BaseModel):
    said: str
    kind: Concern
    attempts: list[Attempt] = []


class Ledger(BaseModel):
    entries: list[Entry] = []
    """The concern last spoken of comes last. One counts as answered until they raise it again."""

    def raise_concern(self, heard: Heard, encoders: Encoders) -> Entry:
        """The entry for this obstacle: an old one, whose last answer has then failed, or a new one."""
        entry = Entry(said=heard.obstacle, kind=heard.kind)
        if self.entries:
            vectors = encoders.embed([heard.obstacle, *(old.said for old in self.entries)])
            likeness = vectors[1:] @ vectors[0]
            likeness[-1] += 0.15 * (self.entries[-1].kind == heard.kind)
            if likeness.max() >= _SAME_CONCERN:
                entry = self.entries.pop(int(likeness.argmax()))
                del entry.attempts[:-_MOST_ENTRIES]
                for attempt in entry.attempts:
                    attempt.failed = True
        self.entries = [*self.entries, entry][-_MOST_ENTRIES:]
        return entry
