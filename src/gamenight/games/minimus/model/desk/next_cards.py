"""Suggesting the scene card to pull next."""

from typing import NamedTuple

from gamenight.core import listed
from gamenight.games.minimus.model.desk.live_scene import live_card
from gamenight.games.minimus.model.desk.outline import cards_of_this_plot, coming_session
from gamenight.games.minimus.model.map import graph
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import SceneCard

SUGGESTIONS = 4


class _Ranking(NamedTuple):
    """Cards with a lower `order` are suggested first."""

    order: int
    why: str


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

    def rank(card: SceneCard) -> _Ranking:
        text = card.text
        if last and card.id in last.leads_to:
            return _Ranking(0, "Follows from that outcome")
        if text.session > session:
            return _Ranking(4, f"Planned for play session {text.session}")
        if tonight and (due := [names[each] for each in text.protagonists if each in waiting]):
            return _Ranking(1, f"No scene yet for {listed(due)}")
        if again := [names[each] for each in involved if each in (*text.protagonists, *text.cast)]:
            return _Ranking(2, f"Stays with {listed(dict.fromkeys(again))}")
        return _Ranking(3, "")

    live = live_card(desk)
    ready = [(card, rank(card)) for card in desk.cards if not card.result and card is not live]
    ready.sort(key=lambda ranked: ranked[1].order)
    return [(card, ranking.why) for card, ranking in ready[:SUGGESTIONS]]
