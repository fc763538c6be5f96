"""The application: routes behind the door, on one service."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware

from suasion.server import (
    admin,
    completions,
    console,
    conversations,
    customers,
    experiments,
    handoffs,
    insights,
    knowledge,
    outcomes,
    sign_in,
)
from suasion.server.door import Door
from suasion.server.faults import Failure, error_response
from suasion.server.service import Service
from suasion.server.widget import routes as widget


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """The door checks keys, so no route declares that it needs one."""
        schema = super().openapi()
        schema["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
        for path, operations in schema["paths"].items():
            for operation in operations.values() if path.startswith("/v1") else ():
                operation["security"] = [{"key": []}]
        return schema


async def _refuse(_: Request, error: Exception) -> Response:
    return error_response(error)


def create_app(service: Service) -> FastAPI:
    """Serve it inside `upkeep.running(service)`, as `listen.Server` does."""
    app = _App(
        title="Suasion",
        version=version("suasion"),
        # FastAPI's own documentation pages load scripts from other sites.
        docs_url=None,
        redoc_url=None,
        # Its traces would hold whole addresses, and its logs the text of exceptions.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        responses={status: {"model": Failure, "description": "Refused"} for status in ("4XX", 503)},
        exception_handlers={HTTPException: _refuse, RequestValidationError: _refuse},
    )
    app.state.service = service
    app.include_router(conversations.router)
    app.include_router(handoffs.router)
    app.include_router(outcomes.router)
    app.include_router(customers.router)
    app.include_router(completions.router)
    app.include_router(experiments.router)
    app.include_router(widget.router)
    app.include_router(admin.router)
    app.include_router(admin.monitoring)
    app.include_router(sign_in.router)
    app.include_router(insights.router)
    app.include_router(knowledge.router)
    app.include_router(console.router)
    app.add_middleware(Door, service=service)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=service.options.allow_origin,
        allow_methods=["GET", "POST"],
        allow_headers=["Authorization", "Idempotency-Key"],
        expose_headers=["Retry-After"],
    )
    return app
