"""The rolls and decisions that play is waiting for, and how the GM moves past them."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    HOST,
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
from gamenight.games.d20 import occasions, turns
from gamenight.games.d20.blows import hits
from gamenight.games.d20.defending import MonstersAttack, RollDamage, monsters_attack
from gamenight.games.d20.owed_rolls import RollAll, owed_by, roll_all
from gamenight.games.d20.party import find_hero, player_of
from gamenight.games.d20.recovery import MonsterRecovery
from gamenight.games.d20.rounds import (
    EndFight,
    EndHeroesTurn,
    NextRound,
    PassTurn,
    end_fight,
    end_heroes_turn,
    move_on,
    next_round,
    outcome,
    why_no_next_round,
)
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.terms import MAX_ROUND, spoken

chapter = Chapter[State]()


class PlayOn(Command):
    """What the GM's Move on does when no foe, or no hero, is left standing in sight.

    It ends the fight, unless monsters are hidden or on their way: then the round goes on.
    """


class DismissRoll(Command):
    """The GM takes back a blow or a called check."""

    step: Id


def _pending(state: State) -> dict[str, str]:
    names = {hero.id: hero.name for hero in state.heroes}
    pending = {}
    for blow in state.blows:
        what = "damage from" if blow.hit else "roll against"
        pending[blow.id] = f"{names[blow.hero]}'s {what} {blow.source}"
    for call in state.calls:
        pending[call.id] = f"{names[call.hero]}'s {spoken(call.ability)} check"
    return pending


@chapter.rule
def dismiss_roll(state: State, seat: Seat, command: DismissRoll, ctx: Context) -> None:
    seat.must_be_host("take back a roll")
    if not (what := _pending(state).get(command.step)):
        raise Refusal("That roll has already been settled.")
    state.blows = [blow for blow in state.blows if blow.id != command.step]
    state.calls = [call for call in state.calls if call.id != command.step]
    ctx.tell(EVERYONE, f"The GM takes back {what}.", kind="correction", rule="corrections")
    move_on(state, ctx)


def _as_hero(state: State, hero: Hero) -> str:
    """Names the hero only where their player could be meant to act for another."""
    theirs = [each for each in state.heroes if each.seat == hero.seat and each.health != "dead"]
    return "" if hero.seat and len(theirs) == 1 else f" as {hero.name}"


@chapter.rule
def play_on(state: State, seat: Seat, command: PlayOn, ctx: Context) -> None:
    seat.must_be_host("move play on")
    fight, decided = state.fight, outcome(state)
    if not fight or not decided:
        raise Refusal("Both sides are still standing." if fight else "There is no fight yet.")
    more_to_come = decided == "won" and any(monster.hp for monster in state.stage.monsters)
    if not more_to_come or fight.round == MAX_ROUND:
        end_fight(state, seat, EndFight(), ctx)
    elif state.blows or any(owed_by(state, hero) for hero in state.heroes):
        roll_all(state, seat, RollAll(), ctx)
    elif fight.step == "heroes":
        end_heroes_turn(state, seat, EndHeroesTurn(), ctx)
    elif fight.step == "monsters":
        monsters_attack(state, seat, MonstersAttack(), ctx)
    else:
        next_round(state, seat, NextRound(), ctx)


@chapter.waits()
def waiting(state: State) -> Iterator[Wait]:
    fight, decided, now = state.fight, outcome(state), occasions.step(state)
    for blow in hits(state)[:1]:
        what = f"to roll the damage to {find_hero(state, blow.hero).name}"
        yield Wait(f"damage-{blow.id}", (HOST,), what, RollDamage(blow.id))
    for hero in state.heroes:
        player, whose = (player_of(hero),), _as_hero(state, hero)
        if owed := owed_by(state, hero):
            step = f"roll-{hero.id}-{occasions.rolls(state, [hero])}"
            yield Wait(step, player, owed + whose, RollAll(hero.id))
        elif turns.is_heroes_turn(state) and turns.has_action(hero) and not decided:
            step = f"act-{occasions.action(state, hero)}"
            yield Wait(step, player, "to act" + whose, PassTurn(hero.id))
    for monster in turns.recovering_monsters(state):
        player = (player_of(find_hero(state, monster.rival)) if monster.rival else HOST,)
        what = f"to roll {monster.label}'s recovery check"
        yield Wait(f"roll-{monster.id}-{now}", player, what, MonsterRecovery(monster.id))
    if decided:
        # Waits are public, so this one is the same whether or not more monsters are to come.
        yield Wait(f"end-{now}", (HOST,), "to say what happens next", PlayOn())
    elif fight and fight.step == "monsters" and not fight.attacked:
        yield Wait(f"monsters-{now}", (HOST,), "to move the monsters", MonstersAttack())
    elif not why_no_next_round(state):
        yield Wait(f"round-{now}", (HOST,), "to start the next round", NextRound())


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if seat.is_host and outcome(state):
        yield Offer.of(PlayOn, "Move on", answers=occasions.step(state))
    if seat.is_host and (pending := _pending(state)):
        which = Pick("step", "Which", [Choice(*each) for each in pending.items()])
        yield Offer.of(DismissRoll, "Take back a roll", which, menu="Corrections")
