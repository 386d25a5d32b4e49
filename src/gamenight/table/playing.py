"""Runs a game's command or a free roll, pausing it when real dice are wanted."""

import secrets
from collections.abc import Sequence

from msgspec import Raw

from gamenight.core import (
    BOT,
    CLOCK,
    HOST,
    Command,
    Forbidden,
    Malformed,
    Problem,
    Refusal,
    Roll,
    Seat,
)
from gamenight.table import chat
from gamenight.table.commands import DiceCancel, DiceFaces
from gamenight.table.commands import Roll as FreeRoll
from gamenight.table.decoding import decode_command
from gamenight.table.draft import Draft
from gamenight.table.real_dice import DiceWanted, LiveContext, check_faces
from gamenight.table.register import Fall, Paused
from gamenight.table.saves import encode
from gamenight.table.undo import remember


def play(draft: Draft, command: Command, typed: Sequence[int] = ()) -> None:
    register, seat = draft.register, draft.seat
    if isinstance(command, FreeRoll):
        register.paused = [
            each for each in register.paused if not each.free or each.actor != seat.id
        ]
    elif paused := next((each for each in register.paused_moves if each.actor == seat.id), None):
        # Otherwise a poor first die could be walked away from.
        roller = register.chair(paused.seat).name
        raise Refusal(f"First {roller} must type the dice, or have the screen roll them.")
    on_screen = [chair.id for chair in register.chairs] if seat is CLOCK else []
    _run(
        draft, command, LiveContext(register, draft.revision, seat, typed, (), on_screen), on_screen
    )


def _run(draft: Draft, command: Command, ctx: LiveContext, on_screen: list[str]) -> None:
    try:
        if isinstance(command, FreeRoll):
            chat.roll(draft.seat, command, ctx, draft.game.silence(draft.head.state))
        else:
            state = draft.head.take_state()
            draft.game.act(state, draft.seat, command, ctx)
            draft.state, draft.played = state, True
            remember(draft, ctx)
    except DiceWanted as wanted:
        _pause(draft, command, ctx.fallen, on_screen, wanted)
        return
    if ctx.typed:
        raise Malformed("More faces were typed than this action rolls.")
    draft.entries += ctx.entries


def _pause(
    draft: Draft, command: Command, fallen: list[Fall], on_screen: list[str], wanted: DiceWanted
) -> None:
    secret = isinstance(command, FreeRoll) and command.secret
    draft.register.paused.append(
        Paused(
            step=secrets.token_hex(5),
            actor=draft.seat.id,
            by=draft.by,
            command=Raw(encode(command)),
            free=isinstance(command, FreeRoll),
            audience=chat.audience_of(draft.seat, secret),
            fallen=fallen,
            on_screen=on_screen,
            seat=wanted.seat,
            what=wanted.what,
            sides=wanted.sides,
            count=wanted.count,
        )
    )


def _take_paused(draft: Draft, step: str) -> Paused:
    for paused in draft.register.paused:
        if paused.step == step:
            draft.register.paused.remove(paused)
            return paused
    raise Refusal("Those dice are no longer wanted.")


def may_cancel(paused: Paused, seat: Seat) -> bool:
    return seat.is_host or seat.stand_in or (seat.id == paused.actor and not paused.fallen)


def answer(draft: Draft, command: DiceFaces) -> None:
    paused, register, sender = _take_paused(draft, command.step), draft.register, draft.seat
    if paused.seat != sender.id and not sender.is_host:
        raise Forbidden(f"Those dice are {register.chair(paused.seat).name}'s to roll.")
    if command.faces is None:
        paused.on_screen.append(paused.seat)
    else:
        check_faces(command.faces, paused.sides, paused.count)
        roll = Roll(paused.what, paused.sides, command.faces, typed=True)
        paused.fallen.append(Fall(roll, paused.seat))
        if paused.seat != sender.id:
            roller = register.chair(paused.seat).name
            draft.tell(f"{sender.name} typed the dice for {roller}.", paused.audience)
    chair = register.find(paused.actor)
    draft.seat, draft.by = register.seat_in(chair, bool(paused.by)) if chair else BOT, paused.by
    ctx = LiveContext(register, draft.revision, draft.seat, (), paused.fallen, paused.on_screen)
    try:
        _run(draft, decode_command(draft.game.id, paused.command), ctx, paused.on_screen)
    except Problem as problem:
        # The game moved on during the pause. Dropping the command frees the table.
        acting = (paused.actor, HOST) if paused.by else (paused.actor,)
        draft.tell(f"An action that was waiting for dice was dropped: {problem}", acting)
        if paused.seat != paused.actor:
            draft.tell("The action that those dice were for is no longer possible.", (paused.seat,))


def cancel(draft: Draft, command: DiceCancel) -> None:
    paused = _take_paused(draft, command.step)
    if not may_cancel(paused, draft.seat):
        raise Forbidden("Only the host can cancel this roll now.")
    if paused.fallen:
        text = f"{draft.seat.name} cancelled an action after some of its dice had fallen."
        draft.tell(text, paused.audience)
