"""What the table's search finds in a seat's view."""

from collections.abc import Iterator

from gamenight.core import Passage
from gamenight.games.minimus.views.desk.view import DeskOfGm
from gamenight.games.minimus.views.map.view import MapView
from gamenight.games.minimus.views.view import View


def passages(view: View) -> Iterator[Passage]:
    for character in view.characters:
        if story := character.story:
            text = _paragraphs(story.introduction, story.flaw, *story.events)
            yield Passage("Sheets", character.name, text)
    yield from _on_the_map(view.desk.map)
    if view.desk.gm:
        yield from _on_the_desk(view.desk.gm, view.desk.map)


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(text for text in texts if text)


def _on_the_map(board: MapView) -> Iterator[Passage]:
    for person in board.people:
        yield Passage("Map", person.name, _paragraphs(person.about, *person.favours), person.hidden)
        for goal in person.goals:
            yield Passage("Map", f"{person.name}’s goal", goal.text, person.hidden or goal.secret)
    for bond in board.bonds:
        for each in bond.links:
            if each.link.reason:
                yield Passage("Map", "A link", each.text, each.veiled)


def _on_the_desk(gm: DeskOfGm, board: MapView) -> Iterator[Passage]:
    plot = _paragraphs(gm.story_so_far, *gm.strokes, gm.notes)
    yield Passage("Desk", "The plot", plot, secret=True)
    names = {each.id: each.name for each in board.people}
    for person in gm.people:
        if notes := _paragraphs(person.numbers, person.notes):
            yield Passage("Desk", f"Notes on {names[person.id]}", notes, secret=True)
    for act in gm.acts:
        yield Passage("Desk", act.title, act.notes, secret=True)
    for who in gm.characters:
        thread = who.thread
        plans = _paragraphs(thread.problem, thread.flaw_plan, thread.secret_plan, thread.notes)
        if plans:
            yield Passage("Desk", f"Plans for {who.name}", plans, secret=True)
    for card in (each.text for each in gm.cards):
        parts = [card.shot, card.want, card.problem, card.obstacle, card.dynamic, card.tensioner]
        endings = [ending.text for ending in card.endings]
        yield Passage("Cards", card.title, _paragraphs(*parts, *endings, card.notes), secret=True)
