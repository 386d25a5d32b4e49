"""Reads a table from the store, and upgrades what an earlier release saved."""

from typing import Any

import msgspec
import zstandard

from gamenight.core import Game, Malformed, PrivateNote, Problem, listed
from gamenight.games import GAME_IDS, game_named
from gamenight.store.database import Store
from gamenight.store.rows import Row
from gamenight.table.codec import encode
from gamenight.table.errors import InternalError, no_such_table
from gamenight.table.saves.metadata import FORMAT, decode_metadata
from gamenight.table.saves.revision import Notes, TableRevision, decode_state


class TooNew(Problem):
    status = 409

    def __init__(self, what: str) -> None:
        super().__init__(f"{what} was saved by a newer release of Game Night; upgrade to open it.")


def known_game(game_id: str) -> Game[Any]:
    if game_id not in GAME_IDS:
        raise Malformed(f"There is no game called “{game_id}”; choose {listed(GAME_IDS, 'or')}.")
    return game_named(game_id)


def upgraded(game: Game[Any], saved: bytes, format: int, what: str = "This table") -> bytes:
    if format > game.format:
        raise TooNew(what)
    if format == game.format:
        return saved
    state = msgspec.json.decode(saved)
    for upgrade in game.upgrades[format - 1 :]:
        state = upgrade(state)
    return encode(state)


def unpack(game: Game[Any], row: Row) -> bytes:
    return upgraded(game, zstandard.decompress(row.state or b""), row.format or 1)


def _notes(store: Store, table_id: str) -> Notes:
    notes: Notes = {}
    for owner, saved in store.notes(table_id):
        note = msgspec.json.decode(saved, type=PrivateNote)
        notes.setdefault(owner, {})[note.subject] = note
    return notes


def load(store: Store, table_id: str) -> TableRevision:
    game_id = store.game_of(table_id)
    latest = store.row(table_id)
    if game_id is None or latest is None:
        raise no_such_table()
    if game_id not in GAME_IDS:
        raise TooNew("This table")
    game = game_named(game_id)
    saved_metadata = latest.register or b""
    try:
        if msgspec.json.decode(saved_metadata).get("format") not in range(1, FORMAT + 1):
            raise TooNew("This table")
        metadata = decode_metadata(saved_metadata)
        holder = latest if latest.state else store.row(table_id, metadata.state_revision)
        saved = unpack(game, holder or latest)
        state = decode_state(game, saved)
        notes = _notes(store, table_id)
    except (msgspec.DecodeError, zstandard.ZstdError, AttributeError, UnicodeError) as error:
        raise InternalError(
            "This table's saved data is damaged; the server's owner can restore it from a backup."
        ) from error
    return TableRevision(
        table_id=table_id,
        game=game,
        revision=latest.revision,
        metadata=metadata,
        saved_metadata=saved_metadata,
        state=state,
        saved_state=saved,
        notes=notes,
    )
