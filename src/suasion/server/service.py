"""What every route shares: the database, the campaigns and their agents."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Annotated, Self

from fastapi import Depends, Request
from pydantic import Field

from suasion.agent import Agent
from suasion.campaign import Campaign
from suasion.errors import ConflictError, InputError, NotFoundError
from suasion.experiments.assignment import arm_for
from suasion.knowledge.documents import Documents
from suasion.knowledge.served import until_servable
from suasion.language.packs import Language
from suasion.models import Model, open_models
from suasion.models.encoders import Encoders
from suasion.offers import Fact, Offer
from suasion.server.bodies import Body, Name
from suasion.server.metrics import Metrics
from suasion.server.options import Options
from suasion.server.spending import Budget, Metered
from suasion.store import Store, conversations, experiments, switches
from suasion.store.conversations import Conversation, Mode
from suasion.store.experiments import Arm
from suasion.text import unknown

log = logging.getLogger("suasion.server")


class Start(Body):
    """How a conversation begins."""

    campaign: Name | None = None
    """May be left out when the server has one campaign."""
    customer_id: Name | None = None
    visitor: Name | None = None
    """For someone with no `customer_id`: a random id that their browser keeps."""
    customer: dict[str, Fact | None] = Field(default_factory=dict)
    """The facts that offers' conditions test. The model sees them too."""
    language: Language | None = None
    mode: Mode = "agent"
    """With "suggest", replies are drafts for a team member and the customer is shown none."""
    simulated: bool = False
    """A trial. It counts in no result, teaches nothing to real conversations and sends no webhook."""


class Variant(Body):
    """How a conversation's agent differs from its campaign's own. It is stored with the conversation."""

    agent: bool = True
    """False for a customer who is held out: their conversation has no turns, but can have an outcome."""
    method: str | None = None
    model: str | None = None
    playbook: str | None = None
    """The text of a playbook.yaml."""
    offers: list[Offer] | None = None
    experiment: str | None = None
    arm: str | None = None

    @classmethod
    def of(cls, arm: Arm, experiment: str) -> Self:
        return cls(**arm.model_dump(exclude={"name", "weight"}), experiment=experiment, arm=arm.name)


