"""Ways to deal one box of figures into two armies, every figure once."""

from collections.abc import Iterator
from itertools import product
from math import exp, prod
from random import Random

from msgspec.structs import replace

from gamenight.core import Malformed
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.lab.minifigz.balancing.candidates import Candidate, spread
from gamenight.lab.minifigz.balancing.measures import can_fight, fighters, kinds_in

MAX_DEALS = 400
MAX_KEPT = 200
MAX_DEALT_IN_ALL = 12_000
"""Figures dealt over all deals. A large box splits finely, so it needs fewer."""
LOPSIDED = 0.1
"""The flaw of a deal that gives one player nearly every figure."""
LOG_ODDS_FOR_DOUBLE = 5.0
"""Roughly what it is worth to have twice the other army."""

Deal = tuple[int, ...]
"""How many of each squad go to the first army."""


def splits(box: Army, target: float, chance: Random) -> list[Candidate]:
    if sum(squad.count for squad in box.squads if can_fight(squad)) < 2:
        raise Malformed("It takes two figures that can fight to make two armies: add another.")
    kinds = kinds_in(box)
    worths = {each.kit: each.worth / each.number for each in fighters(kinds, kinds)}
    usual = sum(worths.values()) / len(worths)
    each_worth = [worths.get(squad.kit, usual) if can_fight(squad) else 0.0 for squad in box.squads]
    found = []
    for deal in dict.fromkeys(_deals(box, each_worth, target, chance)):
        rest = tuple(squad.count - count for squad, count in zip(box.squads, deal, strict=True))
        first, second = _team(box, deal, each_worth), _team(box, rest, each_worth)
        if first and second:
            if first.name == second.name:
                first, second = replace(first, name="Team Sun"), replace(second, name="Team Moon")
            flaw = LOPSIDED * ((first.size - second.size) / box.size) ** 2
            found.append(Candidate.of(first, second, flaw))
    return spread(found, target, MAX_KEPT)


def _deals(box: Army, worths: list[float], target: float, chance: Random) -> Iterator[Deal]:
    """Every deal of a small box. A larger is dealt as children pick teams, but with some whim."""
    if prod(squad.count + 1 for squad in box.squads) <= MAX_DEALS:
        yield from product(*(range(squad.count + 1) for squad in box.squads))
        return
    figures = [place for place, squad in enumerate(box.squads) for _ in range(squad.count)]
    for _ in range(min(MAX_DEALS, MAX_DEALT_IN_ALL // box.size)):
        lead = target + 2 * chance.random() - 1
        ratio = 2 ** (lead / LOG_ODDS_FOR_DOUBLE)
        deal = [0] * len(box.squads)
        first = second = 0.0
        for place in sorted(figures, key=lambda each: -worths[each] * exp(2 * chance.random())):
            if first <= second * ratio if worths[place] else chance.random() < 0.5:
                deal[place] += 1
                first += worths[place]
            else:
                second += worths[place]
        yield tuple(deal)


def _team(box: Army, counts: Deal, worths: list[float]) -> Army | None:
    """Some of a box, named after its best figure, unless none of them can fight."""
    taken: list[tuple[float, Squad]] = [
        (worth, replace(squad, count=count))
        for squad, count, worth in zip(box.squads, counts, worths, strict=True)
        if count
    ]
    if not any(worth for worth, _ in taken):
        return None
    _, star = max(taken, key=lambda each: each[0])
    name = f"Team {star.name}"[:NAME_LENGTH].strip()
    return replace(box, name=name, squads=tuple(squad for _, squad in taken))
