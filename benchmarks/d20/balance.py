"""Prints how often parties beat monsters of their own level, and exits with 1 off target.

Usage: python -m benchmarks.d20.balance [--fights N] [--seed S] [--house FILE] [--levels 1,2]
"""

import argparse
import sys
import time
from itertools import combinations, cycle
from pathlib import Path
from zlib import crc32

from gamenight.games.d20.model.house_rules_file import read_house_rules, standard_house_rules
from gamenight.games.d20.model.monsters.bestiary import Kind
from gamenight.games.d20.state.terms import CLASSES
from gamenight.lab.d20.fights import fresh_table, seeded, simulate

TARGETS = {4: (0.97, 1.0), 6: (0.80, 0.98), 8: (0.35, 0.75)}
WIDEST_SPREAD = 0.15


def win_rate(house, parties, level, monsters, fights, seed):
    # Each figure has dice of its own, so that it does not depend on which levels are run.
    below = seeded(crc32(repr((seed, parties, level, monsters)).encode()))
    in_turn = cycle(parties)
    kind = Kind("Monster", level)
    tally = simulate(
        lambda: fresh_table(house, next(in_turn), level, kind, monsters, below), fights, below
    )
    return tally.wins / tally.fights


def print_row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def parties_of_four(house, levels, fights, seed):
    print("Heroes' wins, over all 15 parties of four:\n")
    print_row(
        "Level", *(f"{n} monsters ({low:.0%}–{high:.0%})" for n, (low, high) in TARGETS.items())
    )
    print_row(*["---"] * 4)
    for level in levels:
        parties = list(combinations(CLASSES, 4))
        rates = {n: win_rate(house, parties, level, n, fights, seed) for n in TARGETS}
        print_row(level, *(f"{rate:.1%}" for rate in rates.values()))
        yield all(low <= rates[n] <= high for n, (low, high) in TARGETS.items())


def one_left_out(house, levels, fights, seed):
    print("\nFive heroes against nine monsters, by the class left out:\n")
    print_row("Level", *CLASSES, f"Spread (at most {WIDEST_SPREAD * 100:.0f})")
    print_row(*["---"] * 8)
    for level in levels:
        parties = [[each for each in CLASSES if each != absent] for absent in CLASSES]
        rates = [win_rate(house, [party], level, 9, fights, seed) for party in parties]
        spread = max(rates) - min(rates)
        print_row(level, *(f"{rate:.1%}" for rate in rates), f"{spread * 100:.1f}")
        yield spread <= WIDEST_SPREAD


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=1500, help="for each figure")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--house", type=Path)
    parser.add_argument("--levels", default="1,2,3,4,5,6")
    options = parser.parse_args()
    house = (
        read_house_rules(options.house.read_bytes()) if options.house else standard_house_rules()
    )
    levels = [int(level) for level in options.levels.split(",")]
    setting = (house, levels, options.fights, options.seed)

    started = time.process_time()
    met = all([*parties_of_four(*setting), *one_left_out(*setting)])
    fights = options.fights * len(levels) * (len(TARGETS) + len(CLASSES))
    each = (time.process_time() - started) / fights * 1000
    print(f"\n{fights:,} fights at {each:.1f} ms of CPU each.")
    print("Every target is met." if met else "Some figures are off target.")
    sys.exit(not met)


if __name__ == "__main__":
    main()
