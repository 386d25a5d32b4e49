"""Private: what a game is, and the context that its rules act through."""

from gamenight.core.chapter import Chapter
from gamenight.core.context import Context, RandBelow
from gamenight.core.entries import Entry, Modifier, Roll, Story
from gamenight.core.errors import Forbidden, Malformed, Problem, Refusal, Stale, refuse
from gamenight.core.game import Bots, Document, Flow, Game
from gamenight.core.notes import NoteCommand, Passage, PrivateNote
from gamenight.core.offers import Blank, Choice, Data, Flag, Number, Offer, Pick, PictureBlank, Text
from gamenight.core.records import (
    Command,
    Id,
    Line,
    Name,
    PictureId,
    Prose,
    Record,
    Shown,
    Value,
    has_repeats,
)
from gamenight.core.seats import (
    BOT,
    CLOCK,
    COMPUTER_GM,
    EVERYONE,
    GM,
    HOST,
    WATCHER,
    Audience,
    Seat,
)
from gamenight.core.text.corrections import Facts, describe_change, describe_changes, worded
from gamenight.core.text.files import text_of
from gamenight.core.text.words import (
    as_markdown,
    counted,
    distinct_initials,
    listed,
    one_line,
    percent,
    signed,
)
from gamenight.core.tools import Tool
from gamenight.core.waiting import Timer, Wait

__all__ = [
    "BOT",
    "CLOCK",
    "COMPUTER_GM",
    "EVERYONE",
    "GM",
    "HOST",
    "WATCHER",
    "Audience",
    "Blank",
    "Bots",
    "Chapter",
    "Choice",
    "Command",
    "Context",
    "Data",
    "Document",
    "Entry",
    "Facts",
    "Flag",
    "Flow",
    "Forbidden",
    "Game",
    "Id",
    "Line",
    "Malformed",
    "Modifier",
    "Name",
    "NoteCommand",
    "Number",
    "Offer",
    "Passage",
    "Pick",
    "PictureBlank",
    "PictureId",
    "PrivateNote",
    "Problem",
    "Prose",
    "RandBelow",
    "Record",
    "Refusal",
    "Roll",
    "Seat",
    "Shown",
    "Stale",
    "Story",
    "Text",
    "Timer",
    "Tool",
    "Value",
    "Wait",
    "as_markdown",
    "counted",
    "describe_change",
    "describe_changes",
    "distinct_initials",
    "has_repeats",
    "listed",
    "one_line",
    "percent",
    "refuse",
    "signed",
    "text_of",
    "worded",
]
