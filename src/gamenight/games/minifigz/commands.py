"""Everything a seat can send, and the options that a table starts with."""

from typing import Annotated, Literal

from msgspec import Meta

from gamenight.core import Command, Id, Line, Record, Value
from gamenight.games.minifigz.armies.army import Army, KitText
from gamenight.games.minifigz.field.terrain import MOST_PIECES, Edge, Field, Piece
from gamenight.games.minifigz.figures.kit import MOST_INCHES, MOST_ITEMS, Item, Stat
from gamenight.games.minifigz.state import (
    MOST_AT_A_TABLE,
    MOST_SIDES,
    MOST_WAYPOINTS,
    Attacker,
    Attackers,
    Blocks,
    BotName,
    ChargeBonus,
    Count,
    FigureId,
    Goal,
    Orders,
    Pace,
    Radius,
    Reach,
    Rules,
    Seats,
    SideId,
    Spent,
    Toggles,
    Turn,
    Uses,
)

MOST_IN_A_GROUP = 40
Loose = Annotated[float, Meta(ge=-1000, le=1000)]
Aim = tuple[Loose, Loose]
"""A point that a finger may have dragged off the field; the rules bring it back on."""
Group = Annotated[tuple[FigureId, ...], Meta(max_length=MOST_IN_A_GROUP)]
PieceId = Annotated[int, Meta(ge=0, lt=MOST_PIECES)]


class SideOptions(Value, frozen=True):
    """`army` is a whole army, or the id of a ready-made one, or "random" for any of those."""

    army: Army | Id | None = None
    bot: BotName | None = None


class Options(Rules, frozen=True):
    """With `start`, and an army for every side, the table opens at the first initiative roll."""

    floor: bool = False
    field: Field | Id = "open"
    sides: Annotated[tuple[SideOptions, ...], Meta(max_length=MOST_SIDES)] = ()
    start: bool = False


# Setting up


class SetRules(Command):
    """Changes the options that are given."""

    blocks: Literal["several", "one"] | None = None
    poor_aim: Literal["once", "stacks"] | None = None
    opportunity: Literal["engaged", "any"] | None = None
    morale: bool | None = None
    reach: Reach | None = None
    long_reach: Reach | None = None
    goal: Goal | None = None
    hold_turns: Annotated[int, Meta(ge=1, le=99)] | None = None
    turn_limit: Annotated[int, Meta(ge=0, le=999)] | None = None
    real_dice: bool | None = None
    pace: Pace | None = None


class SetMode(Command):
    floor: bool


class AddSide(Command):
    """In mid-battle the new side joins in once it has an army."""

    army: Army | Id | None = None
    bot: BotName | None = None


class RemoveSide(Command):
    side: SideId


class SetArmy(Command):
    side: SideId
    army: Army | Id


class AssignSide(Command):
    """Take an open side, give one's own away, or with no `seat` leave it open."""

    side: SideId
    seat: Id | None = None


class SetField(Command):
    """A whole field, the id of a ready-made one, or "random"."""

    field: Field | Id


class ResizeField(Command):
    width: Edge
    depth: Edge


class PutPiece(Command):
    """Adds a piece of terrain, or replaces the one at `index`."""

    piece: Piece
    index: PieceId | None = None


class RemovePiece(Command):
    index: PieceId


class PlaceFlag(Command):
    to: Aim


class Place(Command):
    """Deploy by hand. The `group` keeps its formation. In mid-battle it is a host's correction."""

    figure: FigureId
    to: Aim
    group: Group = ()


class Deploy(Command):
    """Line a side up just out of range."""

    side: SideId


class RollOff(Command):
    """A die for each side: to settle a dispute, or to see who sets up first."""

    purpose: Literal["dispute", "setup"] = "dispute"
    about: Line = ""


class Start(Command):
    pass


# The turn


class RollInitiative(Command):
    pass


class ChooseOrder(Command):
    move_first: bool
    attack_first: bool


class Move(Command, omit_defaults=True):
    """Goes by `via` towards `to`, round obstacles, as far as the rules let it.

    A rider's move is its mount's. The `group` keeps its formation, `take` scrounges a dropped
    item on the way, and a Big Fig goes round little enemies unless it is to `ram` them. On the
    floor there is no `to`: the figure is only marked as having moved.
    """

    figure: FigureId
    to: Aim | None = None
    via: Annotated[tuple[Aim, ...], Meta(max_length=MOST_WAYPOINTS)] = ()
    group: Group = ()
    take: Count | None = None
    ram: bool = True


class Attack(Command, omit_defaults=True):
    """Two attackers team up. A preview with no `target` covers every enemy.

    `opportunity` is for the floor, where the rules cannot see a retreat.
    """

    attackers: Attackers
    target: FigureId | None = None
    opportunity: bool = False


