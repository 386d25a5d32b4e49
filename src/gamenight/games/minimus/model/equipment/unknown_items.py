"""Asking whether an unknown item is a weapon, armor or neither, and remembering the answer."""

from collections.abc import Iterable, Sequence

from gamenight.core import Seat, Shown, listed
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.equipment import armory
from gamenight.games.minimus.model.equipment.armory import Gear
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.item_kinds import MAX_REMEMBERED, ItemKind, Like, RememberedKind

# The first of each sort is what one tap chooses.
_LIKES: dict[str, tuple[Like, ...]] = {
    "Weapon": ("sword", "rock", "knife", "bow", "pistol", "greatsword", "rifle", "cannon"),
    "Armor": ("mail", "leather", "plate", "power armor"),
    "Neither": ("neither",),
}


class Likeness(Shown):
    like: Like
    label: str


class ItemSort(Shown):
    label: str
    likes: list[Likeness]


class ItemQuestion(Shown):
    """`like` is the answer so far, whether it was just given or is remembered."""

    name: str
    like: Like | None
    sorts: list[ItemSort]


def _likeness(like: Like) -> Likeness:
    kind = armory.KINDS[like]
    level = kind.weapon or kind.armor
    return Likeness(like, f"{like.capitalize()} ({level})" if level else like.capitalize())


SORTS = [ItemSort(label, [_likeness(like) for like in likes]) for label, likes in _LIKES.items()]


def remembered(state: State, seat: Seat) -> list[ItemKind]:
    """The answers that this seat may know.

    What was said of a hidden NPC's item reaches players only once they see one carried.
    """
    if seat.is_host:
        return list(state.item_kinds)
    seen = {item.name for actor in cast.known_to(state, seat) for item in actor.items}
    return [
        each
        for each in state.item_kinds
        if not each.secret or any(armory.is_same_thing(each.name, name) for name in seen)
    ]


def unknown_among(gear: Iterable[Gear]) -> list[str]:
    """The names that have no level of their own, and none in the armory."""
    names: list[str] = []
    for item in gear:
        unknown = item.weapon is None and item.armor is None and not armory.kind_of(item.name)
        if unknown and not any(armory.is_same_thing(item.name, name) for name in names):
            names.append(item.name)
    return names


def questions(gear: Iterable[Gear], known_kinds: Sequence[ItemKind]) -> list[ItemQuestion]:
    answers = ((name, armory.latest_kind_of(name, known_kinds)) for name in unknown_among(gear))
    return [ItemQuestion(name, answer.like if answer else None, SORTS) for name, answer in answers]


def unanswered(gear: Iterable[Gear], known_kinds: Sequence[ItemKind]) -> str:
    """A sentence about the items that nobody has placed, if there are any."""
    names = [each.name for each in questions(gear, known_kinds) if each.like is None]
    return f"Taken as neither a weapon nor armor: {listed(names)}." if names else ""


def remember(state: State, gear: Iterable[Gear], answers: Sequence[ItemKind], secret: bool) -> None:
    for name in unknown_among(gear):
        if answer := armory.latest_kind_of(name, answers):
            alike = [each for each in state.item_kinds if each.secret == secret]
            earlier = [each for each in alike if armory.is_same_thing(each.name, name)]
            if earlier or len(alike) >= MAX_REMEMBERED:
                state.item_kinds.remove((earlier or alike)[0])
            state.item_kinds.append(RememberedKind(name, answer.like, secret))
