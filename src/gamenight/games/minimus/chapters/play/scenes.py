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
    PictureBlank,
    PictureId,
    Prose,
    Refusal,
    Seat,
    Text,
    Wait,
)
from gamenight.core.records import NAME_LENGTH, PROSE_LENGTH
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.limits import need_room
from gamenight.games.minimus.model.play import scenes, sessions
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Actor, Detail, Label, Sentence
from gamenight.games.minimus.state.steps import MAX_DETAILS, Asker, Scene

chapter = Chapter[State]()


class OpenScene(Command):
    """The GM opens a scene. It ends any before it, and begins a play session if none is running.

    With `questions`, the players take turns to ask clarifying questions about it.
    """

    title: Label = ""
    setting: Prose = ""
    questions: bool = True
    picture: PictureId = ""


class EndScene(Command):
    """The GM ends the scene. Rolls stand as they are, and boosts and details lapse."""


class Ask(Command):
    """Ask a clarifying question about the scene, in turn. Leave `text` empty to ask aloud."""

    text: Line = ""


class Answer(Command):
    """The GM answers a clarifying question. A yes makes a detail, worded as `detail` or else as the
    question.
    """

    yes: bool
    detail: Line = ""


class PassQuestion(Command):
    """Whoever's turn it is asks nothing more in this scene."""


class EndQuestions(Command):
    """The GM cuts the clarifying questions short."""


class AddDetail(Command):
    """The GM adds a detail to the scene. It is worth +1 to any roll that works it in."""

    text: Sentence


class RemoveDetail(Command):
    """The GM strikes a detail of the scene or of an item, or snatched words."""

    detail: Id


def _asker(state: State) -> tuple[Scene, Actor]:
    """The open scene, and whose turn it is to ask. Refuses once the questions are over."""
    if not (scene := scenes.current(state)).askers:
        raise Refusal("The clarifying questions are over. The GM can still add a detail.")
    return scene, cast.actor_of(state, scene.askers[0].character)


def _may_speak_for(seat: Seat, asker: Actor) -> bool:
    return seat.is_host or cast.plays(seat, asker)


def _my_turn(state: State, seat: Seat) -> tuple[Scene, Actor]:
    scene, actor = _asker(state)
    if not _may_speak_for(seat, actor):
        raise Forbidden(f"It is {actor.name}'s turn to ask.")
    return scene, actor


def _add_detail(ctx: Context, scene: Scene, text: str) -> None:
    need_room(scene.details, MAX_DETAILS, "details in a scene")
    scene.details.append(Detail(ctx.new_id(), text))


@chapter.rule
def gm_opens_scene(state: State, seat: Seat, command: OpenScene, ctx: Context) -> None:
    seat.must_be_host("open a scene")
    scenes.open_scene(
        state, ctx, command.title, command.setting, command.picture, questions=command.questions
    )


@chapter.rule
def gm_ends_scene(state: State, seat: Seat, command: EndScene, ctx: Context) -> None:
    seat.must_be_host("end a scene")
    scenes.current(state)  # refuses if no scene is open
    sessions.close_scene(state, ctx)


@chapter.rule
def ask(state: State, seat: Seat, command: Ask, ctx: Context) -> None:
    scene, actor = _my_turn(state, seat)
    words = scene.question = tidy(command.text)
    text = f"{actor.name} asks: “{words}”" if words else f"{actor.name} asks a question."
    ctx.tell(EVERYONE, text, rule="questions")


@chapter.rule
def answer(state: State, seat: Seat, command: Answer, ctx: Context) -> None:
    seat.must_be_host("answer a clarifying question")
    scene, actor = _asker(state)
    asker = scene.askers.pop(0)
    question = scene.question
    scene.question = None
    if command.yes:
        words = tidy(command.detail) or question or f"What {actor.name} noticed"
        _add_detail(ctx, scene, words)
        text = f"Yes, {actor.name}. A new detail: “{words}”"
    elif asker.noes:
        text = f"No again, {actor.name}, and that is your last question."
    else:
        scene.askers.append(Asker(actor.id, noes=1))
        text = f"No, {actor.name}. You may ask once more."
    ctx.tell(EVERYONE, text, rule="questions")


@chapter.rule
def pass_question(state: State, seat: Seat, command: PassQuestion, ctx: Context) -> None:
    scene, actor = _my_turn(state, seat)
    scene.askers = scene.askers[1:]
    scene.question = None
    ctx.tell(EVERYONE, f"{actor.name} has no question.", rule="questions")


@chapter.rule
def end_questions(state: State, seat: Seat, command: EndQuestions, ctx: Context) -> None:
    seat.must_be_host("cut the questions short")
    scene, _ = _asker(state)
    scenes.end_questions(scene)
    ctx.tell(EVERYONE, "The GM cuts the questions short.", rule="questions")


@chapter.rule
def add_detail(state: State, seat: Seat, command: AddDetail, ctx: Context) -> None:
    seat.must_be_host("add a detail to the scene")
    words = tidy(command.text)
    _add_detail(ctx, scenes.current(state), words)
    ctx.tell(EVERYONE, f"A new detail: “{words}”", rule="details")


@chapter.rule
def remove_detail(state: State, seat: Seat, command: RemoveDetail, ctx: Context) -> None:
    seat.must_be_host("strike a detail")
    if words := lookup.find(state.words, command.detail):
        state.words.remove(words)
        ctx.tell(EVERYONE, f"The GM strikes the words “{words.text}”.", rule="details")
        return
    places = [(EVERYONE, state.scene.details)] if state.scene else []
    places += [(cast.audience(a), item.details) for a in cast.everyone(state) for item in a.items]
    for audience, details in places:
        if detail := lookup.find(details, command.detail):
            details.remove(detail)
            ctx.tell(audience, f"The GM strikes the detail “{detail.text}”.", rule="details")
            return
    raise Refusal("There is no such detail.")


@chapter.waits(urgency=1)
def waits(state: State) -> Iterator[Wait]:
    if state.scene and state.scene.askers:
        scene, actor = _asker(state)
        turn = scenes.turn_to_ask(scene)
        if scene.question is None:
            what = "to ask about the scene"
            yield Wait(f"ask-{turn}", (cast.seat_of(actor),), what, PassQuestion())
        else:
            yield Wait(f"answer-{turn}", (HOST,), f"to answer {actor.name}", PassQuestion())


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    scene = state.scene
    if (
        scene
        and scene.askers
        and _may_speak_for(seat, cast.actor_of(state, scene.askers[0].character))
    ):
        # An answer meant for a spoken question must not land on one that was typed meanwhile.
        turn = f"{scenes.turn_to_ask(scene)}:{'typed' if scene.question else 'aloud'}"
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
        Text("title", "Title", optional=True, max_length=NAME_LENGTH),
        Text("setting", "What the characters see", optional=True, max_length=PROSE_LENGTH),
        PictureBlank("picture", "A picture of it"),
        Flag("questions", "Start with clarifying questions", value=True),
        answers=f"scene-{state.scenes}",
    )
    if scene:
        yield Offer.of(EndScene, "End the scene", answers=scene.id)
        if len(scene.details) + len(scene.askers) < MAX_DETAILS:
            yield Offer.of(AddDetail, "Add a detail", Text("text", "Detail"), answers=scene.id)
        if details := [Choice(detail.id, detail.text) for detail in scene.details]:
            yield Offer.of(RemoveDetail, "Strike a detail", Pick("detail", "Detail", details))
