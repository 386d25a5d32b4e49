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
    PictureBlank,
    PictureId,
    Prose,
    Refusal,
    Seat,
    Text,
    refuse,
)
from gamenight.core.records import NAME_LENGTH, PROSE_LENGTH
from gamenight.games.d20.model.choices import encounter_choices
from gamenight.games.d20.model.monsters.scene_monsters import find_encounter
from gamenight.games.d20.model.story import playing
from gamenight.games.d20.model.story.scenes import rename, scenes_at_hand
from gamenight.games.d20.state import Encounter, State
from gamenight.games.d20.state.limits import MAX_ENCOUNTERS
from gamenight.games.d20.state.terms import Backdrop

chapter = Chapter[State]()


class PrepareEncounter(Command):
    """The GM makes an encounter.

    Players see its name, `text` and `picture` when it starts, and never its notes.
    """

    name: Name
    notes: Prose = ""
    text: Prose = ""
    picture: PictureId = ""


class EditEncounter(Command):
    """The GM changes a prepared `encounter`, or else the name or notes of the present one."""

    encounter: Id = ""
    name: Name | None = None
    notes: Prose | None = None
    text: Prose | None = None
    picture: PictureId | None = None
    backdrop: Backdrop | None = None
    night: bool | None = None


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
    encounter = Encounter(
        id=ctx.new_id(),
        name=command.name.strip(),
        notes=command.notes,
        text=command.text,
        picture=command.picture,
    )
    state.encounters.append(encounter)
    ctx.tell(GM, f"New encounter: “{encounter.name}”.", rule="encounters")


@chapter.rule
def edit_encounter(state: State, seat: Seat, command: EditEncounter, ctx: Context) -> None:
    seat.must_be_host("edit an encounter")
    encounter = find_encounter(state, command.encounter)
    if encounter is state.stage and (command.text or command.picture):
        raise Refusal("Set the scene to give the present one a text or a picture.")
    if command.name is not None:
        rename(state, encounter, command.name.strip())
    if command.notes is not None:
        encounter.notes = command.notes
    if command.text is not None:
        encounter.text = command.text
    if command.picture is not None:
        encounter.picture = command.picture
    if command.backdrop is not None:
        encounter.backdrop = command.backdrop
    if command.night is not None:
        encounter.night = command.night
    ctx.tell(GM, f"Edited: “{encounter.name or 'Here and now'}”.")


@chapter.rule
def remove_encounter(state: State, seat: Seat, command: RemoveEncounter, ctx: Context) -> None:
    seat.must_be_host("remove an encounter")
    encounter = find_encounter(state, command.encounter)
    if encounter is state.stage:
        raise Refusal("Only a prepared encounter can be removed.")
    playing.let_go_of(state, encounter)
    state.encounters.remove(encounter)
    ctx.tell(GM, f"Removed: “{encounter.name}”.")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    notes = Text("notes", "Notes for the GM", optional=True, max_length=PROSE_LENGTH)
    text = Text("text", "What the heroes see", optional=True, max_length=PROSE_LENGTH)
    picture = PictureBlank("picture", "Picture")
    if not why_no_new_encounter(state):
        name = Text("name", "Name", max_length=NAME_LENGTH)
        yield Offer.of(PrepareEncounter, "Prepare an encounter", name, notes, text, picture)
    if encounters := scenes_at_hand(state):
        which = Pick("encounter", "Encounter", encounter_choices(encounters))
        name = Text("name", "Name", optional=True, max_length=NAME_LENGTH)
        yield Offer.of(EditEncounter, "Edit an encounter", which, name, notes, text)
        yield Offer.of(EditEncounter, "Give an encounter a picture", which, picture)
        yield Offer.of(RemoveEncounter, "Remove an encounter", which)
