"""Monsters attack, and players roll: armor class against an attack, a save against a special."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Annotated

from msgspec import Meta

from gamenight.core import (
    EVERYONE,
    HOST,
    Chapter,
    Command,
    Context,
    Id,
    Offer,
    Record,
    Refusal,
    Seat,
    Shown,
    listed,
)
from gamenight.games.d20 import odds, sheet
from gamenight.games.d20.odds import Odds, Parts, Result
from gamenight.games.d20.party import find_hero, own_hero, plays, refuse, standing, why_not_standing
from gamenight.games.d20.rounds import move_on
from gamenight.games.d20.stage import bring_into_sight, foes, lowered, roll_call
from gamenight.games.d20.state import Blow, Hero, Monster, State
from gamenight.games.d20.terms import MAX_MONSTERS, MAX_SIZE
from gamenight.games.d20.wounds import afflict, wound

chapter = Chapter[State]()


class Assignment(Record):
    """One of a monster's attacks. With `big`, an ego monster puts all of them into this one."""

    monster: Id
    hero: Id
    special: bool = False
    big: bool = False


class MonstersAttack(Command):
    """The monsters' whole turn. Without `attacks`, those in sight spread theirs over the party.

    A hidden monster that attacks comes into sight.
    """

    attacks: Annotated[list[Assignment], Meta(max_length=MAX_MONSTERS * MAX_SIZE)] | None = None


class Defend(Command):
    """Roll against the blow with the id `step`."""

    step: Id


class Threat(Shown):
    """`odds` are the hero's, of avoiding it. `fells` is the chance that it drops them."""

    odds: Odds
    damage: str
    fells: str | None


class AssignmentsPreview(Shown):
    threats: list[Threat]


def champion(state: State) -> Hero | None:
    return next((hero for hero in standing(state) if hero.hero_class == "paladin"), None)


def spread(state: State) -> list[Assignment]:
    """Goes round the party, starting one hero further along each round."""
    heroes, paladin = standing(state), champion(state)
    turn = state.fight.round - 1 if state.fight else 0
    attacks = []
    for monster in foes(state):
        for _ in range(monster.size if heroes and "stunned" not in monster.conditions else 0):
            if paladin and monster.challenged:
                attacks.append(Assignment(monster.id, paladin.id))
            else:
                attacks.append(Assignment(monster.id, heroes[turn % len(heroes)].id))
                turn += 1
    return attacks


def _blows(state: State, command: MonstersAttack) -> list[tuple[Monster, Blow]]:
    present = {m.id: m for m in state.stage.monsters if m.hp and not m.arrives}
    paladin = champion(state)
    made: Counter[str] = Counter()
    blows = []
    for order in spread(state) if command.attacks is None else command.attacks:
        monster, hero = present.get(order.monster), find_hero(state, order.hero)
        if not monster:
            raise Refusal("One of those monsters is not in the fight.")
        refuse(why_not_standing(hero))
        if "stunned" in monster.conditions:
            raise Refusal(f"{monster.label} is stunned.")
        if paladin and monster.challenged and hero is not paladin:
            raise Refusal(f"{monster.label} is challenged, and must attack {paladin.name}.")
        if order.special and not monster.has_special:
            raise Refusal(f"Give {monster.label} a special attack first.")
        made[monster.id] += monster.size if order.big else 1
        if made[monster.id] > monster.size:
            raise Refusal(f"{monster.label} does not have that many attacks.")
        blows.append((monster, _blow(state, monster, order)))
    return blows


def _blow(state: State, monster: Monster, order: Assignment) -> Blow:
    dice = monster.dice * (monster.size if order.big else 1)
    target = lowered(state, monster, monster.special_attack if order.special else monster.attack)
    blow = Blow("", order.hero, "", "armor_class", target, dice, monster.die, can_guard=True)
    if order.special:
        blow.defense, blow.inflicts = "save", monster.inflicts
        blow.percent = state.house.monsters.special_percent
    if "weakened" in monster.conditions:
        blow.percent = blow.percent * state.house.conditions.weakened_percent // 100
    return blow


