"""What a turn's decision rests on besides the state and the reading, and which offers that leaves open."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from suasion.campaign import Campaign
from suasion.language.reference import Subjects
from suasion.offers import Facts, Offer, eligible
from suasion.state import Shown, Standing, State


@dataclass(frozen=True)
class Situation:
    campaign: Campaign
    conversation: str
    customer: Facts
    now: datetime
    opening: bool = False
    pressed: str | None = None
    """The offer whose button they pressed."""
    follows: bool = True
    """The message comes straight after the agent's last reply, so it can answer that reply."""
    offered: bool = False
    """This conversation has made an offer."""
    waiting: bool = False
    """They are in the queue for a team member."""
    silent: bool = False
    """A team member holds the chat."""
    paused: bool = False
    out_of_turns: bool = False

    def holding(self, standing: Standing) -> list[str]:
        """The shown offers that can still be accepted, the latest last."""
        return standing.holding([offer.id for offer in self.campaign.offers], self.now)

    def _as_shown(self, standing: Standing, ids: Iterable[str | None]) -> list[Offer]:
        """These offers on the terms that were shown, in the campaign's order."""
        shown = {id: standing.offers[id] for id in ids if id in standing.offers}
        return [
            offer.model_copy(update={"text": shown[offer.id].text, "cost": shown[offer.id].cost})
            for offer in self.campaign.offers
            if offer.id in shown
        ]

    def subjects(self, standing: Standing) -> Subjects:
        """What their yes could be to."""
        campaign = self.campaign
        steps = [campaign.next_step, *(texts.get("next_step") for texts in campaign.translations.values())]
        return Subjects(
            {id: [one.text, *one.translations.values()] for id, one in standing.offers.items()},
            [step for step in steps if step] or [campaign.goal],
        )

    def theirs(self, standing: Standing) -> list[Offer]:
        """The offers that hold, and the one that they accepted."""
        accepted = standing.accepted.offer if standing.accepted else None
        return self._as_shown(standing, [*self.holding(standing), accepted])

    def on_shown_terms(self, standing: Standing) -> Campaign:
        """The campaign as it is for this person: what they were shown outlasts the operator's edits."""
        campaign = self.campaign
        shown = {offer.id: offer for offer in self.theirs(standing)}
        translations = {
            language: {key: text for key, text in texts.items() if key not in shown}
            for language, texts in campaign.translations.items()
        }
        for id in shown:
            for language, text in standing.offers[id].translations.items():
                translations.setdefault(language, {})[id] = text
        offers = [shown.get(offer.id, offer) for offer in campaign.offers]
        return campaign.model_copy(update={"offers": offers, "translations": translations})

    def open_offers(self, standing: Standing) -> list[Offer]:
        """Those that may be stated: the ones that hold and were not turned down, then the ones to be made."""
        held, shown = self.holding(standing), standing.offers
        spent = {*held, *(id for id in shown if shown[id].redeemed)}
        unspent = [offer for offer in self.campaign.offers if offer.id not in spent and not self.paused]
        return [
            *self._as_shown(standing, (id for id in held if not shown[id].declined)),
            *eligible(unspent, self.customer, {id: shown[id].times for id in shown}),
        ]

    def showing(self, state: State, ids: Iterable[str]) -> State:
        """The state once a reply has stated these offers. Stating one again does not prolong it."""
        offers, held, on_table = dict(state.standing.offers), self.holding(state.standing), [*state.on_table]
        for id in dict.fromkeys(ids):
            earlier = offers.pop(id, None)
            offers[id] = earlier if earlier and (id in held or earlier.redeemed) else self._anew(id, earlier)
            on_table += [id] * (id not in on_table)
        return state.but(standing=state.standing.but(offers=offers), on_table=on_table)

    def _anew(self, id: str, earlier: Shown | None) -> Shown:
        offer = next(offer for offer in self.campaign.offers if offer.id == id)
        translations = self.campaign.translations
        return Shown(
            text=offer.text,
            translations={language: texts[id] for language, texts in translations.items() if id in texts},
            cost=offer.cost,
            until=self.now + timedelta(days=offer.valid_days),
            times=earlier.times + 1 if earlier else 1,
        )
