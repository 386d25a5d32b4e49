"""What a table costs with 10,000 commands behind it, against one with 1,000.

    python -m benchmarks.long_campaign

Both tables are measured in turns on one server, so the machine's moods fall on both alike.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from benchmarks.recorded_battle import open_battle, record
from gamenight.core import Refusal
from gamenight.store.database import Store
from gamenight.table.create import create_table
from tests.formats.frozen import StoredTable
from tests.harness.fourth.seeded import FIXED
from tests.harness.server import Live, Server

LENGTHS = (1000, 10_000)


class Campaign:
    def __init__(self, server: Server, length: int) -> None:
        self.seats, self.script, self.sent = open_battle(server), record(), 0
        self.sockets: list[Live] = [seat.live() for seat in self.seats]
        for socket in self.sockets:
            socket.next()
        for _ in range(length):
            self.command()

    def command(self) -> None:
        sender, body = self.script[self.sent % len(self.script)].order(self.sent, self.seats)
        self.sent += 1
        self.sockets[sender].socket.send(body.decode())
        for socket in (*self.sockets, self.sockets[sender]):
            assert '"revision":' in socket.socket.recv(20)[:50]

    def reconnect(self) -> None:
        with self.seats[1].live() as screen:
            screen.socket.recv(20)


def milliseconds(job: Callable[[], None]) -> float:
    start = time.perf_counter()
    job()
    return 1000 * (time.perf_counter() - start)


def compare(folder: str) -> None:
    with Server(folder) as server:
        campaigns = [Campaign(server, length) for length in LENGTHS]
        times: dict[str, list[list[float]]] = {"command": [], "reconnect": []}
        for _ in range(2 * len(campaigns[0].script)):
            for job, rounds in times.items():
                rounds.append([milliseconds(getattr(each, job)) for each in campaigns])
    size = server.db.stat().st_size / sum(each.sent for each in campaigns) * LENGTHS[1]
    print(f"minifigz: {size / 1e6:.1f} MB for each 10,000 commands")
    for job, rounds in times.items():
        short, long = map(statistics.median, zip(*rounds, strict=True))
        print(f"{job}: {short:.2f} ms at 1,000, {long:.2f} ms at 10,000; ratio {long / short:.2f}")


def weigh(folder: str, game_id: str) -> None:
    """Random play from the sample, which fills sheets and maps faster than people do."""
    path, random = Path(folder) / f"{game_id}.db", Random(1)
    with closing(Store(str(path))) as store:
        first = create_table(FIXED, game_id, "Campaign", "Host", sample=True, solo=True)
        store.create(game_id, first.history, first.change)
        table = StoredTable(store, first.table_id)
        while table.revision <= LENGTHS[1]:
            with suppress(Refusal):  # Random play does reach the limits, such as 54 in a round.
                table.play_on(random)
    print(f"{game_id}: {path.stat().st_size / 1e6:.1f} MB after 10,000 commands")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=".") as scratch:
        compare(scratch)
        for each in ("minimus", "d20"):
            weigh(scratch, each)
