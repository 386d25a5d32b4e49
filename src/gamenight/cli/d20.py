"""`gamenight d20`: ability scores, encounter difficulty, the campaign and the house rules."""

import sys
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec import to_builtins
from rich.progress import track
from rich.table import Table

from gamenight.cli.output import (
    AsJson,
    console,
    print_chances,
    print_json,
    progress_console,
)
from gamenight.core import Malformed, counted, listed, percent, signed

if TYPE_CHECKING:
    from gamenight.games.d20.state.house_rules import HouseRules
    from gamenight.games.d20.state.terms import HeroClass

app = typer.Typer(help="The d20 game: scores, fights, the campaign and house rules.")
Seed = Annotated[int | None, typer.Option(help="Gives the same dice each time.")]
MAX_FIGHTS = 1_000_000
MAX_RUNS = 100_000


def _check_range(option: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise Malformed(f"{option} must be from {low} to {high:,}, not {value}.")


def _read_dice(text: str) -> list[int]:
    faces = text.replace(",", " ").split()
    if len(faces) != 3 or not set(faces) <= set("123456"):
        raise Malformed(f"--dice takes three faces from 1 to 6, such as 1,2,5, not {text!r}.")
    return [int(face) for face in faces]


@app.command()
def scores(
    seed: Seed = None,
    dice: Annotated[str | None, typer.Option(help="Score one roll, such as 1,2,5.")] = None,
    odds: Annotated[bool, typer.Option("--odds", help="The exact chance of each score.")] = False,
    as_json: AsJson = False,
) -> None:
    """Roll six ability scores.

    Each is three dice, of which the lowest above 1 becomes a 6.
    """
    from random import Random

    from gamenight.games.d20.model.heroes.scores import score_odds, score_of, show_score

    if odds and dice is not None:
        raise Malformed("Give either --odds or --dice, not both.")
    if odds:
        chances = {str(score): chance for score, chance in score_odds().items()}
        if as_json:
            print_json({"distribution": chances})
        else:
            print_chances("Score", chances)
        return
    if dice is None:
        random = Random(seed)
        rolls = [[random.randint(1, 6) for _ in range(3)] for _ in range(6)]
    else:
        rolls = [_read_dice(dice)]
    shown = [show_score(score_of(roll)) for roll in rolls]
    if as_json:
        print_json({"scores": [{"dice": s.dice, "score": s.score, "mod": s.mod} for s in shown]})
        return
    table = Table("Dice", "Score", "Mod", box=None)
    for each in shown:
        faces = [
            f"{face}->6" if n == each.raised else str(face) for n, face in enumerate(each.dice)
        ]
        table.add_row(", ".join(faces), str(each.score), signed(each.mod).replace("−", "-"))
    console.print(table)


def _read_party(text: str) -> "list[HeroClass]":
    from gamenight.games.d20.state.terms import CLASSES

    party: list[HeroClass] = []
    for word in text.lower().replace(",", " ").split():
        hero_class = next((each for each in CLASSES if each == word), None)
        if not hero_class:
            near = get_close_matches(word, CLASSES, 1)
            hint = f"did you mean {near[0]}?" if near else f"the classes are {listed(CLASSES)}."
            raise Malformed(f"There is no class called {word!r}; {hint}")
        if hero_class in party:
            raise Malformed(f"A party has one of each class at most, and {word} is there twice.")
        party.append(hero_class)
    if not party:
        raise Malformed("--party needs at least one class, such as fighter,elf.")
    return party


def _load_house_rules(file: Path | None) -> "HouseRules":
    from gamenight.games.d20.model.house_rules_file import (
        MAX_FILE_LENGTH,
        read_house_rules,
        standard_house_rules,
    )

    if file is None:
        return standard_house_rules()
    try:
        with file.open("rb") as opened:
            return read_house_rules(opened.read(4 * MAX_FILE_LENGTH + 8))
    except OSError as error:
        raise Malformed(f"Cannot read {str(file)!r}: {error.strerror}.") from None


@app.command()
def encounter(
    party: Annotated[str, typer.Option(help="Classes, such as fighter,elf.")],
    monsters: Annotated[int, typer.Option(help="How many monsters.")],
    level: Annotated[int, typer.Option(help="The heroes' level.")] = 1,
    monster_level: Annotated[int | None, typer.Option(help="If not the heroes'.")] = None,
    ego_size: Annotated[int, typer.Option(help="How many monsters each counts as.")] = 1,
    fights: Annotated[int, typer.Option(help="How many fights to play.")] = 1000,
    seed: Seed = None,
    house: Annotated[Path | None, typer.Option(help="A house rules file.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play a fight many times through the real rules.

    Scores are rolled afresh for each.
    """
    from gamenight.games.d20.model.monsters.bestiary import Kind
    from gamenight.games.d20.state import limits
    from gamenight.lab.d20.fights import Tally, fresh_table, play_out, seeded

    classes = _read_party(party)
    rules = _load_house_rules(house)
    kind = Kind("Monster", level if monster_level is None else monster_level, size=ego_size)
    _check_range("--level", level, 1, limits.MAX_LEVEL)
    _check_range("--monsters", monsters, 1, limits.MAX_MONSTERS)
    _check_range("--monster-level", kind.level, 0, limits.MAX_MONSTER_LEVEL)
    _check_range("--ego-size", ego_size, 1, limits.MAX_SIZE)
    _check_range("--fights", fights, 1, MAX_FIGHTS)

    below = seeded(seed)
    tally = Tally()
    quiet = not progress_console.is_terminal
    for _ in track(
        range(fights), "Fighting", console=progress_console, transient=True, disable=quiet
    ):
        play_out(fresh_table(rules, classes, level, kind, monsters, below), below, tally)
    if as_json:
        sums = {key: value for key, value in to_builtins(tally).items() if key != "rounds"}
        print_json(sums | {"mean_rounds": round(tally.mean_rounds, 3)})
        return
    foes = counted(monsters, "monster" if ego_size == 1 else "ego monster")
    console.print(f"Level {level} {listed(classes)} against {foes} of level {kind.level}")
    table = Table(f"Over {counted(fights, 'fight')}", "", box=None)
    table.add_row("Victory", percent(tally.wins / fights))
    table.add_row("Someone falls", percent(tally.falls / fights))
    table.add_row("Someone dies in the fight", percent(tally.deaths / fights))
    table.add_row("Mean rounds", f"{tally.mean_rounds:.1f}")
    console.print(table)


def _load_campaign(file: Path | None) -> str:
    from gamenight.lab.adventures.files import AdventureFile
    from gamenight.lab.d20.campaign import shipped_campaign

    if file is None:
        return shipped_campaign()
    try:
        with file.open("rb") as opened:
            return AdventureFile(opened).unpacked().text
    except OSError as error:
        raise Malformed(f"Cannot read {str(file)!r}: {error.strerror}.") from None


@app.command()
def campaign(
    party: Annotated[
        str, typer.Option(help="Classes, such as fighter,elf.")
    ] = "fighter,elf,wizard,cleric",
    runs: Annotated[int, typer.Option(help="How many times to play it.")] = 100,
    seed: Seed = None,
    file: Annotated[Path | None, typer.Option(help="Your own campaign, in Markdown.")] = None,
    house: Annotated[Path | None, typer.Option(help="A house rules file.")] = None,
    as_json: AsJson = False,
) -> None:
    """Have the computer play the whole campaign many times.

    An evening is survived if the party loses none of its fights.
    """
    from gamenight.lab.d20.campaign import play_through, prepared, summarise
    from gamenight.lab.d20.fights import seeded

    classes = _read_party(party)
    _check_range("--runs", runs, 1, MAX_RUNS)
    below = seeded(seed)
    table = prepared(_load_campaign(file), _load_house_rules(house), below)
    quiet = not progress_console.is_terminal
    turns = track(range(runs), "Playing", console=progress_console, transient=True, disable=quiet)
    summary = summarise(play_through(table, classes, below) for _ in turns)
    if as_json:
        print_json(to_builtins(summary))
        return
    console.print(f"{listed(classes).capitalize()}, over {counted(runs, 'run')}")
    shown = Table("Evening", "Scenes", "Fights", "Survived", "Someone dies", box=None)
    for each in summary.sessions:
        counts = map(str, (each.session, each.scenes, each.fights))
        shown.add_row(*counts, percent(each.survived), percent(each.deaths))
    console.print(shown)
    for title, share in summary.endings.items():
        console.print(f"{percent(share)} end with “{title}”", markup=False)


@app.command("house")
def house_rules(
    file: Annotated[Path | None, typer.Argument(help="A file to check.")] = None,
    as_json: AsJson = False,
) -> None:
    """Print our house rules as a file to edit, or check one.

    Checking lists what the file changes.
    """
    from gamenight.games.d20.model.house_rules_file import (
        differences,
        standard_house_rules,
        write_house_rules,
    )

    house = _load_house_rules(file)
    if as_json:
        print_json(to_builtins(house))
    elif file is None:
        sys.stdout.write(write_house_rules(house))
    else:
        changes = differences(standard_house_rules(), house)
        console.print(f"The file is valid, and changes {counted(len(changes), 'value')}.")
        for change in changes:
            console.print(f"  {change}")
