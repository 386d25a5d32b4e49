"""Settling a dispute: by a roll, or by overruling the tape measure."""

from typing import ClassVar, Literal

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Line,
    Offer,
    Refusal,
    Seat,
    Text,
    listed,
    one_line,
    refuse,
)
from gamenight.games.minifigz.chapters.common import FIGURE, MENU, TARGET, Offers
from gamenight.games.minifigz.model.figures.roster import in_play, living, title
from gamenight.games.minifigz.model.permissions import (
    must_take_part,
    takes_part,
    why_no_field,
    why_not_fighting,
    why_not_setting_up,
)
from gamenight.games.minifigz.model.turns.roll_offs import rank, rolls_in_words
from gamenight.games.minifigz.state.battle import MAX_RULINGS, SIDE_NAMES, Battle, FigureId, Ruling

chapter = Chapter[Battle]()
# For each measurement, the words for a yes and for a no.
RULED = {
    "reach": ("in reach", "out of reach"),
    "range": ("in range", "out of range"),
    "sight": ("in sight", "out of sight"),
    "cover": ("in cover", "in the open"),
    "above": ("lower", "no lower"),
}


class RollOff(Command):
    """Rolls a die for each side: to settle a dispute `about` something, or who sets up first."""

    is_aside: ClassVar[bool] = True

    purpose: Literal["dispute", "setup"] = "dispute"
    about: Line = ""


def why_not_roll_for_setup(battle: Battle) -> str:
    return why_not_setting_up(battle, "roll for who sets up first")


@chapter.rule
def roll_off(battle: Battle, seat: Seat, command: RollOff, ctx: Context) -> None:
    must_take_part(battle, seat, "call for a roll")
    sides = list(range(len(battle.sides)))
    if command.purpose == "setup":
        refuse(why_not_roll_for_setup(battle))
        ranked = rank(battle, ctx, sides, "who sets up first")
        battle.ranking = list(ranked.ranking)
        first, *rest = (SIDE_NAMES[side] for side in ranked.ranking)
        result = f"{first} sets up first, then {listed(rest)}"
        rule = "setup"
    else:
        playing = in_play(battle)
        ranked = rank(battle, ctx, playing if len(playing) > 1 else sides, "the dispute")
        result = f"{SIDE_NAMES[ranked.ranking[0]]} wins the dispute"
        if about := one_line(command.about):
            result += f" about “{about}”"
        rule = "disputes"
    text = f"{result} ({rolls_in_words(ranked)})."
    ctx.tell(EVERYONE, text, kind="roll_off", rule=rule, data=ranked)


class Overrule(Command):
    """Overrules what was measured for `figure` attacking `target`, both `id`s in `figures`.

    Say whether the target is in `reach`, `range`, `sight` or `cover`, or the figure is `above` it.
    It holds until either moves or the turn ends. With none of those given it is withdrawn.
    """

    figure: FigureId
    target: FigureId
    reach: bool | None = None
    range: bool | None = None
    sight: bool | None = None
    cover: bool | None = None
    above: bool | None = None


def why_not_overrule(battle: Battle) -> str:
    return why_no_field(battle) or why_not_fighting(battle)


@chapter.rule
def overrule(battle: Battle, seat: Seat, command: Overrule, ctx: Context) -> None:
    must_take_part(battle, seat, "overrule a measurement")
    refuse(why_not_overrule(battle))
    figure = living(battle, command.figure)
    target = living(battle, command.target)
    if figure.side == target.side:
        raise Refusal("Overrule what lies between two enemies.")
    ruling = Ruling(**command.fields())
    said = [
        yes if value else no
        for name, (yes, no) in RULED.items()
        if (value := getattr(ruling, name)) is not None
    ]
    others = [
        each for each in battle.rulings if (each.figure, each.target) != (figure.id, target.id)
    ]
    if said:
        battle.rulings = [*others, ruling][-MAX_RULINGS:]
        text = f"overrules the tape: for {title(figure)}, {title(target)} is {listed(said)}"
    else:
        battle.rulings = others
        text = f"goes back to the tape between {title(figure)} and {title(target)}"
    ctx.tell(EVERYONE, f"{seat.name} {text}.", kind="correction", rule="disputes")


_ABOUT = Text("about", "About what", optional=True)
_DISPUTE_OFFER = Offer.of(RollOff, "Roll to settle a dispute", _ABOUT, menu=MENU, purpose="dispute")
_SETUP_OFFER = Offer.of(RollOff, "Roll for who sets up first", purpose="setup")
_OVERRULE_OFFER = Offer.of(Overrule, "Overrule", FIGURE, TARGET)


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    if not takes_part(battle, seat):
        return ()
    if not why_not_overrule(battle):
        return (_DISPUTE_OFFER, _OVERRULE_OFFER)
    if not why_not_roll_for_setup(battle):
        return (_DISPUTE_OFFER, _SETUP_OFFER)
    return (_DISPUTE_OFFER,)
