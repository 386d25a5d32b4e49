"""Taking back the last action: at once if it was harmless, otherwise by consent."""

from dataclasses import dataclass

from gamenight.core import BOT, CLOCK, EVERYONE, Context, Entry, Forbidden, Refusal, Seat
from gamenight.store.database import Store
from gamenight.store.rows import Row
from gamenight.table.commands import Undo, UndoAnswer
from gamenight.table.draft import Draft
from gamenight.table.register import Action, UndoRequest
from gamenight.table.saves import Head, decode_register, decode_state, unpack

STEP = "undo"
TEXT_LENGTH = 160


@dataclass(frozen=True)
class Past:
    """The row that an undo returns to, and the moves that it strikes."""

    row: Row | None
    moves: list[int]


def look_back(store: Store, head: Head) -> Past | None:
    if not (action := head.register.action):
        return None
    table_id = head.table_id
    return Past(store.row(table_id, action.before), store.move_numbers(table_id, action.first - 1))


def remember(draft: Draft, ctx: Context) -> None:
    """Starts a new action, or adds this move to the last. Bots and timers only ever add."""
    register, seat = draft.register, draft.seat
    register.undo_request = None
    action = register.action
    if action is None or not (ctx.carries_on or seat in (BOT, CLOCK)):
        action = Action(draft.revision, register.state_revision, seat.id, True, "", (), ())
    action.free = action.free and not ctx.revealed and action.seat == seat.id
    for entry in ctx.entries:
        if action.audience != EVERYONE:
            action.heard = tuple(dict.fromkeys(action.heard + entry.audience))
            if entry.audience == EVERYONE or not action.text:
                action.text, action.audience = _clipped(entry.text), entry.audience
    register.action = action


def _clipped(text: str) -> str:
    return text if len(text) <= TEXT_LENGTH else f"{text[: TEXT_LENGTH - 1]}…"


def described(head: Head, seat: Seat) -> str | None:
    """The last action as this seat may know it, or None if the seat may not know of it."""
    action = head.register.action
    if action is None or seat.role == "watcher":
        return None
    if action.text and seat.hears(action.audience):
        return action.text
    if action.seat == seat.id:
        return "Your last change"
    if seat.is_host:
        chair = head.register.find(action.seat)
        return f"{chair.name}'s last change" if chair else "The last change"
    return None


def who_must_agree(head: Head, seat: Seat) -> list[str]:
    register, action = head.register, head.register.action
    if action and action.free and action.seat == seat.id and not _dice_have_fallen(head):
        return []
    if head.game.has_gm:
        return [] if seat.is_host or seat.stand_in else [register.host]
    opponents = head.game.opponents(head.state, seat)
    if opponents is None:
        return [chair.id for chair in register.chairs if chair.id != seat.id]
    chairs = (register.find(opponent) for opponent in opponents)
    return list(dict.fromkeys(chair.id for chair in chairs if chair and chair.id != seat.id))


def _dice_have_fallen(head: Head) -> bool:
    return any(paused.fallen for paused in head.register.paused_moves)


def ask(draft: Draft, command: Undo, past: Past | None) -> None:
    action = draft.register.action
    if action is None or described(draft.head, draft.seat) is None:
        raise Refusal("There is nothing for you to take back.")
    if command.action not in (None, action.first):
        raise Refusal("Something else has happened since; look again at what Undo takes back.")
    if awaited := who_must_agree(draft.head, draft.seat):
        draft.register.undo_request = UndoRequest(draft.seat.id, awaited)
        draft.tell(f"{draft.seat.name} asks to take back the last action.")
    else:
        _take_back(draft, draft.seat.name, past)


def _request(draft: Draft) -> UndoRequest:
    if draft.register.undo_request is None:
        raise Refusal("Nobody is asking for an undo now.")
    return draft.register.undo_request


def answer(draft: Draft, command: UndoAnswer, past: Past | None) -> None:
    request, seat = _request(draft), draft.seat
    withdraws = seat.id == request.seat and not command.agree
    if seat.id not in request.awaited and not withdraws:
        raise Forbidden("This undo is not waiting for your answer.")
    if not command.agree:
        draft.register.undo_request = None
        draft.tell(f"{seat.name} {'withdraws' if withdraws else 'turns down'} the undo.")
        return
    request.awaited.remove(seat.id)
    draft.tell(f"{seat.name} agrees to the undo.")
    if not request.awaited:
        _take_back(draft, draft.register.chair(request.seat).name, past)


def force(draft: Draft, past: Past | None) -> None:
    request = _request(draft)
    draft.tell(f"{draft.seat.name}, as host, allows the undo without waiting.")
    _take_back(draft, draft.register.chair(request.seat).name, past)


def _take_back(draft: Draft, name: str, past: Past | None) -> None:
    register, action, game = draft.register, draft.register.action, draft.game
    if not (action and past and past.row and past.row.state and past.row.register):
        raise Refusal("The table no longer keeps a state from that far back.")
    draft.state = decode_state(game, unpack(game, past.row))
    draft.strike = past.moves
    register.action = decode_register(past.row.register).action
    register.undo_request = None
    for paused in register.paused_moves:
        register.paused.remove(paused)
        draft.tell(
            "The undo dropped an action that was waiting for dice.", (paused.actor, paused.seat)
        )
    if game.bots:
        game.bots.pause(draft.state)
    if action.audience == EVERYONE:
        audience, text = EVERYONE, f"{name} takes back: {action.text}"
    else:
        audience = tuple(dict.fromkeys((*action.heard, action.seat, draft.seat.id)))
        text = f"{name} takes back the last change."
    draft.entries.append(Entry(audience, text, "undo", data=past.moves))
    draft.reseat()
