"""`launch.py` on a clock that a test can change: `wrong_clock.py LINK ARGUMENTS`.

The wall clock is off by the number of seconds that the symbolic link LINK points to.
"""

import sys
from pathlib import Path

import launch  # noqa: F401 (it adds the fourth game)
from seeded import run_seeded

from gamenight.server.system import SystemClock


class WrongClock(SystemClock):
    def __init__(self, link):
        self.link = link

    def wall(self):
        return super().wall() + int(self.link.readlink().name)


if __name__ == "__main__":
    run_seeded(WrongClock(Path(sys.argv.pop(1))))
