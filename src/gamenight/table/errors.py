"""The ways in which a table, rather than its game, says no."""

from gamenight.core import Problem


class Unauthorized(Problem):
    status = 401

    def __init__(
        self, why: str = "This link does not open this table; ask the host for a new one."
    ) -> None:
        super().__init__(why)


class NotFound(Problem):
    status = 404


class Busy(Problem):
    status = 429


class InternalError(Problem):
    """Our mistake or damaged data, confined to one table."""

    status = 500


def no_such_table() -> NotFound:
    return NotFound("There is no such table here; it may have been deleted.")
