"""Changes to a kit that cost nothing: how it looks, and what its attacks are called."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import Malformed, Record
from gamenight.games.minifigz.model.kits.appearance import attack_name
from gamenight.games.minifigz.model.kits.gadgets import astride, mount_of, weapons
from gamenight.games.minifigz.model.kits.notation import format_kit, parse_kit
from gamenight.games.minifigz.state.kit import ATTACK_NAME_LENGTH, KitText
from gamenight.games.minifigz.state.looks import Colours, LookName, PhotoKey
from gamenight.lab.minifigz.builder.parts import Refitted


class Restyle(Record):
    """Changes whichever of a kit's `look`, `colours` and `photo` are given, or its `mount`'s."""

    kit: KitText
    look: LookName | None = None
    colours: Colours | None = None
    photo: PhotoKey | None = None
    mount: bool = False


class NameAttack(Record):
    """Names a `weapon`, by its place in the kit's sheet. An empty name takes the name away."""

    kit: KitText
    weapon: Annotated[int, Meta(ge=0, le=31)]
    name: Annotated[str, Meta(max_length=ATTACK_NAME_LENGTH)]


def restyle(request: Restyle) -> Refitted:
    given = {"look": request.look, "colours": request.colours, "photo": request.photo}
    changes = {name: value for name, value in given.items() if value is not None}
    kit = parse_kit(request.kit)
    if not request.mount:
        return Refitted(format_kit(replace(kit, **changes)))
    if not kit.mounted:
        raise Malformed("This figure is on foot.")
    return Refitted(format_kit(astride(kit, replace(mount_of(kit), **changes))))


def name_attack(request: NameAttack) -> Refitted:
    kit = parse_kit(request.kit)
    held = weapons(kit)
    if request.weapon >= len(held):
        raise Malformed("The figure has no such weapon.")
    name = attack_name(request.name)
    items = list(kit.items)
    big = list(kit.big_weapons)
    if (place := held[request.weapon].item) is not None:
        items[place] = replace(items[place], named=name)
    else:
        place = request.weapon - len(held)  # Big weapons come last.
        big[place] = replace(big[place], named=name)
    return Refitted(format_kit(replace(kit, items=tuple(items), big_weapons=tuple(big))))
