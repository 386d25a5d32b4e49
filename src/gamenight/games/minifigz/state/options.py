"""The options that a table is opened with."""

from typing import Annotated

from msgspec import Meta

from gamenight.core import Id, Value
from gamenight.games.minifigz.state.army import Army
from gamenight.games.minifigz.state.battle import MAX_SIDES, BotName, Rules
from gamenight.games.minifigz.state.field import Field


class SideOptions(Value, frozen=True):
    """`army` is a whole army, or the id of a ready-made one, or "random" for any of those."""

    army: Army | Id | None = None
    bot: BotName | None = None


class Options(Rules, frozen=True):
    """With `start`, and an army for every side, the table opens at the first initiative roll."""

    floor: bool = False
    field: Field | Id = "open"
    sides: Annotated[tuple[SideOptions, ...], Meta(max_length=MAX_SIDES)] = ()
    start: bool = False
