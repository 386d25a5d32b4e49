"""`gamenight minifigz cost`, and reading an army named on the command line."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Column, Table

from gamenight.cli.output import AsJson, console, print_json, progress_console
from gamenight.core import Malformed, counted, one_line

if TYPE_CHECKING:
    from gamenight.games.minifigz.model.armies.files import ArmyFile

app = typer.Typer()

ArmyArgument = Annotated[
    str,
    typer.Argument(
        metavar="ARMY",
        help="A typed list, CSV, .xlsx or .ods file, - for standard input, "
        "or a ready-made army such as castle.",
    ),
]


def load_army(source: str) -> "ArmyFile":
    from gamenight.games.minifigz.model.armies.files import MAX_BYTES, ArmyFile, read_army
    from gamenight.games.minifigz.model.armies.shipped import SHIPPED_IDS, shipped_armies

    path = Path(source)
    shown = one_line(source)
    if source in SHIPPED_IDS and not path.is_file():
        return ArmyFile(shipped_armies()[source], [])
    try:
        with sys.stdin.buffer if source == "-" else path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        ready = ", ".join(SHIPPED_IDS)
        raise Malformed(f"There is no file {shown}; the ready-made armies are {ready}.") from None
    except OSError as error:
        raise Malformed(f"{shown} cannot be read: {error.strerror}.") from None
    try:
        found = read_army(data, path.stem)
    except Malformed as problem:
        raise Malformed(f"{shown}: {problem}") from None
    for note in found.notes:
        progress_console.print(note, soft_wrap=True)
    return found


def number_column(heading: str) -> Column:
    return Column(heading, justify="right")


@app.command()
def cost(
    source: ArmyArgument,
    itemised: Annotated[bool, typer.Option("--itemised", help="Show each part's price.")] = False,
    as_json: AsJson = False,
) -> None:
    """Price an army."""
    from gamenight.games.minifigz.model.armies.army import army_price, kit_of
    from gamenight.games.minifigz.model.kits import costing
    from gamenight.games.minifigz.model.kits.gadgets import allowance

    army, notes = load_army(source)
    squads = [(squad, kit_of(squad)) for squad in army.squads]
    total = army_price(army)
    if as_json:
        figures = [
            {
                "name": squad.name,
                "count": squad.count,
                "cost": costing.price(kit),
                "move": allowance(kit),
                "kit": squad.kit,
                "warnings": costing.warnings(kit),
            }
            for squad, kit in squads
        ]
        print_json({"total": total, "figures": figures, "notes": notes})
        return
    table = Table(
        number_column(""), "Figure", "Kit", *map(number_column, ("Move", "Each", "All")), box=None
    )
    for squad, kit in squads:
        each = costing.price(kit)
        cells = f'{allowance(kit)}"', f"${each}", f"${each * squad.count}"
        table.add_row(f"{squad.count}x", squad.name, squad.kit, *cells)
        if not itemised:
            continue
        for line in costing.itemise(kit):
            what = f"  {line.what}" + (f" ({line.why})" if line.why else "")
            table.add_row("", "", what, "", f"{line.dollars:+}", style="dim")
    console.print(f"{army.name}: {counted(army.size, 'figure')}, ${total}", style="bold")
    console.print(table)
    for squad, kit in squads:
        for warning in costing.warnings(kit):
            console.print(f"Warning, {squad.name}: {warning}")
