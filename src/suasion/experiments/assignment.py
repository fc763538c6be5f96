"""Who gets which arm."""

import hashlib
from bisect import bisect
from itertools import accumulate

from suasion.store.experiments import Arm, Experiment


def arm_for(experiment: Experiment, customer: str) -> Arm:
    """A draw by weight that any replica repeats, with nothing to store and no race to lose.

    The salt is random, so a customer's arm in one experiment says nothing of their arm in the next.
    """
    digest = hashlib.sha256(f"{experiment.salt}:{customer}".encode()).digest()
    *edges, total = accumulate(arm.weight for arm in experiment.arms)
    return experiment.arms[bisect(edges, total * int.from_bytes(digest[:6]) / 2**48)]
