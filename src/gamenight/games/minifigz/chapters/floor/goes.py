"""Moving play on with one report: who goes first, who has moved, and who holds the flag."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from gamenight.core import (
    EVERYONE,
    HOST,
    Chapter,
    Choice,
    Command,
    Context,
    Offer,
    Pick,
    Refusal,
    Seat,
    Wait,
    listed,
    refuse,
)
from gamenight.games.minifigz.chapters.common import Offers, side_blank
from gamenight.games.minifigz.chapters.play.initiative import (
    ChooseOrder,
    EndPhase,
    end_phase,
    open_moving,
    why_not_roll,
)
from gamenight.games.minifigz.chapters.play.moving import Move, move
from gamenight.games.minifigz.model.figures.roster import base_of, in_play, living, side_at
from gamenight.games.minifigz.model.turns.goals import flag_is_due, score_flag
from gamenight.games.minifigz.model.turns.occasions import this_free_act, this_phase
from gamenight.games.minifigz.model.turns.order import (
    can_act,
    close_turn,
    is_ready,
    why_not_now,
    why_not_select,
)
from gamenight.games.minifigz.state.battle import (
    MAX_AT_A_TABLE,
    MAX_COUNT,
    MAX_SIDES,
    SIDE_NAMES,
    Battle,
    FigureId,
    SideId,
)

chapter = Chapter[Battle]()


def why_not_on_the_floor(battle: Battle) -> str:
    return "" if battle.floor else "That is reported only in floor mode."


class ReportInitiative(Command):
    """On the floor: the `ranking` of the sides by the players' own dice, from the highest roll.

    Sides are places in the view's `sides`. The winner then sends `choose_order`.
    """

    ranking: Annotated[tuple[SideId, ...], Meta(min_length=2, max_length=MAX_SIDES)]


def why_not_rank(battle: Battle) -> str:
    return why_not_on_the_floor(battle) or why_not_roll(battle)


@chapter.rule
def report_initiative(battle: Battle, seat: Seat, command: ReportInitiative, ctx: Context) -> None:
    refuse(why_not_rank(battle))
    playing = in_play(battle)
    if sorted(command.ranking) != playing:
        raise Refusal(f"Rank {listed(SIDE_NAMES[side] for side in playing)}, once each.")
    battle.ranking = list(command.ranking)
    battle.phase = "choose"
    battle.active = command.ranking[0]
    winner, *rest = (SIDE_NAMES[side] for side in command.ranking)
    text = f"{winner} wins the roll, ahead of {listed(rest)}."
    ctx.tell(EVERYONE, text, kind="initiative", rule="initiative")


class ReportOrder(Command):
    """On the floor, with two sides: what came of the players' own roll and its winner's choice.

    Both fields are places in the view's `sides`.
    """

    moves_first: SideId
    attacks_first: SideId


def why_not_order(battle: Battle) -> str:
    if reason := why_not_rank(battle):
        return reason
    return "" if len(in_play(battle)) == 2 else "With more than two sides, rank them first."


@chapter.rule
def report_order(battle: Battle, seat: Seat, command: ReportOrder, ctx: Context) -> None:
    refuse(why_not_order(battle))
    mover, attacker = command.moves_first, command.attacks_first
    _must_be_in_play(battle, mover, attacker)
    # Between two sides, either winner can choose any order, so it need not be known who won.
    battle.ranking = sorted(in_play(battle), key=lambda side: side != mover)
    text = f"{SIDE_NAMES[mover]} moves first, and {SIDE_NAMES[attacker]} attacks first."
    ctx.tell(EVERYONE, text, kind="order", rule="initiative")
    open_moving(battle, ctx, ChooseOrder(move_first=True, attack_first=attacker == mover))


def _must_be_in_play(battle: Battle, *sides: int) -> None:
    for side in sides:
        if side not in in_play(battle):
            raise Refusal(f"{SIDE_NAMES[side]} is not in the fight.")


class ReportMoves(Command):
    """On the floor: ends a `side`'s Mostly Moving. All its figures moved, but those that `stayed`.

    `side` is a place in the view's `sides`, and figures are `id`s in its `figures`. A rider and
    its mount stay together.
    """

    side: SideId
    stayed: Annotated[tuple[FigureId, ...], Meta(max_length=MAX_AT_A_TABLE)] = ()


def why_not_report_moves(battle: Battle, side: int) -> str:
    if reason := why_not_on_the_floor(battle) or why_not_now(battle, side):
        return reason
    return "" if battle.phase == "move" else "Mostly Moving is over."


@chapter.rule
def report_moves(battle: Battle, seat: Seat, command: ReportMoves, ctx: Context) -> None:
    refuse(why_not_report_moves(battle, command.side))
    stayed = {base_of(battle, living(battle, each)).id for each in command.stayed}
    movers = [
        figure.id
        for figure in battle.figures
        if is_ready(battle, figure) and figure.riding is None and figure.id not in stayed
    ]
    if movers:
        move(battle, seat, Move(movers[0], group=tuple(movers[1:])), ctx)
    end_phase(battle, seat, EndPhase(command.side), ctx)


class EndGo(Command):
    """On the floor: two figures of a `side` with no army entered have acted, and more are to come.

    `side` is a place in the view's `sides`. When all its figures have acted, send `end_phase`.
    """

    side: SideId


def why_not_end_go(battle: Battle, side: int) -> str:
    if reason := why_not_on_the_floor(battle) or why_not_now(battle, side):
        return reason
    if side_at(battle, side).army:
        return f"{SIDE_NAMES[side]}'s go ends when two of its figures have acted."
    if not any(can_act(battle, other) for other in battle.order if other != side):
        return "The others have finished, so the rest of the turn is yours."
    return why_not_select(battle)


@chapter.rule
def end_go(battle: Battle, seat: Seat, command: EndGo, ctx: Context) -> None:
    refuse(why_not_end_go(battle, command.side))
    side = battle.sides[command.side]
    side.free_acts = side.free_acts % MAX_COUNT + 1  # It has no pennies to tell its goes apart.
    battle.picks = 0
    ctx.tell(EVERYONE, f"Two of {SIDE_NAMES[command.side]} have acted.", rule="actions")


class ReportFlag(Command):
    """On the floor: the `side` that alone held the flag as the turn ended, or none.

    `side` is a place in the view's `sides`. Opening the next turn without it means nobody.
    """

    side: SideId | None = None


@chapter.rule
def report_flag(battle: Battle, seat: Seat, command: ReportFlag, ctx: Context) -> None:
    if not flag_is_due(battle):
        raise Refusal("The flag is scored once, as a turn on the floor ends.")
    turn, battle.flag_turn = battle.flag_turn, 0
    if command.side is None:
        ctx.tell(EVERYONE, f"Nobody held the flag in turn {turn}.", rule="goals")
    else:
        _must_be_in_play(battle, command.side)
        score_flag(battle, ctx, command.side, turn)
    if turn == battle.turn and battle.phase != "over":
        close_turn(battle, ctx)


@lru_cache(maxsize=256)
def _opening_offers(playing: tuple[int, ...], occasion: str) -> Offers:
    """The ranking's offer, then the order's."""
    sides = [Choice(side, SIDE_NAMES[side]) for side in playing]
    firsts = (
        Pick("moves_first", "Moves first", sides),
        Pick("attacks_first", "Attacks first", sides),
    )
    ranking = Pick("ranking", "From the highest roll", sides, least=len(sides), most=len(sides))
    return (
        Offer.of(ReportInitiative, "Say who won the roll", ranking, answers=occasion),
        Offer.of(ReportOrder, "Say who goes first", *firsts, answers=occasion),
    )


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    if not battle.floor:
        return ()
    found: Offers = ()
    playing = tuple(in_play(battle))
    now = this_phase(battle)
    if flag_is_due(battle):
        holder = side_blank(playing, optional=True)
        found += (Offer.of(ReportFlag, "Say who holds the flag", holder, answers=now),)
    if not why_not_rank(battle):
        ranking, order = _opening_offers(playing, now)
        found += (ranking,) if why_not_order(battle) else (ranking, order)
    if (side := battle.active) is None:
        return found
    if not why_not_report_moves(battle, side):
        found += (Offer.of(ReportMoves, "Done moving", side=side, answers=now),)
    if not why_not_end_go(battle, side):
        this_one = this_free_act(battle, (side,))
        found += (Offer.of(EndGo, "Two have acted", side=side, answers=this_one),)
    return found


@chapter.waits()
def waits(battle: Battle) -> list[Wait]:
    """Before any other turn's question, play already waits for the next roll."""
    if not flag_is_due(battle) or not why_not_roll(battle):
        return []
    return [Wait(f"{this_phase(battle)}, flag", (HOST,), "to say who holds the flag", ReportFlag())]
