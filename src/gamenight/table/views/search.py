"""One search over all that a seat may read: its journal, handouts and notes, and the game's."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from gamenight.core import Malformed, Seat
from gamenight.store.database import Store
from gamenight.table.saves.revision import TableRevision
from gamenight.table.views import wire
from gamenight.table.views.chronicle import read_chronicle

MAX_QUERY_LENGTH = 200
MAX_HITS = 50
WORDS_BEFORE = 8
WORDS_SHOWN = 40
_ACCENTS = re.compile("[\u0300-\u036f]")
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"}  # noqa: RUF001
)


def folded(text: str) -> str:
    """Text without its case or accents.

    >>> folded("ÉOWYN’s Straße, Łódź, İris")
    "eowyn's strasse, lodz, iris"
    """
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(
        _PLAIN_LETTERS
    )


def search(store: Store, current: TableRevision, seat: Seat, query: str) -> wire.SearchResults:
    """What holds every word of `query`, in any order. It blocks on the store."""
    if len(query) > MAX_QUERY_LENGTH:
        raise Malformed(f"A search can be at most {MAX_QUERY_LENGTH} characters long.")
    words = folded(query).split()
    if not words:
        raise Malformed("Give some words to search for, in “q”.")
    matching = (hit for hit in _everything(store, current, seat) if _holds(hit, words))
    hits = list(islice(matching, MAX_HITS + 1))
    for hit in hits:
        hit.excerpt = _excerpt(hit.text, words)
    return wire.SearchResults(hits[:MAX_HITS], more=len(hits) > MAX_HITS)


def _holds(hit: wire.SearchHit, words: list[str]) -> bool:
    content = folded(f"{hit.title} {hit.text}")
    return all(word in content for word in words)


def _excerpt(text: str, words: list[str]) -> str:
    written = text.split()
    places = (at for at, each in enumerate(written) if any(word in folded(each) for word in words))
    start = max(0, next(places, 0) - WORDS_BEFORE) if len(written) > WORDS_SHOWN else 0
    shown = written[start : start + WORDS_SHOWN]
    if start:
        shown.insert(0, "…")
    if start + WORDS_SHOWN < len(written):
        shown.append("…")
    return " ".join(shown)


def _everything(store: Store, current: TableRevision, seat: Seat) -> Iterator[wire.SearchHit]:
    """What was written to be looked up comes first, and then the story, newest first."""
    for note in current.notes_of(seat):
        yield wire.SearchHit("Your notes", note.title, note.text, picture=note.picture, secret=True)
    for passage in current.game.passages(current.game.view(current.state, seat)):
        yield wire.SearchHit(passage.place, passage.title, passage.text, secret=passage.secret)
    chronicle = read_chronicle(store, current, seat)
    for thread in chronicle.threads:
        yield wire.SearchHit("Threads", "", thread.text, secret=thread.secret)
    for handout in chronicle.handouts:
        is_secret = handout.to is not None
        yield wire.SearchHit(
            "Handouts", "", handout.text, picture=handout.picture, secret=is_secret
        )
    for evening in reversed(chronicle.evenings):
        if evening.recap:
            yield wire.SearchHit(evening.title, "Recap", evening.recap.text)
        for scene in reversed(evening.scenes):
            for beat in reversed(scene.beats):
                yield wire.SearchHit(evening.title, "", beat.text, secret=beat.secret)
            if scene.title:
                yield wire.SearchHit(evening.title, scene.title, "")
