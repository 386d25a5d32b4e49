"""The first revision of a new table."""

import secrets
from dataclasses import dataclass
from typing import Any

from gamenight.core import Game, Malformed, listed
from gamenight.games import GAME_IDS, game_named
from gamenight.store.rows import Change, Row
from gamenight.table.decoding import decode
from gamenight.table.draft import Draft
from gamenight.table.environment import Environment
from gamenight.table.projection import Projection
from gamenight.table.register import FORMAT, Chair, Register
from gamenight.table.saves import Head, encode
from gamenight.table.seating import add_chair, tidy


@dataclass(frozen=True)
class Opening:
    """`seats` pairs each chair that the opener gets with its token, the host's first."""

    game_id: str
    history: list[Row]
    change: Change
    seats: list[tuple[Chair, str]]
    invite: str

    @property
    def table_id(self) -> str:
        return self.change.row.table_id


def new_table_id() -> str:
    return secrets.token_hex(8)


def known_game(game_id: str) -> Game[Any]:
    if game_id not in GAME_IDS:
        raise Malformed(f"There is no game called “{game_id}”; choose {listed(GAME_IDS, 'or')}.")
    return game_named(game_id)


def first_draft(
    table_id: str, game: Game[Any], register: Register, environment: Environment, after: int = 0
) -> Draft:
    head = Head(table_id, game, after, register, encode(register), None, b"", {})
    return Draft(head, register.seat_in(register.chair(register.host)), environment)


def complete(draft: Draft, chairs: list[Chair], history: list[Row]) -> Opening:
    draft.played = True
    draft.reseat()
    seats = [(chair, draft.mint("seat", chair.generation, chair.id)) for chair in chairs]
    invite = draft.mint("invite", draft.register.invite_generation, maker=draft.seat.id)
    change, head = draft.finish()
    projection = Projection(head, draft.clock)
    for seat in head.register.seats():
        encode(projection.snapshot(seat, (), ()))
    return Opening(head.game.id, history, change, seats, invite)


def open_table(
    environment: Environment,
    game_id: str,
    title: str,
    name: str,
    options: dict[str, Any] | None = None,
    *,
    sample: bool = False,
    solo: bool = False,
) -> Opening:
    game = known_game(game_id)
    chosen = decode(encode(options or {}), game.options_type, "The options")
    register = Register(tidy(title), "", [], state_revision=0, format=FORMAT)
    names = [name, *game.sample_seats] if sample and solo else [name]
    table_id = new_table_id()
    below = environment.chance.for_table(table_id, 0)
    chairs = [add_chair(register, each, below) for each in names]
    register.host = chairs[0].id
    draft = first_draft(table_id, game, register, environment)
    draft.tell(f"{chairs[0].name} opens the table.")
    ctx = draft.new_context()
    draft.state = (game.sample if sample else game.setup)(chosen, ctx)
    draft.entries += ctx.entries
    return complete(draft, chairs, [])
