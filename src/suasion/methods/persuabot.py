"""An adaptation of PersuaBot (Furumai et al. 2024): keep a draft's strategies, replace its unbacked facts.

The campaign's documents stand in for the original's corpus, and the prompts are our own.
"""

import asyncio
from dataclasses import dataclass

from pydantic import BaseModel, Field

from suasion.dialogue import Source
from suasion.methods.base import Context, Draft, Method, reply_tokens
from suasion.methods.factcheck import is_supported, merged, retrieve


class Section(BaseModel):
    text: str
    strategy: str


class Sections(BaseModel):
    sections: list[Section] = Field(min_length=1, max_length=5)


@dataclass(frozen=True)
class Checked:
    section: Section
    supported: bool
    facts: list[Source]
    """What backs the section, or else what can serve its strategy instead."""


class PersuaBot(Method):
    async def draft(self, context: Context) -> Draft:
        first = (await context.write(context.prompt("plain", facts=[]))).text
        split = await context.llm.structure(
            "analyst",
            context.prompt("persuabot/sections", text=first),
            Sections,
            max_tokens=reply_tokens(context.language) + 150,
        )
        parts = await asyncio.gather(*(check(context, section) for section in split.sections))
        answers = await retrieve(context, context.message) if context.reading.asks else []
        return await context.write(
            context.prompt("persuabot/merge", parts=parts, facts=answers),
            strategy=list(dict.fromkeys(part.section.strategy for part in parts)),
            sources=merged([answers, *(part.facts for part in parts)]),
            notes={"draft": first, "unsupported": [p.section.text for p in parts if not p.supported]},
        )


async def check(context: Context, section: Section) -> Checked:
    evidence = await retrieve(context, section.text)
    if await is_supported(context, section.text, evidence):
        return Checked(section, True, evidence)
    if not context.documents.sources:
        return Checked(section, False, [])
    prompt = context.prompt("persuabot/query", section=section)
    return Checked(
        section, False, await retrieve(context, await context.llm.text("analyst", prompt, max_tokens=60))
    )
