"""What the army builder asks for: its box of parts, the ready-made armies, and files."""

from base64 import b64decode
from functools import cache
from pathlib import PurePosixPath
from typing import Annotated

from msgspec import Meta

from gamenight.core import Line, Malformed, Record, Shown
from gamenight.games.minifigz.model.armies.files import MAX_BYTES, FileKind, read_army, write_army
from gamenight.games.minifigz.model.armies.shipped import SHIPPED_PRICE, shipped_armies
from gamenight.games.minifigz.model.field.ready_made import FIELDS
from gamenight.games.minifigz.model.kits.notation import parse_kit
from gamenight.games.minifigz.model.kits.toys import SHELF
from gamenight.games.minifigz.state.army import MAX_ARMY_SIZE, Army
from gamenight.games.minifigz.views.types import Named
from gamenight.lab.minifigz.builder.appraisal import (
    Appraisal,
    Appraise,
    KitSheet,
    appraise,
    kit_sheet,
)
from gamenight.lab.minifigz.builder.parts import Drawer, drawers


class OpenWorkshop(Record):
    pass


class ReadyArmy(Shown):
    id: str
    army: Army
    appraisal: Appraisal


class ShelfToy(Shown):
    """It is found by any of its `names`."""

    name: str
    names: list[str]
    kit: str
    sheet: KitSheet


class ToyShelf(Shown):
    title: str
    toys: list[ShelfToy]


class Workshop(Shown):
    shelves: list[ToyShelf]
    drawers: list[Drawer]
    armies: list[ReadyArmy]
    fields: list[Named]
    budget: int
    most_figures: int
    most_bytes: int


class ReadArmy(Record):
    """`data` is the file's bytes in base 64, so that the browser never guesses an encoding."""

    data: Annotated[str, Meta(max_length=2 * MAX_BYTES)]
    file_name: Line = ""


class ArmyRead(Shown):
    army: Army
    notes: list[str]


class WriteArmy(Record):
    army: Army
    kind: FileKind


class ArmyWritten(Shown):
    text: str


@cache
def _ready_made() -> list[ReadyArmy]:
    return [ReadyArmy(id, army, appraise(Appraise(army))) for id, army in shipped_armies().items()]


@cache
def _shelves() -> list[ToyShelf]:
    return [
        ToyShelf(
            title,
            [
                ShelfToy(toy.name.capitalize(), toy.names, toy.kit, kit_sheet(parse_kit(toy.kit)))
                for toy in toys
            ],
        )
        for title, toys in SHELF.items()
    ]


def open_workshop(request: OpenWorkshop) -> Workshop:
    fields = [Named(id, field.name) for id, field in FIELDS.items()]
    fields.append(Named("random", "A new random field for each pair of battles"))
    return Workshop(
        shelves=_shelves(),
        drawers=drawers(),
        armies=_ready_made(),
        fields=fields,
        budget=SHIPPED_PRICE,
        most_figures=MAX_ARMY_SIZE,
        most_bytes=MAX_BYTES,
    )


def import_army(request: ReadArmy) -> ArmyRead:
    try:
        data = b64decode(request.data, validate=True)
    except ValueError:
        raise Malformed("The file's bytes must be sent in base 64.") from None
    return ArmyRead(*read_army(data, PurePosixPath(request.file_name).stem))


def export_army(request: WriteArmy) -> ArmyWritten:
    return ArmyWritten(write_army(request.army, request.kind))
