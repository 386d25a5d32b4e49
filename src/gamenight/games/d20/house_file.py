"""Reads and writes the house rules as the TOML file that a GM edits."""

import json
import re
import tomllib
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import inspect as types

from gamenight.core import Malformed, listed, text_of
from gamenight.games.d20.house import House

MAX_FILE = 60_000
# What word processors put in place of plain characters. No value in the file is free text.
_PLAIN = str.maketrans("“”‘’−–\u00a0\u202f", "\"\"''--  ", "\ufeff\u200b\x1a")


@cache
def _our_text() -> str:
    return files(__package__).joinpath("house.toml").read_text(encoding="utf-8")


@cache
def our_house() -> House:
    return read_house(_our_text())


def write_house(house: House) -> str:
    """Our file, with its explanations, holding the values of `house`."""
    section: object = house
    lines = []
    for line in _our_text().splitlines():
        if line.startswith("["):
            section = house
            for name in line.strip("[]").split("."):
                section = getattr(section, name)
        elif key := re.match(r"(\w+) = ", line):
            line = key[0] + json.dumps(getattr(section, key[1]))
        lines.append(line)
    return "\n".join(lines) + "\n"


def read_house(file: str | bytes) -> House:
    text = file if isinstance(file, str) else _decode(file)
    if len(text) > MAX_FILE:
        raise Malformed(f"A house rules file holds at most {MAX_FILE:,} characters.")
    text = re.sub(r"\r+\n?", "\n", text.translate(_PLAIN))
    try:
        tables = tomllib.loads(text)
        _check(tables, types.type_info(House), "")
    except tomllib.TOMLDecodeError as error:
        raise Malformed(_not_toml(text, str(error))) from None
    except (RecursionError, ValueError):
        raise Malformed("The house rules hold a list or a number far too big to read.") from None
    return msgspec.convert(tables, House)


def _decode(data: bytes) -> str:
    try:
        return text_of(data)
    except UnicodeError:
        raise Malformed("The house rules file is damaged, or is not text.") from None


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text)).strip()[:60]


def _not_toml(text: str, error: str) -> str:
    lines = text.split("\n")
    place = re.search(r"at line (\d+)", error)
    number = int(place[1]) if place else len(text.rstrip().split("\n"))
    line = _printable(lines[number - 1])
    reason = re.sub(r" \(at .*", "", error)[:80]
    return f"Line {number} of the house rules, “{line}”, is not valid TOML: {reason}."


def _check(value: object, kind: types.Type, key: str) -> None:
    if isinstance(kind, types.StructType) and isinstance(value, dict):
        _check_keys(value, kind, f"{key}." if key else "")
    elif not _fits(value, kind):
        given = _printable(json.dumps(value, default=str, ensure_ascii=False))
        raise Malformed(f"In the house rules, {key} must be {_wanted(kind)}, not {given}.")


def _check_keys(table: dict[str, object], kind: types.StructType, prefix: str) -> None:
    known = {field.name: field.type for field in kind.fields}
    for name in table:
        if name not in known:
            near = get_close_matches(name.lower(), known, 1)
            hint = f"did you mean {prefix}{near[0]}?" if near else "remove it."
            raise Malformed(f"The house rules have no key {prefix}{repr(name[:60])[1:-1]}; {hint}")
    for name, inner in known.items():
        if name not in table:
            raise Malformed(f"The house rules are missing {prefix}{name}.")
        _check(table[name], inner, prefix + name)


def _fits(value: object, kind: types.Type) -> bool:
    match kind:
        case types.IntType(ge=int(low), le=int(high)):
            return type(value) is int and low <= value <= high
        case types.BoolType():
            return isinstance(value, bool)
        case types.LiteralType():
            return value in kind.values
        case types.VarTupleType() if isinstance(value, list):
            return len(value) == kind.max_length and all(_fits(v, kind.item_type) for v in value)
    return False


def _wanted(kind: types.Type) -> str:
    match kind:
        case types.IntType():
            return f"a whole number from {kind.ge} to {kind.le}"
        case types.BoolType():
            return "true or false"
        case types.LiteralType():
            return listed(map(json.dumps, kind.values), "or")
        case types.VarTupleType():
            return f"a list of {kind.max_length}, each {_wanted(kind.item_type)}"
    return "a section in square brackets"


def differences(old: object, new: object, key: str = "") -> list[str]:
    """Each changed key with both of its values, for the log."""
    if isinstance(old, msgspec.Struct):
        return [
            change
            for name in old.__struct_fields__
            for change in differences(getattr(old, name), getattr(new, name), f"{key}.{name}")
        ]
    return [] if old == new else [f"{key[1:]} from {json.dumps(old)} to {json.dumps(new)}"]
