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
    Refusal,
    Seat,
    Text,
    Wait,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import death, purse, sheets
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Actor, Character

chapter = Chapter[State]()


class ChooseFate(Command):
    """Death is the owner's choice. One who lives is out of the fight."""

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


@chapter.rule
def choose_fate(state: State, seat: Seat, command: ChooseFate, ctx: Context) -> None:
    actor = cast.own(state, seat, command.actor)
    if actor.condition != "may-be-dead":
        raise Refusal(f"{actor.name} is not at death's door.")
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


@chapter.rule
def honor_death(state: State, seat: Seat, command: HonorDeath, ctx: Context) -> None:
    seat.must_be_host("call a death noble")
    character = cast.own_character(state, seat, command.character)
    if character.condition != "dead" or character.noble:
        raise Refusal(f"{character.name} is alive, or has been honored already.")
    character.death_judged = True
    if not command.noble:
        ctx.tell(GM, f"{character.name}'s death earns no extra bennies.", rule="death")
        return
    character.noble = True
    if heir := _last_heir(state, character):
        purse.gain(heir, sheets.NOBLE_BENNIES)
    text = f"{character.name} died nobly, which is worth three bennies to the next character."
    ctx.tell(EVERYONE, text, kind="bennie", rule="death", story="beat")


@chapter.rule
def recover(state: State, seat: Seat, command: Recover, ctx: Context) -> None:
    seat.must_be_host("bring someone back into the fight")
    actor = cast.own(state, seat, command.actor)
    if actor.condition != "out":
        raise Refusal(f"{actor.name} is not out of the fight.")
    actor.condition = "able"
    text = f"{actor.name} is back on their feet."
    ctx.tell(cast.edit_audience(state, actor), text, rule="healing")


def _this_fall(actor: Actor) -> str:
    """Each blow that fells someone leaves a wound, which tells one fall from the next."""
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
        fall = _this_fall(actor)
        if actor.condition == "may-be-dead" and cast.plays(seat, actor):
            yield Offer.of(ChooseFate, "Lives", actor=actor.id, dies=False, answers=fall)
            words = Text("words", "How it ends", optional=True)
            yield Offer.of(ChooseFate, "Dies", words, actor=actor.id, dies=True, answers=fall)
        elif actor.condition == "out" and seat.is_host:
            yield Offer.of(Recover, "Back on their feet", actor=actor.id, answers=fall)
    for character in state.characters if seat.is_host else ():
        if character.condition == "dead" and not character.noble:
            yield Offer.of(HonorDeath, "A noble death", character=character.id, noble=True)
            if not character.death_judged and (character.seat or character.heir):
                yield Offer.of(HonorDeath, "Not this one", character=character.id, noble=False)
