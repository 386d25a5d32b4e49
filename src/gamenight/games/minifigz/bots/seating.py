"""Bots at a table: which there are, when one is due, and at what pace."""

from collections.abc import Callable
from functools import partial

from gamenight.core import Bots, Command, RandBelow
from gamenight.games.minifigz.bots.base import ComputerPlayer
from gamenight.games.minifigz.bots.random_bot import RandomBot
from gamenight.games.minifigz.bots.rusher import Rusher
from gamenight.games.minifigz.bots.tactics.style import CADET, VETERAN
from gamenight.games.minifigz.bots.tactics.tactician import Tactician
from gamenight.games.minifigz.chapters.play.initiative import RollInitiative
from gamenight.games.minifigz.model.figures.roster import has_bots, in_play
from gamenight.games.minifigz.model.turns.order import answering_side
from gamenight.games.minifigz.state.battle import Battle

BOTS: dict[str, Callable[[RandBelow], ComputerPlayer]] = {
    "random": RandomBot,
    "rusher": Rusher,
    "cadet": partial(Tactician, style=CADET),
    "veteran": partial(Tactician, style=VETERAN),
    "tactician": Tactician,
}
PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.4}
SECONDS_BY_PHASE = {"initiative": 1.2, "choose": 1.2, "move": 0.6, "attack": 1.4}
SECONDS_TO_ANSWER = 0.6


def _due(battle: Battle) -> float | None:
    """Seconds until a bot acts. One in the fight also rolls initiative, to save a person a tap."""
    if battle.paused or battle.phase not in SECONDS_BY_PHASE:
        return None
    side = answering_side(battle)
    could_act = in_play(battle) if side is None else [side]
    if not any(battle.sides[each].bot for each in could_act):
        return None
    seconds = SECONDS_TO_ANSWER if battle.step else SECONDS_BY_PHASE[battle.phase]
    return 0.0 if battle.hurry else seconds * PACES[battle.rules.pace]


def _choose(battle: Battle, below: RandBelow) -> Command:
    side = answering_side(battle)
    if side is None:
        return RollInitiative()
    return BOTS[battle.sides[side].bot or "rusher"](below).decide(battle, side)


def _pause(battle: Battle) -> None:
    battle.paused = has_bots(battle)
    battle.hurry = False


AT_THE_TABLE = Bots[Battle](due=_due, choose=_choose, pause=_pause)
