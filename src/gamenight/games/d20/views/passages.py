"""What the table's search reads of a seat's view."""

from collections.abc import Iterator

from gamenight.core import Passage
from gamenight.games.d20.views.types import View


def passages(view: View) -> Iterator[Passage]:
    for note in view.notes:
        yield Passage("World", note.title, note.text, secret=note.secret)
    if view.scene.text:
        yield Passage("Scene", view.scene.title, view.scene.text)
    for told in view.story.told:
        yield Passage("Scene", view.scene.title, told.text)
    for hero in view.heroes:
        if hero.about:
            yield Passage("Heroes", hero.name, hero.about)
    for thing in (*view.pack, *(thing for hero in view.heroes for thing in hero.things)):
        yield Passage("Things", thing.label, f"{thing.effect}\n\n{thing.notes}".strip())
    for encounter in view.gm.encounters if view.gm else ():
        text = f"{encounter.text}\n\n{encounter.notes}".strip()
        yield Passage("Prepare", encounter.name, text, secret=True)
