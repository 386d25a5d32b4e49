"""What play is waiting for. Both kinds are derived from the saved state, and are public."""

from msgspec import Struct

from gamenight.core.records import Command


class Wait(Struct):
    """`what` completes "Waiting for Ann ...", as in "to flip a card".

    `default` is the command that the host forces to move on; it is sent as the host.
    """

    id: str
    seats: tuple[str, ...]
    what: str
    default: Command | None = None


class Timer(Struct):
    """The table sends `command` as `CLOCK`, `seconds` after it first sees this `id`."""

    id: str
    seconds: float
    command: Command
