"""The log as it stands in an export. Whatever is written here must pass the checks on reading."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

import zstandard
from msgspec import Meta, Raw, Struct

from gamenight.core import Entry, Id, Malformed, Name, Prose, Record
from gamenight.store.migrations import format_2
from gamenight.store.rows import Row
from gamenight.table.codec import decode_file, encode
from gamenight.table.saves.draft import MAX_ENTRIES_BYTES
from gamenight.table.saves.journal import YEAR_3000
from gamenight.table.saves.log import (
    HANDOUT,
    HandoutContent,
    LogRevision,
    RevisionEntries,
    is_for_the_journal,
)
from gamenight.table.saves.revision import pack

MAX_FILE_LOG_BYTES = 40_000_000
MAX_UNPACKED_BYTES = 300_000_000
MAX_REVISIONS = 1_000_000
PLAIN_BYTES = 10_000_000
PART_BYTES = 2_000_000
MAX_NESTING = 128  # A free roll of pools within pools reaches about 100.
# Some systems cannot name a day outside these, and a wrong clock can give any.
DAY_AFTER_1970 = 86_400
RevisionNumber = Annotated[int, Meta(ge=1, le=2**40)]


class _FreeRoll(Struct):
    total: int
    meaning: str
    label: str
    parts: list[str | dict[str, Any]]


DATA_OF_KIND: dict[str, Any] = {
    "say": Prose,
    "roll": _FreeRoll,
    HANDOUT: HandoutContent,
    "undo": list[RevisionNumber],
    "redo": list[RevisionNumber],
    "table": None,
}


class ExportedRevision(Record, omit_defaults=True):
    revision: RevisionNumber
    at: int
    seat: Id
    entries: list[Entry]
    by: Name | None = None
    struck: bool = False


@dataclass
class ExportedLog:
    """`plain` is the newest part. `packed` come before it, and `left_out` revisions before them."""

    plain: list[Raw] = field(default_factory=list)
    packed: list[bytes] = field(default_factory=list)
    left_out: int = 0


def exported(history: Sequence[LogRevision], room: int) -> ExportedLog:
    """As much of the log as fits in `room` bytes, with the older part compressed."""
    room = min(room, MAX_FILE_LOG_BYTES)
    revisions = [_encoded(logged) for logged in history[-MAX_REVISIONS:]]
    if sum(len(each) + 1 for each in revisions) <= room:
        return ExportedLog(revisions, left_out=len(history) - len(revisions))
    log = ExportedLog(_take_newest(revisions, min(PLAIN_BYTES, room // 4)))
    in_file = unpacked = sum(len(each) + 1 for each in log.plain)
    kept = len(log.plain)
    while part := _take_newest(revisions, PART_BYTES):
        whole = encode(part)
        packed = pack(whole)
        in_file += len(packed) * 4 // 3 + 8  # JSON holds bytes as base64.
        unpacked += len(whole)
        if in_file > room or unpacked > MAX_UNPACKED_BYTES:
            break
        log.packed.insert(0, packed)
        kept += len(part)
    log.left_out = len(history) - kept
    return log


def _encoded(logged: LogRevision) -> Raw:
    saved = ExportedRevision(
        revision=logged.revision,
        at=logged.at,
        seat=logged.seat,
        entries=logged.entries,
        by=logged.by or None,
        struck=logged.struck,
    )
    return Raw(encode(saved))


def _take_newest(revisions: list[Raw], size: int) -> list[Raw]:
    taken: list[Raw] = []
    while revisions and size > 0:
        taken.append(revisions.pop())
        size -= len(taken[-1])
    return taken[::-1]


def unpacked(packed: Iterable[bytes]) -> Iterator[ExportedRevision]:
    room = MAX_UNPACKED_BYTES
    for part in packed:
        try:
            size = zstandard.frame_content_size(part)
            room -= size
            if not 0 < size <= PART_BYTES + 2 * MAX_ENTRIES_BYTES or room < 0:
                raise Malformed("That file's log is longer than a table can take.")
            whole = zstandard.decompress(part)
        except zstandard.ZstdError as error:
            raise Malformed("The older part of that file's log is damaged.") from error
        yield from decode_file(whole, list[ExportedRevision], "That file's log")


def rows_from(
    log: Iterable[ExportedRevision], table_id: str, latest: int, format: int
) -> Iterator[Row]:
    last = 0
    for count, saved in enumerate(log, 1):
        where = f"That file's log at revision {saved.revision}"
        if count > MAX_REVISIONS:
            raise Malformed("That file's log is longer than a table can take.")
        if not last < saved.revision <= latest:
            raise Malformed(f"{where} is out of order.")
        for entry in saved.entries:
            _check(entry, where)
            if format == 1:
                entry.text = format_2.without_undone_text(entry.kind, entry.text)
        last = saved.revision
        entries = encode(RevisionEntries(saved.seat, saved.entries, saved.by or ""))
        if len(entries) > MAX_ENTRIES_BYTES:
            raise Malformed(f"{where} is too long.")
        yield Row(
            table_id=table_id,
            revision=last,
            command_key=secrets.token_bytes(16),
            at=min(max(saved.at, DAY_AFTER_1970), YEAR_3000),
            story=is_for_the_journal(saved.entries),
            struck=saved.struck,
            told=entries,
        )


def _check(entry: Entry, where: str) -> None:
    data = encode(entry.data)
    # Counting brackets is far quicker than walking the data, and clears nearly every entry.
    if data.count(b"[") + data.count(b"{") > MAX_NESTING and _too_deep(entry.data, MAX_NESTING):
        raise Malformed(f"{where} is nested too deeply.")
    if not all(1 <= face <= roll.sides for roll in entry.rolls for face in roll.faces):
        raise Malformed(f"{where} has a die with a face that it cannot show.")
    if entry.kind in DATA_OF_KIND:
        decode_file(data, DATA_OF_KIND[entry.kind], where)


def _too_deep(data: object, room: int) -> bool:
    if isinstance(data, dict):
        data = list(data.values())
    return isinstance(data, list) and (not room or any(_too_deep(each, room - 1) for each in data))
