"""The tactician's attacks: who strikes whom, in what order, together or alone, with what power."""

from itertools import combinations
from math import hypot
from typing import NamedTuple

from msgspec.structs import replace

from gamenight.games.minifigz.bots.tactics.assessment import Assessment, Way, harm_of
from gamenight.games.minifigz.model.attacking.combat import Strike, armor_value, attacks_on, disarms
from gamenight.games.minifigz.model.attacking.odds import outlook
from gamenight.games.minifigz.model.attacking.sight import HAIR, gap_between
from gamenight.games.minifigz.model.attacking.swings import Plan, SwingDice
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
        self.assessment = assessment
        self.battle = assessment.battle
        self.style = assessment.style
        self.peril: dict[int, float] = {}
        """For our figures, the harm that each can expect from enemies who have yet to act."""
        self.prize = {enemy.id: self._prize(enemy) for enemy in assessment.enemies}

    def _prize(self, enemy: Figure) -> float:
        """What a kill is worth: more if it stops an attack, or clears the flag. Notes `peril`."""
        assessment = self.assessment
        battle = self.battle
        prize = assessment.value[enemy.id]
        if not enemy.penny:
            threats = self._threats_of(enemy)
            for friend, harm in threats.items():
                self.peril[friend] = self.peril.get(friend, 0.0) + harm / len(threats)
            if threats:
                most = max(harm * assessment.value[friend] for friend, harm in threats.items())
                prize += self.style.denial * 3 * most
        x, y = battle.field.flag
        if battle.rules.goal == "hold" and hypot(enemy.x - x, enemy.y - y) <= FLAG_RADIUS:
            prize *= ON_THE_FLAG
        return prize

    def _threats_of(self, enemy: Figure) -> dict[int, float]:
        """The harm that an enemy could do now to each of our figures within its reach or range."""
        shot = profile(enemy.kit).shot
        shoots: Way = "hasty" if enemy.moved else "aimed"
        threats = {}
        for friend in self.assessment.friends:
            gap = gap_between(enemy, friend)
            if gap <= enemy.reach:
                threats[friend.id] = self.assessment.harm(enemy, friend)["melee", 0]
            elif gap <= shot:
                threats[friend.id] = self.assessment.harm(enemy, friend)[shoots, 0]
        return threats

    def worth_of(self, strike: Strike) -> float:
        worth = harm_of(strike.outlook) * self.prize.get(strike.target.id, 0.2)
        for figure, plan in zip(strike.figures, strike.plans, strict=True):
            if not self.style.disarms and disarms(figure, plan):
                return 0.0
            if plan.thrown and len(self.prize) > 1:
                worth -= self._disarming(figure, plan)
            elif plan.thrown:  # If the last enemy falls, the weapon will not be missed.
                worth -= self._disarming(figure, plan) * (1 - strike.outlook.kill)
        return worth

    def _disarming(self, figure: Figure, plan: Plan) -> float:
        """What a figure loses by throwing its weapons."""
        kit = profile(figure.kit).kit
        assessment = self.assessment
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
        """How soon to attack: strong ones go first, and sooner if the attacker may not survive."""
        return blow.worth * (1 + 2 * min(1.0, self.peril.get(blow.strike.figures[0].id, 0.0)))

    def team_up(self, blows: list[list[Blow]]) -> Blow | None:
        """The pair that gains most by pooling damage, over attacking one after the other."""
        best = None
        most = 0.01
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
                    best = Blow(worth, strike)
                    most = gain
        return best


def _worth(blow: Blow) -> float:
    return blow.worth


def _in_turn(first: Blow, seconds: list[Blow]) -> float:
    """The worth of two separate attacks. If the first kills, the second needs another target."""
    second = max(0.0, seconds[0].worth)
    kill = first.strike.outlook.kill
    if seconds[0].strike.target is first.strike.target:
        otherwise = max(0.0, seconds[1].worth) if len(seconds) > 1 else 0.0
        second += kill * (otherwise - second)
    return max(0.0, first.worth) + second


def harm_with_power(battle: Battle, strike: Strike, stat: Stat, attacker: int = 0) -> float:
    """The mean harm of an attack over the six faces of a disposable power on this stat.

    For attack or damage, `attacker` is the place in the team of the one who spends it.
    """
    target = strike.target
    harm = 0.0
    for face in range(1, 7):
        rolls = []
        for by, plan in enumerate(strike.plans):
            for net, dice, bonus, keep_lower in plan.rolls:
                if stat == "defense":
                    net -= face
                elif stat == "attack" and by == attacker:
                    net += face
                elif stat == "damage" and by == attacker:
                    bonus += face * dice
                rolls.append(SwingDice(net, dice, bonus, keep_lower))
        armor = armor_value(target)
        if stat == "armor":
            armor += face
        harm += harm_of(outlook(tuple(rolls), armor, target.blocks, battle.rules)) / 6
    return harm
