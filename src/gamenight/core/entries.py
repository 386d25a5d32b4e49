"""Lines of the log."""

from typing import Any, Literal

from gamenight.core.records import Record, Value
from gamenight.core.seats import Audience

Story = Literal["evening", "scene", "beat"]
"""An entry's place in the chronicle: the heading of an evening or a scene, or a line below."""


class Roll(Record, omit_defaults=True):
    """Dice that fell together. `typed` marks real dice whose faces a player typed."""

    what: str
    sides: int
    faces: list[int]
    typed: bool = False


class Modifier(Value, frozen=True):
    """A named part of a total, so that no number goes without its reason."""

    name: str
    value: int


class Entry(Record, omit_defaults=True):
    """`rule` names a section of the rules reference; `kind` and `data` are the game's own.

    The kinds `note` and `setting` are the GM's prepared text, which "Last time…" leaves out.
    Their text, and an `introduction`'s, is drawn as Markdown.
    A `turn` takes the join code off a TV.
    A `personal` entry, such as a whisper, is left out of the export of a host who did not hear it.
    """

    audience: Audience
    text: str
    kind: str = ""
    rule: str = ""
    rolls: tuple[Roll, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    story: Story | None = None
    data: Any = None
    personal: bool = False
