"""The table's options, and its goal."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Literal, get_args

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import (
    EVERYONE,
    Blank,
    Chapter,
    Choice,
    Command,
    Context,
    Flag,
    Number,
    Offer,
    Pick,
    Seat,
    worded,
)
from gamenight.games.minifigz.chapters.common import MENU, Offers
from gamenight.games.minifigz.model.figures.roster import fit_reach
from gamenight.games.minifigz.model.permissions import must_referee, referees
from gamenight.games.minifigz.model.setup.muster import line_up
from gamenight.games.minifigz.model.turns.goals import keeping_the_flag_in_reach
from gamenight.games.minifigz.state.battle import (
    MAX_HOLD_TURNS,
    MAX_REACH,
    MAX_TURN_LIMIT,
    Battle,
    Goal,
    Pace,
    Reach,
    Rules,
)

chapter = Chapter[Battle]()
OPTION_NAMES = {
    "blocks": "Blocks lost to one hit",
    "poor_aim": "Poor aim for moving and for being engaged",
    "opportunity": "Who may strike an enemy that runs away",
    "morale": "Morale checks",
    "reach": "Reach, in inches",
    "long_reach": "Reach of huge weapons, in inches",
    "goal": "Goal",
    "hold_turns": "Turns to hold the flag",
    "turn_limit": "Turn limit (0 for none)",
    "real_dice": "Real dice on the floor",
    "pace": "The computer's pace",
}


class SetRules(Command):
    """Changes the options that are given. It is for the host, or anyone on the floor.

    One hit takes `several` `blocks` or only `one`. The two causes of `poor_aim` count `once` or
    each. An `opportunity` attack is for an `engaged` enemy or `any`. `reach` and `long_reach` (of
    huge weapons) are in inches. The `goal` "hold" is won by holding the flag for `hold_turns`. A
    `turn_limit` of 0 is none. `real_dice` is for the floor, and `pace` is the bots'.
    """

    blocks: Literal["several", "one"] | None = None
    poor_aim: Literal["once", "stacks"] | None = None
    opportunity: Literal["engaged", "any"] | None = None
    morale: bool | None = None
    reach: Reach | None = None
    long_reach: Reach | None = None
    goal: Goal | None = None
    hold_turns: Annotated[int, Meta(ge=1, le=MAX_HOLD_TURNS)] | None = None
    turn_limit: Annotated[int, Meta(ge=0, le=MAX_TURN_LIMIT)] | None = None
    real_dice: bool | None = None
    pace: Pace | None = None


@chapter.rule
def set_rules(battle: Battle, seat: Seat, command: SetRules, ctx: Context) -> None:
    must_referee(battle, seat, "change the table's options")
    changes = {
        name: value
        for name, value in command.fields().items()
        if value is not None and value != getattr(battle.rules, name)
    }
    with keeping_the_flag_in_reach(battle):
        battle.rules = replace(battle.rules, **changes)
    for figure in battle.figures:
        fit_reach(figure, battle.rules)
    if battle.phase == "setup":
        line_up(battle)
    said = " ".join(f"{OPTION_NAMES[name]}: {worded(value)}." for name, value in changes.items())
    text = f"{seat.name} changes the options. {said}" if said else "The options stay as they are."
    ctx.tell(EVERYONE, text, kind="correction", rule="setup")


def _blanks(rules: Rules, floor: bool) -> Iterator[Blank]:
    """One for each option that matters in this mode, filled in as it stands."""

    def pick(name: str, labels: dict[str, str]) -> Pick:
        choices = [Choice(value, label) for value, label in labels.items()]
        return Pick(name, OPTION_NAMES[name], choices, value=getattr(rules, name))

    def number(name: str, low: int, high: int) -> Number:
        value = getattr(rules, name)
        if value == int(value):
            return Number(name, OPTION_NAMES[name], low, high, value=int(value))
        return Number(name, OPTION_NAMES[name], low, high, optional=True)  # It holds no fraction.

    yield pick(
        "goal", {"none": "None", "last standing": "Last side standing", "hold": "Hold the flag"}
    )
    yield number("hold_turns", 1, MAX_HOLD_TURNS)
    yield number("turn_limit", 0, MAX_TURN_LIMIT)
    yield Flag("morale", OPTION_NAMES["morale"], rules.morale)
    yield pick("blocks", {"several": "Several", "one": "One"})
    yield pick("poor_aim", {"once": "−2 once", "stacks": "−2 for each"})
    if floor:
        yield Flag("real_dice", OPTION_NAMES["real_dice"], rules.real_dice)
    else:
        yield pick("opportunity", {"engaged": "A figure it fled from", "any": "Any figure"})
        yield number("reach", 1, MAX_REACH)
        yield number("long_reach", 1, MAX_REACH)
        yield pick("pace", {pace: pace.capitalize() for pace in get_args(Pace)})


@lru_cache(maxsize=256)
def _offer(rules: Rules, floor: bool) -> Offers:
    return (Offer.of(SetRules, "Options and goal", *_blanks(rules, floor), menu=MENU),)


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    return _offer(battle.rules, battle.floor) if referees(battle, seat) else ()
