"""The game's advice to a GM, as hints. Nothing here ever blocks a command.

A *light* card is a few words and some people, with the rest left to be made up at the table. What
it does not say is never held against it.
"""

from collections.abc import Iterator
from itertools import product
from math import ceil

from gamenight.core import Shown, counted, listed
from gamenight.games.minimus.model.desk.outline import cards_of_this_plot, coming_session
from gamenight.games.minimus.model.map import graph
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.desk import HintTopic, SceneCard, SceneCardText
from gamenight.games.minimus.state.map import Link, LinkKind
from gamenight.games.minimus.state.people import Character

CARDS_PER_HOUR = 3
FEWEST_PER_HOUR = 2
"""Scenes last half an hour or so, so with fewer the cards may really run out."""
MAX_SUGGESTIONS = 6
SUGGESTED_KINDS: tuple[LinkKind, ...] = ("dislike", "association", "like", "romance")


class HintLink(Shown):
    text: str
    link: Link


class Hint(Shown, omit_defaults=True):
    """One piece of advice, and whether the story `meets` it. `session` 0 is the whole plot."""

    topic: HintTopic
    meets: bool
    text: str
    session: int = 0
    cards: list[str] = []
    links: list[HintLink] = []
    dismissed: bool = False


def check_story(state: State) -> list[Hint]:
    cast = [each for each in state.characters if each.condition != "dead"]
    # Once people have sat down, a character nobody claimed needs no scene.
    cast = [each for each in cast if each.seat] or cast
    now = coming_session(state)
    cards = cards_of_this_plot(state)
    hints = [*_connections(state, cast), *_antagonist(state), *_flaws(state, cast, cards)]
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
        found = [_enough_cards(state, texts)]
        # An evening with no cards needs one hint, not one for all that they would have held.
        if pile:
            found += _spotlight(cast, pile)
            found += _goals(state, cast, texts, playing=session == now and state.in_session)
            found += _antagonist_scenes(state, texts)
            found += _cliffhanger(texts)
        for hint in found:
            hint.session = session
        hints += found
    for hint in hints:
        hint.dismissed = hint.topic in state.desk.dismissed_hints
    return hints


def _is_light(text: SceneCardText) -> bool:
    return not (text.endings or text.obstacle.strip() or text.tensioner.strip())


def _mostly_light(texts: list[SceneCardText]) -> bool:
    return 2 * sum(map(_is_light, texts)) > len(texts)


def _leads(text: SceneCardText) -> list[str]:
    """Whom a scene is for. A light card is for everyone in it."""
    return [*text.protagonists, *text.cast] if _is_light(text) else text.protagonists


def _circles(state: State, cast: list[Character]) -> dict[str, list[str]]:
    """For each character on the map: themselves, those on their sheet, and those they added.

    One whose sheet names nobody yet, as after a paste, has those whom they are linked to.
    """
    board = state.desk.map
    on_the_map = {each.id for each in board.people}
    characters = {each.id for each in state.characters}
    circles = {each.id: [each.id] for each in cast if each.id in on_the_map}
    for line in board.copied:
        if line.character in circles and line.person not in characters:
            circles[line.character].append(line.person)
    for person in board.people:
        for each in cast:
            if person.author == each.seat and not person.hidden and each.id in circles:
                circles[each.id].append(person.id)
    for character, circle in circles.items():
        if circle == [character]:
            pairs = [(each.source, each.target) for each in board.links]
            near = dict.fromkeys(end for pair in pairs if character in pair for end in pair)
            circle += [each for each in near if each not in characters]
    return circles


def _connections(state: State, cast: list[Character]) -> Iterator[Hint]:
    circles = _circles(state, cast)
    if len(circles) < 2:
        return
    names = graph.names_on(state.desk.map)
    links = state.desk.map.links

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
    if meets:
        yield Hint("connections", meets, text)
        return
    text += f" Aim for half: {listed(names[each] for each in alone)} still stand apart."
    dead = {each.id for each in state.desk.map.people if each.dead}
    living = {
        key: [e for e in circle if e == key or e not in dead] for key, circle in circles.items()
    }
    yield Hint("connections", meets, text, links=list(_suggested_links(living, alone, names)))


def _suggested_links(
    circles: dict[str, list[str]], alone: list[str], names: dict[str, str]
) -> Iterator[HintLink]:
    """Joins each lone character's people to the next character's, varying the kind of link."""
    order = list(circles)
    seen = set()
    for turn, character in enumerate(alone[:MAX_SUGGESTIONS]):
        other = order[(order.index(character) + 1) % len(order)]
        pairs = list(product(reversed(circles[character]), reversed(circles[other])))
        source, target = pairs[turn % len(pairs)]
        link = Link(SUGGESTED_KINDS[turn % len(SUGGESTED_KINDS)], source, target)
        if frozenset((source, target)) not in seen:
            seen.add(frozenset((source, target)))
            yield HintLink(graph.describe(link, names), link)


def _antagonist(state: State) -> Iterator[Hint]:
    board = state.desk.map
    if not (antagonist := graph.find(board, board.antagonist)):
        text = "There is no antagonist yet. Put one on the map."
        yield Hint("antagonist", meets=False, text=text)
        return
    living = [each for each in state.characters if each.condition != "dead"]
    if antagonist.dead or not any(each.goals for each in living):
        return
    opposed = {goal for aim in board.aims if aim.person == antagonist.id for goal in aim.opposes}
    if rivals := [each.name for each in living if opposed & {goal.id for goal in each.goals}]:
        text = f"{antagonist.name} stands in the way of {listed(rivals)}."
    else:
        text = f"{antagonist.name}’s goals oppose nobody’s. Set one against a character’s goal."
    yield Hint("antagonist", bool(rivals), text)


