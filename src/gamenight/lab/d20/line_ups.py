"""Groups of monsters that belong together, and a first guess at how dangerous each is."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import log
from random import Random
from typing import NamedTuple

from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import standing
from gamenight.games.d20.model.monsters.bestiary import Kind, bestiary, invent
from gamenight.games.d20.model.monsters.monster_numbers import refit
from gamenight.games.d20.model.odds import success_chance, total
from gamenight.games.d20.state import Monster, State
from gamenight.games.d20.state.limits import MAX_MONSTER_LEVEL, MAX_MONSTERS

MOST_HEADS = 12  # More are tiresome to run.
EVEN_THREAT = 1.25
"""The threat that a party beats about four times in five, until fights have told us better."""


class LineUp(NamedTuple):
    """`threat` is a logarithm. `oddness` grows as kinds stray from their levels or are left out."""

    monsters: list[Monster]
    threat: float
    oddness: float


class _Part(NamedTuple):
    """Some monsters, the attacks that it takes to beat them, and their damage in a round."""

    monsters: list[Monster]
    staying: float
    harm: float
    oddness: float


def _cast(state: State, size: int, random: Random) -> list[Kind]:
    """A leader near the party's level, and two lesser kinds from one of its bands."""
    level = state.level
    kinds = list(bestiary().values())
    fitting = [kind for kind in kinds if abs(kind.level - level) <= 1 and kind.size <= size]
    present = {monster.name for monster in state.stage.monsters}
    company = {band for kind in kinds if kind.name in present for band in kind.bands}
    leader = random.choice([kind for kind in fitting if company & {*kind.bands}] or fitting)
    band = random.choice([each for each in leader.bands if each in company] or leader.bands)
    others = [kind for kind in kinds if band in kind.bands and kind.size == 1 and kind != leader]
    others.sort(key=lambda kind: abs(kind.level - level + 0.7) + 2 * random.random())
    return [leader, *others[:2]]


def _part(state: State, monsters: list[Monster], oddness: float = 0) -> _Part:
    hero = standing(state)[0]
    attack = total(sheet.attack(state, hero))
    armor = total(sheet.armor_class(state, hero))
    staying = harm = 0.0
    for monster in monsters:
        staying += monster.hp / success_chance(attack, monster.armor_class)
        hits = 1 - success_chance(armor, monster.attack)
        harm += hits * monster.size * monster.dice * (monster.die + 1) / 2
    return _Part(monsters, staying, harm, oddness)


def _parts(state: State, kind: Kind, most: int, shifts: Iterable[int]) -> Iterator[_Part]:
    for shift in shifts:
        if 0 <= kind.level + shift <= MAX_MONSTER_LEVEL:
            monster = invent(state.house, kind)
            refit(state.house, monster, kind.level + shift, kind.size)
            one = _part(state, [monster])
            for count in range(1, most + 1):
                yield _Part([monster] * count, one.staying * count, one.harm * count, abs(shift))


def line_ups(state: State, size: int, random: Random) -> list[LineUp]:
    """Many fights with one cast for a party of this size, from trifling to hopeless.

    Monsters that are in the scene count in each.
    """
    leader, follower, extra = _cast(state, size, random)
    heroes = standing(state)
    there = _part(state, [monster for monster in state.stage.monsters if monster.hp])
    room = min(MOST_HEADS, MAX_MONSTERS - len(state.stage.monsters))
    health = sum(hero.hp for hero in heroes)
    damage = sum(sheet.dice(state, hero) * (sheet.die(state, hero) + 1) / 2 for hero in heroes)
    party = (health * damage + 1) * (size / len(heroes)) ** 2
    most_leaders = 1 if leader.size > 1 else size
    choices = (
        [*_parts(state, leader, most_leaders, range(-leader.level, 2)), _part(state, [], 4)],
        [*_parts(state, follower, 2 * size, range(-follower.level, 2)), _part(state, [], 1)],
        [*_parts(state, extra, 2, [0]), _part(state, [])],
    )
    found = []
    for parts in product(*choices):
        monsters = [monster for part in parts for monster in part.monsters]
        if 0 < len(monsters) <= room:
            # Each side's strength is how long it lasts, times what it deals meanwhile.
            staying = there.staying + sum(part.staying for part in parts)
            harm = there.harm + sum(part.harm for part in parts)
            threat = log((staying * harm + 1) / party) / 2
            crowd = max(0, len(monsters) - size - 2) / 2
            found.append(LineUp(monsters, threat, sum(part.oddness for part in parts) + crowd))
    return found
