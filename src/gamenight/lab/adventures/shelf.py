"""The adventures that are shipped."""

import re
from functools import cache
from typing import Any

from gamenight.core import Malformed, Shown, listed
from gamenight.core.adventure import Adventures, read_outline
from gamenight.games import GAME_IDS, game_named


class ShelfEntry(Shown):
    id: str
    game: str
    title: str
    sessions: int
    genre: str
    blurb: str


class Shelf(Shown):
    adventures: list[ShelfEntry]


def by_game() -> dict[str, Adventures[Any]]:
    """The games that have adventures."""
    return {each: found for each in GAME_IDS if (found := game_named(each).adventures)}


@cache
def shelf() -> Shelf:
    """Each game's adventures, the shortest first."""
    entries = []
    for game_id, adventures in by_game().items():
        found = [_entry(game_id, *each) for each in adventures.shipped.items()]
        entries += sorted(found, key=lambda entry: entry.sessions)
    return Shelf(entries)


def _entry(game_id: str, adventure_id: str, text: str) -> ShelfEntry:
    outline = read_outline(text)
    return ShelfEntry(
        id=adventure_id,
        game=game_id,
        title=outline.title,
        sessions=int(outline.value_of("sessions", "evenings") or 1),
        genre=outline.value_of("genre"),
        blurb=next(each.text for each in outline.blocks if each.kind == "quote"),
    )


def shipped(adventure_id: str) -> str:
    """A shipped adventure's Markdown."""
    for adventures in by_game().values():
        if text := adventures.shipped.get(adventure_id):
            return text
    known = listed((each.id for each in shelf().adventures), "or")
    raise Malformed(f"No adventure has the id “{adventure_id}”; choose {known}.")


def text_or_shipped(adventure: str) -> str:
    """Markdown as it is. A single word is taken for an id, so that a slip is not made a table."""
    return (
        shipped(adventure.strip()) if re.fullmatch(r"\s*[\w-]{1,80}\s*", adventure) else adventure
    )
