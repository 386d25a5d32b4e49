"""The computer at a table: its next move, and when that is due."""

from gamenight.core import Bots, Command, RandBelow
from gamenight.games.d20.bots.fighting import MAX_ROUNDS, fight_move
from gamenight.games.d20.bots.move import LONG, Move
from gamenight.games.d20.bots.telling import story_move
from gamenight.games.d20.chapters.computer.pace import is_paused
from gamenight.games.d20.chapters.fight.rounds import EndFight
from gamenight.games.d20.model import computer
from gamenight.games.d20.model.heroes.party import standing
from gamenight.games.d20.state import State
from gamenight.games.d20.state.computer import Pace

PACES: dict[Pace, float] = {"slow": 1.8, "normal": 1.0, "fast": 0.4}


def next_move(state: State, below: RandBelow) -> Move | None:
    """None while play waits for a person. Whether there is a move does not depend on `below`."""
    if not computer.is_gm(state):
        return fight_move(state, below)
    if _is_fight_over(state):
        return Move(EndFight(), LONG)
    return fight_move(state, below) or story_move(state)


def _is_fight_over(state: State) -> bool:
    fight = state.fight
    if not fight:
        return False
    if fight.step == "events" and fight.round >= MAX_ROUNDS:
        return True
    return not standing(state) or not any(monster.hp for monster in state.stage.monsters)


def _due(state: State) -> float | None:
    if is_paused(state) or not computer.has_work(state):
        return None
    move = next_move(state, lambda among: 0)
    return move.seconds * PACES[state.computer.pace] if move else None


def _choose(state: State, below: RandBelow) -> Command:
    move = next_move(state, below)
    assert move, "The computer is asked only when it is due"
    return move.command


def _hold(state: State) -> None:
    """Where play waits for a person anyway, nobody has to tap to let it go on."""
    if _due(state) is not None:
        state.computer.held = True


AT_THE_TABLE = Bots[State](due=_due, choose=_choose, pause=_hold, is_gm=computer.is_gm)
