"""A scene's steps in a few words, for the GM."""

from gamenight.core import listed
from gamenight.core.records import NAME_LENGTH
from gamenight.games.d20.model.monsters.scene_monsters import names_with_counts
from gamenight.games.d20.model.story.memory import filled_line, memory_of
from gamenight.games.d20.model.story.scaling import fitted
from gamenight.games.d20.model.story.scenes import SILENT
from gamenight.games.d20.state import Encounter, State
from gamenight.games.d20.state.script import (
    AskStep,
    Beat,
    BeatKind,
    CheckStep,
    ChoiceStep,
    SceneStep,
)
from gamenight.games.d20.state.terms import DIFFICULTIES, Difficulty, display_name

_BEATS: dict[BeatKind, str] = {
    "read": "Read on",
    "note": "Note",
    "remember": "Remember: {text}",
    "forget": "Forget: {text}",
    "treasure": "Hand out: {text}",
    "lose": "Take away: {text}",
    "lose_breather": "Take away a breather",
    "damage": "Deal {dice}d{die} damage",
    "hazard": "Spring the hazard: {text}",
    "breather": "Take a breather",
    "full_rest": "Rest fully",
    "go": "Go to “{text}”",
    "end_session": "End the session",
    "ending": "Ending: {text}",
}


def describe_beat(state: State, beat: Beat) -> str:
    text = filled_line(state, beat.text)
    return _BEATS[beat.kind].format(text=text, dice=beat.dice, die=beat.die)


def describe_run(state: State, beats: list[Beat]) -> str:
    """Names the first of them that players will notice."""
    noticed = [beat for beat in beats if beat.kind not in SILENT]
    if noticed[0].kind == "treasure" and sum(beat.kind == "treasure" for beat in beats) > 1:
        return "Hand out the treasure"
    return describe_beat(state, noticed[0])


def difficulty_of(state: State, check: CheckStep) -> Difficulty:
    """As it is now, after what makes it easier or harder."""
    memory = memory_of(state)
    rank = DIFFICULTIES.index(check.difficulty)
    if check.easier and memory.holds(check.easier):
        rank -= 1
    if check.harder and memory.holds(check.harder):
        rank += 1
    return DIFFICULTIES[min(max(rank, 0), len(DIFFICULTIES) - 1)]


def describe_check(state: State, check: CheckStep) -> str:
    """As in "hard Strength or Dexterity from everyone, to cross the ford"."""
    words = listed(map(display_name, check.abilities), "or")
    if (difficulty := difficulty_of(state, check)) != "normal":
        words = f"{difficulty} {words}"
    if check.everyone:
        words += " from everyone"
    return f"{words}, {filled_line(state, check.why, NAME_LENGTH)}" if check.why else words


def describe_step(state: State, scene: Encounter, step: SceneStep) -> str:
    match step:
        case Beat():
            return describe_beat(state, step)
        case CheckStep():
            return describe_check(state, step)
        case AskStep():
            return filled_line(state, step.question)
        case ChoiceStep():
            return "A choice"
    monsters, _ = fitted(state, scene)
    return f"Fight {names_with_counts(monsters)}" if monsters else "No fight"
