"""A whole scene, for a GM who looks ahead. The view holds only this session's in full."""

from gamenight.core import Chapter, Seat, Shown
from gamenight.games.d20.chapters.story.scenes import OpenScene
from gamenight.games.d20.model.story.scenes import find_scene
from gamenight.games.d20.state import State
from gamenight.games.d20.views.gm import show_encounter
from gamenight.games.d20.views.story import show_script
from gamenight.games.d20.views.story_types import ScriptView
from gamenight.games.d20.views.types import EncounterView

chapter = Chapter[State]()


class ScenePreview(Shown):
    encounter: EncounterView
    script: ScriptView


@chapter.preview
def preview_scene(state: State, seat: Seat, command: OpenScene) -> ScenePreview:
    seat.must_be_host("look at a prepared scene")
    scene = find_scene(state, command.scene)
    return ScenePreview(show_encounter(state, scene), show_script(state, scene))
