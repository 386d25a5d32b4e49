"""What a table does by itself: timers run out, and bots move.

Every process may try. Each attempt names the timer or state it is for and commits like any other
command, so exactly one succeeds.
"""

import logging

from gamenight.core import BOT, CLOCK, Problem, RandBelow, Refusal
from gamenight.games import game_named
from gamenight.store.errors import Unavailable
from gamenight.table.codec import encode
from gamenight.table.commands import execute
from gamenight.table.commands.decoding import decode_command
from gamenight.table.errors import NotFound
from gamenight.table.live.room import Room
from gamenight.table.live.workers import Workers
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.revision import decode_state
from gamenight.table.views import countdown

log = logging.getLogger("gamenight")


class Superseded(Refusal):
    """Someone else acted first."""


async def act_if_due(room: Room, workers: Workers) -> None:
    metadata = room.current.metadata
    try:
        if (
            metadata.clock
            and metadata.clock.due
            and countdown.timer_left(metadata, room.clock) == 0
        ):
            await _fire_timer(room, metadata.clock.due)
        elif countdown.bot_left(metadata, room.clock) == 0:
            await _move_bot(room, workers)
    except Superseded:
        pass


async def _fire_timer(room: Room, due: float) -> None:
    def stop_timer(draft: Draft) -> None:
        if not draft.metadata.clock or draft.metadata.clock.due != due:
            raise Superseded
        draft.metadata.clock.due = None

    def fire(draft: Draft) -> None:
        stop_timer(draft)
        if timer := draft.game.timer(draft.current.state):
            draft.command = timer.command
            execute.play(draft, timer.command)

    def give_up(draft: Draft) -> None:
        stop_timer(draft)
        draft.tell("The clock ran out but could not move play on. The host can.")

    try:
        await room.change(lambda: CLOCK, fire)
    except (Superseded, Unavailable, NotFound):
        raise
    except Problem:
        log.exception("A timer failed at table %s.", room.id)
        await room.change(lambda: CLOCK, give_up)


def _choose_move(game_id: str, saved_state: bytes, below: RandBelow) -> bytes:
    game = game_named(game_id)
    assert game.bots
    return encode(game.bots.choose(decode_state(game, saved_state), below))


async def _move_bot(room: Room, workers: Workers) -> None:
    current = room.current

    def must_be_current(draft: Draft) -> None:
        if (
            draft.metadata.state_revision != current.metadata.state_revision
            or draft.metadata.pending_moves
        ):
            raise Superseded

    def move(draft: Draft) -> None:
        must_be_current(draft)
        draft.command = command
        execute.play(draft, command)

    def give_up(draft: Draft) -> None:
        must_be_current(draft)
        assert draft.game.bots
        draft.state = draft.current.take_state()
        draft.game.bots.pause(draft.state)
        draft.tell(
            "The computer could not find a move and has paused. Resume it, or take its side."
        )

    try:
        below = room.environment.chance.for_bot(room.id, current.revision)
        chosen = await workers.run(_choose_move, current.game.id, current.saved_state, below)
        command = decode_command(current.game.id, chosen)
        await room.change(lambda: current.game.bot_seat, move)
    except (Superseded, Unavailable, NotFound):
        raise
    except Exception:
        log.exception("A bot failed at table %s.", room.id)
        await room.change(lambda: BOT, give_up)
