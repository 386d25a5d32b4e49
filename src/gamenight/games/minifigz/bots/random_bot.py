"""The bot that plays any legal thing."""

from gamenight.core import Command
from gamenight.games.minifigz.bots.base import (
    ComputerPlayer,
    can_move_again,
    yet_to_act,
    yet_to_move,
)
from gamenight.games.minifigz.chapters.play.actions import DoNothing
from gamenight.games.minifigz.chapters.play.attacking import Attack
from gamenight.games.minifigz.chapters.play.initiative import ChooseOrder, EndPhase
from gamenight.games.minifigz.chapters.play.mounts import GetOff, GetOn, mounts_for
from gamenight.games.minifigz.chapters.play.moving import Move
from gamenight.games.minifigz.chapters.play.opportunity import LetGo, OpportunityAttack
from gamenight.games.minifigz.chapters.play.powers import SpendPower, TakeAttack
from gamenight.games.minifigz.model.attacking.combat import attacks_on
from gamenight.games.minifigz.model.figures.roster import allowance_of, powers_left
from gamenight.games.minifigz.state.battle import Attacker, Battle, Figure, Retreat
from gamenight.games.minifigz.state.kit import STATS


class RandomBot(ComputerPlayer):
    """Picks a figure, then one of the kinds of thing that it can do, then how."""

    def decide(self, battle: Battle, side: int) -> Command:
        if isinstance(step := battle.step, Retreat):
            return self.any_of([OpportunityAttack(step.id), LetGo(step.id)])
        if step:
            return TakeAttack(step.id)
        if battle.phase == "choose":
            return ChooseOrder(bool(self.below(2)), bool(self.below(2)))
        if battle.phase == "move":
            movers = yet_to_move(battle, side)
            if self.below(len(movers) + 1) == 0:
                return EndPhase(side)
            return self._wander(battle, self.any_of(movers))
        return self._act(battle, self.any_of(yet_to_act(battle, side)))

    def _wander(self, battle: Battle, figure: Figure) -> Command:
        inches = allowance_of(battle, figure)
        dx, dy = ((self.below(201) - 100) * inches / 100 for _ in range(2))
        return Move(figure.id, (figure.x + dx, figure.y + dy))

    def _act(self, battle: Battle, figure: Figure) -> Command:
        choices: list[Command] = [DoNothing(figure.id)]
        attacks = [
            Attack((Attacker(figure.id, plan.uses, plan.charge),), enemy.id)
            for enemy in battle.figures
            if enemy.blocks and enemy.side != figure.side
            for plan, _ in attacks_on(battle, figure, enemy)
        ]
        if attacks:
            choices.append(self.any_of(attacks))
        if can_move_again(battle, figure):
            choices.append(self._wander(battle, figure))
        if figure.riding is not None:
            choices.append(GetOff(figure.id))
        choices += [GetOn(figure.id, mount.id) for mount in mounts_for(battle, figure)]
        if powers_left(figure):
            choices.append(SpendPower(figure.id, self.any_of(STATS)))
        return self.any_of(choices)
