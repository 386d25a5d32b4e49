"""The log as it is saved: each revision's entries, before they are filtered for a seat."""

from typing import NamedTuple, Self

import msgspec

from gamenight.core import EVERYONE, Audience, Entry, PictureId, Prose, Record, Seat
from gamenight.store.database import Store
from gamenight.store.rows import Row
from gamenight.table.saves.revision import TableRevision

HANDOUT = "show"
"""The kind of an entry whose `data` is a `HandoutContent`."""


class HandoutContent(Record):
    picture: PictureId
    text: Prose


def is_for_the_journal(entries: list[Entry]) -> bool:
    """Whether a row is marked `story`, so that the journal need not read the whole log."""
    return any(entry.story or entry.kind == HANDOUT for entry in entries)


class RevisionEntries(Record, omit_defaults=True):
    """The entries of one revision. `by` names a host who stood in for `seat`.

    `amends` are the seats for whom this revision changes earlier lines of the log.
    """

    seat: str
    entries: list[Entry]
    by: str = ""
    amends: Audience = ()


decode_entries = msgspec.json.Decoder(RevisionEntries).decode


_NO_ENTRIES = RevisionEntries("", [])
_DAMAGED = RevisionEntries("", [Entry(EVERYONE, "This line of the log is damaged.", "table")])


class LogRevision(NamedTuple):
    """A revision's `RevisionEntries`, with when it was made and whether it has been undone."""

    revision: int
    at: int
    struck: bool
    seat: str
    entries: list[Entry]
    by: str
    amends: Audience

    @classmethod
    def of(cls, row: Row, saved: RevisionEntries | None = None) -> Self:
        """Reads a row. Its writer passes `saved`, which spares decoding it again."""
        if saved is None:
            try:
                saved = decode_entries(row.told) if row.told else _NO_ENTRIES
            except (msgspec.DecodeError, UnicodeError):
                saved = _DAMAGED
        return cls(
            revision=row.revision,
            at=row.at,
            struck=row.struck,
            seat=saved.seat,
            entries=saved.entries,
            by=saved.by,
            amends=saved.amends,
        )

    def heard_by(self, seat: Seat) -> list[Entry]:
        """A seat's entries. An undone move without dice was a slip, for its maker and the host."""
        is_slip = self.struck and not any(entry.rolls for entry in self.entries)
        if is_slip and not (seat.runs_table or seat.id == self.seat):
            return []
        return [entry for entry in self.entries if seat.hears(entry.audience)]


def read_log(store: Store, current: TableRevision, story_only: bool = False) -> list[LogRevision]:
    """A table's whole log. It blocks on the store."""
    rows = store.log_rows(current.table_id, 0, current.revision + 1, story_only=story_only)
    return [LogRevision.of(row) for row in rows]


def without_others_whispers(log: list[LogRevision], seat: Seat) -> list[LogRevision]:
    """The log without the personal entries that this seat did not hear, or any trace of them."""
    kept = []
    for logged in log:
        entries = [
            each for each in logged.entries if not each.personal or seat.hears(each.audience)
        ]
        if entries or not logged.entries:
            kept.append(logged._replace(entries=entries))
    return kept
