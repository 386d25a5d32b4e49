"""An army as the builder and its printed cards show it: prices, speeds, bonuses and warnings."""

from typing import Annotated

from msgspec import Meta

from gamenight.core import Malformed, Record, Shown, counted, listed
from gamenight.games.minifigz.model.kits.costing import PriceLine, itemise, price, warnings
from gamenight.games.minifigz.model.kits.gadgets import (
    Weapon,
    allowance,
    armor_bonus,
    mount_of,
    seats_of,
    shield_grade,
    weapons,
)
from gamenight.games.minifigz.model.kits.look import Look, look, suggested_look
from gamenight.games.minifigz.model.kits.notation import format_kit, parse_kit
from gamenight.games.minifigz.model.kits.plain_words import big_weapon_words, plain_words
from gamenight.games.minifigz.model.kits.riders import kit_for_a_list, with_rider
from gamenight.games.minifigz.model.kits.spelling import mount_name
from gamenight.games.minifigz.state.army import MAX_ARMY_SIZE, Army, Squad
from gamenight.games.minifigz.state.kit import Kit
from gamenight.lab.minifigz.builder.parts import STOPPED_BY_SHIELD, amounts

BARE_HANDS = Weapon("bare hands", item=None, melee=True, range=0)


class WeaponLine(Shown):
    """A weapon's numbers, with the figure's powers counted in.

    It is known by what it is `named`, or else its `plain_name`. Bare hands have neither.
    """

    name: str
    plain_name: str
    named: str
    attack: int
    damage: str
    reach: str


class KitSheet(Shown):
    """`words` tell the kit as a child would."""

    look: Look
    words: str
    seats: int
    can_ride: bool
    price: int
    move: int
    defense: int
    armor: int
    disposables: int
    weapons: list[WeaponLine]
    notes: list[str]
    lines: list[PriceLine]
    warnings: list[str]
    amounts: dict[str, int]


class Riding(Shown):
    """For a `kit` that leaves it open, once typed, whether somebody is on its horse or cycle."""

    kit: str
    spelled_out: str
    if_typed: str
    note: str


class SquadSheet(Shown):
    """A kit that cannot be read has a `problem` in place of a `sheet`."""

    sheet: KitSheet | None
    problem: str
    total: int
    riding: Riding | None = None


class Verdict(Shown):
    ok: bool
    text: str


class Appraise(Record):
    army: Army
    budget: Annotated[int, Meta(ge=0, le=10**7)] | None = None
    rival: Army | None = None


class Appraisal(Shown):
    """`unfit` says why the army cannot take the field yet. `horses` are those under riders."""

    squads: list[SquadSheet]
    total: int
    figures: int
    horses: int
    gadgets: int
    unfit: str
    verdicts: list[Verdict]


def _weapon_line(kit: Kit, weapon: Weapon, plain_name: str = "", named: str = "") -> WeaponLine:
    bonus = weapon.damage + kit.damage * weapon.dice
    if weapon.melee:
        reach = "long reach" if weapon.long else "melee"
        reach += f', throw {weapon.range}"' if weapon.range else ""
    else:
        reach = f'{weapon.range}"' + (", not after moving" if weapon.slow_to_load else "")
    damage = f"{weapon.dice}d6" + (f"+{bonus}" if bonus else "")
    return WeaponLine(weapon.name, plain_name, named, weapon.attack + kit.attack, damage, reach)


def _weapon_lines(kit: Kit) -> list[WeaponLine]:
    held = weapons(kit)
    if not held:
        return [_weapon_line(kit, BARE_HANDS)] if kit.body in ("minifig", "big fig") else []
    items = [kit.items[weapon.item] for weapon in held if weapon.item is not None]
    names = [(item.word, item.named) for item in items]
    names += [(big_weapon_words(weapon), weapon.named) for weapon in kit.big_weapons]
    return [_weapon_line(kit, weapon, *name) for weapon, name in zip(held, names, strict=True)]


