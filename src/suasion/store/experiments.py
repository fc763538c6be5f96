"""Experiments and their arms.

A customer's arm is kept only on their conversations, so erasing those leaves nothing of them here.
"""

from collections import Counter
from datetime import datetime
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator
from sqlalchemy import JSON, Column, ColumnElement, Connection, Integer, String, Table, select, update

from suasion.dialogue import Record
from suasion.errors import ConflictError, NotFoundError
from suasion.files import Settings
from suasion.offers import Offer
from suasion.store.database import upsert
from suasion.store.schema import Moment, metadata, now

experiments = Table(
    "experiments",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("campaign", String, nullable=False),
    Column("arms", JSON, nullable=False),
    Column("window_days", Integer, nullable=False),
    Column("salt", String, nullable=False),
    # The campaign's name until the experiment stops, so that the database itself allows only one at a time.
    Column("running_on", String, unique=True),
    Column("started_at", Moment, nullable=False),
    Column("stopped_at", Moment),
)

_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


class Arm(Settings):
    """What is left out is the campaign's own."""

    name: _Name
    weight: float = Field(default=1, ge=0.001, le=1_000_000)
    agent: bool = Field(default=True, description="False holds its customers out: they are shown no chat.")
    method: _Name | None = None
    model: _Name | None = None
    playbook: str | None = Field(default=None, description="The text of a playbook.yaml.")
    offers: list[Offer] | None = Field(default=None, description="In place of the campaign's offers.")

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for key in ("method", "model", "playbook", "offers"):
            if not self.agent and getattr(self, key) is not None:
                raise ValueError(f"the arm '{self.name}' has no agent, so it can have no {key}; remove one")
        for id, count in Counter(offer.id for offer in self.offers or ()).items():
            if count > 1:
                raise ValueError(f"the arm '{self.name}' has two offers with the id '{id}'; rename one")
        return self


class Experiment(Record):
    id: str
    name: str
    campaign: str
    arms: list[Arm]
    window_days: int
    salt: str = Field(default="", exclude=True)
    started_at: datetime
    stopped_at: datetime | None = None


def create(connection: Connection, experiment: Experiment) -> Experiment:
    """Store it, unless its id is stored already. Returns what is stored."""
    row = experiment.model_dump() | {"salt": experiment.salt, "running_on": experiment.campaign}
    connection.execute(upsert(connection, experiments).on_conflict_do_nothing(), row)
    stored = next(iter(_where(connection, experiments.c.id == experiment.id)), None)
    if stored is None:
        raise ConflictError(f"an experiment is already running on '{experiment.campaign}'; stop it first")
    if (stored.name, stored.campaign, stored.arms) != (experiment.name, experiment.campaign, experiment.arms):
        raise ConflictError("this key already started another experiment; give each its own key")
    return stored


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Experiment]:
    query = select(experiments).where(*conditions).order_by(experiments.c.started_at.desc())
    return [Experiment(**row) for row in connection.execute(query).mappings()]


def get(connection: Connection, id: str) -> Experiment:
    for experiment in _where(connection, experiments.c.id == id):
        return experiment
    raise NotFoundError(f"there is no experiment '{id}'")


def running(connection: Connection, campaign: str) -> Experiment | None:
    return next(iter(_where(connection, experiments.c.running_on == campaign)), None)


def listed(connection: Connection, campaign: str | None = None) -> list[Experiment]:
    """The newest first."""
    return _where(connection) if campaign is None else _where(connection, experiments.c.campaign == campaign)


def stop(connection: Connection, id: str) -> Experiment:
    live = (experiments.c.id == id) & experiments.c.stopped_at.is_(None)
    connection.execute(update(experiments).where(live), {"running_on": None, "stopped_at": now()})
    return get(connection, id)
