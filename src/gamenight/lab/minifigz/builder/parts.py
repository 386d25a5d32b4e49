"""The builder's box of parts, and what tapping one does to a kit."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import Id, Malformed, Record, Shown
from gamenight.games.minifigz.model.kits import costing
from gamenight.games.minifigz.model.kits.gadgets import (
    BODIES,
    DEFLECTION,
    EVERYDAY_NAMES,
    GADGETS,
    Gadget,
    allowance,
    on_foot,
    seats_of,
)
from gamenight.games.minifigz.model.kits.look import Look, look
from gamenight.games.minifigz.model.kits.notation import format_kit, parse_kit
from gamenight.games.minifigz.model.kits.plain_words import POWER_WORDS
from gamenight.games.minifigz.state.kit import (
    STATS,
    BigWeapon,
    GadgetName,
    Item,
    Kit,
    KitText,
)

FIRST_RANGE = 18
PER_BLOCK = f"${costing.POWER_PRICE} a block"
PER_DIE = f"${costing.POWER_PRICE} a damage die"
SWITCHES = {
    "mounted": ("Mounted", f'On a horse, it moves {BODIES["horse"].allowance}"'),
    "hero": ("Hero", "Wears the cape; free"),
    "leader": ("Leader", "Wears the crown; free"),
    "kung_fu": ("Kung Fu", f"Fists that hurt; ${costing.KUNG_FU_PRICE}"),
    "flying": ("Flies", f"Over walls and figures; ${costing.FLYING_PRICE} a damage die"),
    "deflect": ("Bats attacks away", f"Deflect: +{DEFLECTION} defense"),
    "fistproof": ("Shrugs off punches", "Fistproof; free"),
}
STOPPED_BY_SHIELD = {1: "blades and arrows", 2: "blades, arrows and guns", 3: "everything"}
"""By the shield's grade."""


class BoxPart(Shown):
    """One `body` is always chosen, a `switch` is on or off, and the rest have an amount.

    A `dial` stands at `least` on a plain figure.
    """

    id: str
    kind: Literal["body", "gadget", "switch", "dial", "agreed"]
    label: str
    note: str
    everyday_names: list[str] = []
    look: Look | None = None
    least: int = 0


class Drawer(Shown):
    title: str
    parts: list[BoxPart]


class Refit(Record):
    """Changes a part's amount `by` so much, or gives a gadget the everyday name `called`.

    An agreed move or price that is changed by 0 is withdrawn.
    """

    kit: KitText
    part: Id
    by: Annotated[int, Meta(ge=-1, le=1)] = 0
    called: Id | None = None


class Refitted(Shown):
    kit: str


@dataclass(frozen=True)
class _Dial:
    field: str
    label: str
    note: str
    least: int = 0


_DIALS = {
    **{
        f"+{stat}": _Dial(
            stat,
            POWER_WORDS[stat].capitalize(),
            f"+1 {stat}; {PER_BLOCK if stat in ('defense', 'armor') else PER_DIE}",
        )
        for stat in STATS
    },
    "disposable": _Dial(
        "disposables", "Lucky boost", f"Disposable: one die, once; ${costing.DISPOSABLE_PRICE}"
    ),
    "blocks": _Dial("blocks", "Hearts", f"Blocks; ${costing.BLOCK_PRICE} each extra", least=1),
}


def gadget_note(gadget: Gadget) -> str:
    if gadget.kind == "worn":
        return "+1 armor"
    if gadget.kind == "shield":
        return f"+1 defense against {STOPPED_BY_SHIELD[gadget.shield_grade]}"
    facts = []
    if gadget.attack:
        facts.append(f"+{gadget.attack} attack")
    if gadget.damage:
        facts.append(f"+{gadget.damage} damage")
    if gadget.range:
        verb = "throw" if gadget.kind == "melee" else "range"
        facts.append(f'{verb} {gadget.range}"')
    if gadget.long:
        facts.append("long reach")
    if gadget.slow_to_load:
        facts.append("not after moving")
    if gadget.hands == 2:
        facts.append("two hands")
    return ", ".join(facts)


def _gadgets(*kinds: str) -> list[BoxPart]:
    return [
        BoxPart(
            id=name,
            kind="gadget",
            label=name.capitalize(),
            note=gadget_note(gadget),
            everyday_names=[
                everyday for everyday, meant in EVERYDAY_NAMES.items() if meant == name
            ],
        )
        for name, gadget in GADGETS.items()
        if gadget.kind in kinds
    ]


