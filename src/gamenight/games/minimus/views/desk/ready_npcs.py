"""The NPCs of the card in play that the GM has yet to bring on."""

import re
from collections import Counter

from gamenight.core import Context, Problem, Shown
from gamenight.games.minimus.model.characters import npcs
from gamenight.games.minimus.model.desk.live_scene import live_card
from gamenight.games.minimus.state import State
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


def ready_npcs(state: State) -> list[ReadyNpc]:
    if not (card := live_card(state.desk)):
        return []
    models: dict[str, Npc] = {}
    wanted = Counter[str]()
    for line in card.text.npcs:
        try:
            count, model = npcs.read(Context(lambda _: 0), line)
        except Problem:
            continue  # It stays ready, and its form names the doubt.
        models[line] = model
        wanted[line] += count

    ready = []
    for line, copies in Counter(card.text.npcs).items():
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
