"""Handing a side to the computer, and pausing or hurrying it."""

from functools import cache
from typing import ClassVar

from gamenight.core import EVERYONE, Chapter, Choice, Command, Context, Offer, Pick, Seat, refuse
from gamenight.games.minifigz.chapters.common import MENU, Offers, side_blank
from gamenight.games.minifigz.model.figures.roster import has_bots
from gamenight.games.minifigz.model.permissions import (
    must_own,
    must_take_part,
    sides_owned,
    why_no_bots,
    why_not_fighting,
)
from gamenight.games.minifigz.state.battle import BOT_NAMES, SIDE_NAMES, Battle, BotName, SideId

chapter = Chapter[Battle]()


class SetBot(Command):
    """Hands a side to a bot or, with no `bot`, takes it back.

    `side` is a place in the view's `sides`.
    """

    side: SideId
    bot: BotName | None = None


@chapter.rule
def set_bot(battle: Battle, seat: Seat, command: SetBot, ctx: Context) -> None:
    side = must_own(battle, seat, command.side)
    name = SIDE_NAMES[command.side]
    if command.bot:
        refuse(why_no_bots(battle))
    side.bot = command.bot
    text = f"hands {name} to the computer ({command.bot})" if command.bot else f"takes {name} back"
    ctx.tell(EVERYONE, f"{seat.name} {text}.", rule="bots")


class PauseBots(Command):
    """Stops the bots, or lets them play on. They also play on once a person next acts."""

    is_aside: ClassVar[bool] = True

    paused: bool


@chapter.rule
def pause_bots(battle: Battle, seat: Seat, command: PauseBots, ctx: Context) -> None:
    must_take_part(battle, seat, "pause the computer")
    battle.paused = command.paused
    battle.hurry = False
    ctx.carry_on()


class HurryBots(Command):
    """The bots stop pausing between commands, until a person next acts."""

    is_aside: ClassVar[bool] = True


@chapter.rule
def hurry_bots(battle: Battle, seat: Seat, command: HurryBots, ctx: Context) -> None:
    must_take_part(battle, seat, "hurry the computer")
    battle.paused = False
    battle.hurry = True
    ctx.carry_on()


@cache
def _hand_over_offer(sides: tuple[int, ...]) -> Offers:
    choices = [Choice(bot, name) for bot, name in BOT_NAMES.items()]
    bot = Pick("bot", "Bot (none to take the side back)", choices, optional=True)
    return (Offer.of(SetBot, "Hand a side to the computer", side_blank(sides), bot, menu=MENU),)


@cache
def _pace_offers(paused: bool) -> Offers:
    label = "Let the computer play on" if paused else "Pause the computer"
    return (Offer.of(PauseBots, label, paused=not paused), Offer.of(HurryBots, "Skip ahead"))


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    owned = sides_owned(battle, seat)
    if not owned or why_no_bots(battle):
        return ()
    found = _hand_over_offer(owned)
    if has_bots(battle) and not why_not_fighting(battle):
        found += _pace_offers(battle.paused)
    return found
