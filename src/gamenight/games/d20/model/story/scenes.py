"""Finding a campaign's scenes and their steps, and which of a scene's beats happen together."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from gamenight.core import Refusal
from gamenight.games.d20.model.story.memory import Memory, is_opposite, key_of
from gamenight.games.d20.state import Encounter, State
from gamenight.games.d20.state.limits import MAX_SESSIONS
from gamenight.games.d20.state.progress import Place
from gamenight.games.d20.state.script import (
    Beat,
    BeatKind,
    CheckStep,
    ChoiceStep,
    FightStep,
    SceneStep,
    When,
)

LEAVING: tuple[BeatKind, ...] = ("go", "end_session")
SILENT: tuple[BeatKind, ...] = ("note", "remember", "forget", "ending")
"""Players notice none of these when play passes them. An ending waits for its scene's end."""
QUIET: tuple[BeatKind, ...] = ("read", *SILENT)
SCREENFUL = 560
"""About as many letters as a phone shows at once, or a TV under its picture."""


def scene_with_id(state: State, scene_id: str) -> Encounter | None:
    return next((scene for scene in state.encounters if scene.id == scene_id), None)


def scene_named(state: State, name: str) -> Encounter | None:
    key = key_of(name)
    return next((scene for scene in state.encounters if key_of(scene.name) == key), None)


def find_scene(state: State, scene_id: str) -> Encounter:
    if scene := scene_with_id(state, scene_id):
        return scene
    raise Refusal("There is no such scene.")


def present(state: State) -> tuple[Place, Encounter]:
    """The prepared scene that is being played."""
    if not (at := state.progress.at):
        raise Refusal("Open a scene first.")
    return at, find_scene(state, at.scene)


def scenes_at_hand(state: State) -> list[Encounter]:
    """The scenes that the GM's view holds in full: this session's, and those outside the plot."""
    at = state.progress.at
    here = scene_with_id(state, at.scene) if at else None
    sessions = (0, state.session, here.session if here else 0)
    return [scene for scene in state.encounters if scene.session in sessions]


def sort_by_session(state: State) -> None:
    """Scenes outside the plot come last."""
    state.encounters.sort(key=lambda scene: scene.session or MAX_SESSIONS + 1)


def steps_of(scene: Encounter) -> list[SceneStep]:
    """Its steps. Monsters that were added to a scene without a fight are fought after them."""
    if scene.monsters and not any(isinstance(step, FightStep) for step in scene.steps):
        return [*scene.steps, FightStep()]
    return scene.steps


def find_step(state: State, index: int) -> SceneStep:
    steps = steps_of(present(state)[1])
    if index >= len(steps):
        raise Refusal("The scene has no such step.")
    return steps[index]


def fight_index(scene: Encounter) -> int:
    steps = steps_of(scene)
    return next((i for i, step in enumerate(steps) if isinstance(step, FightStep)), len(steps))


def results_of(step: SceneStep) -> list[list[Beat]]:
    """Each list of beats that the step may lead to."""
    match step:
        case CheckStep():
            return [step.success, step.failure]
        case ChoiceStep():
            return [option.results for option in step.options]
        case FightStep():
            return [step.victory, step.defeat]
    return []


def every_beat(scene: Encounter) -> Iterator[Beat]:
    for step in scene.steps:
        if isinstance(step, Beat):
            yield step
        for results in results_of(step):
            yield from results


def every_condition(scene: Encounter) -> Iterator[When]:
    yield from (beat.when for beat in every_beat(scene))
    yield from (monster.when for monster in scene.monsters)
    yield from (effect.when for effect in scene.effects)
    for step in scene.steps:
        if isinstance(step, ChoiceStep):
            yield from (option.when for option in step.options)
        elif isinstance(step, CheckStep):
            yield from (step.when, step.easier, step.harder)
        elif not isinstance(step, Beat | FightStep):
            yield step.when


def rename(state: State, scene: Encounter, name: str) -> None:
    """Links and conditions follow a scene to its new name."""
    if scene is scene_named(state, scene.name):
        old = key_of(scene.name)
        for other in state.encounters:
            for beat in every_beat(other):
                if beat.kind == "go" and key_of(beat.text) == old:
                    beat.text = name
            for terms in (terms for when in every_condition(other) for terms in when):
                terms[:] = [
                    replace(term, name=name) if term.scene and key_of(term.name) == old else term
                    for term in terms
                ]
        for visit in state.progress.trail:
            if key_of(visit.title) == old:
                visit.title = name
    scene.name = name


def scene_after(state: State, scene: Encounter, *, later_session: bool = False) -> Encounter | None:
    """The next in the campaign. Scenes outside its sessions follow only each other."""
    place = next(i for i, each in enumerate(state.encounters) if each is scene)
    for other in state.encounters[place + 1 :]:
        is_alike = bool(other.session) == bool(scene.session)
        if is_alike and (other.session > scene.session or not later_session):
            return other
    return None


def destination(state: State, scene: Encounter, beat: Beat) -> Encounter | None:
    """Where a leaving beat leads. A link to a scene that has been removed leads to the next."""
    if beat.kind == "end_session":
        return scene_after(state, scene, later_session=True)
    return scene_named(state, beat.text) or scene_after(state, scene)


def run_from(steps: Sequence[SceneStep], start: int) -> list[Beat]:
    """The beats that one tap plays: those under one condition, or up to a screenful of text."""
    run: list[Beat] = []
    for step in steps[start:]:
        if not isinstance(step, Beat) or (run and not _belongs_with(run, step)):
            break
        run.append(step)
    return run


def _belongs_with(run: list[Beat], beat: Beat) -> bool:
    last = run[-1]
    if last.when and (last.when == beat.when or is_opposite(last.when, beat.when)):
        return True
    if last.kind in (*LEAVING, "note"):
        return False
    if beat.kind == "read":
        letters = sum(len(each.text) for each in run if each.kind == "read")
        return not letters or letters + len(beat.text) <= SCREENFUL
    return beat.kind in QUIET or beat.kind == last.kind


def due(memory: Memory, beats: Sequence[Beat]) -> list[Beat]:
    """Those whose conditions hold as play reaches them.

    Lines under one `If` and its `Otherwise` are judged once, even if one changes the answer.
    """
    memory = Memory(set(memory.names), memory.scenes)
    found: list[Beat] = []
    last: When = []
    holds = True
    for beat in beats:
        if is_opposite(last, beat.when):
            holds = not holds
        elif beat.when != last:
            holds = memory.holds(beat.when)
        last = beat.when
        if not holds:
            continue
        found.append(beat)
        if beat.kind == "remember":
            memory.names.add(key_of(beat.text))
        elif beat.kind in ("forget", "lose"):
            memory.names.discard(key_of(beat.text))
    return found
