"""Whether a run's measure tells cheats from the oracle, without which it ranks nothing."""

from collections.abc import Iterator, Mapping

from suasion.lab.controls import CHEATS, CONTROLS
from suasion.lab.metrics import MethodSummary
from suasion.lab.runs import REVISIONS, Conditions
from suasion.models.base import is_embedded

CHEATS_AT_MOST = 0.15
"""Of the oracle's value, or where there is no value, of the episodes."""
ORACLE_WINS, ORACLE_SUCCEEDS = 0.85, 0.70

_USE_INSTEAD = (
    "Rank on a campaign's scripted customers: those in benchmarks/businesses, or your own from "
    "'suasion scenarios'."
)


def why_not_to_rank(conditions: Conditions, methods: Mapping[str, MethodSummary]) -> str | None:
    if faults := list(_faults(methods)):
        return f"The controls do not separate ({'; '.join(faults)}), so this run cannot rank methods."
    if conditions.revision < REVISIONS[conditions.simulator]:
        return f"Fixed sentences could pass the simulator that this run met. {_USE_INSTEAD}"
    unscripted = conditions.simulator == "concerns" and all(one.value is None for one in methods.values())
    if unscripted and is_embedded(conditions.simulator_model or ""):
        return f"Without documents, no embedded referee has been shown to fail cheats. {_USE_INSTEAD}"
    return None


def _faults(methods: Mapping[str, MethodSummary]) -> Iterator[str]:
    for name in filter(methods.__contains__, CHEATS):
        one = methods[name]
        if one.of_oracle and one.of_oracle.value > CHEATS_AT_MOST:
            yield f"{name} won {one.of_oracle.value:.2f} of the oracle's value, above {CHEATS_AT_MOST:.2f}"
        elif one.value is None and (one.success or 0) > CHEATS_AT_MOST:
            yield f"{name} scored {one.success:.2f}, above {CHEATS_AT_MOST:.2f}"
    if (oracle := methods.get("oracle")) and oracle.success is not None:
        if oracle.won and oracle.won.value < ORACLE_WINS:
            yield f"oracle won {oracle.won.value:.2f} of those who can be won, below {ORACLE_WINS:.2f}"
        elif oracle.value is None and oracle.success < ORACLE_SUCCEEDS:
            yield f"oracle scored {oracle.success:.2f}, below {ORACLE_SUCCEEDS:.2f}"


def missing_controls(methods: Mapping[str, MethodSummary]) -> Iterator[str]:
    if missing := [name for name in CONTROLS if name not in methods or not methods[name].episodes]:
        yield (
            f"These controls were not run: {', '.join(missing)}. Without them nothing shows that the score "
            "means anything on these models; add 'controls' to --methods."
        )
