"""`gamenight roll` and `gamenight odds`."""

import csv
import difflib
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, groupby
from random import Random
from typing import Annotated

import typer

from gamenight import dice
from gamenight.cli.output import AsJson, bar, print_json
from gamenight.core import Malformed, percent
from gamenight.dice._request import read
from gamenight.lab.dice.outline import Outline

MAX_TIMES = 100_000
MAX_CHARACTERS = 50_000_000  # of written-out rolls, which are held until all have succeeded
CHART_ROWS = 50
RARE = 0.0005
READABLE = 10**9  # the largest denominator that fits beside the chart

app = typer.Typer(help="Roll dice and work out their odds.")

Words = Annotated[
    list[str], typer.Argument(metavar="EXPRESSION", help="Dice notation, such as 4d6kh3+2.")
]
# Without this, an expression such as -1+d6 would be taken for an option.
_KEEP_MINUS = {"ignore_unknown_options": True}
_OPTION = re.compile(r"--(?!d[0-9%f])[a-z][-a-z]*", re.IGNORECASE)


@contextmanager
def _expression(words: list[str], options: list[str]) -> Iterator[str]:
    for word in words:
        if mistyped := _OPTION.match(word):
            nearest = difflib.get_close_matches(mistyped[0], options, n=1, cutoff=0)[0]
            raise Malformed(f"There is no option {mistyped[0]}; the nearest is {nearest}.")
    try:
        yield " ".join(words)
    except dice.DiceError as error:
        raise Malformed(str(error)) from error


@app.command(context_settings=_KEEP_MINUS)
def roll(
    words: Words,
    times: Annotated[int, typer.Option(help="How many times to roll.")] = 1,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same dice.")] = None,
    as_json: AsJson = False,
) -> None:
    """Roll dice, and show every die."""
    if not 1 <= times <= MAX_TIMES:
        raise Malformed(f"--times must be from 1 to {MAX_TIMES:,}.")
    generator = Random(seed)

    def throw(sides: int, count: int, _note: str) -> list[int]:
        return [generator.randint(1, sides) for _ in range(count)]

    rolls = []
    size = 0
    with _expression(words, ["--times", "--seed", "--json"]) as text:
        request = read(text)
        if times * request.times > MAX_TIMES:
            raise Malformed(f"That makes more than {MAX_TIMES:,} rolls, so lower --times.")
        for result in chain.from_iterable(request.rolls(throw) for _ in range(times)):
            line = str(result)
            rolls.append({"total": result.total, "text": line})
            size += len(line)
            if len(rolls) == 1 and size * times * request.times > MAX_CHARACTERS:
                raise Malformed("That is too many dice to show, so roll it fewer times.")
    if as_json:
        print_json({"meaning": request.meaning, "label": request.label, "rolls": rolls})
    else:
        lines = [f"Rolling {request.meaning}", *(str(each["text"]) for each in rolls)]
        print(_encodable("\n".join(lines)))


@app.command(context_settings=_KEEP_MINUS)
def odds(
    words: Words,
    every: Annotated[bool, typer.Option("--all", help="Chart every total on its own row.")] = False,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV for a spreadsheet.")] = False,
) -> None:
    """Work out the exact chance of every total."""
    if as_json and as_csv:
        raise Malformed("Choose --json or --csv, not both.")
    with _expression(words, ["--all", "--json", "--csv"]) as text:
        found = dice.odds(text)
    if as_json:
        print_json(found.to_json())
    elif as_csv:
        _write_csv(found)
    else:
        _chart(found, every)


def _encodable(text: str) -> str:
    """A label may hold characters that this terminal has no way to show."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)


def _write_csv(found: dice.Odds) -> None:
    """Decimals come first, since a spreadsheet takes 1/6 for a date."""
    writer = csv.writer(sys.stdout, lineterminator="\n")
    names = ["chance", "at_least", "at_most"]
    writer.writerow(["total", *names, *(f"{name}_fraction" for name in names)])
    outline = Outline(found)
    exact = found.to_json()
    decimals = outline.exactly, outline.at_least, outline.at_most
    fractions = (exact[column].values() for column in ("distribution", "at_least", "at_most"))
    writer.writerows(zip(outline.totals, *decimals, *fractions, strict=True))


def _chart(found: dice.Odds, every: bool) -> None:
    outline = Outline(found)
    totals = outline.totals
    groups = [range(row, row + 1) for row in range(len(totals))] if every else _grouped(outline)
    chances = [sum(outline.exactly[group.start : group.stop]) for group in groups]
    exact = len(groups) == len(totals) and not found.cut_off
    exact = exact and all(each.denominator < READABLE for each in found.distribution.values())
    lines = [["Total", "Chance", "Exactly" if exact else "", "At least", "At most"]]
    for group, chance in zip(groups, chances, strict=True):
        low = totals[group[0]]
        high = totals[group[-1]]
        lines.append(
            [
                str(low) if low == high else f"{low} to {high}",
                percent(chance if len(groups) == 1 else min(chance, 1 - 1e-9)),
                str(found.distribution[low]) if exact else "",
                percent(outline.at_least[group[0]]),
                percent(outline.at_most[group[-1]]),
            ]
        )
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    most = max(chances)
    label = f" # {found.label}" if found.label else ""
    print(_encodable(f"Odds of {found.meaning}{label}"))
    for cells, chance in zip(lines, [0, *chances], strict=True):
        padded = [cell.rjust(width) for cell, width in zip(cells, widths, strict=True) if width]
        print("  ".join([*padded, bar(chance / most)]).rstrip())
    print(
        f"Mean {float(found.mean):,.2f}, spread (standard deviation) "
        f"{found.standard_deviation:,.2f}, median {outline.median:,}."
    )
    if found.cut_off:
        print(f"Longer explosions, with a chance of {float(found.cut_off):.1e}, are left out.")
    if len(groups) < len(totals):
        print(f"Some rows join several totals; --all shows each of the {len(totals):,}.")


def _grouped(outline: Outline) -> list[range]:
    """A screenful of rows: equal steps through the likely totals, and one for each rare end."""
    totals = outline.totals
    if len(totals) <= CHART_ROWS:
        return [range(row, row + 1) for row in range(len(totals))]
    likely = outline.likely(RARE)
    low = totals[likely[0]]
    span = totals[likely[-1]] - totals[likely[0]] + 1
    step = 1 if len(likely) <= CHART_ROWS else -(-span // CHART_ROWS)
    middle = [list(rows) for _, rows in groupby(likely, lambda row: (totals[row] - low) // step)]
    groups = [
        range(likely.start),
        *(range(rows[0], rows[-1] + 1) for rows in middle),
        range(likely.stop, len(totals)),
    ]
    return [group for group in groups if group]
