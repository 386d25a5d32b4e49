"""What the computer runs: the whole game, the monsters, or some of the heroes."""

from gamenight.core import BOT, HOST
from gamenight.games.d20.model.heroes.party import holder_of
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.terms import HeroClass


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


def keeper_of(state: State, hero_class: HeroClass) -> Hero | None:
    """Whoever keeps a new hero from this class. Without a GM, a companion gives it up instead."""
    holder = holder_of(state, hero_class)
    if holder and is_gm(state) and not holder.seat and (holder.away or not state.fight):
        return None
    return holder


def has_work(state: State) -> bool:
    return runs_monsters(state) or any(hero.computer for hero in state.heroes)