@cache
def drawers() -> list[Drawer]:
    bodies = [
        BoxPart(
            id=name,
            kind="body",
            label=name.capitalize(),
            note=f'${body.price}, {body.allowance}"',
            look=look(Kit(name)),
        )
        for name, body in BODIES.items()
    ]
    switches = {name: BoxPart(name, "switch", *words) for name, words in SWITCHES.items()}
    dials = {
        name: BoxPart(name, "dial", dial.label, dial.note, least=dial.least)
        for name, dial in _DIALS.items()
    }
    mounted = switches.pop("mounted")
    die = f"Dice; ${costing.BIG_DIE_PRICE} each after the first"
    size = [
        dials.pop("blocks"),
        BoxPart("big melee", "dial", "Big bite or club", die),
        BoxPart("big ranged", "dial", "Big gun", die),
        BoxPart("big range", "dial", "Big gun's range", "Inches"),
        BoxPart("seats", "dial", "Seats", "For riders; free"),
        BoxPart("agreed_move", "agreed", "Agreed move", "Inches, whatever it carries"),
        BoxPart("agreed_price", "agreed", "Agreed price", "Dollars, in place of the list"),
    ]
    return [
        Drawer("Weapons", _gadgets("melee", "ranged")),
        Drawer("Protection", _gadgets("shield", "worn")),
        Drawer("Powers", [*switches.values(), *dials.values()]),
        Drawer("Body", [*bodies, mounted]),
        Drawer("Size", size),
    ]


def _first_big(kit: Kit, *, ranged: bool) -> BigWeapon | None:
    return next((each for each in kit.big_weapons if bool(each.range) == ranged), None)


def amounts(kit: Kit) -> dict[str, int]:
    """How much of each part the kit has. An agreed value is there only if it was agreed."""
    melee = _first_big(kit, ranged=False)
    gun = _first_big(kit, ranged=True)
    found: dict[str, int] = {
        kit.body: 1,
        **Counter[str](item.gadget for item in kit.items),
        **{name: int(getattr(kit, name)) for name in SWITCHES},
        **{name: getattr(kit, dial.field) for name, dial in _DIALS.items()},
        "seats": seats_of(kit),
        "big melee": melee.dice if melee else 0,
        "big ranged": gun.dice if gun else 0,
        "big range": gun.range if gun else 0,
    }
    agreed = {"agreed_move": kit.agreed_move, "agreed_price": kit.agreed_price}
    return found | {name: value for name, value in agreed.items() if value is not None}


def refit(request: Refit) -> Refitted:
    text = format_kit(_changed(parse_kit(request.kit), request))
    # Reading it back applies every limit, in the notation's own words.
    return Refitted(format_kit(parse_kit(text)))


def _changed(kit: Kit, request: Refit) -> Kit:
    part = request.part
    by = request.by
    if part in BODIES:
        return kit if part == kit.body else replace(on_foot(kit), body=part)
    if part == "mounted":
        return replace(on_foot(kit), mounted=not kit.mounted)
    if part in GADGETS:
        return replace(kit, items=_changed_items(kit.items, part, request))
    if part == "deflect":
        defense = kit.defense + (-DEFLECTION if kit.deflect else DEFLECTION)
        return replace(kit, deflect=not kit.deflect, defense=defense)
    if part in SWITCHES:
        return replace(kit, **{part: not getattr(kit, part)})
    if dial := _DIALS.get(part):
        return replace(kit, **{dial.field: max(dial.least, getattr(kit, dial.field) + by)})
    if part == "seats":
        seats = max(0, seats_of(kit) + by)
        return replace(kit, seats=None if seats == BODIES[kit.body].seats else seats)
    if part in ("big melee", "big ranged", "big range"):
        return replace(kit, big_weapons=_changed_big_weapons(kit, part, by))
    if part in ("agreed_move", "agreed_price"):
        now = getattr(kit, part)
        if now is None:
            now = allowance(kit) if part == "agreed_move" else costing.price(kit)
        return replace(kit, **{part: max(0, now + by) if by else None})
    raise Malformed("The builder has no such part.")


def _changed_items(items: tuple[Item, ...], gadget: GadgetName, request: Refit) -> tuple[Item, ...]:
    if request.called is not None:
        if request.called and EVERYDAY_NAMES.get(request.called) != gadget:
            raise Malformed(f"That is not an everyday name for a {gadget}.")
        return tuple(
            replace(item, called=request.called) if item.gadget == gadget else item
            for item in items
        )
    last = max((place for place, item in enumerate(items) if item.gadget == gadget), default=None)
    if last is None:
        return (*items, Item(gadget)) if request.by > 0 else items
    copies = (items[last],) * (1 + request.by)
    return (*items[:last], *copies, *items[last + 1 :])


def _changed_big_weapons(kit: Kit, part: str, by: int) -> tuple[BigWeapon, ...]:
    """Adds, changes or removes a big weapon. It has at least two dice: one has no listed price."""
    ranged = part != "big melee"
    old = _first_big(kit, ranged=ranged)
    if old is None:
        new = BigWeapon(2, FIRST_RANGE if ranged else 0)
        return (*kit.big_weapons, new) if by > 0 else kit.big_weapons
    changed = list(kit.big_weapons)
    place = changed.index(old)
    if part == "big range":
        changed[place] = replace(old, range=max(1, old.range + by))
    elif old.dice + by >= 2:
        changed[place] = replace(old, dice=old.dice + by)
    else:
        del changed[place]
    return tuple(changed)
