"""What the machine's owner can do with the database itself, with or without a server running."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gamenight.core import CLOCK, Malformed, Problem, listed
from gamenight.store.connections import sqlite_file
from gamenight.store.connections.engines import file_of
from gamenight.store.database import Store
from gamenight.store.errors import Conflict
from gamenight.store.recovery.automatic_backups import delete_table
from gamenight.table.environment import Environment
from gamenight.table.saves import restore
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.loading import load
from gamenight.table.saves.metadata import Metadata, SeatRecord
from gamenight.table.saves.restore import RestoreOutcome
from gamenight.table.views import wire


@dataclass(frozen=True)
class TableSummary:
    """The host is first among `seats`. `problem` says why a table cannot be opened."""

    table: str
    game: str
    title: str
    played: int
    seats: list[dict[str, str]]
    problem: str = ""


class Admin:
    """Every method blocks on the store. None asks for a token: its caller owns the database."""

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


def _seat_called(metadata: Metadata, id_or_name: str) -> SeatRecord:
    for record in metadata.chairs:
        if id_or_name.casefold() in (record.id, record.name.casefold()):
            return record
    names = listed((record.name for record in metadata.chairs), "or")
    raise Malformed(f"That table has no seat called “{id_or_name}”; choose {names}.")
