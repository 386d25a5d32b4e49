"""Taking back the last action: at once if it was harmless, otherwise by consent. And redo."""

from dataclasses import dataclass

from gamenight.core import BOT, CLOCK, EVERYONE, HOST, Command, Entry, Forbidden, Refusal, Seat
from gamenight.store.database import Store
from gamenight.store.rows import Row
from gamenight.table.commands import pending_rolls
from gamenight.table.commands.real_dice import LiveContext
from gamenight.table.commands.types import Redo, Undo, UndoAnswer
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.loading import unpack
from gamenight.table.saves.metadata import Action, Metadata, Undone, UndoRequest, decode_metadata
from gamenight.table.saves.revision import TableRevision, decode_state

STEP = "undo"
TEXT_LENGTH = 160


@dataclass(frozen=True)
class UndoRows:
    """The row that an undo returns to, the moves that it strikes, and the row for a redo."""

    before: Row | None
    moves: list[int]
    after: Row | None


def read_rows(store: Store, current: TableRevision) -> UndoRows:
    action = current.metadata.action
    undone = current.metadata.undone
    table_id = current.table_id
    return UndoRows(
        before=store.row(table_id, action.before) if action else None,
        moves=store.move_numbers(table_id, action.first - 1) if action else [],
        after=store.row(table_id, undone.after) if undone else None,
    )


def remember(draft: Draft, ctx: LiveContext) -> None:
    """Starts a new action, or adds this move to the last. Bots and timers only ever add."""
    metadata = draft.metadata
    seat = draft.seat
    metadata.undo_request = metadata.undone = None
    action = metadata.action
    if action is None or not (
        ctx.carries_on or ctx.follows == action.first or seat.id in (BOT.id, CLOCK.id)
    ):
        action = Action(
            first=draft.revision,
            before=metadata.state_revision,
            seat=seat.id,
            free=True,
            text="",
            audience=(),
            heard=(),
        )
    action.free = action.free and not ctx.revealed and action.seat == seat.id
    for entry in [*ctx.entries[ctx.preamble :], *ctx.entries[: ctx.preamble]]:
        if action.audience != EVERYONE:
            action.heard = tuple(dict.fromkeys(action.heard + entry.audience))
            if entry.audience == EVERYONE or not action.text:
                action.text = _clipped(entry.text)
                action.audience = entry.audience
                action.rolled = bool(ctx.fallen)
    metadata.action = action


def _clipped(text: str) -> str:
    return text if len(text) <= TEXT_LENGTH else f"{text[: TEXT_LENGTH - 1]}…"


def described(current: TableRevision, seat: Seat, action: Action | None) -> str | None:
    """An action as this seat may know it, or None if the seat may not know of it."""
    if action is None or seat.role == "watcher":
        return None
    if action.text and seat.hears(action.audience):
        return action.text
    if action.seat == seat.id:
        return "Your last change"
    if seat.runs_table:
        record = current.metadata.find(action.seat)
        return f"{record.name}'s last change" if record else "The last change"
    return None


def who_must_agree(current: TableRevision, seat: Seat) -> list[str]:
    metadata = current.metadata
    action = metadata.action
    if action and action.free and action.seat == seat.id and not _dice_have_fallen(current):
        return []
    if current.game.has_gm:
        return [] if seat.runs_table or seat.stand_in else [metadata.host]
    opponents = current.game.opponents(current.state, seat)
    if opponents is None:
        return [record.id for record in metadata.chairs if record.id != seat.id]
    records = (metadata.find(opponent) for opponent in opponents)
    return list(dict.fromkeys(record.id for record in records if record and record.id != seat.id))


def _dice_have_fallen(current: TableRevision) -> bool:
    return any(pending.fallen for pending in current.metadata.pending_moves)


def ask(draft: Draft, command: Undo, rows: UndoRows | None) -> None:
    action = draft.metadata.action
    if action is None or described(draft.current, draft.seat, action) is None:
        raise Refusal("There is nothing for you to take back.")
    if command.action not in (None, action.first):
        raise Refusal("Something else has happened since; look again at what Undo takes back.")
    if draft.metadata.undo_request and draft.metadata.undo_request.seat == draft.seat.id:
        raise Refusal("You have already asked to take that back.")
    if awaited := who_must_agree(draft.current, draft.seat):
        draft.metadata.undo_request = UndoRequest(draft.seat.id, awaited, draft.revision)
        draft.tell(f"{draft.seat.name} asks to take back the last action.")
    else:
        _take_back(draft, draft.seat.id, rows)


