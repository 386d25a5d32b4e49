"""Looking ahead: what a figure would deal and take, this turn and next, if it stood somewhere.

Each enemy is expected to attack if it can, and otherwise to close with the nearest figure. Since
it may do better than that, a share of the worst that it could do is feared as well.
"""

from math import hypot
from operator import attrgetter

from gamenight.games.minifigz.bots.tactics.assessment import Assessment
from gamenight.games.minifigz.bots.tactics.exchange import (
    Exchange,
    Shot,
    Standoff,
    add_next_turn,
    danger_from,
    shot_at,
)
from gamenight.games.minifigz.bots.tactics.threats import (
    CONTACT,
    Fighter,
    Foe,
    gap_after,
    harm_in_a_turn,
    harm_now,
)
from gamenight.games.minifigz.model.attacking.sight import (
    CLEAR,
    COVERED,
    HIDDEN,
    height_at,
    height_of,
    past_figures,
    past_terrain,
)
from gamenight.games.minifigz.model.field.geometry import Point
from gamenight.games.minifigz.model.field.terrain import ground_of
from gamenight.games.minifigz.model.figures.roster import allowance_of, base_of
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.state.battle import Figure

MAX_WATCHED = 12
PAST_FIGURES = {CLEAR: 1.0, COVERED: 0.75, HIDDEN: 0.1}
"""What is left of a shot when other figures are in the way. They may yet move."""


_WORTH = attrgetter("worth")
_WORTH_IF_ENGAGED = attrgetter("worth_if_engaged")


