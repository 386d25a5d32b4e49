"""`gamenight minifigz`: the odds of an attack, with the commands for armies and the lab."""

from fractions import Fraction
from typing import Annotated, Literal

import typer

from gamenight.cli import minifigz_armies, minifigz_lab
from gamenight.cli.output import AsJson, console, print_chances, print_json, progress_console
from gamenight.core import Modifier, percent
from gamenight.core.text.typed_lines import quoted

app = typer.Typer(help="Minifigz: prices, attacks and simulated battles.")
app.add_typer(minifigz_armies.app)
app.add_typer(minifigz_lab.app)


def _named(modifiers: tuple[Modifier, ...]) -> str:
    return "".join(f" {each.value:+} ({each.name})" for each in modifiers)


def _as_meant(typed: str) -> str:
    from gamenight.games.minifigz.model.kits.notation import format_kit
    from gamenight.games.minifigz.model.kits.riders import with_rider

    kit, choice = with_rider("", typed)
    if choice:
        progress_console.print(f"{quoted(typed)} {choice}", soft_wrap=True)
    return format_kit(kit)


@app.command()
def odds(
    attacker: Annotated[list[str], typer.Option(metavar="KIT", help="Twice for a team-up.")],
    defender: Annotated[str, typer.Option(metavar="KIT")],
    thrown: Annotated[bool, typer.Option("--thrown", help="Throw melee weapons.")] = False,
    moved: Annotated[bool, typer.Option("--moved", help="The attacker moved this turn.")] = False,
    engaged: Annotated[bool, typer.Option("--engaged", help="An enemy is in reach.")] = False,
    above: Annotated[bool, typer.Option("--above", help="The attacker is higher.")] = False,
    cover: Annotated[bool, typer.Option("--cover", help="The defender is in cover.")] = False,
    charge: Annotated[
        Literal["attack", "damage"] | None,
        typer.Option(case_sensitive=False, help="Charge, for this bonus."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """The exact odds of an attack. Each attacker uses all the weapons that it can."""
    from gamenight.lab.minifigz.calculator import Duel, odds_of

    duel = Duel(
        attackers=tuple(map(_as_meant, attacker)),
        defender=_as_meant(defender),
        thrown=thrown,
        moved=moved,
        engaged=engaged,
        above=above,
        cover=cover,
        charge=charge,
    )
    found = odds_of(duel)
    lost = {str(n): Fraction(each.exact) for n, each in enumerate(found.blocks_lost) if each.value}
    if as_json:
        print_json({"kill": found.kill.exact, "blocks_lost": lost})
        return
    kill = Fraction(found.kill.exact)
    console.print(f"{found.label}: {percent(kill)} to kill ({kill})", style="bold")
    for swing in found.swings:
        dice = "the lower of 2d6" if swing.keep_lower else f"{swing.dice}d6"
        console.print(
            f"{swing.weapon}: d6{_named(swing.attack)} against d6{_named(swing.defense)} "
            f"hits {swing.hit.exact}, for {dice}{_named(swing.damage)}"
        )
    console.print(f"The first block falls at {found.needs} damage.")
    print_chances("Blocks lost", lost)
