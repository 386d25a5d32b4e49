"""Turning armies into figures on the field."""

from msgspec.structs import replace

from gamenight.core import Below, Refusal, listed
from gamenight.games.minifigz.armies.army import Army, muster
from gamenight.games.minifigz.armies.costing import price
from gamenight.games.minifigz.armies.notation import format_kit
from gamenight.games.minifigz.armies.shipped import shipped_armies
from gamenight.games.minifigz.armies.wording import quoted
from gamenight.games.minifigz.field.placing import make_room
from gamenight.games.minifigz.figures.kit import BODIES, Kit, rider_and_horse
from gamenight.games.minifigz.figures.profile import BASE_RADIUS, profile
from gamenight.games.minifigz.figures.roster import fit_reach, refit, riders_of
from gamenight.games.minifigz.setup.deployment import deploy
from gamenight.games.minifigz.state import MOST_AT_A_TABLE, Battle, Figure


def army_for(battle: Battle, choice: Army | str, below: Below) -> Army:
    """A random army is one that nobody else has, if there is one."""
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


def _add(battle: Battle, side: int, name: str, kit: Kit, dollars: int) -> Figure:
    body = BODIES[kit.body]
    figure = Figure(
        id=len(battle.figures),
        side=side,
        name=name,
        kit=format_kit(kit),
        price=dollars,
        blocks=kit.blocks,
        radius=BASE_RADIUS[kit.body],
        big=body.big,
        seats=body.seats,
    )
    fit_reach(figure, battle.rules)
    battle.figures.append(figure)
    return figure


def enlist(battle: Battle, side: int, army: Army, most: int = MOST_AT_A_TABLE) -> None:
    """Adds an army's figures, not yet placed. A mounted kit becomes a rider and a horse."""
    recruits = muster(army)
    count = len(battle.figures) + sum(1 + kit.mounted for _, kit in recruits)
    if count > most:
        raise Refusal(f"A battle holds {most} figures, horses included, and this makes {count}.")
    battle.sides[side].army, battle.sides[side].placed = army, False
    for name, kit in recruits:
        if kit.mounted:
            rider_kit, horse_kit = rider_and_horse(kit)
            for_horse = min(price(kit), BODIES["horse"].price)
            rider = _add(battle, side, name, rider_kit, price(kit) - for_horse)
            horse = _add(battle, side, f"{name}'s horse", horse_kit, for_horse)
            rider.riding, rider.radius = horse.id, horse.radius
        else:
            _add(battle, side, name, kit, price(kit))


def enlist_again(battle: Battle) -> None:
    """Every army as it was issued, keeping what the players agreed about its figures."""
    veterans, battle.figures = sorted(battle.figures, key=lambda figure: figure.side), []
    for number, side in enumerate(battle.sides):
        if side.army:
            enlist(battle, number, side.army)
    for figure, before in zip(battle.figures, veterans, strict=True):
        kit, agreed = profile(figure.kit).kit, profile(before.kit).kit
        figure.name = before.name
        if kit.body == agreed.body and figure.riding is None and before.riding is None:
            figure.big, figure.radius = before.big, before.radius
            figure.seats = max(before.seats, len(riders_of(battle, figure)))
        figure.agreed_reach = before.agreed_reach
        kit = replace(kit, agreed_move=agreed.agreed_move, fistproof=agreed.fistproof)
        refit(figure, kit, battle.rules)


def disband(battle: Battle, side: int) -> None:
    """Only during setup, since the other figures get new ids."""
    battle.figures = [figure for figure in battle.figures if figure.side != side]
    new_ids = {figure.id: place for place, figure in enumerate(battle.figures)}
    for figure in battle.figures:
        figure.id = new_ids[figure.id]
        figure.riding = None if figure.riding is None else new_ids[figure.riding]
    battle.rulings = []


def line_up(battle: Battle) -> None:
    """Deploys every side that has not been placed by hand."""
    if not battle.floor:
        if any(side.placed for side in battle.sides):
            deploy(battle, [number for number, side in enumerate(battle.sides) if not side.placed])
            make_room(battle)
        else:
            deploy(battle, list(range(len(battle.sides))))
