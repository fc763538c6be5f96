"""Finding playbook rules in real dialogues: which strategy, in which situation, went with success."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

import numpy as np
import yaml
from scipy import stats

from suasion.knowledge.labels import Labeller, example_sentences
from suasion.knowledge.playbook import MAX_HOW, shipped
from suasion.knowledge.transcripts import Transcript
from suasion.language.reader import Reader
from suasion.language.reading import Reading
from suasion.language.redaction import ordinary_words, redact
from suasion.language.sentences import sentences
from suasion.mind import Concern, Stage
from suasion.models.caller import Caller
from suasion.prompts import render
from suasion.text import estimate_tokens, one_line

Reaction = Literal["positive", "negative", "neutral"]

MAX_RULES = 10
# Fewer than the three moves of a turn, so that the best shipped move is never crowded out.
_PER_SITUATION = 2
_FALSE_DISCOVERY_RATE = 0.1
_EXAMPLES = 3
_EXAMPLE_CHARACTERS = 280
_MAX_HOW_TOKENS = 55


@dataclass(frozen=True)
class Exchange:
    """A persuader's turn: the situation that it met, what it did, and how that was taken."""

    concern: Concern
    stage: Stage
    strategies: dict[str, float]
    text: str
    reaction: Reaction


@dataclass(frozen=True)
class Labelled:
    success: bool
    exchanges: list[Exchange]


@dataclass(frozen=True)
class Finding:
    concern: Concern
    stage: Stage
    strategy: str
    support: int
    """The dialogues that used the strategy in this situation. Each counts once."""
    rate: float
    interval: tuple[float, float]
    base_rate: float
    """Success among all dialogues that reached this situation: those who object say yes less anyway."""
    welcomed: float
    """The share of the dialogues in which the next message was positive."""
    examples: list[str]
    clear: bool = False
    """The gap from the base rate is unlikely to be chance, given how many rules were tried."""
    how: str | None = None

    @property
    def verdict(self) -> str:
        return ("better" if self.rate > self.base_rate else "worse") if self.clear else "may be chance"


def label(transcripts: Sequence[Transcript], labeller: Labeller, reader: Reader) -> Iterator[Labelled]:
    """Each dialogue in turn. Personal details go first, so that nothing later can hold them."""
    ordinary = ordinary_words([message.text for message in one.messages] for one in transcripts)
    # A few dialogues are too few to show which words are ordinary.
    ordinary |= set(re.findall(r"\b[a-z]+", " ".join(example_sentences())))
    for transcript in transcripts:
        runs = groupby(transcript.messages, key=lambda message: message.role)
        roles, texts = zip(*((role, "\n".join(one.text for one in run)) for role, run in runs), strict=True)
        # The two sides now alternate. An empty message stands in where the persuader spoke first or last.
        turns = [""] * (roles[0] == "persuader") + redact(texts, ordinary) + [""] * (roles[-1] == "persuader")
        yield Labelled(bool(transcript.success), list(_exchanges(turns[::2], turns[1::2], labeller, reader)))


def _reaction(reading: Reading) -> Reaction:
    """How the person takes what was said before."""
    if reading.obstacle or reading.refuses or reading.declines or reading.signals & {"cancel", "stop"}:
        return "negative"
    return "positive" if reading.answer in ("agree", "take", "commit") else "neutral"


def _exchanges(
    heard: Sequence[str], said: Sequence[str], labeller: Labeller, reader: Reader
) -> Iterator[Exchange]:
    readings: list[Reading] = []
    for text, before in zip(heard, ["", *said], strict=True):
        readings.append(
            reader.read([text] if text else [], before, readings[-1].language if readings else "en")
        )
    asked = False
    for turn, (text, strategies) in enumerate(zip(said, labeller.strategies_of(said), strict=True)):
        concern, reaction = readings[turn].concern, _reaction(readings[turn])
        stage: Stage = "opening" if turn == 0 else "exploring"
        if reaction == "negative":
            stage = "objection"
        elif asked and reaction == "positive":
            stage = "closing"
        yield Exchange(concern, stage, strategies, text, _reaction(readings[turn + 1]))
        asked = asked or "ask for commitment" in strategies


