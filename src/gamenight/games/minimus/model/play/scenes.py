"""Opening a scene, and keeping track of who is in it."""

from gamenight.core import EVERYONE, Context, Refusal
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.limits import increment
from gamenight.games.minimus.model.play import sessions
from gamenight.games.minimus.model.rolls import contests
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Actor
from gamenight.games.minimus.state.steps import Asker, Scene


def withdraw_from_play(state: State, ctx: Context, actor: Actor) -> None:
    """Take someone out of everything that the table can see going on."""
    contests.finish_all(state, ctx, involving=actor.id)
    state.contests = [
        contest
        for contest in state.contests
        if actor.id not in (contest.patient, *(side.actor for side in contest.sides))
    ]
    state.uses = [use for use in state.uses if actor.id not in (use.actor, use.patient)]
    state.words = [words for words in state.words if words.speaker != actor.id]


def open_scene(
    state: State, ctx: Context, title: str, setting: str, picture: str, *, questions: bool
) -> Scene:
    sessions.close_scene(state, ctx)
    sessions.ensure_session(state, ctx)
    state.scenes = increment(state.scenes)
    askers = [Asker(c.id) for c in cast.party(state) if questions and c.condition == "able"]
    if askers:
        # A different player goes first in each scene.
        first = (state.scenes - 1) % len(askers)
        askers = askers[first:] + askers[:first]
    name = tidy(title) or f"Scene {state.scenes}"
    scene = state.scene = Scene(ctx.new_id(), name, setting.strip(), askers=askers, picture=picture)
    ctx.tell(EVERYONE, scene.title, kind="scene", rule="scenes", story="scene")
    if scene.setting:
        ctx.tell(EVERYONE, scene.setting, kind="setting", story="beat")
    return scene


def drop_absent_askers(state: State) -> None:
    if (scene := state.scene) and scene.askers:
        present = {character.id for character in cast.party(state)}
        if scene.askers[0].character not in present:
            scene.question = None
        scene.askers = [asker for asker in scene.askers if asker.character in present]


def turn_to_ask(scene: Scene) -> str:
    """Names one player's one question, and is empty once the questions are over."""
    if not scene.askers:
        return ""
    return f"{scene.id}:{scene.askers[0].character}:{scene.askers[0].noes}"


def current(state: State) -> Scene:
    """The open scene. Refuses if there is none."""
    if not state.scene:
        raise Refusal("No scene is open.")
    return state.scene
