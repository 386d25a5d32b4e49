"""What a table does by itself: timers run out, and bots move.

Every process may try. Each attempt names the timer or state it is for and commits like any other
command, so exactly one succeeds.
"""

import logging

from gamenight.core import BOT, CLOCK, Problem, Refusal
from gamenight.store.errors import Unavailable
from gamenight.table import countdown, playing
from gamenight.table.decoding import decode_command
from gamenight.table.draft import Draft
from gamenight.table.errors import Missing
from gamenight.table.room import Room
from gamenight.table.workers import Workers, bot_move

log = logging.getLogger("gamenight")


class Overtaken(Refusal):
    """Someone else acted first."""


async def ring(room: Room, workers: Workers) -> None:
    register = room.head.register
    try:
        if (
            register.clock
            and register.clock.due
            and countdown.timer_left(register, room.clock) == 0
        ):
            await _run_out(room, register.clock.due)
        elif countdown.bot_left(register, room.clock) == 0:
            await _move_bot(room, workers)
    except Overtaken:
        pass


async def _run_out(room: Room, due: float) -> None:
    def stop_clock(draft: Draft) -> None:
        if not draft.register.clock or draft.register.clock.due != due:
            raise Overtaken
        draft.register.clock.due = None

    def fire(draft: Draft) -> None:
        stop_clock(draft)
        if timer := draft.game.timer(draft.head.state):
            draft.record = timer.command
            playing.play(draft, timer.command)

    def give_up(draft: Draft) -> None:
        stop_clock(draft)
        draft.tell("The clock ran out but could not move play on. The host can.")

    try:
        await room.change(lambda: CLOCK, fire)
    except (Overtaken, Unavailable, Missing):
        raise
    except Problem:
        log.exception("A timer failed at table %s.", room.id)
        await room.change(lambda: CLOCK, give_up)


async def _move_bot(room: Room, workers: Workers) -> None:
    head = room.head

    def must_be_current(draft: Draft) -> None:
        if (
            draft.register.state_revision != head.register.state_revision
            or draft.register.paused_moves
        ):
            raise Overtaken

    def move(draft: Draft) -> None:
        must_be_current(draft)
        draft.record = command
        playing.play(draft, command)

    def give_up(draft: Draft) -> None:
        must_be_current(draft)
        assert draft.game.bots
        draft.state = draft.head.take_state()
        draft.game.bots.pause(draft.state)
        draft.tell(
            "The computer could not find a move and has paused. Resume it, or take its side."
        )

    try:
        below = room.environment.chance.for_bot(room.id, head.revision)
        chosen = await workers.run(bot_move, head.game.id, head.saved_state, below)
        command = decode_command(head.game.id, chosen)
        await room.change(lambda: BOT, move)
    except (Overtaken, Unavailable, Missing):
        raise
    except Exception:
        log.exception("A bot failed at table %s.", room.id)
        await room.change(lambda: BOT, give_up)
