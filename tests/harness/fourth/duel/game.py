from typing import Annotated

from msgspec import Meta

from gamenight.core import (
    EVERYONE,
    HOST,
    Bots,
    Chapter,
    Command,
    Flow,
    Game,
    Id,
    Line,
    Number,
    Offer,
    PictureBlank,
    PictureId,
    Record,
    Refusal,
    Shown,
    Timer,
    Wait,
)


class Options(Record):
    score: Annotated[int, Meta(ge=0, le=10**6)] = 0


class Poster(Record):
    picture: PictureId
    hidden: bool


class State(Record):
    score: Annotated[int, Meta(ge=0, le=10**6)] = 0
    notes: dict[str, str] = {}
    fuse: tuple[str, float] | None = None
    bot_moves: int = 0
    bot_paused: bool = False
    unviewable: bool = False
    poster: Poster | None = None


class View(Shown, omit_defaults=True):
    score: int
    note: str | None
    bot_moves: int
    poster: Poster | None = None


class Add(Command):
    points: int = 1
    more: bool = False


class Note(Command):
    text: Line


class Fight(Command):
    foe: Id
    hidden: bool = False


class Light(Command):
    seconds: float


class Bang(Command):
    pass


class Summon(Command):
    moves: int


class Hang(Command):
    picture: PictureId
    hidden: bool = False


class Flash(Command):
    picture: PictureId
    to: tuple[Id, ...] = EVERYONE


class Crash(Command):
    in_view: bool = False


chapter = Chapter()


@chapter.rule
def add(state, seat, command: Add, ctx):
    state.score += command.points
    if state.score < 0:
        raise Refusal("The score cannot go below nothing.")
    state.bot_moves -= seat.role == "bot"
    if command.more:
        ctx.carry_on()
    ctx.tell(EVERYONE, f"{seat.name} adds {command.points}.", story="beat")


@chapter.rule
def note(state, seat, command: Note, ctx):
    state.notes[seat.id] = command.text
    ctx.tell((seat.id,), f"You note: {command.text}", story="beat")


@chapter.rule
def fight(state, seat, command: Fight, ctx):
    if state.fuse:
        raise Refusal("Not while the fuse burns.")
    attack = ctx.die(20, "Attack", seat.id)
    defense = sum(ctx.roll(6, 2, "Defense", command.foe))
    state.score = attack * 100 + defense
    ctx.tell((HOST,) if command.hidden else EVERYONE, f"{seat.name} fights.")


@chapter.rule
def light(state, seat, command: Light, ctx):
    state.fuse = (ctx.new_id(), command.seconds)
    ctx.tell(EVERYONE, "The fuse is lit.")


@chapter.rule
def bang(state, seat, command: Bang, ctx):
    seat.must_be_host("set it off")
    state.fuse = None
    ctx.tell(EVERYONE, "Bang.")


@chapter.rule
def summon(state, seat, command: Summon, ctx):
    state.bot_moves, state.bot_paused = command.moves, False


@chapter.rule
def hang(state, seat, command: Hang, ctx):
    state.poster = Poster(command.picture, command.hidden)


@chapter.rule
def flash(state, seat, command: Flash, ctx):
    ctx.tell(command.to, f"{seat.name} holds up a picture.", data={"picture": command.picture})


@chapter.rule
def crash(state, seat, command: Crash, ctx):
    state.score, state.unviewable = 666, True
    assert command.in_view


@chapter.offers
def offers(state, seat):
    yield Offer.of(Add, "Add points", Number("points", "Points", 1, 9, value=1))
    if state.poster:
        yield Offer.of(Hang, "Hang a poster", PictureBlank("picture", "Poster", portrait=True))


def view(state, seat):
    assert not state.unviewable
    note = None if seat.stand_in else state.notes.get(seat.id)
    sees_poster = state.poster and (seat.is_host or not state.poster.hidden)
    return View(state.score, note, state.bot_moves, state.poster if sees_poster else None)


@chapter.waits()
def waits(state):
    if state.fuse:
        yield Wait("fuse", (HOST,), "to duck", Bang())


def faults(state):
    if state.bot_moves < 0:
        yield "a bot cannot owe moves"


def choose(state, below):
    assert state.score != 13, "This bot is superstitious"
    return Add()


GAME = Game(
    id="duel",
    title="Duel",
    blurb="A game for testing tables.",
    has_gm=False,
    options_type=Options,
    state_type=State,
    view_type=View,
    setup=lambda options, ctx: State(options.score),
    sample=lambda options, ctx: State(7),
    sample_seats=("Left", "Right"),
    chapters=[chapter],
    view=view,
    flow=Flow(follow_up=lambda *_: None),
    faults=faults,
    timer=lambda state: Timer(*state.fuse, Bang()) if state.fuse else None,
    silence=lambda state: "Quiet, please." if state.fuse else None,
    sealed=lambda state: "Wait for the bang." if state.fuse else None,
    bots=Bots(
        due=lambda state: 0.01 if state.bot_moves and not state.bot_paused else None,
        choose=choose,
        pause=lambda state: setattr(state, "bot_paused", True),
    ),
)
