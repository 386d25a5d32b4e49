"""The real table in this process, on a clock that moves only when the computer is waited for."""

import asyncio
from contextlib import closing
from itertools import count

import msgspec
from msgspec import Raw

from gamenight.core.adventure import AdventureDraft
from gamenight.store.database import Store
from gamenight.table import Tables, encode
from gamenight.table.live.scheduled_moves import act_if_due
from gamenight.table.views import countdown
from tests.harness.fourth.seeded import fixed_environment

_ids = count()


class InThisProcess:
    async def run(self, job, *arguments):
        return job(*arguments)


class Person:
    def __init__(self, tables, table, token, seat):
        self.tables, self.table, self.token, self.seat = tables, table, token, seat
        self.room = table._room

    @property
    def state(self):
        return self.room.current.state

    async def do(self, kind, /, **fields):
        await self.table.command(str(next(_ids)), Raw(encode({"type": kind, **fields})))

    async def snapshot(self):
        return msgspec.json.decode(encode((await self.table.read()).snapshot()))

    async def offered(self):
        return {offer["command"]["type"] for offer in (await self.snapshot())["offers"]}

    async def log(self):
        page = await (await self.table.read()).log(before=2**40)
        return [entry.text for entry in page.entries]

    async def invite(self, name):
        joined = await self.table.join(name)
        table = await self.tables.open(self.table.id, joined.token)
        return Person(self.tables, table, joined.token, joined.seat)

    async def claim(self, name):
        await self.do("claim_hero", hero=self.hero(name).id)

    def hero(self, name):
        return next(hero for hero in self.state.heroes if hero.name == name)

    async def wait(self):
        """Lets the computer play until it needs a person. Gives the seconds that this took."""
        room, waited = self.room, 0
        while (left := countdown.bot_left(room.current.metadata, room.clock)) is not None:
            waited += left
            room.clock.advance(left + 0.001)
            await act_if_due(room, InThisProcess())
        return waited


async def open_table(tables, text, gm="computer"):
    created = await tables.create("d20", "T", "Ann", {"gm": gm}, adventure=AdventureDraft(text))
    table = await tables.open(created.table, created.token)
    return Person(tables, table, created.token, created.seat)


def serve(tmp_path, story):
    """Runs `story(tables)`. Another call with the same path is a restart."""

    async def run(store):
        tables = Tables(store, fixed_environment())
        tables._rooms.scheduler._bots = InThisProcess()
        async with tables.running():
            return await story(tables)

    with closing(Store(str(tmp_path / "tables.db"))) as store:
        return asyncio.run(run(store))
