"""A table as one JSON file, and back."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct, json

from gamenight.core import (
    BOT,
    CLOCK,
    HOST,
    WATCHER,
    Game,
    Id,
    Malformed,
    Name,
    PictureId,
    PrivateNote,
    Problem,
    Prose,
    Record,
    Refusal,
    Seat,
    counted,
    one_line,
    text_of,
)
from gamenight.store.database import Store
from gamenight.store.migrations import format_2
from gamenight.store.rows import Row
from gamenight.table.codec import decode_file, encode
from gamenight.table.environment import Environment
from gamenight.table.saves import exported_log
from gamenight.table.saves.draft import MAX_STATE_BYTES, Draft, first_draft, new_table_id
from gamenight.table.saves.exported_log import ExportedRevision, RevisionNumber
from gamenight.table.saves.journal import MAX_ITEMS, JournalItem, journal_for
from gamenight.table.saves.loading import TooNew, known_game, upgraded
from gamenight.table.saves.log import read_log, without_others_whispers
from gamenight.table.saves.metadata import MAX_SEATS, Metadata, SeatRecord
from gamenight.table.saves.pictures.exported import (
    ExportedPicture,
    IncomingPictures,
    exported_pictures,
    incoming_pictures,
)
from gamenight.table.saves.revision import MAX_NOTES, TableRevision

FORMAT = 2
MAX_IMPORT_BYTES = 100_000_000
BESIDE_LOG_AND_PICTURES = 10_000_000
"""What is kept free in a file for the state and the notes, so that it always fits an import."""
SeatId = Annotated[str, Meta(pattern=r"^[0-9A-Za-z]{1,40}\Z")]


class ExportedSeat(Record):
    id: SeatId
    name: Name
    real_dice: bool


class ExportedNote(Record):
    owner: SeatId
    subject: Id
    title: Name
    text: Prose
    picture: PictureId = ""


class Export(Record):
    """The host's file. It holds no token, so everyone needs a new link after an import.

    Of notes, whispers and the journal it has only what the host may know. The older part of a
    very long log is in `packed_log`, as lists of revisions compressed with Zstandard, and
    `log_left_out` counts revisions that found no room.
    `pictures` are those that the rest of the file names.
    """

    gamenight: Literal["table"]
    format: Annotated[int, Meta(ge=1)]
    game: Id
    title: Name
    revision: RevisionNumber
    host: SeatId
    seats: Annotated[list[ExportedSeat], Meta(min_length=1, max_length=MAX_SEATS)]
    state_format: Annotated[int, Meta(ge=1)]
    state: Raw
    log: list[ExportedRevision]
    notes: Annotated[list[ExportedNote], Meta(max_length=MAX_NOTES)] = []
    journal: Annotated[list[JournalItem], Meta(max_length=MAX_ITEMS)] = []
    packed_log: list[bytes] = []
    log_left_out: Annotated[int, Meta(ge=0, le=2**40)] = 0
    pictures: list[ExportedPicture] = []
    pictures_left_out: Annotated[int, Meta(ge=0, le=2**40)] = 0


class _Label(Struct):
    gamenight: str | None = None
    format: int = 0


def export_table(store: Store, current: TableRevision, seat: Seat) -> bytes:
    """The whole table, with the notes of `seat`, who is its host."""
    game = current.game
    metadata = current.metadata
    if why := game.sealed(current.state):
        raise Refusal(why)
    history = without_others_whispers(read_log(store, current), seat)
    journal = journal_for(store, current.table_id, seat)
    naming = chain(
        [current.saved_state, encode(current.notes_of(seat))],
        (encode(logged.entries) for logged in reversed(history)),
    )
    pictures = exported_pictures(store, current.table_id, naming)
    room = MAX_IMPORT_BYTES - BESIDE_LOG_AND_PICTURES - pictures.bytes_in_file
    room -= len(encode(journal))
    log = exported_log.exported(history, room)
    return encode(
        Export(
            gamenight="table",
            format=FORMAT,
            game=game.id,
            title=metadata.title,
            revision=current.revision,
            host=metadata.host,
            seats=[ExportedSeat(each.id, each.name, each.real_dice) for each in metadata.chairs],
            state_format=game.format,
            state=Raw(current.saved_state),
            log=log.plain,  # type: ignore[arg-type]
            notes=[
                ExportedNote(seat.id, each.subject, each.title, each.text, each.picture)
                for each in current.notes_of(seat)
            ],
            journal=journal,
            packed_log=log.packed,
            log_left_out=log.left_out,
            pictures=pictures.pictures,
            pictures_left_out=pictures.left_out,
        )
    )


def read_export(environment: Environment, data: bytes) -> tuple[Draft, list[Row], IncomingPictures]:
    """The draft of a new table made from a host's file, the rows of its log, and its pictures."""
    file = _read(text_of(data).encode())
    game = known_game(file.game)
    table_id = new_table_id()
    records = [
        SeatRecord(seat.id, one_line(seat.name) or "Nameless", seat.real_dice)
        for seat in file.seats
    ]
    ids = {record.id for record in records} - {HOST, WATCHER.id, BOT.id, CLOCK.id}
    if len(ids) < len(records) or file.host not in ids:
        raise Malformed("That file cannot be used: its seats repeat, or none of them is the host.")
    metadata = Metadata(
        one_line(file.title) or "Untitled", file.host, records, state_revision=0, format=1
    )
    metadata.imported = int(environment.clock.wall())
    log = chain(exported_log.unpacked(file.packed_log), file.log)
    rows = list(exported_log.rows_from(log, table_id, file.revision, file.format))
    draft = first_draft(table_id, game, metadata, environment, after=file.revision)
    draft.tell("The table was imported. Players get their seats back through the invite.")
    if file.log_left_out:
        draft.tell(f"The file had no room for the oldest {file.log_left_out:,} steps of the log.")
    if file.pictures_left_out:
        draft.tell(f"The file had no room for {counted(file.pictures_left_out, 'picture')}.")
    draft.journal = {item.id: item for item in file.journal}
    with refusing_unreachable_games():
        draft.state = _state(game, file)
        for note in _notes(file):
            if note.owner in ids:
                kept = PrivateNote(note.subject, note.title, note.text, note.picture)
                draft.notes[note.owner, note.subject] = kept
    return draft, rows, incoming_pictures(file.pictures, rows)


