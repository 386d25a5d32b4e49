"""Looking people and links up on the map."""

from gamenight.core import Refusal, Seat
from gamenight.games.minimus.model import lookup
from gamenight.games.minimus.model.map import layout
from gamenight.games.minimus.state.map import MAX_HIDDEN, MAX_KNOWN, MAX_LINKS, Link, Map, Person


def find(board: Map, person: str) -> Person | None:
    return lookup.find(board.people, person)


def person_for(board: Map, seat: Seat, person: str) -> Person:
    """Finds a person, or refuses. A player is told the same of a hidden one as of one who does not
    exist.
    """
    found = find(board, person)
    if found is None or (found.hidden and not seat.is_host):
        raise Refusal("That person is not on the map.")
    return found


def hidden_ids(board: Map) -> set[str]:
    return {each.id for each in board.people if each.hidden}


def is_veiled(link: Link, hidden: set[str]) -> bool:
    """Whether a link is in the GM's layer: it is secret, or it reaches someone hidden."""
    return link.secret or link.source in hidden or link.target in hidden


def known_links(board: Map) -> list[Link]:
    hidden = hidden_ids(board)
    return [each for each in board.links if not is_veiled(each, hidden)]


def room_for_person(board: Map, hidden: bool) -> bool:
    limit = MAX_HIDDEN if hidden else MAX_KNOWN
    return sum(each.hidden == hidden for each in board.people) < limit


def room_for_links(board: Map, veiled: bool, count: int = 1) -> bool:
    hidden = hidden_ids(board)
    return sum(is_veiled(each, hidden) == veiled for each in board.links) + count <= MAX_LINKS


def link_at(board: Map, link: Link) -> Link | None:
    place = link.place
    return next((each for each in board.links if each.place == place), None)


def erase(board: Map, link: Link) -> None:
    place = link.place
    board.links = [each for each in board.links if each.place != place]


def describe(link: Link, names: dict[str, str], now: str = "") -> str:
    """A link in words. `now` is an adverb with its space, such as "no longer "."""
    source, target = names[link.source], names[link.target]
    secretly = "secretly " if link.secret and not link.untold else ""
    if link.is_tie:
        words = f"{source} and {target} are {now}{secretly}tied by {link.kind}"
    else:
        words = f"{source} {now}{secretly}{link.kind}s {target}"
    if link.reason.startswith("because "):
        return f"{words} {link.reason}"
    return f"{words}: {link.reason}" if link.reason else words


def names_on(board: Map) -> dict[str, str]:
    return {each.id: each.name for each in board.people}


def add_person(board: Map, person: Person, links: list[Link]) -> None:
    """Puts someone on the map, links first, so that they are seated beside their people."""
    board.people.append(person)
    board.links += links
    layout.place(board, person)
