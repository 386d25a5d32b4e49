"""Starts `gamenight` processes, by forking where that is on.

Importing the libraries and the games takes about a second, and the tests start some eighty
processes. A fork is still a process of its own, with its own signals, files and environment.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
from multiprocessing.connection import Connection
from pathlib import Path

from gamenight.games import GAME_IDS

# Only the layers below the table: those above note which games there are as they are imported,
# and a launcher may add one first.
PRELOADED = (
    "alembic.command",
    "anyio.to_process",
    "psycopg",
    "rich.table",
    "segno",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "starlette.applications",
    "typer",
    "uvicorn",
    "uvloop",
    "websockets.server",
    "gamenight.dice",
    "gamenight.store.database",
    *(f"gamenight.games.{game_id}.game" for game_id in GAME_IDS),
)
_forks = None


def allow_forks():
    """For pytest only: a fork would run a script's own main module again."""
    global _forks
    if "forkserver" in multiprocessing.get_all_start_methods():
        _forks = multiprocessing.get_context("forkserver")
        _forks.set_forkserver_preload(list(PRELOADED))


def start(command, env, stderr, fresh=False):
    """Like `Popen`, with a pipe for output. With `fresh`, a new interpreter starts from nothing."""
    command = [str(each) for each in command]
    if _forks and not fresh and command[0] == sys.executable and command[1] != "-c":
        return Fork(command[1:], env, stderr)
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, text=True, env=env)


class Fork:
    """The part of `Popen` that the tests use."""

    def __init__(self, arguments, env, stderr):
        reading, writing = os.pipe()
        # A `Connection` is how multiprocessing hands over an open file.
        with Connection(writing) as output, Connection(os.dup(stderr.fileno())) as errors:
            self._process = _forks.Process(target=_run, args=(arguments, env, output, errors))
            self._process.start()
        self.pid = self._process.pid
        self.stdout = os.fdopen(reading)

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("gamenight", timeout)
        return self.poll()

    def send_signal(self, number):
        os.kill(self.pid, number)

    def terminate(self):
        self._process.terminate()

    def kill(self):
        self._process.kill()


def _run(arguments, env, output, errors):
    """Does what `python ARGUMENTS` would."""
    for connection, descriptor in ((output, 1), (errors, 2)):
        os.dup2(connection.fileno(), descriptor)
        connection.close()
    sys.stdout = os.fdopen(1, "w", closefd=False)
    sys.stderr = os.fdopen(2, "w", closefd=False, buffering=1)
    os.environ.clear()
    os.environ.update(env)
    multiprocessing.set_start_method(None, force=True)
    if arguments[0] == "-m":
        sys.argv = arguments[1:]
        runpy.run_module(arguments[1], run_name="__main__", alter_sys=True)
    else:
        sys.argv = arguments
        sys.path.insert(0, str(Path(arguments[0]).parent))
        runpy.run_path(arguments[0], run_name="__main__")
