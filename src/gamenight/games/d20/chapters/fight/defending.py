"""Monsters attack, and players roll: armor class against an attack, a save against a special."""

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
    Refusal,
    Seat,
    Shown,
    Wait,
    refuse,
)
from gamenight.games.d20.model import occasions, odds
from gamenight.games.d20.model.computer import monsters_seat
from gamenight.games.d20.model.fight.assignments import Assignment, blows_of
from gamenight.games.d20.model.fight.blows import (
    Threat,
    damage_of,
    defense_parts,
    find_blow,
    find_unrolled,
    hits,
    ignored_by,
    threat_of,
)
from gamenight.games.d20.model.fight.turns import outcome
from gamenight.games.d20.model.heroes.party import find_hero, own_hero, plays
from gamenight.games.d20.model.heroes.wounds import afflict, wound
from gamenight.games.d20.model.monsters.scene_monsters import (
    bring_into_sight,
    names_with_counts,
    with_counts,
)
from gamenight.games.d20.model.odds import Result
from gamenight.games.d20.state import Blow, Hero, State
from gamenight.games.d20.state.limits import MAX_MONSTERS, MAX_SIZE

chapter = Chapter[State]()


class MonstersAttack(Command):
    """The monsters' whole turn. Without `attacks`, those in sight spread theirs over the party.

    A hidden monster that attacks comes into sight.
    """

    attacks: Annotated[list[Assignment], Meta(max_length=MAX_MONSTERS * MAX_SIZE)] | None = None


class Defend(Command):
    """A hero rolls armor class or a save against the blow with the id `step`."""

    step: Id


class RollDamage(Command):
    """The GM's real dice for the blow `step`, which has hit. The table asks for them by itself."""

    step: Id


class AssignmentsPreview(Shown):
    threats: list[Threat]


def why_no_monsters_attack(state: State) -> str:
    if not state.fight or state.fight.step != "monsters":
        return "It is not the monsters' turn."
    return "The monsters have already attacked this round." if state.fight.attacked else ""


@chapter.rule
def monsters_attack(state: State, seat: Seat, command: MonstersAttack, ctx: Context) -> None:
    seat.must_be_host("move the monsters")
    refuse(why_no_monsters_attack(state))
    fight = state.fight
    assert fight
    blows = blows_of(state, command.attacks)
    if ambushers := list({monster.id: monster for monster, _ in blows if monster.hidden}.values()):
        bring_into_sight(state, ambushers)
        ctx.reveal()
        ctx.tell(
            EVERYONE, f"Out of hiding: {names_with_counts(ambushers)}.", rule="hidden", story="beat"
        )
    for monster, blow in blows:
        blow.id = ctx.new_id()
        blow.source = monster.label
        if blow.defense == "save":
            blow.source += f"'s {monster.special or 'special attack'}"
        state.blows.append(blow)
    fight.attacked = True
    fight.lingering = False
    state.asked += 1
    if ctx.listening:
        told = with_counts(
            f"{blow.source} on {find_hero(state, blow.hero).name}" for _, blow in blows
        )
        text = f"The monsters attack: {told}." if blows else "The monsters make no attack."
        ctx.tell(EVERYONE, text, kind="monsters", rule="defending")


@chapter.preview
def preview_assignments(state: State, seat: Seat, command: MonstersAttack) -> AssignmentsPreview:
    seat.must_be_host("move the monsters")
    return AssignmentsPreview(
        [threat_of(state, blow) for _, blow in blows_of(state, command.attacks)]
    )


@chapter.rule
def defend(state: State, seat: Seat, command: Defend, ctx: Context) -> None:
    blow = find_unrolled(state, command.step)
    roll_defense(state, seat, blow, ctx)
    if blow.hit and blow in state.blows:
        ctx.then(RollDamage(blow.id))


