"""The NPCs of the card in play that the GM has yet to bring on."""

import re
from collections import Counter

from gamenight.core import Context, Problem, Shown
from gamenight.games.minimus.model.characters import npcs
from gamenight.games.minimus.model.desk.live_scene import live_card
from gamenight.games.minimus.model.equipment import unknown_items
from gamenight.games.minimus.model.people import names, stage
from gamenight.games.minimus.model.typed_lines.npc_lines import read_npc
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.map import Person
from gamenight.games.minimus.state.people import Npc


class ReadyNpc(Shown):
    """`label` is its name, or its whole line where a name would not tell two lines apart."""

    line: str
    label: str


def _is_named_after(npc: Npc, model: Npc) -> bool:
    """Whether the NPC has the model's name, with or without a number, as in "Guard 2"."""
    return model.name in (npc.name, re.sub(r" \d+$", "", npc.name))


def _fingerprint(npc: Npc) -> tuple[bool, int, list[str], list[str]]:
    """What tells apart two NPCs of one name."""
    skills = [skill.name for skill in npc.skills]
    return npc.hidden, npc.bonus, skills, [item.name for item in npc.items]


def _is_wanted(state: State, person: Person, line: str) -> bool:
    """Whether a line has yet to bring on the person whom it names, or has an item to ask about."""
    if person.dead:
        return False
    if not (npc := stage.npc_of(state, person.id)):
        return True
    try:
        gear = read_npc(line, state.item_kinds).gear
    except Problem:
        return True
    return not npc.hidden and bool(unknown_items.unanswered(gear, state.item_kinds))


def ready_npcs(state: State) -> list[ReadyNpc]:
    if not (card := live_card(state.desk)):
        return []
    models: dict[str, Npc] = {}
    wanted = Counter[str]()
    lines = list(card.text.npcs)
    ready = []
    for line in card.text.npcs:
        try:
            count, model = npcs.read(Context(lambda _: 0), line)
        except Problem:
            continue  # It stays ready, and its form names the doubt.
        if count == 1 and (person := names.meant_by(state, model.name)):
            if _is_wanted(state, person, line):
                ready.append(ReadyNpc(line, label=person.name))
            lines.remove(line)
            continue
        models[line] = model
        wanted[line] += count

    for line, copies in Counter(lines).items():
        if line not in models:
            ready.append(ReadyNpc(line, label=line))
            continue
        model = models[line]
        namesakes = [npc for npc in state.npcs if _is_named_after(npc, model)]
        lines_of_that_name = [each for each in models if models[each].name == model.name]
        if len(namesakes) >= sum(wanted[each] for each in lines_of_that_name):
            continue
        if len(lines_of_that_name) > 1:
            brought_on = sum(_fingerprint(npc) == _fingerprint(model) for npc in namesakes)
            if brought_on < wanted[line]:
                ready.append(ReadyNpc(line, label=line))
        elif copies > 1 or not namesakes:
            ready.append(ReadyNpc(line, label=model.name))
    return ready
