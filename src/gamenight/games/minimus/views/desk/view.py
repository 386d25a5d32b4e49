"""What each seat sees of the desk. Everything that is the GM's alone is under `gm`."""

from gamenight.core import WATCHER, Seat, Shown
from gamenight.games.minimus.model import lookup
from gamenight.games.minimus.model.desk.auction import importance, tokens_left
from gamenight.games.minimus.model.desk.live_scene import live_card
from gamenight.games.minimus.model.desk.next_cards import cards_to_pull
from gamenight.games.minimus.model.desk.outcomes import without_lead
from gamenight.games.minimus.model.desk.outline import coming_session
from gamenight.games.minimus.model.map import offstage
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import (
    Act,
    PlotThread,
    Result,
    SceneCard,
    SceneCardText,
    ToldChange,
)
from gamenight.games.minimus.state.theme import ElementKind, FilmAnswer, ThemeStep
from gamenight.games.minimus.views.desk.people import (
    Namesakes,
    PreparedPerson,
    namesakes,
    prepared_people,
)
from gamenight.games.minimus.views.desk.ready_npcs import ReadyNpc, ready_npcs
from gamenight.games.minimus.views.desk.story_check import Hint, check_story, is_antagonists
from gamenight.games.minimus.views.map.view import MapView, map_view


class ElementView(Shown):
    id: str
    kind: ElementKind
    name: str
    importance: int
    raised: int
    lowered: int


class ThemeView(Shown):
    """`elements` stay in the order they were defined, so that none moves under a thumb.
    `spent` counts tokens by seat; `tokens` is what this seat has left."""

    premise: str
    step: ThemeStep
    survey: list[FilmAnswer]
    elements: list[ElementView]
    spent: dict[str, int]
    tokens: int


class SceneCardView(Shown):
    """`changes` and `ending_changes` put the card's changes to the map in words.

    `ending_words` is what follows each outcome's "Yes, but" or "No, and furthermore".
    """

    id: str
    text: SceneCardText
    result: Result | None
    live: bool
    antagonists: bool
    changes: list[str]
    ending_changes: list[list[str]]
    ending_words: list[str]


class NewCard(Shown):
    """Where a new card is filed, unless the GM says otherwise."""

    act: str
    session: int


class SceneCardToPull(Shown):
    card: str
    why: str


class ToldView(Shown):
    scene: str
    title: str
    session: int
    live: bool
    outcome: str
    changes: list[ToldChange]


class PlotCharacter(Shown):
    id: str
    name: str
    player: str
    flaw: str
    secret: str
    secret_known_to: str
    second_secret: str
    second_secret_known_to: str
    introduction: str
    thread: PlotThread


class DeskOfGm(Shown):
    """`session` is the play session under way, or the next. `told` has the latest scene first."""

    players_map: MapView
    sessions: int
    hours: int
    session: int
    story_so_far: str
    notes: str
    genre: str
    strokes: list[str]
    acts: list[Act]
    characters: list[PlotCharacter]
    people: list[PreparedPerson]
    namesakes: list[Namesakes]
    cards: list[SceneCardView]
    new_card: NewCard
    ready_npcs: list[ReadyNpc]
    to_pull: list[SceneCardToPull]
    told: list[ToldView]
    hints: list[Hint]


class DeskView(Shown):
    """`outcome` is how the last scene ended, as the table was told, until the next one opens."""

    theme: str
    outcome: str
    choosing: ThemeView
    map: MapView
    gm: DeskOfGm | None


def desk_view(state: State, seat: Seat) -> DeskView:
    return DeskView(
        theme=state.desk.theme.statement,
        outcome=state.desk.told[-1].outcome if state.desk.told else "",
        choosing=_theme_view(state, seat),
        map=map_view(state, seat),
        gm=_gm_view(state) if seat.is_host else None,
    )


def _theme_view(state: State, seat: Seat) -> ThemeView:
    theme = state.desk.theme
    spent = dict[str, int]()
    elements = []
    for each in theme.elements:
        raised = sum(bid.raised for bid in each.bids)
        lowered = sum(bid.lowered for bid in each.bids)
        elements.append(
            ElementView(
                id=each.id,
                kind=each.kind,
                name=each.name,
                importance=importance(each),
                raised=raised,
                lowered=lowered,
            )
        )
        for bid in each.bids:
            spent[bid.seat] = spent.get(bid.seat, 0) + bid.raised + bid.lowered
    tokens = 0 if seat.role == "watcher" else tokens_left(theme, seat.id)
    return ThemeView(
        premise=theme.premise,
        step=theme.step,
        survey=theme.survey,
        elements=elements,
        spent=spent,
        tokens=tokens,
    )


def _gm_view(state: State) -> DeskOfGm:
    desk = state.desk
    plot = state.desk.plot
    live = live_card(state.desk)
    return DeskOfGm(
        players_map=map_view(state, WATCHER),
        sessions=plot.sessions,
        hours=plot.hours,
        session=coming_session(state),
        story_so_far=plot.story_so_far,
        notes=plot.notes,
        genre=plot.genre,
        strokes=plot.strokes,
        acts=plot.acts,
        characters=_characters(state),
        cards=[_card(state, each, live=each is live) for each in desk.cards],
        new_card=_new_card(state),
        people=prepared_people(state),
        namesakes=namesakes(state),
        ready_npcs=ready_npcs(state),
        to_pull=[SceneCardToPull(card.id, why) for card, why in cards_to_pull(state)],
        told=[
            ToldView(
                scene=each.scene,
                title=each.title,
                session=each.session,
                live=each.result is None,
                outcome=each.outcome,
                changes=each.changes,
            )
            for each in reversed(desk.told)
        ],
        hints=check_story(state),
    )


def _new_card(state: State) -> NewCard:
    cards = state.desk.cards
    session = coming_session(state)
    if not cards:
        return NewCard("", session)
    last = (lookup.find(cards, state.desk.last_filed) or cards[-1]).text
    return NewCard(last.act, max(session, last.session))


def _characters(state: State) -> list[PlotCharacter]:
    threads = {each.character: each for each in state.desk.plot.threads}
    players = {each.seat: each.name for each in state.players}
    return [
        PlotCharacter(
            id=each.id,
            name=each.name,
            player=players.get(each.seat or "", ""),
            flaw=each.flaw,
            secret=each.secret,
            secret_known_to=each.secret_known_to,
            second_secret=each.second_secret,
            second_secret_known_to=each.second_secret_known_to,
            introduction=each.introduction,
            thread=threads.get(each.id) or PlotThread(each.id),
        )
        for each in state.characters
        if each.condition != "dead"
    ]


def _card(state: State, card: SceneCard, *, live: bool) -> SceneCardView:
    text = card.text
    return SceneCardView(
        id=card.id,
        text=text,
        result=card.result,
        live=live,
        antagonists=is_antagonists(state, text),
        changes=offstage.in_words(state, text, text.changes),
        ending_words=[without_lead(each.result, each.text) for each in text.endings],
        ending_changes=[offstage.in_words(state, text, end.changes) for end in text.endings],
    )
