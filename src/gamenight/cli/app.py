"""The `gamenight` command."""

import io
import os
import sys
from typing import Annotated, NoReturn

import typer

from gamenight import __version__
from gamenight.cli import adventures, backups, d20, dice, hosting, minifigz, minimus, serve
from gamenight.core import Problem

# Typer's rich help writes "<bool>" beside every flag, as if it took a value.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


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

    With no command, it serves. After any command, -h says more about it.
    """


app.add_typer(serve.app)
app.add_typer(hosting.app)
app.add_typer(backups.app)
app.add_typer(dice.app)
app.add_typer(adventures.app, name="adventure")
app.add_typer(minimus.app, name="minimus")
app.add_typer(d20.app, name="d20")
app.add_typer(minifigz.app, name="minifigz")


def _refuse(sentence: str) -> NoReturn:
    print(" ".join(sentence.split()), file=sys.stderr)
    sys.exit(2)


def main() -> None:
    # Not an option of Typer's, which would also find it in dice such as -1+4d6kh3.
    arguments = ["--help" if each == "-h" else each for each in sys.argv[1:]]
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