@chapter.rule
def monsters_attack(state: State, seat: Seat, command: MonstersAttack, ctx: Context) -> None:
    seat.must_be_host("move the monsters")
    fight = state.fight
    if not fight or fight.step != "monsters":
        raise Refusal("It is not the monsters' turn.")
    if fight.attacked:
        raise Refusal("The monsters have already attacked this round.")
    blows = _blows(state, command)
    if ambushers := list({m.id: m for m, _ in blows if m.hidden}.values()):
        bring_into_sight(state, ambushers)
        ctx.reveal()
        ctx.tell(EVERYONE, f"Out of hiding: {roll_call(ambushers)}.", rule="hidden", story="beat")
    for monster, blow in blows:
        blow.id, blow.source = ctx.new_id(), monster.label
        if blow.defense == "save":
            blow.source += f"'s {monster.special or 'special attack'}"
        state.blows.append(blow)
    fight.attacked, fight.lingering = True, False
    if ctx.listening:
        pairs = Counter(f"{b.source} on {find_hero(state, b.hero).name}" for _, b in blows)
        told = listed(pair + f" ×{times}" * (times > 1) for pair, times in pairs.items())
        text = f"The monsters attack: {told}." if blows else "The monsters make no attack."
        ctx.tell(EVERYONE, text, kind="monsters", rule="defending")
    move_on(state, ctx)


@chapter.preview
def preview_assignments(state: State, seat: Seat, command: MonstersAttack) -> AssignmentsPreview:
    seat.must_be_host("move the monsters")
    return AssignmentsPreview([threat_of(state, blow) for _, blow in _blows(state, command)])


def find_blow(state: State, step: str) -> Blow:
    for blow in state.blows:
        if blow.id == step:
            return blow
    raise Refusal("That attack has already been settled.")


def _parts(state: State, hero: Hero, blow: Blow) -> Parts:
    if blow.defense == "save":
        return sheet.save(state, hero) + sheet.hindrance(state, hero)
    parts = sheet.armor_class(state, hero) + sheet.hindrance(state, hero)
    for ally in state.heroes:
        if "shield_wall" in ally.stances:
            parts.append(("Shield wall", state.house.powers.shield_wall.amount))
    return parts


def _damage(state: State, hero: Hero, blow: Blow, rolled: int) -> int:
    damage = rolled * blow.percent // 100
    if "stone_stance" in hero.stances:
        return damage * (100 - state.house.powers.stone_stance.amount) // 100
    return damage


def threat_of(state: State, blow: Blow) -> Threat:
    hero = find_hero(state, blow.hero)
    roll = odds.odds_of(_parts(state, hero, blow), blow.target)
    share = {100: "", 50: "half of "}.get(blow.percent, f"{blow.percent}% of ")
    harm = [f"{share}{blow.dice}d{blow.die}"] * (blow.dice > 0)
    harm += [blow.inflicts] * (blow.inflicts != "none")
    fells = None
    if blow.dice <= odds.MOST_DICE:
        damage = partial(_damage, state, hero, blow)
        hit = 1 - odds.success_chance(roll.bonus, blow.target)
        fells = str(hit * odds.damage_chance(blow.dice, blow.die, damage, hero.hp))
    return Threat(roll, listed(harm) or "no harm", fells)


@chapter.rule
def defend(state: State, seat: Seat, command: Defend, ctx: Context) -> None:
    blow = find_blow(state, command.step)
    hero = own_hero(state, seat, blow.hero)
    state.blows.remove(blow)
    parts = _parts(state, hero, blow)
    bonus = odds.total(parts)
    roll = "save" if blow.defense == "save" else "armor class"
    what = f"{hero.name}'s {roll} against {blow.source}"
    face = ctx.die(20, what, seat.id)
    safe = face >= odds.needed(bonus, blow.target)
    damage = 0
    if not safe:
        if blow.dice:
            rolled = ctx.roll(blow.die, blow.dice, f"Damage from {blow.source}", HOST)
            damage = _damage(state, hero, blow, sum(rolled))
        afflict(hero, blow.inflicts)
    if ctx.listening:
        share = f" ({blow.percent}% of the dice)" * (blow.percent < 100)
        harm = [f"takes {damage} damage{share}"] * (blow.dice > 0)
        harm += ["softened by Stone stance"] * ("stone_stance" in hero.stances)
        harm += [blow.inflicts] * (blow.inflicts != "none")
        outcome = "safe" if safe else ", ".join(harm) or "hit"
        ctx.tell(
            EVERYONE,
            f"{what} ({odds.versus(face, bonus, blow.target)}): {outcome}.",
            kind="defense",
            rule="defending",
            modifiers=odds.named(parts),
            data=Result(hero.name, what, face, face + bonus, blow.target, safe, outcome),
        )
    wound(state, hero, damage, blow.source, ctx)
    move_on(state, ctx)


@chapter.preview
def preview_defend(state: State, seat: Seat, command: Defend) -> Threat:
    return threat_of(state, find_blow(state, command.step))


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    fight = state.fight
    if seat.is_host and fight and fight.step == "monsters" and not fight.attacked:
        yield Offer.of(MonstersAttack, "The monsters attack")
    for blow in state.blows:
        if plays(seat, hero := find_hero(state, blow.hero)):
            yield Offer.of(Defend, f"{hero.name}: defend against {blow.source}", step=blow.id)
