"""Real servers on loopback, with a scripted model and stand-in encoders.

def test_something(serve):
    server = serve(Scripted("What would help?"), allow_origin=["https://shop.example"])
    id = server.start(customer_id="c1")["id"]
    assert server.send(id, "Too dear.")["text"]
"""

import asyncio
import threading
from contextlib import ExitStack

import httpx
import pytest

from suasion.campaign import Campaign
from suasion.server.listen import Server, address, bind
from suasion.server.options import Options
from suasion.server.service import Service
from suasion.server.sign_in import sign_in_link
from suasion.store import Store, keys
from tests.scripted import Scripted
from tests.standin import StandInEncoders

# One for all tests, because the gate is fitted once for each.
ENCODERS = StandInEncoders()


class Running:
    """`api` is a client with a secret key; `store` and `service` are the server's own."""

    def __init__(self, service):
        self.service, self.store = service, service.store
        listener = bind("127.0.0.1", 0)
        self.url = address(listener)
        self._server, self._clients = Server(service, listener), []
        ready = threading.Event()

        async def listen():
            self._loop = asyncio.get_running_loop()
            try:
                await self._server.listen(ready.set)
            finally:
                ready.set()

        self._thread = threading.Thread(target=lambda: asyncio.run(listen()), daemon=True)
        self._thread.start()
        ready.wait()
        self.key = self.new_key("secret")
        self.api = self.client(self.key)

    def stop(self):
        self._server.should_exit = True
        self._thread.join()
        for client in self._clients:
            client.close()

    def run(self, coroutine):
        """Run a coroutine of the service's on the server's event loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def new_key(self, kind):
        return self.store.run_sync(keys.create, kind, "test")[1]

    def client(self, key=None, **headers):
        if key:
            headers["authorization"] = f"Bearer {key}"
        # Loading the certificates would take longer than most tests.
        client = httpx.Client(base_url=self.url, headers=headers, timeout=30, trust_env=False, verify=False)
        self._clients.append(client)
        return client

    def sign_in_link(self):
        return self.store.run_sync(sign_in_link, self.url)

    def console(self):
        """A client that is signed in, and that writes as the console's own pages do."""
        client = self.client(origin=self.url)
        client.get(self.sign_in_link())
        return client

    def post(self, path, key=None, **body):
        response = self.api.post(path, json=body, headers={"idempotency-key": key} if key else {})
        assert response.is_success, response.text
        return response.json()

    def start(self, **body):
        return self.post("/v1/conversations", **{"opening": False, **body})

    def send(self, id, text, key=None):
        return self.post(f"/v1/conversations/{id}/messages", key, text=text)

    def read(self, id):
        return self.api.get(f"/v1/conversations/{id}").raise_for_status().json()

    def widget(self, **start):
        """A client with a widget's token, and the address of its conversation, which is started."""
        issued = self.post("/v1/tokens", **start)
        client = self.client(issued["token"])
        client.post("/v1/conversations", json={"opening": False}).raise_for_status()
        return client, f"/v1/conversations/{issued['conversation_id']}"


@pytest.fixture
def serve(tmp_path):
    """Starts a server. Those of one test share a database, as replicas do. Other keywords are `Options`."""
    with ExitStack() as stack:

        def start(model=None, *, campaign="renewal", method="plain", db=None, **options):
            store = Store(db or tmp_path / "suasion.db")
            stack.callback(store.close)
            named = campaign if isinstance(campaign, list) else [campaign]
            service = Service(
                [one if isinstance(one, Campaign) else Campaign.load(one) for one in named],
                store,
                method=method,
                model=model or Scripted("What would make it worth keeping for you?"),
                encoders=ENCODERS,
                options=Options(**options),
            )
            running = Running(service)
            stack.callback(running.stop)
            return running

        yield start


@pytest.fixture
def server(serve):
    return serve()
