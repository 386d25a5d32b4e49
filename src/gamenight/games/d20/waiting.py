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
from gamenight.games.d20 import turns
from gamenight.games.d20.checks import AnswerCheck, answer_check
from gamenight.games.d20.defending import Defend, MonstersAttack, defend
from gamenight.games.d20.party import find_hero, own_hero, player_of, plays
from gamenight.games.d20.recovery import (
    DeathCheck,
    MonsterRecovery,
    Recover,
    death_check,
    monster_recovery,
    recover,
)
from gamenight.games.d20.rounds import (
    EndFight,
    NextRound,
    PassTurn,
    move_on,
    outcome,
    why_no_next_round,
)
from gamenight.games.d20.state import Blow, Call, Hero, State
from gamenight.games.d20.terms import spoken

chapter = Chapter[State]()


class RollAll(Command):
    """Make every roll that one hero owes now. Without `hero`: every roll that the seat can."""

    hero: Id = ""


class DismissRoll(Command):
    """The GM takes back a blow or a called check."""

    step: Id


def _owed(state: State, hero: Hero) -> str:
    if any(blow.hero == hero.id for blow in state.blows):
        return "to defend"
    if turns.owes_death_check(state, hero):
        return "to make a death check"
    if turns.owes_recovery(state, hero):
        return "to make a recovery check"
    return "to make a check" if any(call.hero == hero.id for call in state.calls) else ""


@chapter.rule
def roll_all(state: State, seat: Seat, command: RollAll, ctx: Context) -> None:
    heroes = [own_hero(state, seat, command.hero)] if command.hero else state.heroes
    own = {hero.id: hero for hero in heroes if plays(seat, hero) and _owed(state, hero)}
    monsters = turns.recovering_monsters(state) if seat.is_host and not command.hero else []
    if not own and not monsters:
        raise Refusal("There is nothing to roll now.")
    # Only what is owed now is rolled: whatever follows from it shows its odds first.
    dying = [hero for hero in own.values() if turns.owes_death_check(state, hero)]
    ailing = [hero for hero in own.values() if turns.owes_recovery(state, hero)]
    blows = [blow for blow in state.blows if blow.hero in own]
    for call in [call for call in state.calls if call.hero in own]:
        answer_check(state, seat, AnswerCheck(call.id), ctx)
    for hero in dying:
        death_check(state, seat, DeathCheck(hero.id), ctx)
    for hero in ailing:
        recover(state, seat, Recover(hero.id), ctx)
    for blow in blows:
        if own[blow.hero].hp:
            defend(state, seat, Defend(blow.id), ctx)
    for monster in monsters:
        monster_recovery(state, seat, MonsterRecovery(monster.id), ctx)


def _pending(state: State) -> dict[str, str]:
    rolls: list[Blow | Call] = [*state.blows, *state.calls]
    return {
        roll.id: f"{find_hero(state, roll.hero).name}'s "
        + (f"roll against {roll.source}" if isinstance(roll, Blow) else spoken(roll.ability))
        + " check" * isinstance(roll, Call)
        for roll in rolls
    }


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


def waiting(state: State) -> Iterator[Wait]:
    fight, decided = state.fight, outcome(state)
    for hero in state.heroes:
        player, whose = (player_of(hero),), _as_hero(state, hero)
        if owed := _owed(state, hero):
            yield Wait(f"roll-{hero.id}", player, owed + whose, RollAll(hero.id))
        elif turns.is_heroes_turn(state) and turns.has_action(hero) and not decided:
            yield Wait(f"act-{hero.id}", player, "to act" + whose, PassTurn(hero.id))
    for monster in turns.recovering_monsters(state):
        player = (player_of(find_hero(state, monster.rival)) if monster.rival else HOST,)
        what = f"to roll {monster.label}'s recovery check"
        yield Wait(f"roll-{monster.id}", player, what, MonsterRecovery(monster.id))
    if decided:
        yield Wait("end", (HOST,), "to say what happens next", EndFight())
    elif fight and fight.step == "monsters" and not fight.attacked:
        yield Wait("monsters", (HOST,), "to move the monsters", MonstersAttack())
    elif not why_no_next_round(state):
        yield Wait("round", (HOST,), "to start the next round", NextRound())


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    owing = any(plays(seat, hero) and _owed(state, hero) for hero in state.heroes)
    if owing or (seat.is_host and turns.recovering_monsters(state)):
        yield Offer.of(RollAll, "Roll them all")
    if seat.is_host and (pending := _pending(state)):
        which = Pick("step", "Which", [Choice(*each) for each in pending.items()])
        yield Offer.of(DismissRoll, "Take back a roll", which, menu="Corrections")
