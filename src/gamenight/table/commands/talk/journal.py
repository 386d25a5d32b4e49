"""Writing in the journal: lines of the story, recaps and open threads."""

import hashlib
from dataclasses import dataclass

from gamenight.core import EVERYONE, GM, Entry, Forbidden, Malformed, Refusal, Seat
from gamenight.core.text.words import printable
from gamenight.store.database import Store
from gamenight.table.codec import encode
from gamenight.table.commands.types import JournalAdd, JournalEdit, JournalRemove, JournalStar
from gamenight.table.saves.draft import Draft
from gamenight.table.saves.journal import (
    MAX_ITEMS,
    MAX_ITEMS_PER_PLAYER,
    MAX_LINE_LENGTH,
    JournalItem,
    JournalKind,
    read_journal,
)
from gamenight.table.saves.log import LogRevision

JournalCommand = JournalAdd | JournalStar | JournalEdit | JournalRemove


@dataclass(frozen=True)
class JournalRows:
    """What a command needs from the store: the item, line of the log or evening that it names."""

    counts: dict[str, int]
    item: JournalItem | None = None
    logged: LogRevision | None = None
    evening_started: int | None = None


def read_rows(store: Store, table_id: str, seat: Seat, command: JournalCommand) -> JournalRows:
    item_id = None
    logged = None
    started = None
    match command:
        case JournalEdit() | JournalRemove():
            item_id = command.id
        case JournalAdd(kind="recap"):
            started = _time_of(store, table_id, command.evening)
            item_id = _recap_id(command.evening)
        case JournalStar():
            logged = _logged(store, table_id, command.revision)
            if entry := _starred_entry(logged, seat, command):
                item_id = _star_id(command.revision, entry)
    items = read_journal(store, table_id, item_id) if item_id else []
    return JournalRows(store.journal_counts(table_id), next(iter(items), None), logged, started)


def _time_of(store: Store, table_id: str, revision: int) -> int | None:
    """When a revision was made. After an import or a restore, only its item may be left."""
    if row := store.row(table_id, revision):
        return row.at
    items = read_journal(store, table_id)
    return next((item.at for item in items if item.revision == revision), None)


def _logged(store: Store, table_id: str, revision: int) -> LogRevision | None:
    row = store.row(table_id, revision)
    return LogRevision.of(row) if row else None


def _starred_entry(logged: LogRevision | None, seat: Seat, command: JournalStar) -> Entry | None:
    heard = logged.heard_by(seat) if logged else []
    return heard[command.place] if command.place < len(heard) else None


def _recap_id(evening: int) -> str:
    return f"recap-{evening}"


def _star_id(revision: int, entry: Entry) -> str:
    """The same for whoever stars it. Its number in the revision would count hidden lines."""
    content = encode([entry.audience, entry.text])
    return f"star-{revision}-{hashlib.blake2b(content, digest_size=6).hexdigest()}"


def write(draft: Draft, command: JournalCommand, rows: JournalRows) -> None:
    if draft.seat.stand_in:
        raise Forbidden("The journal is in each writer’s own words; go back to your seat to write.")
    draft.command = None  # Or a mended or erased line would live on in the row that wrote it.
    match command:
        case JournalAdd():
            _add(draft, command, rows)
        case JournalStar():
            _star(draft, command, rows)
        case JournalEdit():
            _edit(draft, command, _named(draft, rows))
        case JournalRemove():
            if not _named(draft, rows).may_be_removed_by(draft.seat):
                raise Forbidden("Only its writer or the host can remove that.")
            draft.journal[command.id] = None


def _named(draft: Draft, rows: JournalRows) -> JournalItem:
    if rows.item is None or not draft.seat.hears(rows.item.audience):
        raise Refusal("That is no longer in the journal.")
    return rows.item


def _checked_text(draft: Draft, kind: JournalKind, text: str) -> str:
    if not draft.seat.runs_table and (why := draft.game.silence(draft.current.state)):
        raise Refusal(why)  # It would be a way to talk.
    if not text.strip():
        raise Malformed("There is nothing to write; type something first.")
    if kind != "recap" and len(text) > MAX_LINE_LENGTH:
        raise Malformed(f"A {kind} can be at most {MAX_LINE_LENGTH} characters long.")
    return text.strip()


def _must_have_room(draft: Draft, rows: JournalRows) -> None:
    if sum(rows.counts.values()) >= MAX_ITEMS:
        raise Refusal(f"This journal holds its limit of {MAX_ITEMS:,} items; remove one first.")
    if not draft.seat.runs_table and rows.counts.get(draft.seat.id, 0) >= MAX_ITEMS_PER_PLAYER:
        raise Refusal(f"You have {MAX_ITEMS_PER_PLAYER:,} lines in this journal; remove one first.")


def _add(draft: Draft, command: JournalAdd, rows: JournalRows) -> None:
    if command.kind != "line":
        draft.seat.must_run_table(f"write a {command.kind}")
    private = GM if draft.seat.is_host else (draft.seat.id,)
    item = JournalItem(
        id=f"{command.kind}-{draft.revision}",
        kind=command.kind,
        writer=draft.seat.id,
        name=draft.seat.name,
        audience=private if command.kind == "thread" else EVERYONE,
        text=_checked_text(draft, command.kind, command.text),
        revision=draft.revision,
        at=int(draft.now),
    )
    if command.kind == "recap":
        if rows.evening_started is None:
            raise Refusal("There is no such evening in the story.")
        if rows.item:
            raise Refusal("That evening has a recap already; mend that one.")
        item.id = _recap_id(command.evening)
        item.revision = command.evening
        item.at = rows.evening_started
    _must_have_room(draft, rows)
    draft.journal[item.id] = item


def _star(draft: Draft, command: JournalStar, rows: JournalRows) -> None:
    entry = _starred_entry(rows.logged, draft.seat, command)
    if rows.logged is None or entry is None or rows.logged.struck:
        raise Refusal("That line is not in the log, or has been undone.")
    if entry.personal:
        raise Refusal("That was for a few seats only, so it stays out of the story.")
    if entry.story or rows.item:
        return  # It is in the story already, which is what was asked for.
    _must_have_room(draft, rows)
    item = JournalItem(
        id=_star_id(command.revision, entry),
        kind="line",
        writer=draft.seat.id,
        name=draft.seat.name,
        audience=entry.audience,
        text=printable(entry.text)[:MAX_LINE_LENGTH],
        revision=command.revision,
        at=rows.logged.at,
        starred=True,
    )
    draft.journal[item.id] = item


def _edit(draft: Draft, command: JournalEdit, item: JournalItem) -> None:
    if not item.may_be_edited_by(draft.seat):
        whose = "its writer" if item.kind == "line" else "the host"
        raise Forbidden(f"Only {whose} can change that.")
    if item.kind != "thread" and (command.shown is not None or command.done is not None):
        raise Malformed("Only a thread can be shown, hidden or marked done.")
    if command.text is not None:
        item.text = _checked_text(draft, item.kind, command.text)
        item.starred = False  # These are now the writer's words, and no longer the log's.
    if command.shown is not None:
        item.audience = EVERYONE if command.shown else GM
    if command.done is not None:
        item.done = command.done
    draft.journal[item.id] = item
