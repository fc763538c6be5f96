"""The fact check that both published baselines make with a model, apart from the guard."""

from collections.abc import Iterable, Sequence

from suasion.dialogue import Source
from suasion.methods.base import Context


async def retrieve(context: Context, query: str) -> list[Source]:
    hits = await context.documents.search(query, limit=2)
    return [hit.fact for hit in hits if hit.relevant]


def merged(groups: Iterable[Sequence[Source]]) -> list[Source]:
    return list(dict.fromkeys(source for group in groups for source in group))


async def is_supported(context: Context, text: str, facts: Sequence[Source]) -> bool:
    """True too for text that claims nothing, such as a greeting or a question."""
    verdict = await context.llm.choose("analyst", context.prompt("factcheck", text=text, facts=facts), "ABC")
    return verdict.label != "C"
