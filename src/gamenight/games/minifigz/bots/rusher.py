"""The baseline: close with the nearest enemy, shoot when possible, take the best attack."""

from math import hypot

from gamenight.core import Command
from gamenight.games.minifigz.bots.base import (
    ComputerPlayer,
    can_move_again,
    enemies_of,
    nearest,
    yet_to_act,
    yet_to_move,
)
from gamenight.games.minifigz.chapters.play.attacking import Attack
from gamenight.games.minifigz.chapters.play.initiative import ChooseOrder, EndPhase
from gamenight.games.minifigz.chapters.play.moving import Move
from gamenight.games.minifigz.chapters.play.opportunity import OpportunityAttack
from gamenight.games.minifigz.chapters.play.powers import TakeAttack
from gamenight.games.minifigz.model.attacking.odds import prospects
from gamenight.games.minifigz.model.attacking.sight import (
    BEST_ATTACK,
    HAIR,
    HIDDEN,
    NO_ATTACK,
    line_of_sight,
    reaches,
    situation_of,
)
from gamenight.games.minifigz.model.field.terrain import ground_of
from gamenight.games.minifigz.model.figures.roster import riders_of
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.state.battle import Attacker, Battle, Figure, Retreat

MAX_IN_VIEW = 24
"""In a horde, it looks for a target only among this many of the nearest enemies."""


class Rusher(ComputerPlayer):
    """It stands still to shoot, and throws a weapon only if it has another to fight on with."""

    _last_moved = -1

    def _in_turn(self, figures: list[Figure]) -> list[Figure]:
        """The order to look at figures in. In a horde, those just passed over come last."""
        if len(figures) <= MAX_IN_VIEW:
            return figures
        return sorted(figures, key=lambda figure: figure.id <= self._last_moved)

    def decide(self, battle: Battle, side: int) -> Command:
        if step := battle.step:
            return OpportunityAttack(step.id) if isinstance(step, Retreat) else TakeAttack(step.id)
        if battle.phase == "choose":
            return ChooseOrder(move_first=True, attack_first=True)
        enemies = enemies_of(battle, side)
        if battle.phase == "move":
            return self._advance(battle, side, enemies)
        return self._act(battle, side, enemies)

    def _advance(self, battle: Battle, side: int, enemies: list[Figure]) -> Command:
        for mover in self._in_turn(yet_to_move(battle, side)):
            fighter = mover if mover.reach else next(iter(riders_of(battle, mover)), None)
            if fighter and (enemy := _to_close_with(battle, fighter, enemies)):
                self._last_moved = mover.id
                return Move(mover.id, (enemy.x, enemy.y), ram=False)
        return EndPhase(side)

    def _act(self, battle: Battle, side: int, enemies: list[Figure]) -> Command:
        """Attacks come before second moves, except in a horde, which goes one by one."""
        figures = self._in_turn(yet_to_act(battle, side))
        ranks = [figures] if len(figures) <= MAX_IN_VIEW else ([each] for each in figures)
        for rank in ranks:
            for figure in rank:
                if target := best_target(battle, figure, enemies):
                    return Attack((Attacker(figure.id),), target.id)
            for figure in rank:
                if can_move_again(battle, figure):
                    enemy, gap = nearest(figure, enemies)
                    if gap > 0.1:
                        self._last_moved = figure.id
                        return Move(figure.id, (enemy.x, enemy.y), ram=False)
        return EndPhase(side)


def _to_close_with(battle: Battle, figure: Figure, enemies: list[Figure]) -> Figure | None:
    """The nearest enemy, unless the figure can already strike or shoot at one."""
    ground = ground_of(battle.field)
    closest, gap = nearest(figure, enemies)
    if gap <= figure.reach + HAIR and reaches(ground, figure, closest.x, closest.y, closest.radius):
        return None
    shot = profile(figure.kit).shot
    if gap <= shot:
        x, y = figure.x, figure.y
        base = figure.id if figure.riding is None else figure.riding
        if len(enemies) > MAX_IN_VIEW:
            enemies = sorted(enemies, key=lambda each: hypot(each.x - x, each.y - y))[:MAX_IN_VIEW]
        for enemy in (closest, *enemies):
            if (
                hypot(enemy.x - x, enemy.y - y) - enemy.radius - figure.radius <= shot
                and line_of_sight(ground, battle.figures, x, y, enemy, base) != HIDDEN
            ):
                return None
    return closest


def best_target(battle: Battle, figure: Figure, enemies: list[Figure]) -> Figure | None:
    kit = profile(figure.kit)
    x, y = figure.x, figure.y
    weapons = len(kit.weapons)
    within = max(figure.reach, kit.range if weapons > 1 else kit.shot) + figure.radius + HAIR
    near = []
    for enemy in enemies:
        if (gap := hypot(enemy.x - x, enemy.y - y) - enemy.radius) <= within:
            near.append((gap, enemy.id))
    if not near:
        return None
    near.sort()
    found = None
    best = 1e-4
    # On level ground, no shot is better than a clear one at a nearer figure of the same sort.
    level = not ground_of(battle.field).tops
    had_clear_shot = set()
    for _, number in near[:MAX_IN_VIEW]:
        enemy = battle.figures[number]
        sort = (enemy.kit, enemy.blocks, enemy.riding, enemy.boost)
        if sort in had_clear_shot:
            continue
        situation = situation_of(battle, figure, enemy, detail=BEST_ATTACK)
        if situation is NO_ATTACK:
            continue
        if attacks := prospects(figure.kit, enemy.kit, enemy.blocks, situation, battle.rules):
            plan, chances = attacks[0]
            if level and not situation.cover and not situation.reach:
                had_clear_shot.add(sort)
            if chances.worth > best and len(plan.thrown) < (weapons or 1):
                found = enemy
                best = chances.worth
    return found
