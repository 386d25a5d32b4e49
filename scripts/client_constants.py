"""Spells, in TypeScript, the bounds of what the client sends and the constants of a game."""

import json
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect as types


def bounds_of(node: types.Type) -> dict[str, object]:
    """Named as a field's props, so that they can be spread onto one."""
    found: dict[str, object] = {}
    match node:
        case types.Metadata():
            return bounds_of(node.type)
        case types.UnionType():
            for each in node.types:
                found |= bounds_of(each)
        case types.IntType() | types.FloatType():
            found = {"min": node.ge, "max": node.le}
        case types.StrType():
            found = {"maxLength": node.max_length}
        case types.LiteralType():
            found = {"values": node.values}
        case types.CollectionType():
            found = {"maxItems": node.max_length, "each": bounds_of(node.item_type) or None}
        case types.DictType():
            found = {"maxItems": node.max_length, "each": bounds_of(node.value_type) or None}
    return {name: value for name, value in found.items() if value is not None}


def constant(name: str, value: object) -> str:
    text = json.dumps(msgspec.to_builtins(value), ensure_ascii=False)
    return f"export const {name} = {text} as const;"


def bounds(name: str, node: Any) -> Iterator[str]:
    """One constant to a type, so that the bundle holds only those that are used."""
    found = {
        field.encode_name: limits
        for field in node.fields
        if field.name != "answers" and (limits := bounds_of(field.type))
    }
    if found:
        yield constant(f"{name}Bounds", found)


def game_constants(game_id: str) -> Iterator[str]:
    """Whatever the game's `views/constants.py` lists in `__all__`."""
    package = find_spec(f"gamenight.games.{game_id}")
    assert package and package.origin
    if (Path(package.origin).parent / "views" / "constants.py").exists():
        module = import_module(f"{package.name}.views.constants")
        for name in module.__all__:
            yield constant(name, getattr(module, name))
