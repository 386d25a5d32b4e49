"""The bot that weighs exact odds, looks a turn ahead, and can say why."""

from fractions import Fraction
from typing import NamedTuple

from gamenight.core import Command, RandBelow, Refusal
from gamenight.games.minifigz.bots.base import (
    ComputerPlayer,
    can_move_again,
    nearest,
    yet_to_act,
    yet_to_move,
)
from gamenight.games.minifigz.bots.tactics import reasons
from gamenight.games.minifigz.bots.tactics.assessment import Assessment, harm_of
from gamenight.games.minifigz.bots.tactics.forecast import Forecast
from gamenight.games.minifigz.bots.tactics.manoeuvres import Manoeuvres
from gamenight.games.minifigz.bots.tactics.outfitting import better_on_foot, dead_weight, rider_for
from gamenight.games.minifigz.bots.tactics.style import BEST, Style
from gamenight.games.minifigz.bots.tactics.targeting import Blow, Targeting, harm_with_power
from gamenight.games.minifigz.chapters.play.actions import DoNothing, Drop
from gamenight.games.minifigz.chapters.play.attacking import Attack
from gamenight.games.minifigz.chapters.play.initiative import ChooseOrder, EndPhase
from gamenight.games.minifigz.chapters.play.mounts import GetOff, GetOn, mounts_for
from gamenight.games.minifigz.chapters.play.moving import Move
from gamenight.games.minifigz.chapters.play.opportunity import LetGo, OpportunityAttack
from gamenight.games.minifigz.chapters.play.powers import AskFirst, SpendPower, TakeAttack
from gamenight.games.minifigz.model.attacking.combat import prepare
from gamenight.games.minifigz.model.attacking.sight import gap_between
from gamenight.games.minifigz.model.figures.roster import (
    allowance_of,
    base_of,
    powers_left,
    riders_of,
)
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.moving.marching import open_opportunities
from gamenight.games.minifigz.model.moving.ramming import chance_to_hit, chance_to_lose
from gamenight.games.minifigz.model.moving.walks import RUN_UP
from gamenight.games.minifigz.state.battle import Battle, Brace, Figure, Retreat
from gamenight.games.minifigz.state.kit import Stat

WORTH_MAKING = 0.005
FEEBLE = 0.08
"""An attack worth less than this is weighed against moving again."""
SHIELDING = 0.3
"""The share of a block that a disposable power can be expected to save, if it is kept."""
MAX_WEIGHED = 24
OFFENSIVE: tuple[Stat, ...] = ("attack", "damage")
DEFENSIVE: tuple[Stat, ...] = ("defense", "armor")


class Decision(NamedTuple):
    command: Command
    reason: str


def ask_for_warning(battle: Battle, side: int) -> Command | None:
    """Sets "Ask me first" on a figure with a power to spend, before any attack can come."""
    if battle.phase == "move" and not battle.step:
        for figure in battle.figures:
            unwary = figure.side == side and figure.blocks and not figure.ask_first
            if unwary and powers_left(figure):
                return AskFirst(figure.id, ask=True)
    return None


