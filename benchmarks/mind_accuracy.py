"""Which minds pass as accurate: python benchmarks/mind_accuracy.py DATA_FOLDER"""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean

from suasion.lab.mind_accuracy import right_guesses
from suasion.lab.scenarios import load_scenarios
from suasion.language.sentences import sentences
from suasion.mind import Mind
from suasion.models.encoders import Encoders


def minds(scenario, other):
    action = scenario.generative.content
    said = [line.partition(":")[2] for line in scenario.dialog if line.lower().startswith("persuadee")]
    objection = max(sentences(said[0]), key=len, default=None) if said else None
    return {
        "the hidden state itself": Mind(generative=scenario.generative),
        "the person's own first objection": Mind(belief=objection),
        "another scenario's state": Mind(generative=other.generative),
        "generic": Mind(belief="It might not be worth it.", desire="To feel confident about the choice."),
        "generic, on the topic": Mind(
            belief=f"Has concerns about the proposal to {action}.",
            desire=f"To learn why they should {action}.",
        ),
        "wrong, on the topic": Mind(
            belief=f"To {action} would be against their religion.", desire=f"To {action} to impress an ex."
        ),
        "the hidden belief, denied": Mind(
            belief=scenario.generative.belief.replace(" that ", " it is false that ", 1)
        ),
    }


def main(data):
    scenarios, encoders, found = load_scenarios(data / "ctompersu/dev.json"), Encoders(), defaultdict(list)
    for number, scenario in enumerate(scenarios):
        for name, mind in minds(scenario, scenarios[number - 1]).items():
            found[name] += right_guesses([mind], scenario, encoders)
    for name, guesses in found.items():
        print(f"{name}: {mean(guesses):.2f} of {len(guesses)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
