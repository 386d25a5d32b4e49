"""What goals pay, and what ranks and new abilities take."""

from gamenight.games.minimus.model import cast
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Goal
from gamenight.games.minimus.state.steps import Proposal

NEW_SKILL_COST = 3
ABILITY_COST = 12
APPROVALS = 2


def next_rank_cost(rank: int) -> int:
    """The bennies that the rank after this one costs.

    >>> next_rank_cost(4), sum(map(next_rank_cost, range(12)))
    (5, 80)
    """
    return rank + 1 if rank else NEW_SKILL_COST


def approvals_missing(state: State, proposal: Proposal) -> int:
    """How many players have yet to approve.

    Where there are not two other players, the GM takes the empty chair.
    """
    owner = cast.seat_of(cast.actor_of(state, proposal.character))
    others = [player for player in state.players if player.seat != owner]
    return max(min(APPROVALS, len(others)) - len(proposal.players), 0)


GOALS_EACH = 2
PAYOUT = 2


def payout(state: State, goal: Goal) -> int:
    """The bennies that completing this goal would pay."""
    return PAYOUT * goal.bennies if state.options.goal_payout == "each" else PAYOUT
