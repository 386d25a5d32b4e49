"""What a line makes, as the GM sees it before it is sent."""

from collections.abc import Iterator
from itertools import groupby

from gamenight.core import Shown
from gamenight.games.d20.model.monsters.families import family_of
from gamenight.games.d20.state import Monster
from gamenight.games.d20.state.terms import Family


class GroupView(Shown):
    """Like monsters. `traits` are in words for the screen. `unseen`: players see none at first."""

    count: int
    name: str
    family: Family
    picture: str
    level: int
    size: int
    numbers: str
    traits: list[str]
    notes: str
    unseen: bool


def _traits(monster: Monster) -> Iterator[str]:
    if monster.size > 1:
        yield f"Fights like {monster.size}"
    if monster.has_special:
        leaves = "" if monster.inflicts == "none" else f": leaves a hero {monster.inflicts}"
        yield f"{monster.special or 'Special attack'} ({monster.special_attack}){leaves}"
    if monster.hidden:
        yield "Hidden"
    if monster.out_of_reach:
        yield "Out of reach"
    if monster.arrives:
        yield f"Arrives after round {monster.arrives}"


def show_groups(monsters: list[Monster]) -> list[GroupView]:
    return [
        GroupView(
            count=len(list(run)),
            name=monster.name,
            family=family_of(monster),
            picture=monster.picture,
            level=monster.level,
            size=monster.size,
            numbers=f"{monster.max_hp} hit points, armor {monster.armor_class}, "
            f"save {monster.save}, attack {monster.attack} for {monster.dice}d{monster.die}",
            traits=list(_traits(monster)),
            notes=monster.notes,
            unseen=not monster.in_sight,
        )
        for monster, run in groupby(monsters)
    ]
