"""The journal as it is saved: rows with an audience, beside the game and out of undo's reach."""

from contextlib import suppress
from typing import Annotated, Literal

from msgspec import DecodeError, Meta, json

from gamenight.core import Audience, Name, Prose, Record, Seat
from gamenight.store.database import Store

MAX_ITEMS = 5000
MAX_ITEMS_PER_PLAYER = 1000
MAX_LINE_LENGTH = 1000
"""For a line or a thread. A recap may be as long as any prose."""
YEAR_3000 = 32_503_680_000
JournalKind = Literal["line", "recap", "thread"]


class JournalItem(Record, omit_defaults=True):
    """A line of the story, an evening's recap or an open thread.

    `revision` and `at` are its place in the story: for a starred line, those of that line of the
    log, and for a recap, those of its evening's start. `name` was its writer's at the time.
    """

    id: Annotated[str, Meta(pattern=r"^[\w-]{1,40}\Z")]
    kind: JournalKind
    writer: Annotated[str, Meta(pattern=r"^\w{1,40}\Z")]
    name: Name
    audience: Audience
    text: Prose
    revision: Annotated[int, Meta(ge=0, le=2**40)]
    at: Annotated[int, Meta(ge=0, le=YEAR_3000)]
    starred: bool = False
    done: bool = False

    def may_be_edited_by(self, seat: Seat) -> bool:
        """A line is its writer's. Recaps and threads go with the host's role."""
        if seat.stand_in or not seat.hears(self.audience):
            return False
        return seat.id == self.writer if self.kind == "line" else seat.runs_table

    def may_be_removed_by(self, seat: Seat) -> bool:
        return self.may_be_edited_by(seat) or (seat.runs_table and seat.hears(self.audience))


_decode = json.Decoder(JournalItem).decode


def read_journal(store: Store, table_id: str, item_id: str | None = None) -> list[JournalItem]:
    """The whole journal in the story's order, or just one item. It blocks on the store."""
    items = []
    for saved in store.journal(table_id, item_id):
        with suppress(DecodeError, UnicodeError):  # One damaged item must not hide the rest.
            items.append(_decode(saved))
    return sorted(items, key=lambda item: (item.revision, item.id))


def journal_for(store: Store, table_id: str, seat: Seat) -> list[JournalItem]:
    return [item for item in read_journal(store, table_id) if seat.hears(item.audience)]
