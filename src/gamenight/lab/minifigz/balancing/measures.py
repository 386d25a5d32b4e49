"""What can be measured of one army against another without fighting: the terms of the estimate."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from math import ceil, log, sqrt
from typing import NamedTuple

from gamenight.games.minifigz.bots.tactics.assessment import harm_table
from gamenight.games.minifigz.model.kits.gadgets import is_big, rider_and_horse
from gamenight.games.minifigz.model.kits.notation import format_kit
from gamenight.games.minifigz.model.kits.profile import Profile, profile
from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.lab.minifigz.match import LAB_RULES

MAX_KINDS = 20
"""An army with more kinds of figure is judged by a sample of them."""
LEAST_HARM = 0.015
"""Team-ups, powers and scrounged weapons hurt what a figure's own attack cannot."""
FURTHEST_SHOT = 30
MOST_FREE_TURNS = 3.0

Kinds = list[tuple[str, float]]
"""The kits of those who can fight, armed mounts among them, each with its count."""


class Fighters(NamedTuple):
    """All the figures of one kit, as they stand against a given enemy.

    `endurance` is how many of the enemy's attacks it takes to destroy one, and `firepower` what
    its own attack is worth, where 1 is the average in its army.
    """

    kit: str
    number: float
    firepower: float
    endurance: float

    @property
    def worth(self) -> float:
        return self.number * sqrt(self.firepower * self.endurance)

    @property
    def menace(self) -> float:
        """How soon the enemy wants it dead."""
        return self.firepower / self.endurance


def can_fight(squad: Squad) -> bool:
    return not profile(squad.kit).steed


def kinds_in(army: Army) -> Kinds:
    counts = Counter[str]()
    for squad in filter(can_fight, army.squads):
        counts[squad.kit] += squad.count
        if (kit := profile(squad.kit).kit).mounted:
            mount = format_kit(rider_and_horse(kit)[1])
            if not profile(mount).steed:
                counts[mount] += squad.count
    sample = counts.most_common()[:: ceil(len(counts) / MAX_KINDS)]
    scale = counts.total() / sum(count for _, count in sample)
    return [(kit, count * scale) for kit, count in sample]


@lru_cache(maxsize=16384)
def _harm(attacker: str, defender: str) -> float:
    """The share of the defender that one attack destroys, by the exact odds."""
    blocks = profile(defender).kit.blocks
    table = harm_table(attacker, is_big(profile(attacker).kit), defender, blocks, LAB_RULES)
    return LEAST_HARM + max(table["melee", 0], table["aimed", 0])


def _endurance(kit: str, enemies: Kinds) -> float:
    attacks = sum(count for _, count in enemies)
    return attacks / sum(count * _harm(enemy, kit) for enemy, count in enemies)


def fighters(ours: Kinds, theirs: Kinds) -> list[Fighters]:
    targets = [(kit, count, _endurance(kit, ours)) for kit, count in theirs]
    attacks = sum(count * lasts for _, count, lasts in targets)
    found = []
    for kit, number in ours:
        # A target draws attacks for as long as it lasts, and the average one does it 1 / `lasts`.
        dealt = sum(count * lasts * _harm(kit, foe) * lasts for foe, count, lasts in targets)
        found.append(Fighters(kit, number, dealt / attacks, _endurance(kit, theirs)))
    return found


def _strength(army: list[Fighters]) -> float:
    """Lanchester's square law: each figure's firepower, times the attacks that it outlasts."""
    total = 0.0
    for each in army:
        shielded = sum(
            other.number * other.endurance * other.menace / (other.menace + each.menace)
            for other in army
        )
        total += each.number * each.firepower * (each.endurance / 2 + shielded)
    return total


def _shot(kit: Profile) -> int:
    return min(FURTHEST_SHOT, kit.shot)


def _free_fire(ours: list[Fighters], theirs: list[Fighters]) -> float:
    """The share of the enemy that falls while it closes to its own range."""
    lasting = sum(each.number * each.endurance for each in theirs)
    attacks = 0.0
    for target in theirs:
        runner = profile(target.kit)
        drawn = target.number * target.endurance / lasting
        for shooter in ours:
            if (inches := _shot(profile(shooter.kit)) - _shot(runner)) > 0:
                turns = min(MOST_FREE_TURNS, inches / max(1, runner.allowance))
                attacks += drawn * turns * shooter.number * shooter.firepower
    return attacks / lasting


TRAITS: dict[str, Callable[[Profile], float]] = {
    "shoots": lambda kit: kit.shot > 0,
    "speed in melee": lambda kit: 0 if kit.shot else log(max(1, kit.allowance) / 5),
    "speed at range": lambda kit: log(max(1, kit.allowance) / 5) if kit.shot else 0,
    "slow to load": lambda kit: any(weapon.slow_to_load for weapon in kit.weapons),
    "flying": lambda kit: kit.kit.flying,
    "mounted": lambda kit: kit.kit.mounted,
    "big": lambda kit: is_big(kit.kit),
    "blocks": lambda kit: log(kit.kit.blocks),
    "disposable powers": lambda kit: kit.kit.disposables / kit.kit.blocks,
    "long reach": lambda kit: kit.long,
}
"""What the odds of one attack leave out. Each is averaged over an army, by its figures' worth."""


def measures(ours: list[Fighters], theirs: list[Fighters]) -> dict[str, float]:
    worth = sum(each.worth for each in ours)
    shares = [(profile(each.kit), each.worth / worth) for each in ours]
    fire = [(profile(each.kit), each.number * each.firepower) for each in ours]
    all_fire = sum(each for _, each in fire)
    found = {
        "strength": log(_strength(ours)),
        "worth": log(worth),
        "free fire": _free_fire(ours, theirs),
        "fire at range": sum(each for kit, each in fire if kit.shot) / all_fire,
        "range": sum(each * _shot(kit) / 12 for kit, each in fire) / all_fire,
    }
    for name, trait in TRAITS.items():
        found[name] = sum(share * trait(kit) for kit, share in shares)
    return found
