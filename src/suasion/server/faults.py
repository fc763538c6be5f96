"""One shape for every error, which is also the shape that OpenAI's clients read."""

import re
import traceback

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from suasion.errors import ConflictError, InputError, ModelError, NotFoundError, StoreError
from suasion.files import first_fault
from suasion.server.service import log
from suasion.text import storable

_QUOTED = re.compile(r"\((HTTP \d+)?.*\)")
_TYPES = {
    401: "unauthorized",
    403: "forbidden",
    404: "not_found",
    409: "conflict",
    413: "too_large",
    429: "rate_limited",
    500: "internal",
    503: "unavailable",
}


class Fault(BaseModel):
    type: str
    message: str


class Failure(BaseModel):
    error: Fault


def log_failure(doing: str, error: BaseException) -> None:
    """An exception's own message can quote a customer, so only its kind and place are logged."""
    if isinstance(error, StoreError):  # The store leaves such quotations out.
        log.error("%s: %s", doing, error)
    elif isinstance(error, ModelError):
        # The provider's own words are in brackets, and may quote the prompt.
        log.error("%s: %s", doing, _QUOTED.sub(lambda found: f"({found[1] or '…'})", str(error)))
    else:
        log.error(
            "%s: %s\n%s", doing, type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
        )


def explain(error: Exception) -> tuple[int, Failure]:
    match error:
        case HTTPException():
            status, message = error.status_code, error.detail
        case RequestValidationError(body=bytes()):
            status, message = 422, "send the body as JSON, with 'Content-Type: application/json'"
        case RequestValidationError():
            status, message = 422, first_fault(error).removeprefix("body > ")  # type: ignore[arg-type]
        case InputError():
            status = (
                404 if isinstance(error, NotFoundError) else 409 if isinstance(error, ConflictError) else 422
            )
            message = str(error)
        case StoreError() | ModelError():
            log_failure("a request failed", error)
            part = "database is full or" if isinstance(error, StoreError) else "model"
            status, message = 503, f"the {part} is not answering; send the request again with the same key"
        case _:
            log_failure("a request failed", error)
            status, message = 500, "the server failed; its log says where"
    fault = Fault(type=_TYPES.get(status, "invalid_request"), message=storable(message))
    return status, Failure(error=fault)


def error_response(error: Exception) -> JSONResponse:
    status, failure = explain(error)
    headers = (
        error.headers if isinstance(error, HTTPException) else {"Retry-After": "2"} if status == 503 else None
    )
    return JSONResponse(failure.model_dump(), status, headers)