def _flaws(state: State, cast: list[Character], cards: list[SceneCard]) -> Iterator[Hint]:
    if not cards:
        return
    flawed = [each for each in cast if each.flaw]
    ready = [each.text for each in cards if not each.result]
    planned = {each for text in ready for each in text.flaws}
    planned |= {each for text in ready if _is_light(text) for each in _leads(text)}
    before_this_plot = state.session - (state.plot_sessions if state.in_plot else 0)
    unused = [
        f"{each.name} ({each.flaw})"
        for each in flawed
        if each.id not in planned and each.flaw_used_in <= before_this_plot
    ]
    if unused:
        yield Hint("flaws", meets=False, text=f"No scene uses the flaw of {listed(unused, 'or')}.")
    elif flawed:
        yield Hint("flaws", meets=True, text="Every flaw has a scene.")


def changes_the_map(text: SceneCardText) -> bool:
    return bool(text.dynamic.strip() or text.changes or any(end.changes for end in text.endings))


def _lacks_a_problem(text: SceneCardText) -> bool:
    if not _is_light(text):
        return not text.problem.strip()
    words = (text.problem, text.notes, text.shot, text.want, text.dynamic)
    return not (_leads(text) or text.npcs or any(each.strip() for each in words))


def _cards(cards: list[SceneCard]) -> Iterator[Hint]:
    """No card is named by both hints."""
    ready = [each for each in cards if not each.result]
    if not ready:
        return
    if without_problem := [each.id for each in ready if _lacks_a_problem(each.text)]:
        these = counted(len(without_problem), "card")
        text = f"{these} with no problem to solve. Give each some trouble."
        yield Hint("problems", meets=False, text=text, cards=without_problem)
    else:
        yield Hint("problems", meets=True, text="Every card has something to play.")
    planned = [each for each in ready if each.text.endings and each.id not in without_problem]
    if without_change := [each.id for each in planned if not changes_the_map(each.text)]:
        these = counted(len(without_change), "card")
        text = f"{these} whose outcomes all leave the map as it was. Let one change something."
        yield Hint("dynamics", meets=False, text=text, cards=without_change)
    elif planned:
        yield Hint("dynamics", meets=True, text="Every card with outcomes changes the map.")


def _enough_cards(state: State, texts: list[SceneCardText]) -> Hint:
    hours = state.desk.plot.hours
    wanted = CARDS_PER_HOUR * hours
    text = f"{counted(len(texts), 'card')} for {counted(hours, 'hour')}."
    if len(texts) < FEWEST_PER_HOUR * hours:
        return Hint("cards", meets=False, text=f"{text} Have {wanted} to {wanted + hours} ready.")
    return Hint("cards", meets=True, text=text)


def _spotlight(cast: list[Character], pile: list[SceneCard]) -> Iterator[Hint]:
    if not cast:
        return

    def leads(character: Character, cards: list[SceneCard]) -> int:
        return sum(character.id in _leads(each.text) for each in cards)

    if missing := [each.name for each in cast if not leads(each, pile)]:
        yield Hint("scenes", meets=False, text=f"No scene is for {listed(missing, 'or')}.")
    else:
        yield Hint("scenes", meets=True, text="Every character has a scene.")
    played = [each for each in pile if each.result]
    for cards, verb in ((played, "has had"), (pile, "leads")):
        most, busiest = max((leads(each, cards), each.name) for each in cast)
        neglected = [
            each.name
            for each in cast
            if each.name not in missing and most >= 2 and 3 * leads(each, cards) <= most
        ]
        if neglected:
            text = (
                f"Little spotlight for {listed(neglected)}, while {busiest} {verb} {most} scenes."
            )
            yield Hint("spotlight", meets=False, text=text)
            return
    if not missing:
        yield Hint("spotlight", meets=True, text="The spotlight is shared fairly.")


def _goals(
    state: State, cast: list[Character], texts: list[SceneCardText], *, playing: bool
) -> Iterator[Hint]:
    goals = [goal for each in cast for goal in each.goals]
    if not goals or _mostly_light(texts):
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
    antagonist = graph.find(state.desk.map, state.desk.map.antagonist)
    if len(texts) < 3 or not antagonist or antagonist.dead:
        return
    count = sum(is_antagonists(state, each) for each in texts)
    meets = len(texts) <= 5 * count and 2 * count <= len(texts)
    if _mostly_light(texts):
        count = sum(is_antagonists(state, each) or antagonist.id in each.cast for each in texts)
        meets = count > 0
    advice = "" if meets else " Aim for about one in three."
    text = f"The antagonist has {count} of {len(texts)} scenes.{advice}"
    yield Hint("antagonist-scenes", meets, text)


def _cliffhanger(texts: list[SceneCardText]) -> Iterator[Hint]:
    if any(each.cliffhanger for each in texts):
        yield Hint("cliffhanger", meets=True, text="There is a cliffhanger to end on.")
    else:
        yield Hint(
            "cliffhanger", meets=False, text="There is no cliffhanger to end the evening on."
        )
