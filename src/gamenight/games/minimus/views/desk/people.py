"""What the GM alone knows of the people on the map."""

from gamenight.core import Shown
from gamenight.games.minimus.model.characters import npcs
from gamenight.games.minimus.model.people import names
from gamenight.games.minimus.state import State


class PreparedPerson(Shown, omit_defaults=True):
    """`rolls` is what their sheet says now, if they have been in a scene."""

    id: str
    numbers: str = ""
    notes: str = ""
    rolls: str = ""


class Namesakes(Shown):
    """Two who may be one: a `person`, and an `other` person or, with `in_scene`, an NPC."""

    person: str
    other: str
    in_scene: bool
    question: str


def prepared_people(state: State) -> list[PreparedPerson]:
    playing = {npc.on_map.person: npc for npc in state.npcs if npc.on_map}
    prepared = []
    for person in state.desk.map.people:
        sheet = playing.get(person.id) or person.off_stage
        if sheet or person.numbers or person.notes:
            rolls = npcs.summary(sheet) if sheet else ""
            prepared.append(PreparedPerson(person.id, person.numbers, person.notes, rolls))
    return prepared


def namesakes(state: State) -> list[Namesakes]:
    found = []
    for npc, person in names.namesakes_in_scene(state):
        question = f"Is {npc.name} in the scene the same as {person.name} on the map?"
        if person.hidden and not npc.hidden:
            question += f" If so, {person.name} is revealed on the players’ map."
        found.append(Namesakes(person.id, npc.id, in_scene=True, question=question))
    for one, other in names.namesakes_on_map(state):
        question = f"Two people on the map are called {one.name}. Are they the same?"
        if one.hidden != other.hidden:
            question += " One is hidden, and what you wrote of them stays in your layer."
        found.append(Namesakes(one.id, other.id, in_scene=False, question=question))
    return found