class Forecast:
    """One decision's look ahead. `watch` a figure, then ask for the `outcome` of places."""

    def __init__(self, assessment: Assessment) -> None:
        battle = assessment.battle
        self.assessment = assessment
        self.style = assessment.style
        self.battle = battle
        self.ground = ground_of(battle.field)
        self.first_phase = battle.phase != "attack"
        self.moving_later: list[int] = []
        if battle.phase == "move" and assessment.side in battle.order:
            self.moving_later = battle.order[battle.order.index(assessment.side) + 1 :]
        self._fighters: dict[int, Fighter] = {}
        self._seen: dict[tuple[int, int], int] = {}

    def fighter(self, figure: Figure) -> Fighter:
        if figure.id not in self._fighters:
            shot = float(profile(figure.kit).shot)
            self._fighters[figure.id] = Fighter(
                figure=figure,
                value=self.assessment.value[figure.id],
                reach=figure.reach,
                shot=shot,
                span=max(figure.reach, shot),
                move=float(allowance_of(self.battle, figure)),
                height=height_of(self.ground, figure),
            )
        return self._fighters[figure.id]

    def _sight(self, enemy: Figure, friend: Figure) -> int:
        key = (enemy.id, friend.id)
        if key not in self._seen:
            dx, dy = friend.x - enemy.x, friend.y - enemy.y
            self._seen[key] = past_terrain(self.ground, enemy.x, enemy.y, dx, dy, friend.radius)
        return self._seen[key]

    def watch(self, figure: Figure) -> list[Foe]:
        """The enemies that matter to a figure, each with what it would do to the rest of us."""
        assessment = self.assessment
        x, y = figure.x, figure.y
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
        enemy = fighter.figure
        x, y = enemy.x, enemy.y
        stays = False
        lure = 1e9
        closest = None
        for friend in friends:
            other = friend.figure
            gap = hypot(other.x - x, other.y - y) - other.radius - enemy.radius
            if not stays and gap <= fighter.span:
                stays = not self.ground.screens or self._sight(enemy, other) != HIDDEN
            if gap < lure:
                lure = gap
                closest = other
        spots = ((x, y), (x, y), (x, y))
        if closest and lure > CONTACT:
            distance = lure + closest.radius + enemy.radius
            ux, uy = (closest.x - x) / distance, (closest.y - y) / distance
            one = min(fighter.move, lure - CONTACT)
            two = min(2 * fighter.move, lure - CONTACT)
            spots = ((x, y), (x + ux * one, y + uy * one), (x + ux * two, y + uy * two))
        foe = Foe(
            fighter=fighter,
            our_harm=self.assessment.harm(figure, enemy),
            their_harm=self.assessment.harm(enemy, figure),
            yet_to_move=enemy.side in self.moving_later and not enemy.moved,
            stays=stays,
            lure=lure,
            spots=spots,
        )
        self._add_threats(foe, friends)
        return foe

    def _add_threats(self, foe: Foe, friends: list[Fighter]) -> None:
        """Adds up what a foe could do to each of these, from where it is expected to stand."""
        them = foe.fighter
        enemy = them.figure
        steps = foe.yet_to_move and not foe.stays
        x, y = foe.spots[1 if steps else 0]
        moved = steps or enemy.moved
        within = them.span + them.move
        for friend in friends:
            other = friend.figure
            gap = hypot(other.x - x, other.y - y) - other.radius - enemy.radius
            if gap > within:
                continue
            table = self.assessment.harm(enemy, other)
            above = them.height > friend.height
            seen = self._sight(enemy, other) if self.ground.screens else CLEAR
            now = friend.value * harm_now(table, them, gap, seen, above, moved=moved, charged=False)
            then = friend.value * harm_in_a_turn(table, them, gap, seen, above)
            foe.all += now
            foe.all_next += then
            if now > foe.best:
                foe.best = now
            if then > foe.best_next:
                foe.best_next = then

    def outcome(
        self,
        me: Fighter,
        foes: list[Foe],
        spot: Point,
        *,
        moved: bool,
        charged: tuple[int, ...],
        spent: Figure | None,
    ) -> Exchange:
        """What a figure would deal and take at a spot.

        `spent` is an enemy that will have used its action on an opportunity attack.
        """
        x, y = spot
        style = self.style
        height = height_at(self.ground, x, y, me.figure.riding is not None)
        acts = self.first_phase and not me.figure.penny
        found = Exchange()
        shots: list[Shot] = []
        engaged = False
        for foe in foes:
            standoff = self._standoff(me, foe, x, y, height)
            if standoff is None:
                continue
            them = foe.fighter
            enemy = them.figure
            can_act = not enemy.penny and enemy is not spent
            if standoff.first_gap <= me.reach and them.shot and foe.lure > them.reach:
                found.next_danger -= style.pinning * foe.best_next
                if can_act:
                    found.danger -= style.pinning * foe.best
            if standoff.first_gap <= them.reach and standoff.exposed != HIDDEN:
                engaged = True
            if can_act:
                found.danger += danger_from(style, me, foe, standoff, x, y)
            if acts and (shot := shot_at(style, me, foe, standoff, moved=moved, charged=charged)):
                shots.append(shot)
            add_next_turn(style, found, me, foe, standoff)
        if shots:
            self._pick_shot(found, me, spot, shots, engaged)
        return found

    def _standoff(self, me: Fighter, foe: Foe, x: float, y: float, height: int) -> Standoff | None:
        """Measures from (x, y) to a foe, unless it is too far off to matter next turn."""
        them = foe.fighter
        enemy = them.figure
        radius = me.figure.radius
        dx, dy = enemy.x - x, enemy.y - y
        bases = enemy.radius + radius
        gap = hypot(dx, dy) - bases
        if gap - 2.0 * them.move > me.span + me.move and gap - 3.0 * them.move > them.span:
            return None
        seen = exposed = CLEAR
        if self.ground.screens:
            exposed = seen = past_terrain(self.ground, enemy.x, enemy.y, -dx, -dy, radius)
            if seen != HIDDEN and me.shot:
                seen = past_terrain(self.ground, x, y, dx, dy, enemy.radius)
        steps = foe.yet_to_move and not foe.stays and (gap > them.span or exposed == HIDDEN)
        first_gap = gap_after(foe, gap, x, y, bases, 1) if steps else gap
        return Standoff(
            gap=gap,
            first_gap=first_gap,
            last_gap=first_gap,
            seen=seen,
            exposed=exposed,
            above=height > them.height,
            below=height < them.height,
            foe_steps=steps,
        )

    def _pick_shot(
        self, found: Exchange, me: Fighter, spot: Point, shots: list[Shot], engaged: bool
    ) -> None:
        """Notes the best shot. Whether figures block one is costly to test, so few are tested."""
        base = base_of(self.battle, me.figure).id
        worth_of = _WORTH_IF_ENGAGED if engaged else _WORTH
        shots.sort(key=worth_of, reverse=True)
        for shot in shots:
            worth = worth_of(shot)
            if worth <= found.attack:
                break
            if me.shot:
                worth *= PAST_FIGURES[past_figures(self.battle.figures, *spot, shot.target, base)]
            if worth > found.attack:
                found.attack = worth
                found.target = shot.target
                found.ambush = shot.ambush
