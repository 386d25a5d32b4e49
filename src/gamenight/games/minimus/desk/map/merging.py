"""Two people on the map turn out to be one."""

from gamenight.core import Refusal
from gamenight.core.records import PROSE_LENGTH
from gamenight.games.minimus.desk.map import board as on
from gamenight.games.minimus.desk.map import layout
from gamenight.games.minimus.desk.state import (
    Desk,
    Link,
    MapDraw,
    MapErase,
    MapFate,
    MapRevealLink,
    MapRevealPerson,
    Person,
)


def merge(desk: Desk, gone: Person, kept: Person) -> None:
    _merge_links(desk, gone, kept)
    _merge_plans(desk, gone, kept)
    if desk.map.antagonist == gone.id:
        unmasked = desk.map.unmasked
        layout.crown(desk.map, kept.id)
        desk.map.unmasked = unmasked
    on.remove(desk, gone)


def _moved(link: Link, gone: Person, kept: Person) -> Link:
    """What was hidden only because its person was stays hidden, so players notice nothing."""
    if gone.id not in (link.source, link.target):
        return link
    source, target = (kept.id if each == gone.id else each for each in (link.source, link.target))
    secret = link.secret or (gone.hidden and not kept.hidden)
    return Link(link.kind, source, target, link.reason, secret)


def _merge_links(desk: Desk, gone: Person, kept: Person) -> None:
    board = desk.map
    for link in list(board.links):
        moved = _moved(link, gone, kept)
        if moved.source != moved.target and not on.link_at(board, moved):
            board.links.append(moved)
    for line in board.copied:
        if line.person == gone.id:
            if line.character == kept.id:
                raise Refusal(f"{gone.name} is on {kept.name}’s own sheet.")
            line.person = kept.id
    for note in [each for each in board.notes if each.person == gone.id]:
        same = [each for each in board.notes if (each.owner, each.person) == (note.owner, kept.id)]
        if not same:
            note.person = kept.id
        elif len(same[0].text) + len(note.text) < PROSE_LENGTH:
            same[0].text += f"\n{note.text}"
        else:
            raise Refusal(f"The notes on {gone.name} and {kept.name} are too long to join.")


def _merge_plans(desk: Desk, gone: Person, kept: Person) -> None:
    def renamed(people: list[str]) -> list[str]:
        return list(dict.fromkeys(kept.id if each == gone.id else each for each in people))

    for aim in desk.map.aims:
        if aim.person == gone.id:
            aim.person, aim.secret = kept.id, aim.secret or gone.hidden
    for text in (card.text for card in desk.cards):
        text.protagonists, text.cast = renamed(text.protagonists), renamed(text.cast)
        for change in (*text.changes, *(each for end in text.endings for each in end.changes)):
            if isinstance(change, MapDraw | MapErase | MapRevealLink):
                ends = renamed([change.link.source, change.link.target])
                if len(ends) == 2:
                    change.link.source, change.link.target = ends
            elif isinstance(change, MapRevealPerson | MapFate) and kept.origin != "character":
                [change.person] = renamed([change.person])