class Service:
    """Use it in `async with`. It holds nothing that another replica could not read from the database."""

    def __init__(
        self,
        campaigns: Sequence[Campaign],
        store: Store,
        *,
        method: str | None = None,
        model: str | Model = "local",
        role_models: Mapping[str, str | Model] | None = None,
        base_url: str | None = None,
        knowledge: Path | None = None,
        encoders: Encoders | None = None,
        options: Options | None = None,
    ) -> None:
        self.store, self.options, self.metrics = store, options or Options(), Metrics()
        self.campaigns = {campaign.name: campaign for campaign in campaigns}
        if len(self.campaigns) < len(campaigns):
            raise InputError("two campaigns have the same name; give each its own 'name' in campaign.yaml")
        self.budget = Budget(store, self.options)
        self.paused: set[str] = set()
        """The paused campaigns, at most a second out of date."""
        self.replying: set[asyncio.Task[object]] = set()
        self._base_url = base_url
        opened = open_models({"": model, **(role_models or {})}, base_url)
        roles = {role: Metered(one, self.budget, self.metrics) for role, one in opened.items()}
        self._models = list(roles.values())
        default = roles.pop("")
        self._by_spec: dict[str, Model] = {model if isinstance(model, str) else model.name: default}
        encoders = encoders or Encoders()
        self._own = {
            name: Agent(
                campaign,
                method=method,
                model=default,
                role_models=roles,
                db=store,
                knowledge=knowledge,
                background=True,
                encoders=encoders,
            )
            for name, campaign in self.campaigns.items()
        }
        self._varied: dict[tuple[str, bool, str], Agent] = {}
        self._opened = AsyncExitStack()

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as opened:
            opened.push_async_callback(self._close_models)
            for agent in self._own.values():
                await opened.enter_async_context(agent)
                # Load the gate now, so that the first customer does not wait for it.
                await agent.parts.gate.read("Hello there")
            await until_servable(self.documents.values())
            for campaign in self.campaigns.values():
                if campaign.folder:
                    await self.store.run(switches.set_served, campaign)
            await self.refresh()
            self._opened = opened.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._opened.aclose()

    async def _close_models(self) -> None:
        for model in self._models:
            await model.close()

    async def refresh(self) -> None:
        """Learn what other replicas have spent and paused."""
        await self.budget.share()
        self.paused = await self.store.run(switches.paused)

    @property
    def documents(self) -> dict[str, Documents]:
        return {name: agent.parts.documents for name, agent in self._own.items()}

    async def pause(self, campaign: str, paused: bool) -> None:
        await self.store.run(switches.set_paused, self.campaign(campaign).name, paused)
        self.paused = await self.store.run(switches.paused)

    def campaign(self, name: str | None) -> Campaign:
        if name is None and len(self.campaigns) == 1:
            [name] = self.campaigns
        if name is None:
            raise InputError(f"'campaign' is missing; choose from {', '.join(self.campaigns)}")
        if name not in self.campaigns:
            raise NotFoundError(unknown("campaign", name, self.campaigns))
        return self.campaigns[name]

    async def agent(self, name: str | None, variant: Variant | None = None, simulated: bool = False) -> Agent:
        """The campaign's own agent, or a variant of it. An unusable variant is an `InputError`."""
        own, variant = self._own[self.campaign(name).name], variant or Variant()
        changes = variant.model_dump(include={"method", "model", "playbook", "offers"}, exclude_none=True)
        if changes.get("method") == own.method.name:
            del changes["method"]
        if not changes and not simulated:
            return own
        key = (own.campaign.name, simulated, repr(changes))
        if key not in self._varied:
            replaced = {
                name: value for name, value in variant if name in {"playbook", "offers"} & changes.keys()
            }
            if variant.offers is not None:
                replaced["translations"] = _without_changed_offers(own.campaign, variant.offers)
            self._varied[key] = own.varied(
                own.campaign.model_copy(update=replaced),
                changes.get("method", own.method),
                await self._model(variant.model) if variant.model else None,
                simulated=simulated,
            )
        return self._varied[key]

    async def _model(self, spec: str) -> Model:
        if spec not in self._by_spec:
            # Beside the server's own model, so that the base URL goes only to a model that it suits.
            own = next(iter(self._by_spec))
            model = open_models({"": own, "arm": spec} if self._base_url else {"arm": spec}, self._base_url)
            self._by_spec[spec] = metered = Metered(model["arm"], self.budget, self.metrics)
            self._models.append(metered)
        await self._by_spec[spec].start()
        return self._by_spec[spec]

    async def agent_of(self, conversation: Conversation) -> Agent:
        """The agent that carries a conversation on, whichever replica started it."""
        variant = Variant(**{"method": conversation.method, **conversation.variant})
        return await self.agent(conversation.campaign, variant, conversation.simulated)

    async def _assign(self, campaign: Campaign, who: str) -> Variant | None:
        """`who` is the customer's id or else their browser's, or else the conversation's."""
        experiment = await self.store.run(experiments.running, campaign.name)
        return Variant.of(arm_for(experiment, who), experiment.id) if experiment else None

    async def start(self, start: Start, id: str) -> Conversation:
        """Store a conversation with no turns yet. Starting again with the same `id` gives the same one."""
        campaign = self.campaign(start.campaign)
        facts = {name: fact for name, fact in start.customer.items() if fact is not None}
        try:
            conversation = await self.store.run(conversations.get, id)
        except NotFoundError:
            variant = (
                None
                if start.simulated
                else await self._assign(campaign, start.customer_id or start.visitor or id)
            )
            agent = await self.agent(campaign.name, variant, start.simulated)
            await agent.start(
                facts,
                customer_id=start.customer_id,
                visitor=start.visitor,
                language=start.language,
                opening=False,
                mode=start.mode,
                id=id,
                variant=(variant or Variant()).model_dump(mode="json", exclude_defaults=True),
            )
            conversation = await self.store.run(conversations.get, id)
        stored = (conversation.campaign, conversation.customer_id, conversation.simulated)
        if stored != (campaign.name, start.customer_id, start.simulated) or (
            conversation.customer != facts and not conversation.expired_at
        ):
            raise ConflictError("this key already started another conversation; give each its own key")
        return conversation


def _without_changed_offers(campaign: Campaign, offers: Sequence[Offer]) -> dict[Language, dict[str, str]]:
    """The translation of an offer's old terms must not be shown for its new ones."""
    kept = {(offer.id, offer.text) for offer in offers}
    stale = {offer.id for offer in campaign.offers if (offer.id, offer.text) not in kept}
    return {
        language: {key: text for key, text in texts.items() if key not in stale}
        for language, texts in campaign.translations.items()
    }


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


Served = Annotated[Service, Depends(_service)]
