"""Gaining bennies and paying with them."""

from collections.abc import Iterable, Sequence

from gamenight.core import EVERYONE, Choice, Context, Pick, counted, refuse
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import MAX_BENNIES, MAX_GOAL_BENNIES, Actor, Character
from gamenight.games.minimus.state.steps import Payment

PLOT_BENNIES = 3


def bennies(count: int) -> str:
    return counted(count, "bennie")


def price(count: int) -> str:
    """Ends a button's label.

    >>> "Heal all" + price(3), "Heal" + price(0)
    ('Heal all, for 3 bennies', 'Heal')
    """
    return f", for {bennies(count)}" if count else ""


def gain(actor: Actor, count: int) -> None:
    actor.bennies = min(actor.bennies + count, MAX_BENNIES)


def stake(ctx: Context, character: Character, plot: int) -> None:
    """Gives three bennies on top of any leftovers, once for each plot."""
    if character.staked_for < plot:
        character.staked_for = plot
        gain(character, PLOT_BENNIES)
        text = f"{character.name} gets {bennies(PLOT_BENNIES)} for the plot."
        ctx.tell(EVERYONE, text, kind="bennie", rule="bennies")


def stake_if_due(state: State, ctx: Context, character: Character) -> None:
    """Gives the running plot's bennies to a character who has a player.

    One that nobody plays waits until it is claimed, or it would gather three in every plot.
    """
    if state.in_plot and character in cast.party(state):
        stake(ctx, character, state.plot)


def funds(actor: Actor, goals: Iterable[str] = ()) -> int:
    """General bennies, and those on the named goals."""
    wanted = set(goals)
    return actor.bennies + sum(goal.bennies for goal in actor.goals if goal.id in wanted)


def why_not_afford(actor: Actor, cost: int, what: str, goals: Sequence[str] = ()) -> str:
    if not all(lookup.find(actor.goals, goal) for goal in goals):
        return "There is no such goal."
    if (held := funds(actor, goals)) < cost:
        return f"{what} costs {bennies(cost)}, and {actor.name} has {held or 'none'}."
    return ""


def pay(actor: Actor, cost: int, what: str, goals: Sequence[str] = ()) -> Payment:
    """Takes from the named goals first, then from general bennies."""
    refuse(why_not_afford(actor, cost, what, goals))
    paid = Payment()
    for goal in (lookup.get(actor.goals, each, "goal") for each in goals):
        taken = min(goal.bennies, cost - len(paid.goals))
        goal.bennies -= taken
        paid.goals += [goal.id] * taken
    paid.general = cost - len(paid.goals)
    actor.bennies -= paid.general
    return paid


def refund(actor: Actor, paid: Payment) -> None:
    gain(actor, paid.general)
    for goal in (lookup.find(actor.goals, each) for each in paid.goals):
        if goal and goal.bennies < MAX_GOAL_BENNIES:
            goal.bennies += 1
        else:
            gain(actor, 1)


def goal_blanks(actor: Actor) -> list[Pick]:
    """The blank for paying with goal bennies, if there are any."""
    goals = [Choice(goal.id, goal.text) for goal in actor.goals if goal.bennies]
    return [Pick("goals", "Pay first from", goals, optional=True, most=len(goals))] if goals else []
