"""The GM opens or moves any scene, or goes on with whatever the story asks for next."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    GM,
    Chapter,
    Command,
    Context,
    Id,
    Offer,
    Pick,
    Refusal,
    Seat,
    refuse,
)
from gamenight.games.d20.chapters.campaign import NextSession, next_session, why_busy
from gamenight.games.d20.chapters.story.steps import PlayStep, play_step
from gamenight.games.d20.chapters.story.successors import replace_dead
from gamenight.games.d20.model import occasions
from gamenight.games.d20.model.choices import encounter_choices
from gamenight.games.d20.model.story import playing
from gamenight.games.d20.model.story.cues import Cue, cue
from gamenight.games.d20.model.story.scaling import move_to_session
from gamenight.games.d20.model.story.scenes import find_scene, scenes_at_hand, sort_by_session
from gamenight.games.d20.state import Encounter, State
from gamenight.games.d20.state.limits import SceneSession

chapter = Chapter[State]()


class GoOn(Command):
    """Do what the story asks for next, which is the `cue` in the GM's view."""


class OpenScene(Command):
    """Play a prepared scene from its start, whatever the story would have led to.

    Its preview is the whole scene, for the GM.
    """

    scene: Id


class MoveScene(Command):
    """Put a prepared `scene` just `before` another, or else at the end of a `session`.

    Session 0 is outside the plot. With neither, it goes to the end of its own.
    """

    scene: Id
    before: Id = ""
    session: SceneSession | None = None


def _open(state: State, scene: Encounter, ctx: Context) -> None:
    playing.enter(state, scene, ctx)
    playing.tell_scene(state, ctx)
    playing.wake_the_stable(state, ctx)


@chapter.rule
def open_scene(state: State, seat: Seat, command: OpenScene, ctx: Context) -> None:
    seat.must_be_host("open a scene")
    scene = find_scene(state, command.scene)
    refuse(why_busy(state))
    _open(state, scene, ctx)


@chapter.rule
def move_scene(state: State, seat: Seat, command: MoveScene, ctx: Context) -> None:
    seat.must_be_host("move a scene")
    scene = find_scene(state, command.scene)
    following = find_scene(state, command.before) if command.before else None
    if following is scene:
        return
    session = scene.session if command.session is None else command.session
    move_to_session(state, scene, following.session if following else session)
    state.encounters.remove(scene)
    place = state.encounters.index(following) if following else len(state.encounters)
    state.encounters.insert(place, scene)
    sort_by_session(state)
    state.progress.moves += 1
    where = f"before “{following.name}”" if following else f"to the end of session {session}"
    ctx.tell(GM, f"Moved “{scene.name}” {where if scene.session or following else 'to the end'}.")


def why_not_go_on(coming: Cue | None) -> str:
    if not coming:
        return "The story has nothing more prepared: open a scene, or set one of your own."
    return f"{coming.label}." if coming.waits else ""


@chapter.rule
def go_on(state: State, seat: Seat, command: GoOn, ctx: Context) -> None:
    seat.must_be_host("move the story on")
    coming = cue(state)
    if not coming or coming.waits:
        raise Refusal(why_not_go_on(coming))
    state.progress.moves += 1
    match coming.kind:
        case "open":
            _open(state, find_scene(state, coming.scene), ctx)
        case "next_session":
            next_session(state, seat, NextSession(), ctx)
            _open(state, find_scene(state, coming.scene), ctx)
        case "return":
            playing.come_back(state, ctx)
        case "end_session":
            state.progress.closed = True
            ctx.tell(EVERYONE, f"Here ends session {state.session}.", story="beat")
        case "ending":
            state.progress.ending = coming.title
            state.progress.question = None
            text = f"The campaign is over: “{coming.title}”."
            ctx.tell(EVERYONE, text, kind="ending", story="beat")
        case "verdict":
            playing.settle_fight(state, "won", ctx)
        case "rally":
            playing.rally(state, ctx)
        case "successor":
            replace_dead(state, ctx)
        case _:
            assert coming.step is not None
            play_step(state, seat, PlayStep(coming.step), ctx)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host or not state.encounters:
        return
    now = occasions.story(state)
    if (coming := cue(state)) and not coming.waits:
        yield Offer.of(GoOn, coming.label, answers=f"{now}.{coming.kind}.{coming.step}")
    which = Pick("scene", "Scene", encounter_choices(state.encounters))
    yield Offer.of(OpenScene, "Open a scene", which, why_not=why_busy(state), answers=now)
    if len(state.encounters) > 1 and (near := encounter_choices(scenes_at_hand(state))):
        before = Pick("before", "Before", near, optional=True)
        yield Offer.of(MoveScene, "Move a scene", Pick("scene", "Scene", near), before)
