"""Made-up runs. Their outcomes are set by the test, and say nothing of any method."""

from suasion.dialogue import Reply, Source, Usage
from suasion.lab.controls import CONTROLS
from suasion.lab.episode import Episode, Exchange
from suasion.lab.runs import Arm, Comparison, Conditions, Run, RunSettings
from suasion.lab.scenarios import Scenario
from suasion.mind import Mind
from tests.lab.stage import row

ENDINGS = {"1": "committed", "0": "out_of_turns", "e": "error", "f": "flagged"}
SOUND_CONTROLS = {name: ("1" if name == "oracle" else "0") * 10 for name in CONTROLS}


def episode(method, number, outcome="1", text="A short walk takes little time.", **scenario):
    reply = Reply(
        text=text,
        mind=Mind(belief="Walks are long", confidence=0.8),
        strategy=["reframing"],
        sources=[Source(source="faq.md", text="Walks last twenty minutes.")],
        usage=Usage(calls=1, input_tokens=40 * len(method), output_tokens=20, seconds=1),
    )
    return Episode(
        scenario=Scenario(**row(number, **scenario)),
        method=method,
        simulator="concerns",
        seed=number,
        max_turns=4,
        exchanges=[Exchange(reply=reply, answer=f"Answer {number}.", state={"patience": 2})],
        ending=ENDINGS[outcome],
        detail="the server hung up" if outcome == "e" else "",
        measures={"relevance": number % 3 / 3},
    )


def made_run(folder, outcomes, verdicts=(), **conditions):
    """`outcomes` has a letter of ENDINGS for each of a method's episodes."""
    models = {"simulator": "concerns", "model": "a:big", "simulator_model": "a:sim", "judge_model": "a:sim"}
    settings = RunSettings(
        id=f"id-{folder.name}",
        version="0",
        conditions=Conditions(**models | {"revision": 2} | conditions),
        arms={name: Arm(method=name) for name in outcomes},
    )
    episodes = [
        episode(name, number, outcome, text=f"Pitch {place} to person {number}.")
        for place, (name, letters) in enumerate(outcomes.items())
        for number, outcome in enumerate(letters)
    ]
    run = Run(folder, settings, episodes)
    run.preferences = [
        Comparison(method="tompd", baseline="plain", scenario=one.scenario.id, seed=one.seed, verdict=verdict)
        for one, verdict in zip(run.of("tompd"), verdicts, strict=False)
    ]
    run.save()
    return run
