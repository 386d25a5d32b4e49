"""Where play stands in the GM's outline."""

from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import MAX_SESSIONS, SceneCard


def coming_session(state: State) -> int:
    """The play session under way or else the next one, counted from the start of the plot."""
    begun = state.plot_sessions if state.in_plot else 0
    return max(1, min(MAX_SESSIONS, begun if state.in_session else begun + 1))


def cards_of_this_plot(state: State) -> list[SceneCard]:
    """The cards that count. Those played in an earlier plot stay on the desk until cleared, but do
    not.
    """
    running = state.plot if state.in_plot else None
    return [each for each in state.desk.cards if not each.result or each.plot == running]
