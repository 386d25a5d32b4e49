"""Talk and free rolls."""

from gamenight import dice
from gamenight.core import EVERYONE, HOST, Audience, Context, Entry, Malformed, Refusal, Seat
from gamenight.table.commands import Roll, Say
from gamenight.table.draft import Draft


def audience_of(seat: Seat, secret: bool) -> Audience:
    return (seat.id, HOST) if secret else EVERYONE


def say(draft: Draft, command: Say) -> None:
    if why := draft.game.silence(draft.head.state):
        raise Refusal(why)
    if not command.text.strip():
        raise Malformed("There is nothing to say; type a message first.")
    audience, line = audience_of(draft.seat, command.secret), f"{draft.seat.name}: {command.text}"
    draft.entries.append(Entry(audience, line, "say", data=command.text))


def roll(seat: Seat, command: Roll, ctx: Context, silence: str | None) -> None:
    def throw(sides: int, count: int) -> list[int]:
        fudge = sides == 3 and "df" in "".join(command.expression.lower().split())
        hint = " (on a Fudge die, 1 is minus, 2 is blank and 3 is plus)" if fudge else ""
        return ctx.roll(sides, count, command.expression + hint, seat.id)

    try:
        result = dice.roll(command.expression, source=throw)
    except dice.DiceError as error:
        raise Malformed(str(error)) from error
    if silence and (result.label or "[" in command.expression):
        raise Refusal(silence)  # A label would be a way to talk.
    # The result shows every die itself; only real dice need their mark.
    ctx.untold = [fallen for fallen in ctx.untold if fallen.typed]
    audience = audience_of(seat, command.secret)
    ctx.tell(audience, f"{seat.name} rolls {result}", kind="roll", data=result.to_json())
