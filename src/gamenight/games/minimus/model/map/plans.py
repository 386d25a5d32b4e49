"""What the GM's cards plan to do to the map."""

from collections.abc import Iterator

from msgspec.structs import replace

from gamenight.core import GM, Context
from gamenight.games.minimus.model.map import graph
from gamenight.games.minimus.model.wording import sentence
from gamenight.games.minimus.state.desk import Desk, SceneCardText
from gamenight.games.minimus.state.map import (
    Map,
    MapChange,
    MapDraw,
    MapErase,
    MapFate,
    MapRevealAim,
    MapRevealLink,
    MapRevealPerson,
    MapUnmask,
)


def changes_on(text: SceneCardText) -> list[MapChange]:
    return [*text.changes, *(each for ending in text.endings for each in ending.changes)]


def in_words(board: Map, change: MapChange) -> str:
    """A change that has yet to be made, as a card lists it."""
    names = graph.names_on(board)
    match change:
        case MapDraw(link):
            return graph.describe(link, names)
        case MapErase(link):
            return graph.describe(replace(link, reason=""), names, "no longer ")
        case MapRevealLink(link):
            return "Reveal that " + graph.describe(replace(link, reason="", secret=False), names)
        case MapRevealPerson(person):
            return f"Reveal {names[person]}"
        case MapRevealAim(aim_id):
            aim = next(each for each in board.aims if each.id == aim_id)
            return f"Reveal {names[aim.person]}’s goal: {aim.text}"
        case MapFate(person, dead):
            return f"{names[person]} {'dies' if dead else 'is alive after all'}"
        case MapUnmask():
            return "Unmask the antagonist"


def ids_named_by(change: MapChange) -> list[str]:
    """The ids of the people, or of the goal, that a change names."""
    match change:
        case MapDraw(link) | MapErase(link) | MapRevealLink(link):
            return [link.source, link.target]
        case MapRevealPerson(person) | MapFate(person):
            return [person]
        case MapRevealAim(aim):
            return [aim]
    return []


def can_be_made(change: MapChange, people: set[str], aims: set[str]) -> bool:
    return (aims if isinstance(change, MapRevealAim) else people).issuperset(ids_named_by(change))


def _changes_naming(desk: Desk, pieces: set[str]) -> Iterator[tuple[SceneCardText, MapChange]]:
    for card in desk.cards:
        for change in changes_on(card.text):
            if pieces.intersection(ids_named_by(change)):
                yield card.text, change


def planned_for(desk: Desk, piece: str) -> list[str]:
    """In words, each card's changes that need this person, or this goal."""
    pieces = {piece, *(each.id for each in desk.map.aims if each.person == piece)}
    return [
        sentence(f"“{text.title}”: {in_words(desk.map, change)}")
        for text, change in _changes_naming(desk, pieces)
    ]


def report_dropped_changes(desk: Desk, ctx: Context, piece: str) -> None:
    """Before a person or a goal goes, give the GM the words of the changes that go with it."""
    for words in planned_for(desk, piece):
        ctx.tell(GM, f"A planned change is dropped from {words}", kind="desk")


def has_plans_for(desk: Desk, person: str) -> bool:
    board = desk.map
    return (
        board.antagonist == person
        or any(each.id == person and (each.notes or each.numbers) for each in board.people)
        or any(person in (each.source, each.target) for each in board.links)
        or any(each.person == person for each in board.aims)
        or any(person in (*card.text.protagonists, *card.text.cast) for card in desk.cards)
        or any(_changes_naming(desk, {person}))
    )


def prune_cards(desk: Desk) -> None:
    """Drop what the cards say of people, goals of the GM's, acts and cards that are gone."""
    people = {each.id for each in desk.map.people}
    aims = {each.id for each in desk.map.aims}
    cards = {each.id for each in desk.cards}
    acts = {each.id for each in desk.plot.acts}
    for card in desk.cards:
        text = card.text
        text.protagonists = [each for each in text.protagonists if each in people]
        text.cast = [each for each in text.cast if each in people]
        text.unseen = [each for each in text.unseen if each in (*text.protagonists, *text.cast)]
        text.act = text.act if text.act in acts else ""
        text.changes = [each for each in text.changes if can_be_made(each, people, aims)]
        for ending in text.endings:
            ending.changes = [each for each in ending.changes if can_be_made(each, people, aims)]
            ending.leads_to = [each for each in ending.leads_to if each in cards]
