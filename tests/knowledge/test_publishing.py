"""Only serving or publishing changes what replicas serve."""

import asyncio
import shutil

import pytest
from typer.testing import CliRunner

from suasion import Agent
from suasion.cli import build
from suasion.errors import InputError, NotFoundError
from suasion.knowledge.documents import Documents
from suasion.store import switches
from tests.knowledge.test_documents import replica, write
from tests.loopback import Answer, Loopback
from tests.scripted import Scripted
from tests.standin import StandInEncoders

LIVE, DRAFT = "There is a guarantee for 30 days.", "There is a guarantee for 90 days."


def agent(campaign, store, **options):
    model = Scripted(LIVE)
    return Agent(campaign, method="plain", model=model, db=store, encoders=StandInEncoders(), **options)


async def served(campaign, store):
    return [entry.text for entry in await replica(campaign, store).entries()]


@pytest.fixture
async def live(tmp_path, store):
    campaign = write(tmp_path / "live", {"terms.md": LIVE})
    async with agent(campaign, store):
        return campaign


@pytest.fixture(params=["copy", "live"])
def edited(request, tmp_path, live):
    """An edited copy of the campaign, or its own folder edited while nothing serves it."""
    return write(tmp_path / request.param, {"terms.md": DRAFT})


@pytest.fixture
def suasion(monkeypatch):
    monkeypatch.setattr("suasion.models.encoders.Encoders", StandInEncoders)
    monkeypatch.setitem(Agent.__init__.__kwdefaults__, "encoders", StandInEncoders())
    return lambda *arguments: CliRunner().invoke(build(), list(map(str, arguments)), input="")


def shelved(store, campaign):
    return asyncio.run(served(campaign, store))


@pytest.mark.parametrize(
    "command", ["search guarantee", "documents", "check Hello.", "chat", "simulate", "scenarios --count 1"]
)
def test_a_command_that_looks_changes_nothing(suasion, live, edited, store, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name, *rest = command.split()
    with Loopback(Answer("What would help?")) as model:
        for option, value in {"METHOD": "plain", "MODEL": "m", "BASE_URL": model.url}.items():
            monkeypatch.setenv(f"SUASION_{option}", value)
        suasion(name, edited.folder, *rest)
    indexed = store.run_sync(lambda c: c.exec_driver_sql("SELECT pieces FROM document_contents").all())
    assert DRAFT in str(indexed)
    assert shelved(store, live) == [LIVE]


async def test_looking_sees_its_own_folder_and_changes_nothing(live, edited, store):
    assert [hit.text for hit in await Documents(edited, store, StandInEncoders()).search("days")] == [DRAFT]
    async with agent(edited, store, simulated=True) as trial:
        assert (await trial.parts.documents.search("days"))[0].text == DRAFT
    assert await served(live, store) == [LIVE]


def test_publishing_makes_it_live(suasion, live, edited, store):
    assert "add --publish" in suasion("documents", edited.folder).stderr
    assert "whole folder" in str(suasion("documents", edited.folder, "terms.md", "--publish").exception)
    assert suasion("documents", edited.folder, "--publish").exit_code == 0
    assert shelved(store, store.run_sync(switches.campaign_to_serve, "shop")) == [DRAFT]
    assert "--publish" not in suasion("documents", edited.folder).stderr


async def test_a_real_agent_publishes_its_folder_but_never_displaces_another(live, store, tmp_path, caplog):
    assert store.run_sync(switches.campaign_to_serve, "shop").version == live.version
    async with agent(write(tmp_path / "copy", {"terms.md": DRAFT}), store) as other:
        assert (await other.parts.documents.search("days"))[0].text == DRAFT
    assert await served(live, store) == [LIVE]
    assert "another folder's documents" in caplog.text
    async with agent(write(live.folder, {"terms.md": "It is 45 days."}), store):
        assert await served(live, store) == ["It is 45 days."]


async def test_a_campaign_that_was_only_tried_is_never_served_by_name(tmp_path, any_store):
    async with agent(write(tmp_path), any_store, simulated=True):
        with pytest.raises(NotFoundError):
            await any_store.run(switches.campaign_to_serve, "shop")


async def test_a_fault_of_the_folder_never_reaches_a_customer(live, store, monkeypatch, caplog):
    async with agent(live, store) as real:
        monkeypatch.setattr("suasion.knowledge.folder.MAX_FILES", 1)
        write(live.folder, {"more.md": "More."})
        chat = await real.start(opening=False)
        reply = await chat.send("Is there a guarantee?")
        assert LIVE in reply.text
        assert str(live.folder) not in reply.model_dump_json()
        assert [hit.text for hit in await real.parts.documents.search("guarantee")] == [LIVE]
        assert caplog.text.count("has over 1 files") == 1
        with pytest.raises(InputError, match="has over 1 files"):
            await real.parts.documents.refresh()


async def test_a_folder_that_vanishes_does_not_empty_the_replicas(live, store):
    async with agent(live, store) as real:
        shutil.rmtree(live.folder)
        assert (await real.parts.documents.search("guarantee"))[0].text == LIVE
        assert await served(live, store) == [LIVE]
        assert "is gone" in real.parts.documents.problems[0]
        write(live.folder, {})
        assert await real.parts.documents.refresh() == []
    assert await served(live, store) == []
