"""Finding figures and sides, and what follows from a figure's kit."""

from collections.abc import Sequence

from gamenight.core import HOST, Refusal, counted, listed
from gamenight.games.minifigz.model.kits.costing import price
from gamenight.games.minifigz.model.kits.gadgets import GADGETS
from gamenight.games.minifigz.model.kits.notation import format_kit
from gamenight.games.minifigz.model.kits.profile import BASE_RADIUS, profile
from gamenight.games.minifigz.state.battle import MAX_COUNT, SIDE_NAMES, Battle, Figure, Rules, Side
from gamenight.games.minifigz.state.kit import Kit

MAX_NAMED = 8


def title(figure: Figure) -> str:
    return f"{SIDE_NAMES[figure.side]} {figure.name}"


def roll_call(names: Sequence[str]) -> str:
    """Names for a log line or a prompt, which stays short however large the crowd."""
    if len(names) <= MAX_NAMED:
        return listed(names)
    named = names[: MAX_NAMED - 1]
    return listed([*named, counted(len(names) - len(named), "other")])


def side_at(battle: Battle, side: int) -> Side:
    if side >= len(battle.sides):
        raise Refusal(f"There is no {SIDE_NAMES[side]} side in this battle.")
    return battle.sides[side]


def figure_at(battle: Battle, figure: int) -> Figure:
    if figure >= len(battle.figures):
        raise Refusal("There is no such figure in this battle.")
    return battle.figures[figure]


def living(battle: Battle, figure: int) -> Figure:
    found = figure_at(battle, figure)
    if not found.blocks:
        raise Refusal(f"{title(found)} has fallen.")
    return found


def base_of(battle: Battle, figure: Figure) -> Figure:
    """What touches the ground: the figure's mount, or the figure itself."""
    return figure if figure.riding is None else battle.figures[figure.riding]


def riders_of(battle: Battle, mount: Figure) -> list[Figure]:
    return [each for each in battle.figures if each.riding == mount.id] if mount.seats else []


def own_radius(figure: Figure) -> float:
    """The radius of a figure's own base, since a rider's `radius` is its mount's."""
    return figure.radius if figure.riding is None else BASE_RADIUS[profile(figure.kit).kit.body]


def can_ride(figure: Figure) -> bool:
    return not (figure.big or figure.seats) and profile(figure.kit).kit.body == "minifig"


def has_hands(figure: Figure) -> bool:
    """Whether it can hold a gadget. A Big Fig may be a beast, so it must have come with one."""
    body = profile(figure.kit).kit.body
    if body != "big fig":
        return body == "minifig"
    issued = profile(figure.post.kit if figure.post else figure.kit).kit
    return any(GADGETS[item.gadget].hands for item in issued.items)


def driver_of(battle: Battle, mover: Figure, named: int | None = None) -> Figure:
    """Whose action a second-phase move is: a steed moves on the action of one of its riders."""
    if mover.reach:
        return mover
    free = [rider for rider in riders_of(battle, mover) if not rider.penny]
    return next((rider for rider in free if rider.id == named), free[0] if free else mover)


def put(battle: Battle, figure: Figure, x: float, y: float) -> None:
    """Stands a figure somewhere with its riders. What the table ruled about them lapses."""
    figure.x, figure.y = x, y
    riders = riders_of(battle, figure)
    for rider in riders:
        rider.x, rider.y = x, y
        rider.radius = figure.radius
    if battle.rulings:
        gone = {figure.id, *(rider.id for rider in riders)}
        battle.rulings = [r for r in battle.rulings if not gone & {r.figure, r.target}]


def allowance_of(battle: Battle, figure: Figure) -> int:
    mover = base_of(battle, figure)
    return profile(mover.kit).allowance + (mover.boost.move if mover.boost else 0)


def powers_left(figure: Figure) -> int:
    return max(0, profile(figure.kit).kit.disposables - figure.spent)


def wants_warning(figure: Figure) -> bool:
    """Whether a blow waits for this figure's player, who may spend a power against it."""
    return figure.ask_first and figure.blocks > 0 and powers_left(figure) > 0


def fit_reach(figure: Figure, rules: Rules) -> None:
    kit = profile(figure.kit)
    usual = max(rules.reach, rules.long_reach) if kit.long else rules.reach
    if kit.steed and not figure.big:
        figure.reach = 0.0
    else:
        figure.reach = figure.agreed_reach or usual


def refit(figure: Figure, kit: Kit, rules: Rules) -> None:
    figure.kit = format_kit(kit)
    fit_reach(figure, rules)


def reprice(figure: Figure, *, before: Kit, after: Kit) -> None:
    """Changes a price by the difference, since a rider shares its kit's price with its horse."""
    figure.price = max(0, figure.price + price(after) - price(before))


def price_of(battle: Battle, side: int) -> int:
    return sum(figure.price for figure in battle.figures if figure.side == side)


def count_free_act(battle: Battle, figure: Figure) -> None:
    side = battle.sides[figure.side]
    side.free_acts = side.free_acts % MAX_COUNT + 1


def is_in_play(battle: Battle, side: int) -> bool:
    """Whether a side has someone left to fight. On the floor, it need not list its figures."""
    found = battle.sides[side]
    if found.gave_up:
        return False
    for figure in battle.figures:
        if figure.side == side and figure.blocks and figure.reach:
            return True
    return battle.floor and found.army is None


def in_play(battle: Battle) -> list[int]:
    return [side for side in range(len(battle.sides)) if is_in_play(battle, side)]


def dice_seat(battle: Battle, side: int) -> str | None:
    """The seat whose dice a side rolls. A bot's are nobody's."""
    found = battle.sides[side]
    return None if found.bot else found.seat or HOST


def real_dice(battle: Battle) -> bool:
    return battle.floor and battle.rules.real_dice


def has_bots(battle: Battle) -> bool:
    return any(side.bot for side in battle.sides)
