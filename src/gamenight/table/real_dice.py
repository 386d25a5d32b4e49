"""Real dice for every roll of every game.

A command that reaches a real die with no face to hand is abandoned and noted in the register,
with the dice that have fallen so far. Each answer runs it again from the start over those same
dice, so a pause is never a reroll, and no rule needs a step of its own.
"""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec import to_builtins

from gamenight.core import Context, Forbidden, Malformed, Roll, Seat, counted
from gamenight.table.draft import Draft
from gamenight.table.register import Fall, Paused

T = TypeVar("T")


class DiceWanted(Exception):
    def __init__(self, seat: str, what: str, sides: int, count: int) -> None:
        self.seat, self.what, self.sides, self.count = seat, what, sides, count


def check_faces(faces: Sequence[int], sides: int, count: int) -> None:
    if len(faces) != count:
        raise Malformed(f"This roll needs {counted(count, 'face')}, not {len(faces)}.")
    for face in faces:
        if not 1 <= face <= sides:
            raise Malformed(f"A d{sides} cannot show {face}; type a face from 1 to {sides}.")


class LiveContext(Context):
    """Uses dice that have fallen, then those in `typed`, then each seat's own choice of dice."""

    def __init__(self, draft: Draft, actor: Seat, typed: Sequence[int] = ()) -> None:
        super().__init__(draft.below, draft.register.seats(), draft.revision)
        self._register = draft.register
        self.actor = actor
        self.typed = list(typed)
        self.on_screen: list[str] = []
        """Seats that use real dice, but let the screen roll for this command."""
        self.fallen: list[Fall] = []
        self.unused: list[Fall] = []
        """Dice that fell before the pause, and that this run has not reached."""
        self.held: dict[str, Any] = {}
        self._held_before: dict[str, Any] = {}
        self.follows = 0
        self.began = draft.revision

    def resume(self, paused: Paused) -> None:
        self.resumed = True
        self.unused = list(paused.fallen)
        self.on_screen = list(paused.on_screen)
        self._held_before = paused.held
        self.held = dict(paused.held)
        self.follows = paused.follows
        self.began = paused.began

    def roll_all_on_screen(self) -> None:
        self.on_screen = [chair.id for chair in self._register.chairs]

    def hold(self, key: str, value: T) -> T:
        if key in self._held_before:
            kept: T = self._held_before[key]
            return kept
        self.held[key] = to_builtins(value)
        return value

    def would_wait(self, seat: str | None) -> bool:
        chair = self._register.find(seat)
        return bool(chair and chair.real_dice and chair.id not in self.on_screen and not self.typed)

    def _fall(self, sides: int, count: int, what: str, seat: str | None, real: bool) -> Roll:
        chair = self._register.find(self.actor.id if real and seat is None else seat)
        owner = chair.id if chair else None
        if earlier := self._fallen_before(sides, count, what):
            roll = Roll(what, sides, earlier.faces, earlier.typed)
        elif count and self.typed:
            roll = self._typed(sides, count, what, owner)
        elif count and chair and (real or chair.real_dice) and chair.id not in self.on_screen:
            raise DiceWanted(chair.id, what, sides, count)
        else:
            roll = super()._fall(sides, count, what, seat, real)
        self.fallen.append(Fall(roll, owner))
        return roll

    def _fallen_before(self, sides: int, count: int, what: str) -> Roll | None:
        for place, fall in enumerate(self.unused):
            if (fall.roll.what, fall.roll.sides, len(fall.roll.faces)) == (what, sides, count):
                return self.unused.pop(place).roll
        return None

    def _typed(self, sides: int, count: int, what: str, owner: str | None) -> Roll:
        actor = self.actor
        if owner not in (None, actor.id) and not (actor.is_host or actor.stand_in):
            raise Forbidden(f"That die is {self.name_of(owner)}'s to roll, so leave its face out.")
        faces, self.typed = self.typed[:count], self.typed[count:]
        check_faces(faces, sides, count)
        return Roll(what, sides, faces, typed=True)
