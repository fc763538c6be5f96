"""Calls to a hosted model through pydantic-ai, with the only layer of retries."""

import asyncio
import math
import random
import re
import warnings
from collections.abc import AsyncGenerator
from contextlib import AsyncExitStack, aclosing
from dataclasses import replace
from typing import Any, cast

import httpx2
from pydantic_ai import exceptions as failures
from pydantic_ai import messages
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.settings import ModelSettings

from suasion.errors import InputError, ModelError, SuasionError
from suasion.models.base import Completion, Request
from suasion.models.providers import PROVIDERS, Endpoint, connect
from suasion.text import one_line

TRIES = 3
FIRST_PAUSE = 0.5
LONGEST_PAUSE = 60
THINKING_TOKENS = 4096

# What a request can do without, and the words by which a server's refusal names each.
_OPTIONS = {
    "schema": r"schema|response_format|output_config|grammar|json",
    "logprobs": r"logprob",
    "temperature": r"temperature",
    "seed": r"seed",
    "thinking": r"reasoning_effort|thinking",
    "max_tokens": r"max_completion_tokens",  # this one is then sent under that name
}

warnings.filterwarnings("ignore", "Sampling parameters", UserWarning)


class Client:
    def __init__(self, name: str, where: Endpoint, timeout: float) -> None:
        self._name, self._where, self._timeout = name, where, timeout
        self._http = httpx2.AsyncClient(
            timeout=httpx2.Timeout(timeout, connect=min(timeout, 10)),
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=100),
        )
        self._model = connect(where, self._http)
        self._profile = self._model.profile
        self._refused: set[str] = set()
        self._thinks = self._profile.get("thinking_always_enabled", False)
        self._priced = where.provider is not None

    async def close(self) -> None:
        await self._http.aclose()

    async def ask(self, request: Request, *, stream: bool) -> AsyncGenerator[str | Completion]:
        failed, told = 0, ""
        refused: set[str] = set()
        wasted: Completion | None = None
        while True:
            options, had_room = self._options(request) - refused, self._thinks
            try:
                text = ""
                async with aclosing(self._try(request, options, stream)) as pieces:
                    async for piece in pieces:
                        if isinstance(piece, messages.ModelResponse):
                            completion = self._completion(piece)
                            continue
                        # After a dropped stream, the new one may only go on from what was already told.
                        text += piece
                        if len(text) > len(told) and text.startswith(told):
                            yield text[len(told) :]
                            told = text
                        elif not told.startswith(text):
                            break
            except Exception as error:  # a broken answer can raise nearly anything inside the clients
                if culprits := _culprits(error, options):
                    refused |= culprits
                    continue
                failed += 1
                await asyncio.sleep(self._pause(error, failed))
                continue
            if text != told:
                raise ModelError(f"{self._name}: the answer broke off and could not be resumed; try again")
            self._refused |= refused
            if completion.truncated and self._thinks and not had_room and not told:
                wasted = completion
                continue
            yield _with_usage(completion, wasted) if wasted else completion
            return

    def _options(self, request: Request) -> set[str]:
        wanted = {
            "schema": request.schema is not None,
            "logprobs": bool(request.choices),
            "temperature": True,
            "seed": request.temperature > 0,
            "thinking": self._profile.get("supports_thinking", False),
            "max_tokens": True,
        }
        return {option for option in _OPTIONS if wanted[option]} - self._refused

    def _settings(self, request: Request, options: set[str]) -> ModelSettings:
        limit = request.max_tokens + (THINKING_TOKENS if self._thinks else 0)
        settings: dict[str, Any] = (
            {"max_tokens": limit}
            if "max_tokens" in options
            else {"extra_body": {"max_completion_tokens": limit}}
        )
        optional: dict[str, dict[str, Any]] = {
            "logprobs": {"openai_logprobs": True, "google_logprobs": True},
            "temperature": {"temperature": request.temperature},
            "seed": {"seed": request.seed},
            "thinking": {"thinking": False},  # or as little as the model allows
        }
        for option in options:
            settings |= optional.get(option, {})
        return cast(ModelSettings, settings)

    def _output(self, request: Request, options: set[str]) -> ModelRequestParameters:
        if request.schema is None or "schema" not in options:
            return ModelRequestParameters()
        native = self._profile.get("supports_json_schema_output", False)
        return ModelRequestParameters(
            output_mode="native" if native else "prompted",
            output_object=OutputObjectDefinition(request.schema, name="answer"),
        )

    async def _try(
        self, request: Request, options: set[str], stream: bool
    ) -> AsyncGenerator[str | messages.ModelResponse]:
        system = [messages.SystemPromptPart(request.prompt.system)] if request.prompt.system else []
        prompt: list[messages.ModelMessage] = [
            messages.ModelRequest([*system, messages.UserPromptPart(request.prompt.user)])
        ]
        arguments = prompt, self._settings(request, options), self._output(request, options)
        # The connection's own timeout is not enough: a busy server may send keep-alives for ever.
        if not stream:
            async with asyncio.timeout(self._timeout):
                response = await self._model.request(*arguments)
            yield response
            return
        async with AsyncExitStack() as stack:
            async with asyncio.timeout(self._timeout):
                streamed = await stack.enter_async_context(self._model.request_stream(*arguments))
            events = aiter(streamed)
            while True:
                async with asyncio.timeout(self._timeout):
                    event = await anext(events, None)
                match event:
                    case None:
                        break
                    case messages.PartStartEvent(part=messages.TextPart(content=text)):
                        yield text
                    case messages.PartDeltaEvent(delta=messages.TextPartDelta(content_delta=text)):
                        yield text
            response = streamed.get()
        if response.finish_reason is None:
            raise ConnectionError("the stream ended early")
        yield response

    def _completion(self, response: messages.ModelResponse) -> Completion:
        text = "".join(part.content for part in response.parts if isinstance(part, messages.TextPart))
        truncated = response.finish_reason == "length"
        # A model that we did not know to reason shows it: its thinking counts against the limit.
        if response.thinking or response.usage.details.get("reasoning_tokens") or (truncated and not text):
            self._thinks = True
        usage = response.usage
        return Completion(
            text,
            usage.input_tokens,
            usage.output_tokens,
            self._cost(response),
            truncated,
            _probability(response),
        )

    def _cost(self, response: messages.ModelResponse) -> float | None:
        if self._priced:
            try:
                return float(response.cost().total_price)
            except LookupError:
                self._priced = False
        return None

    def _pause(self, error: Exception, failed: int) -> float:
        """The seconds until the next try. Raises if there is to be none."""
        if final := self._final(error):
            raise final from error
        asked: float = getattr(error, "retry_after", None) or 0
        if asked > LONGEST_PAUSE:
            raise ModelError(
                f"{self._name} is busy ({self._cause(error)}); try again in {asked:.0f} s"
            ) from error
        if failed == TRIES:
            raise ModelError(
                f"{self._name} failed {TRIES} times ({self._cause(error)}); "
                "check the connection and the server, then try again"
            ) from error
        return max(asked, FIRST_PAUSE * 2.0 ** (failed - 1) * random.uniform(1, 1.5))

    def _final(self, error: Exception) -> SuasionError | None:
        """Our error for a failure that trying again cannot mend."""
        status, cause = getattr(error, "status_code", 0), self._cause(error)
        if isinstance(error, failures.ModelAuthenticationError) or status in (401, 403):
            provider = self._where.provider
            remedy = (
                f"check {PROVIDERS[provider][0]}"
                if provider
                else f"set OPENAI_API_KEY and name the model openai:{self._name}"
            )
            return InputError(f"{self._name} refused access ({cause}); {remedy}")
        if isinstance(error, failures.ModelNotFoundError) or status == 404:
            also = ", and the base URL, which usually ends in /v1" if self._where.base_url else ""
            return InputError(f"the model {self._name} was not found ({cause}); check its name{also}")
        if isinstance(error, failures.ModelContextWindowExceededError):
            remedy = "shorten the text or choose a model with a longer context"
        elif isinstance(error, failures.ModelQuotaExceededError):
            remedy = "check the account's credit"
        elif isinstance(error, failures.ContentFilterError) or (
            400 <= status < 500 and status not in (408, 429)
        ):
            remedy = "try another model"
        else:
            return None
        return ModelError(f"{self._name} refused the request ({cause}); {remedy}")

    def _cause(self, error: Exception) -> str:
        if isinstance(error, TimeoutError | failures.ModelTimeoutError):
            return "no answer in time; SUASION_MODEL_TIMEOUT sets the seconds"
        cause = str(error) or type(error).__name__
        if isinstance(error, failures.ModelHTTPError):
            body = error.body
            while isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
                body = inner
            cause = f"HTTP {error.status_code}: {body}"
        if len(self._where.key) > 8:  # servers quote the key that they refuse
            cause = cause.replace(self._where.key, "[key]")
        return one_line(cause)[:200]


