"""Names for the moments that offers and waits belong to, so that a late tap is refused.

Each changes once its thing is done or has passed, and not merely because someone else acted.
"""

from collections.abc import Sequence

from gamenight.games.d20.state import Hero, State


def session(state: State) -> str:
    return f"{state.campaign}.{state.session}"


def story(state: State) -> str:
    """The stretch between two of the story's commands."""
    return f"{session(state)}.{state.fights}.{state.progress.moves}"


def rest(state: State) -> str:
    """The stretch between two breathers."""
    return f"{session(state)}.{state.breathers}"


def fight(state: State) -> str:
    """This fight, or the lull after it."""
    return str(state.fights)


def round_of(state: State) -> str:
    return f"{fight(state)}.{state.fight.round if state.fight else 0}"


def step(state: State) -> str:
    return f"{round_of(state)}.{state.fight.step if state.fight else 'lull'}"


def action(state: State, hero: Hero) -> str:
    """The hero's action in this round. A fighter's extra attack is an occasion of its own."""
    return f"{round_of(state)}.{hero.id}.{'cleave' if hero.turn.cleaving else 'act'}"


def check(hero: Hero) -> str:
    """Their next recovery or death check."""
    return f"{hero.id}.{hero.checks}"


def rolls(state: State, heroes: Sequence[Hero]) -> str:
    """What these heroes owe.

    A failed save can bring a death or recovery check. Between fights, one such check follows
    another at once.
    """
    checks = 0 if state.fight else sum(hero.checks for hero in heroes)
    # A digit for each hero, since in a sum one hero's recovery would hide another's fall.
    conditions = "".join(str(len(hero.conditions)) for hero in heroes)
    dying = "".join("1" if hero.health == "dying" else "0" for hero in heroes)
    return f"{step(state)}.{state.asked}.{checks}.{conditions}.{dying}"
