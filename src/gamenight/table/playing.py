"""Runs a game's command or a free roll, pausing it when real dice are wanted."""

from collections.abc import Sequence
from contextlib import suppress

from gamenight.core import CLOCK, HOST, Command, Forbidden, Malformed, Problem, Refusal, Roll
from gamenight.table import chat, pending_rolls, rehearsal
from gamenight.table.commands import DiceFaces
from gamenight.table.commands import Roll as FreeRoll
from gamenight.table.decoding import decode_command
from gamenight.table.draft import Draft
from gamenight.table.real_dice import DiceWanted, LiveContext, check_faces
from gamenight.table.register import Fall, Paused
from gamenight.table.undo import remember

MAX_FREE_ROLLS_WAITING = 10


def play(draft: Draft, command: Command, typed: Sequence[int] = ()) -> None:
    ctx = LiveContext(draft, draft.seat, typed)
    if draft.seat is CLOCK:
        ctx.roll_all_on_screen()
    elif isinstance(command, FreeRoll):
        _must_have_room(draft)
    elif draft.register.paused:
        _must_not_overlap(draft, command)
    _run(draft, command, ctx)
    rehearsal.drop_needless_prompts(draft)


def _must_have_room(draft: Draft) -> None:
    waiting = sum(each.free and each.actor == draft.seat.id for each in draft.register.paused)
    if waiting >= MAX_FREE_ROLLS_WAITING:
        raise Refusal(f"{waiting} of your rolls are waiting for dice; finish or cancel one first.")


def _must_not_overlap(draft: Draft, command: Command) -> None:
    for paused in draft.register.paused_moves:
        # Otherwise a poor first die could be walked away from.
        # A roll that the table asked for by itself holds up only another of its kind.
        if paused.actor == draft.seat.id and (
            not paused.follows
            or type(decode_command(draft.game.id, paused.command)) is type(command)
        ):
            roller = draft.register.chair(paused.seat).name
            raise Refusal(f"First {roller} must type the dice, or have the screen roll them.")
    rehearsal.must_spare_fallen_dice(draft, command)


def _run(draft: Draft, command: Command, ctx: LiveContext) -> None:
    try:
        if isinstance(command, FreeRoll):
            chat.roll(ctx.actor, command, ctx, draft.game.silence(draft.head.state))
        else:
            state = draft.copy_state()
            draft.game.act(state, ctx.actor, command, ctx)
            draft.state, draft.played = state, True
            remember(draft, ctx)
    except DiceWanted as wanted:
        _pause(draft, command, ctx, wanted)
        return
    if ctx.typed:
        raise Malformed("More faces were typed than this action rolls.")
    draft.entries += ctx.entries
    pending_rolls.tell_unused(draft, ctx.unused)
    if ctx.follow_up:
        _follow_up(draft, ctx.follow_up, ctx.on_screen)


def _follow_up(draft: Draft, command: Command, on_screen: list[str]) -> None:
    register = draft.register
    assert register.action
    ctx = LiveContext(draft, register.seat_in(register.chair(HOST)))
    ctx.follows = register.action.first
    ctx.on_screen = on_screen
    with suppress(Refusal):  # What it follows stands either way.
        _run(draft, command, ctx)


def _pause(draft: Draft, command: Command, ctx: LiveContext, wanted: DiceWanted) -> None:
    paused = Paused(
        step=ctx.new_id(),
        actor=ctx.actor.id,
        by=draft.by if ctx.actor.stand_in else "",
        command=pending_rolls.saved(command),
        free=isinstance(command, FreeRoll),
        audience=(ctx.actor.id, wanted.seat, HOST),
        fallen=ctx.fallen,
        on_screen=ctx.on_screen,
        seat=wanted.seat,
        what=wanted.what,
        sides=wanted.sides,
        count=wanted.count,
        held=ctx.held,
        follows=ctx.follows,
        began=ctx.began,
    )
    if isinstance(command, FreeRoll):
        heard = [chat.audience_of(ctx.actor, chat.is_secret(command))] * (len(ctx.fallen) + 1)
    else:
        state = draft.head.state if draft.state is None else draft.state
        heard = list(rehearsal.audiences(draft, state, paused))
        draft.register.undone = None
    for fall, audience in zip(paused.fallen, heard, strict=False):
        fall.audience = audience
    if len(heard) > len(paused.fallen):
        paused.audience = heard[len(paused.fallen)] or paused.audience
    paused.fallen += ctx.unused
    draft.register.paused.append(paused)


def answer(draft: Draft, command: DiceFaces) -> None:
    paused, register, sender = pending_rolls.take(draft, command.step), draft.register, draft.seat
    roller = register.chair(paused.seat).name
    if paused.seat != sender.id and not sender.is_host:
        raise Forbidden(f"Those dice are {roller}'s to roll.")
    if command.faces is None:
        paused.on_screen.append(paused.seat)
    else:
        check_faces(command.faces, paused.sides, paused.count)
        roll = Roll(paused.what, paused.sides, command.faces, typed=True)
        paused.fallen.append(Fall(roll, paused.seat, paused.audience))
        if paused.seat != sender.id:
            draft.tell(f"{sender.name} typed the dice for {roller}.", paused.audience)
    draft.seat, draft.by = pending_rolls.actor_of(register, paused), paused.by
    ctx = LiveContext(draft, draft.seat)
    ctx.resume(paused)
    try:
        _run(draft, decode_command(draft.game.id, paused.command), ctx)
    except Problem as problem:
        # The game moved on during the pause. Dropping the command frees the table.
        pending_rolls.tell_unused(draft, paused.fallen)
        acting = (paused.actor, HOST) if paused.by else (paused.actor,)
        draft.tell(f"An action that was waiting for dice was dropped: {problem}", acting)
        if paused.seat != paused.actor:
            draft.tell("The action that those dice were for is no longer possible.", (paused.seat,))
    rehearsal.drop_needless_prompts(draft)
