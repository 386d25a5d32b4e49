"""The log as it stands in an export. Coming back in, it is bounded like a command."""

import secrets
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Self

from msgspec import Meta, Raw, Struct, field

from gamenight.core import Entry, Id, Malformed, Modifier, Name, Prose, Record, Roll, Story
from gamenight.store.rows import Row
from gamenight.table.decoding import decode
from gamenight.table.projection import Said
from gamenight.table.saves import Told, encode

MAX_REVISION_BYTES = 1_000_000
MAX_NESTING = 128  # A free roll of pools within pools reaches about 100.
YEAR_3000 = 32_503_680_000
Revision = Annotated[int, Meta(ge=1, le=2**40)]


class _FreeRoll(Struct):
    total: int
    meaning: str
    label: str
    parts: list[str | dict[str, Any]]


DATA_OF_KIND: dict[str, Any] = {
    "say": Prose,
    "roll": _FreeRoll,
    "undo": list[Revision],
    "table": None,
}


class ExportedEntry(Record, omit_defaults=True):
    audience: Annotated[tuple[Id, ...], Meta(max_length=100)]
    text: Annotated[str, Meta(max_length=80_000)]
    kind: Id = ""
    rule: Id = ""
    rolls: Annotated[tuple[Roll, ...], Meta(max_length=3000)] = ()
    modifiers: Annotated[tuple[Modifier, ...], Meta(max_length=200)] = ()
    story: Story | None = None
    data: Raw = field(default_factory=lambda: Raw(b"null"))


class ExportedRevision(Record, omit_defaults=True):
    revision: Revision
    at: Annotated[int, Meta(ge=86_400, le=YEAR_3000)]
    seat: Id
    entries: Annotated[list[ExportedEntry], Meta(max_length=5000)]
    by: Name | None = None
    struck: bool = False

    @classmethod
    def of(cls, said: Said) -> Self:
        entries = decode(encode(said.told.entries), list[ExportedEntry], "This table's log")
        return cls(
            said.revision, said.at, said.told.seat, entries, said.told.by or None, said.struck
        )


def rows_from(log: Iterable[ExportedRevision], table_id: str, latest: int) -> Iterator[Row]:
    last = 0
    for past in log:
        where = f"That file's log at revision {past.revision}"
        if not last < past.revision <= latest:
            raise Malformed(f"{where} is out of order.")
        last, saved = past.revision, encode(past.entries)
        if len(saved) > MAX_REVISION_BYTES:
            raise Malformed(f"{where} is too long.")
        entries = decode(saved, list[Entry], where)
        for entry in entries:
            _check(entry, where)
        yield Row(
            table_id=table_id,
            revision=last,
            command_key=secrets.token_bytes(16),
            at=past.at,
            story=any(entry.story for entry in entries),
            struck=past.struck,
            told=encode(Told(past.seat, entries, past.by or "")),
        )


def _check(entry: Entry, where: str) -> None:
    if _too_deep(entry.data, MAX_NESTING):
        raise Malformed(f"{where} is nested too deeply.")
    if not all(1 <= face <= roll.sides for roll in entry.rolls for face in roll.faces):
        raise Malformed(f"{where} has a die with a face that it cannot show.")
    if entry.kind in DATA_OF_KIND:
        decode(encode(entry.data), DATA_OF_KIND[entry.kind], where)


def _too_deep(data: object, room: int) -> bool:
    if isinstance(data, dict):
        data = list(data.values())
    return isinstance(data, list) and (not room or any(_too_deep(each, room - 1) for each in data))
