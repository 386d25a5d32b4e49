"""Details: those of the scene, those stored in equipment, and snatched words."""

from collections.abc import Sequence

from gamenight.core import Choice, Pick, Refusal
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Actor, Character, Detail
from gamenight.games.minimus.state.steps import Words


def stored(actor: Actor) -> list[Detail]:
    return [detail for item in actor.items for detail in item.details if not detail.used]


def snatchable(state: State, actor: Actor) -> list[Words]:
    """The words from others' failures and wounds that serve this player's next action."""
    if not isinstance(actor, Character):
        return []
    return [w for w in state.words if w.speaker != actor.id and actor.id not in w.passed]


def at_hand(state: State, actor: Actor) -> list[Detail | Words]:
    """Every detail that this actor could work in now."""
    scene = state.scene.details if state.scene else []
    return [*scene, *stored(actor), *snatchable(state, actor)]


def chosen(state: State, actor: Actor, ids: Sequence[str]) -> list[Detail | Words]:
    if len(set(ids)) < len(ids):
        raise Refusal("A detail counts once in each roll.")
    usable = {detail.id: detail for detail in at_hand(state, actor)}
    if not usable.keys() >= set(ids):
        raise Refusal(f"One of those details is used up, or is not {actor.name}'s to use.")
    return [usable[each] for each in ids]


def use_up(state: State, actor: Actor, ids: Sequence[str]) -> None:
    """Spends details. A scene's last, an item's serve once a scene, and words serve one player
    once.
    """
    for detail in stored(actor):
        detail.used = detail.id in ids
    state.words = [words for words in state.words if words.id not in ids]


def let_words_pass(state: State, actor: Actor) -> None:
    for words in snatchable(state, actor):
        words.passed.append(actor.id)
    players = cast.party(state)
    state.words = [w for w in state.words if any(w in snatchable(state, c) for c in players)]


def blanks(details: Sequence[Detail | Words]) -> list[Pick]:
    choices = [Choice(detail.id, detail.text) for detail in details]
    return (
        [Pick("details", "Details", choices, optional=True, most=len(choices))] if choices else []
    )
