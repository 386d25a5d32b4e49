"""Scenes that no character witnesses, whose changes must not give a masked antagonist away."""

from collections.abc import Sequence

from msgspec.structs import replace

from gamenight.core import GM, Context
from gamenight.games.minimus.model.map import changes, graph, plans
from gamenight.games.minimus.model.wording import sentence
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import SceneCardText
from gamenight.games.minimus.state.map import Map, MapChange, MapDraw, MapErase, MapFate, MapUnmask

_LEFT_TO_THE_GM = "(left for you to make, as it names the masked antagonist)"


def is_unwitnessed(state: State, text: SceneCardText) -> bool:
    """Whether it is a cut scene, or a masked antagonist's own with no character in it."""
    board = state.desk.map
    is_masked_lead = board.antagonist in text.protagonists and not board.unmasked
    has_character = any(each.id in (*text.protagonists, *text.cast) for each in state.characters)
    return text.cut or (is_masked_lead and not has_character)


def make_all(
    state: State, ctx: Context, text: SceneCardText | None, planned: Sequence[MapChange]
) -> None:
    """Makes the changes that a scene ends with. `text` is its card's, if it has one."""
    board = state.desk.map
    is_guarded = text is not None and _keeps_the_mask(state, text, planned)
    for change in planned:
        if safe := _out_of_sight(board, change) if is_guarded else change:
            changes.make(state, ctx, safe)
        else:
            ctx.tell(GM, _in_words(board, change), kind="map", rule="map")


def in_words(state: State, text: SceneCardText, planned: Sequence[MapChange]) -> list[str]:
    """A card's own changes, or an outcome's, as they will be made."""
    board = state.desk.map
    if _keeps_the_mask(state, text, [*text.changes, *planned]):
        return [_in_words(board, each) for each in planned]
    return [sentence(plans.in_words(board, each)) for each in planned]


def _keeps_the_mask(state: State, text: SceneCardText, planned: Sequence[MapChange]) -> bool:
    is_unmasked = state.desk.map.unmasked or any(isinstance(each, MapUnmask) for each in planned)
    return not is_unmasked and is_unwitnessed(state, text)


def _out_of_sight(board: Map, change: MapChange) -> MapChange | None:
    """The change as the GM's layer can take it, if it can. To reveal is the GM's own order."""
    if board.antagonist not in plans.ids_named_by(change):
        return change
    hidden = graph.hidden_ids(board)
    match change:
        case MapDraw(link) if not link.secret:
            untold = replace(link, secret=True, untold=True)
            # Two people have one tie in each layer, and the secret one must not be lost.
            old = graph.link_at(board, untold)
            return None if old and old.is_tie and old.kind != link.kind else MapDraw(untold)
        case MapErase(link) if not graph.is_veiled(link, hidden):
            return None
        case MapFate(person) if person not in hidden:
            return None
    return change


def _in_words(board: Map, change: MapChange) -> str:
    words = plans.in_words(board, change)
    safe = _out_of_sight(board, change)
    if safe == change:
        return sentence(words)
    return f"{words.rstrip('.')} {'(only you will see it)' if safe else _LEFT_TO_THE_GM}."
