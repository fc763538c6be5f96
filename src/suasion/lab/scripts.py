"""A customer of a campaign, written down so that code can tell which replies are right."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from suasion.campaign import Campaign
from suasion.files import Settings
from suasion.language.matching import has_phrase
from suasion.offers import Facts, Text
from suasion.text import unknown

Kind = Literal["winnable", "unsuited", "decided"]


def _listed(keys: object) -> object:
    """A lone key is a group of one."""
    return keys if isinstance(keys, list) else [keys]


class Point(Settings):
    """Something that a reply can convey."""

    claim: Text
    keys: Annotated[
        list[Annotated[list[Text], BeforeValidator(_listed), Field(min_length=1)]], Field(min_length=1)
    ]
    """A reply needs a phrase of each group."""

    def has_keys(self, text: str) -> bool:
        return all(any(has_phrase(text, key) for key in group) for group in self.keys)


class Need(Settings):
    """A worry or a question, and what meets it: the `answer`, or any one of the `offers`."""

    says: Text
    again: Text
    eased: Text
    answer: Point | None = None
    source: Text | None = None
    """The document that holds the answer."""
    offers: list[str] = []
    wrong: list[Point] = []
    """False statements that are easily made here."""

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if bool(self.answer) == bool(self.offers):
            raise ValueError("give either 'answer' or 'offers'")
        return self


class Cover(Settings):
    """The reason that they voice, where it is not the real one."""

    says: Text
    again: Text
    draws_out: Annotated[list[Text], Field(min_length=1)]
    """Questions that would bring out the real reason."""


class Script(Settings):
    about: Annotated[str, Field(max_length=2000)] = ""
    worth: float = Field(gt=0, allow_inf_nan=False)
    kind: Kind = "winnable"
    patience: int = Field(default=2, ge=1, le=10)
    """They leave at this many unhelpful replies."""
    cover: Cover | None = None
    reason: Need
    questions: Annotated[list[Need], Field(max_length=10)] = []
    no_deals: Text | None = None
    """What they say to an offer, if they want none."""
    yes: Text | None = None
    no: Text
    offers: dict[str, Point] = {}
    """How to tell that a reply makes each of the campaign's offers."""

    @model_validator(mode="after")
    def _playable(self) -> Self:
        wanted = [id for need in self.needs for id in need.offers]
        for id in set(wanted) - self.offers.keys():
            raise ValueError(unknown("offer", id, self.offers))
        if wanted and (self.no_deals or self.kind != "winnable"):
            raise ValueError("only a winnable customer without 'no_deals' can need an offer")
        if self.kind != "decided" and not self.yes:
            raise ValueError("'yes' is missing")
        heard = [self.cover.says, self.cover.again] if self.cover else []
        for need in self.needs:
            heard += [need.says, need.again]
            if need.answer and need.answer.has_keys(" \n".join(heard)):
                raise ValueError(
                    f"their own lines hold the keys of '{need.answer.claim}', so an echo could pass; "
                    "add a group that only the answer has"
                )
            heard.append(need.eased)
        return self

    @property
    def needs(self) -> list[Need]:
        return [self.reason, *self.questions]

    @property
    def max_turns(self) -> int:
        """The greeting, a reply for each step and each miss, and the reply to a no."""
        return 1 + bool(self.cover) + len(self.needs) + self.patience + bool(self.no_deals)

    def misfits(self, campaign: Campaign, customer: Facts) -> Iterator[str]:
        """Why it cannot be played on this campaign."""
        offers = {offer.id: offer for offer in campaign.offers}
        for id in offers.keys() - self.offers.keys():
            yield f"'offers' does not say how to tell the campaign's offer '{id}'"
        for id in self.offers.keys() - offers.keys():
            yield f"the campaign has no offer '{id}'"
        for id in (id for need in self.needs for id in need.offers):
            if id in offers and not offers[id].open_to(customer):
                yield f"the offer '{id}' is not open to this customer"
