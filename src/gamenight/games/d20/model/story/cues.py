"""What the story asks for next. The GM's page and the computer GM both follow it."""

from typing import Literal

from gamenight.core import Shown
from gamenight.games.d20.model.computer import is_gm
from gamenight.games.d20.model.fight import turns
from gamenight.games.d20.model.heroes.party import living, party, standing
from gamenight.games.d20.model.story.memory import Memory, filled_line, memory_of
from gamenight.games.d20.model.story.scenes import (
    LEAVING,
    SILENT,
    destination,
    due,
    run_from,
    scene_after,
    scene_with_id,
    steps_of,
)
from gamenight.games.d20.model.story.wording import describe_check, describe_run
from gamenight.games.d20.state import Encounter, State
from gamenight.games.d20.state.progress import Place
from gamenight.games.d20.state.script import (
    AskStep,
    Beat,
    CheckStep,
    ChoiceStep,
    FightStep,
    SceneStep,
)

CueKind = Literal[
    "open",
    "return",
    "tell",
    "check",
    "ask",
    "choose",
    "fight",
    "verdict",
    "end_session",
    "next_session",
    "ending",
    "rally",
    "successor",
    "party",
    "fighting",
    "rolls",
    "answer",
    "vote",
]
THE_END = "The end"


class Cue(Shown):
    """`go_on` does it, unless it `waits` for somebody.

    `scene` is the id of a scene to open, `step` a step of the present one, `title` an ending's.
    """

    kind: CueKind
    label: str
    scene: str = ""
    step: int | None = None
    title: str = ""
    waits: bool = False


def cue(state: State) -> Cue | None:
    """None once the story has ended, and while there is no prepared scene to go to."""
    if state.progress.ending or not (coming := _in_the_story(state)):
        return None
    return _first_things(state) or coming


def _first_things(state: State) -> Cue | None:
    """What must be settled before the story can move."""
    progress = state.progress
    if state.fight:
        return Cue("fighting", "The fight is under way", waits=True)
    dying = any(turns.owes_death_check(state, hero) for hero in state.heroes)
    if state.blows or progress.attempt or (dying and standing(state)):
        return Cue("rolls", "Waiting for rolls", waits=True)
    if not living(state) and any(hero.health == "dead" for hero in state.heroes):
        return Cue("successor", "Others take up the quest")
    if not party(state):
        return Cue("party", "Waiting for a hero", waits=True)
    if not standing(state):
        return Cue("rally", "The heroes come round")
    if progress.vote:
        return Cue("vote", "Waiting for the players to choose", waits=True)
    if progress.question and progress.at and progress.question.scene == progress.at.scene:
        return Cue("answer", "Waiting for an answer", waits=True)
    return None


def _in_the_story(state: State) -> Cue | None:
    at = state.progress.at
    scene = scene_with_id(state, at.scene) if at else None
    if not at or not scene:
        return _returning(state) or _beginning(state)
    if at.fight == "broken_off":
        return Cue("verdict", "Count the fight as won")
    memory = memory_of(state)
    steps = steps_of(scene)
    index = at.step
    while index < len(steps):
        run = run_from(steps, index)
        beats = due(memory, run)
        if beats and beats[0].when and beats[0].kind in LEAVING and len(beats) == 1:
            return _leaving(state, at, scene, beats[0])
        if is_noticed(beats):
            return Cue("tell", describe_run(state, beats), step=index)
        if not run and applies(memory, scene, steps[index]):
            return _step_cue(state, steps[index], index)
        index += len(run) or 1
    ways = (step for step in steps if isinstance(step, Beat) and step.kind in LEAVING)
    return _leaving(state, at, scene, next((way for way in ways if not way.when), None))


def is_noticed(beats: list[Beat]) -> bool:
    """Whether the beats wait for a tap. A plain way on is kept for the scene's end instead."""
    return any(
        bool(beat.when) if beat.kind in LEAVING else beat.kind not in SILENT for beat in beats
    )


def applies(memory: Memory, scene: Encounter, step: SceneStep) -> bool:
    """Whether play stops at this step, as things stand."""
    if isinstance(step, ChoiceStep):
        return any(memory.holds(option.when) for option in step.options)
    if isinstance(step, FightStep):
        return any(monster.hp and memory.holds(monster.when) for monster in scene.monsters)
    return memory.holds(step.when)


def _step_cue(state: State, step: SceneStep, index: int) -> Cue:
    match step:
        case CheckStep():
            return Cue("check", f"Call for {describe_check(state, step)}", step=index)
        case AskStep():
            return Cue("ask", f"Ask: {filled_line(state, step.question)}", step=index)
        case ChoiceStep():
            return Cue("choose", "Let the players choose", step=index)
    return Cue("fight", "Start the fight", step=index)


def _returning(state: State) -> Cue | None:
    back = state.progress.back
    if back and (scene := scene_with_id(state, back.scene)):
        return Cue("return", f"Back to “{scene.name}”", scene=scene.id)
    return None


def _beginning(state: State) -> Cue | None:
    fresh = [scene for scene in state.encounters if not scene.played]
    plot = [scene for scene in fresh if scene.session >= state.session]
    if first := next(iter(plot or fresh), None):
        return Cue("open", f"Begin: {first.name}", scene=first.id)
    return None


def _leaving(state: State, at: Place, scene: Encounter, way: Beat | None) -> Cue | None:
    if at.ending:
        return Cue("ending", f"End the campaign: {at.ending}", title=at.ending)
    onward = scene_with_id(state, at.way)
    if not onward and way:
        onward = destination(state, scene, way)
    elif not onward and not at.way:
        if back := _returning(state):
            return back
        onward = scene_after(state, scene)
    if not onward:
        # A GM may have more in mind than is written, but the computer has not.
        is_last = scene.session >= (state.adventure.sessions or state.options.sessions) or is_gm(
            state
        )
        return (
            Cue("ending", "End the campaign", title=THE_END) if is_last else _out_of_scenes(state)
        )
    if onward.session <= max(scene.session, state.session) or not scene.session:
        return Cue("open", f"Go to “{onward.name}”", scene=onward.id)
    if state.progress.closed:
        return Cue("next_session", f"Start session {state.session + 1}", scene=onward.id)
    return Cue("end_session", f"End session {state.session}", scene=onward.id)


def _out_of_scenes(state: State) -> Cue | None:
    """The rest is not written yet, unless this scene lies outside a plot that has not begun."""
    has_begun = any(scene.played for scene in state.encounters if scene.session)
    has_plot = any(scene.session for scene in state.encounters)
    return _beginning(state) if has_plot and not has_begun else None
