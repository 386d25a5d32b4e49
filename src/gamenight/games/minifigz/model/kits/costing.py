"""Costing: what a figure costs and why, and what is odd about its kit."""

from collections import Counter
from functools import lru_cache

from gamenight.core import Shown, counted
from gamenight.games.minifigz.model.kits.gadgets import (
    BODIES,
    GADGETS,
    HANDS,
    hands_full,
    mount_of,
    weapon_sets,
    weapons,
)
from gamenight.games.minifigz.model.kits.spelling import big_weapon_name, mount_name
from gamenight.games.minifigz.state.kit import STATS, Kit

GADGET_PRICE = 1
BLOCK_PRICE = 2
BIG_DIE_PRICE = 2
POWER_PRICE = 2
KUNG_FU_PRICE = 1
DISPOSABLE_PRICE = 1
FLYING_PRICE = 2
HUMAN_BONUS = 2


class PriceLine(Shown):
    what: str
    dollars: int
    why: str = ""


def damage_dice(kit: Kit) -> int:
    """The most dice of damage that the figure can roll in a turn; bare hands roll one."""
    held = weapons(kit)
    return max((sum(held[place].dice for place in each) for each in weapon_sets(kit)), default=1)


def itemise(kit: Kit) -> list[PriceLine]:
    """A line for each part of a kit. They add up to its price."""
    lines = [PriceLine(kit.body, BODIES[kit.body].price)]
    if kit.mounted:
        lines.append(PriceLine(mount_name(kit), price(mount_of(kit))))
    for name, count in Counter(item.name for item in kit.items).items():
        lines.append(PriceLine(name if count == 1 else f"{count}x {name}", count * GADGET_PRICE))
    for weapon in kit.big_weapons:
        dollars = (weapon.dice - 1) * BIG_DIE_PRICE
        why = f"${BIG_DIE_PRICE} a die after the first"
        lines.append(PriceLine(big_weapon_name(weapon), dollars, why))
    if extra := kit.blocks - 1:
        why = f"${BLOCK_PRICE} a block after the first"
        lines.append(PriceLine(f"{kit.blocks} blocks", extra * BLOCK_PRICE, why))
    lines += _power_lines(kit)
    if kit.agreed_price is not None:
        listed = sum(line.dollars for line in lines)
        why = f"${kit.agreed_price} in place of ${listed}"
        lines.append(PriceLine("by agreement", kit.agreed_price - listed, why))
    return lines


def _power_lines(kit: Kit) -> list[PriceLine]:
    lines = []
    for stat in STATS:
        if bonus := getattr(kit, stat):
            if stat in ("defense", "armor"):
                times = kit.blocks
                unit = counted(times, "block")
            else:
                times = damage_dice(kit)
                unit = f"{counted(times, 'die', 'dice')} of damage"
            why = f"${POWER_PRICE} x {bonus} x {unit}"
            lines.append(PriceLine(f"+{bonus} {stat}", POWER_PRICE * bonus * times, why))
    if kit.flying:
        dice = damage_dice(kit)
        why = f"${FLYING_PRICE} x {counted(dice, 'die', 'dice')} of damage"
        lines.append(PriceLine("flying", FLYING_PRICE * dice, why))
    if kit.kung_fu:
        lines.append(PriceLine("kung fu", KUNG_FU_PRICE))
    if kit.disposables:
        what = counted(kit.disposables, "disposable power")
        lines.append(PriceLine(what, kit.disposables * DISPOSABLE_PRICE))
    return lines


@lru_cache(maxsize=2048)
def price(kit: Kit) -> int:
    """A kit's price in dollars, with its mount if the figure is mounted."""
    return sum(line.dollars for line in itemise(kit))


def warnings(kit: Kit) -> list[str]:
    """What is allowed, but that the other players should hear about or that wastes money."""
    found = [
        f"+{getattr(kit, stat)} {stat} is superhuman: agree on it with the other players."
        for stat in STATS
        if getattr(kit, stat) > HUMAN_BONUS
    ]
    if (hands := hands_full(kit)) > HANDS:
        found.append(f"This is {hands} hands' worth, and only {HANDS} can be used at once.")
    kinds = Counter(
        "shield" if item.gadget.endswith("shield") else item.gadget
        for item in kit.items
        if GADGETS[item.gadget].kind in ("shield", "worn")
    )
    found += [f"Only one {kind} counts." for kind, count in kinds.items() if count > 1]
    if kit.kung_fu and hands:
        found.append("Kung Fu helps defense only while both hands are empty.")
    if kit.mounted and kit.move:
        found.append(f"A move power counts only on foot: a {mount_name(kit)} keeps its own pace.")
    if kit.mounted and kit.flying:
        found.append(f"A rider flies only after getting off the {mount_name(kit)}.")
    in_hand = {GADGETS[item.gadget].kind for item in kit.items} - {"worn"}
    if (kit.body == "horse" and in_hand) or (kit.body == "cycle" and in_hand - {"ranged"}):
        found.append(
            f'This {kit.body} is armed and has no rider; for one, write "on a {kit.body}".'
        )
    if kit.deflect and all(item.gadget != "lightsword" for item in kit.items):
        found.append("Deflecting usually takes a lightsword.")
    if any(weapon.dice == 1 for weapon in kit.big_weapons) and kit.agreed_price is None:
        found.append("A big weapon of one die has no listed price: agree on one.")
    return found
