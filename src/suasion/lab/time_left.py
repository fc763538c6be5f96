"""How long the rest of a run will take."""

from collections.abc import Sequence


def seconds_left(finished_at: Sequence[float], to_go: int, at_once: int) -> float | None:
    """From the time at which each job finished. None until more have finished than run at once.

    Jobs that start together finish together, so the pace is measured over whole rounds of `at_once`.
    Measuring from one finish to another also leaves out the time that the models took to load.
    """
    jobs = (len(finished_at) - 1) // at_once * at_once
    if jobs <= 0 or not (seconds := finished_at[-1] - finished_at[-1 - jobs]):
        return None
    return to_go * seconds / jobs
