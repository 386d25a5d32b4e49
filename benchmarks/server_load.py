"""Real Minifigz battles, ten figures a side, through a server on loopback. Linux only.

    python -m benchmarks.server_load [--tables 250] [--seconds 10] [--db URL] [--post] [--whole]

Each table has four sockets. A command is timed from its sending until it is answered and all four
hold the new view. The server is pinned to one core and this generator to the others.
"""

import argparse
import asyncio
import json
import os
import tempfile
import time
from pathlib import Path
from random import Random

import uvloop

from benchmarks.recorded_battle import RecordedMove, open_battle, record
from tests.harness.server import Server, Sitter


class Socket(asyncio.Protocol):
    """Reads frames without parsing their JSON, to stay cheaper than the server it measures."""

    def __init__(self, table: "Table", sitter: Sitter) -> None:
        self.table, self.sitter, self.buffer, self.upgraded = table, sitter, b"", False

    def connection_made(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        transport.write(
            f"GET /api/tables/{self.sitter.table}/live HTTP/1.1\r\nHost: localhost\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )

    def send(self, body: bytes, opcode: int = 0x81) -> None:
        size = len(body)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.transport.write(bytes([opcode]) + length + bytes(4) + body)

    def data_received(self, data: bytes) -> None:
        buffer = self.buffer + data
        if not self.upgraded and b"\r\n\r\n" in buffer:
            buffer, self.upgraded = buffer.partition(b"\r\n\r\n")[2], True
            self.send(json.dumps({"token": self.sitter.token, "brief": self.table.brief}).encode())
        while self.upgraded and len(buffer) >= 2:
            start = {126: 4, 127: 10}.get(buffer[1], 2)
            end = start + (buffer[1] if start == 2 else int.from_bytes(buffer[2:start]))
            if len(buffer) < end:
                break
            if buffer[0] == 0x89:
                self.send(buffer[start:end], 0x8A)
            else:
                self.table.hear(buffer[start : min(end, start + 200)])
            buffer = buffer[end:]
        self.buffer = buffer


class Post(asyncio.Protocol):
    def __init__(self, table: "Table") -> None:
        self.table = table

    def data_received(self, data: bytes) -> None:
        if body := data.rpartition(b"\r\n\r\n")[2]:
            self.table.hear(body)


class Table:
    def __init__(
        self, seats: list[Sitter], script: list[RecordedMove], by_post: bool, brief: bool
    ) -> None:
        self.seats, self.script, self.sent = seats, script, 0
        self.by_post, self.brief = by_post, brief

    async def connect(self) -> None:
        loop, address = asyncio.get_running_loop(), ("127.0.0.1", self.seats[0].server.port)
        self.revision, done = self.seats[0].snapshot()["revision"], self.expect(4)
        made = [
            await loop.create_connection(lambda s=s: Socket(self, s), *address) for s in self.seats
        ]
        self.sockets = [socket for _, socket in made]
        await done

    def expect(self, messages: int) -> asyncio.Future[None]:
        self.waiting, self.done = messages, asyncio.get_running_loop().create_future()
        return self.done

    def hear(self, start: bytes) -> None:
        if b'"revision":%d' % self.revision not in start:
            self.done.set_exception(AssertionError(start))
        self.waiting -= 1
        if not self.waiting:
            self.done.set_result(None)

    async def move(self) -> None:
        sender, body = self.script[self.sent % len(self.script)].order(self.sent, self.seats)
        if self.by_post and not self.sent:
            address = ("127.0.0.1", self.seats[0].server.port)
            self.http, _ = await asyncio.get_running_loop().create_connection(
                lambda: Post(self), *address
            )
        self.sent, self.revision, done = self.sent + 1, self.revision + 1, self.expect(5)
        if self.by_post:
            seat = self.seats[sender]
            self.http.write(
                f"POST /api/tables/{seat.table}/commands HTTP/1.1\r\nHost: localhost\r\n"
                f"Authorization: Bearer {seat.token}\r\n"
                f"Content-Length: {len(body)}\r\n\r\n".encode()
                + body
            )
        else:
            self.sockets[sender].send(body)
        await done


def cpu_seconds(pid: int) -> float:
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def megabytes(pid: int | str) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


async def phase(tables: list[Table], pid: int, seconds: float, paced: bool) -> dict[str, float]:
    waits: list[float] = []
    random, start, cpu = Random(1), time.perf_counter(), cpu_seconds(pid)

    async def play(table: Table) -> None:
        due = start + random.random()
        while (due if paced else time.perf_counter()) < start + seconds:
            if paced:
                await asyncio.sleep(due - time.perf_counter())
            sent = time.perf_counter()
            await table.move()
            waits.append(time.perf_counter() - sent)
            due += 1

    await asyncio.gather(*map(play, tables))
    waits.sort()
    tasks = Path(f"/proc/{pid}/task").iterdir()
    workers = [child for task in tasks for child in (task / "children").read_text().split()]
    return {
        "moves_per_s": round(len(waits) / (time.perf_counter() - start)),
        "p50_ms": round(1000 * waits[len(waits) // 2], 2),
        "p99_ms": round(1000 * waits[int(len(waits) * 0.99)], 2),
        "cpu_ms_per_move": round(1000 * (cpu_seconds(pid) - cpu) / len(waits), 3),
        "server_mb": round(megabytes(pid)),
        "workers_mb": round(sum(map(megabytes, workers))),
    }


async def measure(server: Server, asked: argparse.Namespace) -> None:
    script = record()
    tables = [
        Table(open_battle(server), script, asked.post, not asked.whole) for _ in range(asked.tables)
    ]
    for table in tables:
        await table.connect()
    # Spread over the battle, so that moves and attacks are mixed at every moment.
    for number in range(1, len(script)):
        await asyncio.gather(*(t.move() for n, t in enumerate(tables) if n % len(script) >= number))
    for name, paced in (("paced", True), ("flat out", False)):
        print(name, json.dumps(await phase(tables, server.process.pid, asked.seconds, paced)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=250)
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--db", help="an empty database; by default a temporary SQLite file")
    parser.add_argument("--post", action="store_true", help="send commands by POST")
    parser.add_argument("--whole", action="store_true", help="push as if to a plain client")
    asked = parser.parse_args()
    first, *rest = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [first])
    # Beside the project, because the system's temporary folder may be in memory.
    with tempfile.TemporaryDirectory(dir=".") as folder, Server(folder, db=asked.db) as server:
        os.sched_setaffinity(0, rest or [first])
        uvloop.run(measure(server, asked))


if __name__ == "__main__":
    main()
