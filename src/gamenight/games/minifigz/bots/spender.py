"""The price audit's bot, for which a disposable power is not wasted money."""

from gamenight.core import Command
from gamenight.games.minifigz.bots.rusher import Rusher
from gamenight.games.minifigz.bots.tactics.tactician import Tactician, ask_for_warning
from gamenight.games.minifigz.state.battle import Battle, Brace


class Spender(Rusher):
    """The rusher, except that it spends disposable powers in defense as the tactician would."""

    def decide(self, battle: Battle, side: int) -> Command:
        if isinstance(battle.step, Brace):
            return Tactician(self.below).decide(battle, side)
        return ask_for_warning(battle, side) or super().decide(battle, side)
