"""Runs whose figures have little room for their labels, and a browser's check that none collide."""

from suasion.lab.runs import Arm, Comparison
from tests.report.made import episode, made_run

# Each pair of texts in a figure that overlap, and each text that leaves its figure.
COLLISIONS = """() => [...document.querySelectorAll("svg")].flatMap((svg) => {
  const frame = svg.getBoundingClientRect(), name = svg.getAttribute("aria-label");
  const texts = [...svg.querySelectorAll("text")]
    .map((one) => [one.textContent, one.getBoundingClientRect()]);
  return texts.flatMap(([text, a], at) => [
    ...(a.left < frame.left - 1 || a.right > frame.right + 1
      || a.top < frame.top - 1 || a.bottom > frame.bottom + 1
      ? [`${name}: ${text} is cut off`] : []),
    ...texts.slice(at + 1)
      .filter(([, b]) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2)
      .map(([other]) => `${name}: ${text} meets ${other}`),
  ]);
})"""


def crowded_run(folder, luck, **conditions):
    """Up to twenty methods with long names, like rates and costs, and warm-up sizes close together."""
    sizes = [3, 5, 10, 100, 110, 500]
    own = [f"my-own-method-with-a-very-long-name-{n}" for n in range(luck.randint(0, 8))]
    names = ["plain", "ma2p-auto", "ma2p-perception", "persuasion-games", "说服方法", "WWW-MMM-WWW-MMM", *own]
    arms = {name: Arm(method=name) for name in names}
    arms |= {f"ma2p@k{size}": Arm(method="ma2p", warmup=size, knowledge=str(size)) for size in sizes}
    run, usual = made_run(folder, {}, **conditions), luck.choice([0.05, 0.5, 0.95])
    domains = ["Health", "Education and lifelong learning for adults", "健康与生活方式"]
    run.episodes = [
        episode(name, at, str(int(luck.random() < usual)), domain=[domains[at % 3]])
        for name in arms
        for at in range(18)
    ]
    run.preferences = [
        Comparison(method=one.method, baseline="plain", scenario=one.scenario.id, seed=one.seed, verdict=said)
        for one in run.episodes[18:]
        for said in luck.choices(["win", "tie", "lose"], [1, 8, 1])
    ]
    run.save_settings(arms=arms)
    return run
