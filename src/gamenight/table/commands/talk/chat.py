"""Talk and free rolls, aloud or whispered."""

import re

from gamenight.core import (
    EVERYONE,
    HOST,
    Audience,
    Context,
    Entry,
    Forbidden,
    Malformed,
    Refusal,
    Seat,
    listed,
)
from gamenight.dice import DiceError
from gamenight.dice._reading.opening import asks_for_secrecy
from gamenight.dice._request import Request, read
from gamenight.table.commands.types import Roll, Say
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.metadata import Metadata, SeatRecord

# A slash before a word or dice, other than a cheer such as \o/. chatLine.ts has the same test.
_SLASH_COMMAND = re.compile(
    r"\s*(?![/\\][om][/\\])([/\\\uff0f]+\s*(?:[^\W\d_]\w*|\d+d\d+)|!w(?:hisper)?\b)",
    re.IGNORECASE,
)


def audience_of(metadata: Metadata, seat: Seat, command: Say | Roll) -> Audience:
    if command.to is not None:
        if seat.stand_in:
            raise Forbidden("A player’s whispers are their own; go back to your seat to whisper.")
        # Seats by their ids, and never the host's role, which can pass to someone else.
        return tuple(
            dict.fromkeys([seat.id, *(receiver(metadata, each).id for each in command.to)])
        )
    if command.secret or (isinstance(command, Roll) and asks_for_secrecy(command.expression)):
        return (seat.id,) if metadata.gm_is_computer else (seat.id, HOST)
    return EVERYONE


def receiver(metadata: Metadata, seat_id: str) -> SeatRecord:
    if record := metadata.find(seat_id):
        return record
    raise Refusal("Someone that this was for is not at the table, so it was not sent to anyone.")


def _speaker(metadata: Metadata, seat: Seat, command: Say) -> str:
    if command.to is None:
        return seat.name
    names = dict.fromkeys(receiver(metadata, each).name for each in command.to)
    return f"{seat.name} to {listed(names) or 'nobody else'}"


def say(draft: Draft, command: Say) -> None:
    if why := draft.game.silence(draft.current.state):
        raise Refusal(why)
    if not command.text.strip():
        raise Malformed("There is nothing to say; type a message first.")
    if slash := _SLASH_COMMAND.match(command.text):
        raise Malformed(
            f"“{slash[1][:30]}” looks like a command, so it was not said. "
            "To say it anyway, put something before it."
        )
    audience = audience_of(draft.metadata, draft.seat, command)
    line = f"{_speaker(draft.metadata, draft.seat, command)}: {command.text}"
    is_whisper = command.to is not None
    draft.entries.append(Entry(audience, line, "say", data=command.text, personal=is_whisper))


def roll(draft: Draft, seat: Seat, command: Roll, ctx: Context) -> None:
    audience = audience_of(draft.metadata, seat, command)
    is_whisper = command.to is not None
    silence = draft.game.silence(draft.current.state)
    try:
        request = read(command.expression)
        # A label would be a way to talk, and so would a number for one seat alone.
        if silence and (is_whisper or request.label or "[" in command.expression):
            raise Refusal(silence)
        _roll_each(seat, request, audience, ctx)
    except DiceError as error:
        raise Malformed(str(error)) from error
    for entry in ctx.entries:
        entry.personal = is_whisper


def _roll_each(seat: Seat, request: Request, audience: Audience, ctx: Context) -> None:
    """Each of several rolls is a line of the log, shaped like a single one."""
    number = 1

    def which() -> str:
        return f" ({number} of {request.times})" if request.times > 1 else ""

    def throw(sides: int, count: int, note: str) -> list[int]:
        hint = f" ({note})" if note else ""
        return ctx.roll(sides, count, request.text + which() + hint, seat.id)

    for result in request.rolls(throw):
        data = result.to_json()
        if request.times > 1:
            data["repeat"] = {"number": number, "of": request.times}
        # The result shows every die itself; only real dice need their mark.
        ctx.untold = [fallen for fallen in ctx.untold if fallen.typed]
        ctx.tell(audience, f"{seat.name} rolls{which()} {result}", kind="roll", data=data)
        number += 1
