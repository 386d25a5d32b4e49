"""The `gamenight` command."""

import io
import os
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Annotated, NoReturn

import typer

from gamenight import __version__
from gamenight.core import Problem

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"gamenight {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version)
    ] = False,
) -> None:
    """A table that referees Minimus, a light d20 game and Minifigz in the browser.

    With no command, it serves.
    """


for _name in ("hosting", "dice", "minimus", "d20", "minifigz"):
    if find_spec(f"gamenight.cli.{_name}"):
        app.add_typer(
            import_module(f"gamenight.cli.{_name}").app,
            name=None if _name in ("hosting", "dice") else _name,
        )


def _refuse(sentence: str) -> NoReturn:
    print(" ".join(sentence.split()), file=sys.stderr)
    sys.exit(2)


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0][:1] == "-" and arguments[0] not in ("--help", "--version")):
        arguments.insert(0, "serve")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A Windows pipe cannot encode every name.
    try:
        sys.exit(app(arguments, prog_name="gamenight", standalone_mode=False))
    except Problem as problem:
        _refuse(str(problem))
    except typer.Abort:
        sys.exit(130)
    except typer.TyperException as error:
        _refuse(error.format_message() or "Choose one of the commands above.")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
