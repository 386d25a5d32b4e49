"""A seat's private notes. They are rows beside the game, so undo and its size limit miss them."""

from gamenight.core import Forbidden, NoteCommand, PrivateNote, Refusal
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.revision import MAX_NOTES


def write(draft: Draft, command: NoteCommand) -> None:
    seat = draft.seat
    if seat.stand_in:
        raise Forbidden("A player’s notes are their own, even while you act for them.")
    ctx = draft.new_context()
    draft.game.act(draft.copy_state(), seat, command, ctx)
    assert ctx.note, "A NoteCommand's rule must call ctx.keep_note"
    subject, title, text, picture = ctx.note
    own = draft.current.notes.get(seat.id, {})
    draft.command = None  # Or an erased note would live on in the row that wrote it.
    old = own.get(subject)
    if text is None:
        text = old.text if old else ""
    if picture is None:
        picture = old.picture if old else ""
    if not text.strip() and not picture:
        draft.notes[seat.id, subject] = None
        return
    if old:
        title = title or old.title
    elif len(own) >= MAX_NOTES:
        raise Refusal(f"You have {MAX_NOTES} notes at this table; erase one to make room.")
    if not title:
        raise Refusal("What that note is about is no longer here.")
    draft.notes[seat.id, subject] = PrivateNote(subject, title, text, picture)


def erase_all(draft: Draft, seat: str) -> None:
    for subject in draft.current.notes.get(seat, ()):
        draft.notes[seat, subject] = None
