"""A hero attacks: an attack against armor class, or a wizard's special attack against a save."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Id,
    Offer,
    Pick,
    Refusal,
    Seat,
    counted,
)
from gamenight.games.d20 import ego, odds, turns
from gamenight.games.d20.odds import Result
from gamenight.games.d20.party import own_hero, plays, refuse
from gamenight.games.d20.rounds import move_on
from gamenight.games.d20.stage import foe_choices, foes
from gamenight.games.d20.state import Hero, Monster, State
from gamenight.games.d20.swings import (
    Move,
    Swing,
    can_shrug,
    die_against,
    in_reach,
    move_name,
    moves_of,
    swing_of,
    target_of,
    targets_named,
)
from gamenight.games.d20.wounds import afflict, heal

chapter = Chapter[State]()


class Attack(Command):
    """Name each target once: an ego monster takes its extra slots by itself.

    Previewed with no targets, it gives the odds against every monster in sight.
    """

    targets: Annotated[list[Id], Meta(max_length=12)] = []
    power: Move = "basic"
    hero: Id = ""


def why_no_attack(state: State, hero: Hero, move: Move) -> str:
    if (why_not := turns.why_no_action(state, hero)) or move == "basic":
        return why_not
    if hero.turn.cleaving:
        return "The extra attack after a kill is a basic one."
    return turns.why_no_use(state, hero, move)


@chapter.rule
def attack(state: State, seat: Seat, command: Attack, ctx: Context) -> None:
    hero = own_hero(state, seat, command.hero)
    refuse(why_no_attack(state, hero, command.power))
    swing = swing_of(state, hero, command.power)
    monsters = targets_named(state, hero, swing, command.targets)
    if not monsters:
        raise Refusal("Choose a monster to attack.")
    damage_rolls: dict[int, int] = {}
    for monster in monsters:
        _strike(state, seat, hero, swing, monster, damage_rolls, ctx)

    if command.power != "basic":
        hero.spent[command.power] = hero.spent.get(command.power, 0) + 1
    hero.turn.cleaving = (
        hero.hero_class == "fighter"
        and not hero.turn.acted
        and any(not monster.hp for monster in monsters)
        and bool(in_reach(state, hero))
    )
    hero.turn.acted, hero.blessed, hero.veteran = True, False, True
    if hero.turn.cleaving:
        ctx.tell(EVERYONE, f"{hero.name} cleaves on, and may attack again.", rule="fighter")
    move_on(state, ctx)


def _strike(
    state: State,
    seat: Seat,
    hero: Hero,
    swing: Swing,
    monster: Monster,
    damage_rolls: dict[int, int],
    ctx: Context,
) -> None:
    """`damage_rolls` holds the totals by size of die, so that one roll serves every target."""
    bonus, target = odds.total(swing.parts), target_of(state, hero, monster)
    what = f"{hero.name}'s {move_name(hero, swing.move)} at {monster.label}"
    faces = ctx.roll(20, ego.slots(monster, swing.targets), what, seat.id)
    needs = odds.needed(bonus, target)
    hits = sum([face >= needs for face in faces])
    whole = state.options.shrug == "whole"
    shrugged = (
        (hits > 0 or (whole and swing.half_on_miss))
        and can_shrug(state, swing, monster)
        and ego.shrugs(monster, seat.id, ctx)
    )

    damage = 0
    if (hits or swing.half_on_miss) and swing.dice and not (shrugged and whole):
        die = die_against(state, hero, swing, monster)
        if die not in damage_rolls:
            damage_rolls[die] = sum(ctx.roll(die, swing.dice, f"{hero.name}'s damage", seat.id))
        damage = swing.damage(damage_rolls[die], hits, len(faces) - hits)
    monster.hp = max(0, monster.hp - damage)
    condition = swing.condition if hits and not shrugged and monster.hp else "none"
    if condition != "none":
        afflict(monster, condition)
        monster.rival = hero.id
    if not monster.hp:
        monster.conditions, monster.challenged = [], False
    regained = heal(state, hero, damage // 2) if swing.move == "ordeal" else 0
    if not ctx.listening:
        return

    words = [counted(hits, "hit") if len(faces) > 1 else "hit" if hits else "miss"]
    words += ["shrugged off" if whole else "the effect is shrugged off"] * shrugged
    words += [f"{damage} damage" + " (weakened)" * (swing.percent < 100)] * (damage > 0)
    words += [condition] * (condition != "none") + ["defeated"] * (not monster.hp)
    words += [f"{hero.name} regains {regained}"] * (regained > 0)
    outcome = ", ".join(words)
    rolls = "; ".join(odds.versus(face, bonus, target) for face in faces)
    best, success = max(faces), hits > 0 and not (shrugged and whole)
    ctx.tell(
        EVERYONE,
        f"{what} ({rolls}): {outcome}.",
        kind="attack",
        rule="ego" if shrugged or len(faces) > 1 else "attacks",
        modifiers=odds.named(swing.parts),
        data=Result(hero.name, what, best, best + bonus, target, success, outcome),
    )
    if not monster.hp and (monster.size > 1 or not foes(state)):
        last = "" if foes(state) else ", the last foe standing"
        ctx.tell(EVERYONE, f"{hero.name} brings down {monster.label}{last}.", story="beat")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    for hero in state.heroes:
        if not plays(seat, hero) or turns.why_no_action(state, hero):
            continue
        monsters = in_reach(state, hero)
        for move in moves_of(state, hero):
            if monsters and not why_no_attack(state, hero, move):
                # As many as are sure to fit. More may, if they are not all ego monsters.
                slots = swing_of(state, hero, move).targets
                most = slots // max(ego.slots(monster, slots) for monster in monsters)
                targets = Pick("targets", "Targets", foe_choices(monsters), least=1, most=most)
                label = f"{hero.name}: {move_name(hero, move)}"
                yield Offer.of(Attack, label, targets, hero=hero.id, power=move)
