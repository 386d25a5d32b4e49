"""What a preview answers: exact odds, the choices of an attack, and the route of a move."""

from fractions import Fraction
from typing import Literal, Self

from gamenight.core import Modifier, Shown
from gamenight.games.minifigz.model.field.geometry import Point
from gamenight.games.minifigz.state.battle import Attacker, ChargeBonus, Toggles, Use

How = Literal["melee", "shot", "thrown", "fists"]
Result = Literal["missed", "survived", "down"]
Stop = Literal["arrived", "allowance", "reach", "blocked"]


class Chance(Shown):
    """`exact` is a reduced fraction, such as "7/24"."""

    exact: str
    value: float

    @classmethod
    def of(cls, chance: Fraction) -> Self:
        return cls(str(chance), float(chance))


class SwingOdds(Shown):
    """One weapon's attack roll. `by` is a place in the list of attackers.

    A hit rolls `dice` and adds `damage`; with `keep_lower` it rolls two dice and keeps one.
    """

    by: int
    weapon: str
    how: How
    attack: tuple[Modifier, ...]
    defense: tuple[Modifier, ...]
    hit: Chance
    dice: int
    keep_lower: bool
    damage: tuple[Modifier, ...]


class AttackOdds(Shown):
    """`blocks_lost[n]` is the chance of taking exactly n blocks; one goes at `needs` damage."""

    label: str
    kill: Chance
    hurt: Chance
    blocks_lost: list[Chance]
    swings: list[SwingOdds]
    armor: tuple[Modifier, ...]
    needs: int


class Option(Shown):
    """Send `attackers` and `target` as they are to make this attack."""

    attackers: list[Attacker]
    target: int
    odds: AttackOdds


class Sighting(Shown):
    """What was measured, or overruled, from the first attacker. `gap` is between the bases."""

    gap: float
    reach: bool
    range: bool
    sight: bool
    cover: bool
    above: bool
    overruled: bool


class Target(Shown):
    """`attack` is the one asked for, or None with `why_not`.

    When one target is asked about, `others` are the other weapons and charge bonuses, and
    `team_ups` the partners who could join in, each best first.
    """

    figure: int
    attack: Option | None
    why_not: str
    sighting: Sighting | None
    others: list[Option]
    team_ups: list[Option]


class AttackPreview(Shown):
    """`why_not` says why the attackers cannot act now, which hides none of the odds.

    `mounts` are what the first of them could get on instead.
    """

    targets: list[Target]
    why_not: str
    mounts: list[int]


class HitCall(Shown):
    """What a roll to hit needs. It names its `weapon` when there are several."""

    weapon: str
    text: str


class Ending(Shown):
    result: Result
    blocks_lost: int


class Call(Shown):
    """What to roll, in sentences: to hit, and then for `harm`. `endings` are those possible."""

    hits: list[HitCall]
    harm: list[str]
    endings: list[Ending]


class CalledPreview(Shown):
    """`toggles` are each attacker's, with what goes without saying filled in.

    There is a `call` if there is an attack. `why_not` is as in an `AttackPreview`.
    """

    aimed: Target
    call: Call | None
    toggles: list[Toggles]
    why_not: str


class OpportunityPreview(Shown):
    """Each figure's best attack on the one that flees, or all of one `attacker`'s, best first."""

    options: list[Option]


class KitChoice(Shown):
    uses: tuple[Use, ...]
    charge: ChargeBonus | None
    odds: AttackOdds


class QuickPreview(Shown):
    """`choices` has, for each attacker, every attack that it could make alone, best first.

    `call` and `toggles` are as in a `CalledPreview`.
    """

    odds: AttackOdds
    choices: list[list[KitChoice]]
    call: Call
    toggles: list[Toggles]


class Threat(Shown):
    """`hurt` is the chance of taking at least one block, which is the number that screens show."""

    figure: int
    kill: Chance
    hurt: Chance


class PhasePreview(Shown):
    """The side's figures that could still attack, each with the attack likeliest to hurt."""

    chances: list[Threat]


class Route(Shown):
    """`path` is walked and `beyond` is what was asked for past the `stop`.

    `length` is in inches, and `cost` counts the `slow` stretches twice. `provokes` may strike
    the figure as it leaves, `rams` stand in its way, `finds` are items it could take on the way,
    and `targets` are whom it could then attack. `risk` is the best chance to kill that those it
    provokes can choose, and `risk_with_powers` is the same if they spend disposable powers.
    """

    figure: int
    path: list[Point]
    beyond: list[Point]
    slow: list[list[Point]]
    length: float
    cost: float
    allowance: int
    stop: Stop
    stopped_by: int | None
    provokes: list[Threat]
    risk: float
    risk_with_powers: float
    charges: list[int]
    rams: list[Threat]
    finds: list[int]
    takes: int | None
    targets: list[Threat]
    note: str


class MovePreview(Shown):
    """`why_not` says why the move cannot be made now, which hides none of the routes."""

    routes: list[Route]
    why_not: str
