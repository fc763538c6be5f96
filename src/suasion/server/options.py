"""What the operator sets for a whole server. What belongs to one campaign is in its campaign.yaml."""

from urllib.parse import urlsplit

from pydantic import Field, field_validator

from suasion.files import Settings


class Options(Settings):
    allow_origin: list[str] = Field(default_factory=list)
    """The sites, besides the server's own, whose pages may use the widget."""
    webhook: str | None = None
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
