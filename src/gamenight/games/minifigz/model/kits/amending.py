"""Making one change to two versions of a kit, as when play has changed one of them."""

from typing import TypeVar

from msgspec.structs import asdict, replace

from gamenight.games.minifigz.state.kit import MAX_BIG_WEAPONS, MAX_ITEMS, Kit

Thing = TypeVar("Thing")


def amended(kit: Kit, *, before: Kit, after: Kit) -> Kit:
    """`kit` with whatever differs between `before` and `after` as `after` has it."""
    if kit == before:
        return after
    was = asdict(before)
    changes = {name: value for name, value in asdict(after).items() if value != was[name]}
    changes["items"] = _recounted(kit.items, before.items, after.items)[:MAX_ITEMS]
    big_weapons = _recounted(kit.big_weapons, before.big_weapons, after.big_weapons)
    changes["big_weapons"] = big_weapons[:MAX_BIG_WEAPONS]
    return replace(kit, **changes)


def _recounted(
    things: tuple[Thing, ...], before: tuple[Thing, ...], after: tuple[Thing, ...]
) -> tuple[Thing, ...]:
    changed = {each for each in (*before, *after) if before.count(each) != after.count(each)}
    untouched = (each for each in things if each not in changed)
    return (*untouched, *(each for each in after if each in changed))
