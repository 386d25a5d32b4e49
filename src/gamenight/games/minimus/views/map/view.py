"""The relationship map as one seat may know it."""

from collections import defaultdict
from operator import attrgetter

from gamenight.core import Seat, Shown
from gamenight.games.minimus.model.map import graph, layout
from gamenight.games.minimus.model.map.ownership import may_edit, may_voice, own_people
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.map import Link, Map, Person
from gamenight.games.minimus.views.faces import Face, faces_for
from gamenight.games.minimus.views.map import drawing
from gamenight.games.minimus.views.map.measures import LEAD_RADIUS, RADIUS, Patch


class MapGoalView(Shown, omit_defaults=True):
    id: str
    text: str
    secret: bool = False
    opposes: list[str] = []


class PersonView(Shown, omit_defaults=True):
    """Someone on the map, with what this seat may do to them."""

    id: str
    name: str
    label: tuple[str, ...]
    initials: str
    x: int
    y: int
    radius: int
    keep_clear: tuple[Patch, ...]
    """Where their name and any crown are, which lines stop short of."""
    about: str = ""
    picture: str = ""
    circle: int = 0
    """Numbers the character whose colour they wear, from 1."""
    character: bool = False
    antagonist: bool = False
    masked: bool = False
    hidden: bool = False
    dead: bool = False
    wound: int = 0
    """The level of their worst wound."""
    mine: bool = False
    editable: bool = False
    removable: bool = False
    hideable: bool = False
    linkable: bool = False
    """This seat may link them to anyone."""
    voiced: bool = False
    """This seat may say how they feel."""
    on_sheet: bool = False
    goals: list[MapGoalView] = []
    favours: list[str] = []
    """What they can do for each character who has them on a sheet."""
    merged: list[str] = []
    """The ids of those who turned out to be them."""


class LinkView(Shown, omit_defaults=True):
    """`veiled` links are in the GM's layer: they are secret, or reach someone hidden."""

    link: Link
    text: str
    veiled: bool = False
    lane: int = 0
    """How far aside it runs from its bond's route."""


class MapBond(Shown):
    """Everything between two people, drawn along one route from `a` to `b`."""

    a: str
    b: str
    links: list[LinkView]


class MapView(Shown):
    theme: str
    people: list[PersonView]
    bonds: list[MapBond]


def map_view(state: State, seat: Seat) -> MapView:
    board = state.desk.map
    gm = seat.is_host
    own = own_people(state, seat) if seat.role == "player" else set()
    faces = faces_for(state, seat)
    people = {
        each.id: _person(board, each, faces[each.id], seat, own)
        for each in board.people
        if gm or not each.hidden
    }
    _add_sheets(state, people)
    for aim in board.aims:
        if aim.person in people and (gm or not aim.secret):
            goal = MapGoalView(aim.id, aim.text, aim.secret, aim.opposes if gm else [])
            people[aim.person].goals.append(goal)
    bonds = _bonds(board, board.links if gm else graph.known_links(board))
    return MapView(state.desk.theme.statement, list(people.values()), bonds)


def _person(board: Map, person: Person, face: Face, seat: Seat, own: set[str]) -> PersonView:
    spot = layout.gm_spot(board, person) if seat.is_host else person.spot
    is_character = person.origin == "character"
    is_antagonist = person.id == board.antagonist and (seat.is_host or board.unmasked)
    radius = LEAD_RADIUS if is_character or is_antagonist else RADIUS
    editable = may_edit(person, seat, own)
    return PersonView(
        id=person.id,
        name=person.name,
        label=drawing.label(person.name),
        initials=face.initials,
        x=spot.x,
        y=spot.y,
        radius=radius,
        keep_clear=drawing.patches(person.name, radius, is_antagonist),
        about=person.about,
        picture=face.picture,
        character=is_character,
        antagonist=is_antagonist,
        masked=is_antagonist and not board.unmasked,
        hidden=person.hidden,
        dead=person.dead,
        wound=person.wound,
        mine=person.id in own,
        editable=editable,
        removable=editable,
        hideable=editable and seat.is_host and not person.hidden,
        linkable=seat.is_host or person.id in own,
        voiced=seat.role != "watcher" and may_voice(person, seat, own),
        merged=[*person.merged, *person.merged_unseen] if seat.is_host else person.merged,
    )


def _add_sheets(state: State, people: dict[str, PersonView]) -> None:
    """Adds what the sheets say. Someone who is on one can be neither removed nor hidden."""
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
                person.removable = False
                person.hideable = False
                if each.can_do:
                    person.favours.append(f"For {character.name}: {each.can_do}")


def _bonds(board: Map, links: list[Link]) -> list[MapBond]:
    names = graph.names_on(board)
    hidden = graph.hidden_ids(board)
    between: dict[tuple[str, str], list[Link]] = defaultdict(list)
    for link in links:
        source, target = link.source, link.target
        between[(source, target) if source < target else (target, source)].append(link)

    def shown(link: Link, lane: int = 0) -> LinkView:
        text = graph.describe(link, names)
        return LinkView(link, text, veiled=graph.is_veiled(link, hidden), lane=lane)

    def shown_together(bond: list[Link]) -> list[LinkView]:
        if len(bond) == 1:
            return [shown(bond[0])]
        bond.sort(key=attrgetter("place"))
        return [shown(link, drawing.lane(link, bond)) for link in bond]

    return [MapBond(a, b, shown_together(between[a, b])) for a, b in sorted(between)]
