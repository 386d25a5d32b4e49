"""The world's notes, which every player adds to. The GM may also keep notes that are secret."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    GM,
    Chapter,
    Choice,
    Command,
    Context,
    Flag,
    Forbidden,
    Id,
    Name,
    Offer,
    Pick,
    PictureBlank,
    PictureId,
    Prose,
    Refusal,
    Seat,
    Text,
    refuse,
)
from gamenight.core.records import NAME_LENGTH, PROSE_LENGTH
from gamenight.games.d20.state import Note, State
from gamenight.games.d20.state.limits import MAX_NOTES

chapter = Chapter[State]()
# Counted apart, so that a full shelf of secrets cannot show in what players are offered.
MAX_NOTES_OF_A_KIND = MAX_NOTES // 2


class AddNote(Command):
    """Add a note to the world. Only the GM may keep a `secret` one."""

    title: Name
    text: Prose = ""
    secret: bool = False
    picture: PictureId = ""


class EditNote(Command):
    """Change a note. Its author or the GM may.

    The GM shares a secret note by setting `secret` to false.
    """

    note: Id
    title: Name | None = None
    text: Prose | None = None
    secret: bool | None = None
    picture: PictureId | None = None


class RemoveNote(Command):
    """Remove a note. Its author or the GM may."""

    note: Id


def notes_for(state: State, seat: Seat) -> list[Note]:
    return [note for note in state.notes if seat.is_host or not note.secret]


def may_edit(seat: Seat, note: Note) -> bool:
    return seat.is_host or note.seat == seat.id


def _own_note(state: State, seat: Seat, note_id: str) -> Note:
    note = next((note for note in notes_for(state, seat) if note.id == note_id), None)
    if not note:
        raise Refusal("There is no such note.")
    if not may_edit(seat, note):
        raise Forbidden(f"Only {note.author} or the GM can change that note.")
    return note


def why_no_room(state: State, *, secret: bool) -> str:
    if sum(note.secret == secret for note in state.notes) < MAX_NOTES_OF_A_KIND:
        return ""
    kind = "secret" if secret else "shared"
    return f"A world holds at most {MAX_NOTES_OF_A_KIND} {kind} notes: join or remove some."


def _check_may_keep(state: State, seat: Seat, *, secret: bool) -> None:
    if secret:
        seat.must_be_host("keep a secret note")
    refuse(why_no_room(state, secret=secret))


def _announce(note: Note, ctx: Context) -> None:
    if note.secret:
        ctx.tell(GM, f"Secret note: “{note.title}”.")
    else:
        text = f"{note.author} adds to the world: “{note.title}”."
        ctx.tell(EVERYONE, text, kind="note", rule="world", story="beat")


@chapter.rule
def add_note(state: State, seat: Seat, command: AddNote, ctx: Context) -> None:
    _check_may_keep(state, seat, secret=command.secret)
    note = Note(
        id=ctx.new_id(),
        title=command.title.strip(),
        text=command.text,
        seat=seat.id,
        author=seat.name,
        secret=command.secret,
        picture=command.picture,
    )
    state.notes.append(note)
    _announce(note, ctx)


@chapter.rule
def edit_note(state: State, seat: Seat, command: EditNote, ctx: Context) -> None:
    note = _own_note(state, seat, command.note)
    if command.title is not None:
        note.title = command.title.strip()
    if command.text is not None:
        note.text = command.text
    if command.picture is not None:
        note.picture = command.picture
    if command.secret is None or command.secret == note.secret:
        ctx.tell(GM if note.secret else EVERYONE, f"{seat.name} edits “{note.title}”.")
        return
    _check_may_keep(state, seat, secret=command.secret)
    note.secret = command.secret
    ctx.reveal()
    _announce(note, ctx)


@chapter.rule
def remove_note(state: State, seat: Seat, command: RemoveNote, ctx: Context) -> None:
    note = _own_note(state, seat, command.note)
    state.notes.remove(note)
    ctx.tell(GM if note.secret else EVERYONE, f"{seat.name} removes “{note.title}”.")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    text = Text("text", "What is known", optional=True, max_length=PROSE_LENGTH)
    picture = PictureBlank("picture", "Picture")
    if not why_no_room(state, secret=False):
        may_hide = seat.is_host and not why_no_room(state, secret=True)
        secret = [Flag("secret", "For the GM only")] if may_hide else []
        title = Text("title", "Title", max_length=NAME_LENGTH)
        yield Offer.of(AddNote, "Add to the world", title, text, picture, *secret)
    if own := [
        Choice(note.id, note.title) for note in notes_for(state, seat) if may_edit(seat, note)
    ]:
        title = Text("title", "Title", optional=True, max_length=NAME_LENGTH)
        yield Offer.of(EditNote, "Edit a note", Pick("note", "Note", own), title, text)
        yield Offer.of(EditNote, "Give a note a picture", Pick("note", "Note", own), picture)
        yield Offer.of(RemoveNote, "Remove a note", Pick("note", "Note", own))
