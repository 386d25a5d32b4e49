"""Looking ahead: what a figure would deal and take, this turn and next, if it stood somewhere.

Each enemy is expected to attack if it can, and otherwise to close with the nearest figure. Since
it may do better than that, a share of the worst that it could do is feared as well.
"""

from math import hypot
from operator import itemgetter

from msgspec import Struct

from gamenight.games.minifigz.bots.tactics.assessment import (
    AIMED,
    CHARGE,
    HASTY,
    MELEE,
    Assessment,
    HarmTable,
)
from gamenight.games.minifigz.model.attacking.sight import (
    CLEAR,
    COVERED,
    HIDDEN,
    height_of,
    past_figures,
    past_terrain,
)
from gamenight.games.minifigz.model.field.geometry import Point
from gamenight.games.minifigz.model.field.terrain import ground_of
from gamenight.games.minifigz.model.figures.roster import allowance_of, base_of
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.moving.walks import RUN_UP
from gamenight.games.minifigz.state.battle import Figure

MAX_WATCHED = 12
CONTACT = 0.9
PAST_FIGURES = {CLEAR: 1.0, COVERED: 0.75, HIDDEN: 0.1}
"""What is left of a shot when other figures are in the way. They may yet move."""

Shot = tuple[float, float, Figure, bool]
"""Its worth, its worth with an enemy in reach, its target, and whether it must be waited for."""


