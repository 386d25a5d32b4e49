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
from gamenight.games.d20.state.house_rules import HouseRules

MAX_FILE_LENGTH = 60_000
# What word processors put in place of plain characters. No value in the file is free text.
_TO_PLAIN_CHARACTERS = str.maketrans("“”‘’−–\u00a0\u202f", "\"\"''--  ")


@cache
def _standard_text() -> str:
    return files(__package__).joinpath("house.toml").read_text(encoding="utf-8")


@cache
def standard_house_rules() -> HouseRules:
    return read_house_rules(_standard_text())


def write_house_rules(house: HouseRules) -> str:
    """Our file, with its explanations, holding the values of `house`."""
    section: object = house
    lines = []
    for line in _standard_text().splitlines():
        if line.startswith("["):
            section = house
            for name in line.strip("[]").split("."):
                section = getattr(section, name)
        elif key := re.match(r"(\w+) = ", line):
            line = key[0] + json.dumps(getattr(section, key[1]))
        lines.append(line)
    return "\n".join(lines) + "\n"


def read_house_rules(file: str | bytes) -> HouseRules:
    text = file if isinstance(file, str) else text_of(file)
    if len(text) > MAX_FILE_LENGTH:
        raise Malformed(f"A house rules file holds at most {MAX_FILE_LENGTH:,} characters.")
    text = text.removeprefix("\ufeff").translate(_TO_PLAIN_CHARACTERS)
    try:
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Malformed(_explain_syntax_error(text, str(error))) from None
    except (RecursionError, ValueError):
        raise Malformed("The house rules hold a list or a number far too big to read.") from None
    try:
        return msgspec.convert(tables, HouseRules)
    except msgspec.ValidationError as error:
        raise Malformed(_explain_invalid(str(error))) from None


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text)).strip()[:60]


def _explain_syntax_error(text: str, error: str) -> str:
    lines = text.split("\n")
    place = re.search(r"at line (\d+)", error)
    number = int(place[1]) if place else len(text.rstrip().split("\n"))
    line = _printable(lines[number - 1])
    reason = re.sub(r" \(at .*", "", error)[:80]
    return f"Line {number} of the house rules, “{line}”, is not valid TOML: {reason}."


def _explain_invalid(error: str) -> str:
    """Words msgspec's complaint for someone who is looking at the file."""
    cause, _, place = error.rpartition(" - at `$.")
    key = re.sub(r"(\[\d+\])?`$", "", place)
    whole = types.type_info(HouseRules)
    kind = _types_by_key(whole).get(key)
    if not kind:  # At the top of the file, msgspec names no place.
        cause = error
        key = ""
        kind = whole
    prefix = f"{key}." if key else ""
    if missing := re.fullmatch(r"Object missing required field `(\w+)`", cause):
        way = "Download the whole file, and change only its values."
        return f"The house rules are missing {prefix}{missing[1]}. {way}"
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
        name = unknown[1].lower()
        near = [prefix + each for each in get_close_matches(name, _fields(kind), 1)]
        elsewhere = [each for each in _types_by_key(whole) if each.endswith(f".{name}")]
        meant = near or (elsewhere if len(elsewhere) == 1 else [])
        hint = f"did you mean {meant[0]}?" if meant else "remove it."
        return f"The house rules have no key {prefix}{_printable(unknown[1])}; {hint}"
    return f"In the house rules, {key} must be {_describe_type(kind)}."


def _fields(kind: types.Type) -> dict[str, types.Type]:
    fields = kind.fields if isinstance(kind, types.StructType) else ()
    return {field.name: field.type for field in fields}


def _types_by_key(section: types.Type, prefix: str = "") -> dict[str, types.Type]:
    """What belongs under each dotted key."""
    kinds: dict[str, types.Type] = {}
    for name, kind in _fields(section).items():
        kinds |= {prefix + name: kind, **_types_by_key(kind, f"{prefix}{name}.")}
    return kinds


def _describe_type(kind: types.Type) -> str:
    match kind:
        case types.IntType():
            return f"a whole number from {kind.ge} to {kind.le}"
        case types.BoolType():
            return "true or false"
        case types.LiteralType():
            return listed(map(json.dumps, kind.values), "or")
        case types.VarTupleType():
            return f"a list of {kind.max_length}, each {_describe_type(kind.item_type)}"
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
