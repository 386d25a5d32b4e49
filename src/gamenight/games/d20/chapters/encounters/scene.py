"""The scene: where the party is, on every screen and on the TV."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Flag,
    Offer,
    Pick,
    PictureBlank,
    PictureId,
    Prose,
    Seat,
    Text,
)
from gamenight.core.records import NAME_LENGTH, PROSE_LENGTH
from gamenight.games.d20.model.choices import word_choices
from gamenight.games.d20.model.story import playing
from gamenight.games.d20.state import Scene, State
from gamenight.games.d20.state.limits import Title
from gamenight.games.d20.state.terms import BACKDROPS, Backdrop

chapter = Chapter[State]()


class SetScene(Command):
    """The GM shows everyone where the party is. It replaces the scene; with nothing, clears it.

    Under another title it steps out of the plot, and `go_on` comes back to it.
    """

    title: Title = ""
    text: Prose = ""
    picture: PictureId = ""
    backdrop: Backdrop = "none"
    night: bool = False


@chapter.rule
def set_scene(state: State, seat: Seat, command: SetScene, ctx: Context) -> None:
    seat.must_be_host("set the scene")
    before = state.scene
    scene = Scene(
        command.title.strip(),
        command.text.strip(),
        command.picture,
        command.backdrop,
        command.night,
    )
    if scene.title != before.title and not state.fight:
        playing.step_aside(state)
        playing.visit(state, scene.title)
    state.scene = scene
    if scene.title and scene.title != before.title:
        ctx.tell(EVERYONE, scene.title, kind="scene", story="scene")
    else:
        verb = "clears" if scene == Scene() else "changes"
        ctx.tell(EVERYONE, f"The GM {verb} the scene.", kind="scene")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if seat.is_host:
        yield Offer.of(
            SetScene,
            "Set the scene",
            Text("title", "Where", optional=True, max_length=NAME_LENGTH),
            Text("text", "What the heroes see", optional=True, max_length=PROSE_LENGTH),
            Pick("backdrop", "Backdrop", word_choices(BACKDROPS), value="none", optional=True),
            Flag("night", "At night"),
            PictureBlank("picture", "Picture"),
            seen_by="everyone",
        )
