"""JSON out, and JSON in: as typed values, or as a sentence that says what is wrong."""

import re
from functools import cache
from typing import Any, TypeVar

import msgspec

from gamenight.core import Malformed
from gamenight.core.text.words import printable
from gamenight.table.explaining import bound_passed, explain

T = TypeVar("T")
encode = msgspec.json.Encoder().encode

_MAY_BE_UNPRINTABLE = re.compile(rb"[\\\x7f-\xff]")


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def decode(data: bytes | msgspec.Raw, kind: type[T], what: str = "That request") -> T:
    """Decodes what a screen sent. A bound that is passed is told in a player's words."""
    try:
        return decode_file(data, kind, what)
    except Malformed as problem:
        cause = problem.__cause__
        if isinstance(cause, msgspec.ValidationError) and (sentence := bound_passed(cause)):
            raise Malformed(sentence) from cause
        raise


def decode_file(data: bytes | msgspec.Raw, kind: type[T], what: str = "That file") -> T:
    """Decodes what a person may have to open and mend, so every fault is told by its place."""
    try:
        value: T = _decoder(kind).decode(data)  # type: ignore[arg-type]
    except msgspec.ValidationError as error:
        raise Malformed(f"{what} cannot be used: {explain(error)}.") from error
    except msgspec.DecodeError as error:
        found = re.search(r"\(byte (\d+)\)", str(error))
        line = bytes(data)[: int(found[1]) if found else None].count(b"\n") + 1
        raise Malformed(f"{what} is not valid JSON; it breaks in line {line}.") from error
    except UnicodeError as error:
        raise Malformed(f"{what} is not valid JSON in UTF-8.") from error
    except RecursionError as error:
        raise Malformed(f"{what} is nested too deeply.") from error
    return value


def decode_printable(data: bytes | msgspec.Raw, kind: type[T], what: str) -> T:
    """Like `decode`, with control and invisible characters taken out of every text."""
    value = decode(data, kind, what)
    if not _MAY_BE_UNPRINTABLE.search(data):
        return value
    return decode(msgspec.json.encode(_cleaned(msgspec.to_builtins(value))), kind, what)


def _cleaned(value: object) -> object:
    match value:
        case str():
            return printable(value)
        case list() | tuple():
            return [_cleaned(each) for each in value]
        case dict():
            return {_cleaned(key): _cleaned(each) for key, each in value.items()}
    return value
