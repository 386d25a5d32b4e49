"""The owner's commands, run in this process because that is many times quicker."""

import contextlib
import io
import json

from gamenight.cli.app import app
from gamenight.server.system import SYSTEM
from gamenight.store.database import Store
from gamenight.table.create import create_table


def owner(*arguments):
    """What the command prints. A refusal is raised as its `Problem`."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        app([str(each) for each in arguments], standalone_mode=False)
    return printed.getvalue()


def backups(db):
    return json.loads(owner("backups", "--json", "--db", db))["backups"]


def titles(db):
    return sorted(
        each["title"] for each in json.loads(owner("tables", "--json", "--db", db))["tables"]
    )


def make_table(db, title):
    """The id of a new table, made without a server."""
    first = create_table(SYSTEM, "d20", title, "Host")
    with contextlib.closing(Store(str(db))) as store:
        store.create(first.game_id, first.history, first.change)
    return first.table_id
