"""The party's level in each play session, and its breathers."""

from gamenight.core import EVERYONE, Context, counted, listed
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import party
from gamenight.games.d20.model.heroes.wounds import heal_share
from gamenight.games.d20.state import Encounter, Hero, Legend, State
from gamenight.games.d20.state.limits import MAX_LEGENDS, MAX_LEVEL


def level_in(session: int, sessions: int) -> int:
    """The level of a session, with six levels stretched over the campaign.

    >>> [level_in(session, 3) for session in (1, 2, 3)]
    [1, 3, 6]
    >>> [level_in(session, 12) for session in (1, 2, 3, 11, 12, 13)]
    [1, 1, 2, 6, 6, 6]

    A single session is played at level 1. If the group goes on, it gains a level each time.

    >>> [level_in(session, 1) for session in (1, 2, 3)]
    [1, 2, 3]
    """
    if sessions == 1:
        return min(MAX_LEVEL, session)
    if sessions >= MAX_LEVEL:
        return min(MAX_LEVEL, 1 + (session - 1) * MAX_LEVEL // sessions)
    return min(MAX_LEVEL, 1 + (session - 1) * (MAX_LEVEL - 1) // (sessions - 1))


def level_at(state: State, session: int) -> int:
    """The party's level in a later session.

    A corrected level keeps its lead, but the last session is at the top.
    """
    now = level_in(state.session, state.options.sessions)
    then = level_in(session, state.options.sessions)
    return MAX_LEVEL if then == MAX_LEVEL else min(MAX_LEVEL, state.level + then - now)


def written_level(state: State, scene: Encounter) -> int:
    """The party's level that a scene was written for."""
    if not scene.session:
        return state.level
    return level_in(scene.session, state.adventure.sessions or state.options.sessions)


def breathers_left(state: State) -> int:
    return max(0, state.house.rest.breathers - state.breathers)


def rest(state: State, hero: Hero, percent: int) -> int:
    """Restores powers, ends conditions and heals. Returns the hit points regained."""
    hero.spent = {}
    hero.conditions = []
    return heal_share(state, hero, percent)


def spend_breather(state: State, ctx: Context) -> None:
    state.breathers += 1
    gains = [(hero, rest(state, hero, state.house.rest.percent)) for hero in party(state)]
    ctx.tell(EVERYONE, "The party takes a breather.", kind="rest", rule="rest", story="beat")
    news = ["All powers return", *(f"{hero.name} regains {gain}" for hero, gain in gains if gain)]
    left = counted(breathers_left(state), "breather")
    ctx.tell(EVERYONE, f"{listed(news)}. That leaves {left}.", rule="rest")


def add_legend(state: State, hero: Hero) -> None:
    """Keeps a departing hero in the world's memory, if they have been in a fight."""
    if hero.hero_class and hero.veteran:
        level = sheet.level(state, hero)
        died = hero.health == "dead"
        legend = Legend(hero.name, hero.hero_class, level, state.campaign, died, hero.picture)
        state.legends.append(legend)
        del state.legends[:-MAX_LEGENDS]
