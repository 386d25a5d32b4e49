"""A seat's private notes, as the map's documents show them."""

from collections.abc import Sequence

from gamenight.core import PrivateNote
from gamenight.games.minimus.views.map.view import MapView, PersonView


def notes_on(person: PersonView, notes: Sequence[PrivateNote]) -> list[tuple[str, str]]:
    """The heading and text of each note on this person, or on someone merged into them."""
    own = [("My note", each.text) for each in notes if each.subject == person.id]
    merged = [_headed(each) for each in notes if each.subject in person.merged]
    return [(heading, text) for heading, text in own + merged if text]


def other_notes(view: MapView, notes: Sequence[PrivateNote]) -> list[tuple[str, str]]:
    """The heading and text of the note on the whole map, and of those on people not on it."""
    shown = {subject for each in view.people for subject in (each.id, *each.merged)}
    return [_headed(each) for each in notes if each.text and each.subject not in shown]


def _headed(note: PrivateNote) -> tuple[str, str]:
    return (f"My note on {note.title}" if note.subject else "My note", note.text)
