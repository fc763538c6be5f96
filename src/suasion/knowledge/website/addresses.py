"""One spelling for each address, which addresses an import may visit, and the file that each one gets."""

import hashlib
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from unicodedata import normalize
from urllib.parse import unquote, urljoin, urlsplit

from w3lib.url import safe_url_string

from suasion.errors import InputError

MAX_ADDRESS_CHARACTERS = 2000
_MAX_FOLDERS = 5
_MAX_NAME_CHARACTERS = 40

_PORTS = {"http": 80, "https": 443}
_TRACKER = re.compile(r"(?i)(utm_\w+|gclid|fbclid|msclkid|_ga|_gl)(=|$)")
_INDEX = re.compile(r"/index\.(html?|php)$")
_PAGE_SUFFIX = re.compile(r"\.(html?|php|aspx?)$")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def resolve(link: str, base: str = "") -> str | None:
    """The web address that a link leads to, without its fragment and trackers. None for any other link."""
    try:
        parts = urlsplit(safe_url_string(urljoin(base, link.strip().replace("\\", "/"))))
        port = parts.port
    except ValueError:
        return None
    if parts.scheme not in _PORTS or not parts.hostname or "@" in parts.netloc:
        return None
    host = parts.netloc.lower().removesuffix(f":{port}" if port == _PORTS[parts.scheme] else ":")
    # A server reads %2e%2e as "..", which would lead out of the path.
    path = urljoin("http://host/", "./" + re.sub("(?i)%2e", ".", parts.path).lstrip("/"))[
        len("http://host") :
    ]
    query = "&".join(pair for pair in parts.query.split("&") if pair and not _TRACKER.match(pair))
    address = f"{parts.scheme}://{host}{path}{'?' if query else ''}{query}"
    return address if len(address) <= MAX_ADDRESS_CHARACTERS else None


def _site(address: str) -> str:
    return urlsplit(address).netloc.removeprefix("www.")


class Scope:
    """The site of the first address, with or without `www.`, from its path down."""

    def __init__(self, url: str, excluded: Sequence[str] = ()) -> None:
        if (start := resolve(url)) is None:
            raise InputError(
                "the site's address must start with https:// or http:// and hold no password, "
                "as in https://example.com/help"
            )
        self.start, self._excluded = start, excluded
        self.path = _INDEX.sub("", urlsplit(start).path).rstrip("/") + "/"

    def on_site(self, address: str) -> bool:
        return _site(address) == _site(self.start)

    def __contains__(self, address: str) -> bool:
        path = unquote(urlsplit(address).path) + "/"
        return self.on_site(address) and path.startswith(unquote(self.path)) and "/../" not in path

    def excludes(self, address: str) -> bool:
        parts = urlsplit(address)
        place = unquote(parts.path + (f"?{parts.query}" if parts.query else ""))
        return any(fnmatchcase(place, unquote(pattern)) for pattern in self._excluded)


def _slug(text: str) -> str:
    """In lower case, since a disk may not tell the cases apart."""
    slug = re.sub(r"\W+", "-", normalize("NFKC", unquote(text)).lower())[:_MAX_NAME_CHARACTERS].strip("-")
    return f"{slug}-page" if _WINDOWS_DEVICE.fullmatch(slug) else slug


def file_names(address: str) -> tuple[str, str]:
    """The page's name under docs/, and the one that it gets if another page has that."""
    parts = urlsplit(address)
    site = ".".join(filter(None, map(_slug, _site(address).split("."))))[:100].rstrip(".") or "site"
    steps = _PAGE_SUFFIX.sub("", _INDEX.sub("", parts.path)).split("/")
    *folders, last = [*filter(None, map(_slug, steps))] or ["index"]
    stem = "/".join([site, *folders[:_MAX_FOLDERS], "-".join(filter(None, [last, _slug(parts.query)[:15]]))])
    return f"{stem}.md", f"{stem}-{hashlib.sha256(address.encode()).hexdigest()[:8]}.md"
