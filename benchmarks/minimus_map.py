"""CPU time to lay a relationship map out afresh: `python -m benchmarks.minimus_map`."""

import random
import time

from gamenight.games.minimus.model.map import layout
from gamenight.games.minimus.state.map import MAX_HIDDEN, MAX_KNOWN, MAX_LINKS, Link, Map, Person

SIZES = ((16, 6, 40), (40, 8, 70), (48, MAX_HIDDEN, 90), (MAX_KNOWN, MAX_HIDDEN, MAX_LINKS))


def tangle(known: int, hidden: int, links: int, seed: int) -> Map:
    chance = random.Random(seed)
    people = [
        Person(
            id=f"p{number}",
            name=f"Person {number}",
            origin="character" if number < 5 else "gm" if number >= known else "sheet",
            hidden=number >= known,
        )
        for number in range(known + hidden)
    ]
    ends = (chance.sample(people, 2) for _ in range(links))
    return Map(people=people, links=[Link("like", one.id, other.id) for one, other in ends])


def milliseconds(board: Map) -> float:
    start = time.process_time()
    layout.tidy(board)
    return 1000 * (time.process_time() - start)


if __name__ == "__main__":
    for size in SIZES:
        worst = max(milliseconds(tangle(*size, seed)) for seed in range(5))
        print("{} known, {} hidden, {} links:".format(*size), f"{worst:.0f} ms at worst of 5")
