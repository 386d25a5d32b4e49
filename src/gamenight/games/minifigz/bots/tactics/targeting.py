"""The tactician's attacks: who strikes whom, in what order, together or alone, with what power."""

from itertools import combinations
from math import hypot
from typing import NamedTuple

from msgspec.structs import replace

from gamenight.games.minifigz.bots.tactics.assessment import (
    AIMED,
    HASTY,
    MELEE,
    Assessment,
    harm_of,
)
from gamenight.games.minifigz.model.attacking.combat import Strike, armor_value, attacks_on
from gamenight.games.minifigz.model.attacking.odds import outlook
from gamenight.games.minifigz.model.attacking.sight import HAIR, gap_between
from gamenight.games.minifigz.model.attacking.swings import Plan
from gamenight.games.minifigz.model.field.terrain import FLAG_RADIUS
from gamenight.games.minifigz.model.kits.notation import format_kit
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.state.battle import Attacker, Battle, Figure
from gamenight.games.minifigz.state.kit import Stat

MAX_TARGETS = 12
ON_THE_FLAG = 1.4


class Blow(NamedTuple):
    worth: float
    strike: Strike

    @property
    def attackers(self) -> tuple[Attacker, ...]:
        return tuple(
            Attacker(figure.id, plan.uses, plan.charge)
            for figure, plan in zip(self.strike.figures, self.strike.plans, strict=True)
        )


class Targeting:
    def __init__(self, assessment: Assessment) -> None:
        self.assessment, self.battle, self.style = assessment, assessment.battle, assessment.style
        self.peril: dict[int, float] = {}
        """For our figures, the harm that each can expect from enemies who have yet to act."""
        self.prize = {enemy.id: self._prize(enemy) for enemy in assessment.enemies}

    def _prize(self, enemy: Figure) -> float:
        """A kill is worth more if it also stops an attack, or clears the flag."""
        assessment, battle = self.assessment, self.battle
        prize, shot = assessment.value[enemy.id], profile(enemy.kit).shot
        if not enemy.penny:
            threats = {
                friend.id: assessment.duel(enemy, friend)[
                    MELEE if gap <= enemy.reach else HASTY if enemy.moved else AIMED
                ]
                for friend in assessment.friends
                if (gap := gap_between(enemy, friend)) <= max(enemy.reach, shot)
            }
            for friend, harm in threats.items():
                self.peril[friend] = self.peril.get(friend, 0.0) + harm / len(threats)
            if threats:
                most = max(harm * assessment.value[friend] for friend, harm in threats.items())
                prize += self.style.denial * 3 * most
        x, y = battle.field.flag
        if battle.rules.goal == "hold" and hypot(enemy.x - x, enemy.y - y) <= FLAG_RADIUS:
            prize *= ON_THE_FLAG
        return prize

    def worth_of(self, strike: Strike) -> float:
        worth = harm_of(strike.outlook) * self.prize.get(strike.target.id, 0.2)
        for figure, plan in zip(strike.figures, strike.plans, strict=True):
            if plan.thrown and len(self.prize) > 1:
                worth -= self._disarming(figure, plan)
            elif plan.thrown:  # If the last enemy falls, the weapon will not be missed.
                worth -= self._disarming(figure, plan) * (1 - strike.outlook.kill)
        return worth

    def _disarming(self, figure: Figure, plan: Plan) -> float:
        kit, assessment = profile(figure.kit).kit, self.assessment
        kept = tuple(item for place, item in enumerate(kit.items) if place not in plan.thrown)
        after = assessment.value_with(figure, format_kit(replace(kit, items=kept)))
        return self.style.gear * max(0.05, assessment.value[figure.id] - after)

    def blows(self, figure: Figure) -> list[Blow]:
        """The figure's best attack on each enemy that it can attack, best first."""
        within = max(figure.reach, profile(figure.kit).range) + HAIR
        near = [e for e in self.assessment.enemies if gap_between(figure, e) <= within]
        if self.battle.rulings:
            near = self.assessment.enemies
        if len(near) > MAX_TARGETS:
            near = sorted(near, key=lambda enemy: gap_between(figure, enemy))[:MAX_TARGETS]
        found = []
        for enemy in near:
            if attacks := attacks_on(self.battle, figure, enemy):
                throws = [each for each in attacks[1:] if each.plan.thrown][:2]
                strikes = (Strike((figure,), (p,), enemy, o) for p, o in (attacks[0], *throws))
                found.append(max((Blow(self.worth_of(s), s) for s in strikes), key=_worth))
        return sorted(found, key=_worth, reverse=True)

    def urgency(self, blow: Blow) -> float:
        """Strong attacks go first, and sooner still if the attacker may not live to make them."""
        return blow.worth * (1 + 2 * min(1.0, self.peril.get(blow.strike.figures[0].id, 0.0)))

    def team_up(self, blows: list[list[Blow]]) -> Blow | None:
        """The pair that gains most by pooling damage, over attacking one after the other."""
        best, most = None, 0.01
        by_target: dict[int, list[tuple[Blow, list[Blow]]]] = {}
        for choices in blows:
            for blow in choices[:4]:
                if not blow.strike.plans[0].thrown:
                    by_target.setdefault(blow.strike.target.id, []).append((blow, choices))
        for sharing in by_target.values():
            for (one, ones), (other, others) in combinations(sharing[:5], 2):
                target = one.strike.target
                plans = one.strike.plans + other.strike.plans
                rolls = plans[0].rolls + plans[1].rolls
                chances = outlook(rolls, armor_value(target), target.blocks, self.battle.rules)
                strike = Strike(
                    (*one.strike.figures, *other.strike.figures), plans, target, chances
                )
                worth = self.worth_of(strike)
                if (gain := worth - _in_turn(ones[0], others)) > most:
                    best, most = Blow(worth, strike), gain
        return best


def _worth(blow: Blow) -> float:
    return blow.worth


def _in_turn(first: Blow, seconds: list[Blow]) -> float:
    """Two separate attacks. If the first kills, the second must find another target."""
    second, kill = max(0.0, seconds[0].worth), first.strike.outlook.kill
    if seconds[0].strike.target is first.strike.target:
        otherwise = max(0.0, seconds[1].worth) if len(seconds) > 1 else 0.0
        second += kill * (otherwise - second)
    return max(0.0, first.worth) + second


def harm_with_power(battle: Battle, strike: Strike, stat: Stat, attacker: int = 0) -> float:
    """The mean harm of an attack over the six faces of a disposable power on this stat."""
    target, harm = strike.target, 0.0
    for face in range(1, 7):
        rolls = tuple(
            (
                net + face * ((stat == "attack" and by == attacker) - (stat == "defense")),
                dice,
                bonus + face * dice * (stat == "damage" and by == attacker),
                lower,
            )
            for by, plan in enumerate(strike.plans)
            for net, dice, bonus, lower in plan.rolls
        )
        armor = armor_value(target) + face * (stat == "armor")
        harm += harm_of(outlook(rolls, armor, target.blocks, battle.rules)) / 6
    return harm
