"""The relationship map as one seat may know it."""

from collections import defaultdict

from gamenight.core import Seat, Shown
from gamenight.games.minimus.model.map import graph, layout
from gamenight.games.minimus.model.map.ownership import may_edit, may_voice, own_people
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.map import Link, Map, Person
from gamenight.games.minimus.views.map import drawing


class MapGoalView(Shown, omit_defaults=True):
    id: str
    text: str
    secret: bool = False
    opposes: list[str] = []


class PersonView(Shown, omit_defaults=True):
    """`circle` numbers the character whose colour they wear, from 1. `voiced`: this seat may say
    how they feel. `favours` is what they can do for each character who has them on a sheet.
    `merged` holds the ids of those who turned out to be them."""

    id: str
    name: str
    label: tuple[str, ...]
    initials: str
    x: int
    y: int
    about: str = ""
    circle: int = 0
    character: bool = False
    antagonist: bool = False
    masked: bool = False
    hidden: bool = False
    dead: bool = False
    mine: bool = False
    editable: bool = False
    voiced: bool = False
    on_sheet: bool = False
    goals: list[MapGoalView] = []
    favours: list[str] = []
    merged: list[str] = []


class LinkView(Shown, omit_defaults=True):
    """`veiled` links are in the GM's layer: they are secret, or reach someone hidden."""

    link: Link
    text: str
    veiled: bool = False


class MapBond(Shown):
    """Everything between two people, drawn along one curve from `a` to `b`."""

    a: str
    b: str
    bend: float
    links: list[LinkView]


class MapView(Shown):
    theme: str
    people: list[PersonView]
    bonds: list[MapBond]


def map_view(state: State, seat: Seat) -> MapView:
    board = state.desk.map
    gm = seat.is_host
    own = own_people(state, seat) if seat.role == "player" else set()
    people = {
        each.id: _person(board, each, seat, own) for each in board.people if gm or not each.hidden
    }
    _add_sheets(state, people)
    for aim in board.aims:
        if aim.person in people and (gm or not aim.secret):
            goal = MapGoalView(aim.id, aim.text, aim.secret, aim.opposes if gm else [])
            people[aim.person].goals.append(goal)
    bonds = _bonds(board, people, board.links if gm else graph.known_links(board))
    return MapView(state.desk.theme.statement, list(people.values()), bonds)


def _person(board: Map, person: Person, seat: Seat, own: set[str]) -> PersonView:
    spot = layout.gm_spot(board, person) if seat.is_host else person.spot
    villain = person.id == board.antagonist and (seat.is_host or board.unmasked)
    return PersonView(
        id=person.id,
        name=person.name,
        label=drawing.label(person.name),
        initials=drawing.initials(person.name),
        x=spot.x,
        y=spot.y,
        about=person.about,
        character=person.origin == "character",
        antagonist=villain,
        masked=villain and not board.unmasked,
        hidden=person.hidden,
        dead=person.dead,
        mine=person.id in own,
        editable=may_edit(person, seat, own),
        voiced=seat.role != "watcher" and may_voice(person, seat, own),
        merged=[*person.merged, *person.merged_unseen] if seat.is_host else person.merged,
    )


def _add_sheets(state: State, people: dict[str, PersonView]) -> None:
    copied = {(each.character, each.relationship): each.person for each in state.desk.map.copied}
    cast = [each for each in state.characters if each.id in people]
    for circle, character in enumerate(cast, 1):
        people[character.id].circle = circle
        people[character.id].goals = [MapGoalView(each.id, each.text) for each in character.goals]
    for circle, character in enumerate(cast, 1):
        for each in character.relationships:
            if person := people.get(copied.get((character.id, each.id), "")):
                person.circle = person.circle or circle
                person.on_sheet = True
                if each.can_do:
                    person.favours.append(f"For {character.name}: {each.can_do}")


def _bonds(board: Map, people: dict[str, PersonView], links: list[Link]) -> list[MapBond]:
    names = graph.names_on(board)
    hidden = graph.hidden_ids(board)
    between: dict[tuple[str, str], list[LinkView]] = defaultdict(list)
    for link in sorted(links, key=lambda each: each.place):
        ends = (min(link.source, link.target), max(link.source, link.target))
        between[ends].append(
            LinkView(link, graph.describe(link, names), graph.is_veiled(link, hidden))
        )
    at = {key: (each.x, each.y) for key, each in people.items()}
    lines = {(a, b): (at[a], at[b]) for a, b in sorted(between)}
    # A line that the players see bends around the people they see, on the GM's screen too.
    known = tuple(layout.point(each.spot) for each in board.people if not each.hidden)
    seen = {ends for ends, views in between.items() if not all(each.veiled for each in views)}
    bends = drawing.bends(tuple(lines[ends] for ends in lines if ends in seen), known)
    if veiled := tuple(lines[ends] for ends in lines if ends not in seen):
        bends = drawing.bends(veiled, tuple(at.values())) | bends
    return [MapBond(*ends, bends[line], between[ends]) for ends, line in lines.items()]
