"""What is wrong with an imported state that play could not have produced."""

from collections.abc import Hashable, Iterable, Iterator

from gamenight.core import has_repeats
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.desk import auction, card_file
from gamenight.games.minimus.model.map import graph
from gamenight.games.minimus.model.wording import name_key
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.map import MAX_HIDDEN, MAX_KNOWN, SPARE_HIDDEN, Map
from gamenight.games.minimus.state.steps import Clash, Contest, Round


def faults(state: State) -> Iterator[str]:
    """Yields a phrase for each fault. Later checks rely on earlier ones, so read only the first."""
    yield from _people_faults(state)
    if state.in_session and not state.in_plot:
        yield "a play session runs outside any plot"
    if state.scene and not state.in_session:
        yield "a scene is open outside any play session"
    yield from _repeated("a card", state.drawn)
    yield from _repeated("a roll", (contest.id for contest in state.contests))
    everyone = {actor.id for actor in cast.everyone(state)}
    seen = {actor.id for actor in cast.everyone(state) if not cast.is_hidden(actor)}
    for contest in state.contests:
        yield from _contest_faults(contest, seen, everyone)
    if state.round:
        yield from _round_faults(state, state.round, everyone)
    if state.clash:
        yield from _clash_faults(state, state.clash, seen)
    yield from _step_faults(state, seen)
    yield from _person_faults(state.desk.map, {each.id for each in state.characters})
    yield from _npc_faults(state)
    yield from _map_faults(state.desk.map)
    yield from _desk_faults(state)


def _repeated(what: str, things: Iterable[Hashable]) -> Iterator[str]:
    if has_repeats(things):
        yield f"{what} occurs twice"


def _people_faults(state: State) -> Iterator[str]:
    yield from _repeated("a character's id", (actor.id for actor in cast.everyone(state)))
    yield from _repeated("a seat", (player.seat for player in state.players))
    living = (each for each in state.characters if each.seat and each.condition != "dead")
    yield from _repeated("a seat's living character", (each.seat for each in living))
    yield from _repeated("a goal", (goal.id for each in state.characters for goal in each.goals))
    off_stage = [each.off_stage for each in state.desk.map.people if each.off_stage]
    for actor in [*cast.everyone(state), *off_stage]:
        yield from _repeated("a skill", (name_key(skill.name) for skill in actor.skills))
        yield from _repeated("an ability", (name_key(each.name) for each in actor.abilities))
        yield from _repeated("an item", (item.id for item in actor.items))
        yield from _repeated("a detail", (each.id for item in actor.items for each in item.details))
        if not cast.is_made(actor) and actor.condition != "able":
            yield "an unfinished character is hurt"
    for character in state.characters:
        yield from _repeated("a relationship", (each.id for each in character.relationships))


def _contest_faults(contest: Contest, seen: set[str], everyone: set[str]) -> Iterator[str]:
    actors = [side.actor for side in contest.sides]
    yield from _repeated("a side of a roll", actors)
    if not (everyone if contest.secret else seen).issuperset(actors):
        yield "a roll has an unknown side"
    if contest.patient is not None and contest.patient not in seen:
        yield "a roll has an unknown patient"
    if len(actors) == 1:
        if contest.target is None or not contest.settled or contest.blow:
            yield "a check is odd"
        if not (contest.sides[0].tries or contest.sides[0].gives_in):
            yield "a check has no die"
    else:
        if contest.target is not None or contest.secret:
            yield "an opposed roll is odd"
        if not all(side.tries for side in contest.sides):
            yield "an opposed roll lacks a die"


def _round_faults(state: State, round_: Round, everyone: set[str]) -> Iterator[str]:
    yield from _repeated("a place in the round", (slot.actor for slot in round_.slots))
    if not everyone.issuperset(slot.actor for slot in round_.slots):
        yield "the round has a stranger in it"
    cards = [slot.card for slot in round_.slots if slot.card is not None]
    yield from _repeated("a card", cards)
    if not set(cards).issubset(state.drawn):
        yield "a card is both in a hand and in the deck"
    if round_.phase == "declaring" and cards:
        yield "cards were dealt before the declarations"
    if round_.phase == "trading" and len(cards) < len(round_.slots):
        yield "a trader has no card"


