"""Every game at a table where people act late, twice and at once, and some roll real dice."""

from collections import Counter
from contextlib import closing
from random import Random

import pytest

from gamenight.core import Problem, Stale
from gamenight.games import GAME_IDS, game_named
from gamenight.store.database import Store
from gamenight.table.create import import_table
from gamenight.table.saves.log import read_log
from gamenight.table.views.exports import export
from gamenight.table.views.projection import Projection
from tests.formats.frozen import stored
from tests.harness.fourth.seeded import FIXED
from tests.harness.play import Play
from tests.harness.random_play import bots_move, driver_of, random_offer

STEPS = 300


def fallen(table):
    return Counter(
        (rolled.roll.what, *rolled.roll.faces)
        for pending in table.current.metadata.paused
        for rolled in pending.fallen
    )


class Unruly:
    def __init__(self, table, seed):
        self.table, self.random = table, Random(seed)
        self.driver = driver_of(table.game.id)
        self.tapped = []
        """Commands that a screen once offered, and that may yet arrive."""
        self.seen = Counter()

    def send(self, seat, command):
        """The refusal, if there is one. Either way, no die that had fallen goes missing."""
        table, owed = self.table, fallen(self.table)
        if command.get("faces"):
            [pending] = [
                each for each in table.current.metadata.paused if each.step == command["step"]
            ]
            owed[pending.what, *command["faces"]] += 1
        try:
            entries = table.do(seat, command)
        except Problem as problem:
            assert problem.status < 500 and str(problem).endswith((".", "?", "!", "”")), problem
            return problem
        table.game.check(table.state)
        told = Counter((roll.what, *roll.faces) for entry in entries for roll in entry.rolls)
        assert not owed - told - fallen(table), f"{command} lost dice"
        return None

    def pick(self):
        seat, command = random_offer(self.table, self.driver, self.random)
        if command["type"] in self.driver.once:
            assert "answers" in command, f"{command['type']} does not name what it answers"
        return seat, command

    def act_twice(self):
        seat, command = self.pick()
        if self.send(seat, command) is None and command["type"] in self.driver.once:
            self.seen["repeated"] += 1
            assert self.send(seat, command), f"{command} was done twice"
        self.tapped.append((seat, command))

    def act_late(self):
        self.tapped.append(self.pick())
        seat, command = self.random.choice(self.tapped[-30:])
        asked = {each.command.get("answers") for each in self.table.offers(seat)}
        refusal = self.send(seat, command)
        self.seen["stale"] += isinstance(refusal, Stale)
        assert refusal or command.get("answers") in {None, *asked}, f"{command} came too late"

    def type_dice(self):
        pending = self.random.choice(self.table.current.metadata.paused)
        roller = next(seat for seat in self.table.seats if seat.id == pending.seat)
        faces = [self.random.randint(1, pending.sides) for _ in range(pending.count)]
        command = {"type": "dice_faces", "step": pending.step, "faces": faces}
        assert self.send(roller, command) is None
        with pytest.raises(Problem, match="no longer wanted"):
            self.table.do(roller, command)
        self.seen["typed"] += 1

    def step(self):
        metadata, chance = self.table.current.metadata, self.random.random()
        if metadata.paused and chance < 0.45:
            self.type_dice()
        elif not metadata.paused and (move := bots_move(self.table, self.driver, self.random)):
            assert self.send(*move) is None
        elif chance < 0.85:
            self.seen["overlapped"] += bool(fallen(self.table))
            self.act_twice()
        elif chance < 0.97:
            self.act_late()
        else:
            self.send(self.table.host, {"type": self.random.choice(["undo", "redo"])})


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_fallen_die_is_lost_and_nothing_is_paid_twice(game_id, tmp_path):
    game, seen = game_named(game_id), Counter()
    assert driver_of(game_id).once <= {kind.type_name() for kind in game.rules}
    with closing(Store(str(tmp_path / "tables.db"))) as store:
        for seed, start in enumerate(driver_of(game_id).tables):
            table, _ = stored(store, Play(game, seed=seed, **start), "Unruly")
            for seat in table.seats[seed % 2 :: 2]:
                table.do(seat, {"type": "seat_dice", "real": True})
            unruly = Unruly(table, seed)
            for _ in range(STEPS):
                unruly.step()
            seen += unruly.seen
            if not game.sealed(table.state):
                first = import_table(
                    FIXED, export(store, Projection(table.current, FIXED.clock), table.host)
                )
                assert len(first.history) == len(read_log(store, table.current))
    assert all(seen[kind] for kind in ("repeated", "stale", "typed", "overlapped")), seen
