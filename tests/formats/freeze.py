"""Freezes today's formats in a new folder: `python -m tests.formats.freeze NAME`.

Run it once after raising a format number. A folder that has been released is never changed.
"""

import json
import lzma
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from gamenight.core import Refusal
from gamenight.core.adventure import AdventureDraft
from gamenight.games import GAME_IDS, game_named
from gamenight.store.backup import write_backup
from gamenight.store.database import Store
from gamenight.table.create import create_table
from gamenight.table.saves.log import read_log
from gamenight.table.views.exports import export
from gamenight.table.views.projection import Projection
from tests.formats.frozen import HERE, opened, shapes, stored
from tests.formats.messages import message_shapes
from tests.games.d20.scenes import GEESE
from tests.harness.fourth.seeded import FIXED
from tests.harness.play import Play
from tests.harness.random_play import driver_of, random_commands

SEEDS = 24


def seated(store, first):
    return opened(store, first), [seat.token for seat in first.seats]


def paused_in_each_step(store, game):
    driver, found = driver_of(game.id), set()
    for seed in range(SEEDS):
        play = Play(game, seed=seed, **driver.tables[seed % len(driver.tables)])
        for _ in random_commands(play, driver, seed):
            for kind in sorted(set(driver.step_kinds(play.state)) - found):
                found.add(kind)
                yield kind, *stored(store, play, kind)


def paused_by_the_table(store, game):
    random = Random(1)
    # The d20 sample is large, and every state on the way is kept, so only one table has it.
    small = {"adventure": AdventureDraft(GEESE)} if game.id == "d20" else {"sample": True}
    table, tokens = seated(
        store, create_table(FIXED, game.id, "Real dice", "Host", solo=True, **small)
    )
    table.do(table.host, {"type": "say", "text": "A secret ✓", "secret": True})
    for seat in table.seats:
        table.do(seat, {"type": "seat_dice", "real": True})
    while not table.current.metadata.paused:
        table.play_on(random)
    yield "real dice", table, tokens

    table, tokens = seated(store, create_table(FIXED, game.id, "Undo", "Host", solo=True, **small))
    while not (table.current.metadata.undo_request and table.revision > 20):
        table.play_on(random)
        if random.random() < 0.2:
            with suppress(Refusal):
                table.do(random.choice(table.seats), {"type": "undo"})
    yield "undo request", table, tokens

    table, tokens = seated(
        store, create_table(FIXED, game.id, "Redo", "Host", sample=True, solo=True)
    )
    while not table.current.metadata.undone:
        table.play_on(random)
        if table.revision > 10 and table.current.metadata.action:
            with suppress(Refusal):
                table.do(table.host, {"type": "undo"})
    if game.id == "minimus":
        for seat in table.seats:
            table.do(seat, {"type": "write_note", "text": f"A note by {seat.name}"})
    yield "redo", table, tokens


def freeze(folder):
    folder.mkdir()
    tables, exports = [], {}
    with tempfile.TemporaryDirectory() as scratch, closing(Store(f"{scratch}/live.db")) as store:
        for game in map(game_named, GAME_IDS):
            pending = (*paused_in_each_step(store, game), *paused_by_the_table(store, game))
            for kind, table, tokens in pending:
                name, logged = f"{game.id}: {kind}", read_log(store, table.current)
                entries = sum(len(each.entries) for each in logged)
                tables.append(
                    {"name": name, "id": table.table_id, "entries": entries, "tokens": tokens}
                )
                with suppress(Refusal):  # Nothing is exported while a secret is sealed.
                    exports[name] = export(
                        store, Projection(table.current, FIXED.clock), table.host
                    ).decode()
        write_backup(store.engine, Path(scratch) / "frozen.db")
        packed = lzma.compress((Path(scratch) / "frozen.db").read_bytes())
    (folder / "tables.db.xz").write_bytes(packed)
    (folder / "exports.json.xz").write_bytes(lzma.compress(json.dumps(exports).encode()))
    (folder / "shapes.json.xz").write_bytes(lzma.compress(json.dumps(shapes()).encode()))
    (folder / "messages.json.xz").write_bytes(lzma.compress(json.dumps(message_shapes()).encode()))
    (folder / "tables.json").write_text(json.dumps(tables, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    freeze(HERE / sys.argv[1])
