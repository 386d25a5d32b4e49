"""Looking people and links up on the map, and taking them off it."""

from gamenight.core import HOST, Refusal, Seat
from gamenight.games.minimus.desk.map import layout
from gamenight.games.minimus.desk.state import (
    MAX_HIDDEN,
    MAX_KNOWN,
    MAX_LINKS,
    Desk,
    Link,
    Map,
    MapChange,
    MapDraw,
    MapErase,
    MapFate,
    MapRevealAim,
    MapRevealLink,
    MapRevealPerson,
    Person,
)


def find(board: Map, person: str) -> Person | None:
    return next((each for each in board.people if each.id == person), None)


def person_for(board: Map, seat: Seat, person: str) -> Person:
    """A player is told the same about a hidden person as about one who does not exist."""
    found = find(board, person)
    if found is None or (found.hidden and not seat.is_host):
        raise Refusal("That person is not on the map.")
    return found


def hidden_ids(board: Map) -> set[str]:
    return {each.id for each in board.people if each.hidden}


def is_veiled(link: Link, hidden: set[str]) -> bool:
    """A link to a hidden person is hidden too."""
    return link.secret or link.source in hidden or link.target in hidden


def known_links(board: Map) -> list[Link]:
    hidden = hidden_ids(board)
    return [each for each in board.links if not is_veiled(each, hidden)]


def room_for_person(board: Map, hidden: bool) -> bool:
    return sum(each.hidden == hidden for each in board.people) < (
        MAX_HIDDEN if hidden else MAX_KNOWN
    )


def room_for_links(board: Map, veiled: bool, count: int = 1) -> bool:
    hidden = hidden_ids(board)
    return sum(is_veiled(each, hidden) == veiled for each in board.links) + count <= MAX_LINKS


def link_at(board: Map, link: Link) -> Link | None:
    place = link.place
    return next((each for each in board.links if each.place == place), None)


def erase(board: Map, link: Link) -> None:
    place = link.place
    board.links = [each for each in board.links if each.place != place]


def note_owner(seat: Seat) -> str:
    return HOST if seat.is_host else seat.id


def same_name(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()


def describe(link: Link, names: dict[str, str], now: str = "") -> str:
    """`now` is an adverb with its space, such as "no longer "."""
    source, target = names[link.source], names[link.target]
    secretly = "secretly " if link.secret else ""
    if link.is_tie:
        words = f"{source} and {target} are {now}{secretly}tied by {link.kind}"
    else:
        words = f"{source} {now}{secretly}{link.kind}s {target}"
    return f"{words}: {link.reason}" if link.reason else words


def names_on(board: Map) -> dict[str, str]:
    return {each.id: each.name for each in board.people}


def sentence(text: str) -> str:
    text = text.strip()
    return text if text.endswith((".", "!", "?", "…", "”")) else f"{text}."


def people_in(change: MapChange) -> list[str]:
    match change:
        case MapDraw(link) | MapErase(link) | MapRevealLink(link):
            return [link.source, link.target]
        case MapRevealPerson(person) | MapFate(person):
            return [person]
    return []


def has_its_pieces(change: MapChange, people: set[str], aims: set[str]) -> bool:
    if isinstance(change, MapRevealAim):
        return change.aim in aims
    return people.issuperset(people_in(change))


def retire(desk: Desk, person: Person) -> None:
    """Take someone off the players' map.

    If the GM has plans for them they slip into the GM's layer, which looks the same to a player.
    """
    board = desk.map
    for link in known_links(board):
        if person.id in (link.source, link.target):
            erase(board, link)
    board.notes = [each for each in board.notes if each.person != person.id or each.owner == HOST]
    if _in_the_gms_plans(desk, person.id) and room_for_person(board, hidden=True):
        person.hidden = True
        if person.origin == "character":
            person.origin = "sheet"
        if board.antagonist == person.id:
            board.unmasked = False
    else:
        remove(desk, person)


def _in_the_gms_plans(desk: Desk, person: str) -> bool:
    board = desk.map
    return (
        board.antagonist == person
        or any(person in (each.source, each.target) for each in board.links)
        or any(each.person == person for each in board.aims)
        or any(each.person == person for each in board.notes)
        or any(person in (*card.text.protagonists, *card.text.cast) for card in desk.cards)
    )


def remove(desk: Desk, person: Person) -> None:
    board = desk.map
    board.people.remove(person)
    board.links = [each for each in board.links if person.id not in (each.source, each.target)]
    board.aims = [each for each in board.aims if each.person != person.id]
    board.notes = [each for each in board.notes if each.person != person.id]
    if board.antagonist == person.id:
        board.antagonist, board.unmasked = "", False
    prune_cards(desk)


def prune_cards(desk: Desk) -> None:
    """Drop what the cards say of people, goals of the GM's, acts and cards that are gone."""
    people, aims = {each.id for each in desk.map.people}, {each.id for each in desk.map.aims}
    cards, acts = {each.id for each in desk.cards}, {each.id for each in desk.plot.acts}
    for card in desk.cards:
        text = card.text
        text.protagonists = [each for each in text.protagonists if each in people]
        text.cast = [each for each in text.cast if each in people]
        text.act = text.act if text.act in acts else ""
        text.changes = [each for each in text.changes if has_its_pieces(each, people, aims)]
        for ending in text.endings:
            ending.changes = [each for each in ending.changes if has_its_pieces(each, people, aims)]
            ending.leads_to = [each for each in ending.leads_to if each in cards]


def bring_on(board: Map, person: Person, links: list[Link]) -> None:
    """The links come first, so that the newcomer is seated beside their people."""
    board.people.append(person)
    board.links += links
    layout.place(board, person)
