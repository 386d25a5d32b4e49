"""The ways of saying no. Each message is one sentence that a player can act on."""

from typing import ClassVar


class Problem(Exception):
    """Something a user is told about. `status` is its HTTP status."""

    status: ClassVar[int] = 400


class Malformed(Problem):
    """The input cannot be understood, whatever the state of the game."""

    status = 400


class Forbidden(Problem):
    """Another seat could do this, but this one may not."""

    status = 403


class Refusal(Problem):
    """The rules do not allow this now."""

    status = 409


def refuse(why_not: str) -> None:
    """Raises a `Refusal` if there is a reason. An offer takes the same text as its `why_not`."""
    if why_not:
        raise Refusal(why_not)


class Stale(Refusal):
    """The command answers something that is no longer being asked."""

    def __init__(self) -> None:
        super().__init__("Play had moved on before that arrived, so it was not done; look again.")
