"""Fits a fight that was written for one party to the party that meets it."""

from fractions import Fraction
from itertools import groupby

from msgspec.structs import replace

from gamenight.games.d20.model.campaign import written_level
from gamenight.games.d20.model.heroes.party import party
from gamenight.games.d20.model.monsters.monster_numbers import refit
from gamenight.games.d20.model.story.memory import memory_of
from gamenight.games.d20.state import Effect, Encounter, Monster, State
from gamenight.games.d20.state.limits import (
    MAX_DICE,
    MAX_HP,
    MAX_MONSTER_LEVEL,
    MAX_MONSTERS,
    MAX_SIZE,
    MAX_TARGET,
    clamp,
)

STRENGTH = {1: 63, 2: 171, 3: 285, 4: 400, 5: 512, 6: 622}
"""What a party of each size can face, by simulation. A small one has nobody to help the fallen."""
DICE = (2, 3, 4, 6, 8, 10, 12)


def fitted(state: State, scene: Encounter) -> tuple[list[Monster], list[Effect]]:
    """Copies of the monsters and room effects that this party would meet in the scene now."""
    memory = memory_of(state)
    monsters = [_copy(each) for each in scene.monsters if memory.holds(each.when)]
    effects = [replace(each, when=[]) for each in scene.effects if memory.holds(each.when)]
    if not scene.party:
        return monsters, effects
    # The GM may play a scene before its session, or after it.
    _raise_levels(state, monsters, effects, state.level - written_level(state, scene))
    heroes = len(party(state)) or scene.party
    if heroes == scene.party:
        return monsters, effects
    share = Fraction(STRENGTH[heroes], STRENGTH[scene.party])
    groups = groupby(monsters, lambda each: replace(each, id="", number=0))
    scaled = [monster for _, group in groups for monster in _scaled(list(group), share)]
    return scaled[:MAX_MONSTERS], effects


def move_to_session(state: State, scene: Encounter, session: int) -> None:
    """A fight that scales stays as hard for that session's party as it was for its own."""
    level = written_level(state, scene)
    scene.session = session
    if scene.party:
        _raise_levels(state, scene.monsters, scene.effects, written_level(state, scene) - level)


def _raise_levels(state: State, monsters: list[Monster], effects: list[Effect], lead: int) -> None:
    for monster in monsters if lead else ():
        refit(state.house, monster, clamp(monster.level + lead, 0, MAX_MONSTER_LEVEL), monster.size)
    for effect in effects:
        effect.target = clamp(effect.target + lead, 0, MAX_TARGET)


def _copy(monster: Monster) -> Monster:
    return replace(monster, conditions=[*monster.conditions], typed=[*monster.typed], when=[])


def _scaled(group: list[Monster], share: Fraction) -> list[Monster]:
    """More or fewer of a kind, but never none. What is left over goes into their numbers."""
    first = group[0]
    wanted = len(group) * first.size * share
    count = len(group)
    size = first.size
    if count == 1 and size > 1:
        size = clamp(round(wanted), 1, MAX_SIZE)
    else:
        count = max(1, round(wanted / size))
    left_over = wanted / (count * size)
    monster = replace(first, size=size)
    monster.max_hp = clamp(round(first.max_hp * left_over * size / first.size), 1, MAX_HP)
    monster.hp = -(-first.hp * monster.max_hp // first.max_hp)
    monster.dice, monster.die = _damage(first.dice, first.die, left_over)
    if left_over != 1:
        monster.typed = list(dict.fromkeys([*first.typed, "max_hp", "dice", "die"]))
    return [_copy(monster) for _ in range(count)]


def _damage(dice: int, die: int, share: Fraction) -> tuple[int, int]:
    """The dice whose average is nearest to this share of the old one, by choice of the same die."""
    if not dice:
        return dice, die
    twice_average = dice * (die + 1) * share
    sides = (die, *(each for each in reversed(DICE) if each < die))
    rolls = [(clamp(round(twice_average / (each + 1)), 1, MAX_DICE), each) for each in sides]

    def miss(roll: tuple[int, int]) -> Fraction:
        return abs(roll[0] * (roll[1] + 1) / twice_average - 1)

    near_enough = (roll for roll in rolls if miss(roll) <= Fraction(1, 12))
    return next(near_enough, min(rolls, key=miss))
