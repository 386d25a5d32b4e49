"""Base types for what is saved, what is asked and what is shown."""

import re
from collections.abc import Hashable, Iterable
from typing import Annotated, Any, ClassVar

from msgspec import UNSET, Meta, Struct, UnsetType

NAME_LENGTH = 80
LINE_LENGTH = 400
PROSE_LENGTH = 4000

Id = Annotated[str, Meta(max_length=40)]
Name = Annotated[str, Meta(min_length=1, max_length=NAME_LENGTH, pattern=r"\S")]
Line = Annotated[str, Meta(max_length=LINE_LENGTH)]
Prose = Annotated[str, Meta(max_length=PROSE_LENGTH)]
PictureId = Annotated[str, Meta(max_length=40, pattern=r"^[0-9A-Za-z_-]*$(?!\n)")]
"""Empty for none. A field that holds one must be called `picture`: that is how a table finds it."""


class Record(Struct, forbid_unknown_fields=True):
    """Saved state, or part of a request. Its bounds are checked each time it is decoded."""


class Value(Struct, forbid_unknown_fields=True, frozen=True):
    """A `Record` that never changes, so it can be shared and used as a cache key."""


class Shown(Struct):
    """Part of a view, a preview or a tool's answer."""


def has_repeats(things: Iterable[Hashable]) -> bool:
    """Whether anything occurs twice, as an id must not in an imported state."""
    listed = list(things)
    return len(set(listed)) < len(listed)


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Command(Struct, forbid_unknown_fields=True, kw_only=True, tag_field="type", tag=_snake_case):
    """Something a seat does. `class SpendBennie` is sent as `{"type": "spend_bennie"}`."""

    answers: Line | UnsetType = UNSET
    """The occasion that its offer named. Once that has passed, the command is refused."""

    is_slow: ClassVar[bool] = False
    """Its rule may take seconds, so a table runs it in a thread, where it holds up no other."""

    @classmethod
    def type_name(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def schema_name(cls) -> str:
        """Its name in the OpenAPI document, such as `minimus.SpendBennie`."""
        game_id = cls.__module__.removeprefix("gamenight.games.").partition(".")[0]
        return f"{game_id}.{cls.__name__}"

    def fields(self) -> dict[str, Any]:
        """Its own fields by name, without `answers`."""
        return {name: getattr(self, name) for name in self.__struct_fields__ if name != "answers"}
