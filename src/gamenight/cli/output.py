"""What the commands share when they print."""

import json
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from gamenight.core import percent

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON for programs.")]
BAR_WIDTH = 30

# Names come from users, so brackets and colons in them must not be read as markup.
console = Console(markup=False, emoji=False, highlight=False)
progress_console = Console(stderr=True, markup=False, emoji=False, highlight=False)


def print_json(value: object) -> None:
    """A `Fraction` is written as a string such as "7/24"."""
    print(json.dumps(value, default=str))


def bar(share: Fraction | float) -> str:
    block = "#" if console.options.ascii_only else "█"
    return block * round(share * BAR_WIDTH)


def print_chances(heading: str, chances: Mapping[str, Fraction]) -> None:
    table = Table(heading, "Chance", "Exactly", "", box=None)
    most = max(chances.values())
    for outcome, chance in chances.items():
        table.add_row(outcome, percent(chance), str(chance), bar(chance / most))
    console.print(table)
