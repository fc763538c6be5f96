"""The passages that the baselines, and onepass on a large model, put in their prompts."""

from suasion.dialogue import Source
from suasion.methods.base import Context, unanswered

# The embedded model has little room, and loses its way among many.
_EMBEDDED, _HOSTED = 4, 8


async def passages(context: Context) -> list[Source]:
    """The best for the conversation so far, whole, and however poor the best may be."""
    if not context.message:
        return []
    hits = await context.documents.search(
        context.message,
        limit=_EMBEDDED if context.llm.is_embedded("persuader") else _HOSTED,
        earlier=context.messages[: -len(unanswered(context.messages))],
        customer=context.customer,
    )
    return list(hits)
