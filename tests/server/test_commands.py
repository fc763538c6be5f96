import os
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from typer.testing import CliRunner

from suasion.campaign import Campaign
from suasion.cli import build
from suasion.errors import InputError
from suasion.server import service
from suasion.store import conversations
from tests.loopback import Answer, Loopback
from tests.server.waiting import eventually

# The real command, but for the encoders, which would have to be downloaded.
SERVE = """
from suasion import cli
from suasion.server import service
from tests.standin import StandInEncoders
service.Encoders = StandInEncoders
cli.main()
"""


def suasion(*arguments):
    return CliRunner().invoke(build(), arguments, catch_exceptions=False).stdout.strip()


def test_keys_are_made_listed_and_revoked(server):
    key = suasion("keys", "create", "backend")
    assert server.client(key).get("/v1/models").status_code == 200
    suasion("keys", "revoke", key)
    assert server.client(key).get("/v1/models").status_code == 401
    assert re.search(r"revoked .* backend", suasion("keys", "list"))
    assert "suasion_session" in server.client().get(suasion("keys", "sign-in", "--url", server.url)).cookies


def test_a_port_in_use_is_one_clear_line():
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(InputError, match="another --host or --port"),
    ):
        suasion("serve", "--port", str(taken.getsockname()[1]))


def test_a_bare_serve_keeps_the_operators_own_campaign(serve, tmp_path, monkeypatch):
    (tmp_path / "shop").mkdir()
    (tmp_path / "shop/campaign.yaml").write_text("name: renewal\ngoal: Have them keep our own plan.")
    serve(campaign=tmp_path / "shop")

    def refuse(campaigns, *_, **__):
        raise InputError(campaigns[0].goal)

    monkeypatch.setattr(service, "Service", refuse)
    with pytest.raises(InputError, match="our own plan"):
        suasion("serve", "--port", "0")


def test_a_replica_needs_no_folder_and_stops_gracefully(serve, tmp_path):
    (tmp_path / "shop/docs").mkdir(parents=True)
    (tmp_path / "shop/campaign.yaml").write_text("goal: Have them renew the plan.")
    (tmp_path / "shop/docs/faq.md").write_text("The export of invoices is free.")
    first = serve(campaign=tmp_path / "shop")
    first.store.run_sync(conversations.save_campaign, Campaign(name="shop", goal="A draft tried in chat."))
    with Loopback(Answer("The export of invoices is free.", delay=1)) as model, ThreadPoolExecutor() as pool:
        options = ["shop", "--port", "0", "--method", "plain", "--model", "m", "--base-url", model.url]
        command = [sys.executable, "-c", SERVE, "serve", *options]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as replica:
            try:
                url = re.search(
                    r"(http://127\.0\.0\.1:\d+)/console/sign-in\?code=", replica.stdout.readline()
                )[1]
                reply = pool.submit(
                    httpx.post,
                    f"{url}/v1/conversations/{first.start()['id']}/messages",
                    json={"text": "Is the export of invoices free?"},
                    headers={"authorization": f"Bearer {first.key}"},
                    timeout=30,
                    trust_env=False,
                )
                eventually(lambda: model.requests)
                replica.send_signal(signal.SIGTERM)
                assert replica.wait(30) == 0
            finally:
                replica.kill()
    assert "Have them renew the plan." in str(model.requests[0])
    assert reply.result().json()["sources"][0]["source"] == "faq.md"
