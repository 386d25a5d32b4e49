"""The desk's record of the scene in play, and what its card does as it ends."""

from gamenight.core import Context
from gamenight.games.minimus.model.desk.outline import coming_session
from gamenight.games.minimus.model.map import offstage
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import MAX_TOLD, Desk, PlayedScene, Result, SceneCard


def live_card(desk: Desk) -> SceneCard | None:
    live = desk.live
    return next((each for each in desk.cards if live and each.id == live.card), None)


def follow_scene(state: State) -> None:
    """Start the record of a scene that has just opened, with a card or without."""
    desk = state.desk
    scene = state.scene
    if desk.live and (scene is None or scene.id != desk.live.scene):
        close(desk, "open")
    if scene and not desk.live:
        desk.told = [
            *desk.told[1 - MAX_TOLD :],
            PlayedScene(scene.id, scene.title, coming_session(state)),
        ]


def wrap_up(state: State, ctx: Context) -> None:
    """Closes a scene that ends with no outcome picked. It still makes its card's own changes."""
    if card := live_card(state.desk):
        offstage.make_all(state, ctx, card.text, card.text.changes)
    close(state.desk, "open")


def close(desk: Desk, result: Result) -> None:
    if card := live_card(desk):
        card.result = result
    if live := desk.live:
        live.result = result
