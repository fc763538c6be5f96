"""The methods, by name. A user's own is named as `FILE.py:CLASS` or `package.module:CLASS`."""

import inspect
import pkgutil
import runpy
from pathlib import Path

from suasion.errors import InputError
from suasion.methods.base import Context, Draft, Method
from suasion.text import unknown

__all__ = ["DEFAULT_METHOD", "METHODS", "Context", "Draft", "Method", "open_method"]

DEFAULT_METHOD = "onepass"

METHODS = {
    "onepass": "suasion.methods.onepass:OnePass",
    "plain": "suasion.methods.plain:Plain",
    "rag": "suasion.methods.rag:Rag",
    "rag-guarded": "suasion.methods.rag:GuardedRag",
    "ma2p": "suasion.methods.ma2p:MA2P",
    "ma2p-perception": "suasion.methods.ma2p:PerceptionOnly",
    "ma2p-auto": "suasion.methods.ma2p:Auto",
    "tompd": "suasion.methods.tompd:ToMPD",
    "persuabot": "suasion.methods.persuabot:PersuaBot",
    "persuasion-games": "suasion.methods.persuasion_games:PersuasionGames",
}


def open_method(spec: str | Method | None) -> Method:
    method = spec if isinstance(spec, Method) else _load((spec or DEFAULT_METHOD).strip())
    for name in ("draft", "learn"):
        if not inspect.iscoroutinefunction(getattr(method, name)):
            raise InputError(f"{type(method).__name__}.{name} is not async; write 'async def {name}'")
    return method


def _load(spec: str) -> Method:
    place, _, name = METHODS.get(spec.lower().replace("_", "-"), spec).rpartition(":")
    if not place:
        raise InputError(f"{unknown('method', spec, METHODS)} (your own is named as FILE.py:CLASS)")
    if place.endswith(".py") and not Path(place).is_file():
        raise InputError(f"there is no file {place} for the method '{spec}'")
    try:
        found = (
            runpy.run_path(place).get(name)
            if place.endswith(".py")
            else pkgutil.resolve_name(f"{place}:{name}")
        )
        if isinstance(found, type) and issubclass(found, Method):
            return found()
    except Exception as error:
        raise InputError(f"the method '{spec}' cannot be loaded: {type(error).__name__}: {error}") from error
    raise InputError(f"{place} has no class {name} that extends suasion.Method")
