"""Searching the operator's documents."""

import asyncio

from suasion.campaign import Campaign
from suasion.dialogue import Source
from suasion.files import read_text
from suasion.mind import Mind
from suasion.models.encoders import Encoders
from suasion.store import Store


class Hit(Source):
    excerpt: str = ""
    """The heading and the few sentences or rows that answer best: what a prompt should hold."""
    score: float = 0.0
    relevant: bool = True
    """Whether the piece plausibly answers the query at all."""
    tags: list[str] = []
    links: list[str] = []


class Documents:
    def __init__(self, campaign: Campaign, store: Store, encoders: Encoders) -> None:
        self._folder, self._encoders = campaign.folder, encoders

    async def refresh(self) -> list[str]:
        return []

    async def search(
        self, query: str, *, mind: Mind | None = None, limit: int = 3, rerank: bool = True
    ) -> list[Hit]:
        files = self._folder.glob("docs/*.md") if self._folder else []
        found = [(file.name, text) for file in files for text in read_text(file).split("\n#") if text.strip()]
        if not found:
            return []
        scores = await asyncio.to_thread(self._encoders.relevance, [(query, text) for _, text in found])
        best = sorted(zip(scores.tolist(), found, strict=True), reverse=True)[:limit]
        return [Hit(source=name, text=text, excerpt=text, score=s, relevant=s > -4) for s, (name, text) in best]
