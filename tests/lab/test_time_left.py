import heapq
import random
import re

import pytest

from suasion.cli import lab


def finishes(luck, total, at_once, spread):
    """When each job ends, after two minutes of loading. A job takes about a minute."""
    free, ends = [120.0] * at_once, []
    for _ in range(total):
        ends.append(heapq.heappop(free) + 60 * luck.lognormvariate(0, spread))
        heapq.heappush(free, ends[-1])
    return sorted(ends)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("spread", [0, 0.3])
@pytest.mark.parametrize("at_once", [4, 16, 64])
def test_the_time_left_is_about_right_from_its_first_showing(monkeypatch, seed, spread, at_once):
    total, before, now, said = 10 * at_once, 100, 0.0, []
    ends = finishes(random.Random(seed), total, at_once, spread)
    lines = lab.Lines()
    monkeypatch.setattr(lab.time, "monotonic", lambda: now)
    monkeypatch.setattr(lines, "say", lambda line: said.append((line, ends[-1] - now)))
    for done, now in enumerate([0.0, *ends[: total // 2]], before):  # noqa: B007
        lines.show("episodes", done, before + total, 0, 0, at_once)
    shown = [(found, left) for line, left in said if (found := re.search(r"about 0:(\d+):(\d+) left", line))]
    assert shown
    for found, left in shown:
        assert 0.6 < (60 * int(found[1]) + int(found[2])) / left < 1.6
