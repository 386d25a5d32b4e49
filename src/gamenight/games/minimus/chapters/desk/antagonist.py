"""The GM's layer of the map: the antagonist, their circle's goals, and who is really who."""

from collections.abc import Iterator

from gamenight.core import (
    GM,
    Chapter,
    Command,
    Context,
    Data,
    Id,
    Offer,
    Refusal,
    Seat,
    Text,
    refuse,
)
from gamenight.games.minimus.model import lookup
from gamenight.games.minimus.model.map import changes, graph, layout, leaving, ownership, plans
from gamenight.games.minimus.model.map.merging import merge
from gamenight.games.minimus.model.people import stage
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.map import MAX_AIMS, Aim, DeskIds, Map, Person
from gamenight.games.minimus.state.people import Sentence

chapter = Chapter[State]()


class SetAntagonist(Command):
    """The GM chooses the antagonist, whom the players do not know until unmasked. With no person,
    there is none.
    """

    person: Id = ""


class HidePerson(Command):
    """Take someone whom the players can see back into the GM's layer, with their links."""

    person: Id


class WriteAim(Command):
    """Give a goal to someone the GM plays, or with `aim` rewrite one. A new goal is secret.

    What a rewrite leaves out stays as it is.
    """

    person: Id
    text: Sentence | None = None
    opposes: DeskIds | None = None
    aim: Id = ""


class DropAim(Command):
    """The GM drops a goal of someone the GM plays, and any planned change that names it."""

    aim: Id


class MergePeople(Command):
    """The GM says that `person` turns out to be `into`, who takes over their links, goals and
    scenes.

    One with no portrait takes the other's. A hidden person's goes to someone whom the players know
    only with `show_portrait`.
    """

    person: Id
    into: Id
    show_portrait: bool = False


def goal_ids(state: State) -> set[str]:
    return {goal.id for each in state.characters for goal in each.goals}


@chapter.rule
def set_antagonist(state: State, seat: Seat, command: SetAntagonist, ctx: Context) -> None:
    seat.must_be_host("choose the antagonist")
    board = state.desk.map
    name = graph.person_for(board, seat, command.person).name if command.person else "Nobody"
    if command.person != board.antagonist:
        layout.set_antagonist(board, command.person)
    ctx.tell(GM, f"{name} is the antagonist.", kind="desk", rule="antagonist")


def why_not_hide(board: Map, person: Person) -> str:
    if person.hidden:
        return f"{person.name} is hidden already."
    if person.origin == "character":
        return f"{person.name} is a character, whose sheet everyone reads."
    on_a_sheet = ownership.why_not_leave(board, person)
    return on_a_sheet or changes.why_no_room_for_person(board, hidden=True)


@chapter.rule
def hide_person(state: State, seat: Seat, command: HidePerson, ctx: Context) -> None:
    seat.must_be_host("hide a person")
    board = state.desk.map
    person = graph.person_for(board, seat, command.person)
    refuse(why_not_hide(board, person))
    if (npc := stage.npc_of(state, person.id)) and not npc.hidden:
        stage.hide(state, ctx, npc)
    leaving.hide(board, person)
    if not graph.room_for_links(board, veiled=True, count=0):
        raise Refusal(changes.FULL_OF_LINKS)
    changes.announce(state, ctx, f"{person.name} is hidden again", [person.id], secret=True)


@chapter.rule
def write_aim(state: State, seat: Seat, command: WriteAim, ctx: Context) -> None:
    seat.must_be_host("write goals for the people the GM plays")
    board = state.desk.map
    person = graph.person_for(board, seat, command.person)
    if person.origin == "character":
        raise Refusal(f"{person.name} is a character, whose goals are on their sheet.")
    if not goal_ids(state).issuperset(command.opposes or ()):
        raise Refusal("A goal that this one opposes is no longer on anybody’s sheet.")
    if command.aim:
        aim = _aim(state, command.aim)
        if aim.person != person.id:
            raise Refusal(f"That goal is not {person.name}’s.")
    elif command.text is None:
        raise Refusal(f"Say what {person.name} wants.")
    elif len(board.aims) >= MAX_AIMS:
        raise Refusal(f"The map holds {MAX_AIMS} such goals at most. Drop one first.")
    else:
        board.aims.append(aim := Aim(ctx.new_id(), person.id, ""))
    text = aim.text if command.text is None else command.text.strip()
    # Whom a goal opposes is the GM's business even when the goal itself is known.
    secret = aim.secret or person.hidden or aim.text == text
    aim.text = text
    if command.opposes is not None:
        aim.opposes = list(dict.fromkeys(command.opposes))
    changes.announce(state, ctx, f"{person.name}’s goal: {aim.text}", [person.id], secret)


@chapter.rule
def drop_aim(state: State, seat: Seat, command: DropAim, ctx: Context) -> None:
    seat.must_be_host("drop such a goal")
    board = state.desk.map
    aim = _aim(state, command.aim)
    text = f"{graph.names_on(board)[aim.person]} gives up a goal: {aim.text}"
    changes.announce(
        state, ctx, text, [aim.person], aim.secret or aim.person in graph.hidden_ids(board)
    )
    plans.report_dropped_changes(state.desk, ctx, aim.id)
    board.aims.remove(aim)
    plans.prune_cards(state.desk)


def _aim(state: State, aim_id: str) -> Aim:
    if aim := lookup.find(state.desk.map.aims, aim_id):
        return aim
    raise Refusal("That goal is no longer on the map.")


@chapter.rule
def merge_people(state: State, seat: Seat, command: MergePeople, ctx: Context) -> None:
    seat.must_be_host("merge two people")
    desk = state.desk
    gone, kept = (graph.person_for(desk.map, seat, each) for each in (command.person, command.into))
    if gone is kept:
        raise Refusal("Choose two different people.")
    if gone.origin == "character" or (kept.hidden and not gone.hidden):
        gone, kept = kept, gone
    if gone.origin == "character":
        raise Refusal("Two characters cannot be the same person.")
    changes.log(state, ctx, f"{gone.name} and {kept.name} are the same person", gone.hidden)
    merge(state, ctx, gone, kept, show_portrait=command.show_portrait)


@chapter.offers
def layer_offers(state: State, seat: Seat) -> Iterator[Offer]:
    board = state.desk.map
    person = Data("person", "A person’s id")
    others = sum(each.origin != "character" for each in board.people)
    if not seat.is_host or not others:
        return
    yield Offer.of(SetAntagonist, "Choose the antagonist", person)
    yield Offer.of(WriteAim, "Give someone a goal", person, Text("text", "Goal"))
    if any(not why_not_hide(board, each) for each in board.people):
        yield Offer.of(HidePerson, "Hide someone again", person)
    if board.aims:
        yield Offer.of(DropAim, "Drop someone’s goal", Data("aim", "The goal’s id"))
    if others > 1:
        yield Offer.of(MergePeople, "Merge two people", person, Data("into", "Who they are"))
