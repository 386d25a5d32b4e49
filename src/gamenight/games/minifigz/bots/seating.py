"""Bots at a table: handing a side over, their pace, and pausing them."""

from collections.abc import Callable
from functools import partial

from gamenight.core import EVERYONE, Below, Bots, Chapter, Command, Context, Refusal, Seat
from gamenight.games.minifigz.bots.base import Bot
from gamenight.games.minifigz.bots.random_bot import RandomBot
from gamenight.games.minifigz.bots.rusher import Rusher
from gamenight.games.minifigz.bots.style import CADET, VETERAN
from gamenight.games.minifigz.bots.tactician import Tactician
from gamenight.games.minifigz.commands import HurryBots, PauseBots, RollInitiative, SetBot
from gamenight.games.minifigz.figures.roster import in_play
from gamenight.games.minifigz.permissions import must_own, must_take_part
from gamenight.games.minifigz.setup.sides import NO_BOTS_ON_THE_FLOOR
from gamenight.games.minifigz.state import SIDE_NAMES, Battle
from gamenight.games.minifigz.turns.flow import answering_side, settle

CHAPTER = Chapter[Battle]()
BOTS: dict[str, Callable[[Below], Bot]] = {
    "random": RandomBot,
    "rusher": Rusher,
    "cadet": partial(Tactician, style=CADET),
    "veteran": partial(Tactician, style=VETERAN),
    "tactician": Tactician,
}
PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.4}
SECONDS = {"initiative": 1.2, "choose": 1.2, "move": 0.6, "attack": 1.4}
TO_ANSWER = 0.6


@CHAPTER.rule
def set_bot(battle: Battle, seat: Seat, command: SetBot, ctx: Context) -> None:
    side, name = must_own(battle, seat, command.side), SIDE_NAMES[command.side]
    if battle.floor and command.bot:
        raise Refusal(NO_BOTS_ON_THE_FLOOR)
    side.bot = command.bot
    text = f"hands {name} to the computer ({command.bot})" if command.bot else f"takes {name} back"
    ctx.tell(EVERYONE, f"{seat.name} {text}.", rule="bots")
    settle(battle, seat, ctx)


@CHAPTER.rule
def pause_bots(battle: Battle, seat: Seat, command: PauseBots, ctx: Context) -> None:
    must_take_part(battle, seat, "pause the computer")
    battle.paused, battle.hurry = command.paused, False
    ctx.carry_on()


@CHAPTER.rule
def hurry_bots(battle: Battle, seat: Seat, command: HurryBots, ctx: Context) -> None:
    must_take_part(battle, seat, "hurry the computer")
    battle.paused, battle.hurry = False, True
    ctx.carry_on()


def _due(battle: Battle) -> float | None:
    """A bot in the fight also rolls initiative, which saves a person the tap."""
    if battle.paused or battle.phase not in SECONDS:
        return None
    side = answering_side(battle)
    if not any(battle.sides[each].bot for each in (in_play(battle) if side is None else (side,))):
        return None
    seconds = TO_ANSWER if battle.step else SECONDS[battle.phase]
    return 0.0 if battle.hurry else seconds * PACES[battle.rules.pace]


def _choose(battle: Battle, below: Below) -> Command:
    side = answering_side(battle)
    if side is None:
        return RollInitiative()
    return BOTS[battle.sides[side].bot or "rusher"](below).decide(battle, side)


def _pause(battle: Battle) -> None:
    battle.paused, battle.hurry = any(side.bot for side in battle.sides), False


AT_THE_TABLE = Bots[Battle](_due, _choose, _pause)