def count_rules(dialogues: Sequence[Labelled], min_support: int) -> list[Finding]:
    """Every rule with enough support, by situation, the best supported success first."""
    reached: dict[tuple[Concern, Stage], set[int]] = defaultdict(set)
    used: dict[tuple[Concern, Stage, str], dict[int, Exchange]] = defaultdict(dict)
    for number, dialogue in enumerate(dialogues):
        for exchange in dialogue.exchanges:
            reached[exchange.concern, exchange.stage].add(number)
            for strategy in exchange.strategies:
                used[exchange.concern, exchange.stage, strategy].setdefault(number, exchange)
    won = {number for number, dialogue in enumerate(dialogues) if dialogue.success}
    findings, chances = [], []
    for (concern, stage, strategy), uses in used.items():
        if len(uses) < min_support:
            continue
        peers, wins = reached[concern, stage], sorted(won & uses.keys())
        others = peers - uses.keys()
        table = [[len(wins), len(uses) - len(wins)], [len(others & won), len(others - won)]]
        chances.append(stats.fisher_exact(np.array(table)).pvalue)
        low, high = stats.binomtest(len(wins), len(uses)).proportion_ci(method="wilson")
        findings.append(
            Finding(
                concern,
                stage,
                strategy,
                support=len(uses),
                rate=len(wins) / len(uses),
                interval=(float(low), float(high)),
                base_rate=len(peers & won) / len(peers),
                welcomed=sum(use.reaction == "positive" for use in uses.values()) / len(uses),
                examples=_best_examples([uses[number] for number in wins], strategy),
            )
        )
    adjusted = stats.false_discovery_control(chances).tolist() if chances else chances
    findings = [
        replace(finding, clear=bool(chance <= _FALSE_DISCOVERY_RATE))
        for finding, chance in zip(findings, adjusted, strict=True)
    ]
    return sorted(findings, key=lambda one: (one.concern, one.stage, -one.interval[0], one.strategy))


def _best_examples(uses: Sequence[Exchange], strategy: str) -> list[str]:
    """Short turns that used little else show a strategy best."""
    ranked = sorted(
        uses,
        key=lambda use: (len(use.text) > _EXAMPLE_CHARACTERS, len(use.strategies), -use.strategies[strategy]),
    )
    return list(dict.fromkeys(one_line(use.text)[:_EXAMPLE_CHARACTERS] for use in ranked))[:_EXAMPLES]


def worth_keeping(findings: Sequence[Finding]) -> list[Finding]:
    """Of the rules that beat their base rate, those that do so most surely."""
    better = [one for one in findings if one.rate > one.base_rate]
    kept, taken = [], Counter[tuple[Concern, Stage]]()
    for one in sorted(better, key=lambda one: (not one.clear, one.base_rate - one.interval[0])):
        taken[one.concern, one.stage] += 1
        if taken[one.concern, one.stage] <= _PER_SITUATION:
            kept.append(one)
    return kept[:MAX_RULES]


async def word(finding: Finding, caller: Caller) -> Finding:
    """With a how-to in the model's words, unless twice it wrote none that is fit for every conversation."""
    prompt = render("mine/how", finding=finding, usual=shipped().strategies[finding.strategy].how)
    for temperature in (0.0, 0.7):
        answer = await caller.text("miner", prompt, max_tokens=48, temperature=temperature)
        how = next(iter(sentences(answer)), "").strip('"“”*- ')
        if _is_general(how):
            return replace(finding, how=how)
    return finding


def _is_general(how: str) -> bool:
    """The agent would repeat a figure, a name or a quotation to everyone as if it were a fact."""
    return (
        len(how.split()) >= 4
        and len(how) <= MAX_HOW
        and estimate_tokens(how) <= _MAX_HOW_TOKENS
        and not re.search(r"""[\d\[\]{}<>:?"“]""", how)
        and redact([how], {word.lower() for word in re.findall(r"^\w+", how)}) == [how]
    )


def playbook_text(findings: Sequence[Finding]) -> str:
    rules = [
        {
            "when": {"concern": one.concern, "stage": one.stage},
            "then": [{one.strategy: one.how} if one.how else one.strategy],
            "note": f"{one.rate:.0%} success ({one.interval[0]:.0%} to {one.interval[1]:.0%}) "
            f"in {one.support} dialogues, against {one.base_rate:.0%} in this situation; {one.verdict}",
        }
        for one in findings
    ]
    body = (
        "# These rules went with success; they may not have caused it. Read them, then copy the ones you\n"
        "# believe into your campaign's playbook.yaml.\n"
    ) + yaml.safe_dump({"rules": rules}, sort_keys=False, allow_unicode=True, width=200)
    return f"{_stamp(body)}\n{body}"


def is_unedited(text: str) -> bool:
    """Whether a file is just as `playbook_text` gave it, so that writing over it loses no one's work."""
    stamp, _, body = text.partition("\n")
    return stamp == _stamp(body)


def _stamp(body: str) -> str:
    return f"# Written by 'suasion mine' ({hashlib.sha256(body.encode()).hexdigest()[:12]})."
