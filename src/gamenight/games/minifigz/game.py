"""Minifigz, as a table sees it."""

from gamenight.core import HOST, Flow, Game, Seat
from gamenight.games.minifigz import corrections, floor, offers
from gamenight.games.minifigz.attacking import attacks, quick
from gamenight.games.minifigz.bots import seating
from gamenight.games.minifigz.checking import faults
from gamenight.games.minifigz.commands import Options
from gamenight.games.minifigz.moving import mounts, moves, opportunity
from gamenight.games.minifigz.setup import editor, sides
from gamenight.games.minifigz.shown import Attacked, BattleView, Moved, Rammed, Ranked
from gamenight.games.minifigz.state import Battle
from gamenight.games.minifigz.turns import actions, initiative, powers
from gamenight.games.minifigz.upgrades import to_format_2
from gamenight.games.minifigz.view import view_of, waiting


def opponents(battle: Battle, seat: Seat) -> list[str] | None:
    """A bot never minds an undo, and on the floor everyone is looking at the same tablet."""
    if battle.floor:
        return []
    people = [side.seat or HOST for side in battle.sides if not side.bot]
    return [each for each in dict.fromkeys(people) if not seat.is_among((each,))]


offers.CHAPTER.waits()(waiting)

GAME = Game[Battle](
    id="minifigz",
    title="Minifigz",
    blurb="A skirmish between toy figures, on screen or on the floor with real bricks.",
    has_gm=False,
    options_type=Options,
    state_type=Battle,
    view_type=BattleView,
    entry_data=(Moved, Attacked, Rammed, Ranked),
    upgrades=(to_format_2,),
    setup=sides.set_up,
    sample=sides.set_up_sample,
    sample_seats=("Guest",),
    chapters=(
        sides.CHAPTER,
        editor.CHAPTER,
        initiative.CHAPTER,
        moves.CHAPTER,
        opportunity.CHAPTER,
        attacks.CHAPTER,
        actions.CHAPTER,
        mounts.CHAPTER,
        powers.CHAPTER,
        corrections.CHAPTER,
        floor.CHAPTER,
        quick.CHAPTER,
        seating.CHAPTER,
        offers.CHAPTER,
    ),
    view=view_of,
    open_view=True,
    flow=Flow(lambda *_: None),
    faults=faults,
    reseat=sides.reseat,
    opponents=opponents,
    bots=seating.AT_THE_TABLE,
)
