"""NPCs, made in one line. A line that names someone on the map means them."""

from collections.abc import Iterator, Sequence

from gamenight.core import (
    GM,
    Chapter,
    Choice,
    Command,
    Context,
    Flag,
    Id,
    Offer,
    PictureId,
    Seat,
    Shown,
    Text,
    refuse,
)
from gamenight.games.minimus.model import lookup
from gamenight.games.minimus.model.characters import npcs
from gamenight.games.minimus.model.equipment import unknown_items
from gamenight.games.minimus.model.equipment.unknown_items import ItemQuestion
from gamenight.games.minimus.model.limits import why_no_room
from gamenight.games.minimus.model.people import names, stage
from gamenight.games.minimus.model.rounds import deck
from gamenight.games.minimus.model.typed_lines.npc_lines import NpcLine, read_npc
from gamenight.games.minimus.state import MAX_NPCS, State
from gamenight.games.minimus.state.item_kinds import ItemKind, ItemKinds
from gamenight.games.minimus.state.map import Person
from gamenight.games.minimus.state.people import Npc, Sentence

chapter = Chapter[State]()


class AddNpc(Command):
    """The GM adds NPCs from one line, in which only a name is needed.

    For example: `2x Guard +2, Defense 3, spear, mail, Tough!, 1 bennie, hidden`. `kinds` answers
    the preview's questions about items that the tables do not know.

    The name of someone on the map means that person. Where a name leaves a doubt, `person` says who
    is meant, and "" is nobody on the map.
    """

    line: Sentence
    hidden: bool = False
    kinds: ItemKinds = []
    picture: PictureId = ""
    person: Id | None = None


class NpcPreview(Shown):
    """`people` are those on the map whom the name might mean, and `person` the one that it does."""

    meaning: str
    hidden: bool
    questions: list[ItemQuestion]
    people: list[Choice]
    person: str
    why_not: str


def why_not_add(state: State, count: int = 1) -> str:
    return why_no_room(state.npcs, MAX_NPCS, "NPCs", adding=count)


def _person_meant(state: State, typed: NpcLine, chosen: str | None) -> Person | None:
    if chosen:
        return lookup.get(state.desk.map.people, chosen, "person on the map")
    if chosen is None and (typed.count or 1) == 1:
        return names.meant_by(state, typed.name)
    return None


def _why_not_use(state: State, typed: NpcLine, chosen: str | None) -> str:
    """Why a line cannot be used, given whom it names."""
    count = typed.count or 1
    if not (person := _person_meant(state, typed, chosen)):
        namesakes = names.called(state.desk.map.people, typed.name)
        if chosen is not None or count > 1 or not namesakes:
            return why_not_add(state, count)
        if len(namesakes) > 1:
            return f"More than one person on the map is called {typed.name}. Say who is meant."
        return f"{namesakes[0].name} is a character. Say that this is someone else, or rename them."
    if count > 1:
        return f"{person.name} is one person, and this line is for {count}."
    npc = stage.npc_of(state, person.id)
    if not npc or person.dead:
        return stage.why_not_bring_on(state, person)
    if typed.hidden and not npc.hidden:
        return f"{person.name} is in view already. Hide them first."
    if not typed.has_numbers and typed.hidden == npc.hidden:
        return stage.why_not_bring_on(state, person)
    return ""


def _add_extras(
    state: State, ctx: Context, typed: NpcLine, known_kinds: Sequence[ItemKind]
) -> list[Npc]:
    count = typed.count or 1
    added = [npcs.make_npc(ctx, typed, known_kinds) for _ in range(count)]
    # Numbers skip only names that the table can see, or a gap would betray a hidden NPC.
    taken = {npc.name for npc in state.npcs if typed.hidden or not npc.hidden}
    for npc in added:
        numbered = [f"{npc.name} {number}" for number in range(1, MAX_NPCS + 2)]
        free = numbered if count > 1 else [npc.name, *numbered[1:]]
        npc.name = next(name for name in free if name not in taken)
        npc.extra = npc.name != typed.name
        taken.add(npc.name)
    state.npcs += added
    stage.tell_of_entry(ctx, added)
    for npc in added:
        if not npc.hidden:
            deck.deal_in(state, ctx, npc)
    return added


def _add_person(
    state: State, ctx: Context, person: Person, typed: NpcLine, known_kinds: Sequence[ItemKind]
) -> Npc:
    """Brings on someone from the map or, if they are on, gives them the line's numbers."""
    if not (npc := stage.npc_of(state, person.id)):
        npc = stage.bring_on(
            state, ctx, person, hidden=typed.hidden, typed=typed, kinds=known_kinds
        )
        stage.tell_of_entry(ctx, [npc])
        return npc
    if typed.has_numbers:
        npcs.refit(ctx, npc, typed, known_kinds)
        ctx.tell(GM, f"{npc.name} rolls with {npcs.summary(npc)}", rule="npcs")
    if not typed.hidden:
        npcs.reveal(state, ctx, npc)
    return npc


@chapter.rule
def add_npc(state: State, seat: Seat, command: AddNpc, ctx: Context) -> None:
    seat.must_be_host("add an NPC")
    known_kinds = [*state.item_kinds, *command.kinds]
    typed = read_npc(command.line, known_kinds, command.hidden)
    refuse(_why_not_use(state, typed, command.person))
    if person := _person_meant(state, typed, command.person):
        added = [_add_person(state, ctx, person, typed, known_kinds)]
    else:
        added = _add_extras(state, ctx, typed, known_kinds)
    for npc in added:
        npc.picture = command.picture or npc.picture
        npc.extra = npc.extra or command.person == ""
    unknown_items.remember(state, typed.gear, command.kinds, secret=typed.hidden)
    if note := unknown_items.unanswered(typed.gear, known_kinds):
        ctx.tell(GM, note, rule="equipment")


def _meaning(typed: NpcLine, person: Person | None, model: Npc) -> str:
    who = f"{typed.count} × {typed.name}" if (typed.count or 1) > 1 else typed.name
    rolls = npcs.summary(model)
    if person:
        who = f"{person.name}, from the map"
        if not typed.has_numbers:
            rolls = "with the numbers that they have."
        if person.hidden and not typed.hidden:
            rolls += " This reveals them on the players’ map."
    return f"{who}, hidden: {rolls}" if typed.hidden else f"{who}: {rolls}"


@chapter.preview
def preview_npc(state: State, seat: Seat, command: AddNpc) -> NpcPreview:
    seat.must_be_host("add an NPC")
    known_kinds = [*state.item_kinds, *command.kinds]
    typed = read_npc(command.line, known_kinds, command.hidden)
    person = _person_meant(state, typed, command.person)
    alike = names.called(state.desk.map.people, typed.name) or names.candidates(state, typed.name)
    return NpcPreview(
        meaning=_meaning(typed, person, npcs.make_npc(Context(lambda _: 0), typed, known_kinds)),
        hidden=typed.hidden,
        questions=unknown_items.questions(typed.gear, known_kinds),
        people=[Choice(each.id, _told_apart(each)) for each in alike if (typed.count or 1) == 1],
        person=person.id if person else "",
        why_not=_why_not_use(state, typed, command.person),
    )


def _told_apart(person: Person) -> str:
    marks = ", ".join(each for each in ("hidden" if person.hidden else "", person.about) if each)
    return f"{person.name} ({marks})" if marks else person.name


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if seat.is_host and not why_not_add(state):
        yield Offer.of(
            AddNpc,
            "Add an NPC",
            Text("line", "Name, and anything else"),
            Flag("hidden", "Hidden"),
        )
