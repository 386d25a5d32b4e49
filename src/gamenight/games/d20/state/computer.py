"""What the computer has been asked to run, and at what pace."""

from typing import Literal

from gamenight.core import Line, Record

Gm = Literal["host", "computer"]
Pace = Literal["slow", "normal", "fast"]


class Computer(Record, omit_defaults=True):
    """`monsters`: a human GM has handed them over.

    `paused` lasts until someone lifts it. `held` follows an undo, and any command lifts it.
    `reading`: the story waits for people to go on. `heard` is the occasion when they last did.
    `picked`: people have said which companions come along.
    """

    monsters: bool = False
    pace: Pace = "normal"
    paused: bool = False
    held: bool = False
    picked: bool = False
    reading: bool = False
    heard: Line = ""
