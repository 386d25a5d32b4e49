"""Handouts. Each is a line of the log, so it is kept, exported and hidden as any line is."""

from gamenight.core import EVERYONE, WATCHER, Entry, Forbidden, Malformed, listed
from gamenight.table.commands.talk.chat import receiver
from gamenight.table.commands.types import HandoutSeen, Show
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.log import HANDOUT, HandoutContent

TV = "tv"
MAX_UNSEEN = 10
"""Older ones no longer open by themselves, and are still in the seat's list."""


def show(draft: Draft, command: Show) -> None:
    draft.seat.must_run_table("show a handout")
    if not (command.picture or command.text.strip()):
        raise Malformed("There is nothing to show; add a picture or a text first.")
    metadata = draft.metadata
    if command.to is None:
        records = metadata.chairs
        on_tv = True
        audience = EVERYONE
        whom = "everyone"
    else:
        chosen = {receiver(metadata, each).id for each in command.to if each != TV}
        records = [record for record in metadata.chairs if record.id in chosen]
        on_tv = TV in command.to
        ids = [draft.seat.id, *(record.id for record in records)]
        names = [record.name for record in records]
        if on_tv:
            ids.append(WATCHER.id)
            names.append("the TV")
        audience = tuple(dict.fromkeys(ids))
        whom = listed(names) or "nobody else"
    what = "a picture" if command.picture else "a handout"
    entry = Entry(
        audience,
        f"{draft.seat.name} shows {what} to {whom}.",
        HANDOUT,
        data=HandoutContent(command.picture, command.text),
        personal=command.to is not None,
    )
    draft.entries.append(entry)
    for record in records:
        if record.id != draft.seat.id:
            record.unseen = [*record.unseen, draft.revision][-MAX_UNSEEN:]
    if on_tv:
        metadata.tv_handout = draft.revision


def mark_seen(draft: Draft, command: HandoutSeen) -> None:
    if draft.seat.stand_in:
        raise Forbidden("A player’s handouts wait for them, even while you act for them.")
    record = draft.metadata.seat_record(draft.seat.id)
    record.unseen = [each for each in record.unseen if each != command.revision]


def take_down(draft: Draft) -> None:
    draft.seat.must_run_table("take a handout off the TV")
    draft.metadata.tv_handout = 0
