"""A table's past as one seat may know it. Whatever takes the store blocks on it."""

from collections.abc import Iterable, Iterator

from gamenight.core import EVERYONE, WATCHER, Entry, Refusal, Seat
from gamenight.core.text.words import printable
from gamenight.store.database import Store
from gamenight.table.commands.talk.handouts import TV
from gamenight.table.saves.loading import unpack
from gamenight.table.saves.log import LogRevision
from gamenight.table.saves.revision import TableRevision, decode_state
from gamenight.table.views import wire

PAGE = 100
FRAMES = 100


def lines(history: Iterable[LogRevision], seat: Seat) -> list[wire.LogEntry]:
    """What a seat may read. Its text is cleaned, as old logs and imports were not."""
    return [
        wire.LogEntry(
            revision=logged.revision,
            text=printable(entry.text),
            at=logged.at,
            seat=logged.seat,
            kind=entry.kind,
            rule=entry.rule,
            rolls=entry.rolls,
            modifiers=entry.modifiers,
            story=entry.story,
            data=printable(entry.data) if isinstance(entry.data, str) else entry.data,
            secret=entry.audience != EVERYONE,
            struck=logged.struck,
            by=logged.by,
            to=_receivers(logged, entry) if entry.personal else None,
        )
        for logged in history
        for entry in logged.heard_by(seat)
    ]


def _receivers(logged: LogRevision, entry: Entry) -> list[str]:
    return [TV if each == WATCHER.id else each for each in entry.audience if each != logged.seat]


def _heard(
    store: Store, current: TableRevision, seat: Seat, after: int, before: int, newest_first: bool
) -> Iterator[LogRevision]:
    while rows := store.log_rows(
        current.table_id, after, before, limit=PAGE + 1, newest_first=newest_first
    ):
        for logged in map(LogRevision.of, rows):
            if logged.heard_by(seat):
                yield logged
        if newest_first:
            before = rows[-1].revision
        else:
            after = rows[-1].revision


def page(
    store: Store, current: TableRevision, seat: Seat, after: int = 0, before: int | None = None
) -> tuple[list[LogRevision], bool]:
    """A page, and whether more follow. Only what the seat hears counts, so it betrays nothing."""
    end = current.revision + 1 if before is None else min(before, current.revision + 1)
    found: list[LogRevision] = []
    more = False
    for logged in _heard(store, current, seat, after, end, newest_first=before is not None):
        if more := len(found) == PAGE:
            break
        found.append(logged)
    return sorted(found, key=lambda logged: logged.revision), more


def replay(store: Store, current: TableRevision, seat: Seat, after: int) -> wire.Replay:
    game = current.game
    if not game.open_view:
        raise Refusal(f"{game.title} has secrets, so it has a chronicle but no replay.")
    rows = store.moves(current.table_id, after, FRAMES + 1)
    frames = [
        wire.ReplayFrame(
            row.revision,
            game.view(decode_state(game, unpack(game, row)), WATCHER),
            lines([LogRevision.of(row)], seat),
        )
        for row in rows[:FRAMES]
    ]
    return wire.Replay(frames, len(rows) > FRAMES)
