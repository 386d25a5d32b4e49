"""Setting a scene, and the clarifying questions that give it details."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    HOST,
    Chapter,
    Choice,
    Command,
    Context,
    Flag,
    Forbidden,
    Id,
    Line,
    Offer,
    Pick,
    Prose,
    Refusal,
    Seat,
    Text,
    Wait,
)
from gamenight.games.minimus import cast
from gamenight.games.minimus.people import Actor, Detail, Label, Sentence
from gamenight.games.minimus.play import sessions
from gamenight.games.minimus.state import State
from gamenight.games.minimus.steps import MAX_DETAILS, Asker, Scene

CHAPTER: Chapter[State] = Chapter()


class OpenScene(Command):
    """Ends any scene before it, and begins a play session if none is running."""

    title: Label = ""
    setting: Prose = ""
    questions: bool = True


class EndScene(Command):
    pass


class Ask(Command):
    """Leave `text` empty to ask aloud."""

    text: Line = ""


class Answer(Command):
    """A yes makes a detail, worded as `detail` or else as the question."""

    yes: bool
    detail: Line = ""


class PassQuestion(Command):
    """Whoever's turn it is asks nothing more in this scene."""


class EndQuestions(Command):
    pass


class AddDetail(Command):
    text: Sentence


class RemoveDetail(Command):
    """Strike a detail of the scene or of an item, or snatched words."""

    detail: Id


def open_scene(
    state: State, ctx: Context, title: str, setting: str = "", questions: bool = True
) -> Scene:
    end_scene(state, ctx)
    sessions.make_sure_of_session(state, ctx)
    state.scenes = sessions.one_more(state.scenes)
    askers = [Asker(c.id) for c in cast.party(state) if questions and c.condition == "able"]
    if askers:
        # A different player goes first in each scene.
        first = (state.scenes - 1) % len(askers)
        askers = askers[first:] + askers[:first]
    name = cast.tidy(title) or f"Scene {state.scenes}"
    scene = state.scene = Scene(ctx.new_id(), name, setting.strip(), askers=askers)
    ctx.tell(EVERYONE, scene.title, kind="scene", rule="scenes", story="scene")
    if scene.setting:
        ctx.tell(EVERYONE, scene.setting, kind="setting", story="beat")
    return scene


def end_scene(state: State, ctx: Context) -> None:
    sessions.close_scene(state, ctx)


def _scene(state: State) -> Scene:
    if not state.scene:
        raise Refusal("No scene is open.")
    return state.scene


def _asker(state: State) -> tuple[Scene, Actor]:
    if not (scene := _scene(state)).askers:
        raise Refusal("The clarifying questions are over. The GM can still add a detail.")
    return scene, cast.actor_of(state, scene.askers[0].character)


def _my_turn(state: State, seat: Seat) -> tuple[Scene, Actor]:
    scene, actor = _asker(state)
    if not (seat.is_host or cast.plays(seat, actor)):
        raise Forbidden(f"It is {actor.name}'s turn to ask.")
    return scene, actor


def _add_detail(ctx: Context, scene: Scene, text: str) -> None:
    cast.need_room(scene.details, MAX_DETAILS, "details in a scene")
    scene.details.append(Detail(ctx.new_id(), text))


@CHAPTER.rule
def gm_opens_scene(state: State, seat: Seat, command: OpenScene, ctx: Context) -> None:
    seat.must_be_host("open a scene")
    open_scene(state, ctx, command.title, command.setting, command.questions)


@CHAPTER.rule
def gm_ends_scene(state: State, seat: Seat, command: EndScene, ctx: Context) -> None:
    seat.must_be_host("end a scene")
    _scene(state)
    end_scene(state, ctx)


@CHAPTER.rule
def ask(state: State, seat: Seat, command: Ask, ctx: Context) -> None:
    scene, actor = _my_turn(state, seat)
    words = scene.question = cast.tidy(command.text)
    text = f"{actor.name} asks: “{words}”" if words else f"{actor.name} asks a question."
    ctx.tell(EVERYONE, text, rule="questions")


