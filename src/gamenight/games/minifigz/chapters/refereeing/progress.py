"""Correcting how far the battle has got: the moment, the score, and calling it off."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from gamenight.core import (
    EVERYONE,
    Chapter,
    Choice,
    Command,
    Context,
    Number,
    Offer,
    Pick,
    Refusal,
    Seat,
    counted,
    refuse,
)
from gamenight.games.minifigz.chapters.common import MENU, Offers, per_occasion, side_blank
from gamenight.games.minifigz.model.figures.roster import in_play, side_at
from gamenight.games.minifigz.model.permissions import must_referee, referees, why_not_fighting
from gamenight.games.minifigz.model.turns.goals import asks_for_the_flag, finish
from gamenight.games.minifigz.model.turns.occasions import this_battle
from gamenight.games.minifigz.model.turns.order import PICKS, begin_turn, order_for
from gamenight.games.minifigz.state.battle import (
    LAST_TURN,
    MAX_HOLD_TURNS,
    SIDE_NAMES,
    Battle,
    SideId,
    Turn,
)

chapter = Chapter[Battle]()
PHASE_NAMES = {"initiative": "initiative", "move": "Mostly Moving", "attack": "Mostly Attacking"}


class SkipTo(Command):
    """Jumps to a side's go in a phase, or to a turn's initiative. It also takes up an ended battle.

    With no `turn` it stays in this one, except that initiative means the next turn's. A new turn
    clears pennies. `side` is a place in the view's `sides`. Host only, or anyone on the floor.
    """

    phase: Literal["initiative", "move", "attack"]
    turn: Turn | None = None
    side: SideId | None = None


def why_not_skip(battle: Battle, playing: Sequence[int]) -> str:
    if battle.phase == "setup":
        return "The battle has not started."
    return "Play needs two sides with someone left to fight." if len(playing) < 2 else ""


@chapter.rule
def skip_to(battle: Battle, seat: Seat, command: SkipTo, ctx: Context) -> None:
    must_referee(battle, seat, "skip to another moment")
    playing = in_play(battle)
    refuse(why_not_skip(battle, playing))
    if command.side is not None and command.side not in playing:
        raise Refusal(f"{SIDE_NAMES[command.side]} is not in the fight.")
    turn = _turn_meant(battle, command)
    ends_a_turn = turn == battle.turn + 1 and battle.phase in ("move", "attack")
    if command.phase == "initiative" or turn != battle.turn:
        begin_turn(battle, turn)
    battle.flag_turn = turn - 1 if ends_a_turn and asks_for_the_flag(battle) else 0
    battle.step = None
    battle.marches = []
    battle.winner = None
    battle.ending = ""
    where = f"turn {turn}, {PHASE_NAMES[command.phase]}"
    if command.phase != "initiative":
        battle.ranking += [side for side in playing if side not in battle.ranking]
        if battle.phase != command.phase or set(playing) - set(battle.order):
            battle.order = order_for(battle, command.phase == "move" or battle.attack_first)
        battle.phase = command.phase
        battle.picks = PICKS if command.phase == "attack" else 0
        battle.active = battle.order[0] if command.side is None else command.side
        where += f", {SIDE_NAMES[battle.active]}'s go"
    ctx.tell(EVERYONE, f"{seat.name} skips to {where}.", kind="correction")


def _turn_meant(battle: Battle, command: SkipTo) -> int:
    if command.turn:
        return command.turn
    if command.phase == "initiative" and battle.phase != "initiative":
        return min(LAST_TURN, battle.turn + 1)
    return max(1, battle.turn)


class EndBattle(Command):
    """Calls the battle off, with no winner. It is for the host, or anyone on the floor."""


@chapter.rule
def end_battle(battle: Battle, seat: Seat, command: EndBattle, ctx: Context) -> None:
    must_referee(battle, seat, "call the battle off")
    refuse(why_not_fighting(battle))
    finish(battle, ctx, "called off", None)


class CorrectScore(Command):
    """Sets for how many turns a side has `held` the flag. Host only, or anyone on the floor.

    `side` is a place in the view's `sides`.
    """

    side: SideId
    held: Turn


@chapter.rule
def correct_score(battle: Battle, seat: Seat, command: CorrectScore, ctx: Context) -> None:
    must_referee(battle, seat, "correct the score")
    side_at(battle, command.side).held = command.held
    held = f"{SIDE_NAMES[command.side]} has held the flag for {counted(command.held, 'turn')}"
    ctx.tell(EVERYONE, f"{seat.name} corrects the score: {held}.", kind="correction", rule="goals")


_end_offer = per_occasion(Offer.of(EndBattle, "Call the battle off", menu=MENU))


@cache
def _skip_offer(playing: tuple[int, ...]) -> Offers:
    phases = [Choice(phase, name[0].upper() + name[1:]) for phase, name in PHASE_NAMES.items()]
    phase = Pick("phase", "Phase", phases, value="initiative")
    turn = Number("turn", "Turn", 1, LAST_TURN, optional=True)
    side = side_blank(playing, optional=True)
    return (Offer.of(SkipTo, "Skip to", phase, turn, side, menu=MENU),)


@cache
def _score_offer(sides: int) -> Offers:
    held = Number("held", "Turns held", 0, MAX_HOLD_TURNS)
    return (Offer.of(CorrectScore, "Correct the score", side_blank(range(sides)), held, menu=MENU),)


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    if not referees(battle, seat):
        return ()
    playing = tuple(in_play(battle))
    found = () if why_not_skip(battle, playing) else _skip_offer(playing)
    if not why_not_fighting(battle):
        found += _end_offer(this_battle(battle))
        if battle.rules.goal == "hold":
            found += _score_offer(len(battle.sides))
    return found
