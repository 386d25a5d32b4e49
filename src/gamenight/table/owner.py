"""What the machine's owner can do with the database itself, with or without a server running."""

import shutil
import tempfile
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from gamenight.core import CLOCK, Malformed, Problem, listed
from gamenight.store import backup
from gamenight.store.database import Store
from gamenight.store.errors import Conflict, Unusable, plain_errors
from gamenight.table.draft import Draft
from gamenight.table.register import Chair
from gamenight.table.saves import load


@dataclass(frozen=True)
class Summary:
    table: str
    game: str
    title: str
    played: int
    seats: list[dict[str, str]]
    problem: str = ""


def summaries(store: Store) -> list[Summary]:
    found = []
    for table_id, game_id in store.games().items():
        played = row.at if (row := store.row(table_id)) else 0
        try:
            register = load(store, table_id).register
        except Problem as problem:
            found.append(Summary(table_id, game_id, "", played, [], str(problem)))
            continue
        chairs = sorted(register.chairs, key=lambda chair: chair.id != register.host)
        seats = [{"seat": chair.id, "name": chair.name} for chair in chairs]
        found.append(Summary(table_id, game_id, register.title, played, seats))
    return sorted(found, key=lambda each: -each.played)


def _table_id(store: Store, table: str) -> str:
    if store.game_of(table):
        return table
    ids = [each.table for each in summaries(store) if each.title.casefold() == table.casefold()]
    if len(ids) > 1:
        raise Malformed(f"Several tables have that title; give {listed(ids, 'or')}.")
    if not ids:
        raise Malformed(f"No table is called “{table}”; `gamenight tables` lists them.")
    return ids[0]


def recovery_token(store: Store, table: str, seat: str | None) -> tuple[str, Chair, str]:
    table_id = _table_id(store, table)
    while True:
        draft = Draft(load(store, table_id), CLOCK)
        chairs, wanted = draft.register.chairs, (seat or draft.register.host).casefold()
        chair = next((each for each in chairs if wanted in (each.id, each.name.casefold())), None)
        if chair is None:
            names = listed((each.name for each in chairs), "or")
            raise Malformed(f"That table has no seat called “{seat}”; choose {names}.")
        draft.tell(f"The server's owner makes a new link to {chair.name}'s seat.")
        token = draft.mint("seat", chair.generation, chair.id)
        with suppress(Conflict):
            store.append([draft.finish()[0]])
            return table_id, chair, token


def restore_from(file: Path, store: Store, only: str | None, replace: bool) -> tuple[int, int]:
    """How many tables were restored, and how many were left because they are already there."""
    with tempfile.TemporaryDirectory() as folder:
        # An older backup is migrated on opening, and the original must stay as it is.
        copy = Path(folder) / "backup.db"
        for suffix in ("", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{file}{suffix}", f"{copy}{suffix}")
        try:
            source = Store(str(copy))
        except Unusable as problem:
            raise Unusable(str(problem).replace(str(copy), str(file))) from problem
        with closing(source):
            wanted = [each for each in source.games() if only in (None, each)]
            if only and not wanted:
                raise Malformed(f"That backup has no table with the id {only}.")
            present = set() if replace else set(store.games())
            chosen = [each for each in wanted if each not in present]
            with plain_errors():
                backup.restore(source.engine, store.engine, chosen)
    return len(chosen), len(wanted) - len(chosen)
