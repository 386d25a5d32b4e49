"""Suggesting the scene card to pull next."""

from gamenight.core import listed
from gamenight.games.minimus.model.desk.live_scene import live_card
from gamenight.games.minimus.model.desk.outline import cards_of_this_plot, coming_session
from gamenight.games.minimus.model.map import graph
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import SceneCard

SUGGESTIONS = 4


def cards_to_pull(state: State) -> list[tuple[SceneCard, str]]:
    """The best unplayed cards to follow the last scene, each with any reason beyond its turn."""
    desk = state.desk
    session = coming_session(state)
    names = graph.names_on(desk.map)
    last = next((each for each in reversed(desk.told) if each.result), None)
    previous = next((each.text for each in desk.cards if last and each.id == last.card), None)
    involved = [*previous.protagonists, *previous.cast] if previous else []
    played = [each.text for each in cards_of_this_plot(state) if each.result]
    tonight = [each for each in played if each.session == session]
    waiting = {each.id for each in state.characters} - {
        person for text in tonight for person in text.protagonists
    }

    def rank(card: SceneCard) -> tuple[int, str]:
        text = card.text
        if last and card.id in last.leads_to:
            return 0, "Follows from that outcome"
        if text.session > session:
            return 4, f"Planned for play session {text.session}"
        if tonight and (due := [names[each] for each in text.protagonists if each in waiting]):
            return 1, f"No scene yet for {listed(due)}"
        if again := [names[each] for each in involved if each in (*text.protagonists, *text.cast)]:
            return 2, f"Stays with {listed(dict.fromkeys(again))}"
        return 3, ""

    live = live_card(desk)
    ready = [(each, *rank(each)) for each in desk.cards if not each.result and each is not live]
    ready.sort(key=lambda each: each[1])
    return [(card, why) for card, _, why in ready[:SUGGESTIONS]]
