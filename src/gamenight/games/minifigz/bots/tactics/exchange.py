"""What one of our figures and one foe would do to each other, this turn and next."""

from msgspec import Struct

from gamenight.games.minifigz.bots.tactics.style import Style
from gamenight.games.minifigz.bots.tactics.threats import (
    Fighter,
    Foe,
    gap_after,
    harm_in_a_turn,
    harm_now,
    share_of,
)
from gamenight.games.minifigz.model.attacking.sight import HIDDEN
from gamenight.games.minifigz.model.moving.walks import RUN_UP
from gamenight.games.minifigz.state.battle import Figure


class Standoff(Struct, gc=False):
    """One of our figures, at a spot that is being tried, and one foe.

    `gap` is between them now, `first_gap` as the second phase opens, and `last_gap` as it ends: an
    enemy with nothing to attack moves again, perhaps into the range of a figure that has waited.
    `seen` is how well we see the foe, and `exposed` how well it sees us.
    """

    gap: float
    first_gap: float
    last_gap: float
    seen: int
    exposed: int
    above: bool
    below: bool
    foe_steps: bool


class Shot(Struct, gc=False):
    """An attack that a figure could make, and whether it must wait in `ambush` for it."""

    worth: float
    worth_if_engaged: float
    target: Figure
    ambush: bool


class Exchange(Struct, gc=False):
    """In figures destroyed. `target` is whom it would attack, at once or by `ambush`."""

    attack: float = 0.0
    danger: float = 0.0
    next_attack: float = 0.0
    next_danger: float = 0.0
    target: Figure | None = None
    ambush: bool = False


def danger_from(
    style: Style, me: Fighter, foe: Foe, standoff: Standoff, x: float, y: float
) -> float:
    """What a foe's action costs us this turn. If it would move instead, `last_gap` shrinks."""
    them = foe.fighter
    enemy = them.figure
    gap = standoff.gap
    threat = 0.0
    if standoff.first_gap <= them.span:
        threat = harm_now(
            foe.their_harm,
            them,
            standoff.first_gap,
            standoff.exposed,
            standoff.below,
            moved=standoff.foe_steps or enemy.moved,
            charged=gap - standoff.first_gap >= RUN_UP or me.figure.id in enemy.charged,
        )
    if not threat and not foe.best:
        moves = 2 if standoff.foe_steps else 1
        standoff.last_gap = gap_after(foe, gap, x, y, enemy.radius + me.figure.radius, moves)
    if foe.yet_to_move and gap <= them.span + them.move:
        worst = harm_in_a_turn(foe.their_harm, them, gap, standoff.exposed, standoff.below)
        threat = max(threat, style.wariness * worst)
    if not threat:
        return 0.0
    return share_of(threat * me.value, foe.best, foe.all, style.sharing)


def shot_at(
    style: Style,
    me: Fighter,
    foe: Foe,
    standoff: Standoff,
    *,
    moved: bool,
    charged: tuple[int, ...],
) -> Shot | None:
    """Our attack on a foe this turn, at once or when it has come on."""
    seen = standoff.seen
    gap = standoff.first_gap
    waits = gap > me.reach and (gap > me.shot or seen == HIDDEN)
    if waits:
        gap = standoff.last_gap
    if gap > me.span:
        return None
    enemy = foe.fighter.figure
    above = standoff.above
    harm = harm_now(foe.our_harm, me, gap, seen, above, moved=moved, charged=enemy.id in charged)
    if not harm:
        return None
    hurried = harm
    if gap > me.reach and not moved:
        hurried = harm_now(foe.our_harm, me, gap, seen, above, moved=True, charged=False)
    worth = foe.fighter.value * style.ambush if waits else foe.fighter.value
    return Shot(harm * worth, hurried * worth, enemy, waits)


def add_next_turn(style: Style, found: Exchange, me: Fighter, foe: Foe, standoff: Standoff) -> None:
    them = foe.fighter
    gap = standoff.last_gap
    if gap <= me.span + me.move:
        worth = them.value * harm_in_a_turn(foe.our_harm, me, gap, standoff.seen, standoff.above)
        if worth > found.next_attack:
            found.next_attack = worth
    if gap <= them.span + them.move:
        threat = harm_in_a_turn(foe.their_harm, them, gap, standoff.exposed, standoff.below)
        if threat:
            sharing = style.sharing
            found.next_danger += share_of(threat * me.value, foe.best_next, foe.all_next, sharing)