@contextmanager
def refusing_unreachable_games() -> Iterator[None]:
    """Turns a crash on an imported game, which its own check let through, into a refusal."""
    try:
        yield
    except Problem:
        raise
    except Exception as error:
        raise Malformed(
            "That file cannot be used: its game is not one play could reach."
        ) from error


def _read(data: bytes) -> Export:
    label = decode_file(data, _Label)
    if label.gamenight == "seat":
        raise Malformed("That is one seat's copy of a table; only the host's can be imported.")
    if label.gamenight != "table":
        raise Malformed("That file is not a table exported from Game Night.")
    if label.format > FORMAT:
        raise Malformed(str(TooNew("That file")))
    return decode_file(data, Export)


def _notes(file: Export) -> list[ExportedNote]:
    if file.state_format > 1:
        return file.notes
    found = list(format_2.private_notes(file.game, json.decode(file.state), file.host))
    return decode_file(encode(found), list[ExportedNote], "That file's notes")


def _state(game: Game[Any], file: Export) -> Any:
    if file.state_format > game.format:
        raise Malformed(str(TooNew("That file")))
    saved = json.format(file.state, indent=-1)
    # A table may be a little past its limit after an upgrade has added fields.
    if len(saved) > 2 * MAX_STATE_BYTES:
        raise Malformed("That file cannot be used: its game is larger than a table can hold.")
    state = decode_file(
        upgraded(game, saved, file.state_format), game.state_type, "That file's game"
    )
    game.check(state)
    return state
