"""Putting typed gear on a sheet, and previewing what it will be."""

from collections.abc import Sequence

from gamenight.core import Context, Shown
from gamenight.games.minimus.model.equipment import armory, unknown_items
from gamenight.games.minimus.model.equipment.armory import Gear
from gamenight.games.minimus.model.equipment.unknown_items import ItemQuestion
from gamenight.games.minimus.model.limits import need_room
from gamenight.games.minimus.state.item_kinds import ItemKind
from gamenight.games.minimus.state.people import MAX_ITEMS, Actor, Item


class GearPreview(Shown):
    meaning: str
    questions: list[ItemQuestion]


def outfit(
    ctx: Context, actor: Actor, gear: Sequence[Gear], known_kinds: Sequence[ItemKind]
) -> list[Item]:
    need_room(actor.items, MAX_ITEMS, "items on one sheet", adding=len(gear))
    items = [armory.make_item(ctx, each, known_kinds) for each in gear]
    for item in items:
        armory.carry(actor, item)
    return items


def preview_gear(gear: Sequence[Gear], known_kinds: Sequence[ItemKind]) -> GearPreview:
    items = (armory.make_item(Context(lambda _: 0), each, known_kinds) for each in gear)
    return GearPreview(
        ", ".join(map(armory.with_facts, items)), unknown_items.questions(gear, known_kinds)
    )
