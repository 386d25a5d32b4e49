"""A table as one JSON file, and back."""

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
    Problem,
    Record,
    Refusal,
    Seat,
)
from gamenight.store.database import Store
from gamenight.table import history, wire
from gamenight.table.commands import MAX_SEATS
from gamenight.table.decoding import decode
from gamenight.table.draft import MAX_STATE_BYTES
from gamenight.table.exported_log import ExportedRevision, Revision, rows_from
from gamenight.table.opening import Opening, complete, first_draft, known_game, new_table_id
from gamenight.table.projection import Projection, lines
from gamenight.table.register import Chair, Register
from gamenight.table.saves import TooNew, encode, upgraded
from gamenight.table.seating import tidy

FORMAT = 1
MAX_REVISIONS = 200_000
SeatId = Annotated[str, Meta(pattern=r"^[0-9A-Za-z]{1,40}\Z")]


class ExportedSeat(Record):
    id: SeatId
    name: Name
    real_dice: bool


class Export(Record):
    """The host's file. It holds no token, so everyone needs a new link after an import."""

    gamenight: Literal["table"]
    format: Annotated[int, Meta(ge=1)]
    game: Id
    title: Name
    revision: Revision
    host: SeatId
    seats: Annotated[list[ExportedSeat], Meta(min_length=1, max_length=MAX_SEATS)]
    state_format: Annotated[int, Meta(ge=1)]
    state: Raw
    log: Annotated[list[ExportedRevision], Meta(max_length=MAX_REVISIONS)]


class SeatExport(Struct):
    """A player's or a spectator's keepsake. It cannot be imported."""

    gamenight: Literal["seat"]
    format: int
    game: str
    title: str
    seat: str
    view: Raw
    log: list[wire.Line]


class _Label(Struct):
    gamenight: str | None = None
    format: int = 0


def export(store: Store, projection: Projection, seat: Seat) -> bytes:
    head = projection.head
    game, register = head.game, head.register
    if not seat.is_host:
        log = lines(history.everything(store, head), seat)
        view = projection.view(seat)
        return encode(SeatExport("seat", FORMAT, game.id, register.title, seat.name, view, log))
    if why := game.sealed(head.state):
        raise Refusal(why)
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
            log=[ExportedRevision.of(said) for said in history.everything(store, head)],
        )
    )


def import_table(data: bytes) -> Opening:
    file = _read(data.removeprefix(b"\xef\xbb\xbf"))
    game, table_id = known_game(file.game), new_table_id()
    chairs = [Chair(seat.id, tidy(seat.name), seat.real_dice) for seat in file.seats]
    ids = {chair.id for chair in chairs} - {HOST, WATCHER.id, BOT.id, CLOCK.id}
    if len(ids) < len(chairs) or file.host not in ids:
        raise Malformed("That file cannot be used: its seats repeat, or none of them is the host.")
    register = Register(tidy(file.title), file.host, chairs, state_revision=0, format=1)
    rows = list(rows_from(file.log, table_id, file.revision))
    draft = first_draft(table_id, game, register, file.revision)
    draft.tell("The table was imported. The host can give each player a new link to their seat.")
    try:
        draft.state = _state(game, file)
        return complete(draft, [register.chair(file.host)], rows)
    except Problem:
        raise
    except Exception as error:
        # The game's own check missed it, but showing the table to each seat did not.
        raise Malformed(
            "That file cannot be used: its game is not one play could reach."
        ) from error


def _read(data: bytes) -> Export:
    label = decode(data, _Label, "That file")
    if label.gamenight == "seat":
        raise Malformed("That is one seat's copy of a table; only the host's can be imported.")
    if label.gamenight != "table":
        raise Malformed("That file is not a table exported from Game Night.")
    if label.format > FORMAT:
        raise Malformed(str(TooNew("That file")))
    return decode(data, Export, "That file")


def _state(game: Game[Any], file: Export) -> Any:
    if file.state_format > game.format:
        raise Malformed(str(TooNew("That file")))
    saved = json.format(file.state, indent=-1)
    if len(saved) > MAX_STATE_BYTES:
        raise Malformed("That file cannot be used: its game is larger than a table can hold.")
    state = decode(upgraded(game, saved, file.state_format), game.state_type, "That file's game")
    game.check(state)
    return state
