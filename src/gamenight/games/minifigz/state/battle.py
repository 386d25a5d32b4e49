"""What is saved of a battle. A figure's id is its place in `Battle.figures`, dead or alive."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec import field as list_field

from gamenight.core import Id, Record, Value
from gamenight.games.minifigz.state.army import Army
from gamenight.games.minifigz.state.field import Coordinate, Field
from gamenight.games.minifigz.state.kit import MAX_BLOCKS, MAX_DISPOSABLES, Item, KitText
from gamenight.games.minifigz.state.looks import Photo

MAX_SIDES = 6
MAX_FIGURES = 2000
"""In a battle of the lab. A table holds only `MAX_AT_A_TABLE`."""
MAX_AT_A_TABLE = 300
MAX_DROPPED = 400
MAX_RULINGS = 100
MAX_WAYPOINTS = 12
MAX_WEAPONS = 6
MAX_BOOST = 18
MAX_REACH = 12
MAX_HOLD_TURNS = 99
MAX_TURN_LIMIT = 999
MAX_COUNT = 10**9
LAST_TURN = 9999
SIDE_NAMES = ("Red", "Blue", "Yellow", "Green", "Purple", "Orange")

SideId = Annotated[int, Meta(ge=0, lt=MAX_SIDES)]
FigureId = Annotated[int, Meta(ge=0, lt=MAX_FIGURES)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Turn = Annotated[int, Meta(ge=0, le=LAST_TURN)]
SideIds = Annotated[list[SideId], Meta(max_length=MAX_SIDES)]
FigureIds = Annotated[tuple[FigureId, ...], Meta(max_length=MAX_FIGURES)]
Blocks = Annotated[int, Meta(ge=0, le=MAX_BLOCKS)]
Reach = Annotated[float, Meta(ge=0.25, le=MAX_REACH)]
Radius = Annotated[float, Meta(ge=0.25, le=5)]
Seats = Annotated[int, Meta(ge=0, le=12)]
Spent = Annotated[int, Meta(ge=0, le=MAX_DISPOSABLES)]
Boosted = Annotated[int, Meta(ge=0, le=MAX_BOOST)]
Spot = tuple[Coordinate, Coordinate]

Phase = Literal["setup", "initiative", "choose", "move", "attack", "over"]
BotName = Literal["random", "rusher", "cadet", "veteran", "tactician"]
Orders = Literal["ask", "always", "never"]
Goal = Literal["none", "last standing", "hold"]
ChargeBonus = Literal["attack", "damage"]
Pace = Literal["slow", "normal", "fast"]

BOT_NAMES: dict[BotName, str] = {
    "random": "Random (harmless)",
    "rusher": "Rusher (easy)",
    "cadet": "Cadet (fair)",
    "veteran": "Veteran (hard)",
    "tactician": "Tactician (hardest)",
}


class Rules(Value, frozen=True, cache_hash=True):
    """The table's options. A `turn_limit` of 0 is none; `real_dice` is for floor mode."""

    blocks: Literal["several", "one"] = "several"
    poor_aim: Literal["once", "stacks"] = "once"
    opportunity: Literal["engaged", "any"] = "engaged"
    morale: bool = False
    reach: Reach = 1.0
    long_reach: Reach = 2.0
    goal: Goal = "none"
    hold_turns: Annotated[int, Meta(ge=1, le=MAX_HOLD_TURNS)] = 3
    turn_limit: Annotated[int, Meta(ge=0, le=MAX_TURN_LIMIT)] = 0
    real_dice: bool = True
    pace: Pace = "normal"


class Boost(Value, frozen=True, omit_defaults=True):
    """Disposable powers that have been rolled. Each lasts until its stat is next used."""

    attack: Boosted = 0
    defense: Boosted = 0
    armor: Boosted = 0
    damage: Boosted = 0
    move: Boosted = 0


class Post(Value, frozen=True, omit_defaults=True, gc=False):
    """How a figure began the battle, which is how it begins a rematch.

    Corrections change this `kit` too, and play does not. There is no `spot` for a latecomer or
    on the floor, and no `blocks_lost` for one that began as fallen.
    """

    kit: KitText
    spot: Spot | None = None
    riding: FigureId | None = None
    blocks_lost: Blocks | None = 0


class Figure(Record, omit_defaults=True, gc=False):
    """`blocks` are those left, and `price` is what it cost before it dropped or found anything.

    A rider has its mount's position and radius. `reach` follows from the kit unless agreed, and is
    0 for a steed: an unarmed horse, cart or cycle, which only carries. `moved` is a first-phase
    move this turn, and `charged` holds the enemies that this move charged. One that has fallen
    had `fell_with` blocks before the last blow.
    """

    id: FigureId
    side: SideId
    name: Annotated[str, Meta(min_length=1, max_length=120)]
    kit: KitText
    price: Count
    x: Coordinate = 0.0
    y: Coordinate = 0.0
    blocks: Blocks = 1
    radius: Radius = 0.5
    reach: Annotated[float, Meta(ge=0, le=MAX_REACH)] = 1.0
    big: bool = False
    seats: Seats = 0
    riding: FigureId | None = None
    penny: bool = False
    moved: bool = False
    charged: FigureIds = ()
    spent: Spent = 0
    boost: Boost | None = None
    ask_first: bool = False
    parts_lost: Blocks = 0
    agreed_reach: Reach | None = None
    post: Post | None = None
    fell_with: Blocks = 0


