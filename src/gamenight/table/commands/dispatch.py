"""Sends each command to whichever part of the table, or the game, deals with it."""

from collections.abc import Sequence

from gamenight.core import Command, Malformed, NoteCommand, Refusal, listed
from gamenight.store.database import Store
from gamenight.table.commands import execute, pending_rolls, seat_requests, seating, undo
from gamenight.table.commands.talk import chat, handouts, journal, notes
from gamenight.table.commands.types import (
    DiceCancel,
    DiceFaces,
    ForceStep,
    HandoutSeen,
    HandoutTakeDown,
    Redo,
    Roll,
    Say,
    SeatRequestAnswer,
    Show,
    Undo,
    UndoAnswer,
)
from gamenight.table.saves.draft import Draft

_NEEDING_ROWS = Undo | UndoAnswer | Redo | journal.JournalCommand
Rows = undo.UndoRows | journal.JournalRows | None


def needs_rows(command: Command) -> bool:
    """Whether a command needs more from the store than the table's latest revision."""
    if isinstance(command, ForceStep):
        return command.step == undo.STEP
    return isinstance(command, _NEEDING_ROWS)


def read_rows(store: Store, draft: Draft, command: Command) -> Rows:
    """Reads what such a command needs. It blocks, so that `dispatch` need not."""
    if isinstance(command, journal.JournalCommand):
        return journal.read_rows(store, draft.current.table_id, draft.seat, command)
    return undo.read_rows(store, draft.current)


def dispatch(draft: Draft, command: Command, typed: Sequence[int], rows: Rows) -> None:
    draft.command = command
    is_move = type(command) in draft.game.rules and not isinstance(command, NoteCommand)
    if is_move or isinstance(command, Roll):
        execute.play(draft, command, typed)
        return
    if typed:
        raise Malformed("That command rolls no dice, so it takes no faces.")
    if isinstance(rows, journal.JournalRows):
        assert isinstance(command, journal.JournalCommand)
        journal.write(draft, command, rows)
    else:
        _dispatch_other(draft, command, rows)


def _dispatch_other(draft: Draft, command: Command, rows: undo.UndoRows | None) -> None:
    match command:
        case Say():
            chat.say(draft, command)
        case Show():
            handouts.show(draft, command)
        case HandoutSeen():
            handouts.mark_seen(draft, command)
        case HandoutTakeDown():
            handouts.take_down(draft)
        case NoteCommand():
            notes.write(draft, command)
        case Redo():
            undo.redo(draft, command, rows)
        case Undo():
            undo.ask(draft, command, rows)
        case UndoAnswer():
            undo.answer(draft, command, rows)
        case DiceFaces():
            execute.answer(draft, command)
        case DiceCancel():
            pending_rolls.cancel(draft, command)
        case ForceStep():
            _force(draft, command, rows)
        case SeatRequestAnswer():
            seat_requests.answer(draft, command)
        case _:
            seating.RULES[type(command)](draft, command)


def _force(draft: Draft, command: ForceStep, rows: undo.UndoRows | None) -> None:
    draft.seat.must_run_table("move on without waiting")
    metadata = draft.metadata
    step = command.step
    if step == undo.STEP:
        undo.force(draft, command, rows)
        return
    if any(pending.step == step for pending in metadata.paused):
        execute.answer(draft, DiceFaces(step))
        return
    wait = next((each for each in draft.game.waiting(draft.current.state) if each.id == step), None)
    if wait is None:
        raise Refusal("Nobody is being waited for there any more.")
    if wait.default is None:
        raise Refusal("That step has no default; act for the seat instead.")
    records = (metadata.find(seat) for seat in wait.seats)
    others = [record.name for record in records if record and record.id != draft.seat.id]
    if others:
        draft.tell(f"{draft.seat.name} moves on without waiting for {listed(others)}.")
    execute.force(draft, wait.default)
