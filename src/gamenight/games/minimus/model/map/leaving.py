"""How people leave the players' map: into the GM's layer, or for good."""

from gamenight.core import GM, Context
from gamenight.games.minimus.model.map import graph, layout, plans
from gamenight.games.minimus.state.desk import Desk
from gamenight.games.minimus.state.map import MAX_HIDDEN, SPARE_HIDDEN, Map, Person


def hide(board: Map, person: Person) -> None:
    if board.antagonist == person.id and board.unmasked:
        layout.set_antagonist(board, person.id)
    person.hidden = True
    layout.make_way(board)


def retire(desk: Desk, ctx: Context, person: Person) -> None:
    """Take someone off the players' map.

    If the GM has plans for them they slip into the GM's layer, which looks the same to a player.
    """
    board = desk.map
    for link in graph.known_links(board):
        if person.id in (link.source, link.target):
            graph.erase(board, link)
    has_room = len(graph.hidden_ids(board)) < MAX_HIDDEN + SPARE_HIDDEN
    if not (has_room and plans.has_plans_for(desk, person.id)):
        remove(desk, ctx, person)
        return
    if person.origin == "character":
        person.origin = "sheet"
    hide(board, person)
    ctx.tell(GM, f"{person.name} stays in your layer, since you have plans for them.", kind="desk")


def remove(desk: Desk, ctx: Context, person: Person) -> None:
    board = desk.map
    plans.report_dropped_changes(desk, ctx, person.id)
    board.people.remove(person)
    board.links = [each for each in board.links if person.id not in (each.source, each.target)]
    board.aims = [each for each in board.aims if each.person != person.id]
    if board.antagonist == person.id:
        board.antagonist = ""
        board.unmasked = False
    plans.prune_cards(desk)