def _request(draft: Draft, command: Command) -> UndoRequest:
    request = draft.metadata.undo_request
    if request is None:
        raise Refusal("Nobody is asking for an undo now.")
    if command.answers and command.answers != str(request.revision):
        raise Refusal("That answered an earlier undo, so it was not used; look at this one.")
    return request


def answer(draft: Draft, command: UndoAnswer, rows: UndoRows | None) -> None:
    request = _request(draft, command)
    seat = draft.seat
    withdraws = seat.id == request.seat and not command.agree
    if seat.id not in request.awaited and not withdraws:
        raise Forbidden("This undo is not waiting for your answer.")
    if not command.agree:
        draft.metadata.undo_request = None
        draft.tell(f"{seat.name} {'withdraws' if withdraws else 'turns down'} the undo.")
        return
    request.awaited.remove(seat.id)
    draft.tell(f"{seat.name} agrees to the undo.")
    if not request.awaited:
        _take_back(draft, request.seat, rows)


def force(draft: Draft, command: Command, rows: UndoRows | None) -> None:
    request = _request(draft, command)
    draft.tell(f"{draft.seat.name}, as host, allows the undo without waiting.")
    _take_back(draft, request.seat, rows)


def _take_back(draft: Draft, asker: str, rows: UndoRows | None) -> None:
    metadata = draft.metadata
    action = metadata.action
    game = draft.game
    assert action and rows
    earlier = _return_to(draft, rows.before)
    metadata.undone = Undone(action, rows.moves, after=metadata.state_revision, seat=asker)
    metadata.action = earlier.action
    draft.strike = rows.moves
    pending_rolls.after_undo(draft, action)
    if game.bots:
        game.bots.pause(draft.state)
    _tell(draft, "undo", f"{metadata.seat_record(asker).name} takes back", metadata.undone)
    draft.reseat()


def undone_for(current: TableRevision, seat: Seat) -> Undone | None:
    """What this seat may put back: an undo that it asked for or, for the host, any."""
    undone = current.metadata.undone
    return undone if undone and (seat.runs_table or seat.id == undone.seat) else None


def redo(draft: Draft, command: Redo, rows: UndoRows | None) -> None:
    metadata = draft.metadata
    undone = undone_for(draft.current, draft.seat)
    if undone is None or rows is None:
        raise Refusal("There is nothing for you to put back; Redo ends once play goes on.")
    if command.action not in (None, undone.action.first):
        raise Refusal("Something else has happened since; look again at what Redo puts back.")
    earlier = _return_to(draft, rows.after)
    metadata.action = undone.action
    metadata.undone = earlier.undone
    draft.unstrike = undone.moves
    _tell(draft, "redo", f"{draft.seat.name} puts back", undone)
    draft.reseat()


def _return_to(draft: Draft, row: Row | None) -> Metadata:
    """Takes up the state that was saved in a row, and gives the metadata saved with it."""
    if not (row and row.state and row.register):
        raise Refusal("The table no longer keeps a state from that far back.")
    draft.state = decode_state(draft.game, unpack(draft.game, row))
    draft.metadata.undo_request = None
    if draft.game.role_of_host(draft.state) != draft.metadata.host_role:
        # An undone line may vanish, and a look at the GM's secrets must not vanish with it.
        host = draft.metadata.seat_record(HOST).name
        verb = "takes" if draft.metadata.gm_is_computer else "leaves"
        draft.tell(f"{host} {verb} the GM's chair.")
    return decode_metadata(row.register)


def _tell(draft: Draft, kind: str, who_does: str, undone: Undone) -> None:
    """Logs an undo or redo, without repeating a slip to anyone for whom the slip vanishes."""
    action = undone.action
    involved = tuple(dict.fromkeys((action.seat, undone.seat, draft.seat.id, HOST)))
    if action.audience == EVERYONE:
        text = f"{who_does}: {action.text}"
        draft.amends = EVERYONE
    else:
        text = f"{who_does} the last change."
        draft.amends = action.heard
    audience = involved
    if action.rolled:
        audience = EVERYONE if action.audience == EVERYONE else (*involved, *action.heard)
    draft.entries.append(Entry(audience, text, kind, data=undone.moves))
