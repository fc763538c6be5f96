"""Where a hosted model is, and its client. Only the chosen provider's library is imported."""

import os
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from suasion.errors import InputError
from suasion.text import unknown

if TYPE_CHECKING:
    import httpx2
    from pydantic_ai.models import Model

_GOOGLE_KEYS = ("GEMINI_API_KEY", "GOOGLE_API_KEY")
PROVIDERS = {
    "openai": ("OPENAI_API_KEY",),
    "anthropic": ("ANTHROPIC_API_KEY",),
    "gemini": _GOOGLE_KEYS,
    "google": _GOOGLE_KEYS,
    "deepseek": ("DEEPSEEK_API_KEY",),
}
"""Each provider, with the environment variables that may hold its key."""


@dataclass(frozen=True)
class Endpoint:
    provider: str | None
    """None for a bare name at a base URL. No key is sent there, because none was meant for it."""
    model: str
    base_url: str | None
    key: str = field(default="none", repr=False)


def endpoint(spec: str, base_url: str | None) -> Endpoint:
    base_url = _checked(base_url) if base_url else None
    prefix, colon, name = (part.strip() for part in spec.partition(":"))
    provider = prefix.lower()
    if provider not in PROVIDERS:
        if base_url and spec:
            return Endpoint(None, spec, base_url)
        problem = unknown("provider", prefix, ["local", *PROVIDERS]) if colon else f"unknown model '{spec}'"
        raise InputError(
            f"{problem} (write local, local:HUB_ID_OR_FOLDER or PROVIDER:NAME, or give a --base-url)"
        )
    if not name:
        raise InputError(f"'{spec}' names no model; write {provider}:NAME")
    for variable in PROVIDERS[provider]:
        if key := os.environ.get(variable, "").strip():
            if not (key.isascii() and key.isprintable()):
                raise InputError(f"{variable} holds characters that no key has; copy the key again")
            return Endpoint(provider, name, base_url, key)
    if not base_url:
        raise InputError(f"{spec} needs a key; set {PROVIDERS[provider][0]}, or use --model local")
    return Endpoint(provider, name, base_url)


def _checked(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts.geturl().rstrip("/").removesuffix("/chat/completions")
    except ValueError:
        pass
    raise InputError("the base URL is not a web address; write it like http://localhost:11434/v1")


def connect(where: Endpoint, http: "httpx2.AsyncClient") -> "Model":
    """The clients' own retries are off, because `Hosted` retries."""
    if where.provider == "anthropic":
        return _anthropic(where, http)
    if where.provider in ("gemini", "google"):
        return _google(where, http)
    return _openai(where, http)


def _anthropic(where: Endpoint, http: "httpx2.AsyncClient") -> "Model":
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    base_url = where.base_url and where.base_url.removesuffix("/v1")  # the client adds it
    provider = AnthropicProvider(api_key=where.key, base_url=base_url, http_client=http)
    provider.client.max_retries = 0
    return AnthropicModel(where.model, provider=provider)


def _google(where: Endpoint, http: "httpx2.AsyncClient") -> "Model":
    from pydantic_ai.models.google import GoogleModel
    from pydantic_ai.providers.google import GoogleProvider

    provider = GoogleProvider(api_key=where.key, base_url=where.base_url, http_client=http)
    return GoogleModel(where.model, provider=provider)


def _openai(where: Endpoint, http: "httpx2.AsyncClient") -> "Model":
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.profiles.openai import OpenAIModelProfile
    from pydantic_ai.providers.deepseek import DeepSeekProvider
    from pydantic_ai.providers.openai import OpenAIProvider

    kind = DeepSeekProvider if where.provider == "deepseek" else OpenAIProvider
    provider = kind(api_key=where.key, base_url=where.base_url, http_client=http)
    provider.client.max_retries = 0
    profile = OpenAIModelProfile(openai_chat_streaming_requires_finish_reason=True)
    if where.base_url:  # compatible servers know `max_tokens`, and some ignore its newer name
        profile["openai_chat_supports_max_completion_tokens"] = False
    return OpenAIChatModel(where.model, provider=provider, profile=profile)
