"""Which characters are in the scene."""

from collections.abc import Iterator

from gamenight.core import EVERYONE, Chapter, Command, Context, Id, Offer, Seat, refuse
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.play import scenes
from gamenight.games.minimus.model.rounds import deck
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Character

chapter = Chapter[State]()


class SetPresence(Command):
    """The GM brings a character into the scene or, with `present` false, takes them out of it.

    Only those in it ask clarifying questions, and are dealt into a new round.
    """

    character: Id
    present: bool = True


def why_not_set_presence(state: State, character: Character, present: bool) -> str:
    if scenes.is_away(state, character) != present:
        return f"{character.name} is {'already' if present else 'not'} in this scene."
    return cast.why_not_in_play(character)


@chapter.rule
def set_presence(state: State, seat: Seat, command: SetPresence, ctx: Context) -> None:
    seat.must_be_host("say who is in the scene")
    scene = scenes.current(state)
    character = lookup.get(state.characters, command.character, "character")
    refuse(why_not_set_presence(state, character, command.present))
    if command.present:
        scenes.come_in(scene, character.id)
        ctx.tell(EVERYONE, f"{character.name} comes into the scene.", rule="scenes")
        if character in cast.party(state):
            deck.deal_in(state, ctx, character)
    else:
        scenes.go_out(scene, character.id)
        ctx.tell(EVERYONE, f"{character.name} leaves the scene.", rule="scenes")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host or not (scene := state.scene):
        return
    for each in cast.party(state):
        present = scenes.is_away(state, each)
        label = f"Bring {each.name} in" if present else f"Take {each.name} out"
        yield Offer.of(SetPresence, label, character=each.id, present=present, answers=scene.id)
