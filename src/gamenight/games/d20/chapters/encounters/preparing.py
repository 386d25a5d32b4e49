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
)
from gamenight.games.d20.model.choices import encounter_choices
from gamenight.games.d20.model.monsters.scene_monsters import find_encounter
from gamenight.games.d20.state import Encounter, State
from gamenight.games.d20.state.limits import MAX_ENCOUNTERS

chapter = Chapter[State]()


class PrepareEncounter(Command):
    """Players learn its name when it starts, and never see its notes."""

    name: Name
    notes: Prose = ""


class EditEncounter(Command):
    encounter: Id = ""
    name: Name | None = None
    notes: Prose | None = None


class RemoveEncounter(Command):
    encounter: Id


@chapter.rule
def prepare_encounter(state: State, seat: Seat, command: PrepareEncounter, ctx: Context) -> None:
    seat.must_be_host("prepare an encounter")
    if len(state.encounters) >= MAX_ENCOUNTERS:
        raise Refusal(f"A table holds at most {MAX_ENCOUNTERS} encounters: remove one first.")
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
    notes = Text("notes", "Notes for the GM", optional=True, max_length=4000)
    if len(state.encounters) < MAX_ENCOUNTERS:
        name = Text("name", "Name", max_length=80)
        yield Offer.of(PrepareEncounter, "Prepare an encounter", name, notes)
    if state.encounters:
        which = Pick("encounter", "Encounter", encounter_choices(state)[1:])
        name = Text("name", "Name", optional=True, max_length=80)
        yield Offer.of(EditEncounter, "Edit an encounter", which, name, notes)
        yield Offer.of(RemoveEncounter, "Remove an encounter", which)
