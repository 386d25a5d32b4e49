"""Moving through the story: entering a scene, finishing its steps, and stepping out of the plot."""

from collections.abc import Sequence

from msgspec.structs import replace

from gamenight.core import EVERYONE, Context, listed
from gamenight.games.d20.model.campaign import rest
from gamenight.games.d20.model.heroes.party import party
from gamenight.games.d20.model.heroes.wounds import heal
from gamenight.games.d20.model.story.beats import announce, note_deed, play_beats, show
from gamenight.games.d20.model.story.cues import applies, cue, is_noticed
from gamenight.games.d20.model.story.memory import filled_prose, memory_of
from gamenight.games.d20.model.story.scenes import (
    LEAVING,
    QUIET,
    SCREENFUL,
    SILENT,
    due,
    fight_index,
    find_scene,
    present,
    run_from,
    steps_of,
)
from gamenight.games.d20.model.story.wording import describe_check
from gamenight.games.d20.state import Call, Encounter, Hero, Scene, State
from gamenight.games.d20.state.progress import MAX_TRAIL, Place, Verdict, Visit
from gamenight.games.d20.state.script import Beat, CheckStep, FightStep
from gamenight.games.d20.state.terms import Outcome


def drop_pending(state: State) -> None:
    """Takes back the scene's check and its vote. A question stays: someone may be typing."""
    progress = state.progress
    if attempt := progress.attempt:
        state.calls = [call for call in state.calls if call.id not in attempt.calls]
    progress.attempt = None
    progress.vote = None
    progress.moves += 1


def step_aside(state: State) -> None:
    """Leaves the plot for a scene of the GM's own, and keeps the place to come back to."""
    drop_pending(state)
    progress = state.progress
    if progress.at and not progress.back:
        progress.back = replace(progress.at, shown=state.scene, told=progress.told)
    progress.at = None
    progress.told = []
    progress.recap = ""


def show_scene(state: State, scene: Encounter) -> None:
    state.progress.told = []
    text = filled_prose(state, scene.text)
    state.scene = Scene(scene.name, text, scene.picture, scene.backdrop, scene.night)


def enter(state: State, scene: Encounter, ctx: Context) -> None:
    """Makes it the present scene."""
    progress = state.progress
    is_detour = _is_detour(state, scene)
    step_aside(state)
    if not is_detour:
        progress.back = None
    progress.at = Place(scene.id)
    progress.closed = False
    progress.ending = ""
    _open_evening(state, scene)
    scene.played = True
    visit(state, scene.name)
    show_scene(state, scene)
    _read_opening(state, progress.at, scene, ctx)
    ctx.reveal()


def _is_detour(state: State, scene: Encounter) -> bool:
    """Whether it is outside the plot and nothing led to it, so the story will come back."""
    left = state.progress.back or state.progress.at
    if scene.session or not left or not find_scene(state, left.scene).session:
        return False
    coming = cue(state)
    return bool(state.progress.back) or not coming or coming.scene != scene.id


def visit(state: State, title: str) -> None:
    if title:
        trail = [*state.progress.trail, Visit(title, state.session)]
        state.progress.trail = trail[-MAX_TRAIL:]


def come_back(state: State, ctx: Context) -> None:
    """Takes the plot up where it was left."""
    progress = state.progress
    drop_pending(state)
    progress.at = progress.back
    progress.back = None
    at, scene = present(state)
    show_scene(state, scene)
    state.scene = at.shown or state.scene
    progress.told = at.told
    progress.at = replace(at, shown=None, told=[])
    visit(state, scene.name)
    ctx.tell(EVERYONE, scene.name, kind="scene", story="scene")


def let_go_of(state: State, scene: Encounter) -> None:
    """Before a scene is removed."""
    progress = state.progress
    if progress.at and progress.at.scene == scene.id:
        drop_pending(state)
        progress.at = None
    if progress.back and progress.back.scene == scene.id:
        progress.back = None


def _open_evening(state: State, scene: Encounter) -> None:
    evening = next(
        (each for each in state.adventure.evenings if each.session == scene.session), None
    )
    if evening:
        state.progress.evening = evening.title
        if not any(each.played for each in state.encounters if each.session == scene.session):
            state.progress.recap = filled_prose(state, evening.text)


def _read_opening(state: State, at: Place, scene: Encounter, ctx: Context) -> None:
    """Paragraphs that open the scene only on a condition join its text, if there is room."""
    run = run_from(scene.steps, 0)
    beats = due(memory_of(state), run)
    is_later_text = bool(run) and run[0].kind == "read" and not run[0].when
    if not beats or is_later_text or any(beat.kind not in QUIET for beat in beats):
        return
    paragraphs = [filled_prose(state, beat.text) for beat in beats if beat.kind == "read"]
    text = "\n\n".join(filter(None, [state.scene.text, *paragraphs]))
    if len(text) <= SCREENFUL or not paragraphs:
        state.scene.text = text
        at.step = len(run)
        at.done = dict.fromkeys(range(len(run)), "done")
        play_beats(state, [beat for beat in beats if beat.kind != "read"], ctx)


def tell_scene(state: State, ctx: Context) -> None:
    if state.progress.recap:
        ctx.tell(EVERYONE, state.progress.recap, kind="setting", story="beat")
    ctx.tell(EVERYONE, state.scene.title, kind="scene", story="scene")
    if state.scene.text:
        ctx.tell(EVERYONE, state.scene.text, kind="setting", story="beat")


