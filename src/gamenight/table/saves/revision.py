"""One revision of a table in memory, and its state as bytes."""

import threading
from dataclasses import dataclass
from functools import cache
from typing import Any

import msgspec
import zstandard

from gamenight.core import Game, PrivateNote, Seat
from gamenight.games import game_named
from gamenight.table.saves.metadata import Metadata

MAX_NOTES = 500
Notes = dict[str, dict[str, PrivateNote]]
"""By owner, and then by subject."""


@dataclass(slots=True)
class TableRevision:
    """A table as it is on disk. Nothing changes it: a command works on copies."""

    table_id: str
    game: Game[Any]
    revision: int
    metadata: Metadata
    saved_metadata: bytes
    state: Any
    saved_state: bytes
    notes: Notes
    spare: Any = None

    def take_state(self) -> Any:
        """A copy to change. The one decoded to check the last save is used up first."""
        if self.spare is None:
            return decode_state(self.game, self.saved_state)
        state = self.spare
        self.spare = None
        return state

    def notes_of(self, seat: Seat) -> list[PrivateNote]:
        return [] if seat.stand_in else list(self.notes.get(seat.id, {}).values())


@cache
def _state_decoder(game_id: str) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(game_named(game_id).state_type)


def decode_state(game: Game[Any], saved: bytes) -> Any:
    return _state_decoder(game.id).decode(saved)


class _Packer(threading.local):
    """A compressor for each thread, which is three times as fast as zlib when it is reused."""

    def __init__(self) -> None:
        self.compress = zstandard.ZstdCompressor(level=1, write_checksum=True).compress


_packer = _Packer()


def pack(saved: bytes) -> bytes:
    return _packer.compress(saved)
