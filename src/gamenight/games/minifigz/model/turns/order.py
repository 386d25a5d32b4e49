"""Whose go it is, who may be selected, and whose go comes next."""

from gamenight.core import EVERYONE, Context, Seat, refuse
from gamenight.games.minifigz.model.figures.roster import base_of, in_play, title
from gamenight.games.minifigz.model.permissions import runs
from gamenight.games.minifigz.model.turns.goals import asks_for_the_flag, is_last_turn, score_turn
from gamenight.games.minifigz.state.battle import SIDE_NAMES, Battle, Figure, Retreat

PICKS = 2
"""How many figures a side selects in each go of Mostly Attacking."""
_NOBODY_ACTS = {
    "setup": "The battle has not started.",
    "initiative": "Roll to see who goes first.",
    "choose": "The winner of the roll has yet to choose.",
    "over": "The battle is over.",
}


def answering_side(battle: Battle) -> int | None:
    """The side that an interrupt waits for or, with none, the side whose go it is."""
    step = battle.step
    if step is None:
        return battle.active
    return step.sides[0] if isinstance(step, Retreat) else battle.figures[step.target].side


def is_ready(battle: Battle, figure: Figure) -> bool:
    """Whether a figure can be selected now. A steed's second phase is its rider's."""
    if figure.side != battle.active or not figure.blocks or battle.step:
        return False
    if battle.phase == "move":
        return not base_of(battle, figure).moved
    return battle.phase == "attack" and not figure.penny and figure.reach > 0


def why_held_up(battle: Battle) -> str:
    """Why nobody can move or act: play waits for an answer."""
    if battle.step is None:
        return ""
    if isinstance(battle.step, Retreat):
        return "Play is waiting to see who strikes the figure that runs away."
    return "Play is waiting for a defender."


def why_not_now(battle: Battle, side: int) -> str:
    """Why a side cannot move or act, if it cannot."""
    if battle.step:
        return why_held_up(battle)
    if battle.phase in _NOBODY_ACTS:
        return _NOBODY_ACTS[battle.phase]
    if battle.active is not None and side != battle.active:
        return f"It is {SIDE_NAMES[battle.active]}'s go."
    return ""


def why_not_select(battle: Battle) -> str:
    """Why no figure can be selected for an action, even by the side whose go it is."""
    return "" if battle.phase == "attack" else "That has to wait for Mostly Attacking."


def has_the_go(battle: Battle, seat: Seat) -> bool:
    """Whether this seat runs a side that can move or act now."""
    side = battle.active
    if side is None or not runs(battle, seat, battle.sides[side]):
        return False
    return not why_not_now(battle, side)


def why_not_act(battle: Battle, figures: list[Figure]) -> str:
    """Why these figures cannot be selected for a second-phase action, if they cannot."""
    if reason := why_not_now(battle, figures[0].side) or why_not_select(battle):
        return reason
    for figure in figures:
        if figure.penny:
            return f"{title(figure)} has already acted this turn."
        if not figure.reach:
            return f"{title(figure)} only carries: it acts through a rider."
    if len(figures) > battle.picks:
        return f"{SIDE_NAMES[figures[0].side]} can select only {battle.picks} more this go."
    return ""


def select(battle: Battle, figures: list[Figure]) -> None:
    """Spend the figures' second-phase action."""
    refuse(why_not_act(battle, figures))
    give_pennies(battle, figures)


def give_pennies(battle: Battle, figures: list[Figure]) -> None:
    for figure in figures:
        figure.penny = True
    battle.picks -= len(figures)


def _unlisted(battle: Battle, side: int | None) -> bool:
    """Whether a side is on the floor with no army entered. It says when it has finished."""
    return battle.floor and side in battle.order and battle.sides[side].army is None


def can_move(battle: Battle, side: int | None) -> bool:
    for figure in battle.figures:
        if figure.side == side and figure.blocks and not figure.moved and figure.riding is None:
            return figure.reach > 0 or side in in_play(battle)
    return _unlisted(battle, side)


def can_act(battle: Battle, side: int | None) -> bool:
    for figure in battle.figures:
        if figure.side == side and figure.blocks and not figure.penny and figure.reach:
            return True
    return _unlisted(battle, side)


def order_for(battle: Battle, winner_first: bool) -> list[int]:
    """The order of a phase: the initiative's winner first or last, and the rest by their rolls."""
    winner, *rest = battle.ranking
    playing = in_play(battle)
    order = [winner, *rest] if winner_first else [*rest, winner]
    return [side for side in order if side in playing]


def _place_after_active(battle: Battle) -> int:
    return battle.order.index(battle.active) + 1 if battle.active in battle.order else 0


def next_to_move(battle: Battle, ctx: Context) -> None:
    for side in battle.order[_place_after_active(battle) :]:
        if can_move(battle, side):
            battle.active = side
            return
    battle.phase = "attack"
    battle.active = None
    battle.order = order_for(battle, battle.attack_first)
    ctx.tell(EVERYONE, "Mostly Attacking begins.", kind="phase", rule="actions")
    next_to_act(battle, ctx)


def next_to_act(battle: Battle, ctx: Context) -> None:
    place = _place_after_active(battle)
    for side in battle.order[place:] + battle.order[:place]:
        if can_act(battle, side):
            battle.active = side
            battle.picks = PICKS
            return
    ended = battle.turn
    if asks_for_the_flag(battle) and is_last_turn(battle):
        begin_turn(battle, ended)  # The answer may decide who wins, so the end waits for it.
    else:
        close_turn(battle, ctx)
    if asks_for_the_flag(battle):
        battle.flag_turn = ended


def close_turn(battle: Battle, ctx: Context) -> None:
    if not score_turn(battle, ctx):
        begin_turn(battle, battle.turn + 1)
        if ctx.listening:
            ctx.tell(EVERYONE, f"Turn {battle.turn} begins.", kind="turn", rule="initiative")


def begin_turn(battle: Battle, turn: int) -> None:
    battle.turn = turn
    battle.phase = "initiative"
    battle.active = None
    battle.picks = 0
    battle.order = []
    battle.ranking = []
    battle.rulings = []
    battle.flag_turn = 0
    for figure in battle.figures:
        figure.penny = False
        figure.moved = False
        figure.charged = ()
