"""What the commands share when they print."""

import json
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON for programs.")]
BAR_WIDTH = 30

# Names come from users, so brackets and colons in them must not be read as markup.
console = Console(markup=False, emoji=False, highlight=False)
progress_console = Console(stderr=True, markup=False, emoji=False, highlight=False)


def print_json(value: object) -> None:
    """A `Fraction` is written as a string such as "7/24"."""
    print(json.dumps(value, default=str))


def percent(chance: Fraction | float) -> str:
    """Never rounds a possible outcome to 0% or an uncertain one to 100%.

    >>> percent(Fraction(7, 24)), percent(Fraction(1, 10**6))
    ('29.2%', '<0.1%')
    """
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1:
        return ">99.9%"
    return f"{float(chance):.1%}"


def bar(share: Fraction | float) -> str:
    block = "#" if console.options.ascii_only else "█"
    return block * round(share * BAR_WIDTH)


def print_chances(heading: str, chances: Mapping[str, Fraction]) -> None:
    table = Table(heading, "Chance", "Exactly", "", box=None)
    most = max(chances.values())
    for outcome, chance in chances.items():
        table.add_row(outcome, percent(chance), str(chance), bar(chance / most))
    console.print(table)
