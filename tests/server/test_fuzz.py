"""No request, however odd, gets a 5xx."""

import json
import os
import re

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode

EXAMPLES = int(os.environ.get("SUASION_TEST_EXAMPLES", "3"))
ODD = [
    "a\x00b",
    "\x00",
    "\ud800",
    "",
    " ",
    "é" * 300,
    10**30,
    -(10**400),
    1e308,
    float("nan"),
    None,
    [],
    {"a": {}},
]
ODD += [{"a\x00": "\ud800\x00", "n": 10**400}, "0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00"]
BODIES = {
    "/v1/conversations": {"customer_id": "c", "customer": {}, "campaign": "renewal", "opening": False},
    "/v1/tokens": {"customer_id": "c", "customer": {}, "minutes": 5, "conversation_id": None},
    "/v1/conversations/{id}/messages": {"text": "Hello"},
    "/v1/conversations/{id}/accept": {"offer": "loyalty"},
    "/v1/conversations/{id}/outcome": {"success": True, "value": 1},
    "/v1/conversations/{id}/takeover": {"name": "Ana"},
    "/v1/conversations/{id}/contact": {"contact": "a@b.example"},
    "/v1/conversations/{id}/say": {"text": "Hello"},
    "/v1/outcomes": {"customer_id": "c", "success": True, "value": 1, "at": None},
    "/v1/keys": {"name": "x"},
    "/v1/chat/completions": {"model": "renewal", "messages": [], "user": "c", "metadata": {}},
}


def test_schemathesis_finds_no_server_error(serve, any_db):
    server = serve(db=any_db)
    schema = schemathesis.openapi.from_dict(server.api.get("/openapi.json").json())
    for found in schema.get_all_operations():
        operation = found.ok()
        cases = operation.as_strategy() | operation.as_strategy(generation_mode=GenerationMode.NEGATIVE)
        known = {"id": server.start(customer_id="c")["id"]} if "/conversations/{id}" in operation.path else {}

        @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(cases)
        def check(case):
            body = case.body.get("arms") if isinstance(case.body, dict) else None
            if "'model'" in str(body):  # An arm's model would be fetched or called.
                return
            case.path_parameters = {**(case.path_parameters or {}), **known}  # noqa: B023
            response = case.call(base_url=server.url, headers={"Authorization": f"Bearer {server.key}"})
            assert response.status_code < 500, (case.method, case.path, case.query, case.body)

        check()


def test_values_that_databases_refuse_are_mended_or_refused(serve, any_db):
    server = serve(db=any_db)
    id = server.start(customer_id="c")["id"]
    for path, body in BODIES.items():
        for name, value in ((name, value) for name in body for value in ODD):
            content, headers = json.dumps(body | {name: value}), {"content-type": "application/json"}
            response = server.api.post(path.format(id=id), content=content, headers=headers)
            assert response.status_code < 500, (path, name, value)
    for path, operations in server.api.get("/openapi.json").json()["paths"].items():
        for odd in ("%00", "%ED%A0%80", "9" * 30) if "get" in operations else ():
            query = "&".join(f"{one['name']}={odd}" for one in operations["get"].get("parameters", ()))
            assert server.api.get(f"{re.sub('{.*?}', odd, path)}?{query}").status_code < 500, path
    for customer in ("c", "ab"):
        assert server.api.get(f"/v1/customers/{customer}").status_code == 200
