"""A hero attacks: an attack against armor class, or a wizard's special attack against a save."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from math import comb
from typing import Annotated, Literal, NamedTuple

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
    Shown,
    counted,
)
from gamenight.games.d20 import ego, odds, sheet, turns
from gamenight.games.d20.house import Strike
from gamenight.games.d20.odds import Odds, Parts, Result
from gamenight.games.d20.party import afflict, heal, own_hero, plays, refuse, why_absent
from gamenight.games.d20.rounds import move_on
from gamenight.games.d20.stage import find_foe, foe_choices, foes, lowered
from gamenight.games.d20.state import Hero, Monster, State
from gamenight.games.d20.terms import Affliction, StrikeId, spoken

chapter = Chapter[State]()
Move = Literal["basic", StrikeId]
BASIC_NAMES = {"elf": "Shoot", "wizard": "Arcane bolt"}


class Attack(Command):
    """Name each target once: an ego monster takes its extra slots by itself.

    Previewed with no targets, it gives the odds against every monster in sight.
    """

    targets: Annotated[list[Id], Meta(max_length=12)] = []
    power: Move = "basic"
    hero: Id = ""


class Swing(NamedTuple):
    """A basic attack or a power, as this hero would make it now."""

    move: Move
    parts: Parts
    targets: int
    dice: int
    die: int
    percent: int
    half_on_miss: bool
    condition: Affliction

    def damage(self, rolled: int, hits: int, misses: int) -> int:
        full = rolled * self.percent // 100
        return full * hits + full // 2 * misses * self.half_on_miss


class Aim(Shown):
    """The chances against one monster. `lands` counts a shrug; `defeats` counts the damage dice."""

    monster: str
    odds: Odds
    slots: int
    damage: str
    shrug: str
    lands: str
    defeats: str | None
    why_not: str


class AttackPreview(Shown):
    hero: str
    power: Move
    against: str
    slots: int
    aims: list[Aim]


def move_name(hero: Hero, move: Move) -> str:
    return BASIC_NAMES.get(sheet.class_of(hero), "Strike") if move == "basic" else spoken(move)


def swing_of(state: State, hero: Hero, move: Move) -> Swing:
    parts = sheet.attack(state, hero) + sheet.hindrance(state, hero)
    if hero.blessed:
        parts.append(("Blessing", state.house.talents.blessing))
    dice = sheet.dice(state, hero)
    percent = state.house.conditions.weakened_percent if "weakened" in hero.conditions else 100
    if move == "basic":
        spell = hero.hero_class == "wizard"
        return Swing(move, parts, 1, dice, sheet.die(state, hero), percent, spell, "none")
    power: Strike = getattr(state.house.powers, move)
    parts.append((spoken(move), power.bonus))
    # A die that the GM has made bigger, as for a magic weapon, is bigger for powers too.
    die = min(100, max(2, power.die + hero.corrections.get("die", 0)))
    dice *= power.times
    return Swing(
        move, parts, power.targets, dice, die, percent, power.half_on_miss, power.condition
    )


def target_of(state: State, hero: Hero, monster: Monster) -> int:
    defense = monster.save if hero.hero_class == "wizard" else monster.armor_class
    return lowered(state, monster, defense)


def die_against(state: State, hero: Hero, swing: Swing, monster: Monster) -> int:
    if hero.hero_class == "paladin" and monster.challenged:
        return max(swing.die, state.house.talents.challenge_die)
    return swing.die


def can_shrug(state: State, swing: Swing, monster: Monster) -> bool:
    """Basic attacks are not powers, and no ego shrugs off a paladin's Judgement."""
    if monster.size == 1 or swing.targets > 1 or swing.move in ("basic", "judgement"):
        return False
    return state.options.shrug == "whole" or swing.condition != "none"


def in_reach(state: State, hero: Hero) -> list[Monster]:
    shoots = sheet.class_rules(state, hero).shoots
    return [monster for monster in foes(state) if shoots or not monster.out_of_reach]


