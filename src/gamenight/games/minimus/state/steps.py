"""What is under way at the table: a scene, rolls, a round of cards, bids and votes."""

from typing import Annotated, Literal

from msgspec import Meta

from gamenight.core import Id, Line, Name, PictureId, Prose, Record
from gamenight.games.minimus.state.people import (
    MAX_GOALS,
    MAX_WOUNDS,
    ArmorLevel,
    Bennies,
    Condition,
    Count,
    Detail,
    Label,
    Sentence,
    WeaponLevel,
    Wound,
)

MAX_DETAILS = 40
MAX_PEOPLE = 120
MAX_REROLLS = 40
DECK_SIZE = 54

Ids = Annotated[list[Id], Meta(max_length=MAX_PEOPLE)]
GoalIds = Annotated[list[Id], Meta(max_length=MAX_GOALS)]
Target = Annotated[int, Meta(ge=-999, le=999)]
Face = Annotated[int, Meta(ge=1, le=20)]
Card = Annotated[int, Meta(ge=0, lt=DECK_SIZE)]
Outcome = Literal["miss", "no-wound", "wound-1", "wound-2", "wound-3", "out", "may-be-dead"]


class Asker(Record):
    character: Id
    noes: Annotated[int, Meta(ge=0, le=1)] = 0


class Scene(Record):
    """`askers` are those with a clarifying question left, starting with whose turn it is."""

    id: Id
    title: Name
    setting: Prose = ""
    details: Annotated[list[Detail], Meta(max_length=MAX_DETAILS)] = []
    askers: Annotated[list[Asker], Meta(max_length=MAX_PEOPLE)] = []
    question: Line | None = None
    """What the first asker has asked. It is empty if they asked aloud."""
    flaws_paid: Ids = []
    picture: PictureId = ""
    away: Ids = []
    """The characters who are not in this scene."""
    askers_away: Annotated[list[Asker], Meta(max_length=MAX_PEOPLE)] = []
    """Those of them who have a question to ask, should they come in."""


class Words(Record):
    """Words from `speaker`'s failure or wound. Those in `passed` have acted without them."""

    id: Id
    text: Sentence
    speaker: Id
    passed: Ids = []


class Part(Record):
    """A named part of a roll's bonus. `cancelled_by` is the use of an ability that lifts it."""

    name: Line
    value: Annotated[int, Meta(ge=-99, le=99)]
    cancelled_by: Id | None = None


class Side(Record):
    """One actor's half of a roll. Each try is one die, or a pair of which the lower counts."""

    actor: Id
    skill: Name
    parts: Annotated[list[Part], Meta(max_length=MAX_PEOPLE + 10)]
    tries: Annotated[
        list[Annotated[list[Face], Meta(min_length=1, max_length=2)]],
        Meta(max_length=MAX_REROLLS + 1),
    ] = []
    goal_rerolls: Annotated[list[Id], Meta(max_length=MAX_REROLLS)] = []
    described: bool = True
    """False until the side that was rolled against has had its chance to add details."""
    stands: bool = False
    gives_in: bool = False
    words: Line | None = None
    rewarded: bool = False
    """This failure has earned its nomination."""


class Blow(Record):
    """What makes an opposed roll an attack. `before` is the target's condition until it landed."""

    weapon_name: Name
    weapon: WeaponLevel
    armor: ArmorLevel
    outcome: Outcome | None = None
    before: Condition | None = None


class Contest(Record):
    """A roll: one side against `target`, or two sides against each other."""

    id: Id
    sides: Annotated[list[Side], Meta(min_length=1, max_length=2)]
    target: Target | None = None
    blow: Blow | None = None
    patient: Id | None = None
    healed: Wound | None = None
    secret: bool = False
    settled: bool = False
    held: bool = False
    """It is one of several simultaneous actions, and lands when the last of them is done."""
    aside: bool = False
    """It was called for, or made out of turn, so it is not the round's action."""


class Call(Record):
    """The GM has asked for a roll. Those who were asked together share an `id`."""

    character: Id
    skill: Label
    target: Target
    id: Id = ""


class Slot(Record):
    """One actor's place in a round. `declaration` is empty if it was spoken."""

    actor: Id
    declaration: Line | None = None
    card: Card | None = None
    face_up: bool = False
    trade_with: Id | None = None
    done: bool = False
    trades: Count = 0


class Round(Record):
    id: Id
    number: Count
    phase: Literal["declaring", "trading", "acting"] = "declaring"
    slots: Annotated[list[Slot], Meta(max_length=DECK_SIZE)] = []


class Payment(Record):
    """`goals` names a goal once for each bennie taken from it."""

    general: Bennies = 0
    goals: Ids = []


class Use(Record):
    """A use of a special ability, with all that a veto must give back."""

    id: Id
    actor: Id
    ability: Name
    text: Line = ""
    paid: Payment | None = None
    patient: Id | None = None
    healed: Annotated[list[Wound], Meta(max_length=MAX_WOUNDS)] = []
    contested: bool = False
    tied: bool = False
    """The bids were equal. Nothing was used, and it is here only to be shown."""


class Bid(Record):
    """`by` is the seat that sealed it, the only one that may look at it again."""

    bennies: Bennies = 0
    goals: GoalIds = []
    details: Ids = []
    text: Line = ""
    by: Id = ""


class Bidder(Record):
    """`declared` comes true if the bid wins, and with `as_detail` it joins the scene."""

    actor: Id
    ability: Name
    bid: Bid | None = None
    declared: Line = ""
    as_detail: bool = False


class Clash(Record):
    """Two special abilities in opposition."""

    id: Id
    bidders: Annotated[list[Bidder], Meta(min_length=2, max_length=2)]


class Claim(Record):
    """A bennie that awaits a second, or a goal or flaw bennie that awaits the GM."""

    id: Id
    character: Id
    kind: Literal["nomination", "goal", "flaw"]
    by: Id
    reason: Line = ""
    goal: Id | None = None
    roll: Id | None = None
    """The failure that a nomination is for."""


class Proposal(Record):
    """An ability that a character would learn, until the table agrees."""

    id: Id
    character: Id
    ability: Name
    players: Ids = []
    gm: bool = False
