"""Real dice for every roll of every game.

A command that reaches a real die with no face to hand is abandoned and noted in the register,
with the dice that have fallen so far. Each answer runs it again from the start over those same
dice, so a pause is never a reroll, and no rule needs a step of its own.
"""

import secrets
from collections.abc import Sequence

from gamenight.core import Context, Forbidden, Malformed, Roll, Seat, counted
from gamenight.table.register import Fall, Register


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
    """`earlier` is replayed, then `typed` is used, and then each seat's own choice of dice."""

    def __init__(
        self,
        register: Register,
        revision: int,
        actor: Seat,
        typed: Sequence[int] = (),
        earlier: Sequence[Fall] = (),
        on_screen: Sequence[str] = (),
    ) -> None:
        super().__init__(secrets.randbelow, register.seats(), revision)
        self._register, self._actor = register, actor
        self._earlier, self._on_screen = list(earlier), on_screen
        self.typed = list(typed)
        self.fallen: list[Fall] = []

    def _fall(self, sides: int, count: int, what: str, seat: str | None, real: bool) -> Roll:
        chair = self._register.find(self._actor.id if real and seat is None else seat)
        roll = self._replayed(sides, count, what)
        if roll is None and count:
            if self.typed:
                roll = self._typed(sides, count, what, chair.id if chair else None)
            elif chair and (real or chair.real_dice) and chair.id not in self._on_screen:
                raise DiceWanted(chair.id, what, sides, count)
        roll = roll or super()._fall(sides, count, what, seat, real)
        self.fallen.append(Fall(roll, chair.id if chair else None))
        return roll

    def _replayed(self, sides: int, count: int, what: str) -> Roll | None:
        if self._earlier:
            roll = self._earlier.pop(0).roll
            if (roll.sides, len(roll.faces)) == (sides, count):
                return Roll(what, sides, roll.faces, roll.typed)
            # The game moved on during the pause, and now wants other dice.
            self._earlier.clear()
        return None

    def _typed(self, sides: int, count: int, what: str, owner: str | None) -> Roll:
        actor = self._actor
        if owner not in (None, actor.id) and not (actor.is_host or actor.stand_in):
            raise Forbidden(f"That die is {self.name_of(owner)}'s to roll, so leave its face out.")
        faces, self.typed = self.typed[:count], self.typed[count:]
        check_faces(faces, sides, count)
        return Roll(what, sides, faces, typed=True)
