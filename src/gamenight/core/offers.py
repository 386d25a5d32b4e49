"""What a seat may do: commands with typed blanks."""

from typing import Any, Self

from msgspec import Struct, to_builtins

from gamenight.core.records import LINE_LENGTH, Command


class _Blank(Struct, tag_field="kind", tag=str.lower, omit_defaults=True):
    """`field` is the command's field to fill in."""

    field: str
    label: str


class Text(_Blank):
    value: str = ""
    optional: bool = False
    max_length: int = LINE_LENGTH
    suggestions: tuple[str, ...] = ()


class Number(_Blank):
    low: int
    high: int
    value: int | None = None
    optional: bool = False
    where: dict[str, tuple[int, ...]] = {}
    """If the number is an id in the view, what that thing must be: `{"side": (0, 2)}`."""


class Flag(_Blank):
    value: bool = False


class Choice(Struct, frozen=True):
    value: str | int
    label: str


class Pick(_Blank):
    """One of `choices` or, when `most` is set, a list of `least` to `most` of them."""

    choices: list[Choice]
    value: str | int | None = None
    optional: bool = False
    least: int = 0
    most: int | None = None


class Data(_Blank):
    """A structured value, such as a path or a sheet, that the game's own screen fills in.

    `schema` points into the OpenAPI document. `Offer.of` fills it in.
    """

    schema: str = ""


class PictureBlank(_Blank, tag="picture"):
    """An uploaded picture's id, or "" for none. A `portrait` is cropped to a square."""

    value: str = ""
    portrait: bool = False


Blank = Text | Number | Flag | Pick | Data


class Offer(Struct, omit_defaults=True):
    """`command` holds the type and the fields that are already settled.

    With `why_not` the offer is shown but cannot be taken. With `menu` the table's menu lists it
    under that heading as a plain form, which suits rare commands such as options. `seen_by` says
    who will read what is typed, in words such as "everyone" or "you and the GM".

    `pictures` are more blanks, which may be left out. They are apart so that a program need not
    know their kind, or upload anything, to follow an offer.
    """

    command: dict[str, Any]
    label: str
    blanks: tuple[Blank, ...] = ()
    why_not: str = ""
    menu: str = ""
    seen_by: str = ""
    pictures: tuple[PictureBlank, ...] = ()

    @classmethod
    def of(
        cls,
        command: type[Command],
        label: str,
        /,
        *blanks: Blank | PictureBlank,
        why_not: str = "",
        menu: str = "",
        seen_by: str = "",
        **settled: object,
    ) -> Self:
        """`Offer.of(Boost, "Boost a skill", Pick("skill", "Skill", skills), character=id)`."""
        fields = {"type": command.type_name(), **to_builtins(settled)}
        plain: list[Blank] = []
        pictures: list[PictureBlank] = []
        for blank in blanks:
            if isinstance(blank, PictureBlank):
                pictures.append(blank)
            else:
                plain.append(_with_schema(blank, command) if isinstance(blank, Data) else blank)
        return cls(fields, label, tuple(plain), why_not, menu, seen_by, tuple(pictures))


def _with_schema(blank: Data, command: type[Command]) -> Data:
    pointer = f"#/components/schemas/{command.schema_name()}/properties/{blank.field}"
    return Data(blank.field, blank.label, pointer)
