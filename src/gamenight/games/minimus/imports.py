"""Rejects an imported state that play could not have produced."""

from collections.abc import Iterable

from gamenight.core import Malformed
from gamenight.games.minimus import cast
from gamenight.games.minimus.desk.wiring import check_desk
from gamenight.games.minimus.state import State
from gamenight.games.minimus.steps import Contest, Round


def _need(holds: object, fault: str) -> None:
    if not holds:
        raise Malformed(f"This is not a Minimus table that could have been played: {fault}.")


def _distinct(things: Iterable[object], what: str) -> None:
    listed = list(things)
    _need(len(set(listed)) == len(listed), f"{what} occurs twice")


def _check_people(state: State) -> None:
    _distinct((actor.id for actor in cast.everyone(state)), "a character's id")
    _distinct((player.seat for player in state.players), "a seat")
    living = (each for each in state.characters if each.seat and each.condition != "dead")
    _distinct((each.seat for each in living), "a seat's living character")
    _distinct((goal.id for each in state.characters for goal in each.goals), "a goal")
    for actor in cast.everyone(state):
        _distinct((cast.key(skill.name) for skill in actor.skills), "a skill")
        _distinct((cast.key(ability.name) for ability in actor.abilities), "an ability")
        _distinct((item.id for item in actor.items), "an item")
        _distinct((detail.id for item in actor.items for detail in item.details), "a detail")
        _need(cast.is_made(actor) or actor.condition == "able", "an unfinished character is hurt")
    for character in state.characters:
        _distinct((each.id for each in character.relationships), "a relationship")


def _check_contest(contest: Contest, seen: set[str], everyone: set[str]) -> None:
    actors = [side.actor for side in contest.sides]
    _distinct(actors, "a side of a roll")
    _need(set(actors) <= (everyone if contest.secret else seen), "a roll has an unknown side")
    _need(contest.patient is None or contest.patient in seen, "a roll has an unknown patient")
    if len(actors) == 1:
        _need(contest.target is not None and contest.settled and not contest.blow, "a check is odd")
        _need(contest.sides[0].tries or contest.sides[0].gives_in, "a check has no die")
    else:
        _need(contest.target is None and not contest.secret, "an opposed roll is odd")
        _need(all(side.tries for side in contest.sides), "an opposed roll lacks a die")


def _check_round(state: State, round_: Round, everyone: set[str]) -> None:
    _distinct((slot.actor for slot in round_.slots), "a place in the round")
    _need(all(slot.actor in everyone for slot in round_.slots), "the round has a stranger in it")
    cards = [slot.card for slot in round_.slots if slot.card is not None]
    _distinct(cards, "a card")
    _need(set(cards) <= set(state.drawn), "a card is both in a hand and in the deck")
    _need(round_.phase != "declaring" or not cards, "cards were dealt before the declarations")
    _need(round_.phase != "trading" or len(cards) == len(round_.slots), "a trader has no card")


def check(state: State) -> None:
    _check_people(state)
    everyone = {actor.id for actor in cast.everyone(state)}
    seen = {actor.id for actor in cast.everyone(state) if not cast.is_hidden(actor)}
    characters = {character.id for character in state.characters}
    _need(state.in_plot or not state.in_session, "a play session runs outside any plot")
    _need(state.in_session or not state.scene, "a scene is open outside any play session")
    _distinct(state.drawn, "a card")
    _distinct((contest.id for contest in state.contests), "a roll")
    for contest in state.contests:
        _check_contest(contest, seen, everyone)
    if state.round:
        _check_round(state, state.round, everyone)
    if state.clash:
        _distinct((bidder.actor for bidder in state.clash.bidders), "a bidder")
        _need(not all(bidder.bid for bidder in state.clash.bidders), "both bids lie unopened")
        for bidder in state.clash.bidders:
            known = bidder.actor in seen and cast.actor_of(state, bidder.actor).abilities
            _need(cast.named(known or [], bidder.ability), "a bid is for an unknown ability")
    askers = state.scene.askers if state.scene else []
    named = [asker.character for asker in askers] + [call.character for call in state.calls]
    named += [each.character for each in state.claims] + [p.character for p in state.proposals]
    _need(set(named) <= characters, "a step waits on an unknown character")
    speakers = [use.actor for use in state.uses] + [words.speaker for words in state.words]
    _need(set(speakers) <= seen, "an ability or a description belongs to a stranger")
    check_desk(state)
