"""The tactician's moves: the places worth trying, and the score of each."""

from collections.abc import Iterator
from math import atan2, cos, hypot, pi, sin
from typing import NamedTuple

from gamenight.core import RandBelow
from gamenight.games.minifigz.bots.base import nearest
from gamenight.games.minifigz.bots.tactics.assessment import harm_of
from gamenight.games.minifigz.bots.tactics.exchange import Exchange
from gamenight.games.minifigz.bots.tactics.forecast import Forecast
from gamenight.games.minifigz.chapters.play.moving import Move
from gamenight.games.minifigz.model.field.geometry import Point, length_of
from gamenight.games.minifigz.model.field.terrain import FLAG_RADIUS
from gamenight.games.minifigz.model.figures.placing import on_field
from gamenight.games.minifigz.model.figures.roster import allowance_of, riders_of
from gamenight.games.minifigz.model.kits.gadgets import carrying
from gamenight.games.minifigz.model.kits.notation import format_kit
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.moving.marching import opportunities
from gamenight.games.minifigz.model.moving.ramming import (
    chance_to_crush,
    chance_to_hit,
    chance_to_lose,
)
from gamenight.games.minifigz.model.moving.walks import (
    Walk,
    charged_by,
    in_the_path,
    plan_walk,
    why_not_scrounge,
)
from gamenight.games.minifigz.model.turns.goals import share_left
from gamenight.games.minifigz.state.battle import Dropped, Figure, March

PATIENCE = 5
"""Turns after which caution fades and the urge to advance grows."""
RESTLESS = 0.002
"""A move must be better than standing still by this much."""
SETTLED = 2.0
"""A figure whose attack is worth this many times its danger does not look for safer ground."""
FLAG = 0.5
"""The score for being first at the flag."""
TOWARDS_FLAG = 0.03
"""The score for each inch nearer to it."""


class Manoeuvre(NamedTuple):
    """`move` is None for standing still. `gains` are the parts of the score, by reason."""

    score: float
    move: Move | None
    outcome: Exchange
    gains: dict[str, float]


