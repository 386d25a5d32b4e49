"""Times the answers about an encounter's difficulty, and another table's commands meanwhile.

Usage, from the project's root: python -m benchmarks.d20.difficulty
"""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from tests.harness.server import Server

SET_UP_SECONDS = 6  # The least that a GM takes to make a table and invent a monster.


def timed(ask):
    started = time.perf_counter()
    answer = ask()
    return (time.perf_counter() - started) * 1000, answer


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        gm = server.table("d20", sample=True)
        other = server.table("d20")
        gm.do("add_monsters", name="Goblin", count=8)

        time.sleep(SET_UP_SECONDS)

        def batch(fights):
            return timed(lambda: gm.post("/tools/difficulty", {"fights": fights}))

        def chat():
            return timed(lambda: other.do("say", text="Hello"))[0]

        for name in ("First answer since the server started", "First answer after a change"):
            took, tally = batch(60)
            print(f"{name}: {took:.0f} ms for {tally['fights']} fights")
        print(f"Another table's command, alone: {median(chat() for _ in range(50)):.1f} ms")
        with ThreadPoolExecutor(1) as pool:
            batches = pool.submit(lambda: [batch(200) for _ in range(8)])
            waits = []
            while not batches.done():
                waits.append(chat())
        print(f"Another table's command, during eight batches: {median(waits):.1f} ms")


if __name__ == "__main__":
    main()
