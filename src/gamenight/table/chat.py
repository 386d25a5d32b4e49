"""Talk and free rolls."""

from gamenight import dice
from gamenight.core import EVERYONE, HOST, Audience, Context, Entry, Malformed, Refusal, Seat
from gamenight.table.commands import Roll, Say
from gamenight.table.draft import Draft


def _audience(seat: Seat, secret: bool) -> Audience:
    return (seat.id, HOST) if secret else EVERYONE


def say(draft: Draft, command: Say) -> None:
    if why := draft.game.silence(draft.head.state):
        raise Refusal(why)
    if not command.text.strip():
        raise Malformed("There is nothing to say; type a message first.")
    audience, line = _audience(draft.seat, command.secret), f"{draft.seat.name}: {command.text}"
    draft.entries.append(Entry(audience, line, "say", data=command.text))


def roll(seat: Seat, command: Roll, ctx: Context, silence: str | None) -> None:
    try:
        result = dice.roll(
            command.expression,
            source=lambda sides, count: ctx.roll(sides, count, command.expression, seat.id),
        )
    except dice.DiceError as error:
        raise Malformed(str(error)) from error
    if silence and (result.label or "[" in command.expression):
        raise Refusal(silence)  # A label would be a way to talk.
    # The result shows every die itself; only real dice need their mark.
    ctx.untold = [fallen for fallen in ctx.untold if fallen.typed]
    audience = _audience(seat, command.secret)
    ctx.tell(audience, f"{seat.name} rolls {result}", kind="roll", data=result.to_json())
