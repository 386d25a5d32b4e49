"""Says why msgspec refused a value: by its place in a file, or in a player's words."""

import re

import msgspec

_BLANK = r"Expected `str` (?:matching regex '\\+S'|of length >= 1)$"
_LONG_TEXT = r"Expected `str` of length <= (\d+)"
_LONG_LIST = r"Expected `(?:array|object)` of length <= (\d+)"
_SHORT_LIST = r"Expected `(?:array|object)` of length >= (\d+)"
_HIGH = r"Expected `(?:int|float)` <= (\S+)"
_LOW = r"Expected `(?:int|float)` >= (\S+)"

_IN_A_FILE = {
    _BLANK: "it must not be blank",
    _LONG_TEXT: r"it may hold at most \1 characters",
    _LONG_LIST: r"it may hold at most \1 items",
    _HIGH: r"it must be at most \1",
    _LOW: r"it must be at least \1",
    r"Object missing required field `(.*)`": r"“\1” is missing",
    r"Object contains unknown field `(.*)`": r"there is no field called “\1”",
    r"Invalid (?:enum )?value (.*)": r"\1 is not one of the choices",
}
_ON_SCREEN = {
    _BLANK: "The {what} must not be blank.",
    _LONG_TEXT: "The {what} can be at most {limit} characters long.",
    _LONG_LIST: "There is room for at most {limit} {what}.",
    _SHORT_LIST: "That needs more {what}: at least {limit}.",
    _HIGH: "The {what} can be at most {limit}.",
    _LOW: "The {what} must be at least {limit}.",
}


def _cause_and_place(error: msgspec.ValidationError) -> tuple[str, str]:
    cause, _, place = str(error).partition(" - at `")
    return cause, place.rstrip("`").removeprefix("$").removeprefix(".")


def explain(error: msgspec.ValidationError) -> str:
    """The cause and its place, to follow a colon."""
    cause, place = _cause_and_place(error)
    for pattern, plainer in _IN_A_FILE.items():
        cause = re.sub(pattern, plainer, cause, flags=re.DOTALL)
    cause = cause[:1].lower() + cause[1:200].replace("`", "")
    return f"in “{place[:120]}”, {cause}" if place else cause


def bound_passed(error: msgspec.ValidationError) -> str | None:
    """A sentence for a player, if the cause is a bound. Only a program meets the other causes."""
    cause, place = _cause_and_place(error)
    for pattern, sentence in _ON_SCREEN.items():
        if place and (found := re.match(pattern, cause)):
            limit = found[1].removesuffix(".0") if found.groups() else ""
            return sentence.format(what=_in_words(place), limit=limit)
    return None


def _in_words(place: str) -> str:
    """A place in JSON as a player would say it.

    >>> _in_words("sheet.goals"), _in_words("goals[1]"), _in_words("abilities[0].max_uses")
    ('goals', '2nd of the goals', 'max uses in the 1st of the abilities')
    """
    steps = re.findall(r"(\w+)(?:\[(\d+)\])?", place.replace("[...]", ""))
    words = [_nth(name, index) for name, index in steps]
    indexes = [index for _, index in steps]
    is_field_of_an_item = len(steps) > 1 and indexes[-2] and not indexes[-1]
    if is_field_of_an_item:
        return f"{words[-1]} in the {words[-2]}"
    return words[-1] if words else "entry"


def _nth(name: str, index: str) -> str:
    name = name.replace("_", " ")
    if not index:
        return name
    number = int(index) + 1
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    if number % 100 in (11, 12, 13):
        ending = "th"
    return f"{number}{ending} of the {name}"
