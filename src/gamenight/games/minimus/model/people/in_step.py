"""Keeps an NPC and their person on the map alike, whichever of the two was changed."""

from gamenight.core import GM, Context, Problem
from gamenight.games.minimus.model.characters import npcs
from gamenight.games.minimus.model.map import changes
from gamenight.games.minimus.model.rolls import wounds
from gamenight.games.minimus.model.typed_lines.npc_lines import read_numbers
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.map import Person
from gamenight.games.minimus.state.people import MAX_WOUNDS, Npc, OnMap, Wound


def as_on_map(person: Person) -> OnMap:
    return OnMap(
        person=person.id,
        name=person.name,
        picture=person.picture,
        wound=person.wound,
        dead=person.dead,
        hidden=person.hidden,
        numbers=person.numbers,
    )


def join(npc: Npc, person: Person) -> None:
    """Makes an NPC this person. They take the map's name, and keep what only one of them has."""
    npc.name = person.name
    npc.picture = npc.picture or person.picture
    npc.extra = False
    npc.on_map = as_on_map(person)
    npc.on_map.dead = False
    if person.wound >= wounds.penalty(npc):
        npc.on_map.wound = 0
    person.off_stage = None


def keep_in_step(state: State, ctx: Context) -> None:
    people = {each.id: each for each in state.desk.map.people}
    for npc in state.npcs:
        if not (agreed := npc.on_map):
            continue
        person = people.get(agreed.person)
        # A player may take someone off the map, which must not take them out of the scene.
        if not person or (person.hidden and not agreed.hidden and not npc.hidden):
            npc.on_map = None
            continue
        _follow_map(state, ctx, npc, agreed, person)
        # What happens to someone who waits unseen reaches the players' map when they are seen.
        if person.hidden or not npc.hidden:
            _follow_scene(state, ctx, npc, person)
        npc.on_map = as_on_map(person)


def _follow_map(state: State, ctx: Context, npc: Npc, agreed: OnMap, person: Person) -> None:
    if person.name != agreed.name:
        npc.name = person.name
    if person.picture != agreed.picture:
        npc.picture = person.picture
    if person.numbers != agreed.numbers:
        _take_numbers(state, ctx, npc, person)
    if person.wound != agreed.wound:
        npc.wounds = [each for each in npc.wounds if each.level <= person.wound]
        if wounds.penalty(npc) < person.wound:
            npc.wounds = [*npc.wounds[1 - MAX_WOUNDS :], Wound(ctx.new_id(), person.wound)]
    if person.dead != agreed.dead:
        npc.condition = "dead" if person.dead else "able"
    is_leaving = npc.for_scene and not state.scene
    if agreed.hidden and not person.hidden and not is_leaving:
        npcs.reveal(state, ctx, npc)


def _take_numbers(state: State, ctx: Context, npc: Npc, person: Person) -> None:
    try:
        npcs.refit(ctx, npc, read_numbers(person.numbers, state.item_kinds), state.item_kinds)
    except Problem as problem:
        # They could be read when they were written, but an item's kind may have changed since.
        ctx.tell(GM, f"{person.name}’s numbers are not used. {problem}", rule="npcs")
    npc.card_numbers = False


def _follow_scene(state: State, ctx: Context, npc: Npc, person: Person) -> None:
    person.name = npc.name
    person.picture = npc.picture
    person.wound = wounds.penalty(npc)
    if not npc.hidden:
        changes.reveal(state, ctx, person)
    if person.dead != (npc.condition == "dead"):
        person.dead = not person.dead
        # The log has had the news from the scene.
        changes.credit(state, changes.fate_in_words(person), [person.id], person.hidden)
