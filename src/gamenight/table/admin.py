"""What the machine's owner can do with the database itself, with or without a server running."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gamenight.core import CLOCK, WATCHER, Malformed, Problem, Seat, Shown, listed
from gamenight.store.backup import RevisionSummary
from gamenight.store.connections import sqlite_file
from gamenight.store.connections.engines import file_of
from gamenight.store.database import Store
from gamenight.store.errors import Conflict
from gamenight.store.recovery.automatic_backups import AutomaticBackups, delete_table
from gamenight.table.codec import decode, encode
from gamenight.table.environment import Environment
from gamenight.table.errors import InternalError, NotFound, Unauthorized
from gamenight.table.saves import restore
from gamenight.table.saves.access import Access, digest, seat_for, token_from
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.loading import TooNew, load
from gamenight.table.saves.metadata import Metadata, SeatRecord, decode_metadata
from gamenight.table.saves.restore import RestoreOutcome
from gamenight.table.views import wire
from gamenight.table.views.projection import Projection


@dataclass(frozen=True)
class TableSummary:
    """The host is first among `seats`. `problem` says why a table cannot be opened."""

    table: str
    game: str
    title: str
    played: int
    seats: list[dict[str, str]]
    problem: str = ""


class ListedTable(Shown):
    """One table in the owner's list. `host` is a name, and is empty if the table is damaged."""

    table: str
    game: str
    title: str
    host: str
    host_seat: str
    seats: int
    played: int
    imported: int


class TableStatus(Shown):
    """A table as a device with tokens for it may know it. `seats` are the device's own.

    `awaited` are those of them that play is waiting for. `imported` is in Unix seconds, or 0.
    """

    table: str
    game: str
    title: str
    played: int
    imported: int
    seats: dict[str, str]
    awaited: list[str]
    host: str


