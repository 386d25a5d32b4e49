"""The game's advice to a GM, as hints. Nothing here ever blocks a command."""

from collections.abc import Iterator
from itertools import product
from math import ceil

from gamenight.core import Shown, counted, listed
from gamenight.games.minimus.model.desk.outline import cards_of_this_plot, coming_session
from gamenight.games.minimus.model.map import graph
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import SceneCard, SceneCardText
from gamenight.games.minimus.state.map import Link
from gamenight.games.minimus.state.people import Character

CARDS_PER_HOUR = 3


class HintLink(Shown):
    text: str
    link: Link


class Hint(Shown, omit_defaults=True):
    """One piece of advice, and whether the story `meets` it. `session` 0 is the whole plot."""

    topic: str
    meets: bool
    text: str
    session: int = 0
    cards: list[str] = []
    links: list[HintLink] = []


def check_story(state: State) -> list[Hint]:
    cast = [each for each in state.characters if each.condition != "dead"]
    # Once people have sat down, a character nobody claimed needs no scene.
    cast = [each for each in cast if each.seat] or cast
    now = coming_session(state)
    cards = cards_of_this_plot(state)
    hints = [*_connections(state, cast), _antagonist(state), *_flaws(state, cast)]
    hints += _cards(cards)
    for session in sorted({now, *(each.text.session for each in cards if each.text.session > now)}):
        # Cards left over from earlier evenings are still there to be played in this one.
        pile = [
            each
            for each in cards
            if each.text.session == session
            or (session == now and each.text.session < now and not each.result)
        ]
        texts = [each.text for each in pile]
        for hint in (
            _enough_cards(state, texts),
            *_spotlight(cast, pile),
            *_goals(state, cast, texts, session == now and state.in_session),
            *_antagonist_scenes(state, texts),
            *_cliffhanger(texts),
        ):
            hint.session = session
            hints.append(hint)
    return hints


def _connections(state: State, cast: list[Character]) -> Iterator[Hint]:
    board = state.desk.map
    names = graph.names_on(board)
    links = graph.known_links(board)
    characters = {each.id for each in state.characters}
    circles = {each.id: [each.id] for each in cast if each.id in names}
    if len(circles) < 2:
        return
    for line in board.copied:
        if line.character in circles and line.person not in characters:
            circles[line.character].append(line.person)
    for person in board.people:
        for each in cast:
            if person.author == each.seat and not person.hidden and each.id in circles:
                circles[each.id].append(person.id)

    def connected(character: str) -> bool:
        own = set(circles[character])
        others = {each for key, circle in circles.items() if key != character for each in circle}
        reached = {each.target for each in links if each.source in own}
        reached |= {each.source for each in links if each.target in own}
        return bool(others & (own | reached))

    alone = [each for each in circles if not connected(each)]
    linked = len(circles) - len(alone)
    meets = 2 * len(alone) <= len(circles)
    text = f"{linked} of {len(circles)} characters are linked to another’s people."
    if not meets:
        text += f" Aim for half: {listed(names[each] for each in alone)} still stand apart."
    yield Hint("connections", meets, text, links=list(_suggested_links(circles, alone, names)))


def _suggested_links(
    circles: dict[str, list[str]], alone: list[str], names: dict[str, str]
) -> Iterator[HintLink]:
    """Joins each lone character's people to the next character's, varying the kind of link."""
    order = list(circles)
    seen = set()
    for turn, character in enumerate(alone[:6]):
        other = order[(order.index(character) + 1) % len(order)]
        pairs = list(product(reversed(circles[character]), reversed(circles[other])))
        source, target = pairs[turn % len(pairs)]
        link = Link(("dislike", "association", "like", "romance")[turn % 4], source, target)
        if frozenset((source, target)) not in seen:
            seen.add(frozenset((source, target)))
            yield HintLink(graph.describe(link, names), link)


def _antagonist(state: State) -> Hint:
    board = state.desk.map
    if not (villain := graph.find(board, board.antagonist)):
        return Hint("antagonist", False, "There is no antagonist yet. Put one on the map.")
    opposed = {goal for aim in board.aims if aim.person == villain.id for goal in aim.opposes}
    rivals = [each.name for each in state.characters if opposed & {goal.id for goal in each.goals}]
    if not rivals:
        text = f"{villain.name}’s goals oppose nobody’s. Set one against a character’s goal."
        return Hint("antagonist", False, text)
    return Hint("antagonist", True, f"{villain.name} stands in the way of {listed(rivals)}.")