def _clash_faults(state: State, clash: Clash, seen: set[str]) -> Iterator[str]:
    yield from _repeated("a bidder", (bidder.actor for bidder in clash.bidders))
    if all(bidder.bid for bidder in clash.bidders):
        yield "both bids lie unopened"
    for bidder in clash.bidders:
        known = cast.actor_of(state, bidder.actor).abilities if bidder.actor in seen else []
        if not lookup.named(known, bidder.ability):
            yield "a bid is for an unknown ability"


def _step_faults(state: State, seen: set[str]) -> Iterator[str]:
    askers = [*state.scene.askers, *state.scene.askers_away] if state.scene else []
    awaited = {asker.character for asker in askers}
    awaited |= {call.character for call in state.calls}
    awaited |= {claim.character for claim in state.claims}
    awaited |= {proposal.character for proposal in state.proposals}
    if not awaited.issubset(character.id for character in state.characters):
        yield "a step waits on an unknown character"
    speakers = [use.actor for use in state.uses] + [words.speaker for words in state.words]
    if not seen.issuperset(speakers):
        yield "an ability or a description belongs to a stranger"


def _person_faults(board: Map, characters: set[str]) -> Iterator[str]:
    people = [person.id for person in board.people]
    hidden = graph.hidden_ids(board)
    if has_repeats(people) or "" in people:
        yield "two people share an id"
    if len(people) - len(hidden) > MAX_KNOWN:
        yield "the map has too many people"
    if len(hidden) > MAX_HIDDEN + SPARE_HIDDEN:
        yield "the map has too many hidden people"
    for person in board.people:
        is_character = person.origin == "character"
        if is_character != (person.id in characters):
            yield "a character has no sheet"
        if is_character and person.hidden:
            yield "a character is hidden"
        if person.id.startswith("sheet-"):
            number = person.id.split("-")[1]
            if not number.isdecimal() or int(number) > board.from_sheets:
                yield "a person’s id is unknown"


def _npc_faults(state: State) -> Iterator[str]:
    playing = [(npc, npc.on_map.person) for npc in state.npcs if npc.on_map]
    yield from _repeated("a person in the scene", (key for _, key in playing))
    for npc, key in playing:
        person = graph.find(state.desk.map, key)
        if not person or person.origin == "character":
            yield "an NPC is someone who is not on the map"
        elif person.hidden and not npc.hidden:
            yield "a hidden person is in view"


def _map_faults(board: Map) -> Iterator[str]:
    people = {person.id for person in board.people}
    known = people - graph.hidden_ids(board)
    for link in board.links:
        if link.source == link.target or not {link.source, link.target} <= people:
            yield "a link does not join two people"
    if has_repeats(link.place for link in board.links):
        yield "a link is drawn twice"
    if has_repeats(aim.id for aim in board.aims):
        yield "two goals share an id"
    if not people.issuperset(aim.person for aim in board.aims):
        yield "a goal belongs to nobody"
    if board.antagonist not in (known if board.unmasked else {*people, ""}):
        yield "there is no such antagonist"
    for line in board.copied:
        if line.character == line.person or not {line.character, line.person} <= known:
            yield "a sheet names someone who is not on the map"


def _desk_faults(state: State) -> Iterator[str]:
    desk = state.desk
    people = {person.id for person in desk.map.people}
    for things in (desk.cards, desk.plot.acts, desk.theme.elements):
        if has_repeats(each.id for each in things):
            yield "two cards, acts or elements share an id"
    for card in desk.cards:
        if not people.issuperset([*card.text.protagonists, *card.text.cast]):
            yield "a card names someone who is not on the map"
        if why_not := card_file.why_not_playable(state, card.text):
            yield f"a scene card cannot be played ({why_not.removesuffix('.')})"
    if not all(played.result for played in desk.told[:-1]):
        yield "two scenes are being played at once"
    if has_repeats(thread.character for thread in desk.plot.threads):
        yield "a character has two plans"
    bidders = {bid.seat for element in desk.theme.elements for bid in element.bids}
    if any(auction.tokens_left(desk.theme, seat) < 0 for seat in bidders):
        yield "a seat has overbid"
