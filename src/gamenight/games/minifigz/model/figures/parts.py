"""The parts and powers that go with lost blocks."""

from functools import lru_cache

from msgspec.structs import replace

from gamenight.games.minifigz.model.kits.gadgets import DEFLECTION
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.kits.spelling import big_weapon_name
from gamenight.games.minifigz.state.battle import Figure
from gamenight.games.minifigz.state.kit import STATS, Kit


@lru_cache(maxsize=1024)
def parts_of(kit: Kit) -> list[tuple[str, Kit]]:
    """Each part or power that a figure could lose, with its kit after the loss."""
    items = kit.items
    big = kit.big_weapons
    parts = [
        (item.name, replace(kit, items=items[:place] + items[place + 1 :]))
        for place, item in enumerate(items)
    ]
    parts += [
        (big_weapon_name(weapon), replace(kit, big_weapons=big[:place] + big[place + 1 :]))
        for place, weapon in enumerate(big)
    ]
    if kit.deflect:
        parts.append(("deflection", replace(kit, deflect=False, defense=kit.defense - DEFLECTION)))
    parts += [
        (f"+1 {stat}", replace(kit, **{stat: getattr(kit, stat) - 1}))
        for stat in STATS
        if getattr(kit, stat) > (DEFLECTION if stat == "defense" and kit.deflect else 0)
    ]
    if kit.kung_fu:
        parts.append(("Kung Fu", replace(kit, kung_fu=False)))
    if kit.flying:
        parts.append(("flying", replace(kit, flying=False)))
    return parts


def can_lose_part(figure: Figure) -> bool:
    kit = profile(figure.kit).kit
    return 0 < figure.blocks < kit.blocks - figure.parts_lost and bool(parts_of(kit))
