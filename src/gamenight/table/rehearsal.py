"""Runs a command to its end on a copy of the game, with made-up dice, to learn about it.

That is how the table knows, for any game, who will hear of a roll that is still awaited, and
whether another command would spoil dice that have already fallen.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from gamenight.core import Audience, Command, Entry, Problem, Refusal, Seat
from gamenight.table.decoding import decode_command
from gamenight.table.draft import Draft
from gamenight.table.pending_rolls import actor_of
from gamenight.table.real_dice import LiveContext
from gamenight.table.register import Paused
from gamenight.table.saves import decode_state, encode


@dataclass(frozen=True)
class Rehearsal:
    state: Any
    ctx: LiveContext

    def entries_by_roll(self) -> list[Entry | None]:
        """For each roll in order, the entry that tells it."""
        telling = {id(roll): entry for entry in self.ctx.entries for roll in entry.rolls}
        return [telling.get(id(fall.roll)) for fall in self.ctx.fallen]


def _rehearse(
    draft: Draft, state: Any, seat: Seat, command: Command, paused: Paused | None = None
) -> Rehearsal | None:
    """None if the rules refuse it."""
    ctx = LiveContext(draft, seat)
    if paused:
        ctx.resume(paused)
    ctx.roll_all_on_screen()
    # The same made-up dice each time, so that two rehearsals of one command can be compared.
    ctx.below = Random(paused.step if paused else draft.revision).randrange
    copy = decode_state(draft.game, encode(state))
    try:
        draft.game.act(copy, seat, command, ctx)
    except Problem:
        return None
    return Rehearsal(copy, ctx)


def _resume(draft: Draft, state: Any, paused: Paused) -> Rehearsal | None:
    command = decode_command(draft.game.id, paused.command)
    return _rehearse(draft, state, actor_of(draft.register, paused), command, paused)


def audiences(draft: Draft, state: Any, paused: Paused) -> Sequence[Audience]:
    """Who will hear of each of a paused move's rolls, in order. Nobody, for one never told."""
    rehearsal = _resume(draft, state, paused)
    return (
        [each.audience if each else () for each in rehearsal.entries_by_roll()] if rehearsal else []
    )


def _results(draft: Draft, state: Any, paused: Paused) -> list[object] | None:
    """What the fallen dice would come to, or None if any of them would go unused."""
    rehearsal = _resume(draft, state, paused)
    if rehearsal is None or rehearsal.ctx.unused:
        return None
    told = rehearsal.entries_by_roll()[: len(paused.fallen)]
    return [(entry.text, entry.modifiers) for entry in told if entry]


def drop_needless_prompts(draft: Draft) -> None:
    """After a move, nobody is left being asked for the first die of what can no longer happen."""
    for paused in draft.register.paused_moves if draft.played else ():
        if not paused.fallen and _resume(draft, draft.state, paused) is None:
            draft.register.paused.remove(paused)
            text = "Play has moved on, so the roll that was asked for is no longer needed."
            draft.tell(text, (paused.actor, paused.seat))


def must_spare_fallen_dice(draft: Draft, command: Command) -> None:
    """Nothing may be chosen in the light of a die that has fallen and has yet to land.

    A command with dice of its own may change what another lands on, as when it kills a target,
    but may not keep it from landing.
    """
    seat, before = draft.seat, draft.head.state
    seen = [
        paused
        for paused in draft.register.paused_moves
        if any(
            seat.is_host or fall.seat == seat.id or seat.hears(fall.audience)
            for fall in paused.fallen
        )
    ]
    after = _rehearse(draft, before, seat, command) if seen else None
    if after is None:
        return
    for paused in seen:
        was, now = _results(draft, before, paused), _results(draft, after.state, paused)
        if was is not None and (now is None or (now != was and not after.ctx.fallen)):
            roller = draft.register.chair(paused.seat).name
            raise Refusal(
                f"That would change a roll whose dice have fallen; wait for {roller} to finish it."
            )
