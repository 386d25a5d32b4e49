"""Being out of the fight, and dying."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    GM,
    Chapter,
    Command,
    Context,
    Id,
    Line,
    Offer,
    Seat,
    Text,
    Wait,
    refuse,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import death, purse, sheets
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Actor, Character

chapter = Chapter[State]()


class ChooseFate(Command):
    """Say whether someone who may be dead dies, which is their owner's choice.

    One who lives is out of the fight.
    """

    dies: bool
    words: Line = ""
    actor: Id | None = None


class HonorDeath(Command):
    """The GM calls a death noble, which is worth three bennies to the next character.

    With `noble` false the GM says that it was not, and is asked no more.
    """

    character: Id
    noble: bool = True


class Recover(Command):
    """The GM lets someone who is out act again. Their wounds remain."""

    actor: Id


def why_not_choose_fate(actor: Actor) -> str:
    return "" if actor.condition == "may-be-dead" else f"{actor.name} is not at death's door."


@chapter.rule
def choose_fate(state: State, seat: Seat, command: ChooseFate, ctx: Context) -> None:
    actor = cast.own(state, seat, command.actor)
    refuse(why_not_choose_fate(actor))
    if command.dies:
        death.die(ctx, actor, cast.audience(actor), tidy(command.words))
    else:
        actor.condition = "out"
        text = f"{actor.name} lives, but is out of the fight."
        ctx.tell(cast.audience(actor), text, rule="death", story="beat")


def _last_heir(state: State, dead: Character) -> Character | None:
    """Who holds their bennies now, since an heir may have died in turn."""
    heir = None
    for _ in state.characters:
        heir = lookup.find(state.characters, (heir or dead).heir) or heir
    return heir


def why_not_honor(character: Character) -> str:
    if character.condition != "dead" or character.noble:
        return f"{character.name} is alive, or has been honored already."
    return ""


@chapter.rule
def honor_death(state: State, seat: Seat, command: HonorDeath, ctx: Context) -> None:
    seat.must_be_host("call a death noble")
    character = cast.own_character(state, seat, command.character)
    refuse(why_not_honor(character))
    character.death_judged = True
    if not command.noble:
        ctx.tell(GM, f"{character.name}'s death earns no extra bennies.", rule="death")
        return
    character.noble = True
    if heir := _last_heir(state, character):
        purse.gain(heir, sheets.NOBLE_BENNIES)
    text = f"{character.name} died nobly, which is worth three bennies to the next character."
    ctx.tell(EVERYONE, text, kind="bennie", rule="death", story="beat")


def why_not_recover(actor: Actor) -> str:
    return "" if actor.condition == "out" else f"{actor.name} is not out of the fight."


@chapter.rule
def recover(state: State, seat: Seat, command: Recover, ctx: Context) -> None:
    seat.must_be_host("bring someone back into the fight")
    actor = cast.own(state, seat, command.actor)
    refuse(why_not_recover(actor))
    actor.condition = "able"
    text = f"{actor.name} is back on their feet."
    ctx.tell(cast.edit_audience(state, actor), text, rule="healing")


def _this_fall(actor: Actor) -> str:
    """Names this fall by the wound that it left, which tells one fall from the next."""
    return ":".join([actor.id, *(wound.id for wound in actor.wounds[-1:])])


@chapter.waits(urgency=6)
def waits(state: State) -> Iterator[Wait]:
    for actor in cast.everyone(state):
        if actor.condition == "may-be-dead" and not cast.is_hidden(actor):
            what = f"to say whether {actor.name} dies"
            lives = ChooseFate(False, actor=actor.id)
            yield Wait(f"fate-{_this_fall(actor)}", (cast.seat_of(actor),), what, lives)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    for actor in cast.everyone(state):
        if cast.plays(seat, actor) and not why_not_choose_fate(actor):
            fall = _this_fall(actor)
            yield Offer.of(ChooseFate, "Lives", actor=actor.id, dies=False, answers=fall)
            words = Text("words", "How it ends", optional=True)
            yield Offer.of(ChooseFate, "Dies", words, actor=actor.id, dies=True, answers=fall)
        elif seat.is_host and not why_not_recover(actor):
            yield Offer.of(Recover, "Back on their feet", actor=actor.id, answers=_this_fall(actor))
    if not seat.is_host:
        return
    for character in state.characters:
        if not why_not_honor(character):
            yield Offer.of(HonorDeath, "A noble death", character=character.id, noble=True)
            if not character.death_judged and (character.seat or character.heir):
                yield Offer.of(HonorDeath, "Not a noble one", character=character.id, noble=False)
