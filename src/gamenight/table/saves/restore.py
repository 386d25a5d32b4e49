"""Brings tables back from a backup. The game goes back; seats, links and notes do not."""

import dataclasses
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from gamenight.core import CLOCK, EVERYONE, Malformed, Problem, listed
from gamenight.store.backup import RevisionSummary
from gamenight.store.database import Store
from gamenight.store.errors import Conflict
from gamenight.store.recovery import restore
from gamenight.store.recovery.automatic_backups import AutomaticBackups, Backup
from gamenight.store.rows import Change
from gamenight.table.codec import encode
from gamenight.table.environment import Environment
from gamenight.table.errors import Busy
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.journal import MAX_ITEMS, read_journal
from gamenight.table.saves.loading import load
from gamenight.table.saves.metadata import Metadata, decode_metadata
from gamenight.table.saves.revision import TableRevision

MAX_ATTEMPTS = 40
MAX_REVISIONS_TRIED = 300
UNREADABLE = (msgspec.DecodeError, UnicodeError)


@dataclass
class RestoreOutcome:
    """Tables by their ids. `copy` holds what was overwritten, and `failed` gives the reasons."""

    restored: list[str] = field(default_factory=list)
    left: list[str] = field(default_factory=list)
    copy: Path | None = None
    failed: dict[str, str] = field(default_factory=dict)


class _Titled(msgspec.Struct):
    title: str


def title_of(table: RevisionSummary) -> str:
    try:
        return msgspec.json.decode(table.register or b"", type=_Titled).title
    except UNREADABLE:
        return ""


def find_table(tables: list[RevisionSummary], name: str) -> str | None:
    """The id of the one table that has this id or title."""
    if any(each.table_id == name for each in tables):
        return name
    wanted = name.casefold()
    ids = sorted({each.table_id for each in tables if title_of(each).casefold() == wanted})
    if len(ids) > 1:
        raise Malformed(f"Several tables have that title; give {listed(ids, 'or')}.")
    return ids[0] if ids else None


def has_revoked(before: RevisionSummary, now: RevisionSummary) -> bool:
    """Whether going back to `before` would let someone in, or make them the host, again."""
    try:
        old = decode_metadata(before.register or b"")
        new = decode_metadata(now.register or b"")
    except UNREADABLE:
        return False
    links = {(record.id, record.generation) for record in new.chairs}
    return (
        any((record.id, record.generation) not in links for record in old.chairs)
        or old.host != new.host
        or old.invite_generation != new.invite_generation
        or old.watch_generation != new.watch_generation
    )


def salvage(damaged: Path, store: Store) -> list[str]:
    """Copies the tables that a damaged file still holds whole, since no backup is as new."""
    saved = []
    with suppress(Problem), restore.opened_copy(damaged, even_if_damaged=True) as source:
        for table_id in source.games():
            with suppress(Problem, Conflict):
                load(source, table_id)
                restore.add_table(source, store, table_id)
                saved.append(table_id)
    return saved


def restore_tables(
    source: Store, store: Store, environment: Environment, table_ids: list[str], replace: bool
) -> RestoreOutcome:
    outcome = RestoreOutcome()
    backups = AutomaticBackups(store.location)
    present = store.games()
    saved = source.latest()
    automatic = backups.all()
    if replace and (doomed := [each for each in table_ids if each in present]):
        outcome.copy = backups.take_before("replaced", store, doomed)
    for table_id in table_ids:
        if table_id in present and not replace:
            outcome.left.append(table_id)
            continue
        try:
            if table_id in present:
                _put_back(source, store, environment, load(source, table_id))
            elif later := _later_backup(automatic, saved[table_id]):
                # It knows who had been removed, and what had been noted, by the time of the loss.
                backed_up = load(source, table_id)
                with restore.opened_copy(later) as last_seen:
                    restore.add_table(last_seen, store, table_id)
                _put_back(source, store, environment, backed_up)
            else:
                restore.add_table(source, store, table_id)
        except Conflict:
            outcome.left.append(table_id)
        except Problem as problem:
            outcome.failed[table_id] = str(problem)
        else:
            outcome.restored.append(table_id)
    backups.rotate()
    return outcome


def _later_backup(automatic: list[Backup], table: RevisionSummary) -> Path | None:
    newest = next((each for each in automatic if table.table_id in each.tables), None)
    if newest and newest.tables[table.table_id].revision > table.revision:
        return newest.path
    return None


def _put_back(source: Store, store: Store, environment: Environment, saved: TableRevision) -> None:
    for _ in range(MAX_ATTEMPTS):
        replaced = store.latest_revisions([saved.table_id]).get(saved.table_id) or 0
        with suppress(Conflict):
            restore.replace_history(
                source, store, replaced, _change(source, store, environment, saved, replaced)
            )
            return
    raise Busy("This table is too busy just now; try again.")


def _change(
    source: Store, store: Store, environment: Environment, saved: TableRevision, replaced: int
) -> Change:
    """The revision that joins the backup's game to today's seats and links."""
    metadata = msgspec.structs.replace(
        _latest_metadata(store, saved.table_id, replaced) or saved.metadata,
        title=saved.metadata.title,
        state_revision=saved.metadata.state_revision,
        thinned=saved.metadata.thinned,
        # Nothing that was under way carries over, and no undo or redo reaches past this point.
        action=None,
        undo_request=None,
        undone=None,
        paused=[],
        clock=None,
        bot_due=None,
        seat_requests=[],
        tv_handout=0,
    )
    current = dataclasses.replace(
        saved,
        revision=max(saved.revision, replaced),
        metadata=metadata,
        saved_metadata=encode(metadata),
    )
    draft = Draft(current, CLOCK, environment)
    draft.tell(
        "The server's owner puts the game back as it was in a backup. "
        "Seats, links and private notes stay as they are."
    )
    draft.amends = EVERYONE
    draft.reseat()
    if draft.game.bots:
        draft.game.bots.pause(draft.state)
    written = store.note_keys(saved.table_id)
    for owner, notes in saved.notes.items():
        for subject, note in notes.items():
            if metadata.find(owner) and (owner, subject) not in written:
                draft.notes[owner, subject] = note
    for record in draft.metadata.chairs:
        record.unseen = []  # Those lines of the log may be gone.
    kept = {item.id for item in read_journal(store, saved.table_id)}
    missing = [item for item in read_journal(source, saved.table_id) if item.id not in kept]
    draft.journal = {item.id: item for item in missing[: max(0, MAX_ITEMS - len(kept))]}
    return draft.finish()[0]


def _latest_metadata(store: Store, table_id: str, revision: int) -> Metadata | None:
    """The newest metadata that reads, since a table is often restored because it is damaged."""
    for earlier in range(revision, max(0, revision - MAX_REVISIONS_TRIED), -1):
        if row := store.row(table_id, earlier):
            with suppress(*UNREADABLE):
                return decode_metadata(row.register or b"")
    return None
