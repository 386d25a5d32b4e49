"""One simulated battle, fought again with its log on, for the replay viewer."""

from itertools import islice
from typing import Any

from gamenight.core import Entry, Malformed, Modifier, Roll, Shown
from gamenight.games.minifigz.state.battle import SIDE_NAMES
from gamenight.games.minifigz.views.types import BattleView
from gamenight.lab.minifigz.match import record
from gamenight.lab.minifigz.simulation import Matchup

MAX_FIGURES_SHOWN = 400_000
"""Summed over the frames, each of which holds every figure. It keeps a replay under 100 MB."""


class RecordedLine(Shown):
    """The shape of a line of a table's log, which the viewer also reads."""

    revision: int
    text: str
    kind: str
    rule: str
    rolls: tuple[Roll, ...]
    modifiers: tuple[Modifier, ...]
    data: Any
    at: int = 0
    seat: str = ""


class RecordedFrame(Shown):
    revision: int
    view: BattleView
    entries: list[RecordedLine]


class Recording(Shown):
    title: str
    frames: list[RecordedFrame]


def _line(revision: int, entry: Entry) -> RecordedLine:
    return RecordedLine(
        revision=revision,
        text=entry.text,
        kind=entry.kind,
        rule=entry.rule,
        rolls=entry.rolls,
        modifiers=entry.modifiers,
        data=entry.data,
    )


def record_battle(matchup: Matchup, number: int, max_shown: int = MAX_FIGURES_SHOWN) -> Recording:
    max_frames = max_shown // sum(army.size for army in matchup.armies)
    steps = islice(record(*matchup.seating(number)), max_frames)
    frames = [
        RecordedFrame(revision, view, [_line(revision, entry) for entry in entries])
        for revision, (view, entries) in enumerate(steps)
    ]
    if frames[-1].view.phase != "over":
        raise Malformed(f"Battle {number} is too long to replay: over {max_frames} steps.")
    sides = (
        f"{SIDE_NAMES[side]} is {matchup.armies[army].name} ({matchup.bots[army]})"
        for side, army in enumerate(matchup.order_in(number))
    )
    return Recording(f"{'; '.join(sides)}.", frames)
