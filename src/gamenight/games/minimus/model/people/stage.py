"""People from the map coming into a scene, and leaving it."""

from collections.abc import Sequence

from gamenight.core import GM, Context, Problem, listed
from gamenight.games.minimus.model.characters import npcs
from gamenight.games.minimus.model.desk.live_scene import live_card
from gamenight.games.minimus.model.limits import why_no_room
from gamenight.games.minimus.model.map import graph, offstage
from gamenight.games.minimus.model.people import in_step, names
from gamenight.games.minimus.model.play import scenes
from gamenight.games.minimus.model.rounds import deck
from gamenight.games.minimus.model.typed_lines.npc_lines import NpcLine, read_npc, read_numbers
from gamenight.games.minimus.state import MAX_NPCS, State
from gamenight.games.minimus.state.desk import SceneCardText
from gamenight.games.minimus.state.item_kinds import ItemKind
from gamenight.games.minimus.state.map import Person
from gamenight.games.minimus.state.people import Npc, OnMap


def npc_of(state: State, person: str) -> Npc | None:
    return next((npc for npc in state.npcs if npc.on_map and npc.on_map.person == person), None)


def why_not_bring_on(state: State, person: Person) -> str:
    if person.origin == "character":
        return f"{person.name} is a character, whom their player plays."
    if person.dead:
        return f"{person.name} is dead on the map."
    if npc_of(state, person.id):
        return f"{person.name} is in the scene already."
    return why_no_room(state.npcs, MAX_NPCS, "NPCs")


def line_on_card(state: State, person: Person) -> NpcLine | None:
    """The NPC line on the card in play that names this person."""
    card = live_card(state.desk)
    for line in card.text.npcs if card else ():
        try:
            typed = read_npc(line, state.item_kinds)
        except Problem:
            continue  # It stays among the card's NPCs, whose form names the doubt.
        if (typed.count or 1) == 1 and names.meant_by(state, typed.name) is person:
            return typed
    return None


def own_numbers(state: State, person: Person) -> NpcLine:
    try:
        return read_numbers(person.numbers, state.item_kinds)
    except Problem:
        return NpcLine()  # The GM is told why as they come on.


def bring_on(
    state: State,
    ctx: Context,
    person: Person,
    *,
    hidden: bool,
    typed: NpcLine | None = None,
    kinds: Sequence[ItemKind] = (),
) -> Npc:
    """Puts someone in the scene as they last left one, or else with their numbers.

    The numbers in `typed`, or else those on the card in play, take the place of their own.
    """
    npc = person.off_stage or Npc(id="", name=person.name)
    person.off_stage = None
    npc.id = ctx.new_id()
    npc.hidden = hidden
    npc.on_map = npc.on_map or OnMap(person.id, person.name)
    npc.on_map.person = person.id
    npc.on_map.hidden = person.hidden
    if npc.condition in ("out", "may-be-dead"):
        npc.condition = "able"
    given = typed if typed and typed.has_numbers else line_on_card(state, person)
    if given and given.has_numbers:
        npcs.refit(ctx, npc, given, [*state.item_kinds, *kinds])
        npc.on_map.numbers = person.numbers
        npc.card_numbers = given is not typed
    state.npcs.append(npc)
    in_step.keep_in_step(state, ctx)
    if not hidden:
        deck.deal_in(state, ctx, npc)
    return npc


def bring_on_cast(state: State, ctx: Context, text: SceneCardText) -> None:
    """Brings on a card's people for its scene.

    Those whom the players have yet to meet wait unseen, and so does all the cast of a scene that
    the characters do not witness.
    """
    send_off_last_cast(state, ctx)
    is_unwitnessed = offstage.is_unwitnessed(state, text)
    entered = []
    for key in dict.fromkeys([*text.protagonists, *text.cast]):
        person = graph.find(state.desk.map, key)
        if not person or why_not_bring_on(state, person):
            continue
        line = line_on_card(state, person)
        lurks = (
            key in text.unseen or own_numbers(state, person).hidden or bool(line and line.hidden)
        )
        npc = bring_on(state, ctx, person, hidden=person.hidden or is_unwitnessed or lurks)
        npc.for_scene = scenes.current(state).id
        entered.append(npc)
    tell_of_entry(ctx, entered)


def tell_of_entry(ctx: Context, entered: list[Npc]) -> None:
    # Players see them in the cast. A line in their log would outlast hiding one.
    if seen := [npc.name for npc in entered if not npc.hidden]:
        ctx.tell(GM, f"Enter {listed(seen)}.", rule="npcs")
    if unseen := [npc.name for npc in entered if npc.hidden]:
        ctx.tell(GM, f"Waiting unseen: {listed(unseen)}.", rule="npcs")


def hide(state: State, ctx: Context, npc: Npc) -> None:
    scenes.withdraw_from_play(state, ctx, npc)
    # That may have landed a last blow, which the table saw.
    in_step.keep_in_step(state, ctx)
    npc.hidden = True


def send_off(state: State, ctx: Context, leaving: list[Npc]) -> None:
    """Takes NPCs off the table. Someone on the map keeps their sheet for the next time."""
    for npc in leaving:
        scenes.withdraw_from_play(state, ctx, npc)
    # That may have landed a last blow.
    in_step.keep_in_step(state, ctx)
    for npc in leaving:
        state.npcs.remove(npc)
        if npc.on_map and (person := graph.find(state.desk.map, npc.on_map.person)):
            npc.for_scene = ""
            if npc.card_numbers and person.numbers:
                npc.on_map.numbers = ""  # So they take their own again as they come back.
            person.off_stage = npc


def send_off_last_cast(state: State, ctx: Context) -> None:
    """Sends off those whose scene is over. One at death's door stays until the GM has decided."""
    scene = state.scene.id if state.scene else ""
    due = [npc for npc in state.npcs if npc.for_scene not in ("", scene)]
    if leaving := [npc for npc in due if npc.hidden or npc.condition != "may-be-dead"]:
        send_off(state, ctx, leaving)
