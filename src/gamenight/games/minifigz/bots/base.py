"""What a bot is, and the questions that every bot asks about a battle."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import hypot
from typing import TypeVar

from gamenight.core import Command, RandBelow
from gamenight.games.minifigz.state.battle import Battle, Figure

T = TypeVar("T")


class ComputerPlayer(ABC):
    """Plays one side. It is made afresh for each battle, and may be for each decision."""

    def __init__(self, below: RandBelow) -> None:
        self.below = below
        """The bot's own chance, apart from the dice: given n, a number from 0 to n - 1."""

    @property
    def name(self) -> str:
        return type(self).__name__

    @abstractmethod
    def decide(self, battle: Battle, side: int) -> Command:
        """The next command for `side`, whose go it is or which must answer `battle.step`.

        Read the battle, and never change it.
        """

    def any_of(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]


def enemies_of(battle: Battle, side: int) -> list[Figure]:
    """The living enemies that can fight, which leaves out horses and other steeds."""
    return [each for each in battle.figures if each.side != side and each.blocks and each.reach]


def yet_to_move(battle: Battle, side: int) -> list[Figure]:
    """What can still move in the first phase: figures on foot, and mounts."""
    return [
        each
        for each in battle.figures
        if each.side == side and each.blocks and not each.moved and each.riding is None
    ]


def yet_to_act(battle: Battle, side: int) -> list[Figure]:
    """The figures that can still be selected in the second phase."""
    return [
        each
        for each in battle.figures
        if each.side == side and each.blocks and not each.penny and each.reach
    ]


def nearest(figure: Figure, others: list[Figure]) -> tuple[Figure, float]:
    """The nearest of some figures, and the gap between the bases."""
    x, y = figure.x, figure.y
    found = others[0]
    least = 1e9
    for other in others:
        gap = hypot(other.x - x, other.y - y) - other.radius
        if gap < least:
            found = other
            least = gap
    return found, least - figure.radius


def can_move_again(battle: Battle, figure: Figure) -> bool:
    """Whether a move can be this figure's second-phase action. A passenger does not drive."""
    if figure.riding is None:
        return True
    mount = battle.figures[figure.riding]
    return not mount.reach and not mount.penny
