"""The ways in which a table, rather than its game, says no."""

from gamenight.core import Problem


class Unauthorized(Problem):
    status = 401


class NotFound(Problem):
    status = 404


class Busy(Problem):
    status = 429


class InternalError(Problem):
    """Our mistake or damaged data, confined to one table."""

    status = 500


def no_such_table() -> NotFound:
    return NotFound("There is no such table here; it may have been deleted.")