def _mount_note(kit: Kit) -> str:
    """A mount has no card of its own, so its rider's gives its numbers."""
    mount = mount_of(kit)
    facts = [counted(mount.blocks, "heart")]
    bonuses = {"defense": mount.defense, "armor": armor_bonus(mount)}
    facts += [f"+{bonus} {stat}" for stat, bonus in bonuses.items() if bonus]
    attacks = []
    for line in _weapon_lines(mount):
        name = line.name[0].upper() + line.name[1:]
        attacks.append(f"{name}: {line.attack:+} attack, {line.damage} damage, {line.reach}.")
    return " ".join([f"Its {mount_name(kit)} has {listed(facts)}.", *attacks, *_notes(mount)])


def _notes(kit: Kit) -> list[str]:
    grade = shield_grade(kit)
    notes = []
    if grade:
        notes.append(f"Shield: +1 defense against {STOPPED_BY_SHIELD[grade]}.")
    if kit.mounted:
        notes.append("Mounted: +1 attack against figures on foot.")
    if kit.mount_kit:
        notes.append(_mount_note(kit))
    if kit.flying:
        notes.append("Flies over walls, rough ground and figures, and lands after each move.")
    if kit.kung_fu:
        notes.append("Kung Fu: one damage roll, and +1 defense in melee with empty hands.")
    elif kit.body == "minifig" and not weapons(kit):
        notes.append("Bare hands: roll damage twice and keep the lower.")
    if kit.fistproof:
        notes.append("Only heroes and Big Figz can punch it.")
    return notes


def kit_sheet(kit: Kit, name: str = "") -> KitSheet:
    return KitSheet(
        look=look(kit, suggested_look(name)),
        words=plain_words(kit),
        seats=seats_of(kit),
        can_ride=kit.body == "minifig" and not (kit.mounted or seats_of(kit)),
        price=price(kit),
        move=allowance(kit),
        defense=kit.defense,
        armor=armor_bonus(kit),
        disposables=kit.disposables,
        weapons=_weapon_lines(kit),
        notes=_notes(kit),
        lines=itemise(kit),
        warnings=warnings(kit),
        amounts=amounts(kit),
    )


def _riding(squad: Squad) -> Riding | None:
    meant, choice = with_rider(squad.name, squad.kit)
    if not choice:
        return None
    spelled_out = kit_for_a_list(squad.name, parse_kit(squad.kit))
    return Riding(squad.kit, spelled_out, format_kit(meant), f"This {choice}")


def appraise(request: Appraise) -> Appraisal:
    army = request.army
    found = Appraisal(
        squads=[], total=0, figures=army.size, horses=0, gadgets=0, unfit="", verdicts=[]
    )
    if not 1 <= army.size <= MAX_ARMY_SIZE:
        found.unfit = f"An army holds 1 to {MAX_ARMY_SIZE} figures."
    for squad in army.squads:
        try:
            kit = parse_kit(squad.kit)
        except Malformed as problem:
            found.squads.append(SquadSheet(sheet=None, problem=str(problem), total=0))
            found.unfit = f"The kit of {squad.name} cannot be read."
            continue
        total = squad.count * price(kit)
        found.squads.append(
            SquadSheet(kit_sheet(kit, squad.name), problem="", total=total, riding=_riding(squad))
        )
        found.total += total
        if kit.mounted:
            found.horses += squad.count
        found.gadgets += squad.count * len(kit.items)
    if request.budget is not None:
        found.verdicts.append(_against_budget(found.total, request.budget))
    if request.rival is not None:
        found.verdicts += _against_rival(found, appraise(Appraise(request.rival)))
    return found


def _against_budget(total: int, budget: int) -> Verdict:
    if total > budget:
        return Verdict(False, f"${total - budget} over the budget")
    return Verdict(True, f"${budget - total} left to spend" if total < budget else "On budget")


def _against_rival(ours: Appraisal, theirs: Appraisal) -> list[Verdict]:
    gaps = {
        "figure": ours.figures - theirs.figures,
        "horse": ours.horses - theirs.horses,
        "gadget": ours.gadgets - theirs.gadgets,
    }
    uneven = [
        f"{counted(abs(gap), what)} {'more' if gap > 0 else 'fewer'}"
        for what, gap in gaps.items()
        if gap
    ]
    dollars = ours.total - theirs.total
    dearer = f"${abs(dollars)} {'dearer' if dollars > 0 else 'cheaper'}"
    return [
        Verdict(not uneven, listed(uneven) or "Equal figures and gadgets"),
        Verdict(not dollars, dearer if dollars else "Equal price"),
    ]
