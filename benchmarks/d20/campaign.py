"""Prints how often parties survive each evening of the campaign, and exits with 1 off target.

Usage: python -m benchmarks.d20.campaign [--runs N] [--seed S] [--sizes 4,1] [--file F] [--fights]
"""

import argparse
import sys
import time
from collections import Counter
from itertools import combinations
from pathlib import Path
from zlib import crc32

from benchmarks.d20.balance import print_row
from gamenight.games.d20.model.house_rules_file import standard_house_rules
from gamenight.games.d20.state.terms import CLASSES
from gamenight.lab.d20.campaign import play_through, prepared, shipped_campaign, summarise
from gamenight.lab.d20.fights import seeded

LEAST = 0.70
MOST = 0.98
MOST_OF_THE_LAST = 0.90


def play(table, size, runs, seed):
    """The runs of each party of this size, about `runs` in all."""
    parties = list(combinations(CLASSES, size))
    played = {}
    for party in parties:
        # Each party has dice of its own, so that its figures do not depend on what else is run.
        below = seeded(crc32(repr((seed, party)).encode()))
        played[party] = [play_through(table, party, below) for _ in range(runs // len(parties))]
    return played


def survival(runs):
    return [session.survived for session in summarise(runs).sessions]


def print_shares(label, shares):
    print_row(label, *(f"{share:.0%}" for share in shares))


def print_fights(runs):
    evenings = [evening for run in runs for evening in run.evenings]
    fought = Counter((each.session, scene) for each in evenings for scene in each.fought)
    lost = Counter((each.session, scene) for each in evenings for scene in each.lost)
    for fight, times in sorted(fought.items(), key=lambda each: each[0][0]):
        print(f"{fight[0]} {fight[1]}: lost {lost[fight] / times:.0%} of {times}")


def report(size, played, options):
    """Prints one size of party, and says whether it is on target. Only four has one."""
    runs = [run for each in played.values() for run in each]
    sessions = summarise(runs).sessions
    print(f"\nParties of {size}, {len(runs):,} runs:\n")
    print_row("Evening", *(each.session for each in sessions))
    print_row(*["---"] * (len(sessions) + 1))
    shares = survival(runs)
    print_shares("Survived", shares)
    by_evening = list(zip(*map(survival, played.values()), strict=True))
    print_shares("By the weakest party", map(min, by_evening))
    print_shares("By the strongest party", map(max, by_evening))
    print_shares("Someone dies", (each.deaths for each in sessions))
    print_row("Scenes played", *(each.scenes for each in sessions))
    print_row("Fights played", *(each.fights for each in sessions))
    if options.parties:
        for party, own in played.items():
            print_shares(", ".join(party), survival(own))
    if options.fights:
        print_fights(runs)
    return size != 4 or (
        min(shares) >= LEAST and max(shares) <= MOST and shares[-1] < MOST_OF_THE_LAST
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1500, help="for each size of party")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sizes", default="4")
    parser.add_argument("--file", type=Path, help="a campaign other than the shipped one")
    parser.add_argument("--parties", action="store_true", help="a row for each party")
    parser.add_argument("--fights", action="store_true", help="how often each fight is lost")
    options = parser.parse_args()
    text = options.file.read_text(encoding="utf-8") if options.file else shipped_campaign()
    table = prepared(text, standard_house_rules(), seeded(0))
    started = time.process_time()
    met = True
    for size in map(int, options.sizes.split(",")):
        met &= report(size, play(table, size, max(20, options.runs), options.seed), options)
    print(f"\n{time.process_time() - started:.0f} s of CPU.")
    print("Every target is met." if met else "Some figures are off target.")
    sys.exit(not met)


if __name__ == "__main__":
    main()