def _culprits(error: Exception, options: set[str]) -> set[str]:
    """The options to leave out after this error: those that it names, or else the likeliest."""
    unrelated = (
        failures.ModelContextWindowExceededError,
        failures.ModelAuthenticationError,
        failures.ModelQuotaExceededError,
        failures.ModelNotFoundError,
    )
    if not isinstance(error, failures.ModelHTTPError) or isinstance(error, unrelated):
        return set()
    if error.status_code not in (400, 422, 501):
        return set()
    named = {option for option in options if re.search(_OPTIONS[option], str(error.body), re.IGNORECASE)}
    return named or options - {"temperature", "max_tokens"} or options & {"temperature"}


def _probability(response: messages.ModelResponse) -> float | None:
    match (response.provider_details or {}).get("logprobs"):
        case [{"logprob": float(value)}, *_] | {"chosen_candidates": [{"log_probability": float(value)}, *_]}:
            # After thinking, the first token is not the label's.
            return None if response.thinking else math.exp(value)
    return None


def _with_usage(completion: Completion, wasted: Completion) -> Completion:
    return replace(
        completion,
        input_tokens=completion.input_tokens + wasted.input_tokens,
        output_tokens=completion.output_tokens + wasted.output_tokens,
        cost=completion.cost and completion.cost + (wasted.cost or 0),
    )
