"""Opponents for an army: bands of toys that belong together, at every strength near its own."""

from collections.abc import Iterator
from itertools import combinations, cycle, islice
from math import log
from random import Random
from typing import NamedTuple

from gamenight.games.minifigz.model.kits.notation import format_kit, parse_kit
from gamenight.games.minifigz.model.kits.toys import TOYS, toy_for
from gamenight.games.minifigz.model.kits.vocabulary import squeezed
from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.lab.minifigz.balancing.candidates import (
    MAX_FIGURES,
    Candidate,
    joined,
    rungs_near,
    spread,
)

MAX_KEPT = 160
MAX_RUNGS = 8
WIDTH = 2.0
"""How far from the target, in log-odds, battles may yet show the answer to lie."""
GOOD_ENOUGH = 0.15
"""Another band is tried only if this one's best has a greater squared miss and flaw."""
STARLESS = 0.1
SAMEY = 0.12
"""The flaw of a band of one kind of toy. Two kinds have half of it, and so on."""
OUTNUMBERING = 0.08


class Band(NamedTuple):
    """Toys by their names on the shelf: at most one of each of its `stars`, and any `troops`."""

    name: str
    stars: tuple[str, ...]
    troops: tuple[str, ...]


BANDS = (
    Band("The king's guard", ("king", "wizard", "catapult"), ("knight", "archer")),
    Band("The pirate crew", ("pirate captain", "cannon", "shark"), ("pirate", "sailor")),
    Band("The star patrol", ("star knight", "spaceship"), ("trooper", "astronaut")),
    Band("The alien invasion", ("giant robot", "spaceship"), ("alien", "robot")),
    Band("The sheriff's posse", ("sheriff", "cannon"), ("cowboy", "bandit")),
    Band("The graveyard gang", ("witch", "ghost", "spider"), ("skeleton", "zombie")),
    Band("The dragon's horde", ("dragon", "troll", "wizard"), ("goblin", "wolf")),
    Band("The lost world", ("dinosaur", "troll", "princess"), ("viking", "archer")),
    Band("The flying squad", ("tank", "helicopter"), ("police officer", "soldier")),
)


def opponents(army: Army, target: float, chance: Random) -> list[Candidate]:
    """All are of one band: the first that can give a good fight, of those least like the army."""
    tried = []
    for band in sorted(BANDS, key=lambda band: _likeness(band, army) + chance.random()):
        found = spread(_musters(band, army, target), target, MAX_KEPT)
        loss = found[0].miss(target) ** 2 + found[0].flaw
        if loss <= GOOD_ENOUGH:
            return found
        tried.append((loss + _likeness(band, army) * GOOD_ENOUGH, found))
    return min(tried, key=lambda each: each[0])[1]


def _likeness(band: Band, army: Army) -> int:
    """How many of a band's toys the army has already."""
    looks = {parse_kit(squad.kit).look for squad in army.squads}
    named = {toy.name for squad in army.squads if (toy := toy_for(squeezed(squad.name)))}
    return len((looks | named) & {*band.stars, *band.troops})


def recruit(name: str) -> Squad:
    """One toy from the shelf."""
    return Squad(name.capitalize(), 1, format_kit(parse_kit(TOYS[name].kit)))


def _musters(band: Band, army: Army, target: float) -> Iterator[Candidate]:
    first, second = band.troops
    mixes = [(first, second), (first, first, second), (second, second, first)]
    for count in range(len(band.stars) + 1):
        for stars in combinations(band.stars, count):
            for mix in mixes:
                yield from _ladder(band, stars, mix, army, target)
    if army.size > MAX_FIGURES // 5:  # It may take more than troops to match so many.
        yield from _ladder(band, (), (*band.stars, *band.troops), army, target)


def _ladder(
    band: Band, stars: tuple[str, ...], mix: tuple[str, ...], army: Army, target: float
) -> Iterator[Candidate]:
    """These stars, with more and more troops in this mix."""
    toys = {name: recruit(name) for name in (*stars, *mix)}

    def rung(more: int) -> Candidate:
        names = [*stars, *islice(cycle(mix), more if stars else more + 1)]
        rival = joined(Army(band.name, ()), (toys[name] for name in names))
        flaw = SAMEY / len(rival.squads) + OUTNUMBERING * log(rival.size / army.size) ** 2
        return Candidate.of(army, rival, flaw if stars else flaw + STARLESS)

    most = MAX_FIGURES - max(1, len(stars))
    counts = rungs_near(lambda more: target - rung(more).comparison.log_odds, most, WIDTH)
    return map(rung, counts[:: 1 + len(counts) // MAX_RUNGS])
