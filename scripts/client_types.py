"""Writes the client's `types.gen.ts` and `constants.gen.ts` files from the Python types.

Usage: python -m scripts.client_types [--check] [TOPIC ...]
"""

import json
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any, get_type_hints

from msgspec import Struct
from msgspec import inspect as types

from gamenight.core import Blank, Command
from gamenight.core.adventure import PasteAdventure
from gamenight.core.records import LINE_LENGTH
from gamenight.games import GAME_IDS, game_named
from gamenight.imaging.job import MAX_FILE_BYTES
from gamenight.lab.adventures.files import MAX_ZIP_BYTES
from gamenight.lab.tools import TOPICS, tools_of
from gamenight.server.app import ROUTES
from gamenight.server.http import schemas
from gamenight.table import TABLE_COMMANDS, Export
from gamenight.table.views import wire
from scripts import client_constants

SOURCE = Path(__file__).resolve().parent.parent / "web" / "src"
HEADER = "// Written by scripts/client_types.py. Do not edit."
PLAIN = {
    types.StrType: "string",
    types.IntType: "number",
    types.FloatType: "number",
    types.BoolType: "boolean",
    types.NoneType: "null",
    types.AnyType: "unknown",
    types.RawType: "unknown",
}


def _is_optional(field: types.Field, loose: bool) -> bool:
    is_unset = field.default is types.NODEFAULT and field.default_factory is types.NODEFAULT
    return not field.required and (loose or is_unset)


class Writer:
    """A field with a default is optional in what the client sends, and in what omits defaults."""

    def __init__(self) -> None:
        self.names: dict[type, str] = {}
        self.lines: list[str] = []
        self.constants: list[str] = []

    def shown(self, kind: Any) -> str:
        return self.spell(types.type_info(kind), sent=False)

    def sent(self, kind: Any) -> str:
        return self.spell(types.type_info(kind), sent=True)

    def spell(self, node: types.Type, sent: bool) -> str:
        match node:
            case types.Metadata():
                return self.spell(node.type, sent)
            case types.LiteralType():
                return " | ".join(map(json.dumps, node.values))
            case types.EnumType():
                return " | ".join(json.dumps(member.value) for member in node.cls)
            case types.UnionType():
                return " | ".join(dict.fromkeys(self.spell(each, sent) for each in node.types))
            case types.TupleType():
                return f"[{', '.join(self.spell(each, sent) for each in node.item_types)}]"
            case types.CollectionType():
                item = self.spell(node.item_type, sent)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case types.DictType():
                return f"Record<string, {self.spell(node.value_type, sent)}>"
            case types.StructType() | types.DataclassType() | types.NamedTupleType():
                return self.declare(node, sent)
        return PLAIN[type(node)]

    def declare(self, node: Any, sent: bool) -> str:
        cls = node.cls
        if cls in self.names:
            return self.names[cls]
        name = cls.__name__
        if issubclass(cls, Command):
            name += "Command"
        elif issubclass(cls, Blank):
            name = name.removesuffix("Blank") + "Blank"
        if name in self.names.values():
            sys.exit(f"Two types are called {name}; one is in {cls.__module__}.")
        self.names[cls] = name
        self.constants += client_constants.bounds(name, node)
        is_struct = isinstance(node, types.StructType)
        loose = sent or (is_struct and cls.__struct_config__.omit_defaults)
        fields = [
            f"{field.encode_name}{'?' if _is_optional(field, loose) else ''}: "
            + self.spell(field.type, sent)
            for field in node.fields
        ]
        if is_struct and node.tag is not None:
            fields.insert(0, f"{node.tag_field}: {json.dumps(node.tag)}")
        if isinstance(node, types.NamedTupleType) or (is_struct and node.array_like):
            self.lines.append(f"export type {name} = [{', '.join(fields)}];")
        else:
            self.lines.append(f"export type {name} = {{ {'; '.join(fields)} }};")
        return name

    def union(self, name: str, kinds: Iterable[Any]) -> None:
        members = "".join(f"\n  | {self.sent(kind)}" for kind in kinds)
        self.lines.append(f"export type {name} ={members};")

    def table(self, name: str, rows: Mapping[str, str]) -> None:
        body = "".join(f"  {json.dumps(key)}: {value};\n" for key, value in rows.items())
        self.lines.append(f"export type {name} = {{\n{body}}};")

    def files(self) -> dict[str, str]:
        parts = {"types.gen.ts": self.lines, "constants.gen.ts": self.constants}
        return {name: "\n".join([HEADER, *lines, ""]) for name, lines in parts.items() if lines}


def structs_in(module: ModuleType) -> list[type[Struct]]:
    return [
        each
        for each in vars(module).values()
        if isinstance(each, type) and each.__module__ == module.__name__
    ]


def shell_files() -> dict[str, str]:
    writer = Writer()
    for kind in structs_in(wire):
        writer.shown(kind)
    for kind in structs_in(schemas):
        writer.sent(kind)
    for route in ROUTES:
        if route.answer:
            writer.shown(route.answer)
        if route.body and route.body is not Export:
            writer.sent(route.body)
    writer.constants.append(client_constants.constant("LINE_LENGTH", LINE_LENGTH))
    writer.constants.append(client_constants.constant("MAX_PICTURE_BYTES", MAX_FILE_BYTES))
    writer.constants.append(client_constants.constant("MAX_ZIP_BYTES", MAX_ZIP_BYTES))
    writer.sent(PasteAdventure)
    writer.union("TableCommand", TABLE_COMMANDS)
    return writer.files()


def topic_files(topic: str) -> dict[str, str]:
    writer, tools = Writer(), tools_of(topic)
    answers = {name: writer.shown(tool.answer_type) for name, tool in tools.items()}
    if topic in GAME_IDS:
        game = game_named(topic)
        writer.shown(game.view_type)
        previews = {
            kind.type_name(): writer.shown(get_type_hints(look)["return"])
            for kind, look in game.previews.items()
        }
        for kind in game.entry_data:
            writer.shown(kind)
        writer.sent(game.options_type)
        writer.table("Previews", previews)
        writer.union("Command", game.rules)
        writer.constants += client_constants.game_constants(topic)
    rows = {
        name: f"{{ request: {writer.sent(tool.request_type)}; answer: {answers[name]} }}"
        for name, tool in tools.items()
    }
    writer.table("Tools", rows)
    return writer.files()


def main(arguments: list[str]) -> None:
    for topic in [each for each in arguments if each != "--check"] or ["shell", *TOPICS]:
        folder = SOURCE / (f"games/{topic}" if topic in GAME_IDS else topic)
        for name, text in (shell_files() if topic == "shell" else topic_files(topic)).items():
            path = folder / name
            if "--check" not in arguments:
                folder.mkdir(parents=True, exist_ok=True)
                path.write_text(text, encoding="utf-8", newline="\n")
            elif not path.exists() or path.read_text(encoding="utf-8") != text:
                sys.exit(f"{path} is out of date. Run python -m scripts.client_types.")


if __name__ == "__main__":
    main(sys.argv[1:])
