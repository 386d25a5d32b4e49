"""What a drawing of a figure shows."""

from functools import lru_cache

from gamenight.core import Shown
from gamenight.games.minifigz.state.kit import Body, GadgetName, Kit, Mount


class ItemLook(Shown):
    gadget: GadgetName
    called: str


class Look(Shown):
    body: Body
    mounted: bool
    mount: Mount
    items: list[ItemLook]
    big_melee: bool
    big_ranged: bool
    blocks: int
    hero: bool
    leader: bool
    kung_fu: bool
    fistproof: bool


@lru_cache(maxsize=2048)
def look(kit: Kit) -> Look:
    return Look(
        body=kit.body,
        mounted=kit.mounted,
        mount=kit.mount,
        items=[ItemLook(item.gadget, item.called) for item in kit.items],
        big_melee=any(not weapon.range for weapon in kit.big_weapons),
        big_ranged=any(weapon.range for weapon in kit.big_weapons),
        blocks=kit.blocks,
        hero=kit.hero,
        leader=kit.leader,
        kung_fu=kit.kung_fu,
        fistproof=kit.fistproof,
    )
