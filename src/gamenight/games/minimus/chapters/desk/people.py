"""A person from the map in a scene, and who is who when two share a name."""

from collections.abc import Iterator

from gamenight.core import (
    GM,
    Chapter,
    Choice,
    Command,
    Context,
    Data,
    Flag,
    Id,
    Line,
    Offer,
    Pick,
    Refusal,
    Seat,
    Shown,
    refuse,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import npcs
from gamenight.games.minimus.model.equipment import unknown_items
from gamenight.games.minimus.model.map import changes, graph
from gamenight.games.minimus.model.people import in_step, names, stage
from gamenight.games.minimus.model.typed_lines.npc_lines import read_numbers, without_name
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.map import Person
from gamenight.games.minimus.state.people import Notes, Npc, WorstWound

chapter = Chapter[State]()


class PreparePerson(Command):
    """The GM writes what someone on the map rolls with, or private notes on them, or sets their
    worst `wound`. What is left out stays as it is.

    `numbers` is an NPC's line, which needs no name: `+2, Defense 3, spear, Tough!`.
    """

    person: Id
    numbers: Line | None = None
    notes: Notes | None = None
    wound: WorstWound | None = None


class BringOn(Command):
    """The GM brings someone from the map into the scene, ready to roll.

    That reveals a hidden person, unless they come on `hidden`.
    """

    person: Id
    hidden: bool = False


class PutOnMap(Command):
    """The GM gives an NPC a place on the map, which is hidden if the NPC is."""

    npc: Id


class IdentifyNpc(Command):
    """The GM says that an NPC is this person on the map or, with no person, nobody there.

    An NPC in view reveals a hidden person.
    """

    npc: Id
    person: Id = ""


class TellApart(Command):
    """The GM says that this person is not anyone else of the same name, and is asked no more."""

    person: Id


class NumbersPreview(Shown):
    meaning: str


def _played_by_gm(state: State, seat: Seat, person_id: str) -> Person:
    seat.must_be_host("prepare someone on the map")
    person = graph.person_for(state.desk.map, seat, person_id)
    if person.origin == "character":
        raise Refusal(f"{person.name} is a character, so change their sheet instead.")
    return person


def _meaning(state: State, numbers: str) -> str:
    """What the numbers come to, in words. Raises if they cannot be used."""
    typed = read_numbers(numbers, state.item_kinds)
    npc = npcs.make_npc(Context(lambda _: 0), typed, state.item_kinds)
    return f"{npcs.summary(npc)} {unknown_items.unanswered(typed.gear, state.item_kinds)}".strip()


@chapter.preview
def preview_numbers(state: State, seat: Seat, command: PreparePerson) -> NumbersPreview:
    person = _played_by_gm(state, seat, command.person)
    return NumbersPreview(_meaning(state, without_name(command.numbers or "", person.name)))


@chapter.rule
def prepare_person(state: State, seat: Seat, command: PreparePerson, ctx: Context) -> None:
    person = _played_by_gm(state, seat, command.person)
    if command.numbers is not None:
        person.numbers = without_name(command.numbers, person.name)
        text = f"{person.name} rolls with {_meaning(state, person.numbers)}"
        ctx.tell(GM, text, kind="desk", rule="npcs")
    if command.notes is not None:
        person.notes = command.notes
        ctx.tell(GM, f"You write your notes on {person.name}.", kind="desk")
    if command.wound not in (None, person.wound):
        person.wound = command.wound or 0
        hurt = f"a level {person.wound} wound" if person.wound else "no wound now"
        changes.announce(state, ctx, f"{person.name} has {hurt}", [person.id], person.hidden)


@chapter.rule
def bring_on(state: State, seat: Seat, command: BringOn, ctx: Context) -> None:
    seat.must_be_host("bring someone into the scene")
    person = graph.person_for(state.desk.map, seat, command.person)
    refuse(stage.why_not_bring_on(state, person))
    npc = stage.bring_on(state, ctx, person, hidden=command.hidden)
    npc.for_scene = state.scene.id if state.scene else ""
    stage.tell_of_entry(ctx, [npc])


def why_not_identify(npc: Npc) -> str:
    return f"{npc.name} is on the map already." if npc.on_map else ""


def why_not_put_on_map(state: State, npc: Npc) -> str:
    board = state.desk.map
    return (
        why_not_identify(npc)
        or names.why_name_is_taken(board.people, npc.name)
        or changes.why_no_room_for_person(board, npc.hidden)
    )


@chapter.rule
def put_on_map(state: State, seat: Seat, command: PutOnMap, ctx: Context) -> None:
    seat.must_be_host("put an NPC on the map")
    npc = lookup.get(state.npcs, command.npc, "NPC")
    refuse(why_not_put_on_map(state, npc))
    person = Person(ctx.new_id(), npc.name, hidden=npc.hidden)
    changes.add_person(state, ctx, person, [])
    in_step.join(npc, person)


@chapter.rule
def identify_npc(state: State, seat: Seat, command: IdentifyNpc, ctx: Context) -> None:
    seat.must_be_host("say who an NPC is")
    npc = lookup.get(state.npcs, command.npc, "NPC")
    refuse(why_not_identify(npc))
    if not command.person:
        npc.extra = True
        ctx.tell(GM, f"{npc.name} in the scene is nobody on the map.", rule="npcs")
        return
    person = _played_by_gm(state, seat, command.person)
    if stage.npc_of(state, person.id):
        raise Refusal(f"{person.name} is in the scene already.")
    renamed = npc.name != person.name
    audience = cast.edit_audience(state, npc) if renamed else GM
    ctx.tell(audience, f"{npc.name} in the scene is {person.name} on the map.", rule="npcs")
    in_step.join(npc, person)


@chapter.rule
def tell_apart(state: State, seat: Seat, command: TellApart, ctx: Context) -> None:
    seat.must_be_host("tell two people apart")
    person = graph.person_for(state.desk.map, seat, command.person)
    for each in names.called(state.desk.map.people, person.name):
        each.namesake = True
    ctx.tell(GM, f"Those called {person.name} are different people.", kind="desk")


@chapter.offers
def people_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    people = [each for each in state.desk.map.people if each.origin != "character"]
    if people:
        yield Offer.of(PreparePerson, "Prepare a person", Data("person", "A person’s id"))
    if free := [each for each in people if not stage.why_not_bring_on(state, each)]:
        who = [Choice(each.id, _marked(each)) for each in free]
        unseen = Flag("hidden", "They wait unseen")
        yield Offer.of(BringOn, "Bring on someone from the map", Pick("person", "Who", who), unseen)
    if new := cast.choices(npc for npc in state.npcs if not why_not_put_on_map(state, npc)):
        yield Offer.of(PutOnMap, "Put on the map", Pick("npc", "Who", new))
    doubts = list(names.namesakes_in_scene(state))
    for npc, person in doubts:
        yield Offer.of(IdentifyNpc, "The same person", npc=npc.id, person=person.id)
    for key in dict.fromkeys(npc.id for npc, _ in doubts):
        yield Offer.of(IdentifyNpc, "Someone else", npc=key, person="")
    for _, person in names.namesakes_on_map(state):
        yield Offer.of(TellApart, "Two people", person=person.id)


def _marked(person: Person) -> str:
    return f"{person.name} (hidden until now)" if person.hidden else person.name
