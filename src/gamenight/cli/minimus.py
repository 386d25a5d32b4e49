"""`gamenight minimus`: wounds and exact odds."""

from enum import StrEnum
from typing import Annotated, Literal

import typer

from gamenight.cli.output import AsJson, console, print_chances, print_json

app = typer.Typer(help="Wounds and exact odds for Minimus.", no_args_is_help=True)


class Rounding(StrEnum):
    down = "down"
    nearest = "nearest"

    @property
    def word(self) -> Literal["down", "nearest"]:
        return "down" if self is Rounding.down else "nearest"


Weapon = Annotated[int, typer.Option(min=0, max=5, help="From 0 (fists) to 5 (crew served).")]
Armor = Annotated[int, typer.Option(min=0, max=4, help="From 0 (none) to 4 (high tech).")]
Rounds = Annotated[Rounding, typer.Option(help="How a divided margin is rounded.")]
OutAt = Annotated[int, typer.Option(min=8, max=9, help="The adjusted margin that puts one out.")]
Bonus = Annotated[int, typer.Option(min=-999, max=999, help="Ranks, details, boosts and wounds.")]
Rerolls = Annotated[int, typer.Option(min=0, max=100, help="Bennies to reroll with.")]


@app.command()
def wound(
    weapon: Weapon,
    armor: Armor,
    margin: Annotated[int, typer.Option(min=0, max=9999, help="Attack total less Defense total.")],
    rounding: Rounds = Rounding.down,
    out_at: OutAt = 9,
    as_json: AsJson = False,
) -> None:
    """What a hit does."""
    from gamenight.games.minimus.model.rolls import wounds

    outcome = wounds.outcome_of(margin, weapon, armor, rounding.word, out_at)
    if as_json:
        adjusted = wounds.adjusted_margin(margin, weapon, armor, rounding.word)
        print_json({"adjusted": adjusted, "outcome": outcome})
    else:
        working = wounds.working(margin, weapon, armor, rounding.word)
        console.print(f"{wounds.OUTCOMES[outcome]}: {working}")


@app.command()
def check(
    bonus: Bonus = 0,
    target: Annotated[int, typer.Option(min=-999, max=999, help="The number to reach.")] = 12,
    rerolls: Rerolls = 0,
    as_json: AsJson = False,
) -> None:
    """The odds of a skill roll against a target number."""
    from gamenight.games.minimus.model.rolls.odds import check_odds

    success = check_odds(bonus, target, rerolls)
    if as_json:
        print_json({"success": success})
    else:
        print_chances(
            f"d20{bonus:+} against {target}", {"Success": success, "Failure": 1 - success}
        )


@app.command()
def odds(
    attack: Bonus,
    defense: Bonus,
    weapon: Weapon,
    armor: Armor,
    two_handed: Annotated[
        bool,
        typer.Option("--two-handed", help="The defender holds a two-handed weapon or a rifle."),
    ] = False,
    rounding: Rounds = Rounding.down,
    out_at: OutAt = 9,
    rerolls: Rerolls = 0,
    defender_rerolls: Rerolls = 0,
    as_json: AsJson = False,
) -> None:
    """The odds of each outcome of an attack."""
    from gamenight.games.minimus.model.rolls.odds import attack_odds
    from gamenight.games.minimus.model.rolls.wounds import OUTCOMES

    chances = attack_odds(
        attack - defense,
        weapon,
        armor,
        two_handed=two_handed,
        rounding=rounding.word,
        out_at=out_at,
        rerolls=rerolls,
        their_rerolls=defender_rerolls,
    )
    if as_json:
        print_json({"outcomes": chances})
    else:
        print_chances("Outcome", {OUTCOMES[each]: chance for each, chance in chances.items()})
