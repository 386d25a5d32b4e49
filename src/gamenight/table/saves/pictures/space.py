"""The space that a table has for pictures, and how it comes back."""

from functools import partial

import zstandard

from gamenight.core import Problem, Seat
from gamenight.imaging.job import Encoded
from gamenight.store.database import Store
from gamenight.store.pictures import PictureStore, Usage
from gamenight.store.rows import PictureRow
from gamenight.table.codec import encode
from gamenight.table.saves.loading import load
from gamenight.table.saves.pictures.names import named_in
from gamenight.table.saves.revision import TableRevision

MAX_TABLE_BYTES = 50_000_000
MAX_PLAYERS_BYTES = 25_000_000
"""For all players together, since one of them can add seats."""
MAX_PLAYER_BYTES = 10_000_000
MIN_PICTURE_BYTES = 25_000
"""What the smallest picture counts as, which bounds their number."""
HELD_SECONDS = 3600
"""How long a picture that nothing names is safe, as it is while a form is being filled in."""
CROPPED_HELD_SECONDS = 120
STATES_AT_ONCE = 50

STAND_IN = "+host"
IMPORTED = ""
"""The uploader of a picture that came with an import."""

_HOW_IT_RETURNS = (
    "A picture that was never used gives its space back after an hour, "
    "and a removed one once undo and the log no longer reach it."
)


class NoSpace(Problem):
    status = 413


def uploader_for(seat: Seat) -> str:
    return seat.id + STAND_IN if seat.stand_in else seat.id


def space_for(large: bytes) -> int:
    return max(len(large), MIN_PICTURE_BYTES)


def picture_row(
    table_id: str, picture: str, uploader: str, encoded: Encoded, held_until: float
) -> PictureRow:
    return PictureRow(
        table_id=table_id,
        id=picture,
        uploader=uploader,
        held_until=held_until,
        space=space_for(encoded.large),
        small=encoded.small,
        large=encoded.large,
    )


def save(store: Store, current: TableRevision, picture: PictureRow, now: float) -> None:
    """Saves a picture, first deleting unused ones if it needs their space. It blocks."""
    pictures = PictureStore(store, current.table_id)
    must_fit = partial(_must_fit, picture, current.metadata.host)
    try:
        pictures.add(picture, must_fit)
    except NoSpace:
        pictures.delete(_unused(store, current.table_id, pictures.loose(now)), now)
        pictures.add(picture, must_fit)


def _must_fit(picture: PictureRow, host: str, usage: Usage) -> None:
    after = {**usage, picture.uploader: usage.get(picture.uploader, 0) + picture.space}
    players = {
        uploader: space
        for uploader, space in after.items()
        if uploader not in (host, IMPORTED) and not uploader.endswith(STAND_IN)
    }
    if sum(after.values()) > MAX_TABLE_BYTES:
        full = f"This table's {_megabytes(MAX_TABLE_BYTES)} for pictures are full"
        advice = "remove some, or export the table and import it to free removed ones at once"
    elif picture.uploader not in players:
        return
    elif players[picture.uploader] > MAX_PLAYER_BYTES:
        full = f"Your {_megabytes(MAX_PLAYER_BYTES)} for pictures at this table are full"
        advice = "remove some, or have the host add this one"
    elif sum(players.values()) > MAX_PLAYERS_BYTES:
        full = f"The players' {_megabytes(MAX_PLAYERS_BYTES)} for pictures are full"
        advice = "remove some, or have the host add this one"
    else:
        return
    raise NoSpace(f"{full}; {advice}. {_HOW_IT_RETURNS}")


def _megabytes(size: int) -> str:
    return f"{size / 1_000_000:g} MB"


def _unused(store: Store, table_id: str, loose: set[str]) -> set[str]:
    """Those of `loose` that no note, waiting command or kept state names."""
    if not loose:
        return loose
    current = load(store, table_id)
    unused = loose.difference(named_in(encode(current.notes)), named_in(current.saved_metadata))
    before = current.revision + 1
    while unused and (states := store.states(table_id, before, STATES_AT_ONCE)):
        for _, state in states:
            unused.difference_update(named_in(zstandard.decompress(state)))
        before = states[-1][0]
    return unused
