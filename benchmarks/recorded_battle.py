"""One battle and its rematch, recorded with their dice, so that a generator needs no rules."""

from dataclasses import dataclass
from random import Random

import msgspec

from gamenight.games.minifigz.armies.files import read_army
from gamenight.games.minifigz.bots.rusher import Rusher
from gamenight.games.minifigz.commands import Rematch, RollInitiative, SetOrders
from gamenight.games.minifigz.game import GAME
from gamenight.games.minifigz.turns.flow import answering_side
from tests.harness.play import Play
from tests.harness.server import Server, Sitter

ARMY = read_army(b"4x Spearman: spear, shield\n3x Archer: bow\n3x Knight: longsword, armor").army
OPTIONS = msgspec.to_builtins({"field": "village", "start": True, "sides": [{"army": ARMY}] * 2})


@dataclass(frozen=True)
class Move:
    side: int
    command: bytes
    dice: list[int]

    def order(self, number: int, seats: list[Sitter]) -> tuple[int, bytes]:
        """Which seat sends what. Only the host may give the faces of both sides' dice."""
        sender = 0 if self.dice else self.side
        body = {"id": str(number), "command": msgspec.Raw(self.command), "dice": self.dice}
        return sender, msgspec.json.encode({**body, "as": seats[self.side].seat})


def record() -> list[Move]:
    play, bot, moves = Play(GAME, options=OPTIONS), Rusher(Random(0).randrange), []

    def do(side: int, command: object) -> None:
        entries = play.do(play.seats[side], command)
        dice = [face for entry in entries for roll in entry.rolls for face in roll.faces]
        moves.append(Move(side, msgspec.json.encode(command), dice))

    for each in (0, 1):
        do(each, SetOrders(each, "always"))
    while play.state.phase != "over":
        side = answering_side(play.state)
        do(side or 0, RollInitiative() if side is None else bot.decide(play.state, side))
    do(0, Rematch(start=True))
    return moves


def open_battle(server: Server) -> list[Sitter]:
    host = server.table("minifigz", options=OPTIONS)
    return [host, *(host.join(name) for name in ("Blue", "Third", "Fourth"))]