def why_out_of_reach(state: State, hero: Hero, monster: Monster) -> str:
    if monster.out_of_reach and not sheet.class_rules(state, hero).shoots:
        return f"{monster.label} is out of {hero.name}'s reach."
    return ""


def why_no_attack(state: State, hero: Hero, move: Move) -> str:
    if (why_not := turns.why_no_action(state, hero)) or move == "basic":
        return why_not
    if hero.turn.cleaving:
        return "The extra attack after a kill is a basic one."
    return turns.why_no_use(state, hero, move)


def _chosen(state: State, hero: Hero, swing: Swing, ids: Sequence[str]) -> list[Monster]:
    monsters = [find_foe(state, each) for each in dict.fromkeys(ids)]
    left = swing.targets
    for monster in monsters:
        refuse(why_out_of_reach(state, hero, monster))
        slots = ego.slots(monster, swing.targets)
        if ids.count(monster.id) > slots:
            raise Refusal(f"{monster.label} cannot be targeted that many times.")
        left -= slots
    if left < 0:
        name = move_name(hero, swing.move)
        egos = [f", and {m.label} counts as {m.size}" for m in monsters if m.size > 1]
        raise Refusal(f"{name} has {counted(swing.targets, 'target')}{''.join(egos[:1])}.")
    return monsters


@chapter.rule
def attack(state: State, seat: Seat, command: Attack, ctx: Context) -> None:
    hero = own_hero(state, seat, command.hero)
    refuse(why_no_attack(state, hero, command.power))
    swing = swing_of(state, hero, command.power)
    monsters = _chosen(state, hero, swing, command.targets)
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


@chapter.preview
def preview_attack(state: State, seat: Seat, command: Attack) -> AttackPreview:
    hero = own_hero(state, seat, command.hero)
    refuse(why_absent(hero))
    if command.power != "basic":
        refuse(turns.why_no_use(state, hero, command.power))
    swing = swing_of(state, hero, command.power)
    monsters = _chosen(state, hero, swing, command.targets) or foes(state)
    against = "save" if hero.hero_class == "wizard" else "armor class"
    aims = [_aim(state, hero, swing, monster) for monster in monsters]
    return AttackPreview(hero.id, command.power, against, swing.targets, aims)


def _aim(state: State, hero: Hero, swing: Swing, monster: Monster) -> Aim:
    roll = odds.odds_of(swing.parts, target_of(state, hero, monster))
    hit, slots = Fraction(roll.chance), ego.slots(monster, swing.targets)
    die = die_against(state, hero, swing, monster)
    affected = ego.affected_chance(monster) if can_shrug(state, swing, monster) else Fraction(1)
    through = affected if state.options.shrug == "whole" else 1
    defeats = Fraction(0)
    for hits in range(slots + 1 if swing.dice <= odds.MOST_DICE else 0):
        chance = comb(slots, hits) * hit**hits * (1 - hit) ** (slots - hits)
        damage = partial(swing.damage, hits=hits, misses=slots - hits)
        defeats += chance * odds.damage_chance(swing.dice, die, damage, monster.hp)
    return Aim(
        monster=monster.id,
        odds=roll,
        slots=slots,
        damage=f"{swing.dice}d{die}" + ", weakened" * (swing.percent < 100),
        shrug=str(1 - affected),
        lands=str((1 - (1 - hit) ** slots) * through),
        defeats=str(defeats * through) if swing.dice <= odds.MOST_DICE else None,
        why_not=why_out_of_reach(state, hero, monster),
    )


def moves_of(state: State, hero: Hero) -> list[Move]:
    strikes = [
        power
        for power in sheet.POWERS_OF[sheet.class_of(hero)]
        if isinstance(sheet.power_rules(state, power), Strike)
    ]
    return ["basic", *strikes]  # type: ignore[list-item]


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
