"""The typed `data` of log entries, from which a screen animates what happened."""

from gamenight.core import Modifier, PictureId, Shown
from gamenight.games.minifigz.model.field.geometry import Point
from gamenight.games.minifigz.model.previews import Chance, How, Result


class Stride(Shown):
    figure: int
    path: list[Point]
    charge: bool


class Moved(Shown, tag="moved", omit_defaults=True):
    """Riders go with their mount. `group` are the others who moved at the same time."""

    figure: int
    path: list[Point]
    charge: bool
    group: tuple[Stride, ...] = ()


class SwingRolled(Shown):
    """`attack` and `defense` are totals. A miss has no `damage_dice`."""

    by: int
    weapon: str
    how: How
    attack_die: int
    attack: int
    attack_modifiers: tuple[Modifier, ...]
    defense_die: int
    defense: int
    defense_modifiers: tuple[Modifier, ...]
    hit: bool
    damage_dice: list[int]
    damage_modifiers: tuple[Modifier, ...]
    damage: int


class Attacked(Shown, tag="attacked"):
    """A quick attack has no `attackers` and no `target`. A `reported` one has no dice."""

    attackers: list[int]
    target: int | None
    swings: list[SwingRolled]
    damage: int
    armor: int
    blocks_lost: int
    killed: bool
    opportunity: bool
    chance: Chance
    reported: Result | None = None


class Rammed(Shown, tag="rammed"):
    figure: int
    victim: int
    dodged: bool
    killed: bool
    wrecked: bool


class Ranked(Shown, tag="ranked"):
    """Sides from highest roll to lowest, and every die of each, rerolls included."""

    ranking: list[int]
    dice: list[list[int]]


class Pictured(Shown, tag="pictured"):
    """Naming the field's picture in the log keeps it open to a replay after the field changes."""

    picture: PictureId
