"""The story as everyone sees it, and the GM's script of it."""

from collections.abc import Iterator

from gamenight.core import Seat
from gamenight.games.d20.model.heroes.party import party
from gamenight.games.d20.model.story.cues import applies, cue
from gamenight.games.d20.model.story.memory import (
    Memory,
    filled_line,
    filled_prose,
    in_words,
    key_of,
    memory_of,
)
from gamenight.games.d20.model.story.scenes import (
    LEAVING,
    destination,
    every_beat,
    scene_after,
    scene_with_id,
    steps_of,
)
from gamenight.games.d20.model.story.wording import describe_beat, describe_step
from gamenight.games.d20.state import Encounter, State
from gamenight.games.d20.state.script import (
    AskStep,
    Beat,
    CheckStep,
    ChoiceStep,
    FightStep,
    Option,
    SceneStep,
)
from gamenight.games.d20.views.story_types import (
    AnswerView,
    BeatView,
    BranchView,
    EveningView,
    GmStoryView,
    LeadView,
    MemoryView,
    OptionView,
    QuestionView,
    SceneLine,
    ScriptView,
    StepView,
    StoryView,
)


def _show_options(state: State, seat: Seat) -> Iterator[OptionView]:
    if poll := state.progress.vote:
        for index, label in enumerate(poll.options):
            seats = [ballot.seat for ballot in poll.ballots if ballot.option == index]
            heroes = [hero.id for hero in party(state) if hero.seat in seats]
            yield OptionView(label, heroes, mine=seat.id in seats)


def show_story(state: State, seat: Seat) -> StoryView:
    progress = state.progress
    asked = progress.question
    return StoryView(
        title=state.adventure.title,
        premise=state.adventure.premise,
        evening=progress.evening,
        recap=progress.recap,
        told=progress.told,
        question=QuestionView(asked.id, asked.text, asked.answers, asked.hero) if asked else None,
        options=list(_show_options(state, seat)),
        trail=progress.trail,
        closed=progress.closed,
        ending=progress.ending,
    )


def _show_beat(state: State, memory: Memory, beat: Beat) -> BeatView:
    is_prose = beat.kind in ("read", "note")
    text = filled_prose(state, beat.text) if is_prose else describe_beat(state, beat)
    return BeatView(beat.kind, text, in_words(beat.when), memory.holds(beat.when))


def _branches(step: SceneStep) -> list[Option]:
    match step:
        case CheckStep():
            return [Option("Success", step.success), Option("Failure", step.failure)]
        case FightStep():
            return [Option("Victory", step.victory), Option("Defeat", step.defeat)]
        case ChoiceStep():
            return step.options
    return []


def _show_steps(state: State, scene: Encounter) -> Iterator[StepView]:
    memory = memory_of(state)
    at = state.progress.at
    done = at.done if at and at.scene == scene.id else {}
    for index, step in enumerate(steps_of(scene)):
        shown = StepView(
            index=index,
            kind="fight",
            text=describe_step(state, scene, step),
            when="" if isinstance(step, ChoiceStep | FightStep) else in_words(step.when),
            holds=applies(memory, scene, step),
            done=done.get(index),
            branches=[
                BranchView(
                    label=filled_line(state, branch.label),
                    when=in_words(branch.when),
                    holds=memory.holds(branch.when),
                    results=[_show_beat(state, memory, beat) for beat in branch.results],
                )
                for branch in _branches(step)
            ],
            answers=[],
        )
        match step:
            case Beat():
                shown.kind = step.kind
                shown.text = _show_beat(state, memory, step).text
            case AskStep():
                shown.kind = "ask"
                shown.answers = step.answers
            case CheckStep():
                shown.kind = "check"
            case ChoiceStep():
                shown.kind = "choice"
        yield shown


def _show_leads(state: State, scene: Encounter) -> list[LeadView]:
    ways: list[tuple[Encounter | None, str]] = []
    goes_on = not any(beat.kind == "ending" and not beat.when for beat in _own_beats(scene))
    for step in scene.steps:
        if isinstance(step, Beat) and step.kind in LEAVING:
            how = f"If {in_words(step.when)}" if step.when else ""
            ways.append((destination(state, scene, step), how))
            goes_on = goes_on and bool(step.when)
        branches = _branches(step)
        for branch in branches:
            leaving = (beat for beat in branch.results if beat.kind in LEAVING)
            how = filled_line(state, branch.label)
            ways += [(destination(state, scene, beat), how) for beat in leaving]
        if branches and not (isinstance(step, CheckStep) and step.when):
            goes_on = goes_on and not all(map(_always_leaves, branches))
    if goes_on:
        ways.append((scene_after(state, scene), ""))
    return [LeadView(onward.id, onward.name, how) for onward, how in ways if onward]


def _own_beats(scene: Encounter) -> list[Beat]:
    return [step for step in scene.steps if isinstance(step, Beat)]


def _always_leaves(branch: Option) -> bool:
    return any(beat.kind in (*LEAVING, "ending") and not beat.when for beat in branch.results)


def show_script(state: State, scene: Encounter) -> ScriptView:
    steps = list(_show_steps(state, scene))
    return ScriptView(scene.id, filled_prose(state, scene.notes), steps, _show_leads(state, scene))


def _show_memory(state: State) -> list[MemoryView]:
    beats = (beat for scene in state.encounters for beat in every_beat(scene))
    names = {beat.text: False for beat in beats if beat.kind == "remember"}
    names |= dict.fromkeys(state.progress.remembered, True)
    held = set(map(key_of, state.progress.remembered))
    by_key = {key_of(name): name for name in names}
    return [MemoryView(name, key in held) for key, name in by_key.items()]


def show_gm_story(state: State) -> GmStoryView:
    at = state.progress.at
    scene = scene_with_id(state, at.scene) if at else None
    session = scene.session if scene and scene.session else state.session
    return GmStoryView(
        cue=cue(state),
        script=show_script(state, scene) if scene else None,
        scenes=[
            SceneLine(each.id, each.name, each.session, each.played, bool(each.monsters))
            for each in state.encounters
        ],
        evenings=[
            EveningView(each.session, each.title, each.notes if each.session == session else "")
            for each in state.adventure.evenings
        ],
        memory=_show_memory(state),
        answers=[AnswerView(answer.name, answer.text) for answer in state.progress.answers],
    )
