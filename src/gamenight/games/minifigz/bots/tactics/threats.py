"""The arithmetic of a forecast: what one figure could do to another across a gap."""

from math import hypot

from msgspec import Struct

from gamenight.games.minifigz.bots.tactics.assessment import HarmTable
from gamenight.games.minifigz.model.attacking.sight import CLEAR, COVERED, HIDDEN
from gamenight.games.minifigz.model.field.geometry import Point
from gamenight.games.minifigz.model.moving.walks import RUN_UP
from gamenight.games.minifigz.state.battle import Figure

CONTACT = 0.9
"""The gap at which an enemy is expected to stop."""
DETOUR = 2.0
"""The inches that it takes to get round what hides a target."""


class Fighter(Struct, gc=False):
    """A figure's measures. `span` is the longer of its `reach` and its `shot`."""

    figure: Figure
    value: float
    reach: float
    shot: float
    span: float
    move: float
    height: int


class Foe(Struct, gc=False):
    """An enemy as one figure of ours sees it.

    `lure` is its gap to the nearest of our other figures, and `spots` are where it would be after
    no, one and two moves towards that one. It `stays` if it can already attack one of them. `best`
    and `all` are the greatest and the sum of its threats to those others, and `best_next` and
    `all_next` the same for next turn.
    """

    fighter: Fighter
    our_harm: HarmTable
    their_harm: HarmTable
    yet_to_move: bool
    stays: bool
    lure: float
    spots: tuple[Point, Point, Point]
    best: float = 0.0
    all: float = 0.0
    best_next: float = 0.0
    all_next: float = 0.0


def harm_now(
    table: HarmTable, by: Fighter, gap: float, seen: int, above: bool, *, moved: bool, charged: bool
) -> float:
    """The harm of an attack from where the attacker stands."""
    if seen == HIDDEN:
        return 0.0
    edge = 1 if above else 0
    if seen == COVERED:
        edge -= 1
    if gap <= by.reach:
        return table["charge" if charged else "melee", edge]
    if gap <= by.shot:
        return table["hasty" if moved else "aimed", edge]
    return 0.0


def harm_in_a_turn(table: HarmTable, by: Fighter, gap: float, seen: int, above: bool) -> float:
    """The harm of the best attack after a first-phase move, or none."""
    edge = 1 if above else 0
    gap_to_close = gap - by.reach
    if seen == HIDDEN:
        gap_to_close += DETOUR
    harm = 0.0
    if gap_to_close <= by.move:
        harm = table["charge" if gap_to_close >= RUN_UP else "melee", edge]
    if by.shot and by.reach < gap <= by.shot + by.move:
        if seen != CLEAR:
            edge -= 1
        shot = table["aimed" if gap <= by.shot and seen != HIDDEN else "hasty", edge]
        if shot > harm:
            return shot
    return harm


def gap_after(foe: Foe, gap: float, x: float, y: float, bases: float, moves: int) -> float:
    """The gap to (x, y) once an enemy has made some moves towards whoever is nearest to it."""
    if gap > foe.lure:
        their_x, their_y = foe.spots[moves]
        return hypot(their_x - x, their_y - y) - bases
    left = gap - moves * foe.fighter.move
    return left if left > CONTACT else min(gap, CONTACT)


def share_of(threat: float, best_other: float, all_others: float, sharing: float) -> float:
    """A figure's share of a threat. An enemy attacks once, so it is less if there are others."""
    extra = threat - best_other if threat > best_other else 0.0
    return extra + sharing * (threat * threat / (threat + all_others) - extra)
