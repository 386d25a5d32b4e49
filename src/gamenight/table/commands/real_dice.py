"""Real dice for every roll of every game.

A command that reaches a real die with no face to hand is abandoned and noted in the metadata,
with the dice that have fallen so far. Each answer runs it again from the start over those same
dice, so a pause is never a reroll, and no rule needs a step of its own.
"""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec import to_builtins

from gamenight.core import HOST, Context, Forbidden, Malformed, Roll, Seat, counted
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.metadata import PendingRoll, RolledDice, SeatRecord

T = TypeVar("T")


class DiceWanted(Exception):
    def __init__(self, seat: str, what: str, sides: int, count: int, heading: str) -> None:
        self.seat = seat
        self.what = what
        self.sides = sides
        self.count = count
        self.heading = heading


def check_faces(faces: Sequence[int], sides: int, count: int) -> None:
    if len(faces) != count:
        raise Malformed(f"This roll needs {counted(count, 'face')}, not {len(faces)}.")
    for face in faces:
        if not 1 <= face <= sides:
            raise Malformed(f"A d{sides} cannot show {face}; type a face from 1 to {sides}.")


class LiveContext(Context):
    """Uses dice that have fallen, then those in `typed`, then each seat's own choice of dice."""

    def __init__(self, draft: Draft, actor: Seat, typed: Sequence[int] = ()) -> None:
        super().__init__(draft.below, draft.metadata.seats(), draft.revision)
        self._register = draft.metadata
        self.actor = actor
        self.typed = list(typed)
        self.on_screen: list[str] = []
        """Seats that use real dice, but let the screen roll for this command."""
        self.fallen: list[RolledDice] = []
        self.unused: list[RolledDice] = []
        """Dice that fell before the pause, and that this run has not reached."""
        self.held: dict[str, Any] = {}
        self._held_before: dict[str, Any] = {}
        self.follows = 0
        self.began = draft.revision
        self._heading = ""

    def resume(self, pending: PendingRoll) -> None:
        self.resumed = True
        self.unused = list(pending.fallen)
        self.on_screen = list(pending.on_screen)
        self._held_before = pending.held
        self.held = dict(pending.held)
        self.follows = pending.follows
        self.began = pending.began

    def roll_all_on_screen(self) -> None:
        self.on_screen = [record.id for record in self._register.chairs]

    def cue(self, heading: str) -> None:
        self._heading = heading

    def hold(self, key: str, value: T) -> T:
        if key in self._held_before:
            kept: T = self._held_before[key]
            return kept
        self.held[key] = to_builtins(value)
        return value

    def _roller(self, seat: str | None) -> SeatRecord | None:
        """The GM's dice are not a playing host's."""
        metadata = self._register
        return None if seat == HOST and metadata.gm_is_computer else metadata.find(seat)

    def would_wait(self, seat: str | None) -> bool:
        record = self._roller(seat)
        return bool(
            record and record.real_dice and record.id not in self.on_screen and not self.typed
        )

    def _fall(self, sides: int, count: int, what: str, seat: str | None, real: bool) -> Roll:
        record = self._roller(self.actor.id if real and seat is None else seat)
        owner = record.id if record else None
        heading, self._heading = self._heading, ""
        if earlier := self._fallen_before(sides, count, what):
            roll = Roll(what, sides, earlier.faces, earlier.typed)
        elif count and self.typed:
            roll = self._typed(sides, count, what, owner)
        elif count and record and (real or record.real_dice) and record.id not in self.on_screen:
            raise DiceWanted(record.id, what, sides, count, heading)
        else:
            roll = super()._fall(sides, count, what, seat, real)
        self.fallen.append(RolledDice(roll, owner))
        return roll

    def _fallen_before(self, sides: int, count: int, what: str) -> Roll | None:
        for place, rolled in enumerate(self.unused):
            if (rolled.roll.what, rolled.roll.sides, len(rolled.roll.faces)) == (
                what,
                sides,
                count,
            ):
                return self.unused.pop(place).roll
        return None

    def _typed(self, sides: int, count: int, what: str, owner: str | None) -> Roll:
        actor = self.actor
        if owner not in (None, actor.id) and not (actor.is_host or actor.stand_in):
            raise Forbidden(f"That die is {self.name_of(owner)}'s to roll, so leave its face out.")
        faces, self.typed = self.typed[:count], self.typed[count:]
        check_faces(faces, sides, count)
        return Roll(what, sides, faces, typed=True)
