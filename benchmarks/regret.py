"""Regret of three ways to choose a strategy, in model-free worlds of 35 domains by 7 strategies.

python benchmarks/regret.py [--seeds N] [--first-seed N]

A strategy succeeds with a probability drawn from 0.2 to 0.5, and the best with 0.7. Regret is the successes
lost against always choosing the best, over 5,000 episodes.
"""

import argparse

import numpy as np

from suasion.knowledge.choice import RECENT_CASES, Tally, thompson

DOMAINS, STRATEGIES, EPISODES = 35, 7, 5000
UNADVISED = 200
WORLDS = ("shared best", "mostly shared", "per-domain best", "drifting")


def draw_rates(world, random):
    rates = random.uniform(0.2, 0.5, (STRATEGIES, DOMAINS if world == "per-domain best" else 1))
    rates = rates + random.normal(0, 0.03, (STRATEGIES, DOMAINS))
    own = {"per-domain best": 1, "mostly shared": 0.25}.get(world, 0)
    best = np.where(
        random.random(DOMAINS) < own, random.integers(STRATEGIES, size=DOMAINS), random.integers(STRATEGIES)
    )
    rates[best, np.arange(DOMAINS)] = 0.7
    return rates


def count_rule(ever, lately, domain, episode, random):
    """The paper's: a warm-up with no meta-strategy, then the most successes."""
    wins = ever.wins[:, domain]
    return (
        random.integers(STRATEGIES)
        if episode < UNADVISED
        else random.choice(np.flatnonzero(wins == wins.max()))
    )


def unpooled(ever, lately, domain, episode, random):
    wins, trials = ever.wins[:, domain], ever.trials[:, domain]
    return random.beta(1 + wins, 1 + trials - wins).argmax()


def pooled(ever, lately, domain, episode, random):
    return random.choice(STRATEGIES, p=thompson(ever, lately, [domain], np.zeros(STRATEGIES), random))


def regret(rule, world, seed):
    nature, random = np.random.default_rng([seed, 0]), np.random.default_rng([seed, 1])
    start = draw_rates(world, nature)
    end = draw_rates(world, nature) if world == "drifting" else start
    ever, lately = (Tally(*np.zeros((2, STRATEGIES, DOMAINS))) for _ in range(2))
    history, lost = [], 0.0
    for episode in range(EPISODES):
        domain = nature.integers(DOMAINS)
        rates = start[:, domain] + (end - start)[:, domain] * episode / EPISODES
        chosen = rule(ever, lately, domain, episode, random)
        history.append(((chosen, domain), nature.random() < rates[chosen]))
        lost += rates.max() - rates[chosen]
        changes = [(ever, history[-1], 1), (lately, history[-1], 1)]
        if episode >= RECENT_CASES:
            changes.append((lately, history[episode - RECENT_CASES], -1))
        for tally, (place, won), sign in changes:
            tally.trials[place] += sign
            tally.wins[place] += sign * won
    return lost


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--first-seed", type=int, default=100)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    print("| World | Count rule | Unpooled | Pooled | Pooled / count rule |\n|---|---|---|---|---|")
    for world in WORLDS:
        runs = np.array(
            [[regret(rule, world, seed) for seed in seeds] for rule in (count_rule, unpooled, pooled)]
        )
        cells = [f"{row.mean():.0f} ± {row.std(ddof=1) / len(row) ** 0.5:.0f}" for row in runs]
        print(f"| {world} | {' | '.join(cells)} | {runs[2].mean() / runs[0].mean():.2f} |", flush=True)


if __name__ == "__main__":
    main()
