"""`launch.py` on a clock that a test can change: `wrong_clock.py LINK ARGUMENTS`.

The wall clock is off by the number of seconds that the symbolic link LINK points to.
"""

import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3]))  # A script cannot otherwise find `tests`.

# The fourth game is added first, since the table notes which games there are as it is imported.
import tests.harness.fourth.launch  # noqa: F401
from tests.harness.fourth.seeded import run_seeded


class WrongClock:
    def __init__(self, link):
        self.link = link

    def wall(self):
        return time.time() + int(self.link.readlink().name)

    def steady(self):
        return time.monotonic()


if __name__ == "__main__":
    run_seeded(WrongClock(Path(sys.argv.pop(1))))