class Fighter(Struct, gc=False):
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
    no, one and two moves towards that one. `best` and `all` are the greatest and the sum of its
    threats to those others, and `best_next` and `all_next` the same for next turn.
    """

    fighter: Fighter
    out: HarmTable
    back: HarmTable
    yet_to_move: bool
    stays: bool
    lure: float
    spots: tuple[Point, Point, Point]
    best: float = 0.0
    all: float = 0.0
    best_next: float = 0.0
    all_next: float = 0.0


class Exchange(Struct, gc=False):
    """In figures destroyed. `target` is whom it would attack, at once or by `ambush`."""

    attack: float = 0.0
    danger: float = 0.0
    next_attack: float = 0.0
    next_danger: float = 0.0
    target: Figure | None = None
    ambush: bool = False


def _now(
    duel: HarmTable, by: Fighter, gap: float, seen: int, up: int, moved: bool, run: bool
) -> float:
    """The harm of an attack from where the attacker stands."""
    if seen == HIDDEN:
        return 0.0
    if gap <= by.reach:
        return duel[(CHARGE if run else MELEE) + up - seen]
    return duel[(HASTY if moved else AIMED) + up - seen] if gap <= by.shot else 0.0


def _in_a_turn(duel: HarmTable, by: Fighter, gap: float, seen: int, up: int) -> float:
    """The harm of the best attack after a first-phase move, or none."""
    harm, gap_to_close = 0.0, gap - by.reach + (2.0 if seen == HIDDEN else 0.0)
    if gap_to_close <= by.move:
        harm = duel[(CHARGE if gap_to_close >= RUN_UP else MELEE) + up]
    if by.shot and by.reach < gap <= by.shot + by.move:
        aimed = gap <= by.shot and seen != HIDDEN
        shot = duel[AIMED + up - seen] if aimed else duel[HASTY + up - (seen != CLEAR)]
        if shot > harm:
            return shot
    return harm


def _closed(foe: Foe, gap: float, x: float, y: float, bases: float, moves: int) -> float:
    """The gap to (x, y) once an enemy has made some moves towards whoever is nearest to it."""
    if gap > foe.lure:
        their_x, their_y = foe.spots[moves]
        return hypot(their_x - x, their_y - y) - bases
    left = gap - moves * foe.fighter.move
    return left if left > CONTACT else min(gap, CONTACT)


def _share(threat: float, best_other: float, all_others: float, sharing: float) -> float:
    """An enemy attacks once, so standing in its way costs less if it has other targets."""
    extra = threat - best_other if threat > best_other else 0.0
    return extra + sharing * (threat * threat / (threat + all_others) - extra)


class Forecast:
    """One decision's look ahead. `watch` a figure, then ask for the `outcome` of places."""

    def __init__(self, assessment: Assessment) -> None:
        self.assessment, self.style = assessment, assessment.style
        battle = self.battle = assessment.battle
        self.ground = ground_of(battle.field)
        self.first_phase = battle.phase != "attack"
        later = battle.order if battle.phase == "move" else []
        self.later = later[later.index(assessment.side) + 1 :] if assessment.side in later else []
        self._fighters: dict[int, Fighter] = {}
        self._seen: dict[tuple[int, int], int] = {}

    def fighter(self, figure: Figure) -> Fighter:
        if figure.id not in self._fighters:
            shot = float(profile(figure.kit).shot)
            self._fighters[figure.id] = Fighter(
                figure,
                self.assessment.value[figure.id],
                figure.reach,
                shot,
                max(figure.reach, shot),
                float(allowance_of(self.battle, figure)),
                height_of(self.ground, figure),
            )
        return self._fighters[figure.id]

    def _sight(self, enemy: Figure, friend: Figure) -> int:
        key = (enemy.id, friend.id)
        if key not in self._seen:
            dx, dy = friend.x - enemy.x, friend.y - enemy.y
            self._seen[key] = past_terrain(self.ground, enemy.x, enemy.y, dx, dy, friend.radius)
        return self._seen[key]

    def watch(self, figure: Figure) -> list[Foe]:
        assessment, x, y = self.assessment, figure.x, figure.y
        base = base_of(self.battle, figure)
        others = [f for f in assessment.friends if f is not base and f.riding != base.id]
        enemies = assessment.enemies
        if len(others) + len(enemies) > 2 * MAX_WATCHED:
            others, enemies = (
                sorted(each, key=lambda f: hypot(f.x - x, f.y - y))[:MAX_WATCHED]
                for each in (others, enemies)
            )
        friends = [self.fighter(each) for each in others]
        return [self._foe(figure, self.fighter(enemy), friends) for enemy in enemies]

    def _foe(self, figure: Figure, fighter: Fighter, friends: list[Fighter]) -> Foe:
        enemy, duel = fighter.figure, self.assessment.duel
        x, y, lure, stays = enemy.x, enemy.y, 1e9, False
        spots = ((x, y), (x, y), (x, y))
        closest = None
        for friend in friends:
            other = friend.figure
            gap = hypot(other.x - x, other.y - y) - other.radius - enemy.radius
            if not stays and gap <= fighter.span:
                stays = not self.ground.screens or self._sight(enemy, other) != HIDDEN
            if gap < lure:
                lure, closest = gap, other
        if closest and lure > CONTACT:
            distance = lure + closest.radius + enemy.radius
            ux, uy = (closest.x - x) / distance, (closest.y - y) / distance
            one, two = min(fighter.move, lure - CONTACT), min(2 * fighter.move, lure - CONTACT)
            spots = ((x, y), (x + ux * one, y + uy * one), (x + ux * two, y + uy * two))
        coming = enemy.side in self.later and not enemy.moved
        foe = Foe(fighter, duel(figure, enemy), duel(enemy, figure), coming, stays, lure, spots)
        moves = coming and not stays
        x, y = spots[moves]
        for friend in friends:
            other = friend.figure
            gap = hypot(other.x - x, other.y - y) - other.radius - enemy.radius
            if gap <= fighter.span + fighter.move:
                table, up = duel(enemy, other), 1 if fighter.height > friend.height else 0
                seen = self._sight(enemy, other) if self.ground.screens else CLEAR
                now = friend.value * _now(
                    table, fighter, gap, seen, up, moves or enemy.moved, False
                )
                then = friend.value * _in_a_turn(table, fighter, gap, seen, up)
                foe.all += now
                foe.all_next += then
                if now > foe.best:
                    foe.best = now
                if then > foe.best_next:
                    foe.best_next = then
        return foe

    def outcome(
        self,
        me: Fighter,
        foes: list[Foe],
        spot: Point,
        moved: bool,
        charged: tuple[int, ...] = (),
        spent: Figure | None = None,
    ) -> Exchange:
        """`spent` is an enemy that will have used its action on an opportunity attack."""
        x, y = spot
        figure, ground, style, found = me.figure, self.ground, self.style, Exchange()
        height = (2 * ground.level(x, y) if ground.tops else 0) + (figure.riding is not None)
        acts = self.first_phase and not figure.penny
        my_span, value, sharing, screens = (
            me.span + me.move,
            me.value,
            style.sharing,
            ground.screens,
        )
        shots: list[Shot] = []
        engaged, danger, next_danger = False, 0.0, 0.0
        for foe in foes:
            them = foe.fighter
            enemy = them.figure
            dx, dy, bases = enemy.x - x, enemy.y - y, enemy.radius + figure.radius
            gap = hypot(dx, dy) - bases
            if gap - 2.0 * them.move > my_span and gap - 3.0 * them.move > them.span:
                continue
            seen = exposed = CLEAR
            if screens:
                exposed = seen = past_terrain(ground, enemy.x, enemy.y, -dx, -dy, figure.radius)
                if seen != HIDDEN and me.shot:
                    seen = past_terrain(ground, x, y, dx, dy, enemy.radius)
            up, down = 1 if height > them.height else 0, 1 if them.height > height else 0

            # `first` is the gap as the second phase opens, and `second` as it ends: an enemy with
            # nothing to attack moves again, perhaps into the range of a figure that has waited.
            steps = foe.yet_to_move and not foe.stays and (gap > them.span or exposed == HIDDEN)
            first = second = _closed(foe, gap, x, y, bases, 1) if steps else gap
            if first <= me.reach and them.shot and foe.lure > them.reach:
                next_danger -= style.pinning * foe.best_next
                danger -= style.pinning * foe.best * (not enemy.penny and enemy is not spent)
            engaged = engaged or (first <= them.reach and exposed != HIDDEN)
            if not enemy.penny and enemy is not spent:
                threat = 0.0
                if first <= them.span:
                    run = gap - first >= RUN_UP or figure.id in enemy.charged
                    threat = _now(foe.back, them, first, exposed, down, steps or enemy.moved, run)
                if not threat and not foe.best:
                    second = _closed(foe, gap, x, y, bases, steps + 1)
                if foe.yet_to_move and gap <= them.span + them.move:
                    worst = style.wariness * _in_a_turn(foe.back, them, gap, exposed, down)
                    threat = threat if threat > worst else worst
                danger += threat and _share(threat * value, foe.best, foe.all, sharing)

            if acts:
                waits = first > me.reach and (first > me.shot or seen == HIDDEN)
                at = second if waits else first
                run = enemy.id in charged
                if at <= me.span and (harm := _now(foe.out, me, at, seen, up, moved, run)):
                    worth = them.value * (style.ambush if waits else 1.0)
                    hurried = harm if at <= me.reach else foe.out[HASTY + up - seen]
                    shots.append((harm * worth, hurried * worth, enemy, waits))

            later = _in_a_turn(foe.out, me, second, seen, up) if second <= my_span else 0.0
            if them.value * later > found.next_attack:
                found.next_attack = them.value * later
            within = second <= them.span + them.move
            if within and (threat := _in_a_turn(foe.back, them, second, exposed, down)):
                next_danger += _share(threat * value, foe.best_next, foe.all_next, sharing)
        found.danger, found.next_danger = danger, next_danger
        self._pick_shot(found, me, spot, shots, engaged)
        return found

    def _pick_shot(
        self, found: Exchange, me: Fighter, spot: Point, shots: list[Shot], engaged: bool
    ) -> None:
        """Figures block sight too, which is costly to test, so only the best shots are."""
        if not shots:
            return
        base = base_of(self.battle, me.figure).id
        shots.sort(key=itemgetter(int(engaged)), reverse=True)
        for aimed, hurried, enemy, ambush in shots:
            worth = hurried if engaged else aimed
            if worth <= found.attack:
                break
            if me.shot:
                worth *= PAST_FIGURES[past_figures(self.battle.figures, *spot, enemy, base)]
            if worth > found.attack:
                found.attack, found.target, found.ambush = worth, enemy, ambush
