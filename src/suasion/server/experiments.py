"""Starting, stopping and reading live A/B tests."""

import asyncio
import secrets

from fastapi import APIRouter
from pydantic import Field, field_validator

from suasion.errors import InputError
from suasion.experiments.results import Results, analyse
from suasion.methods import METHODS
from suasion.server.bodies import Body, IdempotencyKey, Name, request_id
from suasion.server.service import Served, Variant
from suasion.store import experiments, participants
from suasion.store.experiments import Arm, Experiment
from suasion.store.schema import now
from suasion.text import unknown

router = APIRouter(prefix="/v1/experiments", tags=["experiments"])


class NewExperiment(Body):
    name: Name
    campaign: Name | None = None
    """May be left out when the server has one campaign."""
    arms: list[Arm] = Field(min_length=2, max_length=8)
    """The first is the baseline. Arms and weights cannot be changed later."""

    @field_validator("arms")
    @classmethod
    def _usable(cls, arms: list[Arm]) -> list[Arm]:
        if len({arm.name.casefold() for arm in arms}) < len(arms):
            raise ValueError("two arms have the same name; give each its own")
        for arm in arms:
            # Or whoever holds a key could have the server run any Python file, or fetch and load any model.
            if ":" in (arm.method or ""):
                raise ValueError("an arm cannot name a method's file; start the server on it with --method")
            if arm.method and arm.method not in METHODS:
                raise ValueError(unknown("method", arm.method, METHODS))
            provider, _, source = (arm.model or "").partition(":")
            if provider.strip().lower() == "local" and source:
                raise ValueError(
                    "an arm cannot name a model to download or load; "
                    "start the server on it with --model, and leave 'model' out of its arm"
                )
        return arms


@router.post("", status_code=201)
async def start_experiment(
    service: Served, body: NewExperiment, idempotency_key: IdempotencyKey = None
) -> Experiment:
    """From now on, every real conversation of the campaign is given an arm."""
    campaign, id = service.campaign(body.campaign), request_id("experiment", idempotency_key)
    for arm in body.arms:
        try:  # Now, so that no customer is the first to meet an arm that cannot run.
            await service.agent(campaign.name, Variant.of(arm, id))
        except InputError as error:
            raise InputError(f"the arm '{arm.name}': {error}") from error
    experiment = Experiment(
        id=id,
        name=body.name,
        campaign=campaign.name,
        arms=body.arms,
        window_days=campaign.attribution_days,
        salt=secrets.token_hex(16),
        started_at=now(),
    )
    return await service.store.run(experiments.create, experiment)


@router.get("")
async def list_experiments(service: Served, campaign: str | None = None) -> list[Experiment]:
    """The newest first."""
    return await service.store.run(experiments.listed, campaign)


@router.get("/{id}")
async def get_results(service: Served, id: str) -> Results:
    """The intervals hold together with 95% confidence, however often they are read."""
    experiment = await service.store.run(experiments.get, id)
    customers = await service.store.run(participants.customers, experiment)
    return await asyncio.to_thread(analyse, experiment, customers, now())


@router.post("/{id}/stop")
async def stop_experiment(service: Served, id: str) -> Experiment:
    """Assign nobody more. Conversations under way keep their arm, and outcomes still count."""
    return await service.store.run(experiments.stop, id)
