"""How a battle ends. The game itself has no winner; a goal or a turn limit names one."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from math import hypot
from typing import Literal

from gamenight.core import EVERYONE, Context, Refusal, counted, listed
from gamenight.games.minifigz.model.field.enclosures import can_land_at_flag, can_reach_flag
from gamenight.games.minifigz.model.field.terrain import FLAG_RADIUS
from gamenight.games.minifigz.model.figures.roster import in_play, own_radius
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.state.battle import LAST_TURN, SIDE_NAMES, Battle


def sides_at_flag(battle: Battle) -> set[int]:
    x, y = battle.field.flag
    return {
        figure.side
        for figure in battle.figures
        if figure.blocks and figure.reach and hypot(figure.x - x, figure.y - y) <= FLAG_RADIUS
    }


def why_no_flag(battle: Battle) -> str:
    """Why the flag could never be held, if that is the goal."""
    if battle.rules.goal != "hold" or battle.floor:
        return ""
    for figure in battle.figures:
        spot = (figure.x, figure.y)
        if (
            figure.blocks
            and figure.reach
            and can_reach_flag(battle.field, spot, own_radius(figure))
        ):
            return ""
        flies = figure.blocks and profile(figure.kit).flying
        if flies and can_land_at_flag(battle.field, figure.radius):
            return ""
    return "Nobody can reach the flag: move it, or the terrain round it."


@contextmanager
def keeping_the_flag_in_reach(battle: Battle) -> Iterator[None]:
    """Refuses a change in mid-battle that shuts the flag away. In setup, the start waits."""
    was_in_reach = battle.phase not in ("setup", "over") and not why_no_flag(battle)
    yield
    if was_in_reach and why_no_flag(battle):
        raise Refusal("That would leave the flag where nobody can reach it.")


def share_left(battle: Battle, side: int) -> Fraction:
    """The surviving share of an army's price."""
    figures = [figure for figure in battle.figures if figure.side == side]
    whole = sum(figure.price for figure in figures)
    return Fraction(sum(figure.price for figure in figures if figure.blocks), whole or 1)


def _still_contested(battle: Battle) -> bool:
    """A quick test that two sides stand. A side's figures lie together, so it tries both ends."""
    for first in battle.figures:
        if first.blocks and first.reach:
            for last in reversed(battle.figures):
                if last.blocks and last.reach:
                    return last.side != first.side
    return False


def end_if_decided(battle: Battle, ctx: Context) -> bool:
    rules = battle.rules
    if rules.goal != "hold" and _still_contested(battle):
        return False
    sides = in_play(battle)
    if len(sides) < 2:
        has_goal = rules.goal != "none" or rules.turn_limit
        finish(battle, ctx, "last standing", sides[0] if sides and has_goal else None)
    elif rules.goal == "hold":
        for side in sides:
            if battle.sides[side].held >= rules.hold_turns:
                finish(battle, ctx, "held", side)
                break
    return battle.phase == "over"


def asks_for_the_flag(battle: Battle) -> bool:
    """Whether the players must say who holds the flag, since the rules cannot see it."""
    return battle.floor and battle.rules.goal == "hold"


def flag_is_due(battle: Battle) -> bool:
    return battle.flag_turn > 0 and battle.phase == "initiative" and asks_for_the_flag(battle)


def score_flag(battle: Battle, ctx: Context, holder: int, turn: int) -> None:
    side = battle.sides[holder]
    side.held = min(LAST_TURN, side.held + 1)
    text = f"{SIDE_NAMES[holder]} held the flag in turn {turn}"
    score = f"{side.held} of {battle.rules.hold_turns}"
    ctx.tell(EVERYONE, f"{text}: {score}.", rule="goals", story="beat")
    end_if_decided(battle, ctx)


def is_last_turn(battle: Battle) -> bool:
    return battle.turn >= (battle.rules.turn_limit or LAST_TURN)


def score_turn(battle: Battle, ctx: Context) -> bool:
    """Scores the end of a turn, and says whether the battle is over."""
    rules = battle.rules
    if rules.goal == "hold" and not battle.floor and len(there := sides_at_flag(battle)) == 1:
        score_flag(battle, ctx, there.pop(), battle.turn)
        if battle.phase == "over":
            return True
    if not is_last_turn(battle):
        return False
    scores = {side: _score(battle, side) for side in in_play(battle)}
    best = [side for side, score in scores.items() if score == max(scores.values())]
    finish(battle, ctx, "turn limit", best[0] if len(best) == 1 else None)
    return True


def _score(battle: Battle, side: int) -> tuple[int, Fraction]:
    """What puts a side ahead when time is up: turns at the flag, and then what it has left."""
    held = battle.sides[side].held if battle.rules.goal == "hold" else 0
    return held, share_left(battle, side)


def finish(
    battle: Battle,
    ctx: Context,
    ending: Literal["last standing", "held", "turn limit", "called off"],
    winner: int | None,
) -> None:
    battle.phase = "over"
    battle.ending = ending
    battle.winner = winner
    battle.step = None
    battle.active = None
    battle.picks = 0
    battle.order = []
    battle.marches = []
    if ctx.listening:
        text = f"{outcome_of(battle)} {_survivors(battle)}".strip()
        ctx.tell(EVERYONE, text, kind="end", rule="goals", story="beat")


def outcome_of(battle: Battle) -> str:
    after = f"after {counted(battle.turn, 'turn')}"
    winner = "" if battle.winner is None else SIDE_NAMES[battle.winner]
    if battle.ending == "held":
        return f"{winner} wins by holding the flag, {after}."
    if battle.ending == "turn limit":
        if not winner:
            return f"Time is up {after}, with nobody ahead."
        return f"Time is up {after}, and {winner} is ahead."
    if battle.ending == "called off":
        return f"The battle is called off {after}."
    if winner:
        return f"{winner} wins as the last side standing, {after}."
    left = listed(SIDE_NAMES[side] for side in in_play(battle))
    return f"Only {left} is left standing {after}." if left else f"Nobody is left {after}."


def _survivors(battle: Battle) -> str:
    lines = []
    for side in in_play(battle):
        names = [f.name for f in battle.figures if f.side == side and f.blocks and f.reach]
        if names:
            who = listed(names) if len(names) <= 8 else counted(len(names), "figure")
            lines.append(f"{SIDE_NAMES[side]} still has {who}.")
    return " ".join(lines)