def _flaws(state: State, cast: list[Character]) -> Iterator[Hint]:
    flawed = [each for each in cast if each.flaw]
    planned = {each for card in cards_of_this_plot(state) for each in card.text.flaws}
    before_this_plot = state.session - (state.plot_sessions if state.in_plot else 0)
    unused = [
        f"{each.name} ({each.flaw})"
        for each in flawed
        if each.id not in planned and each.flaw_used_in <= before_this_plot
    ]
    if unused:
        yield Hint("flaws", False, f"No scene uses the flaw of {listed(unused, 'or')}.")
    elif flawed:
        yield Hint("flaws", True, "Every flaw has a scene.")


def changes_the_map(text: SceneCardText) -> bool:
    return bool(text.dynamic.strip() or text.changes or any(end.changes for end in text.endings))


def _cards(cards: list[SceneCard]) -> Iterator[Hint]:
    ready = [each for each in cards if not each.result]
    if not ready:
        return
    if calm := [each.id for each in ready if not each.text.problem.strip()]:
        text = f"{counted(len(calm), 'card')} with no problem to solve. Give each some trouble."
        yield Hint("problems", False, text, cards=calm)
    else:
        yield Hint("problems", True, "Every card has a problem.")
    if idle := [each.id for each in ready if not changes_the_map(each.text)]:
        text = (
            f"{counted(len(idle), 'card')} with no change to the map. Add one, or skip the scene."
        )
        yield Hint("dynamics", False, text, cards=idle)
    else:
        yield Hint("dynamics", True, "Every card changes the map.")


def _enough_cards(state: State, texts: list[SceneCardText]) -> Hint:
    hours = state.desk.plot.hours
    wanted = CARDS_PER_HOUR * hours
    text = f"{counted(len(texts), 'card')} for {counted(hours, 'hour')}."
    if len(texts) < wanted:
        return Hint("cards", False, f"{text} Have {wanted} to {wanted + hours} ready.")
    return Hint("cards", True, text)


def _spotlight(cast: list[Character], pile: list[SceneCard]) -> Iterator[Hint]:
    if not cast:
        return

    def leads(character: Character, cards: list[SceneCard]) -> int:
        return sum(character.id in each.text.protagonists for each in cards)

    if missing := [each.name for each in cast if not leads(each, pile)]:
        yield Hint("scenes", False, f"No scene is for {listed(missing, 'or')}.")
    else:
        yield Hint("scenes", True, "Every character has a scene.")
    played = [each for each in pile if each.result]
    for cards, verb in ((played, "has had"), (pile, "leads")):
        most, star = max((leads(each, cards), each.name) for each in cast)
        dim = [
            each.name
            for each in cast
            if each.name not in missing and most >= 2 and 3 * leads(each, cards) <= most
        ]
        if dim:
            text = f"Little spotlight for {listed(dim)}, while {star} {verb} {most} scenes."
            yield Hint("spotlight", False, text)
            return
    if not missing:
        yield Hint("spotlight", True, "The spotlight is shared fairly.")


def _goals(
    state: State, cast: list[Character], texts: list[SceneCardText], playing: bool
) -> Iterator[Hint]:
    goals = [goal for each in cast for goal in each.goals]
    if not goals:
        return
    planned = {goal for text in texts for goal in text.goals}
    touched = sum(
        goal.id in planned or (playing and goal.acted_in == state.session) for goal in goals
    )
    meets = 3 * touched >= len(goals)
    advice = "" if meets else f" Aim for a third, which is {ceil(len(goals) / 3)}."
    yield Hint("goals", meets, f"Scenes touch {touched} of {counted(len(goals), 'goal')}.{advice}")


def is_antagonists(state: State, text: SceneCardText) -> bool:
    """Whether the scene is the antagonist's, as a cut scene is unless a character leads it."""
    characters = {each.id for each in state.characters}
    offstage = text.cut and not characters.intersection(text.protagonists)
    return offstage or state.desk.map.antagonist in text.protagonists


def _antagonist_scenes(state: State, texts: list[SceneCardText]) -> Iterator[Hint]:
    if len(texts) < 3:
        return
    count = sum(is_antagonists(state, each) for each in texts)
    meets = len(texts) <= 5 * count and 2 * count <= len(texts)
    advice = "" if meets else " Aim for about one in three."
    text = f"The antagonist has {count} of {len(texts)} scenes.{advice}"
    yield Hint("antagonist-scenes", meets, text)


def _cliffhanger(texts: list[SceneCardText]) -> Iterator[Hint]:
    if any(each.cliffhanger for each in texts):
        yield Hint("cliffhanger", True, "There is a cliffhanger to end on.")
    else:
        yield Hint("cliffhanger", False, "There is no cliffhanger to end the evening on.")
