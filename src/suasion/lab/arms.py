"""Naming the methods to test, and recording what their results depend on."""

import hashlib
import inspect
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from suasion import prompts
from suasion.dialogue import Case
from suasion.errors import InputError
from suasion.knowledge.experience import Experience
from suasion.lab import controls
from suasion.lab.controls import CONTROLS
from suasion.lab.runs import Arm
from suasion.methods import METHODS, Method, open_method
from suasion.text import unknown


@dataclass(frozen=True)
class Entrant:
    """An arm, with what it takes to run it."""

    name: str
    arm: Arm
    cases: list[Case] = field(default_factory=list)
    warmed_on: frozenset[str] = frozenset()


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]


def prompt_hashes(sources: Iterable[str], overrides: Mapping[str, str]) -> dict[str, str]:
    """Of the templates that this code names in quotes, and of those that they include."""
    templates, hashes = prompts.packaged() | dict(overrides), prompts.hashes(overrides)
    used: set[str] = set()
    waiting = list(sources)
    while waiting:
        named = set(re.findall(r"""(?<=["'])[\w/-]+(?=["'])""", waiting.pop())) & templates.keys() - used
        used |= named
        waiting += [templates[name] for name in named]
    return {name: hashes[name] for name in sorted(used)}


def arm_of(spec: str, overrides: Mapping[str, str]) -> Arm:
    """As this machine would run it, without knowledge."""
    if spec in CONTROLS:
        sources = [inspect.getsource(controls)] if spec == "oracle" else []
        return Arm(method=spec, prompts=prompt_hashes(sources, overrides))
    modules = [kind.__module__ for kind in type(open_method(spec)).__mro__ if issubclass(kind, Method)]
    loaded = [sys.modules[name] for name in modules if name in sys.modules]
    imported = {inspect.getmodule(value) for module in loaded for value in vars(module).values()}
    shared = [one for one in imported if one and one.__name__.startswith("suasion.methods.")]
    sources = [inspect.getsource(module) for module in (*loaded, *shared)]
    if (place := spec.rpartition(":")[0]).endswith(".py"):
        sources.insert(0, ascii(Path(place).read_bytes()))
    own = None if spec in METHODS else digest(sources[0])
    return Arm(method=spec, source=own, prompts=prompt_hashes(sources, overrides))


async def entrants(methods: str, knowledge: Path | None, overrides: Mapping[str, str]) -> list[Entrant]:
    """From a list such as `controls,plain,ma2p@k100.json,mine.py:Mine`."""
    found: dict[str, Entrant] = {}
    for written in filter(None, (part.strip() for part in re.split(r"[,;，]", methods))):
        for spec in CONTROLS if written.lower() == "controls" else [written]:
            one = await entrant(spec, knowledge, overrides)
            if found.setdefault(one.name, one) != one:
                raise InputError(
                    f"two methods would be named '{one.name}'; rename a class or a knowledge file"
                )
    if not found:
        raise InputError("--methods names no method; write it like --methods controls,plain,tompd")
    return list(found.values())


async def entrant(written: str, knowledge: Path | None, overrides: Mapping[str, str]) -> Entrant:
    # A path may hold an @ too, but no class name does.
    named = re.fullmatch(r"([\w-]+|.+?:\w+)\s*@\s*(.+)", written)
    spec, file = (named[1], Path(named[2])) if named else (written, knowledge)
    if ":" not in spec:
        spec = spec.lower().replace("_", "-")
        if spec not in (*METHODS, *CONTROLS):
            known = [*METHODS, *CONTROLS, "controls"]
            raise InputError(f"{unknown('method', spec, known)} (your own is named as FILE.py:CLASS)")
    arm, experience = arm_of(spec, overrides), Experience.load(file) if file else Experience()
    method = None if spec in CONTROLS else open_method(spec)
    name = method.name if method and arm.source else spec
    if arm.source and name in (*METHODS, *CONTROLS):
        raise InputError(f"'{name}' is the name of a built-in method; give {spec} another 'name'")
    if not arm.source and not (method and learns(method)):
        if named:
            raise InputError(f"{spec} draws on no knowledge; name it without @")
        return Entrant(name, arm)
    cases = await experience.cases()
    return Entrant(
        name=f"{name}@{file.stem}" if named and file else name,
        arm=arm.model_copy(update=_knowledge(cases, experience.scenarios) if file else {}),
        cases=cases,
        warmed_on=frozenset(experience.scenarios),
    )


def learns(method: Method) -> bool:
    return type(method).learn is not Method.learn and method.name not in ("ma2p-auto", "ma2p-perception")


def _knowledge(cases: Sequence[Case], scenarios: Sequence[str]) -> dict[str, object]:
    return {"knowledge": digest(sorted(case.model_dump_json() for case in cases)), "warmup": len(scenarios)}
