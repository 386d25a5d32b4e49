"""What the computer runs: the whole game, the monsters, or some of the heroes."""

from gamenight.core import BOT, HOST
from gamenight.games.d20.state import Hero, State


def is_gm(state: State) -> bool:
    return state.options.gm == "computer"


def runs_monsters(state: State) -> bool:
    return state.computer.monsters or is_gm(state)


def monsters_seat(state: State) -> str:
    """Who moves the monsters, and rolls their damage."""
    return BOT.id if runs_monsters(state) else HOST


def plays(state: State, hero: Hero) -> bool:
    """A hero without a player is the GM's, whoever that is."""
    return hero.computer or (not hero.seat and is_gm(state))


def has_work(state: State) -> bool:
    return runs_monsters(state) or any(hero.computer for hero in state.heroes)
