"""What the computer runs, as every seat sees it."""

from gamenight.core import Shown
from gamenight.games.d20.chapters.computer.pace import is_paused
from gamenight.games.d20.model import computer
from gamenight.games.d20.state import State
from gamenight.games.d20.state.computer import Pace


class ComputerView(Shown):
    """`gm`: it runs the whole game. `heroes` are the ids of those that it plays."""

    gm: bool
    monsters: bool
    heroes: list[str]
    pace: Pace
    paused: bool


def show_computer(state: State) -> ComputerView:
    return ComputerView(
        gm=computer.is_gm(state),
        monsters=computer.runs_monsters(state),
        heroes=[hero.id for hero in state.heroes if computer.plays(state, hero)],
        pace=state.computer.pace,
        paused=computer.has_work(state) and is_paused(state),
    )
