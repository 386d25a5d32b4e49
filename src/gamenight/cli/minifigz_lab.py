"""`gamenight minifigz simulate` and `audit`: battles between bots."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from gamenight.cli.minifigz_armies import ArmyArgument, load_army, number_column
from gamenight.cli.output import AsJson, bar, console, print_json, progress_console
from gamenight.core import Malformed, counted, percent

if TYPE_CHECKING:
    from gamenight.lab.minifigz.simulation import Matchup
    from gamenight.lab.minifigz.tally import Tally

app = typer.Typer()
T = TypeVar("T")
MAX_BATTLES = 1_000_000
MAX_JOBS = 61  # what Windows allows in one pool

Seed = Annotated[int, typer.Option(help="The same seed gives the same battles.")]
Terrain = Annotated[str, typer.Option(help="A ready-made field, or random.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, help="Processes to use. Default: one for each core.")
]


def _jobs(wanted: int | None) -> int:
    from gamenight.lab.minifigz.simulation import cores

    return min(wanted or cores(), MAX_JOBS)


def _with_progress(work: Iterable[T], total: int, what: str) -> Iterator[T]:
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    quiet = not progress_console.is_terminal
    with Progress(*columns, console=progress_console, transient=True, disable=quiet) as progress:
        yield from progress.track(work, total, description=what)


@app.command()
def simulate(
    first: ArmyArgument,
    second: ArmyArgument,
    battles: Annotated[int, typer.Option(min=1, max=MAX_BATTLES, help="How many.")] = 400,
    seed: Seed = 1,
    bots: Annotated[
        str, typer.Option(help="A,B: each a bot, such as tactician, or module:Class.")
    ] = "rusher,rusher",
    terrain: Terrain = "open",
    jobs: Jobs = None,
    watch: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Only open battle N in the replay viewer."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Say how often each of two armies wins.

    They fight many times, swapping sides.
    """
    from gamenight.lab.minifigz.simulation import Matchup, battles_of
    from gamenight.lab.minifigz.tally import Tally

    names = [name.strip() for name in bots.split(",")]
    if len(names) > 2:
        raise Malformed("Give --bots one name for both armies, or two with a comma between.")
    armies = load_army(first).army, load_army(second).army
    matchup = Matchup(armies, (names[0], names[-1]), seed, terrain)
    if watch:
        _watch(matchup, watch)
        return
    tally = Tally()
    examples: dict[int | None, int] = {}  # The first battle that each army won.
    for battle in _with_progress(battles_of(matchup, battles, _jobs(jobs)), battles, "Fighting"):
        tally = tally.plus(battle)
        examples.setdefault(battle.winner, tally.battles)
    if as_json:
        print_json(_as_json(tally))
    else:
        _report(matchup, tally, examples)


def _as_json(tally: "Tally") -> dict[str, object]:
    rates = [tally.win_rate(army) for army in (0, 1)]
    return {
        "battles": tally.battles,
        "wins": tally.wins,
        "draws": tally.draws,
        "commands": tally.commands,
        "intervals": [(round(rate.low, 4), round(rate.high, 4)) for rate in rates],
        "turn_limit": tally.by_limit,
        "mean_turns": tally.turns / tally.battles,
        "mean_survivors": [tally.mean_survivors(army) for army in (0, 1)],
    }


def _share(wins: int, battles: int) -> str:
    """A percentage. Exact halves round to even, so that two shares add up to 100%."""
    exact = Fraction(wins, battles)
    rounded = round(exact, 3)
    return percent(rounded if 0 < rounded < 1 else exact)


def _report(matchup: "Matchup", tally: "Tally", examples: dict[int | None, int]) -> None:
    from gamenight.games.minifigz.model.armies.army import army_price

    headings = map(number_column, ("Price", "Wins", "95% interval", "Left"))
    table = Table("Army", "Bot", *headings, "", box=None)
    for place, army in enumerate(matchup.armies):
        rate = tally.win_rate(place)
        table.add_row(
            army.name,
            matchup.bots[place],
            f"${army_price(army)}",
            _share(tally.wins[place], tally.battles),
            f"{rate.low:.0%} to {rate.high:.0%}",
            f"{tally.mean_survivors(place):.1f}",
            bar(rate.share / 2),
        )
    console.print(table)
    console.print(
        f"{counted(tally.battles, 'battle')} of {tally.turns / tally.battles:.1f} turns "
        f"on average; {counted(tally.draws, 'draw')}; {tally.by_limit} reached the turn limit."
    )
    for place, army in enumerate(matchup.armies):
        if place in examples:
            console.print(f"To see {army.name} win, add --watch {examples[place]}")


def _watch(matchup: "Matchup", number: int) -> None:
    import msgspec

    from gamenight.cli.viewer import show_page
    from gamenight.lab.minifigz.recording import record_battle

    recording = msgspec.json.encode(record_battle(matchup, number))
    show_page("#/g/minifigz/lab/recording", "/recording.json", recording)


@app.command()
def audit(
    battles: Annotated[int, typer.Option(min=20, max=MAX_BATTLES, help="For each kit.")] = 400,
    seed: Seed = 1,
    bot: Annotated[str, typer.Option(help="Who plays both sides.")] = "spender",
    terrain: Terrain = "open",
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Measure what each gadget and power is worth in battle.

    Its listed price is shown beside that.
    """
    from gamenight.lab.minifigz.audit import KITS, findings, measure_all

    work = measure_all(battles, bot, terrain, seed, _jobs(jobs))
    found = findings(list(_with_progress(work, len(KITS), "Measuring")))
    if as_json:
        parts = [
            {"part": part, "added_to": base, "listed": listed, "worth": worth, "margin": margin}
            for part, base, listed, (worth, margin) in found
        ]
        print_json({"parts": parts})
        return
    table = Table(
        "Part", "Added to", *map(number_column, ("Listed $", "Worth $", "Give or take")), box=None
    )
    for part, base, listed, (worth, margin) in found:
        table.add_row(part, base, str(listed), f"{worth:.1f}", f"{margin:.1f}")
    console.print(table)
