"""What the operator sets for a whole server. What belongs to one campaign is in its campaign.yaml."""

import base64
from typing import Self
from urllib.parse import urlsplit

from pydantic import Field, HttpUrl, field_validator, model_validator

from suasion.files import Settings


class Options(Settings):
    allow_origin: list[str] = Field(default_factory=list)
    """The sites, besides the server's own, whose pages may use the widget."""
    webhook: HttpUrl | None = None
    webhook_secret: str | None = Field(default=None, repr=False)
    daily_dollars: float = Field(default=25, ge=0)
    daily_tokens: int = Field(default=20_000_000, ge=0)
    """The cap on models whose price is not known."""
    max_replies: int = Field(default=200, ge=1)
    """How many replies one replica works on at once."""
    visitor_rate: int = Field(default=20, ge=1)
    """Messages a minute in one widget's conversation, and anonymous conversations from one address."""
    key_rate: int = Field(default=12_000, ge=1)
    """Requests a minute with one secret key or console session."""

    @field_validator("allow_origin")
    @classmethod
    def _as_browsers_send_them(cls, written: list[str]) -> list[str]:
        origins = []
        for address in filter(None, (part.strip() for one in written for part in one.split(","))):
            url = urlsplit(address.lower())
            if url.scheme not in ("http", "https") or not url.hostname or "*" in url.netloc:
                raise ValueError(f"'{address}' is not a site's address; write it like https://shop.example")
            usual_port = ":443" if url.scheme == "https" else ":80"
            origins.append(f"{url.scheme}://{url.netloc.removesuffix(usual_port).encode('idna').decode()}")
        return origins

    @property
    def signing_key(self) -> bytes:
        """The secret as it is, or decoded if it is written in Standard Webhooks' way."""
        secret = self.webhook_secret or ""
        return base64.b64decode(secret[6:] + "==") if secret.startswith("whsec_") else secret.encode()

    @model_validator(mode="after")
    def _signed(self) -> Self:
        if self.webhook and len(self.signing_key) < 16:
            raise ValueError(
                "a webhook needs a secret of 16 bytes or more; "
                "set SUASION_WEBHOOK_SECRET to whsec_$(openssl rand -base64 32)"
            )
        return self
