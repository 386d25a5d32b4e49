"""The types of the view."""

from typing import Literal

from gamenight.core import Shown
from gamenight.games.minifigz.model.field.geometry import Point
from gamenight.games.minifigz.model.kits.look import Look
from gamenight.games.minifigz.state.army import Army
from gamenight.games.minifigz.state.battle import (
    Boost,
    BotName,
    Dropped,
    Orders,
    Phase,
    Rules,
    Ruling,
)
from gamenight.games.minifigz.state.field import Field
from gamenight.games.minifigz.state.kit import Item
from gamenight.games.minifigz.state.looks import Photo


class WeaponView(Shown):
    """`range` is that of a shot or, for a `melee` weapon, of a throw."""

    name: str
    melee: bool
    range: int


class KitView(Shown):
    """`items`, `weapons` and `parts` are the lists that `drop`, `uses` and `lose_part` count in."""

    text: str
    words: str
    look: Look
    blocks: int
    disposables: int
    items: list[Item]
    weapons: list[WeaponView]
    parts: list[str]
    range: int


class FigureView(Shown, omit_defaults=True, gc=False):
    """`kit` is a place in the view's `kits`. With no `blocks` the figure lies where it fell.

    `move` is its allowance now (a rider's is its mount's), and `powers` its unspent disposable
    ones. It is `ready` if it can be selected now, and a `steed` if it only carries.
    """

    id: int
    side: int
    name: str
    kit: int
    x: float
    y: float
    radius: float
    reach: float
    move: int
    blocks: int
    ready: bool = False
    penny: bool = False
    moved: bool = False
    riding: int | None = None
    seats: int = 0
    big: bool = False
    steed: bool = False
    charged: tuple[int, ...] = ()
    powers: int = 0
    boost: Boost | None = None
    ask_first: bool = False
    can_lose_part: bool = False
    handless: bool = False


class SideView(Shown):
    """With no `seat` the host runs it. `left` is the price of its survivors.

    The whole `army` is sent only during setup and at the end.
    """

    name: str
    army_name: str
    army: Army | None
    seat: str | None
    bot: BotName | None
    orders: Orders
    standing: int
    price: int
    left: int
    held: int
    gave_up: bool


class StepView(Shown):
    """`side` must answer. In a retreat `figure` flees to `to` and `attackers` may strike it;
    in a brace they are about to, or to `ram` it.
    """

    id: int
    kind: Literal["retreat", "brace"]
    side: int
    figure: int
    attackers: list[int]
    to: Point | None
    ram: bool = False


class Outcome(Shown):
    """Only a battle with a goal or a turn limit has a `winner`."""

    text: str
    winner: int | None


class Named(Shown):
    id: str
    name: str


class NamedField(Shown):
    """The random field has no `field` to show."""

    id: str
    name: str
    field: Field | None


class Catalogue(Shown):
    fields: list[NamedField]
    armies: list[Named]
    bots: list[Named]


class BattleView(Shown):
    """`order` lists the sides of this phase, and `active` has `picks` figures left to select.

    `ranking` is by initiative or, in setup, by who sets up first. `cannot_start` and `catalogue`
    are for setup. The field is `landscaped` once it has been changed by hand. `initials` has
    an entry for each figure, and no two of one side are alike.
    """

    floor: bool
    rules: Rules
    field: Field
    landscaped: bool
    rematches: int
    flag_radius: float
    phase: Phase
    turn: int
    headline: str
    ranking: list[int]
    order: list[int]
    active: int | None
    picks: int
    step: StepView | None
    sides: list[SideView]
    kits: list[KitView]
    photos: list[Photo]
    figures: list[FigureView]
    initials: tuple[str, ...]
    dropped: list[Dropped]
    rulings: list[Ruling]
    outcome: Outcome | None
    paused: bool
    cannot_start: str
    catalogue: Catalogue | None
