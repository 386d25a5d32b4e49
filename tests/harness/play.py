"""Plays a game's rules with scripted dice and no server."""

from fractions import Fraction
from functools import partial, reduce
from itertools import product
from operator import or_
from random import Random

import msgspec
from msgspec.structs import replace

from gamenight.core import Context, NoteCommand, Roll, Seat


class OutOfDice(Exception):
    def __init__(self, sides, count, what):
        super().__init__(f"The script has no {count}d{sides} for: {what}")
        self.sides = sides
        self.count = count


class ScriptedContext(Context):
    def __init__(self, below, seats, revision, script):
        super().__init__(below, seats, revision)
        self.script = None if script is None else list(script)

    def _fall(self, sides, count, what, seat, real):
        if self.script is None:
            return super()._fall(sides, count, what, seat, real)
        if len(self.script) < count:
            raise OutOfDice(sides, count, what)
        faces = self.script[:count]
        self.script = self.script[count:]
        assert all(1 <= face <= sides for face in faces), f"{faces} on a d{sides}: {what}"
        return Roll(what, sides, faces)


class Play:
    """`play.do(play.host, Attack(...), dice=[6, 1])`. Seat ids are `s0` (the host), `s1`, ..."""

    def __init__(self, game, players=3, options=None, sample=False, seed=0, adventure=""):
        self.game = game
        self.random = Random(seed)
        self.seats = [Seat("s0", "Host", "host")]
        self.seats += [Seat(f"s{n}", f"Player {n}", "player") for n in range(1, players + 1)]
        self.revision = 0
        self.log = []
        self.command_type = reduce(or_, game.rules)
        self._commands = msgspec.json.Decoder(self.command_type)
        ctx = self.context()
        start = game.sample if sample else game.setup
        if adventure:
            start = partial(game.adventures.start, adventure)
        state = start(msgspec.convert(options or {}, game.options_type), ctx)
        game.reseat(state, ctx)
        self.keep(state, ctx)

    @property
    def host(self):
        return next(seat for seat in self.seats if seat.runs_table)

    @property
    def players(self):
        return [seat for seat in self.seats if not seat.runs_table]

    @property
    def referee(self):
        """Who sends what the host forces."""
        return self.host if self.host.is_host else self.game.bot_seat

    def context(self, dice=None):
        return ScriptedContext(self.random.randrange, self.seats, self.revision + 1, dice)

    def copy(self, state=None):
        saved = msgspec.json.encode(self.state if state is None else state)
        return msgspec.json.decode(saved, type=self.game.state_type)

    def keep(self, state, ctx):
        assert not ctx.untold, f"Dice were rolled and never told: {ctx.untold}"
        self.state = self.copy(state)
        host = replace(self.host, role=self.game.role_of_host(state))
        self.seats = [host if seat.runs_table else seat for seat in self.seats]
        self.revision += 1
        self.log += ctx.entries

    def parse(self, command):
        return self._commands.decode(msgspec.json.encode(command))

    def do(self, seat, command, dice=None):
        """Like a table, saves and reloads: `play.state` is a new object afterwards."""
        state = self.copy()
        ctx = self.context(dice)
        command = self.parse(command)
        self.game.act(state, seat, command, ctx)
        if isinstance(command, NoteCommand):
            self.note = ctx.note
            return []
        assert not ctx.script, f"Dice were scripted and never rolled: {ctx.script}"
        self.keep(state, ctx)
        return ctx.entries

    def reseat(self, seats):
        self.seats = list(seats)
        state = self.copy()
        ctx = self.context()
        self.game.reseat(state, ctx)
        self.keep(state, ctx)

    def view(self, seat):
        return self.game.view(self.state, seat)

    def offers(self, seat):
        return self.game.offers(self.state, seat)

    def preview(self, seat, command):
        return self.game.preview(self.state, seat, self.parse(command))

    def heard(self, seat):
        return [entry.text for entry in self.log if seat.hears(entry.audience)]

    def every_roll(self, seat, command):
        """Yields (chance, state) for each way that the command's dice can fall."""
        scripts = [(Fraction(1), ())]
        while scripts:
            chance, script = scripts.pop()
            state = self.copy()
            try:
                self.game.act(state, seat, command, self.context(script))
            except OutOfDice as wanted:
                each = chance / wanted.sides**wanted.count
                falls = product(range(1, wanted.sides + 1), repeat=wanted.count)
                scripts += [(each, script + faces) for faces in falls]
            else:
                yield chance, state
