"""How the GM moves on from a fight in which one side no longer stands."""

from collections.abc import Iterator

from gamenight.core import HOST, Chapter, Command, Context, Offer, Seat, Wait, refuse
from gamenight.games.d20.chapters.fight.defending import MonstersAttack, monsters_attack
from gamenight.games.d20.chapters.fight.owed_rolls import RollAll, owed_by, roll_all
from gamenight.games.d20.chapters.fight.rounds import (
    EndFight,
    EndHeroesTurn,
    NextRound,
    end_fight,
    end_heroes_turn,
    next_round,
)
from gamenight.games.d20.model import occasions
from gamenight.games.d20.model.fight.turns import outcome
from gamenight.games.d20.state import State
from gamenight.games.d20.state.limits import MAX_ROUND

chapter = Chapter[State]()


class PlayOn(Command):
    """What the GM's Move on does when no foe, or no hero, is left standing in sight.

    It ends the fight, unless monsters are hidden or on their way: then the round goes on.
    """


def why_no_play_on(state: State) -> str:
    if not state.fight:
        return "There is no fight yet."
    return "" if outcome(state) else "Both sides are still standing."


@chapter.rule
def play_on(state: State, seat: Seat, command: PlayOn, ctx: Context) -> None:
    seat.must_be_host("move play on")
    refuse(why_no_play_on(state))
    fight = state.fight
    assert fight
    more_to_come = outcome(state) == "won" and any(monster.hp for monster in state.stage.monsters)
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
def waits(state: State) -> Iterator[Wait]:
    if outcome(state):
        # Waits are public, so this one is the same whether or not more monsters are to come.
        yield Wait(f"end-{occasions.step(state)}", (HOST,), "to say what happens next", PlayOn())


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if seat.is_host and not why_no_play_on(state):
        yield Offer.of(PlayOn, "Move on", answers=occasions.step(state))