class Side(Record, omit_defaults=True):
    """With no `seat` a side is open, and the host runs it. A `bot` plays in its seat's place.

    `placed` keeps a deployment made by hand, and `held` counts the turns it has held the flag.
    `free_acts` counts what its figures have done that takes no penny, such as dropping a gadget.
    """

    army: Army | None = None
    seat: Id | None = None
    bot: BotName | None = None
    orders: Orders = "ask"
    placed: bool = False
    held: Turn = 0
    gave_up: bool = False
    free_acts: Count = 0


class Dropped(Value, frozen=True):
    """A gadget on the ground."""

    id: Count
    item: Item
    x: Coordinate
    y: Coordinate


class Ruling(Value, frozen=True, omit_defaults=True):
    """What the table says of `figure` attacking `target`. None leaves the measurement alone."""

    figure: FigureId
    target: FigureId
    reach: bool | None = None
    range: bool | None = None
    sight: bool | None = None
    cover: bool | None = None
    above: bool | None = None


class Use(Value, frozen=True, omit_defaults=True):
    """A weapon, by its place, from 0, in the `weapons` of the figure's kit in the view."""

    weapon: Annotated[int, Meta(ge=0, le=31)]
    thrown: bool = False


class Toggles(Value, frozen=True, omit_defaults=True):
    """What players see on the floor, where nothing is measured. `distant` is out of reach.

    Whoever `charged` has moved. With no `above`, a rider is above anyone on foot, but is above a
    Big Fig only from the back of another.
    """

    distant: bool = False
    moved: bool = False
    engaged: bool = False
    above: bool | None = None
    cover: bool = False
    charged: bool = False


Uses = Annotated[tuple[Use, ...], Meta(max_length=MAX_WEAPONS)]


class Attacker(Value, frozen=True, omit_defaults=True):
    """A `figure`, by its `id` in the view, with the weapons that it `uses` and its `charge` bonus.

    No `uses` or `charge` means whichever is best; empty `uses` means bare hands. `toggles` are for
    the floor.
    """

    figure: FigureId
    uses: Uses | None = None
    charge: ChargeBonus | None = None
    toggles: Toggles | None = None


Attackers = Annotated[tuple[Attacker, ...], Meta(min_length=1, max_length=2)]


class March(Value, frozen=True, omit_defaults=True):
    """A move that has been ordered and not yet made. `fleeing` is one that morale forces.

    Once it is `announced`, those that it rams have had their chance to spend a power.
    """

    figure: FigureId
    points: Annotated[tuple[Spot, ...], Meta(max_length=MAX_WAYPOINTS + 1)] = ()
    take: Count | None = None
    ram: bool = True
    fleeing: bool = False
    announced: bool = False


class Retreat(Record, tag="retreat"):
    """A march held up while each of `sides` in turn takes or passes its opportunity attack."""

    id: Count
    march: March
    fled: FigureIds
    sides: SideIds


class Brace(Record, tag="brace"):
    """An attack held up while its target decides whether to spend a disposable power.

    An opportunity attack has the `retreat` that goes on after it. A ram has all who are `rammed`,
    and waits for each in turn that has asked.
    """

    id: Count
    attackers: Attackers
    target: FigureId
    opportunity: bool = False
    retreat: Retreat | None = None
    rammed: FigureIds = ()


class Battle(Record, omit_defaults=True):
    """`order` holds the sides of this phase, `active` is the one to act, and `picks` counts the
    figures it has yet to select. `ranking` is by initiative or, in setup, by who sets up first.

    The field is `landscaped` once the players have changed it by hand. On the floor, `flag_turn`
    is the turn for which they have yet to say who held the flag.
    """

    rules: Rules
    field: Field
    sides: Annotated[list[Side], Meta(min_length=2, max_length=MAX_SIDES)]
    floor: bool = False
    figures: Annotated[list[Figure], Meta(max_length=MAX_FIGURES)] = list_field(
        default_factory=list
    )
    dropped: Annotated[list[Dropped], Meta(max_length=MAX_DROPPED)] = list_field(
        default_factory=list
    )
    rulings: Annotated[list[Ruling], Meta(max_length=MAX_RULINGS)] = list_field(
        default_factory=list
    )
    phase: Phase = "setup"
    turn: Turn = 0
    ranking: SideIds = list_field(default_factory=list)
    order: SideIds = list_field(default_factory=list)
    attack_first: bool = True
    active: SideId | None = None
    picks: Annotated[int, Meta(ge=0, le=2)] = 0
    marches: Annotated[list[March], Meta(max_length=2 * MAX_FIGURES)] = list_field(
        default_factory=list
    )
    step: Retreat | Brace | None = None
    serial: Count = 0
    winner: SideId | None = None
    ending: Literal["", "last standing", "held", "turn limit", "called off"] = ""
    paused: bool = False
    hurry: bool = False
    greeted: Annotated[list[Id], Meta(max_length=64)] = list_field(default_factory=list)
    landscaped: bool = False
    rematches: Count = 0
    photos: Annotated[list[Photo], Meta(max_length=MAX_AT_A_TABLE)] = list_field(
        default_factory=list
    )
    flag_turn: Turn = 0

    def next_id(self) -> int:
        self.serial = self.serial % MAX_COUNT + 1
        return self.serial
