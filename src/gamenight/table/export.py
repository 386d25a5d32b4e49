"""A table as one JSON file, and back."""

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
    PrivateNote,
    Problem,
    Prose,
    Record,
    Refusal,
    Seat,
    one_line,
    text_of,
)
from gamenight.store.database import Store
from gamenight.store.migrations import format_2
from gamenight.table import exported_log, history, wire
from gamenight.table.commands import MAX_SEATS
from gamenight.table.decoding import decode_file
from gamenight.table.draft import MAX_STATE_BYTES
from gamenight.table.environment import Environment
from gamenight.table.exported_log import ExportedRevision, Revision
from gamenight.table.notes import MAX_NOTES, notes_of
from gamenight.table.opening import Opening, complete, first_draft, known_game, new_table_id
from gamenight.table.projection import Projection, lines
from gamenight.table.register import Chair, Register
from gamenight.table.saves import TooNew, encode, upgraded

FORMAT = 2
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


class Export(Record):
    """The host's file. It holds no token, so everyone needs a new link after an import.

    `notes` are the host's own. The older part of a very long log is in `packed_log`, as lists of
    revisions compressed with Zstandard, and `log_left_out` counts revisions that found no room.
    """

    gamenight: Literal["table"]
    format: Annotated[int, Meta(ge=1)]
    game: Id
    title: Name
    revision: Revision
    host: SeatId
    seats: Annotated[list[ExportedSeat], Meta(min_length=1, max_length=MAX_SEATS)]
    state_format: Annotated[int, Meta(ge=1)]
    state: Raw
    log: list[ExportedRevision]
    notes: Annotated[list[ExportedNote], Meta(max_length=MAX_NOTES)] = []
    packed_log: list[bytes] = []
    log_left_out: Annotated[int, Meta(ge=0, le=2**40)] = 0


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


class _Label(Struct):
    gamenight: str | None = None
    format: int = 0


def export(store: Store, projection: Projection, seat: Seat) -> bytes:
    head = projection.head
    game, register = head.game, head.register
    if not seat.is_host:
        return encode(
            SeatExport(
                gamenight="seat",
                format=FORMAT,
                game=game.id,
                title=register.title,
                seat=seat.name,
                view=projection.view(seat),
                log=lines(history.everything(store, head), seat),
                notes=notes_of(head, seat),
            )
        )
    if why := game.sealed(head.state):
        raise Refusal(why)
    log = exported_log.exported(history.everything(store, head))
    return encode(
        Export(
            gamenight="table",
            format=FORMAT,
            game=game.id,
            title=register.title,
            revision=head.revision,
            host=register.host,
            seats=[ExportedSeat(each.id, each.name, each.real_dice) for each in register.chairs],
            state_format=game.format,
            state=Raw(head.saved_state),
            log=log.plain,  # type: ignore[arg-type]
            notes=[
                ExportedNote(seat.id, each.subject, each.title, each.text)
                for each in notes_of(head, seat)
            ],
            packed_log=log.packed,
            log_left_out=log.left_out,
        )
    )


def import_table(environment: Environment, data: bytes) -> Opening:
    file = _read(text_of(data).encode())
    game, table_id = known_game(file.game), new_table_id()
    chairs = [
        Chair(seat.id, one_line(seat.name) or "Nameless", seat.real_dice) for seat in file.seats
    ]
    ids = {chair.id for chair in chairs} - {HOST, WATCHER.id, BOT.id, CLOCK.id}
    if len(ids) < len(chairs) or file.host not in ids:
        raise Malformed("That file cannot be used: its seats repeat, or none of them is the host.")
    register = Register(
        one_line(file.title) or "Untitled", file.host, chairs, state_revision=0, format=1
    )
    log = chain(exported_log.unpacked(file.packed_log), file.log)
    rows = list(exported_log.rows_from(log, table_id, file.revision, file.format))
    draft = first_draft(table_id, game, register, environment, after=file.revision)
    draft.tell("The table was imported. The host can give each player a new link to their seat.")
    if file.log_left_out:
        draft.tell(f"The file had no room for the oldest {file.log_left_out:,} steps of the log.")
    try:
        draft.state = _state(game, file)
        for note in _notes(file):
            if note.owner in ids:
                kept = PrivateNote(note.subject, note.title, note.text)
                draft.notes[note.owner, note.subject] = kept
        return complete(draft, [register.chair(file.host)], rows)
    except Problem:
        raise
    except Exception as error:
        # The game's own check missed it, but showing the table to each seat did not.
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
