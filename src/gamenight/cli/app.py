"""The `gamenight` command."""

import sys
from importlib import import_module
from importlib.util import find_spec

import typer

from gamenight.core import Problem

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def _root() -> None:
    """A table that referees Minimus, a light d20 game and Minifigz in the browser."""


for _name in ("hosting", "dice", "minimus", "d20", "minifigz"):
    if find_spec(f"gamenight.cli.{_name}"):
        app.add_typer(
            import_module(f"gamenight.cli.{_name}").app,
            name=None if _name in ("hosting", "dice") else _name,
        )


def main() -> None:
    try:
        app()
    except Problem as problem:
        print(problem, file=sys.stderr)
        sys.exit(2)
