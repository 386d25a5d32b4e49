"""Whom play is waiting for, and to do what."""

from gamenight.core import HOST, Command, Wait, counted
from gamenight.games.minifigz.model.figures.roster import title
from gamenight.games.minifigz.state.battle import SIDE_NAMES, Battle, Retreat


def awaited(battle: Battle) -> str:
    """What the answering side must do, as in "to move"."""
    step = battle.step
    if isinstance(step, Retreat):
        return f"to strike at {title(battle.figures[step.march.figure])} or let it go"
    if step:
        blow = "ram" if step.rammed else "attack"
        return f"to spend a power for {battle.figures[step.target].name} or take the {blow}"
    if battle.phase == "choose":
        return "to choose who goes first"
    if battle.phase == "move":
        return "to move"
    return f"to act with {counted(battle.picks, 'figure')}"


def wait_for(battle: Battle, side: int, occasion: str, default: Command) -> list[Wait]:
    """The wait for a side's player. Nobody waits for a bot, whose pace the players control."""
    if battle.sides[side].bot:
        return []
    seats = (battle.sides[side].seat or HOST,)
    return [Wait(occasion, seats, f"({SIDE_NAMES[side]}) {awaited(battle)}", default)]
