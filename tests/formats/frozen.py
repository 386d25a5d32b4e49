"""What the frozen saves and their test share: shapes, and a table played without a server."""

import lzma
from pathlib import Path

import msgspec

from gamenight.games import GAME_IDS, game_named
from gamenight.store import schema
from gamenight.table.commands import undo
from gamenight.table.commands.decoding import decode_command
from gamenight.table.commands.dispatch import dispatch, needs_rows, read_rows
from gamenight.table.create import complete
from gamenight.table.saves import export
from gamenight.table.saves.access import Access
from gamenight.table.saves.draft import Draft, first_draft, new_table_id
from gamenight.table.saves.loading import load
from gamenight.table.saves.log import RevisionEntries
from gamenight.table.saves.metadata import FORMAT, Metadata, SeatRecord
from tests.harness.fourth.seeded import FIXED
from tests.harness.play import Play
from tests.harness.random_play import driver_of, open_offers

HERE = Path(__file__).parent


def unpacked(path):
    return lzma.decompress(path.read_bytes())


def shape_of(kind):
    """The type's JSON schema without its class names and prose, which are not saved."""
    root = msgspec.json.schema(kind)
    named = root.pop("$defs", {})

    def plain(node, are_fields=False):
        if isinstance(node, list):
            return [plain(each) for each in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return plain(named[node["$ref"].rpartition("/")[2]])
        return {
            key: plain(value, key == "properties" and not are_fields)
            for key, value in node.items()
            if are_fields or key not in ("title", "description", "discriminator")
        }

    return plain(root)


def shapes():
    """Every saved shape, by a name that ends in its format number."""
    games = [game_named(game_id) for game_id in GAME_IDS]
    metadata = shape_of(Metadata)
    columns = {
        table.name: [f"{column.name} {column.type}" for column in table.columns]
        for table in schema.metadata.sorted_tables
    }
    return {
        **{f"{game.id}-{game.format}": shape_of(game.state_type) for game in games},
        f"table-{FORMAT}": [
            metadata,
            shape_of(RevisionEntries),
            shape_of(Access),
        ],
        f"export-{export.FORMAT}": shape_of(export.Export),
        f"database-{schema.VERSIONS[-1]}": columns,
    }


class StoredTable(Play):
    """Looks like a `Play` to a game's driver, but each command goes through the store."""

    def __init__(self, store, table_id):
        self.store, self.table_id, self.log = store, table_id, []
        self.reload()

    def reload(self):
        self.current = load(self.store, self.table_id)
        self.game, self.state = self.current.game, self.current.state
        self.seats, self.revision = self.current.metadata.seats(), self.current.revision

    def parse(self, command):
        return decode_command(self.game.id, msgspec.json.encode(command))

    def do(self, seat, command, dice=()):
        draft, command = Draft(self.current, seat, FIXED), self.parse(command)
        rows = read_rows(self.store, draft, command) if needs_rows(command) else None
        dispatch(draft, command, dice, rows)
        self.store.append([draft.finish()[0]])
        self.reload()
        return draft.entries

    def play_on(self, random):
        """One step: whatever the table or a bot is waiting to do, or else any offer."""
        metadata, driver, bots = self.current.metadata, driver_of(self.game.id), self.game.bots
        if metadata.undo_request:
            self.do(self.host, {"type": "force_step", "step": undo.STEP})
        elif metadata.paused:
            self.do(self.host, {"type": "force_step", "step": metadata.paused[0].step})
        elif metadata.bot_due:
            self.do(self.game.bot_seat, bots.choose(self.copy(), random.randrange))
        else:
            offers = open_offers(self)
            [(seat, offer)] = random.choices(
                offers, [driver.weight(self, *each) for each in offers]
            )
            self.do(seat, driver.fill(self, seat, offer, random))


def opened(store, first):
    store.create(first.game_id, first.history, first.change)
    return StoredTable(store, first.table_id)


def stored(store, play, title):
    """A `Play` as it stands, at a table of its own, and its seats' tokens."""
    records = [SeatRecord(seat.id, seat.name) for seat in play.seats]
    metadata = Metadata(title, play.host.id, records, state_revision=0, format=FORMAT)
    draft = first_draft(new_table_id(), play.game, metadata, FIXED)
    draft.state, draft.entries = play.copy(), play.log[-20:]
    first = complete(draft, records, [])
    return opened(store, first), [seat.token for seat in first.seats]
