"""What the machine's owner can do with the database itself, with or without a server running."""

from contextlib import suppress
from dataclasses import dataclass

from gamenight.core import CLOCK, Malformed, Problem, listed
from gamenight.store.database import Store
from gamenight.store.errors import Conflict
from gamenight.table.draft import Draft
from gamenight.table.environment import Environment
from gamenight.table.register import Chair
from gamenight.table.restoring import named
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
    if table_id := named(list(store.latest().values()), table):
        return table_id
    raise Malformed(f"No table is called “{table}”; `gamenight tables` lists them.")


def recovery_token(
    store: Store, environment: Environment, table: str, seat: str | None
) -> tuple[str, Chair, str]:
    table_id = _table_id(store, table)
    while True:
        draft = Draft(load(store, table_id), CLOCK, environment)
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
