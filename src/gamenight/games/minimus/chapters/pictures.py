"""Portraits, and the picture of the scene. Each is as secret as what it belongs to."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Data,
    Forbidden,
    Id,
    Offer,
    PictureBlank,
    PictureId,
    Seat,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.map import changes, graph, ownership
from gamenight.games.minimus.model.play import scenes
from gamenight.games.minimus.state import State

chapter = Chapter[State]()


class SetPortrait(Command):
    """Give a portrait to a character, an NPC or a person on the map, or with "" take it away.

    Whoever may edit them may do so. A character and their place on the map share one portrait.
    """

    who: Id
    picture: PictureId = ""


class SetScenePicture(Command):
    """The GM changes the open scene's picture, which everyone sees, or with "" takes it away."""

    picture: PictureId = ""


def _news(name: str, picture: str) -> str:
    return f"{name} has a new portrait." if picture else f"{name}’s portrait is taken away."


@chapter.rule
def set_portrait(state: State, seat: Seat, command: SetPortrait, ctx: Context) -> None:
    if actor := lookup.find(cast.known_to(state, seat), command.who):
        if not cast.may_edit(seat, actor):
            raise Forbidden(f"{actor.name}’s sheet is not yours to change.")
        actor.picture = command.picture
        ctx.tell(cast.edit_audience(state, actor), _news(actor.name, actor.picture))
        return
    person = graph.person_for(state.desk.map, seat, command.who)
    if not ownership.may_edit(person, seat, ownership.own_people(state, seat)):
        raise Forbidden(f"{person.name} is not one of your people.")
    person.picture = command.picture
    changes.log(state, ctx, _news(person.name, person.picture), secret=person.hidden)


@chapter.rule
def set_scene_picture(state: State, seat: Seat, command: SetScenePicture, ctx: Context) -> None:
    seat.must_be_host("change the scene’s picture")
    scenes.current(state).picture = command.picture
    news = "has a new picture" if command.picture else "no longer has a picture"
    ctx.tell(EVERYONE, f"The scene {news}.", rule="scenes")


def _has_anyone_to_portray(state: State, seat: Seat) -> bool:
    if any(cast.may_edit(seat, actor) for actor in cast.everyone(state)):
        return True
    own = ownership.own_people(state, seat)
    return any(ownership.may_edit(person, seat, own) for person in state.desk.map.people)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if _has_anyone_to_portray(state, seat):
        who = Data("who", "The id of a character, an NPC or a person")
        portrait = PictureBlank("picture", "Portrait", portrait=True)
        yield Offer.of(SetPortrait, "Set a portrait", who, portrait)
    if seat.is_host and (scene := state.scene):
        picture = PictureBlank("picture", "The scene’s picture", value=scene.picture)
        yield Offer.of(SetScenePicture, "Set the picture", picture, answers=scene.id)
