"""May this be said?"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from suasion.campaign import Campaign
from suasion.dialogue import Message, Reason, Source
from suasion.knowledge.documents import Documents
from suasion.models.encoders import Encoders
from suasion.offers import Facts, Offer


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


@dataclass(frozen=True)
class Verdict:
    reasons: list[Reason] = field(default_factory=list)
    offers: list[str] = field(default_factory=list)
    """The ids of the open offers that the text makes."""
    sources: list[Source] = field(default_factory=list)
    """The pieces of the documents that backed it."""

    @property
    def allowed(self) -> bool:
        return not self.reasons


class Guard:
    def __init__(self, documents: Documents, encoders: Encoders) -> None:
        self._documents = documents
        self._encoders = encoders

    async def check(self, text: str, evidence: Evidence) -> Verdict:
        return Verdict()
