"""What the log says of moves. Those that are made together share a line."""

from itertools import groupby
from typing import NamedTuple

from gamenight.core import EVERYONE, Context, listed
from gamenight.games.minifigz.model.field.geometry import Point, length_of, tidy_path
from gamenight.games.minifigz.model.figures.roster import riders_of, roll_call, title
from gamenight.games.minifigz.model.log_data import Moved, Stride
from gamenight.games.minifigz.model.moving.walks import LEAST_MOVE, Walk
from gamenight.games.minifigz.state.battle import SIDE_NAMES, Battle, Figure, March

MOST_NAMED = 3
"""A larger group is counted, so that its line fits on a phone."""


class Walked(NamedTuple):
    """One figure's move. `text` and `rule` are for a line of its own."""

    who: Figure
    stride: Stride
    fleeing: bool
    charged: list[str]
    took: str
    text: str
    rule: str


def account_of(battle: Battle, march: March, walk: Walk, path: list[Point]) -> Walked:
    """`path` is what was covered, which is less than was planned if a ram wrecked the mover."""
    mover = walk.mover
    inches = length_of(path)
    targets = [battle.figures[each] for each in mover.charged]
    charged = [title(each) for each in [target for target in targets if target.reach] or targets]
    took = walk.takes.item.name if walk.takes and mover.blocks else ""
    verb = "flies" if walk.flies else "moves"
    if walk.fled:
        verb = "retreats"
    if march.fleeing:
        verb = "flees"
    text = f"{verb} {inches:.1f}″"
    rule = "moving"
    if inches < LEAST_MOVE:
        text = "has nowhere to flee" if march.fleeing else "stays where it is"
    elif charged:
        text = f"charges {inches:.1f}″ at {roll_call(charged)}"
        rule = "charge"
    elif walk.stopped_by and mover.blocks:
        text += f", up to {title(walk.stopped_by)}"
        rule = "stopping"
    if took:
        text += f" and picks up the {took}"
        rule = "scrounging"
    riders = riders_of(battle, mover)
    who = riders[0] if riders and not mover.reach else mover
    stride = Stride(mover.id, tidy_path(path), charge=bool(charged))
    return Walked(who, stride, march.fleeing, charged, took, f"{title(who)} {text}.", rule)


def tell_of_walks(ctx: Context, walked: list[Walked]) -> None:
    for _, together in groupby(walked, key=lambda each: (each.who.side, each.fleeing)):
        first, *rest = group = list(together)
        text, rule = _of_a_group(group) if rest else (first.text, first.rule)
        lead = first.stride
        data = Moved(lead.figure, lead.path, lead.charge, tuple(each.stride for each in rest))
        ctx.tell(EVERYONE, text, kind="move", rule=rule, data=data)


def _of_a_group(group: list[Walked]) -> tuple[str, str]:
    """The line's text and its rule."""
    lengths = [round(length_of(each.stride.path), 1) for each in group]
    far = f"{'up to ' if min(lengths) < max(lengths) else ''}{max(lengths):.1f}″"
    verb = "flee" if group[0].fleeing else "move"
    side = SIDE_NAMES[group[0].who.side]
    who = f"{len(group)} {side} figures"
    if len(group) <= MOST_NAMED:
        who = f"{side} {listed(each.who.name for each in group)}"
    sentences = [f"{who} {verb} {far}."]
    if chargers := [each.who.name for each in group if each.charged]:
        targets = list(dict.fromkeys(name for each in group for name in each.charged))
        verb = "charges" if len(chargers) == 1 else "charge"
        sentences.append(f"{roll_call(chargers)} {verb} at {roll_call(targets)}.")
    sentences += [f"{each.who.name} picks up the {each.took}." for each in group if each.took]
    return " ".join(sentences), "charge" if chargers else "moving"
