"""Changes to the map, made by hand or by the outcome of a scene."""

from collections.abc import Iterable

from msgspec.structs import replace

from gamenight.core import EVERYONE, GM, Context, Refusal, Story, refuse
from gamenight.games.minimus.model.map import graph, layout, plans
from gamenight.games.minimus.model.wording import sentence
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import MAX_TOLD_CHANGES, ToldChange
from gamenight.games.minimus.state.map import (
    MAX_HIDDEN,
    MAX_KNOWN,
    MAX_LINKS,
    Link,
    Map,
    MapChange,
    MapDraw,
    MapErase,
    MapFate,
    MapRevealAim,
    MapRevealLink,
    MapRevealPerson,
    MapUnmask,
    Person,
)

FULL_OF_PEOPLE = f"The map holds {MAX_KNOWN} known people at most. Remove someone first."
FULL_OF_HIDDEN = f"The map holds {MAX_HIDDEN} hidden people at most. Reveal or remove one first."
FULL_OF_LINKS = f"Each layer of the map holds {MAX_LINKS} links at most. Erase one first."
IN_THE_OPEN = "Players can see this change."
"""The log marks a line for the GM alone as secret, which open preparation is not."""


def why_no_room_for_person(board: Map, hidden: bool) -> str:
    if graph.room_for_person(board, hidden):
        return ""
    return FULL_OF_HIDDEN if hidden else FULL_OF_PEOPLE


def log(
    state: State, ctx: Context, text: str, secret: bool = False, story: Story | None = None
) -> None:
    """Logs a change. Outside a play session it is preparation: the map shows it, but only the GM's
    log.
    """
    text = sentence(text)
    if state.in_session:
        ctx.tell(GM if secret else EVERYONE, text, kind="map", rule="map", story=story)
        return
    ctx.tell(GM, text if secret else f"{text} {IN_THE_OPEN}", kind="map", rule="map")


def announce(state: State, ctx: Context, text: str, people: Iterable[str], secret: bool) -> None:
    """Log a change that is part of the story, and credit it to the scene in play."""
    log(state, ctx, text, secret, story="beat")
    credit(state, text, people, secret)


def credit(state: State, text: str, people: Iterable[str], secret: bool) -> None:
    """Lists a change among those that the scene in play has made."""
    live = state.desk.live
    if live and len(live.changes) < MAX_TOLD_CHANGES:
        live.changes.append(ToldChange(sentence(text), list(people), secret))


def add_person(state: State, ctx: Context, person: Person, links: list[Link]) -> None:
    graph.add_person(state.desk.map, person, links)
    about = f": {person.about}" if person.about else ""
    where = "the GM’s layer" if person.hidden else "the map"
    announce(state, ctx, f"{person.name} joins {where}{about}", [person.id], person.hidden)


def why_not_make(board: Map, changes: Iterable[MapChange]) -> str:
    people = {each.id for each in board.people}
    aims = {each.id for each in board.aims}
    for change in changes:
        if not plans.can_be_made(change, people, aims):
            return "That change names a person or a goal that is not on the map."
        ends = plans.ids_named_by(change)
        if len(set(ends)) < len(ends):
            return "A link joins two different people."
    return ""


def make(state: State, ctx: Context, change: MapChange) -> None:
    """Makes a change. One that is already true does nothing, since play often overtakes a card."""
    board = state.desk.map
    people = {each.id: each for each in board.people}
    match change:
        case MapDraw(link):
            _draw(state, ctx, replace(link, reason=link.reason.strip()))
        case MapErase(link):
            _erase(state, ctx, link)
        case MapRevealLink(link):
            _reveal_link(state, ctx, link, people)
        case MapRevealPerson(person):
            reveal(state, ctx, people[person])
        case MapRevealAim(aim_id):
            aim = next(each for each in board.aims if each.id == aim_id)
            reveal(state, ctx, people[aim.person])
            if aim.secret:
                aim.secret = False
                ctx.reveal()
                text = f"{people[aim.person].name}’s goal comes out: {aim.text}"
                announce(state, ctx, text, [aim.person], secret=False)
        case MapUnmask() if board.antagonist and not board.unmasked:
            villain = people[board.antagonist]
            reveal(state, ctx, villain)
            board.unmasked = True
            layout.take_centre(board, villain)
            ctx.reveal()
            announce(state, ctx, f"{villain.name} is behind it all", [villain.id], secret=False)
        case MapFate(person, dead):
            _fate(state, ctx, people[person], dead)


def reveal(state: State, ctx: Context, person: Person) -> None:
    if not person.hidden:
        return
    board = state.desk.map
    refuse(why_no_room_for_person(board, hidden=False))
    person.hidden = False
    if not graph.room_for_links(board, veiled=False, count=0):
        raise Refusal(FULL_OF_LINKS)
    # Neither their old seat nor their place in the list may hint at who else is hidden.
    board.people.remove(person)
    graph.add_person(board, person, [])
    ctx.reveal()
    about = f": {person.about}" if person.about else ""
    announce(state, ctx, f"{person.name} enters the story{about}", [person.id], secret=False)


def _draw(state: State, ctx: Context, link: Link, lead_in: str = "") -> None:
    board = state.desk.map
    old = graph.link_at(board, link)
    if old and (old.kind, old.reason) == (link.kind, link.reason):
        return
    veiled = graph.is_veiled(link, graph.hidden_ids(board))
    if not old and not graph.room_for_links(board, veiled):
        raise Refusal(FULL_OF_LINKS)
    graph.erase(board, link)
    board.links.append(link)
    now = "now " if old and old.kind != link.kind and not lead_in else ""
    text = lead_in + graph.describe(link, graph.names_on(board), now)
    announce(state, ctx, text, [link.source, link.target], veiled)


def _erase(state: State, ctx: Context, link: Link) -> None:
    board = state.desk.map
    if old := graph.link_at(board, link):
        graph.erase(board, old)
        text = graph.describe(replace(old, reason=""), graph.names_on(board), "no longer ")
        veiled = graph.is_veiled(old, graph.hidden_ids(board))
        announce(state, ctx, text, [old.source, old.target], veiled)


def _reveal_link(state: State, ctx: Context, link: Link, people: dict[str, Person]) -> None:
    board = state.desk.map
    secret = graph.link_at(board, replace(link, secret=True))
    if not secret and not graph.link_at(board, replace(link, secret=False)):
        return
    reveal(state, ctx, people[link.source])
    reveal(state, ctx, people[link.target])
    if secret:
        graph.erase(board, secret)
        ctx.reveal()
        _draw(state, ctx, replace(secret, secret=False, untold=False), "It comes out that ")


def _fate(state: State, ctx: Context, person: Person, dead: bool) -> None:
    if person.origin == "character":
        raise Refusal("A character’s death is their player’s choice, and goes on their sheet.")
    if person.dead != dead:
        person.dead = dead
        announce(state, ctx, fate_in_words(person), [person.id], person.hidden)


def fate_in_words(person: Person) -> str:
    return f"{person.name} is {'dead' if person.dead else 'alive after all'}"
