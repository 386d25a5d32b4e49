"""Reads a table's past for one seat. These block on the store."""

from collections.abc import Iterator

from gamenight.core import WATCHER, Refusal, Seat
from gamenight.store.database import Store
from gamenight.table import wire
from gamenight.table.projection import Said, lines
from gamenight.table.saves import Head, decode_state, unpack

PAGE = 100
FRAMES = 100


def _heard(
    store: Store, head: Head, seat: Seat, after: int, before: int, newest_first: bool
) -> Iterator[Said]:
    while rows := store.told(head.table_id, after, before, PAGE + 1, newest_first):
        for said in map(Said.of, rows):
            if said.heard_by(seat):
                yield said
        if newest_first:
            before = rows[-1].revision
        else:
            after = rows[-1].revision


def page(
    store: Store, head: Head, seat: Seat, after: int = 0, before: int | None = None
) -> tuple[list[Said], bool]:
    """Counts only what this seat may hear, so a page's length betrays nothing."""
    end = head.revision + 1 if before is None else min(before, head.revision + 1)
    found: list[Said] = []
    more = False
    for said in _heard(store, head, seat, after, end, newest_first=before is not None):
        if more := len(found) == PAGE:
            break
        found.append(said)
    return sorted(found, key=lambda said: said.revision), more


def everything(store: Store, head: Head, story_only: bool = False) -> list[Said]:
    rows = store.told(head.table_id, 0, head.revision + 1, story_only=story_only)
    return [Said.of(row) for row in rows]


def replay(store: Store, head: Head, seat: Seat, after: int) -> wire.Replay:
    game = head.game
    if not game.open_view:
        raise Refusal(f"{game.title} has secrets, so it has a chronicle but no replay.")
    rows = store.moves(head.table_id, after, FRAMES + 1)
    frames = [
        wire.ReplayFrame(
            row.revision,
            game.view(decode_state(game, unpack(game, row)), WATCHER),
            lines([Said.of(row)], seat),
        )
        for row in rows[:FRAMES]
    ]
    return wire.Replay(frames, len(rows) > FRAMES)
