"""Battles between bots, with no table: the same commands and rules, and seeded dice."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, sqrt

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core import BOT, Command, Context, Entry, Malformed, Problem, RandBelow
from gamenight.games.minifigz.bots.base import ComputerPlayer
from gamenight.games.minifigz.chapters.play.initiative import RollInitiative
from gamenight.games.minifigz.flow import play_on
from gamenight.games.minifigz.game import GAME
from gamenight.games.minifigz.model.armies.army import kit_of
from gamenight.games.minifigz.model.field.ready_made import field_for
from gamenight.games.minifigz.model.kits.profile import BASE_RADIUS
from gamenight.games.minifigz.model.setup.muster import enlist, line_up
from gamenight.games.minifigz.model.setup.sizing import resized
from gamenight.games.minifigz.model.setup.veterans import take_posts
from gamenight.games.minifigz.model.turns.goals import share_left
from gamenight.games.minifigz.model.turns.order import answering_side, begin_turn
from gamenight.games.minifigz.state.army import Army
from gamenight.games.minifigz.state.battle import MAX_FIGURES, Battle, Rules, Side
from gamenight.games.minifigz.state.field import LONGEST_SIDE, Field
from gamenight.games.minifigz.views.types import BattleView
from gamenight.games.minifigz.views.view import view

TURN_LIMIT = 30
LAB_RULES = Rules(goal="last standing", turn_limit=TURN_LIMIT)
ROOM_FOR_A_BASE = 10
"""A field grows until it has this many times the area of the squares that the bases stand on."""
MAX_COMMANDS_IN_A_TURN = 10_000

BotMaker = Callable[[RandBelow], ComputerPlayer]


class Result(Struct, frozen=True):
    """`survivors` and `shares` (of the army's price) are for each side."""

    winner: int | None
    by_turn_limit: bool
    turns: int
    commands: int
    survivors: tuple[int, ...]
    shares: tuple[float, ...]


def roomy(field: Field, armies: Sequence[Army]) -> Field:
    squads = [(squad.count, kit_of(squad)) for army in armies for squad in army.squads]
    needed = ROOM_FOR_A_BASE * sum(
        count * (2 * BASE_RADIUS[kit.mount if kit.mounted else kit.body]) ** 2
        for count, kit in squads
    )
    if (scale := sqrt(needed / (field.width * field.depth))) <= 1:
        return field
    width, depth = (float(min(LONGEST_SIDE, ceil(n * scale))) for n in (field.width, field.depth))
    return resized(field, width, depth)


def set_up_match(
    armies: Sequence[Army], field: Field | str, dice: RandBelow, rules: Rules = LAB_RULES
) -> Battle:
    """A battle at its first initiative roll. The field grows if the armies would crowd it."""
    sides = [Side(bot="rusher") for _ in armies]
    battle = Battle(rules, roomy(field_for(field, dice), armies), sides)
    for side, army in enumerate(armies):
        enlist(battle, side, army, MAX_FIGURES)
    line_up(battle)
    take_posts(battle.figures)
    begin_turn(battle, 1)
    return battle


def play(battle: Battle, bots: Sequence[ComputerPlayer], ctx: Context) -> Iterator[Command]:
    """Plays to the end, yielding after each command."""
    commands_this_turn = 0
    play_on(battle, ctx)
    turn = battle.turn
    while battle.phase != "over":
        side = answering_side(battle)
        command = RollInitiative() if side is None else bots[side].decide(battle, side)
        if battle.turn != turn:
            turn = battle.turn
            commands_this_turn = 0
        commands_this_turn += 1
        try:
            if commands_this_turn > MAX_COMMANDS_IN_A_TURN:
                raise Malformed("It never finishes its go.")
            GAME.act(battle, BOT, command, ctx)
        except Problem as problem:
            raise Malformed(f"The bot {bots[side or 0].name} sent {command!r}: {problem}") from None
        yield command


def play_out(
    armies: Sequence[Army],
    field: Field | str,
    bots: Sequence[BotMaker],
    dice: RandBelow,
    bot_random: RandBelow,
    rules: Rules = LAB_RULES,
) -> Result:
    """Fights one battle. `bot_random` is apart from `dice`, so it tells a bot nothing of a roll."""
    return fight_out(set_up_match(armies, field, dice, rules), bots, dice, bot_random)


def fight_out(
    battle: Battle, bots: Sequence[BotMaker], dice: RandBelow, bot_random: RandBelow
) -> Result:
    ctx = Context(dice, listening=False)
    commands = sum(1 for _ in play(battle, [make(bot_random) for make in bots], ctx))
    return result_of(battle, commands)


def result_of(battle: Battle, commands: int) -> Result:
    sides = range(len(battle.sides))
    standing = [figure.side for figure in battle.figures if figure.blocks and figure.reach]
    return Result(
        winner=battle.winner,
        by_turn_limit=battle.ending == "turn limit",
        turns=battle.turn,
        commands=commands,
        survivors=tuple(standing.count(side) for side in sides),
        shares=tuple(float(share_left(battle, side)) for side in sides),
    )


def record(
    battle: Battle, bots: Sequence[BotMaker], dice: RandBelow, bot_random: RandBelow
) -> Iterator[tuple[BattleView, list[Entry]]]:
    """The battle that `fight_out` fights with the same chance: its start, then each command."""
    ctx = Context(dice)

    def frame() -> tuple[BattleView, list[Entry]]:
        shown = view(battle)
        entries = ctx.entries
        ctx.entries = []
        return replace(shown, sides=[replace(side, bot=None) for side in shown.sides]), entries

    yield frame()
    for _ in play(battle, [make(bot_random) for make in bots], ctx):
        yield frame()
