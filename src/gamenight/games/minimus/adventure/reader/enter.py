"""The order in which an adventure is read, so that a name may be used before it is introduced."""

import re

from msgspec import json

from gamenight.core import Context
from gamenight.core.adventure import Block, Reading, Section
from gamenight.core.records import PROSE_LENGTH
from gamenight.games.minimus import flow
from gamenight.games.minimus.adventure.reader import plot
from gamenight.games.minimus.adventure.reader.parts import sort_into_parts
from gamenight.games.minimus.adventure.reader.paste import Paste
from gamenight.games.minimus.adventure.reader.people.everyone import Everyone
from gamenight.games.minimus.adventure.reader.people.links import Linker
from gamenight.games.minimus.adventure.reader.scenes.acts import Acts
from gamenight.games.minimus.model.map import layout
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import MAX_NOTES_LENGTH


def enter(state: State, outline: Section, reading: Reading, ctx: Context) -> None:
    paste = Paste(state, reading, ctx)
    before = _everyone_as_saved(state)
    text = " ".join(each.text for each in outline.walk() if isinstance(each, Block))
    parts = sort_into_parts(outline)
    plot.read_plot(paste, parts)

    everyone = Everyone(paste, parts)
    everyone.read_sheets()
    linker = Linker(paste, _lower_case_words(text))
    everyone.read_people(linker)
    acts = Acts(paste, linker)
    cards = acts.read(parts)
    everyone.read_links(linker)
    everyone.keep_notes()
    _keep_the_gms_changes(paste, outline)
    plot.keep_the_rest(paste, outline)
    _lay_out(paste)
    flow.move_on(state, ctx)

    characters = sum(each in paste.characters for each in paste.named)
    reading.count("characters", characters, "character")
    reading.count("people", len(paste.named) - characters, "person")
    reading.count("links", len(linker.stated | _on_sheets(paste, linker)), "link")
    reading.count("cards", cards, "card")
    for card, was in acts.written:
        paste.report(card.id, card.text.title, was, json.encode(card))
    after = _everyone_as_saved(state)
    for key in paste.named:
        paste.report(key, paste.people[key].name, before.get(key), after[key])


def _keep_the_gms_changes(paste: Paste, outline: Section) -> None:
    for record, field in paste.earlier.keep_the_gms_changes():
        most = MAX_NOTES_LENGTH if field == "notes" else PROSE_LENGTH
        notes = paste.notes_that_fit(outline, "Your notes", getattr(record, field), most)
        setattr(record, field, notes)


def _lower_case_words(text: str) -> set[str]:
    return {each for each in re.findall(r"\w+", text) if each.islower()}


def _on_sheets(paste: Paste, linker: Linker) -> set[tuple[bool, str, str, bool]]:
    """The places of the links that the file's sheets draw."""
    return {
        place
        for place, link in linker.drawn.items()
        if not link.secret and (link.source, link.target) in paste.listed
    }


def _everyone_as_saved(state: State) -> dict[str, bytes]:
    """All that is prepared about each person, to tell who has changed."""
    desk = state.desk
    about: dict[str, list[object]] = {each.id: [each] for each in desk.map.people}
    owned = (
        *((each.id, each) for each in state.characters),
        *((each.character, each) for each in desk.plot.threads),
        *((each.person, each) for each in desk.map.aims),
        *((each.source, each) for each in desk.map.links),
    )
    for owner, thing in owned:
        about.get(owner, []).append(thing)
    return {key: json.encode(things) for key, things in about.items()}


def _lay_out(paste: Paste) -> None:
    board = paste.board
    if not paste.old and not paste.placed:
        layout.tidy(board)
        return
    board.centre = paste.centre or board.centre
    moving = (set(paste.people) - paste.old | paste.shown) - paste.placed
    # The hidden come last, so that they have no say in where the others stand.
    newcomers = sorted((e for e in board.people if e.id in moving), key=lambda each: each.hidden)
    order = list(board.people)
    board.people = [each for each in order if each.id not in moving]
    links = board.links
    for person in newcomers:
        board.people.append(person)
        present = {each.id for each in board.people}
        board.links = [each for each in links if {each.source, each.target} <= present]
        layout.place(board, person)
    board.people, board.links = order, links
    if not paste.placed:
        layout.make_way(board)