def roll_defense(state: State, seat: Seat, blow: Blow, ctx: Context) -> None:
    """Rolls a hero's armor class or save against a blow.

    A hit stands at once. If the GM has to fetch real dice, the blow stays to wait for them.
    """
    hero = own_hero(state, seat, blow.hero)
    roll = "save" if blow.defense == "save" else "defense"
    what = f"{hero.name}'s {roll} against {blow.source}"
    defense = (defense_parts(state, hero, blow), ignored_by(state, hero))
    parts, ignored = ctx.hold(f"{blow.id} at {hero.id}", defense)
    bonus = odds.total(parts)
    face = ctx.die(20, odds.numbered_prompt(what, blow.number), seat.id)
    safe = face >= odds.face_needed(bonus, blow.target)
    damage = None
    if not safe:
        afflict(hero, blow.inflicts)
        blow.hit = True
        blow.can_guard = False
        blow.ignored = ignored
        if blow.dice and not ctx.hold(f"{blow.id} waits", ctx.would_wait(monsters_seat(state))):
            damage = _roll_damage(state, hero, blow, ctx)
    if ctx.listening:
        outcome = "safe" if safe else _describe_damage(blow, damage)
        if not safe and blow.inflicts != "none":
            outcome = f"{outcome}, {blow.inflicts}" if blow.dice else blow.inflicts
        ctx.tell(
            EVERYONE,
            f"{what} ({odds.versus(face, bonus, blow.target)}): {outcome}.",
            kind="defense",
            rule="defending",
            modifiers=odds.as_modifiers(parts),
            data=Result(
                who=hero.name,
                what=what,
                face=face,
                total=face + bonus,
                target=blow.target,
                success=safe,
                outcome=outcome,
            ),
        )
    if safe or not blow.dice or damage is not None:
        _finish_blow(state, hero, blow, damage or 0, ctx)


def _roll_damage(state: State, hero: Hero, blow: Blow, ctx: Context) -> int:
    what = odds.numbered_prompt(f"Damage from {blow.source} to {hero.name}", blow.number)
    faces = ctx.roll(blow.die, blow.dice, what, monsters_seat(state))
    return damage_of(blow, blow.ignored, sum(faces))


def _describe_damage(blow: Blow, damage: int | None) -> str:
    if damage is None:
        return "hit"
    words = f"takes {damage} damage"
    if blow.percent < 100:
        words += f" ({blow.percent}% of the dice)"
    return f"{words}, softened by Stone stance" if blow.ignored else words


def _finish_blow(state: State, hero: Hero, blow: Blow, damage: int, ctx: Context) -> None:
    state.blows.remove(blow)
    wound(state, hero, damage, blow.source, ctx)


@chapter.rule
def roll_damage(state: State, seat: Seat, command: RollDamage, ctx: Context) -> None:
    seat.must_be_host("roll a monster's damage")
    blow = find_blow(state, command.step)
    if not blow.hit:
        raise Refusal("That attack has not hit yet.")
    deal_damage(state, blow, ctx)


def deal_damage(state: State, blow: Blow, ctx: Context) -> None:
    hero = find_hero(state, blow.hero)
    damage = _roll_damage(state, hero, blow, ctx)
    text = f"Hit by {blow.source}, {hero.name} {_describe_damage(blow, damage)}."
    ctx.tell(EVERYONE, text, kind="damage", rule="defending")
    _finish_blow(state, hero, blow, damage, ctx)


@chapter.preview
def preview_defend(state: State, seat: Seat, command: Defend) -> Threat:
    return threat_of(state, find_unrolled(state, command.step))


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if seat.is_host and not why_no_monsters_attack(state):
        yield Offer.of(MonstersAttack, "The monsters attack", answers=occasions.round_of(state))
    for blow in state.blows:
        hero = find_hero(state, blow.hero)
        if blow.hit and seat.is_host:
            yield Offer.of(RollDamage, f"Roll the damage to {hero.name}", step=blow.id)
        elif not blow.hit and plays(seat, hero):
            yield Offer.of(Defend, f"{hero.name}: defend against {blow.source}", step=blow.id)


@chapter.waits(urgency=3)
def wait_for_damage(state: State) -> Iterator[Wait]:
    if landed := hits(state):
        blow = landed[0]
        what = f"to roll the damage to {find_hero(state, blow.hero).name}"
        yield Wait(f"damage-{blow.id}", (monsters_seat(state),), what, RollDamage(blow.id))


@chapter.waits()
def wait_for_monsters(state: State) -> Iterator[Wait]:
    if not why_no_monsters_attack(state) and not outcome(state):
        wait_id = f"monsters-{occasions.step(state)}"
        yield Wait(wait_id, (monsters_seat(state),), "to move the monsters", MonstersAttack())
