"""Turning armies into figures on the field."""

from gamenight.core import RandBelow, Refusal, listed
from gamenight.core.text.typed_lines import quoted
from gamenight.games.minifigz.model.armies.army import muster
from gamenight.games.minifigz.model.armies.shipped import shipped_armies
from gamenight.games.minifigz.model.figures.placing import make_room
from gamenight.games.minifigz.model.figures.roster import fit_reach
from gamenight.games.minifigz.model.kits.costing import price
from gamenight.games.minifigz.model.kits.gadgets import BODIES, mount_of, rider_and_horse, seats_of
from gamenight.games.minifigz.model.kits.notation import format_kit
from gamenight.games.minifigz.model.kits.profile import BASE_RADIUS
from gamenight.games.minifigz.model.kits.spelling import mount_name
from gamenight.games.minifigz.model.setup.deployment import deploy
from gamenight.games.minifigz.state.army import Army
from gamenight.games.minifigz.state.battle import MAX_AT_A_TABLE, Battle, Figure
from gamenight.games.minifigz.state.kit import Kit


def army_for(battle: Battle, choice: Army | str, below: RandBelow) -> Army:
    """The army that a choice means. A random one is one that nobody else has, if possible."""
    if isinstance(choice, Army):
        return choice
    shipped = shipped_armies()
    if choice == "random":
        taken = [side.army for side in battle.sides]
        free = [army for army in shipped.values() if army not in taken] or list(shipped.values())
        return free[below(len(free))]
    if choice not in shipped:
        known = listed([*shipped, "random"], "or")
        raise Refusal(f"There is no ready-made army called {quoted(choice)}: choose {known}.")
    return shipped[choice]


def _add(figures: list[Figure], side: int, name: str, kit: Kit, dollars: int) -> Figure:
    body = BODIES[kit.body]
    figure = Figure(
        id=len(figures),
        side=side,
        name=name,
        kit=format_kit(kit),
        price=dollars,
        blocks=kit.blocks,
        radius=BASE_RADIUS[kit.body],
        big=body.big,
        seats=seats_of(kit),
    )
    figures.append(figure)
    return figure


def issue(figures: list[Figure], side: int, army: Army) -> None:
    """Appends an army's figures as its list gives them. A mounted kit is a rider and a horse."""
    for name, kit in muster(army):
        if kit.mounted:
            rider_kit, horse_kit = rider_and_horse(kit)
            for_horse = min(price(kit), price(mount_of(kit)))
            rider = _add(figures, side, name, rider_kit, price(kit) - for_horse)
            horse = _add(figures, side, f"{name}'s {mount_name(kit)}", horse_kit, for_horse)
            rider.riding = horse.id
            rider.radius = horse.radius
        else:
            _add(figures, side, name, kit, price(kit))


def enlist(battle: Battle, side: int, army: Army, most: int = MAX_AT_A_TABLE) -> list[Figure]:
    """Adds an army's figures, not yet placed, and returns them."""
    first = len(battle.figures)
    issue(battle.figures, side, army)
    if (count := len(battle.figures)) > most:
        raise Refusal(f"A battle holds {most} figures, horses included, and this makes {count}.")
    battle.sides[side].army = army
    battle.sides[side].placed = False
    for figure in battle.figures[first:]:
        fit_reach(figure, battle.rules)
    return battle.figures[first:]


def disband(battle: Battle, side: int) -> None:
    """Removes a side's figures. It is only for setup, since the others get new ids."""
    battle.figures = [figure for figure in battle.figures if figure.side != side]
    new_ids = {figure.id: place for place, figure in enumerate(battle.figures)}
    for figure in battle.figures:
        figure.id = new_ids[figure.id]
        figure.riding = None if figure.riding is None else new_ids[figure.riding]
    battle.rulings = []


def strike_off(battle: Battle, side: int) -> None:
    """Takes a side out of a battle in setup. Those after it move up a colour."""
    disband(battle, side)
    del battle.sides[side]
    battle.ranking = []
    for figure in battle.figures:
        if figure.side > side:
            figure.side -= 1


def line_up(battle: Battle) -> None:
    """Deploys every side that has not been placed by hand."""
    if not battle.floor:
        if any(side.placed for side in battle.sides):
            deploy(battle, [number for number, side in enumerate(battle.sides) if not side.placed])
            make_room(battle)
        else:
            deploy(battle, list(range(len(battle.sides))))
