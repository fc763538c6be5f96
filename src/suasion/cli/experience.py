"""Drawing the strategy tree."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from rich.text import Text
from rich.tree import Tree

from suasion.cli.terminal import printable
from suasion.dialogue import Case


def _groups(cases: Sequence[Case], key: Callable[[Case], str]) -> list[tuple[Text, list[Case]]]:
    """Each group under its label, those with the most successes first."""
    groups = defaultdict(list)
    for case in cases:
        groups[key(case)].append(case)
    won = {name: sum(case.success for case in group) for name, group in groups.items()}
    return [
        (Text(f"{printable(name)}: {won[name]} of {len(groups[name])} succeeded"), groups[name])
        for name in sorted(groups, key=lambda name: (-won[name], name))
    ]


def tree(title: str, cases: Sequence[Case], shown: int) -> Tree:
    root = Tree(Text(title if cases else f"{title}: nothing learned yet", "bold"))
    for label, of_strategy in _groups(cases, lambda case: f"{case.strategy} ({case.method})"):
        branch = root.add(label)
        for domain, of_domain in _groups(of_strategy, lambda case: case.domain):
            twig = branch.add(domain)
            for summary in [case.summary for case in reversed(of_domain) if case.summary][:shown]:
                twig.add(Text(printable(summary), "dim"))
    return root
