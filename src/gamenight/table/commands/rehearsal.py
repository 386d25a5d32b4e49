"""Runs a command to its end on a copy of the game, with made-up dice, to learn about it.

That is how the table knows, for any game, who will hear of a roll that is still awaited, and
whether another command would spoil dice that have already fallen.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from gamenight.core import Audience, Command, Entry, Problem, Refusal, Seat
from gamenight.table.codec import encode
from gamenight.table.commands.decoding import decode_command
from gamenight.table.commands.pending_rolls import actor_of
from gamenight.table.commands.real_dice import LiveContext
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.metadata import PendingRoll
from gamenight.table.saves.revision import decode_state


@dataclass(frozen=True)
class Rehearsal:
    state: Any
    ctx: LiveContext

    def entries_by_roll(self) -> list[Entry | None]:
        """For each roll in order, the entry that tells it."""
        telling = {id(roll): entry for entry in self.ctx.entries for roll in entry.rolls}
        return [telling.get(id(rolled.roll)) for rolled in self.ctx.fallen]


def _rehearse(
    draft: Draft, state: Any, seat: Seat, command: Command, pending: PendingRoll | None = None
) -> Rehearsal | None:
    """Runs a command on a copy of `state`. None if the rules refuse it."""
    ctx = LiveContext(draft, seat)
    if pending:
        ctx.resume(pending)
    ctx.roll_all_on_screen()
    # The same made-up dice each time, so that two rehearsals of one command can be compared.
    ctx.below = Random(pending.step if pending else draft.revision).randrange
    copy = decode_state(draft.game, encode(state))
    try:
        draft.game.act(copy, seat, command, ctx)
    except Problem:
        return None
    return Rehearsal(copy, ctx)


def _resume(draft: Draft, state: Any, pending: PendingRoll) -> Rehearsal | None:
    command = decode_command(draft.game.id, pending.command)
    return _rehearse(draft, state, actor_of(draft, pending), command, pending)


def audiences(draft: Draft, state: Any, pending: PendingRoll) -> Sequence[Audience]:
    """Who will hear of each of a pending move's rolls, in order. Nobody, for one never told."""
    rehearsal = _resume(draft, state, pending)
    if rehearsal is None:
        return []
    return [entry.audience if entry else () for entry in rehearsal.entries_by_roll()]


def _results(draft: Draft, state: Any, pending: PendingRoll) -> list[object] | None:
    """What the fallen dice would come to, or None if any of them would go unused."""
    rehearsal = _resume(draft, state, pending)
    if rehearsal is None or rehearsal.ctx.unused:
        return None
    entries = rehearsal.entries_by_roll()[: len(pending.fallen)]
    return [(entry.text, entry.modifiers) for entry in entries if entry]


def drop_needless_prompts(draft: Draft) -> None:
    """After a move, stops asking for the first die of whatever can no longer happen."""
    if not draft.played:
        return
    for pending in draft.metadata.pending_moves:
        if not pending.fallen and _resume(draft, draft.state, pending) is None:
            draft.metadata.paused.remove(pending)
            text = "Play has moved on, so the roll that was asked for is no longer needed."
            draft.tell(text, (pending.actor, pending.seat))


def must_spare_fallen_dice(draft: Draft, command: Command) -> None:
    """Refuses a choice made in the light of a die that has fallen and has yet to land.

    A command with dice of its own may change what another lands on, as when it kills a target,
    but may not keep it from landing.
    """
    seat = draft.seat
    before = draft.current.state
    seen = [
        pending
        for pending in draft.metadata.pending_moves
        if any(
            seat.is_host or rolled.seat == seat.id or seat.hears(rolled.audience)
            for rolled in pending.fallen
        )
    ]
    after = _rehearse(draft, before, seat, command) if seen else None
    if after is None:
        return
    for pending in seen:
        was, now = _results(draft, before, pending), _results(draft, after.state, pending)
        if was is not None and (now is None or (now != was and not after.ctx.fallen)):
            roller = draft.metadata.seat_record(pending.seat).name
            raise Refusal(
                f"That would change a roll whose dice have fallen; wait for {roller} to finish it."
            )
