"""The file that a seat is given when it exports the table."""

from typing import Literal

from msgspec import Raw, Struct

from gamenight.core import PrivateNote, Seat
from gamenight.store.database import Store
from gamenight.table.codec import encode
from gamenight.table.saves.export import FORMAT, export_table
from gamenight.table.saves.journal import journal_for
from gamenight.table.saves.log import read_log
from gamenight.table.saves.pictures.exported import ExportedPicture, exported_pictures
from gamenight.table.views import wire
from gamenight.table.views.chronicle import shown_line
from gamenight.table.views.history import lines
from gamenight.table.views.projection import Projection


class SeatExport(Struct):
    """A player's or a spectator's keepsake. It cannot be imported."""

    gamenight: Literal["seat"]
    format: int
    game: str
    title: str
    seat: str
    view: Raw
    log: list[wire.LogEntry]
    notes: list[PrivateNote]
    pictures: list[ExportedPicture]
    journal: list[wire.JournalLine]


def export(store: Store, projection: Projection, seat: Seat) -> bytes:
    """For the host the whole table; for others, what they may see. It blocks on the store."""
    current = projection.current
    if seat.runs_table:
        return export_table(store, current, seat)
    view = projection.view(seat)
    log = lines(read_log(store, current), seat)
    notes = current.notes_of(seat)
    pictures = exported_pictures(store, current.table_id, map(encode, (view, notes, log[::-1])))
    return encode(
        SeatExport(
            gamenight="seat",
            format=FORMAT,
            game=current.game.id,
            title=current.metadata.title,
            seat=seat.name,
            view=view,
            log=log,
            notes=notes,
            pictures=pictures.pictures,
            journal=[shown_line(item, seat) for item in journal_for(store, current.table_id, seat)],
        )
    )
