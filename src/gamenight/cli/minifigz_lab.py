"""`gamenight minifigz simulate`, `match`, `split` and `audit`: battles between bots."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, TypeVar, cast

import typer
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from gamenight.cli.minifigz_armies import ArmyArgument, load_army, number_column
from gamenight.cli.output import AsJson, bar, console, print_json, progress_console
from gamenight.core import Malformed, counted, listed, percent
from gamenight.core.text.typed_lines import quoted

if TYPE_CHECKING:
    from gamenight.games.minifigz.state.battle import BotName
    from gamenight.lab.minifigz.balancing.even_up import Evened, Task
    from gamenight.lab.minifigz.simulation import Matchup
    from gamenight.lab.minifigz.tally import Tally

app = typer.Typer()
T = TypeVar("T")
MAX_BATTLES = 1_000_000
MAX_JOBS = 61  # what Windows allows in one pool

Seed = Annotated[int, typer.Option(help="The same seed gives the same battles.")]
Terrain = Annotated[str, typer.Option(help="A ready-made field, or random.")]
Handicap = Annotated[
    int, typer.Option(metavar="N", help="The first army is to win 50 + N battles in 100.")
]
Judge = Annotated[str, typer.Option(help="The built-in bot that plays both sides.")]
Quick = Annotated[bool, typer.Option("--quick", help="Give the estimate, and fight no battles.")]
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
def match(
    source: ArmyArgument,
    seed: Seed = 1,
    handicap: Handicap = 0,
    bot: Judge = "tactician",
    terrain: Terrain = "open",
    quick: Quick = False,
    as_json: AsJson = False,
) -> None:
    """Build an opponent that gives an army an even fight."""
    from gamenight.games.minifigz.model.armies.files import write_army

    found = _even_up(
        "match", source, seed=seed, handicap=handicap, bot=bot, terrain=terrain, quick=quick
    )
    opponent = write_army(found.armies[1], "list")
    if as_json:
        print_json({"army": opponent, **_judgement(found)})
    else:
        print(opponent, end="")


@app.command()
def split(
    source: ArmyArgument,
    seed: Seed = 1,
    handicap: Handicap = 0,
    bot: Judge = "tactician",
    terrain: Terrain = "open",
    quick: Quick = False,
    as_json: AsJson = False,
) -> None:
    """Deal one box of figures into two even armies."""
    from gamenight.games.minifigz.model.armies.files import write_army

    found = _even_up(
        "split", source, seed=seed, handicap=handicap, bot=bot, terrain=terrain, quick=quick
    )
    halves = [write_army(army, "list") for army in found.armies]
    if as_json:
        print_json({"armies": halves, **_judgement(found)})
    else:
        print("\n".join(halves), end="")


def _even_up(
    task: "Task", source: str, *, seed: int, handicap: int, bot: str, terrain: str, quick: bool
) -> "Evened":
    """Searches to the end. Its words go to standard error, so that a list can be saved as it is."""
    from gamenight.games.minifigz.bots.seating import BOTS
    from gamenight.lab.minifigz.balancing.even_up import MAX_HANDICAP, EvenUp, answers

    if bot not in BOTS:
        raise Malformed(f"There is no bot called {quoted(bot)}: choose {listed(BOTS, 'or')}.")
    if abs(handicap) > MAX_HANDICAP:
        raise Malformed(f"A handicap is from -{MAX_HANDICAP} to {MAX_HANDICAP}.")
    army = load_army(source).army
    steps = answers(EvenUp(task, (army,), handicap, cast("BotName", bot), seed, field=terrain))
    found = next(steps)
    if not quick and found.so_far is not None:
        squads = listed(f"{squad.count}x {squad.name}" for squad in found.armies[1].squads)
        progress_console.print(f"At first sight, against {squads}.", soft_wrap=True)
        with progress_console.status("Checking that in battle"):
            *_, found = steps
    how = f"after {counted(found.battles, 'battle')}" if found.battles else "by the estimate alone"
    score = found.score
    progress_console.print(
        f"{found.sentence}\nThe first army takes {score.share:.0%} of the battles "
        f"(likely {score.low:.0%} to {score.high:.0%}), {how}.",
        soft_wrap=True,
    )
    return found


def _judgement(found: "Evened") -> dict[str, object]:
    return {
        "share": round(found.score.share, 4),
        "interval": (round(found.score.low, 4), round(found.score.high, 4)),
        "battles": found.battles,
        "on_target": found.on_target,
        "sentence": found.sentence,
    }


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
            {"part": part, "added_to": base, "listed": price, "worth": worth, "margin": margin}
            for part, base, price, (worth, margin) in found
        ]
        print_json({"parts": parts})
        return
    table = Table(
        "Part", "Added to", *map(number_column, ("Listed $", "Worth $", "Give or take")), box=None
    )
    for part, base, price, (worth, margin) in found:
        table.add_row(part, base, str(price), f"{worth:.1f}", f"{margin:.1f}")
    console.print(table)
