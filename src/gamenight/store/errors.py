"""What can go wrong with the database, in words for its users."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from gamenight.core import Problem

log = logging.getLogger("gamenight")


class Conflict(Exception):
    """Another writer got there first, the command's id is a repeat, or the table is gone."""


class Unavailable(Problem):
    status = 503


class Unusable(Problem):
    """This database cannot be opened, and trying again will not help."""


def cause_of(error: Exception) -> str:
    return str(getattr(error, "orig", error)).strip().splitlines()[0].rstrip(".")


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except IntegrityError as error:
        raise Conflict from error
    except SQLAlchemyError as error:
        cause = cause_of(error)
        log.error("The database failed: %s", cause)
        if any(words in cause for words in ("disk is full", "No space left", "disk I/O error")):
            raise Unavailable(
                "The server's disk is full or failing, so that was not saved; "
                "everything before it is safe."
            ) from error
        raise Unavailable(
            "The server cannot reach its database just now; it is safe to try again."
        ) from error