class Tactician(ComputerPlayer):
    def __init__(self, below: RandBelow, style: Style = BEST) -> None:
        super().__init__(below)
        self.style = style
        # Only a saving: a new bot would weigh these figures again, and mostly leave them too.
        self._holding: set[int] = set()
        self._holding_turn = 0

    def decide(self, battle: Battle, side: int) -> Command:
        if self.style.tricks and (command := ask_for_warning(battle, side)):
            return command
        return self.advise(battle, side).command

    def advise(self, battle: Battle, side: int) -> Decision:
        step = battle.step
        if isinstance(step, Brace):
            return self._brace(battle, step)
        if not any(each.side != side and each.blocks and each.reach for each in battle.figures):
            assert step, "A battle with no enemy left is over, unless a retreat is unfinished"
            return Decision(LetGo(step.id), "The battle is already won.")
        assessment = Assessment(battle, side, self.style)
        if step:
            return self._opportunity(assessment, step)
        if battle.phase == "choose":
            return self._choose_order(assessment)
        return self._move(assessment) if battle.phase == "move" else self._act(assessment)

    def _choose_order(self, assessment: Assessment) -> Decision:
        """Moves last, to see the enemy's moves, unless that gives away a charge that both have."""
        battle = assessment.battle
        blows = 0
        charges = 0
        for figure in assessment.friends + assessment.enemies:
            ours = figure.side == assessment.side
            _, gap = nearest(figure, assessment.enemies if ours else assessment.friends)
            shot = profile(figure.kit).shot
            inches = allowance_of(battle, figure)
            threatens = max(figure.reach, shot) if shot else figure.reach + inches
            if gap <= threatens:
                blows += 1
            if ours and not shot and RUN_UP <= gap - figure.reach <= inches:
                charges += 1
        move_first = charges * 2 > len(assessment.friends)
        attack_first = blows > 1 or not self.style.tricks
        reason = reasons.for_order(move_first, attack_first)
        return Decision(ChooseOrder(move_first, attack_first), reason)

    def _move(self, assessment: Assessment) -> Decision:
        battle = assessment.battle
        side = assessment.side
        forecast = Forecast(assessment)
        if self._holding_turn != battle.turn:
            self._holding = set()
            self._holding_turn = battle.turn
        movers = [each for each in yet_to_move(battle, side) if each.id not in self._holding]
        movers.sort(key=lambda each: nearest(each, assessment.enemies)[1])
        if len(movers) > MAX_WEIGHED:  # Or a front rank that holds would be weighed every time.
            start = self.below(len(movers))
            movers = movers[start:] + movers[:start]
        for mover in movers:
            if not mover.reach and not riders_of(battle, mover):
                if advice := _fetch_rider(assessment, mover):
                    return advice
                continue
            weighing = Manoeuvres(forecast, mover, self.below)
            if (best := weighing.best()).move:
                if self.style.tricks and (item := dead_weight(assessment, mover)) is not None:
                    return Decision(Drop(mover.id, item), reasons.for_dropping(mover, item))
                return Decision(best.move, reasons.for_move(battle, mover, best, weighing.stay))
            self._holding.add(mover.id)
        return Decision(EndPhase(side), reasons.STAY_PUT)

    def _act(self, assessment: Assessment) -> Decision:
        battle = assessment.battle
        targeting = Targeting(assessment)
        forecast = Forecast(assessment)
        figures = yet_to_act(battle, assessment.side)
        figures.sort(key=lambda each: nearest(each, assessment.enemies)[1])
        choices = [found for each in figures[:MAX_WEIGHED] if (found := targeting.blows(each))]
        if battle.picks == 2 and self.style.tricks and (team := targeting.team_up(choices)):
            return self._strike(targeting, team)
        blows = [self._pick(each) for each in choices if each[0].worth > WORTH_MAKING]
        if blows:
            blow = max(blows, key=targeting.urgency)
            figure = blow.strike.figures[0]
            if blow.worth < FEEBLE and (advice := self._move_again(forecast, figure, blow.worth)):
                return advice
            return self._strike(targeting, blow)
        # Those furthest from the enemy go first, since the others may yet be given a target.
        figure = figures[-1]
        return (
            _change_seats(assessment, figure)
            or self._move_again(forecast, figure, 0.0)
            or Decision(DoNothing(figure.id), reasons.for_waiting(figure))
        )

    def _pick(self, blows: list[Blow]) -> Blow:
        if blur := self.style.blur:
            sound = [blow for blow in blows if blow.worth > WORTH_MAKING]
            return max(sound, key=lambda blow: blow.worth + blur * self.below(100) / 100)
        return blows[0]

    def _move_again(self, forecast: Forecast, figure: Figure, to_beat: float) -> Decision | None:
        battle = forecast.battle
        if can_move_again(battle, figure):
            mover = base_of(battle, figure)
            weighing = Manoeuvres(forecast, mover, self.below)
            best = weighing.best()
            if best.move and best.score > weighing.stay.score + to_beat:
                move = Move(figure.id, best.move.to, take=best.move.take)
                return Decision(move, reasons.for_move(battle, mover, best, weighing.stay))
        return None

    def _strike(self, targeting: Targeting, blow: Blow) -> Decision:
        """Attacks, but first spends a power that does more here than in keeping its owner alive."""
        battle = targeting.battle
        strike = blow.strike
        for by, figure in enumerate(strike.figures):
            if self.style.tricks and powers_left(figure):
                harm, stat = max((harm_with_power(battle, strike, s, by), s) for s in OFFENSIVE)
                gain = (harm - harm_of(strike.outlook)) * targeting.prize[strike.target.id]
                if gain > SHIELDING * targeting.assessment.value[figure.id] / figure.blocks:
                    reason = reasons.for_power(figure, stat, strike.target)
                    return Decision(SpendPower(figure.id, stat), reason)
        return Decision(Attack(blow.attackers, strike.target.id), reasons.for_attack(strike))

    def _opportunity(self, assessment: Assessment, step: Retreat) -> Decision:
        """Strikes if that is about as good as what the figure could do with its action instead."""
        targeting = Targeting(assessment)
        strikes = open_opportunities(assessment.battle, step)
        blow = max(
            (Blow(targeting.worth_of(each), each) for each in strikes), key=lambda b: b.worth
        )
        figure = blow.strike.figures[0]
        target = blow.strike.target
        others = [b.worth for b in targeting.blows(figure) if b.strike.target is not target]
        if blow.worth <= max(WORTH_MAKING, 0.6 * max(others, default=0.0)):
            return Decision(LetGo(step.id), reasons.for_letting_go(figure))
        command = OpportunityAttack(step.id, blow.attackers[0], target.id)
        return Decision(command, reasons.for_attack(blow.strike))

    def _brace(self, battle: Battle, step: Brace) -> Decision:
        target = battle.figures[step.target]
        take = Decision(TakeAttack(step.id), reasons.KEEP_POWER)
        try:
            saved, stat = _best_defense(battle, step, target)
        except Refusal:
            return take
        if saved < SHIELDING * (0.3 if target.blocks <= powers_left(target) else 0.7):
            return take
        return Decision(SpendPower(target.id, stat), reasons.for_power(target, stat, None))


