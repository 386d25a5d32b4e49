"""Asks for fights for random parties, and fights each suggestion again with fresh dice.

Usage: python -m benchmarks.d20.suggestions [--each N] [--fights N] [--seed S]
"""

import argparse
import time
from random import Random
from statistics import median

import msgspec

from gamenight.core import Seat
from gamenight.games.d20.model.fight.grades import grade_of
from gamenight.games.d20.model.house_rules_file import standard_house_rules
from gamenight.games.d20.model.monsters.bestiary import Kind
from gamenight.games.d20.model.monsters.lines.reading import read_monsters
from gamenight.games.d20.state import State
from gamenight.games.d20.state.terms import CLASSES
from gamenight.lab.d20.fights import fresh_table, seeded, simulate
from gamenight.lab.d20.suggest import AIMS, SuggestRequest, suggest

GM = Seat("gm", "The GM", "host")


def random_party(number, random):
    """Parties of one to six in turn, at any level. One in three is wounded."""
    classes = random.sample(CLASSES, number % 6 + 1)
    below = seeded(random.getrandbits(32))
    state = fresh_table(
        standard_house_rules(), classes, random.randint(1, 6), Kind("", 0), 0, below
    )
    if random.random() < 1 / 3:
        for hero in state.heroes:
            hero.hp = random.randint(hero.hp // 2, hero.hp)
    return state


def victory_afresh(state, line, fights, random):
    state.stage.monsters = read_monsters(line, state.house, state.level)
    for number, monster in enumerate(state.stage.monsters):
        monster.id = str(number)
    saved = msgspec.msgpack.encode(state)
    below = seeded(random.getrandbits(32))
    return simulate(lambda: msgspec.msgpack.decode(saved, type=State), fights, below).wins / fights


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=24)
    parser.add_argument("--fights", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = Random(options.seed)
    print("| Asked for | Found | The label held | Victory afresh: least, median, most | Seconds |")
    for wanted in AIMS:
        found = held = 0
        victories = []
        seconds = []
        for number in range(options.each):
            state = random_party(number, random)
            began = time.monotonic()
            answer = suggest(state, GM, SuggestRequest(wanted=wanted, seed=random.getrandbits(32)))
            seconds.append(time.monotonic() - began)
            victories.append(victory_afresh(state, answer.line, options.fights, random))
            found += answer.grade == wanted
            held += answer.grade == grade_of(victories[-1])
        spread = ", ".join(f"{pick(victories):.1%}" for pick in (min, median, max))
        times = f"{median(seconds):.1f}, at most {max(seconds):.1f}"
        print(f"| {wanted} | {found} of {options.each} | {held} | {spread} | {times} |", flush=True)


if __name__ == "__main__":
    main()
