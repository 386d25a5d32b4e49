"""`gamenight adventure`: the shipped adventures, and how your own notes will be read."""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.table import Table

from gamenight.cli.output import AsJson, console, print_json
from gamenight.core import Malformed, counted

app = typer.Typer(help="Adventures in Markdown.", no_args_is_help=True)


@app.command("list")
def list_(as_json: AsJson = False) -> None:
    """The adventures that come with Game Night."""
    from gamenight.lab.adventures.shelf import shelf

    if as_json:
        print_json(msgspec.to_builtins(shelf()))
        return
    table = Table("Id", "Game", "Title", "Evenings", box=None)
    table.columns[0].no_wrap = True
    for each in shelf().adventures:
        table.add_row(each.id, each.game, each.title, str(each.sessions))
    console.print(table)


@app.command()
def show(
    adventure_id: Annotated[str, typer.Argument(metavar="ID", help="As `list` gives it.")],
    as_json: AsJson = False,
) -> None:
    """Print a shipped adventure's Markdown."""
    from gamenight.lab.adventures.shelf import shipped

    text = shipped(adventure_id)
    if as_json:
        print_json({"id": adventure_id, "text": text})
    else:
        sys.stdout.buffer.write(text.encode())  # Saved to a file, it must be UTF-8 everywhere.


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="Notes in Markdown, or a zip with pictures.")],
    game: Annotated[str, typer.Option(help="For notes that do not name their game.")] = "",
    as_json: AsJson = False,
) -> None:
    """What a table would understand of your notes, and each line that it would not."""
    from gamenight.core.adventure import AdventureDraft
    from gamenight.lab.adventures import checks
    from gamenight.lab.adventures.files import AdventureFile

    try:
        with file.open("rb") as opened:
            adventure = AdventureFile(opened).unpacked()
    except OSError as error:
        raise Malformed(f"“{file}” cannot be read: {error.strerror}.") from None
    found = checks.check(AdventureDraft(adventure.text, game.lower(), adventure.files))
    if as_json:
        notes = msgspec.to_builtins(found.notes)
        print_json(
            {"game": found.game, "title": found.title, "counts": found.counts, "notes": notes}
        )
        return
    print(f"{found.title or file.name} ({found.game}): {found.summary}")
    for note in found.notes:
        print(f"Line {note.line}: {note.text}")
    print(f"{counted(len(found.notes), 'line')} to look at." if found.notes else "All understood.")
