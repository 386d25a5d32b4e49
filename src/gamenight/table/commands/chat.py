"""Talk and free rolls."""

import re

from gamenight.core import EVERYONE, HOST, Audience, Context, Entry, Malformed, Refusal, Seat
from gamenight.dice import DiceError
from gamenight.dice._reading.opening import asks_for_secrecy
from gamenight.dice._request import Request, read
from gamenight.table.commands.types import Roll, Say
from gamenight.table.saves.draft import Draft

# A slash before a word or dice, other than a cheer such as \o/. chatLine.tsx has the same test.
_SLASH_COMMAND = re.compile(
    r"\s*(?![/\\][om][/\\])([/\\\uff0f]+\s*(?:[^\W\d_]\w*|\d+d\d+)|!w(?:hisper)?\b)",
    re.IGNORECASE,
)


def audience_of(seat: Seat, secret: bool) -> Audience:
    return (seat.id, HOST) if secret else EVERYONE


def is_secret(command: Roll) -> bool:
    return command.secret or asks_for_secrecy(command.expression)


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
    audience = audience_of(draft.seat, command.secret)
    line = f"{draft.seat.name}: {command.text}"
    draft.entries.append(Entry(audience, line, "say", data=command.text))


def roll(seat: Seat, command: Roll, ctx: Context, silence: str | None) -> None:
    try:
        request = read(command.expression)
        if silence and (request.label or "[" in command.expression):
            raise Refusal(silence)  # A label would be a way to talk.
        _roll_each(seat, request, audience_of(seat, is_secret(command)), ctx)
    except DiceError as error:
        raise Malformed(str(error)) from error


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
