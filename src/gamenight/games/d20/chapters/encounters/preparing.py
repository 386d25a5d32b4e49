"""Encounters that the GM prepares ahead."""

from collections.abc import Iterator

from gamenight.core import (
    GM,
    Chapter,
    Command,
    Context,
    Id,
    Name,
    Offer,
    Pick,
    Prose,
    Refusal,
    Seat,
    Text,
    refuse,
)
from gamenight.core.records import NAME_LENGTH, PROSE_LENGTH
from gamenight.games.d20.model.choices import encounter_choices
from gamenight.games.d20.model.monsters.scene_monsters import find_encounter
from gamenight.games.d20.state import Encounter, State
from gamenight.games.d20.state.limits import MAX_ENCOUNTERS

chapter = Chapter[State]()


class PrepareEncounter(Command):
    """The GM makes an encounter. Players learn its name when it starts, and never its notes."""

    name: Name
    notes: Prose = ""


class EditEncounter(Command):
    """The GM changes the name or notes of a prepared `encounter`, or else of the present scene."""

    encounter: Id = ""
    name: Name | None = None
    notes: Prose | None = None


class RemoveEncounter(Command):
    """The GM deletes a prepared encounter, with its monsters and room effects."""

    encounter: Id


def why_no_new_encounter(state: State) -> str:
    if len(state.encounters) >= MAX_ENCOUNTERS:
        return f"A table holds at most {MAX_ENCOUNTERS} encounters: remove one first."
    return ""


@chapter.rule
def prepare_encounter(state: State, seat: Seat, command: PrepareEncounter, ctx: Context) -> None:
    seat.must_be_host("prepare an encounter")
    refuse(why_no_new_encounter(state))
    state.encounters.append(Encounter(ctx.new_id(), command.name.strip(), command.notes))
    ctx.tell(GM, f"New encounter: “{command.name.strip()}”.", rule="encounters")


@chapter.rule
def edit_encounter(state: State, seat: Seat, command: EditEncounter, ctx: Context) -> None:
    seat.must_be_host("edit an encounter")
    encounter = find_encounter(state, command.encounter)
    if command.name is not None:
        encounter.name = command.name.strip()
    if command.notes is not None:
        encounter.notes = command.notes
    ctx.tell(GM, f"Edited: “{encounter.name or 'Here and now'}”.")


@chapter.rule
def remove_encounter(state: State, seat: Seat, command: RemoveEncounter, ctx: Context) -> None:
    seat.must_be_host("remove an encounter")
    encounter = find_encounter(state, command.encounter)
    if encounter is state.stage:
        raise Refusal("Only a prepared encounter can be removed.")
    state.encounters.remove(encounter)
    ctx.tell(GM, f"Removed: “{encounter.name}”.")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    notes = Text("notes", "Notes for the GM", optional=True, max_length=PROSE_LENGTH)
    if not why_no_new_encounter(state):
        name = Text("name", "Name", max_length=NAME_LENGTH)
        yield Offer.of(PrepareEncounter, "Prepare an encounter", name, notes)
    if state.encounters:
        which = Pick("encounter", "Encounter", encounter_choices(state.encounters))
        name = Text("name", "Name", optional=True, max_length=NAME_LENGTH)
        yield Offer.of(EditEncounter, "Edit an encounter", which, name, notes)
        yield Offer.of(RemoveEncounter, "Remove an encounter", which)
