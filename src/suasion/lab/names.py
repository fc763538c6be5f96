"""Short names for models and folders, which still tell them apart."""

from collections.abc import Iterable

from suasion.models.providers import PROVIDERS


def without_provider(spec: str) -> str:
    """`openai:llama3:8b` gives `llama3:8b`, and so does `llama3:8b`: its colon follows no provider."""
    provider, _, name = spec.partition(":")
    return (name.strip() if provider.strip().lower() in ("local", *PROVIDERS) else "") or spec


def shortest(paths: Iterable[str]) -> dict[str, str]:
    """For each path, the fewest of its last parts that no other path ends in."""
    parts = {path: path.rstrip("/").split("/") for path in paths}
    names = {}
    for path, own in parts.items():
        others = [theirs for other, theirs in parts.items() if other != path]
        ends = (own[-size:] for size in range(1, len(own)))
        names[path] = "/".join(next((end for end in ends if all(o[-len(end) :] != end for o in others)), own))
    return names
