"""Finding scene cards, and keeping them playable."""

from collections import Counter

from gamenight.core import Refusal
from gamenight.games.minimus.model import lookup
from gamenight.games.minimus.model.map import changes, plans
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import Desk, SceneCard, SceneCardText
from gamenight.games.minimus.state.map import MapFate


def card_with(desk: Desk, card_id: str) -> SceneCard:
    if card := lookup.find(desk.cards, card_id):
        return card
    raise Refusal("That card is no longer on the desk.")


def prune_plans(state: State) -> None:
    """Drops completed goals, and characters who have left, from the GM's plans."""
    desk = state.desk
    characters = {each.id for each in state.characters}
    goals = {goal.id for each in state.characters for goal in each.goals}
    for aim in desk.map.aims:
        aim.opposes = [each for each in aim.opposes if each in goals]
    for card in desk.cards:
        card.text.goals = [each for each in card.text.goals if each in goals]
        card.text.flaws = [each for each in card.text.flaws if each in characters]
    desk.plot.threads = [each for each in desk.plot.threads if each.character in characters]


def why_not_playable(state: State, text: SceneCardText) -> str:
    if max(Counter(each.result for each in text.endings).values(), default=0) > 2:
        return "A card holds two “No, and furthermore” and two “Yes, but” outcomes."
    planned = plans.changes_on(text)
    if why_not := changes.why_not_make(state.desk.map, planned):
        return why_not
    characters = {each.id for each in state.characters}
    if any(isinstance(each, MapFate) and each.person in characters for each in planned):
        return "A card cannot decide a character’s death: that is their player’s choice."
    return ""
