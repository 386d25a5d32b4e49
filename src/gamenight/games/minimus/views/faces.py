"""The portrait and the initials that stand for each person, on the map and off it."""

from functools import lru_cache
from typing import NamedTuple

from gamenight.core import Seat, distinct_initials
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.map import Person
from gamenight.games.minimus.state.people import Actor


class Face(NamedTuple):
    initials: str
    picture: str


@lru_cache(maxsize=64)
def _initials(names: tuple[str, ...]) -> list[str]:
    return distinct_initials(names)


def faces_for(state: State, seat: Seat) -> dict[str, Face]:
    """The face of everyone whom this seat may know, by id.

    Those in view choose their initials first, so every seat sees the same ones, and none hints at
    someone hidden. An NPC who is someone on the map has that person's initials.
    """
    people = [each for each in state.desk.map.people if not each.hidden]
    npcs = [each for each in state.npcs if seat.is_host or not each.hidden]
    strangers = [each for each in npcs if not each.on_map]

    choosers: list[Actor | Person] = [*state.characters]
    choosers += [each for each in people if each.origin != "character"]
    choosers += [each for each in strangers if not each.hidden]
    if seat.is_host:
        choosers += [each for each in state.desk.map.people if each.hidden]
        choosers += [each for each in strangers if each.hidden]
    letters = _initials(tuple(each.name for each in choosers))
    faces = {
        each.id: Face(initials, each.picture)
        for each, initials in zip(choosers, letters, strict=True)
    }
    for npc in npcs:
        if npc.on_map:
            faces[npc.id] = Face(faces[npc.on_map.person].initials, npc.picture)
    return faces
