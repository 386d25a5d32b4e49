"""Every pairing of the ready-made Minifigz armies, as a Markdown table of the row's win share.

Usage: python -m benchmarks.minifigz_balance [--battles N] [--bot BOT] [--terrain FIELD] [--jobs N]
Exits with 1 if a pairing falls outside the fair range.
"""

import argparse
import sys
from functools import partial
from itertools import combinations

from gamenight.games.minifigz.model.armies.shipped import shipped_armies
from gamenight.lab.minifigz.fairness import FAIR_FROM, FAIR_TO
from gamenight.lab.minifigz.simulation import Matchup, cores, in_order, simulate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=400)
    parser.add_argument("--bot", default="rusher")
    parser.add_argument("--terrain", default="open")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=cores())
    asked = parser.parse_args()

    armies = shipped_armies()
    pairs = list(combinations(armies, 2))
    matchups = [
        Matchup((armies[one], armies[other]), (asked.bot, asked.bot), asked.seed, asked.terrain)
        for one, other in pairs
    ]
    tallies = in_order(partial(simulate, battles=asked.battles), matchups, asked.jobs)
    shares = {}
    for (one, other), tally in zip(pairs, tallies, strict=True):
        shares[one, other] = tally.score().share
        shares[other, one] = 1 - shares[one, other]

    print(f"| | {' | '.join(armies)} | mean |\n|---|{'--:|' * (len(armies) + 1)}")
    for row in armies:
        cells = [f"{shares[row, column]:.0%}" if row != column else "" for column in armies]
        mean = sum(shares.get((row, column), 0) for column in armies) / (len(armies) - 1)
        print(f"| {row} | {' | '.join(cells)} | {mean:.0%} |")
    unfair = [pair for pair in pairs if not FAIR_FROM <= shares[pair] <= FAIR_TO]
    print(f"\n{len(pairs) - len(unfair)} of {len(pairs)} pairings are within the fair range.")
    sys.exit(bool(unfair))


if __name__ == "__main__":
    main()