def _best_defense(battle: Battle, step: Brace, target: Figure) -> tuple[float, Stat]:
    """The blocks that a disposable power can be expected to save, and the stat that saves them."""
    if step.rammed:
        hit = chance_to_hit(battle, target)
        hurt = chance_to_lose(battle, target, 1)
        # A face of the power takes as many faces from the die that hits, or the die that hurts.
        dodged, turned = (
            sum(min(chance, Fraction(face, 6)) for face in range(1, 7)) / 6
            for chance in (hit, hurt)
        )
        if dodged * hurt >= turned * hit:
            return float(dodged * hurt), "move"
        return float(turned * hit), "armor"
    strike = prepare(battle, step.attackers, target, step.opportunity)
    harm, stat = min((harm_with_power(battle, strike, stat), stat) for stat in DEFENSIVE)
    return (harm_of(strike.outlook) - harm) * target.blocks, stat


def _fetch_rider(assessment: Assessment, steed: Figure) -> Decision | None:
    walker = rider_for(assessment, steed)
    if walker is None or gap_between(steed, walker) <= walker.reach:
        return None
    return Decision(Move(steed.id, (walker.x, walker.y)), reasons.for_fetching(steed, walker))


def _change_seats(assessment: Assessment, figure: Figure) -> Decision | None:
    battle = assessment.battle
    if figure.riding is not None:
        mount = base_of(battle, figure)
        enemy, _ = nearest(figure, assessment.enemies)
        if better_on_foot(assessment, figure, mount):
            reason = reasons.for_dismounting(figure, mount)
            return Decision(GetOff(figure.id, (enemy.x, enemy.y)), reason)
    for mount in mounts_for(battle, figure):
        if not mount.reach and not better_on_foot(assessment, figure, mount):
            return Decision(GetOn(figure.id, mount.id), reasons.for_mounting(figure, mount))
    return None
