"""Whom a name means, and who shares one."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from gamenight.games.minimus.model.desk.live_scene import live_card
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.map import Person
from gamenight.games.minimus.state.people import Npc

_ARTICLES = ("the", "a", "an")


@lru_cache(maxsize=1024)
def words_of(name: str) -> tuple[str, ...]:
    """What people's names are compared by: no case, punctuation or leading article.

    >>> words_of("The  Troll"), words_of("Dr. Finch")
    (('troll',), ('dr', 'finch'))
    """
    plain = unicodedata.normalize("NFC", name).casefold().replace("’", "'")
    words = tuple(re.findall(r"[^\s.,!?()“”\"]+", plain)) or (plain,)
    return words[1:] if len(words) > 1 and words[0] in _ARTICLES else words


def is_short_for(name: str, full: str) -> bool:
    """Whether one name is a part of the other, and could stand for it.

    >>> is_short_for("Egil", "Egil the Red"), is_short_for("Guard", "Captain of the Guard")
    (True, False)
    """
    own = re.split(r" (?:of|from) ", " ".join(words_of(full)))[0]
    return set(words_of(name)) <= set(own.split())


def called(people: Iterable[Person], name: str) -> list[Person]:
    return [each for each in people if words_of(each.name) == words_of(name)]


def candidates(state: State, name: str) -> list[Person]:
    """Those whom an NPC of this name might be: its namesakes or, with none, those nearly so."""
    people = [each for each in state.desk.map.people if each.origin != "character"]
    return called(people, name) or [
        each for each in people if is_short_for(name, each.name) or is_short_for(each.name, name)
    ]


def meant_by(state: State, name: str) -> Person | None:
    """The person whom a name means beyond doubt.

    A short name is enough for someone on the card in play, but "Egil's dog" is not Egil.
    """
    found = candidates(state, name)
    if len(exact := called(found, name)) == 1:
        return exact[0]
    card = live_card(state.desk)
    cast = [*card.text.protagonists, *card.text.cast] if card else []
    on_card = [each for each in found if each.id in cast and is_short_for(name, each.name)]
    return on_card[0] if len(on_card) == 1 else None


def why_name_is_taken(people: Iterable[Person], name: str, by: str = "") -> str:
    """Why the person with the id `by` cannot have this name, among those whom a seat sees."""
    namesakes = called(people, name)
    if not namesakes or any(each.id == by for each in namesakes):
        return ""
    other = namesakes[0]
    where = "hidden in your layer of the map" if other.hidden else "on the map"
    return f"{other.name} is already {where}."


def namesakes_on_map(state: State) -> Iterator[tuple[Person, Person]]:
    """Pairs of one name that the GM has yet to merge or tell apart.

    They arise where nothing could be refused, as when a player's sheet names someone hidden.
    """
    first: dict[tuple[str, ...], Person] = {}
    for person in state.desk.map.people:
        other = first.setdefault(words_of(person.name), person)
        settled = person.namesake and other.namesake
        if other is not person and not settled and {person.origin, other.origin} != {"character"}:
            yield other, person


def namesakes_in_scene(state: State) -> Iterator[tuple[Npc, Person]]:
    """NPCs who are nobody on the map, each with someone there whom they might be."""
    playing = {npc.on_map.person for npc in state.npcs if npc.on_map}
    for npc in state.npcs:
        if not npc.on_map and not npc.extra:
            found = candidates(state, npc.name)
            yield from ((npc, each) for each in found if each.id not in playing)
