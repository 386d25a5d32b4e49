"""The monsters in the present scene, and which of them the players can see."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from gamenight.core import Refusal, listed
from gamenight.games.d20.state import Encounter, Monster, State

STAGE = "stage"


def foes(state: State) -> list[Monster]:
    """The monsters that stand in sight. Whatever players are sent depends on no others."""
    return [m for m in state.stage.monsters if m.hp and not (m.hidden or m.arrives)]


def find_foe(state: State, monster_id: str) -> Monster:
    for monster in state.stage.monsters:
        if monster.id == monster_id and monster.in_sight:
            if not monster.hp:
                raise Refusal(f"{monster.label} is already defeated.")
            return monster
    # A hidden monster gets the same answer as one that does not exist.
    raise Refusal("There is no such monster in sight.")


def every_encounter(state: State) -> list[Encounter]:
    """The present scene, and then the prepared encounters."""
    return [state.stage, *state.encounters]


def every_monster(state: State) -> list[Monster]:
    """The saved monsters, and those of every encounter."""
    placed = [monster for encounter in every_encounter(state) for monster in encounter.monsters]
    return state.saved + placed


def find_encounter(state: State, encounter_id: str) -> Encounter:
    for encounter in every_encounter(state):
        if encounter.id == (encounter_id or STAGE):
            return encounter
    raise Refusal("There is no such encounter.")


def current_target(state: State, monster: Monster, target: int) -> int:
    """One of its targets as it is now. Monsters roll no d20s, so being hindered lowers these."""
    if "hindered" in monster.conditions:
        return target - state.house.conditions.hindered
    return target


def bring_into_sight(state: State, newcomers: Sequence[Monster]) -> None:
    """Reveals monsters, and numbers those that share a name, counting only those in sight."""
    new = {monster.id for monster in newcomers}
    seen = [m for m in state.stage.monsters if m.in_sight and m.id not in new]
    names = Counter(monster.name for monster in (*seen, *newcomers))
    taken = {(monster.name, monster.number or 1) for monster in seen}
    for monster in newcomers:
        monster.hidden = False
        monster.arrives = 0
        if names[monster.name] == 1:
            monster.number = 0
        elif not monster.number or (monster.name, monster.number) in taken:
            monster.number = next(n for n in count(1) if (monster.name, n) not in taken)
        taken.add((monster.name, monster.number))


def with_counts(phrases: Iterable[str]) -> str:
    """Lists each phrase once, with how often it occurs.

    >>> with_counts(["Orc", "Troll", "Orc"])
    'Orc ×2 and Troll'
    """
    counts = Counter(phrases)
    return listed(
        phrase if times == 1 else f"{phrase} ×{times}" for phrase, times in counts.items()
    )


def names_with_counts(monsters: Iterable[Monster]) -> str:
    return with_counts(monster.name for monster in monsters)


def locate_monster(state: State, monster_id: str) -> tuple[Monster, list[Monster]]:
    """Any monster at all, and the list that holds it. For the GM only."""
    for place in (state.stage.monsters, state.saved, *(e.monsters for e in state.encounters)):
        for monster in place:
            if monster.id == monster_id:
                return monster, place
    raise Refusal("There is no such monster.")


def namesakes(monster: Monster, place: list[Monster]) -> list[Monster]:
    """The monster and the others of its name that arrive with it."""
    return [each for each in place if (each.name, each.arrives) == (monster.name, monster.arrives)]
