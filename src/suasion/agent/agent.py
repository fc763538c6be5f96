"""An agent: a campaign, a method and models, with a database for its conversations."""

import asyncio
import logging
import os
import random
import uuid
from collections.abc import Callable, Mapping
from contextlib import AsyncExitStack
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from pydantic import ValidationError

from suasion.agent.chat import Chat
from suasion.agent.parts import Parts
from suasion.campaign import Campaign
from suasion.dialogue import Case
from suasion.errors import ConflictError, InputError
from suasion.files import first_fault
from suasion.guard.check import Guard
from suasion.knowledge.documents import Documents
from suasion.knowledge.experience import Experience, StoredExperience
from suasion.knowledge.playbook import Playbook
from suasion.knowledge.served import ServedDocuments
from suasion.language.packs import Language
from suasion.methods import Method, open_method
from suasion.models import Model, open_models
from suasion.models.encoders import Encoders
from suasion.offers import Facts
from suasion.store import Store, conversations, turns
from suasion.store.conversations import Conversation, Mode
from suasion.store.schema import now
from suasion.text import unknown

ROLES = (
    "persuader",
    "mind",
    "configurator",
    "perception",
    "world_model",
    "evaluator",
    "analyst",
    "reader",
    "checker",
)
MAX_FACTS_CHARACTERS = 4000

_REAL_ENCODERS = Encoders()
log = logging.getLogger("suasion")


def check_facts(customer: Mapping[str, object] | None) -> None:
    if len(str(customer)) > MAX_FACTS_CHARACTERS:
        raise InputError(
            f"the customer's facts are longer than {MAX_FACTS_CHARACTERS:,} characters; send fewer"
        )


