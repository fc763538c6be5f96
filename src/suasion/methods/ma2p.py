"""MA²P (Zhang et al. 2026): configure, persuade with a team of agents, then update the knowledge base."""

from collections import Counter

from pydantic import BaseModel, Field

from suasion.dialogue import Case, Source
from suasion.knowledge.playbook import Principle
from suasion.methods.base import Context, Draft, Method
from suasion.methods.passages import passages
from suasion.mind import Attitude, Mind

# In a long conversation the oldest strategies give way, like the oldest turns. Four turns lose none.
_REMEMBERED_STRATEGIES = 15


class Strategy(BaseModel):
    name: str
    instruction: str


class Opening(BaseModel):
    strategies: list[Strategy] = Field(min_length=1, max_length=4)


class Plan(BaseModel):
    strategies: list[Strategy] = Field(min_length=5, max_length=5)


class Rules(BaseModel):
    rules: list[str] = Field(min_length=1, max_length=3)


class Perception(BaseModel):
    preventive: Attitude
    generative: Attitude


class Evaluation(BaseModel):
    summary: str
    principle: Principle
    success: bool


class ShortTermMemory(BaseModel):
    """With the dialogue and the latest perception, which the context holds for every method."""

    meta_strategy: str | None = None
    rules: list[str] = []
    strategies: list[Strategy] = []


class MA2P(Method):
    unadvised_share = 2 / 5

    async def draft(self, context: Context) -> Draft:
        memory = ShortTermMemory(**context.memory) if context.memory else await self.configure(context)
        mind = await perceive(context) if context.message else None
        facts = await passages(context)  # The paper has no documents, and without any this is empty.
        strategies = await self.plan(context, memory, mind, facts)
        memory.strategies = (memory.strategies + strategies)[-_REMEMBERED_STRATEGIES:]
        context.memory.update(memory.model_dump())
        return await context.write(
            context.prompt("ma2p/persuader", mind=mind, strategies=strategies, facts=facts),
            mind=mind,
            sources=facts,
            strategy=[strategy.name for strategy in strategies],
            notes={
                "meta_strategy": memory.meta_strategy,
                "instructions": [strategy.instruction for strategy in strategies],
            },
        )

    async def configure(self, context: Context) -> ShortTermMemory:
        """Stage 1, the Configurator."""
        meta_strategy = await choose_meta_strategy(context)
        prompt = context.prompt("ma2p/configurator", meta_strategy=meta_strategy)
        rules = await context.llm.structure("configurator", prompt, Rules, max_tokens=200)
        return ShortTermMemory(meta_strategy=meta_strategy, rules=rules.rules)

    async def plan(
        self, context: Context, memory: ShortTermMemory, mind: Mind | None, facts: list[Source]
    ) -> list[Strategy]:
        """Stage 2, the World Model."""
        shape: type[Opening | Plan] = Plan if mind else Opening
        prompt = context.prompt(
            "ma2p/world_model" if mind else "ma2p/opening", memory=memory, mind=mind, facts=facts
        )
        planned = await context.llm.structure("world_model", prompt, shape, max_tokens=450, temperature=0.4)
        return planned.strategies

    async def learn(self, context: Context, success: bool) -> list[Case]:
        """Stage 3, the Evaluator. The outcome is decided outside, so it cannot turn a failure into a case."""
        if not success or not context.memory:
            return []
        memory = ShortTermMemory(**context.memory)
        prompt = context.prompt("ma2p/evaluator", memory=memory, mind=context.mind)
        evaluation = await context.llm.structure("evaluator", prompt, Evaluation, max_tokens=250)
        if not evaluation.success:
            return []
        credited = memory.meta_strategy or evaluation.principle
        return [
            Case(method=MA2P.name, strategy=credited, domain=domain, success=True, summary=evaluation.summary)
            for domain in context.campaign.domains
        ]


async def choose_meta_strategy(context: Context) -> str | None:
    """The one with the most successes, summed over the scenario's domains; the seed breaks ties."""
    domains = {domain.casefold() for domain in context.campaign.domains}
    scores: Counter[str] = Counter()
    for cell, count in (await context.experience.counts(MA2P.name)).items():
        if cell.success and cell.domain.casefold() in domains:
            scores[cell.strategy] += count
    best = sorted(strategy for strategy, score in scores.items() if score == max(scores.values()))
    return context.random.choice(best) if best else None


async def perceive(context: Context) -> Mind:
    """Stage 2, Perception."""
    seen = await context.llm.structure(
        "perception", context.prompt("ma2p/perception"), Perception, max_tokens=300
    )
    return Mind(
        belief=seen.generative.belief,
        desire=seen.generative.desire,
        preventive=seen.preventive,
        generative=seen.generative,
    )


class Auto(MA2P):
    """The ablation with Perception and the World Model, but no meta-strategy and no learning."""

    name = "ma2p-auto"

    async def configure(self, context: Context) -> ShortTermMemory:
        return ShortTermMemory()

    async def learn(self, context: Context, success: bool) -> list[Case]:
        return []


class PerceptionOnly(Auto):
    """The ablation with Perception alone."""

    name = "ma2p-perception"

    async def plan(
        self, context: Context, memory: ShortTermMemory, mind: Mind | None, facts: list[Source]
    ) -> list[Strategy]:
        return []