def wake_the_stable(state: State, ctx: Context) -> None:
    """Nobody is carried through a whole evening for want of a breather."""
    for hero in party(state):
        if hero.health == "stable":
            heal(state, hero, 1)
            announce(state, "news", f"{hero.name} comes round, with 1 hit point.", ctx)


def rally(state: State, ctx: Context) -> None:
    """Beaten heroes wake as after a breather, and it costs them none."""
    heroes = party(state)
    for hero in heroes:
        rest(state, hero, state.house.rest.percent)
        if not hero.hp:
            heal(state, hero, 1)
    if heroes:
        verb = "comes" if len(heroes) == 1 else "come"
        announce(state, "news", f"{listed(hero.name for hero in heroes)} {verb} round.", ctx)


def reach(state: State, index: int, ctx: Context) -> None:
    """Goes to a step. What the scene remembers on the way is remembered, even if the GM skips."""
    at, scene = present(state)
    passed = [step for step in scene.steps[at.step : index] if isinstance(step, Beat)]
    beats = due(memory_of(state), passed)
    play_beats(state, [beat for beat in beats if beat.kind in SILENT], ctx)
    at.step = max(at.step, index)
    state.progress.moves += 1


def finish(
    state: State,
    index: int,
    verdict: Verdict,
    results: Sequence[Beat],
    ctx: Context,
    victims: Sequence[Hero] = (),
) -> None:
    """Plays a step's results, and moves past it. A new result replaces the last one's way on."""
    at, scene = present(state)
    reach(state, index, ctx)
    beats = due(memory_of(state), results)
    if index in at.done and (at.way or at.ending):
        at.step = index
    if index in at.done or any(beat.kind in (*LEAVING, "ending") for beat in beats):
        at.way = ""
        at.ending = ""
    at.done[index] = verdict
    at.step = max(at.step, index + 1)
    play_beats(state, beats, ctx, victims)
    if any(beat.kind == "ending" for beat in beats):
        at.step = len(steps_of(scene))
    ctx.reveal()


def note_roll(state: State, call: Call, hero: Hero, *, success: bool) -> None:
    attempt = state.progress.attempt
    if attempt and call.id in attempt.calls:
        (attempt.passed if success else attempt.failed).append(hero.id)


def settle_check(
    state: State, index: int, heroes: Sequence[Hero], ctx: Context, *, success: bool
) -> None:
    """`heroes` are those whose rolls went that way."""
    _, scene = present(state)
    check = steps_of(scene)[index]
    assert isinstance(check, CheckStep)
    state.progress.hero = heroes[0].name if heroes else ""
    verdict: Verdict = "success" if success else "failure"
    who = heroes[0].name if heroes and not check.everyone else "The party"
    text = f"{who} {'succeeds' if success else 'fails'}."
    show(state, "success" if success else "failure", text, about=describe_check(state, check))
    if check.everyone or not heroes:
        ctx.tell(EVERYONE, state.progress.told[-1].text, story="beat")
    finish(state, index, verdict, check.success if success else check.failure, ctx, heroes)


def settle_fight(state: State, outcome: Outcome | None, ctx: Context) -> None:
    """Follows the scene's own fight. If it was broken off, the GM says how it counts."""
    at, scene = present(state)
    index = fight_index(scene)
    steps = steps_of(scene)
    fight = steps[index] if index < len(steps) else None
    at.fight = "none"
    state.progress.moves += 1
    if not isinstance(fight, FightStep):
        return
    if at.way and index not in at.done:
        # A check in the fight has already led elsewhere, as by talking the foe down.
        outcome = outcome if outcome == "lost" else None
        fight = FightStep(defeat=fight.defeat if outcome else [])
    if outcome == "won":
        show(state, "success", "The heroes win.")
        note_deed(state, "Won the fight")
        finish(state, index, "success", fight.victory, ctx)
    elif outcome == "lost":
        state.progress.defeats += 1
        show(state, "failure", "The heroes are beaten.")
        note_deed(state, "Lost the fight")
        if scene.party or fight.defeat:
            rally(state, ctx)
        finish(state, index, "failure", fight.defeat, ctx)
    elif fight.victory or fight.defeat:
        at.fight = "broken_off"
    else:
        finish(state, index, "done", [], ctx)


def follow_story(state: State, ctx: Context) -> None:
    """After any command: settles a check whose rolls are in, and passes what needs no tap."""
    progress = state.progress
    if not progress.at:
        return
    attempt = progress.attempt
    if attempt and not any(call.id in attempt.calls for call in state.calls):
        progress.attempt = None
        progress.moves += 1
        if attempt.passed or attempt.failed:
            success = len(attempt.passed) >= len(attempt.failed)
            rollers = attempt.passed if success else attempt.failed
            heroes = [hero for hero in state.heroes if hero.id in rollers]
            settle_check(state, attempt.step, heroes, ctx, success=success)
    is_asking = progress.question and progress.question.scene == progress.at.scene
    if not (progress.attempt or is_asking or state.fight):
        _pass_silent_beats(state, ctx)


def _pass_silent_beats(state: State, ctx: Context) -> None:
    at, scene = present(state)
    steps = steps_of(scene)
    index = at.step
    while index < len(steps):
        memory = memory_of(state)
        run = run_from(steps, index)
        beats = due(memory, run)
        if is_noticed(beats) or (not run and applies(memory, scene, steps[index])):
            return
        index += len(run) or 1
        if silent := [beat for beat in beats if beat.kind in SILENT]:
            play_beats(state, silent, ctx)
            at.step = index