@CHAPTER.rule
def answer(state: State, seat: Seat, command: Answer, ctx: Context) -> None:
    seat.must_be_host("answer a clarifying question")
    scene, actor = _asker(state)
    asker, question, scene.question = scene.askers.pop(0), scene.question, None
    if command.yes:
        words = cast.tidy(command.detail) or question or f"What {actor.name} noticed"
        _add_detail(ctx, scene, words)
        text = f"Yes, {actor.name}. A new detail: “{words}”"
    elif asker.noes:
        text = f"No again, {actor.name}, and that is your last question."
    else:
        scene.askers.append(Asker(actor.id, noes=1))
        text = f"No, {actor.name}. You may ask once more."
    ctx.tell(EVERYONE, text, rule="questions")


@CHAPTER.rule
def pass_question(state: State, seat: Seat, command: PassQuestion, ctx: Context) -> None:
    scene, actor = _my_turn(state, seat)
    scene.askers, scene.question = scene.askers[1:], None
    ctx.tell(EVERYONE, f"{actor.name} has no question.", rule="questions")


@CHAPTER.rule
def end_questions(state: State, seat: Seat, command: EndQuestions, ctx: Context) -> None:
    seat.must_be_host("cut the questions short")
    scene, _ = _asker(state)
    scene.askers, scene.question = [], None
    ctx.tell(EVERYONE, "The GM cuts the questions short.", rule="questions")


@CHAPTER.rule
def add_detail(state: State, seat: Seat, command: AddDetail, ctx: Context) -> None:
    seat.must_be_host("add a detail to the scene")
    _add_detail(ctx, _scene(state), words := cast.tidy(command.text))
    ctx.tell(EVERYONE, f"A new detail: “{words}”", rule="details")


@CHAPTER.rule
def remove_detail(state: State, seat: Seat, command: RemoveDetail, ctx: Context) -> None:
    seat.must_be_host("strike a detail")
    if words := cast.find(state.words, command.detail):
        state.words.remove(words)
        ctx.tell(EVERYONE, f"The GM strikes the words “{words.text}”.", rule="details")
        return
    places = [(EVERYONE, state.scene.details)] if state.scene else []
    places += [(cast.audience(a), item.details) for a in cast.everyone(state) for item in a.items]
    for audience, details in places:
        if detail := cast.find(details, command.detail):
            details.remove(detail)
            ctx.tell(audience, f"The GM strikes the detail “{detail.text}”.", rule="details")
            return
    raise Refusal("There is no such detail.")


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


@CHAPTER.waits(urgency=1)
def waits(state: State) -> Iterator[Wait]:
    if state.scene and state.scene.askers:
        scene, actor = _asker(state)
        turn = turn_to_ask(scene)
        if scene.question is None:
            what = "to ask about the scene"
            yield Wait(f"ask-{turn}", (cast.seat_of(actor),), what, PassQuestion())
        else:
            yield Wait(f"answer-{turn}", (HOST,), f"to answer {actor.name}", PassQuestion())


@CHAPTER.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    scene = state.scene
    if scene and scene.askers and (seat.is_host or cast.plays(seat, _asker(state)[1])):
        # An answer meant for a spoken question must not land on one that was typed meanwhile.
        turn = f"{turn_to_ask(scene)}:{'typed' if scene.question else 'aloud'}"
        yield Offer.of(PassQuestion, "Skip" if seat.is_host else "No question", answers=turn)
        if seat.is_host:
            wording = Text("detail", "Word the detail", optional=True)
            yield Offer.of(Answer, "Yes", wording, yes=True, answers=turn)
            yield Offer.of(Answer, "No", yes=False, answers=turn)
            yield Offer.of(EndQuestions, "Cut the questions short", answers=scene.id)
        elif scene.question is None:
            yield Offer.of(Ask, "Ask", Text("text", "Your question", optional=True), answers=turn)
    if not seat.is_host:
        return
    yield Offer.of(
        OpenScene,
        "Open the next scene" if scene else "Open a scene",
        Text("title", "Title", optional=True, max_length=80),
        Text("setting", "What the characters see", optional=True, max_length=4000),
        Flag("questions", "Start with clarifying questions", value=True),
        answers=f"scene-{state.scenes}",
    )
    if scene:
        yield Offer.of(EndScene, "End the scene", answers=scene.id)
        if len(scene.details) + len(scene.askers) < MAX_DETAILS:
            yield Offer.of(AddDetail, "Add a detail", Text("text", "Detail"), answers=scene.id)
        if details := [Choice(detail.id, detail.text) for detail in scene.details]:
            yield Offer.of(RemoveDetail, "Strike a detail", Pick("detail", "Detail", details))
