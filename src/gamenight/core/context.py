"""The only way for rules to roll, draw, make ids and speak."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from gamenight.core.entries import Entry, Modifier, Roll, Story
from gamenight.core.notes import NoteEdit
from gamenight.core.records import Command
from gamenight.core.seats import Audience, Seat

T = TypeVar("T")
RandBelow = Callable[[int], int]
"""A source of chance: given n, a whole number from 0 to n - 1."""


class Context:
    """What one command acts through.

    A table gives it the system's randomness and the lab a seed. The lab also clears `listening`,
    so a hot rule guards its log text with `if ctx.listening:`.
    """

    def __init__(
        self,
        below: RandBelow,
        seats: Sequence[Seat] = (),
        revision: int = 0,
        listening: bool = True,
    ) -> None:
        self.below = below
        self.seats = seats
        """The host and the players, in the order of their chairs."""
        self.revision = revision
        self.listening = listening
        self.entries: list[Entry] = []
        self.preamble = 0
        self.untold: list[Roll] = []
        self.revealed = False
        self.carries_on = False
        self.resumed = False
        """Set when the command is run again after waiting for real dice. Others may have acted."""
        self.follow_up: Command | None = None
        self.note: NoteEdit | None = None

    def roll(
        self, sides: int, count: int, what: str, seat: str | None, *, real: bool = False
    ) -> list[int]:
        """Roll dice that belong to `seat` (None: nobody's). They join the next entry told.

        A seat that uses real dice, or any seat when `real` is set, is asked for the faces with
        `what` as the prompt. The table then runs the command again from its start, so rules
        need no step of their own for real dice. Dice that have fallen are known again by `what`.
        """
        roll = self._fall(sides, count, what, seat, real)
        self.revealed = True
        if self.listening:
            self.untold.append(roll)
        return list(roll.faces)

    def die(self, sides: int, what: str, seat: str | None, *, real: bool = False) -> int:
        return self.roll(sides, 1, what, seat, real=real)[0]

    def _fall(self, sides: int, count: int, what: str, seat: str | None, real: bool) -> Roll:
        return Roll(what, sides, [self.below(sides) + 1 for _ in range(count)])

    def cue(self, heading: str) -> None:
        """Heads the next roll's prompt for real dice, as in "Hit! Red rolls damage"."""

    def hold(self, key: str, value: T) -> T:
        """Keeps what a die is rolled against, so that no later choice changes its result.

        Call it just before the roll, since a real die may fall as soon as it is asked for. When
        the command is run again it gives back the first value, with tuples as lists.
        """
        return value

    def would_wait(self, seat: str | None) -> bool:
        """Whether this seat's next roll would stop the command until real dice are typed."""
        return False

    def then(self, command: Command) -> None:
        """Has the table send `command` as the host, straight after this one and as part of it.

        With `would_wait`, it lets a result stand while the dice that follow from it are awaited.
        """
        self.follow_up = command

    def keep_note(
        self, subject: str, title: str | None, text: str | None, picture: str | None = None
    ) -> None:
        """Writes the acting seat's note. For a `NoteCommand`.

        A text or a picture that is None stays as it was, and a note left with neither is erased.
        Without a title the subject is out of sight, and only a note that exists can be changed.
        """
        self.note = NoteEdit(subject, title, text, picture)

    def end_preamble(self) -> None:
        """What has been told so far only led up to the command, so Undo is not named after it."""
        self.preamble = len(self.entries)

    def draw(self, among: int) -> int:
        """An index chosen blind, as for a card. It is not logged."""
        self.revealed = True
        return self.below(among)

    def new_id(self) -> str:
        """Random, because a gap in counted ids would betray something hidden."""
        return f"{self.below(1 << 40):010x}"

    def tell(
        self,
        audience: Audience,
        text: str,
        *,
        kind: str = "",
        rule: str = "",
        modifiers: Iterable[Modifier] = (),
        story: Story | None = None,
        data: object = None,
    ) -> None:
        """Add a line to the log, with every die rolled since the last one."""
        if self.listening:
            rolls = tuple(self.untold)
            self.untold.clear()
            entry = Entry(
                audience,
                text,
                kind=kind,
                rule=rule,
                rolls=rolls,
                modifiers=tuple(modifiers),
                story=story,
                data=data,
            )
            self.entries.append(entry)

    def reveal(self) -> None:
        """Someone has learnt something, so taking this command back needs consent."""
        self.revealed = True

    def carry_on(self) -> None:
        """This command finishes the action before it, so one undo takes back both."""
        self.carries_on = True

    def name_of(self, seat: str | None) -> str:
        return next((each.name for each in self.seats if each.is_among((seat or "",))), "Nobody")
