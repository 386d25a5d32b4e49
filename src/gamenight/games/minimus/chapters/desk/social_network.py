"""The open layer of the relationship map: people, links and places."""

from collections.abc import Iterator

from gamenight.core import (
    Chapter,
    Command,
    Context,
    Data,
    Flag,
    Forbidden,
    Id,
    Line,
    Name,
    Offer,
    PictureId,
    Refusal,
    Seat,
    Text,
    refuse,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minimus.model.map import changes, graph, layout, leaving, ownership
from gamenight.games.minimus.model.people import in_step, names
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.map import (
    Coordinate,
    Link,
    MapChange,
    MapChanges,
    MapDraw,
    MapErase,
    MapSpot,
    Person,
    TieKind,
)

chapter = Chapter[State]()


class AddPerson(Command):
    """Add a person to the relationship map. Only the GM adds one who is `hidden`, or the
    `antagonist`.

    With `tied_to`, the newcomer is seated beside that person, with a tie of this kind.
    """

    name: Name
    about: Line = ""
    hidden: bool = False
    antagonist: bool = False
    tied_to: Id = ""
    tie: TieKind = "association"
    picture: PictureId = ""


class EditPerson(Command):
    """Change a person's name, or who they are. What is left out stays as it is."""

    person: Id
    name: Name | None = None
    about: Line | None = None


class RemovePerson(Command):
    """Take a person off the map, with their links. Nobody whom a sheet names can be removed."""

    person: Id


class ChangeMap(Command):
    """Change the map. Players draw and erase links of their own people; the other changes are the
    GM's.
    """

    changes: MapChanges


class MovePerson(Command):
    """Move a person on the map.

    `for_players` moves a masked antagonist on the players' map instead of on the GM's.
    """

    person: Id
    x: Coordinate
    y: Coordinate
    for_players: bool = False


class TidyMap(Command):
    """The GM lays the whole map out afresh."""


@chapter.rule
def add_person(state: State, seat: Seat, command: AddPerson, ctx: Context) -> None:
    board = state.desk.map
    name = command.name.strip()
    if command.hidden or command.antagonist:
        seat.must_be_host("write in the GM’s layer")
    refuse(changes.why_no_room_for_person(board, command.hidden))
    refuse(names.why_name_is_taken(_seen_by(state, seat), name))
    person = Person(
        ctx.new_id(), name, command.about.strip(), hidden=command.hidden, picture=command.picture
    )
    if not seat.is_host:
        person.origin = "player"
        person.author = seat.id
    links = []
    if command.tied_to:
        other = graph.person_for(board, seat, command.tied_to)
        if not graph.room_for_links(board, veiled=person.hidden or other.hidden):
            raise Refusal(changes.FULL_OF_LINKS)
        links.append(Link(command.tie, person.id, other.id))
    changes.add_person(state, ctx, person, links)
    if command.antagonist:
        layout.set_antagonist(board, person.id)
    if seat.is_host:
        _join_their_npc(state, person)


def _seen_by(state: State, seat: Seat) -> list[Person]:
    return [each for each in state.desk.map.people if seat.is_host or not each.hidden]


def _join_their_npc(state: State, person: Person) -> None:
    """Makes a newcomer the NPC of their name, unless that would reveal them."""
    for npc, other in list(names.namesakes_in_scene(state)):
        is_named = other is person and names.called([person], npc.name)
        if is_named and (npc.hidden or not person.hidden):
            in_step.join(npc, person)
            return


@chapter.rule
def edit_person(state: State, seat: Seat, command: EditPerson, ctx: Context) -> None:
    person = _editable(state, seat, command.person)
    before = person.name
    if command.name is not None:
        refuse(names.why_name_is_taken(_seen_by(state, seat), command.name, by=person.id))
        person.name = command.name.strip()
    if command.about is not None:
        person.about = command.about.strip()
    if before == person.name:
        text = f"{seat.name} rewrites who {before} is"
    else:
        text = f"{seat.name} renames {before} to {person.name}"
    changes.log(state, ctx, text, secret=person.hidden)


@chapter.rule
def remove_person(state: State, seat: Seat, command: RemovePerson, ctx: Context) -> None:
    desk = state.desk
    person = _editable(state, seat, command.person)
    refuse(ownership.why_not_leave(desk.map, person))
    changes.log(state, ctx, f"{seat.name} takes {person.name} off the map", person.hidden)
    if seat.is_host:
        leaving.remove(desk, ctx, person)
    else:
        leaving.retire(desk, ctx, person)


def _editable(state: State, seat: Seat, person_id: str) -> Person:
    person = graph.person_for(state.desk.map, seat, person_id)
    if person.origin == "character":
        raise Refusal(f"{person.name} is a character, so change their sheet instead.")
    if not ownership.may_edit(person, seat, ownership.own_people(state, seat)):
        raise Forbidden(f"{person.name} is not one of your people.")
    return person


@chapter.rule
def change_map(state: State, seat: Seat, command: ChangeMap, ctx: Context) -> None:
    if not seat.is_host:
        for change in command.changes:
            _must_be_theirs(state, seat, change)
    refuse(changes.why_not_make(state.desk.map, command.changes))
    for change in command.changes:
        changes.make(state, ctx, change)


def _must_be_theirs(state: State, seat: Seat, change: MapChange) -> None:
    if not isinstance(change, MapDraw | MapErase) or change.link.secret:
        raise Forbidden("Only the GM can make that change to the map.")
    link = change.link
    own = ownership.own_people(state, seat)
    source = graph.person_for(state.desk.map, seat, link.source)
    target = graph.person_for(state.desk.map, seat, link.target)
    if source.id not in own and target.id not in own:
        raise Forbidden(f"Neither {source.name} nor {target.name} is one of your people.")
    if not link.is_tie and not ownership.may_voice(source, seat, own):
        raise Forbidden(f"How {source.name} feels is for their own player to say.")


@chapter.rule
def move_person(state: State, seat: Seat, command: MovePerson, ctx: Context) -> None:
    board = state.desk.map
    spot = MapSpot(command.x, command.y)
    person = graph.person_for(board, seat, command.person)
    masked = person.id == board.antagonist and not board.unmasked
    if masked and seat.is_host and not command.for_players:
        board.centre = spot
        return
    person.spot = spot
    if not person.hidden:
        layout.make_way(board)


@chapter.rule
def tidy_map(state: State, seat: Seat, command: TidyMap, ctx: Context) -> None:
    seat.must_be_host("lay the map out afresh")
    layout.tidy(state.desk.map)
    changes.log(state, ctx, f"{seat.name} lays the map out afresh")


@chapter.offers
def map_offers(state: State, seat: Seat) -> Iterator[Offer]:
    board = state.desk.map
    own = ownership.own_people(state, seat)
    people = _seen_by(state, seat)
    name = Text("name", "Name", max_length=NAME_LENGTH)
    about = Text("about", "Who", optional=True)
    person = Data("person", "A person’s id")
    if seat.is_host:
        yield Offer.of(AddPerson, "Add a person", name, about, Flag("hidden", "Hidden"))
    elif not changes.why_no_room_for_person(board, hidden=False):
        yield Offer.of(AddPerson, "Add a person", name, about)
    editable = [each for each in people if ownership.may_edit(each, seat, own)]
    if editable:
        yield Offer.of(EditPerson, "Edit a person", person, name, about)
    if any(not ownership.why_not_leave(board, each) for each in editable):
        yield Offer.of(RemovePerson, "Remove a person", person)
    if len(people) > 1 and (seat.is_host or own):
        yield Offer.of(ChangeMap, "Link two people", Data("changes", "Changes to the map"))
    if people:
        yield Offer.of(MovePerson, "Move a person", person, Data("x", "Across"), Data("y", "Down"))
    if people and seat.is_host:
        yield Offer.of(TidyMap, "Lay the map out afresh")