class Admin:
    """Every method blocks on the store. Its caller is trusted with the whole database."""

    def __init__(self, store: Store, environment: Environment) -> None:
        self._store = store
        self._environment = environment

    def summaries(self) -> list[TableSummary]:
        """Every table, the last played first."""
        found = [self._summary(*each) for each in self._store.games().items()]
        return sorted(found, key=lambda each: -each.played)

    def _summary(self, table_id: str, game_id: str) -> TableSummary:
        row = self._store.row(table_id)
        played = row.at if row else 0
        try:
            metadata = load(self._store, table_id).metadata
        except Problem as problem:
            return TableSummary(
                table_id, game_id, title="", played=played, seats=[], problem=str(problem)
            )
        records = sorted(metadata.chairs, key=lambda record: record.id != metadata.host)
        seats = [{"seat": record.id, "name": record.name} for record in records]
        return TableSummary(table_id, game_id, metadata.title, played, seats)

    def listing(self) -> list[ListedTable]:
        """Every table, the last played first, without loading any game."""
        found = [_listed(each) for each in self._store.latest().values()]
        return sorted(found, key=lambda each: -each.played)

    def backups(self) -> AutomaticBackups:
        return AutomaticBackups(self._store.location)

    def game_of(self, table_id: str) -> str | None:
        return self._store.game_of(table_id)

    def status(self, table_id: str, tokens: list[str]) -> TableStatus | None:
        """What the holder of these tokens may know, if any of them opens the table."""
        accesses = [found for token in tokens if (found := self._access(table_id, digest(token)))]
        if not accesses:
            return None
        current = load(self._store, table_id)
        metadata = current.metadata
        opened = [seat for access in accesses if (seat := _opened_by(metadata, access))]
        if not opened:
            return None
        seats = {seat.id: seat.name for seat in opened if seat is not WATCHER}
        waits = Projection(current, self._environment.clock).waiting
        awaited = {seat for wait in waits for seat in wait.seats}
        awaited |= {pending.seat for pending in metadata.paused}
        row = self._store.row(table_id)
        return TableStatus(
            table=table_id,
            game=current.game.id,
            title=metadata.title,
            played=row.at if row else 0,
            imported=metadata.imported,
            seats=seats,
            awaited=[seat for seat in seats if seat in awaited],
            host=metadata.host,
        )

    def digest_if_valid(self, table_id: str, seat_id: str | None, token: str) -> bytes | None:
        """What may be stored of a token, if it opens this seat or, without one, lets one watch."""
        access = self._working_access(table_id, digest(token))
        return digest(token) if access and access.seat == (seat_id or "") else None

    def twin_token(self, table_id: str, of_digest: bytes, secret: str) -> str | None:
        """A token that opens what another does, and ends when it does. None if that has ended.

        It is derived from `secret`, so asking again gives the same one and writes nothing.
        """
        if not (access := self._working_access(table_id, of_digest)):
            return None
        token = token_from("twin", secret, of_digest.hex())
        while not self._access(table_id, digest(token)):
            try:
                draft = Draft(load(self._store, table_id), CLOCK, self._environment)
            except (InternalError, NotFound, TooNew):
                return None
            draft.keys[digest(token)] = encode(access)
            change, _ = draft.finish()
            with suppress(Conflict):
                self._store.append([change])
        return token

    def _access(self, table_id: str, token_digest: bytes) -> Access | None:
        saved = self._store.access(table_id, token_digest) if _is_id(table_id) else None
        return decode(saved, Access) if saved else None

    def _working_access(self, table_id: str, token_digest: bytes) -> Access | None:
        access = self._access(table_id, token_digest)
        row = access and self._store.row(table_id)
        metadata = _readable(row.register) if row else None
        return access if metadata and _opened_by(metadata, access) else None

    def table_id(self, id_or_title: str) -> str:
        if table_id := restore.find_table(list(self._store.latest().values()), id_or_title):
            return table_id
        raise Malformed(f"No table is called “{id_or_title}”; `gamenight tables` lists them.")

    def recovery_token(self, table_id: str, seat: str | None = None) -> wire.SeatToken:
        """A new token for the seat with this id or name, or else for the host's."""
        while True:
            draft = Draft(load(self._store, table_id), CLOCK, self._environment)
            record = _seat_called(draft.metadata, seat or draft.metadata.host)
            draft.tell(f"The server's owner makes a new link to {record.name}'s seat.")
            token = draft.issue_token("seat", record.generation, record.id)
            change, _ = draft.finish()
            with suppress(Conflict):
                self._store.append([change])
                return wire.SeatToken(record.id, token, record.name)

    def delete(self, table_id: str | None, *, back_up: bool = True) -> Path | None:
        """Deletes a table, even a damaged one, and says where its backup is."""
        if not (table_id and self._store.game_of(table_id)):
            raise Malformed("To delete a table, give its id; `gamenight tables` lists them.")
        if back_up:
            return delete_table(self._store, table_id)
        self._store.delete(table_id)
        return None

    def shrink(self) -> None:
        """Gives a SQLite file's free space back to the disk."""
        if path := file_of(self._store.engine):
            sqlite_file.shrink(path)

    def salvage(self, damaged: Path) -> list[str]:
        """Copies in the tables that a damaged file still holds whole, and gives their ids."""
        return restore.salvage(damaged, self._store)

    def restore(self, source: Store, table_ids: list[str], *, replace: bool) -> RestoreOutcome:
        """Brings tables in from a backup. With `replace`, also those that are already here."""
        return restore.restore_tables(source, self._store, self._environment, table_ids, replace)


def _is_id(text: str) -> bool:
    return text.isascii() and text.isalnum()


def _readable(saved: bytes | None) -> Metadata | None:
    try:
        return decode_metadata(saved or b"")
    except restore.UNREADABLE:
        return None


def _opened_by(metadata: Metadata, access: Access | None) -> Seat | None:
    try:
        return seat_for(metadata, access)
    except Unauthorized:
        return None


def _listed(latest: RevisionSummary) -> ListedTable:
    metadata = _readable(latest.register)
    return ListedTable(
        table=latest.table_id,
        game=latest.game,
        title=restore.title_of(latest),
        host=metadata.seat_record(metadata.host).name if metadata else "",
        host_seat=metadata.host if metadata else "",
        seats=len(metadata.chairs) if metadata else 0,
        played=latest.at,
        imported=metadata.imported if metadata else 0,
    )


def _seat_called(metadata: Metadata, id_or_name: str) -> SeatRecord:
    for record in metadata.chairs:
        if id_or_name.casefold() in (record.id, record.name.casefold()):
            return record
    names = listed((record.name for record in metadata.chairs), "or")
    raise Malformed(f"That table has no seat called “{id_or_name}”; choose {names}.")
