"""An army packed into the end of a link. The server keeps nothing."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import Malformed, Record, Shown
from gamenight.games.minifigz.model.armies.army import kit_of, muster
from gamenight.games.minifigz.model.armies.files import MAX_BYTES
from gamenight.games.minifigz.model.kits.gadgets import astride
from gamenight.games.minifigz.model.kits.notation import format_kit
from gamenight.games.minifigz.model.kits.toys import TOYS
from gamenight.games.minifigz.state.army import Army
from gamenight.games.minifigz.state.kit import Kit

MAX_CODE = 4000
"""Messaging programs cut longer links."""

# A toy that is as it came off the shelf goes by its name, which keeps the QR code coarse.
_TOY_NAMES = {toy.kit: toy.name for toy in TOYS.values() if toy.look}
_TOY_KITS = {name: kit for kit, name in _TOY_NAMES.items()}
_Packed = tuple[str, list[tuple[str, int, str]]]


class PackArmy(Record):
    army: Army


class ArmyPacked(Shown):
    """`photos_left` names the squads whose photos stay behind."""

    code: str
    photos_left: list[str]


class UnpackArmy(Record):
    code: Annotated[str, Meta(max_length=2 * MAX_CODE)]


class ArmyUnpacked(Shown):
    army: Army


def _without_photos(kit: Kit) -> Kit:
    bare = replace(kit, photo="")
    return astride(bare, _without_photos(kit.mount_kit)) if kit.mount_kit else bare


def pack_army(request: PackArmy) -> ArmyPacked:
    army = request.army
    muster(army)  # checks its size and its kits
    squads = []
    photos_left = []
    for squad in army.squads:
        kit = _without_photos(kit_of(squad))
        if kit != kit_of(squad):
            photos_left.append(squad.name)
        text = format_kit(kit)
        squads.append((squad.name, squad.count, _TOY_NAMES.get(text, text)))
    data = msgspec.json.encode((army.name, squads))
    code = urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    if len(code) > MAX_CODE or len(data) > MAX_BYTES:
        raise Malformed("This army has too many different figures for a link: export it as a file.")
    return ArmyPacked(code, photos_left)


def unpack_army(request: UnpackArmy) -> ArmyUnpacked:
    try:
        stream = zlib.decompressobj()
        data = stream.decompress(urlsafe_b64decode(request.code + "=="), MAX_BYTES)
        if not stream.eof:
            raise ValueError("The stream is cut short or too long.")
        name, rows = msgspec.json.decode(data, type=_Packed)
        squads = [
            {"name": squad, "count": count, "kit": _TOY_KITS.get(kit, kit)}
            for squad, count, kit in rows
        ]
        army = msgspec.convert({"name": name, "squads": squads}, Army)
    except (ValueError, zlib.error, msgspec.DecodeError):
        raise Malformed("This army's link is cut short or damaged: ask for it again.") from None
    muster(army)
    return ArmyUnpacked(army)
