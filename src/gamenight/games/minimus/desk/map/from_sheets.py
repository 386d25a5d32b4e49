"""The map fills itself from the characters' sheets, and the sheets follow the map."""

from gamenight.games.minimus.desk.map import board as on
from gamenight.games.minimus.desk.map import layout
from gamenight.games.minimus.desk.map.merging import merge
from gamenight.games.minimus.desk.state import Desk, Link, Map, MapSheetLine, Person
from gamenight.games.minimus.people import Character, Relationship
from gamenight.games.minimus.state import State


def copy_sheets(state: State) -> None:
    desk = state.desk
    lines = {(who.id, each.id) for who in state.characters for each in who.relationships}
    for line in list(desk.map.copied):
        if (line.character, line.relationship) not in lines:
            _rub_out(desk, line)
    people = {each.id: each for each in desk.map.people}
    characters = {each.id for each in state.characters}
    for person in people.values():
        if person.origin == "character" and person.id not in characters:
            _leave(desk, person)
    for character in state.characters:
        _copy_character(desk, character, people.get(character.id))
    copied = {(each.character, each.relationship): each for each in desk.map.copied}
    for character in state.characters:
        for each in character.relationships:
            _copy_relationship(desk, character, each, copied.get((character.id, each.id)))


def follow_link(state: State, link: Link) -> None:
    """An open link between a character and someone on their sheet rewrites that line."""
    for line, relationship in _lines(state):
        ends = (line.person, line.character)
        if link.kind == "like" or link.kind == "dislike":
            if (link.source, link.target) == ends:
                line.feeling = link.kind
                relationship.attitude = "likes" if link.kind == "like" else "dislikes"
        elif {link.source, link.target} == set(ends):
            line.tie = relationship.tie = link.kind


def follow_name(state: State, person: Person) -> None:
    for line, relationship in _lines(state):
        if line.person == person.id:
            line.name = relationship.name = person.name


def _lines(state: State) -> list[tuple[MapSheetLine, Relationship]]:
    written = {(who.id, each.id): each for who in state.characters for each in who.relationships}
    return [
        (line, written[line.character, line.relationship])
        for line in state.desk.map.copied
        if (line.character, line.relationship) in written
    ]


def _copy_character(desk: Desk, character: Character, person: Person | None) -> None:
    board = desk.map
    if person is None:
        if not on.room_for_person(board, hidden=False):
            return
        namesake = _named(board, character.name, character)
        person = Person(character.id, character.name, origin="character")
        on.bring_on(board, person, [])
        # An earlier sheet may have named this character before they were made.
        if namesake and namesake.origin == "sheet":
            merge(desk, namesake, person)
    person.name, person.about = character.name, character.role
    person.dead = character.condition == "dead"


def _copy_relationship(
    desk: Desk, character: Character, written: Relationship, line: MapSheetLine | None
) -> None:
    board = desk.map
    if line and line.name != written.name:
        person = on.find(board, line.person)
        if person and _only_on(board, line, person) and not _named(board, written.name, character):
            person.name = line.name = written.name
        else:
            _rub_out(desk, line)
            line = None
    if line is None:
        _first_copy(board, character, written)
        return
    tie, feeling = _links(line.person, character.id, written)
    if line.tie != tie.kind:
        _draw(board, tie)
    if line.feeling != feeling.kind:
        _draw(board, feeling)
    line.tie = written.tie
    line.feeling = "like" if written.attitude == "likes" else "dislike"


def _first_copy(board: Map, character: Character, written: Relationship) -> None:
    person = _named(board, written.name, character)
    if not on.find(board, character.id) or not (person or on.room_for_person(board, False)):
        return
    newcomer = person is None
    if person is None:
        person = Person(_next_id(board), written.name, origin="sheet")
        board.people.append(person)
    for link in _links(person.id, character.id, written):
        _draw(board, link)
    if newcomer:
        layout.place(board, person)
    board.copied.append(
        MapSheetLine(
            character.id,
            written.id,
            person.id,
            written.name,
            written.tie,
            "like" if written.attitude == "likes" else "dislike",
        )
    )


def _next_id(board: Map) -> str:
    """Counted, since no command is at hand to draw one. Only public acts move the count."""
    board.from_sheets += 1
    return f"sheet-{board.from_sheets}"


def _named(board: Map, name: str, character: Character) -> Person | None:
    """Two sheets that give the same name mean the same person, unless that one is hidden."""
    return next(
        (
            each
            for each in board.people
            if not each.hidden and each.id != character.id and on.same_name(each.name, name)
        ),
        None,
    )


def _links(person: str, character: str, written: Relationship) -> tuple[Link, Link]:
    return (
        Link(written.tie, person, character),
        Link("like" if written.attitude == "likes" else "dislike", person, character),
    )


def _draw(board: Map, link: Link) -> None:
    old = on.link_at(board, link)
    if not (old and old.kind == link.kind) and (old or on.room_for_links(board, veiled=False)):
        on.erase(board, link)
        board.links.append(link)


def _only_on(board: Map, line: MapSheetLine, person: Person) -> bool:
    others = (each for each in board.copied if each is not line)
    return person.origin == "sheet" and all(each.person != person.id for each in others)


def _rub_out(desk: Desk, line: MapSheetLine) -> None:
    board = desk.map
    board.copied = [each for each in board.copied if each is not line]
    if any((each.person, each.character) == (line.person, line.character) for each in board.copied):
        return
    on.erase(board, Link(line.tie, line.person, line.character))
    on.erase(board, Link(line.feeling, line.person, line.character))
    person = on.find(board, line.person)
    linked = any(line.person in (each.source, each.target) for each in on.known_links(board))
    if person and _only_on(board, line, person) and not linked:
        on.retire(desk, person)


def _leave(desk: Desk, person: Person) -> None:
    """A character who is removed stays as an ordinary person while another sheet names them."""
    if any(each.person == person.id for each in desk.map.copied):
        person.origin = "sheet"
    else:
        on.retire(desk, person)