class Agent:
    """Use it in `async with`. It closes the models and the database that it opened, not those handed to it.

    `knowledge` is a file of experience to start from; an `Experience` object replaces the database's.
    `simulated` keeps these conversations and their outcomes apart from real ones, and publishes no documents.
    `guard=False` and `detect_acceptance=False` are for the lab, where a judge says who accepted.
    `background=True` is for the server: it indexes documents beside its replies, which never wait for that.
    """

    def __init__(
        self,
        campaign: Campaign,
        *,
        method: str | Method | None = None,
        model: str | Model | None = None,
        role_models: Mapping[str, str | Model] | None = None,
        base_url: str | None = None,
        db: str | Path | Store | None = None,
        knowledge: str | Path | Experience | None = None,
        simulated: bool = False,
        guard: bool = True,
        detect_acceptance: bool = True,
        background: bool = False,
        encoders: Encoders = _REAL_ENCODERS,
        on_call: Callable[[str], None] | None = None,
    ) -> None:
        for role in set(role_models or ()) - set(ROLES):
            raise InputError(unknown("role", role, ROLES))
        method = method or os.environ.get("SUASION_METHOD")
        model = model or os.environ.get("SUASION_MODEL") or "local"
        base_url, db = base_url or os.environ.get("SUASION_BASE_URL"), db or os.environ.get("SUASION_DB")
        self.campaign, self.method, self.simulated = campaign, open_method(method), simulated
        self._specs = {"": model, **(role_models or {})}
        self._models = open_models(self._specs, base_url)
        self._playbook = Playbook.of(campaign)
        self._db, self._knowledge, self._encoders = db, knowledge, encoders
        self._guarded, self._detect_acceptance, self._on_call = guard, detect_acceptance, on_call
        self._version, self._background = campaign.version, background
        self._given: list[Case] = []
        self._parts: Parts | None = None
        self._opened = AsyncExitStack()

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as opened:
            store = self._db if isinstance(self._db, Store) else await asyncio.to_thread(Store, self._db)
            if store is not self._db:
                opened.callback(store.close)
            experience = await self._experience(store)
            for role, model in self._models.items():
                if model is not self._specs[role]:
                    opened.push_async_callback(model.close)
                await model.start()
            await store.run(conversations.save_campaign, self.campaign)
            documents = await self._documents(store, opened)
            self._parts = Parts(
                campaign=self.campaign,
                method=self.method,
                model=self._models[""],
                roles=self._models,
                store=store,
                encoders=self._encoders,
                documents=documents,
                playbook=self._playbook,
                experience=experience,
                guard=Guard(documents, self._encoders) if self._guarded else None,
                detect_acceptance=self._detect_acceptance,
                on_call=self._on_call,
            )
            self._opened = opened.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        self._parts = None
        await self._opened.aclose()

    async def _documents(self, store: Store, opened: AsyncExitStack) -> Documents:
        if self._background:
            return await opened.enter_async_context(ServedDocuments(self.campaign, store, self._encoders))
        documents = Documents(self.campaign, store, self._encoders, "look" if self.simulated else "serve")
        for problem in await documents.refresh():
            log.warning("%s", problem)
        if not self.simulated and await documents.differs_from_published():
            log.warning("replicas serve another folder's documents; see 'suasion documents --publish'")
        return documents

    async def _experience(self, store: Store) -> Experience:
        knowledge = self._knowledge
        if knowledge:
            start = knowledge if isinstance(knowledge, Experience) else Experience.load(knowledge)
            self._given = await start.cases()
        if isinstance(knowledge, Experience):
            return knowledge
        return StoredExperience(store, simulated=self.simulated, given=self._given)

    @property
    def parts(self) -> Parts:
        if self._parts is None:
            raise InputError("the agent is not open; use it as 'async with Agent(...) as agent'")
        return self._parts

    def varied(
        self, campaign: Campaign, method: str | Method, model: Model | None, *, simulated: bool
    ) -> Self:
        """An open agent on this one's documents and database, with other offers, playbook, method or model.

        Its campaign is not stored, so it never becomes what a replica loads by name.
        """
        other, parts = copy(self), self.parts
        other.campaign, other.method, other.simulated = campaign, open_method(method), simulated
        other._opened = AsyncExitStack()
        other._parts = replace(
            parts,
            campaign=campaign,
            method=other.method,
            model=model or parts.model,
            roles={} if model else parts.roles,
            playbook=Playbook.of(campaign),
        )
        if simulated != self.simulated:
            experience = StoredExperience(parts.store, simulated=simulated, given=self._given)
            other._parts = replace(other._parts, experience=experience)
        return other

    async def start(
        self,
        customer: Facts | None = None,
        *,
        customer_id: str | None = None,
        visitor: str | None = None,
        language: Language | None = None,
        opening: bool = True,
        mode: Mode = "agent",
        id: str | None = None,
        seed: int | None = None,
        variant: Mapping[str, Any] | None = None,
    ) -> Chat:
        """Begin a conversation. The agent speaks first, in `chat.opening`, unless `opening` is False.

        `customer` holds the facts that offers' conditions test; `customer_id`, or for someone anonymous
        `visitor`, lets what they said and were offered hold across conversations. Starting again with the
        same `id` gives the same conversation.
        """
        check_facts(customer)
        language = language or self.campaign.opening_language
        self.campaign.check_language(language)
        try:
            conversation = Conversation(
                id=id or uuid.uuid4().hex,
                campaign=self.campaign.name,
                campaign_version=self._version,
                method=self.method.name,
                model=self.parts.model.name,
                simulated=self.simulated,
                customer_id=customer_id,
                visitor=visitor if customer_id is None else None,
                customer={name: fact for name, fact in (customer or {}).items() if fact is not None},
                language=language,
                seed=random.getrandbits(31) if seed is None else seed % 2**31,
                mode=mode,
                variant=dict(variant or {}),
                started_at=now(),
                updated_at=now(),
            )
        except ValidationError as error:
            raise InputError(first_fault(error)) from error
        chat = self.chat(await self.parts.store.run(conversations.create, conversation))
        if opening:
            await chat.open()
        return chat

    async def resume(self, id: str) -> Chat:
        """Carry on a stored conversation, or record its outcome. It runs on the campaign as it is now."""
        chat = self.chat(await self.parts.store.run(conversations.get, id))
        first = await self.parts.store.run(turns.first, id)
        chat.opening = first.reply if first and first.message is None else None
        return chat

    def chat(self, conversation: Conversation, *, paused: bool = False) -> Chat:
        """The chat for a conversation that has already been read from the database."""
        theirs = (conversation.campaign, conversation.method, conversation.simulated)
        if theirs != (self.campaign.name, self.method.name, self.simulated):
            kind = "simulated" if conversation.simulated else "real"
            raise ConflictError(
                f"conversation {conversation.id} is a {kind} one of the campaign '{conversation.campaign}' "
                f"with the method '{conversation.method}'; carry it on with the same"
            )
        return Chat(self.parts, conversation.id, paused=paused)
