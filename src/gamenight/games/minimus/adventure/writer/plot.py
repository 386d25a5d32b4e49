"""Writes the plot, and then everything in it."""

from gamenight.core.adventure import Page
from gamenight.games.minimus.adventure.reader.labels import STROKES
from gamenight.games.minimus.adventure.writer.handles import Handles
from gamenight.games.minimus.adventure.writer.pen import Pen, spot
from gamenight.games.minimus.adventure.writer.people import PeopleWriter
from gamenight.games.minimus.adventure.writer.scenes import SceneWriter
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.map import (
    MapSpot,
)


def write(state: State, page: Page) -> None:
    handles = Handles(state)
    people = PeopleWriter(state, page, handles)
    _write_plot(people)
    people.characters()
    people.people()
    people.links()
    SceneWriter(state, page, handles).scenes()


def _write_plot(pen: Pen) -> None:
    page = pen.page
    plot = pen.desk.plot
    page.fact("Sessions", str(plot.sessions))
    page.fact("Hours", str(plot.hours))
    pen.fact("Genre", plot.genre)
    pen.fact("Theme", pen.desk.theme.statement)
    page.quote(pen.desk.theme.premise)
    page.prose("Story so far", plot.story_so_far)
    for label, text in zip(STROKES, plot.strokes, strict=True):
        pen.fact(label.capitalize(), text)
    page.fact("Antagonist", pen.who.get(pen.board.antagonist, ""))
    if pen.board.centre != MapSpot():
        page.fact("Centre", spot(pen.board.centre))
    page.notes(plot.notes)
