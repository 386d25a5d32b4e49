"""Leaving the battle."""

from functools import lru_cache

from gamenight.core import EVERYONE, Chapter, Command, Context, Offer, Refusal, Seat, refuse
from gamenight.games.minifigz.chapters.common import MENU, Offers, side_blank
from gamenight.games.minifigz.model.figures.casualties import dismount
from gamenight.games.minifigz.model.figures.roster import is_in_play
from gamenight.games.minifigz.model.permissions import must_run, sides_run, why_not_fighting
from gamenight.games.minifigz.model.turns.occasions import this_battle
from gamenight.games.minifigz.state.battle import SIDE_NAMES, Battle, SideId

chapter = Chapter[Battle]()


class GiveUp(Command):
    """Takes a side and its figures out of the battle. `side` is a place in the view's `sides`."""

    side: SideId


@chapter.rule
def give_up(battle: Battle, seat: Seat, command: GiveUp, ctx: Context) -> None:
    must_run(battle, seat, command.side, or_host=True)
    refuse(why_not_fighting(battle))
    if not is_in_play(battle, command.side):
        raise Refusal(f"{SIDE_NAMES[command.side]} is not in the fight.")
    side = battle.sides[command.side]
    side.gave_up = True
    for figure in battle.figures:  # They leave the field, so that they stand in nobody's way.
        if figure.side == command.side:
            figure.blocks = 0
            if figure.riding is not None:
                dismount(battle, figure)
    if side.army is None:  # It has no figures whose loss would end its go.
        battle.order = [each for each in battle.order if each != command.side]
    text = f"{SIDE_NAMES[command.side]} gave up in turn {battle.turn}."
    ctx.tell(EVERYONE, text, rule="goals", story="beat")


@lru_cache(maxsize=256)
def _offer(sides: tuple[int, ...], occasion: str) -> Offers:
    return (Offer.of(GiveUp, "Give up", side_blank(sides), menu=MENU, answers=occasion),)


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    if why_not_fighting(battle):
        return ()
    sides = tuple([side for side in sides_run(battle, seat) if is_in_play(battle, side)])
    return _offer(sides, this_battle(battle)) if sides else ()