class Manoeuvres:
    """Weighs the moves of one figure on foot, or of one mount with all its riders."""

    def __init__(self, forecast: Forecast, mover: Figure, below: RandBelow) -> None:
        self.forecast = forecast
        self.mover = mover
        self.below = below
        self.battle = forecast.battle
        self.assessment = forecast.assessment
        self.style = forecast.style
        crew = [each for each in (*riders_of(self.battle, mover), mover) if each.reach]
        self.crew = [(forecast.fighter(each), forecast.watch(each)) for each in crew[:3]]
        self.inches = allowance_of(self.battle, mover)
        self.quarry = self._quarry(crew[0])
        self.range = max(crew[0].reach, 0.8 * profile(crew[0].kit).shot)
        self.caution, self.advance = self._temper()
        self.stay = self._weigh(None, None)
        self._tried: set[tuple[int, int, int | None]] = set()

    def _quarry(self, fighter: Figure) -> Figure:
        """The nearest enemy that it can hurt."""
        enemies = self.assessment.enemies
        prey = []
        for enemy in enemies:
            harm = self.assessment.harm(fighter, enemy)
            if harm["charge", 0] or harm["aimed", 0]:
                prey.append(enemy)
        return nearest(self.mover, prey or enemies)[0]

    def _temper(self) -> tuple[float, float]:
        """Its caution, and its urge to advance.

        It is bolder as the battle drags, when outranged or far ahead, and guards a lead at the end.
        """
        battle = self.battle
        side = self.assessment.side
        fallen = sum(not figure.blocks for figure in battle.figures)
        late = max(0, battle.turn - PATIENCE, self.style.lull * (battle.turn - 1 - fallen))
        if self.assessment.outranged:
            late += self.style.outranged
        caution = self.style.caution / (1 + 0.15 * late) / max(1.0, self.assessment.odds_on() - 0.5)
        advance = self.style.advance * (1 + 0.5 * late)
        if battle.rules.turn_limit and battle.rules.turn_limit - battle.turn < 2:
            rivals = {enemy.side for enemy in self.assessment.enemies}
            ahead = share_left(battle, side) > max(share_left(battle, each) for each in rivals)
            return (1.5, 0.0) if ahead else (0.3, max(advance, 0.02))
        return caution, advance

    def best(self) -> Manoeuvre:
        """Tries the places with a purpose, then a coarse fan, then around the best of the fan."""
        best = self.stay._replace(score=self.stay.score + RESTLESS)
        if not self.inches:
            return best
        found = [self._go(spot, take) for spot, take in self._places()]
        fan = {way: each for way in self._fan() if (each := self._go(self._towards(*way)))}
        if fan:
            turn, share = max(fan, key=lambda way: fan[way].score)
            finer = [(turn - 1, share), (turn + 1, share), (turn, share / 2)]
            found += [*fan.values(), *(self._go(self._towards(*way)) for way in finer)]
        return max((best, *filter(None, found)), key=lambda each: each.score)

    def _fan(self) -> tuple[tuple[int, float], ...]:
        """Moves to try, as eighths of a turn from the enemy, and a share of the allowance."""
        gains = self.stay.gains
        if gains.get("attack", 0.0) + gains.get("charge", 0.0) > -SETTLED * gains["safety"]:
            return ()
        return ((0, 0.66), (2, 1.0), (-2, 1.0), (4, 1.0)) if gains["safety"] else ((0, 0.66),)

    def _towards(self, turn: int, share: float) -> Point:
        mover = self.mover
        quarry = self.quarry
        inches = self.inches * share
        angle = atan2(quarry.y - mover.y, quarry.x - mover.x) + turn * pi / 4
        return mover.x + cos(angle) * inches, mover.y + sin(angle) * inches

    def _go(self, spot: Point, take: int | None = None) -> Manoeuvre | None:
        """Weighs a move, unless it gets nowhere, or to about where another has been tried."""
        to = on_field(self.battle.field, *spot, self.mover.radius)
        walk = plan_walk(self.battle, March(self.mover.id, (to,), take))
        x, y = walk.path[-1]
        key = (int(x * 2), int(y * 2), take)
        is_useful = walk.inches > 0.1 if take is None else walk.takes
        if key in self._tried or not is_useful:
            return None
        self._tried.add(key)
        return self._weigh(walk, Move(self.mover.id, to, take=take))

    def _places(self) -> Iterator[tuple[Point, int | None]]:
        """Spots with a purpose, each with the id of an item to take there, if any."""
        mover = self.mover
        quarry = self.quarry
        inches = self.inches
        battle = self.battle
        x, y = mover.x, mover.y
        yield (quarry.x, quarry.y), None
        near = sorted(self.assessment.enemies, key=lambda enemy: hypot(enemy.x - x, enemy.y - y))
        for enemy in near[:4]:
            distance = hypot(enemy.x - x, enemy.y - y)
            if distance - enemy.radius - mover.radius <= inches + 2:
                if enemy is not quarry:
                    yield (enemy.x, enemy.y), None
                if mover.big and not enemy.big:
                    share = (distance + mover.radius + 1) / distance
                    yield (x + (enemy.x - x) * share, y + (enemy.y - y) * share), None
        if battle.rules.goal == "hold":
            yield battle.field.flag, None
        for top, _ in self.forecast.ground.tops:
            if hypot(top.x - x, top.y - y) < inches + top.extent:
                yield (top.x, top.y), None
        within = [d for d in battle.dropped if hypot(d.x - x, d.y - y) < inches + mover.radius]
        if within and mover.reach:
            for dropped in sorted(within, key=self._gain_from)[-2:]:
                if self._gain_from(dropped) > 0:
                    yield (dropped.x, dropped.y), dropped.id

    def _gain_from(self, dropped: Dropped) -> float:
        mover = self.mover
        if why_not_scrounge(mover, dropped.item):
            return 0.0
        laden = format_kit(carrying(profile(mover.kit).kit, dropped.item))
        return self.assessment.value_with(mover, laden) - self.assessment.value[mover.id] - 0.03

    def _weigh(self, walk: Walk | None, move: Move | None) -> Manoeuvre:
        """Scores a move or, with none, standing still."""
        mover = self.mover
        style = self.style
        forecast = self.forecast
        spot = walk.path[-1] if walk else (mover.x, mover.y)
        gains = {"advance": self.advance * self._progress(walk, spot)}
        charged = mover.charged
        spent = None
        if walk:
            charged = charged_by(self.battle, mover, walk.path) if forecast.first_phase else ()
            if walk.fled or walk.rams or walk.takes:
                spent = self._on_the_way(walk, gains)
        if self.battle.rules.goal == "hold":
            gains["flag"] = self._at_flag(spot)
        moved = walk is not None or mover.moved
        outcomes = [
            forecast.outcome(me, foes, spot, moved=moved, charged=charged, spent=spent)
            for me, foes in self.crew
        ]
        attack = safety = prospect = 0.0
        for each in outcomes:
            attack += each.attack
            prospect += style.next_attack * each.next_attack
            safety -= self.caution * (each.danger + style.next_danger * each.next_danger)
        gains["charge" if charged else "attack"] = attack
        gains["safety"] = safety
        gains["prospect"] = prospect
        blur = style.blur * self.below(100) / 100 if style.blur else 0.0
        return Manoeuvre(sum(gains.values()) + blur, move, outcomes[0], gains)

    def _progress(self, walk: Walk | None, spot: Point) -> float:
        """Inches nearer to attacking. The way round a wall counts, though it may lead away."""
        if walk is None:
            return 0.0
        mover = self.mover
        quarry = self.quarry
        bases = mover.radius + quarry.radius
        end_x, end_y = walk.asked[-1]
        if len(walk.asked) > 2 and hypot(end_x - quarry.x, end_y - quarry.y) < bases + 0.1:
            return min(walk.inches, max(1.0, length_of(walk.asked) - self.range))
        before = hypot(mover.x - quarry.x, mover.y - quarry.y) - bases
        after = hypot(spot[0] - quarry.x, spot[1] - quarry.y) - bases
        return max(before, self.range) - max(after, self.range)

    def _on_the_way(self, walk: Walk, gains: dict[str, float]) -> Figure | None:
        """Scores opportunity attacks, rams and scrounging. Returns an enemy that would strike."""
        battle = self.battle
        mover = self.mover
        value = self.assessment.value
        spent = None
        fled = tuple(enemy.id for enemy in walk.fled)
        for side in sorted({enemy.side for enemy in walk.fled}):
            for figures, _, target, chances in opportunities(battle, mover, fled, side)[:1]:
                spent = figures[0]
                # Falling to it also costs the attack that the figure would have made.
                loss = harm_of(chances) * value.get(target.id, 0.3) * 1.3
                gains["provokes"] = gains.get("provokes", 0.0) - loss
        for _, victim in in_the_path(battle, walk):
            hurt = chance_to_hit(battle, victim) * chance_to_lose(battle, mover, 1) / mover.blocks
            crushed = chance_to_crush(battle, victim) * value.get(victim.id, 0.3)
            gains["ram"] = gains.get("ram", 0.0) + crushed - hurt * value[mover.id]
        if walk.takes:
            gains["scrounge"] = self.style.gear * self._gain_from(walk.takes)
        return spent

    def _at_flag(self, spot: Point) -> float:
        """Scores a spot by the flag. The first figure there wins a turn; more only help keep it."""
        x, y = self.battle.field.flag
        short = hypot(spot[0] - x, spot[1] - y) - FLAG_RADIUS
        if short > -0.01:
            return -TOWARDS_FLAG * short
        crew = [me.figure.id for me, _ in self.crew]
        there = sum(
            hypot(friend.x - x, friend.y - y) <= FLAG_RADIUS and friend.id not in crew
            for friend in self.assessment.friends
        )
        return FLAG / (1 + there) ** 2
