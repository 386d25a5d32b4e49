"""The first revision of a table that is new or imported."""

from dataclasses import dataclass, field, replace
from typing import Any

from gamenight.core import HOST, Malformed
from gamenight.core.adventure import AdventureDraft
from gamenight.store.rows import Change, Row
from gamenight.table.codec import decode, encode
from gamenight.table.commands.seating import add_seat, clean_name
from gamenight.table.environment import Environment
from gamenight.table.saves.draft import Draft, first_draft, new_table_id
from gamenight.table.saves.export import read_export, refusing_unreachable_games
from gamenight.table.saves.loading import known_game
from gamenight.table.saves.metadata import FORMAT, Metadata, SeatRecord
from gamenight.table.saves.pictures.exported import IncomingPictures
from gamenight.table.views import wire
from gamenight.table.views.projection import Projection


@dataclass(frozen=True)
class FirstRevision:
    """A table that is ready to save. `seats` are those that its maker gets, the host's first."""

    game_id: str
    history: list[Row]
    change: Change
    seats: list[wire.SeatToken]
    invite: str
    pictures: IncomingPictures = field(default_factory=IncomingPictures)

    @property
    def table_id(self) -> str:
        return self.change.row.table_id


def complete(draft: Draft, records: list[SeatRecord], history: list[Row]) -> FirstRevision:
    """Finishes a first draft with tokens for these seats, once every seat can be shown it."""
    draft.played = True
    draft.reseat()
    seats = []
    for record in records:
        token = draft.issue_token("seat", record.generation, record.id)
        seats.append(wire.SeatToken(record.id, token, record.name))
    invite = draft.issue_token("invite", draft.metadata.invite_generation, maker=draft.seat.id)
    change, current = draft.finish()
    projection = Projection(current, draft.clock)
    for seat in current.metadata.seats():
        encode(projection.snapshot(seat, online=(), history=()))
    return FirstRevision(
        game_id=current.game.id, history=history, change=change, seats=seats, invite=invite
    )


def create_table(
    environment: Environment,
    game_id: str,
    title: str,
    name: str,
    options: dict[str, Any] | None = None,
    *,
    sample: bool = False,
    solo: bool = False,
    adventure: AdventureDraft | None = None,
) -> FirstRevision:
    game = known_game(game_id)
    chosen = decode(encode(options or {}), game.options_type, "The options")
    metadata = Metadata(clean_name(title), host="", chairs=[], state_revision=0, format=FORMAT)
    names = [name, *game.sample_seats] if solo and (sample or adventure) else [name]
    table_id = new_table_id()
    below = environment.chance.for_table(table_id, 0)
    records = [add_seat(metadata, each, below) for each in names]
    metadata.host = records[0].id
    draft = first_draft(table_id, game, metadata, environment)
    draft.tell(f"{records[0].name} opens the table.")
    ctx = draft.new_context()
    if adventure is None:
        set_up = game.sample if sample else game.setup
        draft.state = set_up(chosen, ctx)
    elif game.adventures:
        draft.state = game.adventures.start(adventure.text, chosen, ctx, adventure.files)
    else:
        raise Malformed(f"A table of {game.title} cannot start from an adventure.")
    draft.entries += ctx.entries
    return complete(draft, records, history=[])


def import_table(environment: Environment, data: bytes) -> FirstRevision:
    draft, history, pictures = read_export(environment, data)
    with refusing_unreachable_games():
        first = complete(draft, [draft.metadata.seat_record(HOST)], history)
    return replace(first, pictures=pictures)
