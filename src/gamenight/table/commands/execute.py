"""Runs a game's command or a free roll, pausing it when real dice are wanted."""

from collections.abc import Sequence
from contextlib import suppress

from gamenight.core import CLOCK, HOST, Command, Forbidden, Malformed, Problem, Refusal, Roll
from gamenight.table.commands import pending_rolls, rehearsal
from gamenight.table.commands.decoding import decode_command
from gamenight.table.commands.real_dice import DiceWanted, LiveContext, check_faces
from gamenight.table.commands.talk import chat
from gamenight.table.commands.types import DiceFaces
from gamenight.table.commands.types import Roll as FreeRoll
from gamenight.table.commands.undo import remember
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.metadata import PendingRoll, RolledDice

MAX_FREE_ROLLS_WAITING = 10


def play(draft: Draft, command: Command, typed: Sequence[int] = ()) -> None:
    ctx = LiveContext(draft, draft.seat, typed)
    if draft.seat is CLOCK:
        ctx.roll_all_on_screen()
    elif isinstance(command, FreeRoll):
        _must_have_room(draft)
    elif draft.metadata.paused:
        _must_not_overlap(draft, command)
    _run(draft, command, ctx)
    rehearsal.drop_needless_prompts(draft)


def force(draft: Draft, command: Command) -> None:
    """Plays a wait's default. That is the GM's to send, and the host's to take back."""
    if draft.metadata.paused:
        _must_not_overlap(draft, command)
    _run(draft, command, LiveContext(draft, draft.metadata.gm_seat()))
    rehearsal.drop_needless_prompts(draft)


def _must_have_room(draft: Draft) -> None:
    waiting = sum(each.free and each.actor == draft.seat.id for each in draft.metadata.paused)
    if waiting >= MAX_FREE_ROLLS_WAITING:
        raise Refusal(f"{waiting} of your rolls are waiting for dice; finish or cancel one first.")


def _must_not_overlap(draft: Draft, command: Command) -> None:
    for pending in draft.metadata.pending_moves:
        # Otherwise a poor first die could be walked away from.
        # A roll that the table asked for by itself holds up only another of its kind.
        if pending.actor == draft.seat.id and (
            not pending.follows
            or type(decode_command(draft.game.id, pending.command)) is type(command)
        ):
            roller = draft.metadata.seat_record(pending.seat).name
            raise Refusal(f"First {roller} must type the dice, or have the screen roll them.")
    rehearsal.must_spare_fallen_dice(draft, command)


def _run(draft: Draft, command: Command, ctx: LiveContext) -> None:
    try:
        if isinstance(command, FreeRoll):
            chat.roll(draft, ctx.actor, command, ctx)
        else:
            state = draft.copy_state()
            draft.game.act(state, ctx.actor, command, ctx)
            draft.state = state
            draft.played = True
            remember(draft, ctx)
            _clear_the_tv(draft, ctx)
    except DiceWanted as wanted:
        _pause(draft, command, ctx, wanted)
        return
    if ctx.typed:
        raise Malformed("More faces were typed than this action rolls.")
    draft.entries += ctx.entries
    pending_rolls.tell_unused(draft, ctx.unused)
    if ctx.follow_up:
        _follow_up(draft, ctx.follow_up, ctx.on_screen)


def _clear_the_tv(draft: Draft, ctx: LiveContext) -> None:
    """A new session, scene, fight or battle takes the handout and the join code off the TV."""
    metadata = draft.metadata
    is_new_scene = any(entry.story in ("evening", "scene") for entry in ctx.entries)
    is_new_turn = any(entry.kind == "turn" for entry in ctx.entries)
    if is_new_scene:
        metadata.tv_handout = 0
    # A battle is one long scene, which may have begun before the TV was on.
    if metadata.tv_code == "until play" and (is_new_scene or is_new_turn):
        metadata.tv_code = "hidden"


def _follow_up(draft: Draft, command: Command, on_screen: list[str]) -> None:
    metadata = draft.metadata
    assert metadata.action
    ctx = LiveContext(draft, metadata.gm_seat())
    ctx.follows = metadata.action.first
    ctx.on_screen = on_screen
    with suppress(Refusal):  # What it follows stands either way.
        _run(draft, command, ctx)


def _pause(draft: Draft, command: Command, ctx: LiveContext, wanted: DiceWanted) -> None:
    pending = PendingRoll(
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
        heading=wanted.heading,
        held=ctx.held,
        follows=ctx.follows,
        began=ctx.began,
    )
    if isinstance(command, FreeRoll):
        pending.whispered = command.to is not None
        heard = [chat.audience_of(draft.metadata, ctx.actor, command)] * (len(ctx.fallen) + 1)
    else:
        state = draft.current.state if draft.state is None else draft.state
        heard = list(rehearsal.audiences(draft, state, pending))
        draft.metadata.undone = None
    for rolled, audience in zip(pending.fallen, heard, strict=False):
        rolled.audience = audience
    if len(heard) > len(pending.fallen):
        pending.audience = heard[len(pending.fallen)] or pending.audience
    pending.fallen += ctx.unused
    draft.metadata.paused.append(pending)


def answer(draft: Draft, command: DiceFaces) -> None:
    """Takes the faces that were asked for, and runs the waiting command again."""
    pending = pending_rolls.take(draft, command.step)
    metadata = draft.metadata
    sender = draft.seat
    roller = metadata.seat_record(pending.seat).name
    if pending.seat != sender.id and not sender.runs_table:
        raise Forbidden(f"Those dice are {roller}'s to roll.")
    if command.faces is None:
        pending.on_screen.append(pending.seat)
    else:
        check_faces(command.faces, pending.sides, pending.count)
        roll = Roll(pending.what, pending.sides, command.faces, typed=True)
        pending.fallen.append(RolledDice(roll, pending.seat, pending.audience))
        if pending.seat != sender.id:
            draft.tell(f"{sender.name} typed the dice for {roller}.", pending.audience)
    draft.seat = pending_rolls.actor_of(draft, pending)
    draft.by = pending.by
    ctx = LiveContext(draft, draft.seat)
    ctx.resume(pending)
    try:
        _run(draft, decode_command(draft.game.id, pending.command), ctx)
    except Problem as problem:
        # The game moved on during the pause. Dropping the command frees the table.
        pending_rolls.tell_unused(draft, pending.fallen, personal=pending.whispered)
        acting = (pending.actor, HOST) if pending.by else (pending.actor,)
        draft.tell(
            f"An action that was waiting for dice was dropped: {problem}",
            acting,
            personal=pending.whispered,
        )
        if pending.seat != pending.actor:
            draft.tell(
                "The action that those dice were for is no longer possible.", (pending.seat,)
            )
    rehearsal.drop_needless_prompts(draft)
