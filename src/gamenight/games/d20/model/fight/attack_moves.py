"""The moves that a hero can attack with: their dice, their bonus, and whom they reach."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from msgspec import Struct

from gamenight.core import Refusal, counted, refuse
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.thing_bonuses import from_things
from gamenight.games.d20.model.monsters import ego
from gamenight.games.d20.model.monsters.scene_monsters import current_target, find_foe, foes
from gamenight.games.d20.model.odds import Parts, total
from gamenight.games.d20.state import Hero, Monster, State
from gamenight.games.d20.state.house_rules import Strike
from gamenight.games.d20.state.terms import STRIKES, Affliction, HeroClass, StrikeId, display_name

MoveId = Literal["basic", StrikeId]
BASIC_NAMES = {"elf": "Bowshot", "wizard": "Arcane bolt"}


class AttackMove(Struct, array_like=True):
    """A basic attack or a power, as this hero would make it now. `extra` adds to its damage."""

    id: MoveId
    parts: Parts
    targets: int
    dice: int
    die: int
    percent: int
    half_on_miss: bool
    condition: Affliction
    extra: Parts = []

    def damage(self, rolled: int, hits: int, misses: int) -> int:
        full = max(0, rolled + total(self.extra)) * self.percent // 100
        on_miss = full // 2 if self.half_on_miss else 0
        return full * hits + on_miss * misses


class AttackTarget(Struct, array_like=True):
    """What a move meets in one monster. It shrugs the move off on a d`shrug_die`, if over 1."""

    monster: str
    label: str
    hero: str
    what: str
    slots: int
    defense: int
    die: int
    shrug_die: int


@cache
def _moves_of_class(hero_class: HeroClass) -> tuple[MoveId, ...]:
    return ("basic", *(strike for strike in STRIKES if strike in sheet.POWERS_OF[hero_class]))


def moves_of(hero: Hero) -> tuple[MoveId, ...]:
    """The basic attack, and each of the class's powers that is an attack."""
    return _moves_of_class(sheet.class_of(hero))


def move_name(hero: Hero, move_id: MoveId) -> str:
    return (
        BASIC_NAMES.get(sheet.class_of(hero), "Strike")
        if move_id == "basic"
        else display_name(move_id)
    )


def attack_move(state: State, hero: Hero, move_id: MoveId) -> AttackMove:
    parts = sheet.attack(state, hero) + sheet.hindrance(state, hero)
    if hero.blessed:
        parts.append(("Blessing", state.house.talents.blessing))
    dice = sheet.dice(state, hero)
    percent = state.house.conditions.weakened_percent if "weakened" in hero.conditions else 100
    if move_id == "basic":
        return AttackMove(
            id=move_id,
            parts=parts,
            targets=1,
            dice=dice,
            die=sheet.die(state, hero),
            percent=percent,
            half_on_miss=sheet.casts_spells(hero),
            condition="none",
            extra=from_things(hero, "damage"),
        )
    power: Strike = getattr(state.house.powers, move_id)
    parts.append((display_name(move_id), power.bonus))
    return AttackMove(
        id=move_id,
        parts=parts,
        targets=power.targets,
        dice=dice * power.times,
        die=sheet.power_die(power, hero.corrections.get("die", 0)),
        percent=percent,
        half_on_miss=power.half_on_miss,
        condition=power.condition,
        extra=from_things(hero, "damage"),
    )


def defense_of(state: State, hero: Hero, monster: Monster) -> int:
    defense = monster.save if sheet.casts_spells(hero) else monster.armor_class
    return current_target(state, monster, defense)


def die_against(state: State, hero: Hero, move: AttackMove, monster: Monster) -> int:
    if hero.hero_class == "paladin" and monster.challenged:
        return max(move.die, state.house.talents.challenge_die)
    return move.die


def can_shrug(state: State, move: AttackMove, monster: Monster) -> bool:
    """Whether an ego may shrug it off. Basic attacks are not powers, and Judgement always lands."""
    if monster.size == 1 or move.targets > 1 or move.id in ("basic", "judgement"):
        return False
    return state.options.shrug == "whole" or move.condition != "none"


def attack_target(state: State, hero: Hero, move: AttackMove, monster: Monster) -> AttackTarget:
    return AttackTarget(
        monster=monster.id,
        label=monster.label,
        hero=hero.name,
        what=f"{hero.name}'s {move_name(hero, move.id)} at {monster.label}",
        slots=ego.slots(monster, move.targets),
        defense=defense_of(state, hero, monster),
        die=die_against(state, hero, move, monster),
        shrug_die=monster.size if can_shrug(state, move, monster) else 1,
    )


def in_reach(state: State, hero: Hero) -> list[Monster]:
    shoots = sheet.class_rules(state, hero).shoots
    return [monster for monster in foes(state) if shoots or not monster.out_of_reach]


def why_out_of_reach(state: State, hero: Hero, monster: Monster) -> str:
    if monster.out_of_reach and not sheet.class_rules(state, hero).shoots:
        return f"{monster.label} is out of {hero.name}'s reach."
    return ""


def targets_named(state: State, hero: Hero, move: AttackMove, ids: Sequence[str]) -> list[Monster]:
    """The monsters with these ids. Refuses any that the move cannot reach, or has no room for."""
    monsters = [find_foe(state, each) for each in dict.fromkeys(ids)]
    left = move.targets
    for monster in monsters:
        refuse(why_out_of_reach(state, hero, monster))
        slots = ego.slots(monster, move.targets)
        if ids.count(monster.id) > slots:
            raise Refusal(f"{monster.label} cannot be targeted that many times.")
        left -= slots
    if left < 0:
        name = move_name(hero, move.id)
        reason = f"{name} has {counted(move.targets, 'target')}"
        if egos := [monster for monster in monsters if monster.size > 1]:
            reason += f", and {egos[0].label} counts as {egos[0].size}"
        raise Refusal(f"{reason}.")
    return monsters
