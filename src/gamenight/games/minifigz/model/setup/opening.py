"""Making a battle from a table's options, and beginning its first turn."""

from msgspec.structs import fields

from gamenight.core import EVERYONE, Context, listed, one_line, refuse
from gamenight.games.minifigz.model.field.ready_made import field_for
from gamenight.games.minifigz.model.figures.roster import in_play
from gamenight.games.minifigz.model.permissions import why_no_bots
from gamenight.games.minifigz.model.setup.muster import army_for, enlist, line_up
from gamenight.games.minifigz.model.setup.sizing import grow_to_fit
from gamenight.games.minifigz.model.setup.veterans import rearm, take_posts
from gamenight.games.minifigz.model.turns.goals import why_no_flag
from gamenight.games.minifigz.model.turns.order import begin_turn
from gamenight.games.minifigz.state.army import Army
from gamenight.games.minifigz.state.battle import SIDE_NAMES, Battle, Rules, Side
from gamenight.games.minifigz.state.field import Field
from gamenight.games.minifigz.state.options import Options, SideOptions


def set_up(options: Options, ctx: Context) -> Battle:
    wanted = list(options.sides)
    while len(wanted) < 2:
        wanted.append(SideOptions())
    battle = Battle(
        rules=Rules(**{each.name: getattr(options, each.name) for each in fields(Rules)}),
        field=field_for(options.field, ctx.below),
        sides=[Side(bot=side.bot) for side in wanted],
        floor=options.floor,
        landscaped=isinstance(options.field, Field),
    )
    if any(side.bot for side in wanted):
        refuse(why_no_bots(battle))
    for number, side in enumerate(wanted):
        if side.army is not None:
            enlist(battle, number, army_for(battle, side.army, ctx.below))
    grow_to_fit(battle, ctx)
    line_up(battle)
    if options.start:
        begin(battle, ctx)
    return battle


def why_not_ready(battle: Battle) -> str:
    """Why the armies and the field are not ready for the first turn."""
    playing = in_play(battle)
    for number, side in enumerate(battle.sides):
        if number not in playing:
            lacks = "nobody who can fight" if side.army else "no army yet"
            return f"{SIDE_NAMES[number]} has {lacks}."
    return why_no_flag(battle)


def banner(battle: Battle, side: int) -> str:
    """A side as the log names it, as in "Castle guard (Red)"."""
    army = battle.sides[side].army
    name = army and one_line(army.name)
    return f"{name} ({SIDE_NAMES[side]})" if name else SIDE_NAMES[side]


def begin(battle: Battle, ctx: Context) -> None:
    refuse(why_not_ready(battle))
    take_posts(battle.figures, deployed=not battle.floor)
    begin_turn(battle, 1)
    first, *rest = (banner(battle, side) for side in range(len(battle.sides)))
    where = ", on the floor" if battle.floor else f": {one_line(battle.field.name)}"
    text = f"{first} against {listed(rest)}{where}"
    ctx.tell(EVERYONE, text, kind="turn", rule="initiative", story="scene")


def change_army(battle: Battle, side: int, army: Army, ctx: Context) -> None:
    rearm(battle, side, army)
    grow_to_fit(battle, ctx)
    line_up(battle)
