"""The bot that plays any legal thing."""

from gamenight.core import Command
from gamenight.games.minifigz import commands as c
from gamenight.games.minifigz.attacking.combat import attacks_on
from gamenight.games.minifigz.bots.base import Bot, can_move_again, yet_to_act, yet_to_move
from gamenight.games.minifigz.figures.kit import STATS
from gamenight.games.minifigz.figures.roster import allowance_of, powers_left
from gamenight.games.minifigz.moving.mounts import mounts_for
from gamenight.games.minifigz.state import Attacker, Battle, Figure, Retreat


class RandomBot(Bot):
    """Picks a figure, then one of the kinds of thing that it can do, then how."""

    def decide(self, battle: Battle, side: int) -> Command:
        if isinstance(step := battle.step, Retreat):
            return self.any_of([c.OpportunityAttack(step.id), c.LetGo(step.id)])
        if step:
            return c.TakeAttack(step.id)
        if battle.phase == "choose":
            return c.ChooseOrder(bool(self.below(2)), bool(self.below(2)))
        if battle.phase == "move":
            movers = yet_to_move(battle, side)
            if self.below(len(movers) + 1) == 0:
                return c.EndPhase(side)
            return self._wander(battle, self.any_of(movers))
        return self._act(battle, self.any_of(yet_to_act(battle, side)))

    def _wander(self, battle: Battle, figure: Figure) -> Command:
        inches = allowance_of(battle, figure)
        dx, dy = ((self.below(201) - 100) * inches / 100 for _ in range(2))
        return c.Move(figure.id, (figure.x + dx, figure.y + dy))

    def _act(self, battle: Battle, figure: Figure) -> Command:
        choices: list[Command] = [c.DoNothing(figure.id)]
        attacks = [
            c.Attack((Attacker(figure.id, plan.uses, plan.charge),), enemy.id)
            for enemy in battle.figures
            if enemy.blocks and enemy.side != figure.side
            for plan, _ in attacks_on(battle, figure, enemy)
        ]
        if attacks:
            choices.append(self.any_of(attacks))
        if can_move_again(battle, figure):
            choices.append(self._wander(battle, figure))
        if figure.riding is not None:
            choices.append(c.GetOff(figure.id))
        choices += [c.GetOn(figure.id, mount.id) for mount in mounts_for(battle, figure)]
        if powers_left(figure):
            choices.append(c.SpendPower(figure.id, self.any_of(STATS)))
        return self.any_of(choices)
