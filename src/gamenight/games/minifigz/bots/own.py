"""What a user's own bot sees. `gamenight.bots` exports it, so its public names are for ever."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import isfinite

from gamenight.core import Command, Malformed, RandBelow, Refusal
from gamenight.games.minifigz.bots.base import ComputerPlayer, can_move_again
from gamenight.games.minifigz.bots.seating import BOTS
from gamenight.games.minifigz.chapters.play import attacking
from gamenight.games.minifigz.chapters.play.actions import DoNothing
from gamenight.games.minifigz.chapters.play.initiative import ChooseOrder, EndPhase
from gamenight.games.minifigz.chapters.play.moving import Move
from gamenight.games.minifigz.chapters.play.powers import SpendPower
from gamenight.games.minifigz.model.attacking.combat import prepare
from gamenight.games.minifigz.model.attacking.sight import gap_between
from gamenight.games.minifigz.model.figures.roster import allowance_of, base_of, powers_left
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.moving.walks import plan_walk
from gamenight.games.minifigz.model.turns.order import is_ready
from gamenight.games.minifigz.state.battle import Attacker, Battle, March
from gamenight.games.minifigz.state.kit import STATS, Stat


@dataclass(frozen=True)
class Order:
    """One command. Get it from a `Turn` or an `Attack`, and return it from `Bot.choose`."""

    _command: Command


@dataclass(frozen=True)
class Figure:
    """A living figure as it stands now. Distances are in inches; a rider moves as its mount."""

    id: int
    side: int
    name: str
    kit: str
    x: float
    y: float
    blocks: int
    move: int
    reach: float
    range: int
    moved: bool
    penny: bool
    powers: int


@dataclass(frozen=True)
class Attack:
    """An attack that can be made now, with the attacker's best weapons and its exact odds."""

    attackers: tuple[Figure, ...]
    target: Figure
    kill: Fraction
    throws: bool
    order: Order


class Turn:
    """The battle at a moment when your side must move or act."""

    def __init__(self, battle: Battle, side: int, below: RandBelow) -> None:
        self._battle = battle
        self._below = below
        self.side = side
        self.number = battle.turn
        self.phase = battle.phase
        """Either "move" or "attack"."""
        self.size = (battle.field.width, battle.field.depth)

    @cached_property
    def _figures(self) -> dict[int, Figure]:
        return {
            each.id: Figure(
                id=each.id,
                side=each.side,
                name=each.name,
                kit=each.kit,
                x=each.x,
                y=each.y,
                blocks=each.blocks,
                move=allowance_of(self._battle, each),
                reach=each.reach,
                range=profile(each.kit).range,
                moved=each.moved,
                penny=each.penny,
                powers=powers_left(each),
            )
            for each in self._battle.figures
            if each.blocks and each.reach
        }

    @property
    def friends(self) -> list[Figure]:
        return [each for each in self._figures.values() if each.side == self.side]

    @property
    def enemies(self) -> list[Figure]:
        return [each for each in self._figures.values() if each.side != self.side]

    @property
    def ready(self) -> list[Figure]:
        """Your figures that can still move or, in the attack phase, be selected."""
        battle = self._battle
        return [each for each in self.friends if is_ready(battle, battle.figures[each.id])]

    def gap(self, one: Figure, other: Figure) -> float:
        """The inches between two bases, which is how reach and range are measured."""
        return gap_between(self._battle.figures[one.id], self._battle.figures[other.id])

    def attacks(self, figure: Figure, partner: Figure | None = None) -> list[Attack]:
        """What a ready figure can attack, alone or in a team-up, likeliest kill first."""
        team = (figure, partner) if partner else (figure,)
        ready = self.ready
        if self.phase != "attack" or len(team) > self._battle.picks or set(team) - set(ready):
            return []
        attackers = tuple(Attacker(each.id) for each in team)
        found = []
        for enemy in self.enemies:
            try:
                _, plans, _, odds = prepare(self._battle, attackers, self._battle.figures[enemy.id])
            except Refusal:
                continue
            kill = Fraction(odds.ways[-1], odds.falls)
            throws = any(plan.thrown for plan in plans)
            order = Order(attacking.Attack(attackers, enemy.id))
            found.append(Attack(team, enemy, kill, throws, order))
        return sorted(found, key=lambda attack: -attack.kill)

    def can_move(self, figure: Figure) -> bool:
        """Whether it can move now. A passenger cannot drive, and a mount moves once in a phase."""
        found = self._battle.figures[figure.id]
        again = self.phase == "move" or can_move_again(self._battle, found)
        return again and is_ready(self._battle, found)

    def move(self, figure: Figure, x: float, y: float) -> Order:
        """Go towards a point, round obstacles, as far as the rules allow."""
        if not (isfinite(x) and isfinite(y)):
            raise ValueError(f"A figure cannot move to ({x}, {y}).")
        return Order(Move(figure.id, (float(x), float(y))))

    def would_stop_at(self, figure: Figure, x: float, y: float) -> tuple[float, float]:
        mover = base_of(self._battle, self._battle.figures[figure.id])
        return plan_walk(self._battle, March(mover.id, ((x, y),))).path[-1]

    def spend_power(self, figure: Figure, stat: Stat) -> Order:
        if stat not in STATS:
            raise ValueError(f"A power is spent on one of {STATS}, not {stat!r}.")
        return Order(SpendPower(figure.id, stat))

    def wait(self, figure: Figure) -> Order:
        """In the attack phase, select a figure and do nothing with it."""
        return Order(DoNothing(figure.id))

    def finish(self) -> Order:
        """The rest of your figures stay where they are, or do nothing."""
        return Order(EndPhase(self.side))

    def below(self, among: int) -> int:
        """Chance that follows the seed: a whole number from 0 to `among` - 1."""
        return self._below(among)

    def ask(self, bot: str = "tactician") -> Order:
        """What a built-in bot would do now."""
        if bot not in BOTS:
            raise ValueError(f"The built-in bots are {', '.join(BOTS)}, not {bot!r}.")
        return Order(BOTS[bot](self._below).decide(self._battle, self.side))


class Bot(ABC):
    """One is made for each battle, with no arguments."""

    move_first = True
    attack_first = True
    """Its two choices when it wins the initiative."""

    @abstractmethod
    def choose(self, turn: Turn) -> Order:
        """Called again after each order, for as long as it is your side's go."""


class OwnBot(ComputerPlayer):
    """Plays a side with a user's bot."""

    def __init__(self, kind: type[Bot], below: RandBelow) -> None:
        super().__init__(below)
        self.bot = kind()

    @property
    def name(self) -> str:
        return type(self.bot).__name__

    def decide(self, battle: Battle, side: int) -> Command:
        if battle.step:  # It takes its best opportunity attack.
            return BOTS["rusher"](self.below).decide(battle, side)
        if battle.phase == "choose":
            return ChooseOrder(bool(self.bot.move_first), bool(self.bot.attack_first))
        order = self.bot.choose(Turn(battle, side, self.below))
        if not isinstance(order, Order):
            raise Malformed(f"{self.name}.choose must return an order, not {order!r}.")
        return order._command
