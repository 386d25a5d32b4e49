"""Who is at the table, and who may hear what."""

from typing import Literal

from msgspec import Struct

from gamenight.core.errors import Forbidden

HOST = "host"
"""Stands for whichever seat is the host, in an audience, a wait or a roll."""

Audience = tuple[str, ...]
"""Seat ids. `(seat, HOST)` is a player and the GM; `(seat,)` leaves the GM out."""

EVERYONE: Audience = ("*",)
GM: Audience = (HOST,)

HostRole = Literal["host", "playing host"]


class Seat(Struct, frozen=True):
    """A place at the table. The host is the GM in a game that has one.

    While the computer is the GM, the host is a `playing host`. They still run the table, but to
    every rule and every secret they are a player, and what is for `HOST` reaches nobody.

    `stand_in` is set while the host acts for this seat: show only what both may know.
    """

    id: str
    name: str
    role: Literal[HostRole, "player", "watcher", "bot"]
    stand_in: bool = False

    @property
    def is_host(self) -> bool:
        return self.role == "host"

    @property
    def runs_table(self) -> bool:
        """Whether it sees to seats, undo and moving on, with or without the GM's chair."""
        return self.role in ("host", "playing host")

    def is_among(self, seats: Audience) -> bool:
        return self.id in seats or (self.role == "host" and HOST in seats)

    def hears(self, audience: Audience) -> bool:
        if audience == EVERYONE:
            return True
        return self.is_among(audience) and (not self.stand_in or HOST in audience)

    def must_be_host(self, to: str) -> None:
        """Guard a command: `seat.must_be_host("open a scene")`."""
        if self.role == "playing host":
            raise Forbidden(f"The computer is the GM here; to {to}, take the GM's chair first.")
        self.must_run_table(to)

    def must_run_table(self, to: str) -> None:
        """Guard what the host may do even as a player. It must show them no secret."""
        if not self.runs_table:
            raise Forbidden(f"Only the host can {to}.")


WATCHER = Seat("watcher", "A spectator", "watcher")
BOT = Seat("bot", "The computer", "bot")
COMPUTER_GM = Seat(BOT.id, BOT.name, "host")
"""In a game with a GM, the computer does some or all of the GM's work, so it has that role."""
CLOCK = Seat("clock", "The clock", "host")
"""A timer does only what the host could have forced, so it acts with the host's role."""
