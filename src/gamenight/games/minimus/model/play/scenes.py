"""Opening a scene, and keeping track of who is in it."""

from collections.abc import Collection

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
    state: State,
    ctx: Context,
    title: str,
    setting: str,
    picture: str,
    *,
    questions: bool,
    away: Collection[str] = (),
) -> Scene:
    """Opens a scene, which has all the characters in it but those who are `away`."""
    sessions.close_scene(state, ctx)
    sessions.ensure_session(state, ctx)
    state.scenes = increment(state.scenes)
    able = [Asker(c.id) for c in cast.party(state) if questions and c.condition == "able"]
    askers = [each for each in able if each.character not in away]
    if askers:
        # A different player goes first in each scene.
        first = (state.scenes - 1) % len(askers)
        askers = askers[first:] + askers[:first]
    name = tidy(title) or f"Scene {state.scenes}"
    scene = state.scene = Scene(ctx.new_id(), name, setting.strip(), askers=askers, picture=picture)
    scene.away = list(away)
    scene.askers_away = [each for each in able if each.character in away]
    ctx.tell(EVERYONE, scene.title, kind="scene", rule="scenes", story="scene")
    if scene.setting:
        ctx.tell(EVERYONE, scene.setting, kind="setting", story="beat")
    return scene


def drop_absent_askers(state: State) -> None:
    if not (scene := state.scene):
        return
    playing = {character.id for character in cast.party(state)}
    if scene.askers and scene.askers[0].character not in playing:
        scene.question = None
    scene.askers = [asker for asker in scene.askers if asker.character in playing]
    scene.askers_away = [asker for asker in scene.askers_away if asker.character in playing]
    scene.away = [each.id for each in state.characters if each.id in scene.away]


def end_questions(scene: Scene) -> None:
    scene.askers = []
    scene.askers_away = []
    scene.question = None


def is_away(state: State, actor: Actor) -> bool:
    return bool(state.scene and actor.id in state.scene.away)


def come_in(scene: Scene, character: str) -> None:
    """Brings a character into the scene, with any question that they have left."""
    scene.away = [each for each in scene.away if each != character]
    scene.askers += [each for each in scene.askers_away if each.character == character]
    scene.askers_away = [each for each in scene.askers_away if each.character != character]


def go_out(scene: Scene, character: str) -> None:
    if scene.askers and scene.askers[0].character == character:
        scene.question = None
    scene.away.append(character)
    scene.askers_away += [each for each in scene.askers if each.character == character]
    scene.askers = [each for each in scene.askers if each.character != character]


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
