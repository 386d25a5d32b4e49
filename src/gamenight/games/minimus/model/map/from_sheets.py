"""The map fills itself from the characters' sheets, and the sheets follow the map."""

from gamenight.core import Context
from gamenight.games.minimus.model.map import graph, layout, leaving
from gamenight.games.minimus.model.map.merging import merge
from gamenight.games.minimus.model.wording import same_name
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import Desk
from gamenight.games.minimus.state.map import (
    Feeling,
    Link,
    LinkKind,
    Map,
    MapSheetLine,
    Person,
    TieKind,
)
from gamenight.games.minimus.state.people import Attitude, Character, Relationship

FEELINGS: dict[Attitude | None, Feeling] = {"likes": "like", "dislikes": "dislike"}
ATTITUDES: dict[Feeling | None, Attitude] = {"like": "likes", "dislike": "dislikes"}


def copy_sheets(state: State, ctx: Context) -> None:
    """Copies edits of the sheets onto the map, and then makes the sheets say what the map says."""
    desk = state.desk
    lines = {(who.id, each.id) for who in state.characters for each in who.relationships}
    for line in list(desk.map.copied):
        if (line.character, line.relationship) not in lines:
            _drop_line(desk, ctx, line)
    people = {each.id: each for each in desk.map.people}
    characters = {each.id for each in state.characters}
    for person in people.values():
        if person.origin == "character" and person.id not in characters:
            _leave(desk, ctx, person)
    for character in state.characters:
        _copy_character(state, ctx, character, people.get(character.id))
    copied = {(each.character, each.relationship): each for each in desk.map.copied}
    for character in state.characters:
        for each in character.relationships:
            _copy_relationship(desk, ctx, character, each, copied.get((character.id, each.id)))
    _follow_map(state)


def _follow_map(state: State) -> None:
    board = state.desk.map
    names = graph.names_on(board)
    ties: dict[tuple[str, str], TieKind] = {}
    feelings: dict[tuple[str, str], Feeling] = {}
    for link in graph.known_links(board):
        if link.kind == "like" or link.kind == "dislike":
            feelings[link.source, link.target] = link.kind
        else:
            ties[link.source, link.target] = ties[link.target, link.source] = link.kind
    sheets = {(who.id, each.id): each for who in state.characters for each in who.relationships}
    for line in board.copied:
        written = sheets[line.character, line.relationship]
        ends = (line.person, line.character)
        line.name = written.name = names[line.person]
        # Where the two still differ, the sheet's link is waiting for room on a full map.
        if line.tie == written.tie:
            line.tie = written.tie = ties.get(ends)
        if line.feeling == FEELINGS.get(written.attitude):
            line.feeling = feelings.get(ends)
            written.attitude = ATTITUDES.get(line.feeling)


def _copy_character(
    state: State, ctx: Context, character: Character, person: Person | None
) -> None:
    board = state.desk.map
    if person is None:
        if not graph.room_for_person(board, hidden=False):
            return
        namesake = _named(board, character.name, character)
        person = Person(character.id, character.name, origin="character")
        graph.add_person(board, person, [])
        # An earlier sheet may have named this character before they were made.
        if namesake and namesake.origin == "sheet":
            merge(state, ctx, namesake, person)
    person.name = character.name
    person.about = character.role
    person.picture = character.picture
    person.dead = character.condition == "dead"
    person.wound = max((wound.level for wound in character.wounds), default=0)


def _copy_relationship(
    desk: Desk,
    ctx: Context,
    character: Character,
    written: Relationship,
    line: MapSheetLine | None,
) -> None:
    board = desk.map
    if line and line.name != written.name:
        person = graph.find(board, line.person)
        if person and _only_on(board, line, person) and not _named(board, written.name, character):
            person.name = written.name
        elif not same_name(line.name, written.name):
            _drop_line(desk, ctx, line)
            line = None
    if line:
        _copy_links(board, line, written)
    else:
        _first_copy(board, character, written)


def _first_copy(board: Map, character: Character, written: Relationship) -> None:
    person = _named(board, written.name, character)
    if not graph.find(board, character.id) or not (
        person or graph.room_for_person(board, hidden=False)
    ):
        return
    newcomer = person is None
    if person is None:
        person = Person(_next_id(board, written), written.name, origin="sheet")
        board.people.append(person)
    line = MapSheetLine(character.id, written.id, person.id, written.name)
    board.copied.append(line)
    _copy_links(board, line, written)
    if newcomer:
        layout.place(board, person)


def _next_id(board: Map, written: Relationship) -> str:
    """An id for a person who comes from a sheet.

    An undo winds the count back but leaves notes, so the count alone could name two people.
    """
    board.from_sheets += 1
    return f"sheet-{board.from_sheets}-{written.id[:10]}"


def _named(board: Map, name: str, character: Character) -> Person | None:
    """The person on the map whom a name on this character's sheet means, if any.

    Two sheets that give the same name mean the same person, unless that one is hidden. Two lines
    of one sheet are two people.
    """
    taken = {
        character.id,
        *(each.person for each in board.copied if each.character == character.id),
    }
    return next(
        (
            each
            for each in board.people
            if not each.hidden and each.id not in taken and same_name(each.name, name)
        ),
        None,
    )


def _copy_links(board: Map, line: MapSheetLine, written: Relationship) -> None:
    if _redraw(board, line, line.tie, written.tie):
        line.tie = written.tie
    feeling = FEELINGS.get(written.attitude)
    if _redraw(board, line, line.feeling, feeling):
        line.feeling = feeling


def _redraw(board: Map, line: MapSheetLine, old: LinkKind | None, new: LinkKind | None) -> bool:
    """Replaces a line's `old` link with a `new` one. False if the map has no room."""
    if old == new:
        return True
    if old:
        graph.erase(board, Link(old, line.person, line.character))
    if new is None:
        return True
    link = Link(new, line.person, line.character)
    drawn = graph.link_at(board, link)
    if not drawn and not graph.room_for_links(board, veiled=False):
        return False
    if not drawn or drawn.kind != new:
        graph.erase(board, link)
        board.links.append(link)
    return True


def _only_on(board: Map, line: MapSheetLine, person: Person) -> bool:
    """Whether this line is all that puts the person on the map."""
    others = (each for each in board.copied if each is not line)
    return person.origin == "sheet" and all(each.person != person.id for each in others)


def _drop_line(desk: Desk, ctx: Context, line: MapSheetLine) -> None:
    """Takes a struck relationship off the map, and its person if nothing else keeps them."""
    board = desk.map
    board.copied = [each for each in board.copied if each is not line]
    if any((each.person, each.character) == (line.person, line.character) for each in board.copied):
        return
    # A tie between two characters stays while the other's sheet has it too.
    if not any(
        (each.character, each.person) == (line.person, line.character) for each in board.copied
    ):
        _redraw(board, line, line.tie, None)
    _redraw(board, line, line.feeling, None)
    person = graph.find(board, line.person)
    linked = any(line.person in (each.source, each.target) for each in graph.known_links(board))
    if person and _only_on(board, line, person) and not linked:
        leaving.retire(desk, ctx, person)


def _leave(desk: Desk, ctx: Context, person: Person) -> None:
    """Takes a removed character off the map, or keeps them as an ordinary person while a sheet
    names them.
    """
    if any(each.person == person.id for each in desk.map.copied):
        person.origin = "sheet"
    else:
        leaving.retire(desk, ctx, person)
