"""The rolls that heroes owe now, making them all with one tap, and taking one back."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from gamenight.core import (
    EVERYONE,
    Chapter,
    Choice,
    Command,
    Context,
    Id,
    Offer,
    Pick,
    Refusal,
    Seat,
    Wait,
)
from gamenight.games.d20.chapters.checks import roll_check
from gamenight.games.d20.chapters.fight.defending import deal_damage, roll_defense
from gamenight.games.d20.chapters.fight.recovery import (
    DeathCheck,
    MonsterRecovery,
    Recover,
    death_check,
    monster_recovery,
    recover,
)
from gamenight.games.d20.chapters.fight.rounds import PassTurn
from gamenight.games.d20.model import occasions
from gamenight.games.d20.model.fight import turns
from gamenight.games.d20.model.fight.blows import hits, unrolled
from gamenight.games.d20.model.fight.turns import outcome
from gamenight.games.d20.model.heroes.party import own_hero, player_of, plays
from gamenight.games.d20.state import Blow, Call, Hero, Monster, State
from gamenight.games.d20.state.limits import MAX_BLOWS
from gamenight.games.d20.state.terms import display_name

chapter = Chapter[State]()
MAX_STEPS = MAX_BLOWS + 200  # Besides blows, there are calls and a check for each hero and monster.
Owed = Call | Hero | Blow | Monster
"""A hero stands for their death or recovery check, and a monster for its recovery check."""


class RollAll(Command):
    """Make every roll that one hero owes now. Without `hero`: every roll that the seat can.

    With `steps`, only those of the view's `rolls` and `hits` that have these ids and still wait.
    """

    hero: Id = ""
    steps: Annotated[list[Id], Meta(max_length=MAX_STEPS)] | None = None


class DismissRoll(Command):
    """The GM takes back a blow or a called check."""

    step: Id


def owed_by(state: State, hero: Hero) -> str:
    """The first roll that the hero owes, in words that complete "Waiting for Ann ..."."""
    if any(blow.hero == hero.id for blow in unrolled(state)):
        return "to defend"
    if turns.owes_death_check(state, hero):
        return "to make a death check"
    if turns.owes_recovery(state, hero):
        return "to make a recovery check"
    return "to make a check" if any(call.hero == hero.id for call in state.calls) else ""


def _owed(state: State, seat: Seat, hero_id: str) -> dict[str, Owed]:
    """The rolls that this seat can make now, by their ids."""
    heroes = [own_hero(state, seat, hero_id)] if hero_id else state.heroes
    own = {hero.id: hero for hero in heroes if plays(seat, hero)}
    rolls: list[Owed] = [call for call in state.calls if call.hero in own]
    rolls += [hero for hero in own.values() if turns.owes_death_check(state, hero)]
    rolls += [hero for hero in own.values() if turns.owes_recovery(state, hero)]
    if seat.is_host:
        rolls += [blow for blow in hits(state) if blow.hero in own]
    rolls += [blow for blow in unrolled(state) if blow.hero in own]
    if seat.is_host and not hero_id:
        rolls += turns.recovering_monsters(state)
    return {roll.id: roll for roll in rolls}


@chapter.rule
def roll_all(state: State, seat: Seat, command: RollAll, ctx: Context) -> None:
    # Only what was owed at the tap is rolled: whatever follows from it shows its odds first.
    owed = _owed(state, seat, command.hero)
    wanted = list(dict.fromkeys(owed if command.steps is None else command.steps))
    steps = ctx.hold("steps", [step for step in wanted if step in owed])
    if not any(step in owed for step in steps):
        raise Refusal("There is nothing to roll now.")
    # The GM's real dice stand one at a time, since the players may roll their own meanwhile.
    if seat.is_host and ctx.would_wait(seat.id) and command.steps is None:
        ctx.then(RollAll(steps=steps))
        return
    rolled: list[str] = []
    put_off: list[str] = []
    for step in steps:
        roll = owed.get(step)
        if roll is None or not _still_waits(state, roll):
            continue
        if rolled and seat.is_host and ctx.would_wait(seat.id):
            put_off.append(step)
        else:
            _roll(state, seat, roll, ctx)
            rolled.append(step)
    damage = [blow.id for blow in hits(state) if blow.id in rolled]
    if damage or put_off:
        ctx.then(RollAll(steps=damage + put_off))


def _still_waits(state: State, roll: Owed) -> bool:
    """Whether the roll is still owed. Nothing waits for a hero whom an earlier roll has felled."""
    if isinstance(roll, Blow):
        return roll in state.blows
    if isinstance(roll, Hero):
        return turns.owes_death_check(state, roll) or turns.owes_recovery(state, roll)
    return roll in state.calls or roll in turns.recovering_monsters(state)


def _roll(state: State, seat: Seat, roll: Owed, ctx: Context) -> None:
    match roll:
        case Call():
            roll_check(state, seat, roll, ctx)
            state.calls.remove(roll)
        case Hero(health="dying"):
            death_check(state, seat, DeathCheck(roll.id), ctx)
        case Hero():
            recover(state, seat, Recover(roll.id), ctx)
        case Blow(hit=True):
            deal_damage(state, roll, ctx)
        case Blow():
            roll_defense(state, seat, roll, ctx)
        case Monster():
            monster_recovery(state, seat, MonsterRecovery(roll.id), ctx)


def _dismissible_rolls(state: State) -> dict[str, str]:
    """The blows and called checks that wait, in words, by their ids."""
    names = {hero.id: hero.name for hero in state.heroes}
    pending = {}
    for blow in state.blows:
        what = "damage from" if blow.hit else "roll against"
        pending[blow.id] = f"{names[blow.hero]}'s {what} {blow.source}"
    for call in state.calls:
        pending[call.id] = f"{names[call.hero]}'s {display_name(call.ability)} check"
    return pending


@chapter.rule
def dismiss_roll(state: State, seat: Seat, command: DismissRoll, ctx: Context) -> None:
    seat.must_be_host("take back a roll")
    if not (what := _dismissible_rolls(state).get(command.step)):
        raise Refusal("That roll has already been settled.")
    state.blows = [blow for blow in state.blows if blow.id != command.step]
    state.calls = [call for call in state.calls if call.id != command.step]
    ctx.tell(EVERYONE, f"The GM takes back {what}.", kind="correction", rule="corrections")


def _as_hero(state: State, hero: Hero) -> str:
    """Words that name the hero, where their player could be meant to act for another."""
    theirs = [each for each in state.heroes if each.seat == hero.seat and each.health != "dead"]
    return "" if hero.seat and len(theirs) == 1 and not hero.computer else f" as {hero.name}"


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if _owed(state, seat, ""):
        own = [hero for hero in state.heroes if plays(seat, hero)]
        now = occasions.rolls(state, own)
        if seat.is_host and turns.recovering_monsters(state):
            # Their checks fall due with the last defense, which the tap before may have rolled.
            now += ".monsters"
        yield Offer.of(RollAll, "Roll them all", answers=now)
    if seat.is_host and (pending := _dismissible_rolls(state)):
        choices = [Choice(step, what) for step, what in pending.items()]
        which = Pick("step", "Which", choices)
        yield Offer.of(DismissRoll, "Take back a roll", which, menu="Corrections")


@chapter.waits(urgency=2)
def waits(state: State) -> Iterator[Wait]:
    """Waits for each hero's roll, or else their action. One loop keeps the party's order."""
    may_act = turns.is_heroes_turn(state) and not outcome(state)
    for hero in state.heroes:
        seats = (player_of(hero),)
        if owed := owed_by(state, hero):
            wait_id = f"roll-{hero.id}-{occasions.rolls(state, [hero])}"
            yield Wait(wait_id, seats, owed + _as_hero(state, hero), RollAll(hero.id))
        elif may_act and turns.has_action(hero):
            wait_id = f"act-{occasions.action(state, hero)}"
            yield Wait(wait_id, seats, "to act" + _as_hero(state, hero), PassTurn(hero.id))
