"""One battle and its rematch, recorded with their dice, so that a generator needs no rules."""

from dataclasses import dataclass
from random import Random

import msgspec

from gamenight.core import Command, Seat
from gamenight.games.minifigz.bots.rusher import Rusher
from gamenight.games.minifigz.chapters.play.actions import DoNothing
from gamenight.games.minifigz.chapters.play.initiative import EndPhase, RollInitiative
from gamenight.games.minifigz.chapters.play.moving import Move
from gamenight.games.minifigz.chapters.play.opportunity import SetOrders
from gamenight.games.minifigz.chapters.setup.starting import Rematch
from gamenight.games.minifigz.game import GAME
from gamenight.games.minifigz.model.armies.files import read_army
from gamenight.games.minifigz.model.turns.order import answering_side
from gamenight.games.minifigz.state.battle import Battle
from tests.harness.play import Play
from tests.harness.server import Server, Sitter

ARMY = read_army(b"4x Spearman: spear, shield\n3x Archer: bow\n3x Knight: longsword, armor").army
OPTIONS = msgspec.to_builtins({"field": "village", "start": True, "sides": [{"army": ARMY}] * 2})


@dataclass(frozen=True)
class RecordedMove:
    side: int
    command: bytes
    dice: list[int]

    def order(self, number: int, seats: list[Sitter]) -> tuple[int, bytes]:
        """Which seat sends what. Only the host may give the faces of both sides' dice."""
        sender = 0 if self.dice else self.side
        body = {"id": str(number), "command": msgspec.Raw(self.command), "dice": self.dice}
        return sender, msgspec.json.encode({**body, "as": seats[self.side].seat})


def rush(battle: Battle, seat: Seat, side: int) -> Command:
    """The rusher's command. It may waste a move that goes nowhere, but a seat is refused one."""
    command = Rusher(Random(0).randrange).decide(battle, side)
    if isinstance(command, Move) and GAME.preview(battle, seat, command).why_not:
        return EndPhase(side) if battle.phase == "move" else DoNothing(command.figure)
    return command


def record() -> list[RecordedMove]:
    play = Play(GAME, options=OPTIONS)
    moves = []

    def do(side: int, command: object) -> None:
        entries = play.do(play.seats[side], command)
        dice = [face for entry in entries for roll in entry.rolls for face in roll.faces]
        moves.append(RecordedMove(side, msgspec.json.encode(command), dice))

    for each in (0, 1):
        do(each, SetOrders(each, "always"))
    while play.state.phase != "over":
        side = answering_side(play.state)
        if side is None:
            do(0, RollInitiative())
        else:
            do(side, rush(play.state, play.seats[side], side))
    do(0, Rematch(start=True))
    return moves


def open_battle(server: Server) -> list[Sitter]:
    host = server.table("minifigz", options=OPTIONS)
    return [host, *(host.join(name) for name in ("Blue", "Third", "Fourth"))]