class OpportunityAttack(Command, omit_defaults=True):
    """Answers a retreat. With no `attacker` the side takes its best chance.

    `target` picks between a mount and its riders.
    """

    step: Count
    attacker: Attacker | None = None
    target: FigureId | None = None


class LetGo(Command):
    """Passes up an opportunity attack."""

    step: Count


class TakeAttack(Command):
    """The target of a held attack has spent all the powers that it wants to."""

    step: Count


class UseSomething(Command):
    figure: FigureId
    what: Line = ""


class GetOn(Command):
    """Free during setup; afterwards an action."""

    figure: FigureId
    mount: FigureId


class GetOff(Command):
    """Steps down on the side nearest to `to`."""

    figure: FigureId
    to: Aim | None = None


class DoNothing(Command):
    figure: FigureId


class EndPhase(Command):
    """The rest of this side's figures stay put, or do nothing."""

    side: SideId


class Drop(Command):
    """`item` is a place in the figure's list of gadgets."""

    figure: FigureId
    item: Annotated[int, Meta(ge=0, lt=MOST_ITEMS)]


class SpendPower(Command):
    figure: FigureId
    stat: Stat


class AskFirst(Command):
    """Whether attacks on this figure wait for its player to spend a disposable power."""

    figure: FigureId
    ask: bool


class LosePart(Command):
    """`part` is a place in the figure's list of parts. One may go for each block lost."""

    figure: FigureId
    part: Annotated[int, Meta(ge=0, le=63)]


class SetOrders(Command):
    """Standing orders for a side's opportunity attacks."""

    side: SideId
    orders: Orders


class GiveUp(Command):
    side: SideId


class EndBattle(Command):
    pass


class Rematch(Command):
    """The same armies and field. With `start` it skips setting up."""

    start: bool = False


# The table's word


class Overrule(Command):
    """Holds until either figure moves or the turn ends. With nothing set it is withdrawn."""

    figure: FigureId
    target: FigureId
    reach: bool | None = None
    range: bool | None = None
    sight: bool | None = None
    cover: bool | None = None
    above: bool | None = None


class Agree(Command):
    """Sets what the game leaves to the players' agreement."""

    figure: FigureId
    move: Annotated[int, Meta(ge=0, le=MOST_INCHES)] | None = None
    reach: Reach | None = None
    radius: Radius | None = None
    seats: Seats | None = None
    big: bool | None = None
    fistproof: bool | None = None


class Correct(Command):
    """The host's correction, or anyone's on the floor. No blocks is dead."""

    figure: FigureId
    name: Annotated[str, Meta(min_length=1, max_length=80, pattern=r"\S")] | None = None
    kit: KitText | None = None
    blocks: Blocks | None = None
    penny: bool | None = None
    moved: bool | None = None
    spent: Spent | None = None
    clear_boost: bool = False


class CorrectScore(Command):
    side: SideId
    held: Turn


class SkipTo(Command):
    """Jumps to a side's go in a phase, or to a turn's initiative. A new turn clears pennies."""

    phase: Literal["initiative", "move", "attack"]
    turn: Turn | None = None
    side: SideId | None = None


# The floor


class Striker(Record, omit_defaults=True):
    """An attacker known only by its kit."""

    kit: KitText
    uses: Uses | None = None
    charge: ChargeBonus | None = None
    toggles: Toggles = Toggles()


class QuickAttack(Command):
    """Rolls an attack between kits, and changes nothing. `fleeing` makes it an opportunity one."""

    attackers: Annotated[tuple[Striker, ...], Meta(min_length=1, max_length=2)]
    defender: KitText
    fleeing: bool = False


class Ram(Command):
    figure: FigureId
    victims: Annotated[tuple[FigureId, ...], Meta(min_length=1, max_length=MOST_AT_A_TABLE)]


class Scrounge(Command):
    figure: FigureId
    item: Item


# Computer players


class SetBot(Command):
    """Hands a side to a bot or, with no `bot`, takes it back."""

    side: SideId
    bot: BotName | None = None


class PauseBots(Command):
    paused: bool


class HurryBots(Command):
    """The bots stop pausing between commands, until a person next acts."""


PLAY = frozenset(
    {
        RollInitiative,
        ChooseOrder,
        Move,
        Attack,
        OpportunityAttack,
        LetGo,
        TakeAttack,
        UseSomething,
        GetOn,
        GetOff,
        DoNothing,
        EndPhase,
        Drop,
        SpendPower,
        AskFirst,
    }
)
"""The commands that fight a battle, which are all that a bot may send."""
