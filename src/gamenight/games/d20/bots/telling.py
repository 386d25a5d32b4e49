"""The computer as GM between fights. It follows the story's cues, as a human GM's page does."""

from gamenight.games.d20.bots.move import AT_ONCE, BEAT, BRIEF, Move
from gamenight.games.d20.chapters.computer.asking_the_gm import RestNow, why_no_rest
from gamenight.games.d20.chapters.heroes.roster import RetireHero
from gamenight.games.d20.chapters.heroes.things import HandOver
from gamenight.games.d20.chapters.story.choices import TakeChoice
from gamenight.games.d20.chapters.story.questions import SkipQuestion
from gamenight.games.d20.chapters.story.scenes import GoOn
from gamenight.games.d20.chapters.story.successors import ReplaceHero, why_no_successor
from gamenight.games.d20.model import computer, occasions
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import party
from gamenight.games.d20.model.heroes.thing_bonuses import gain
from gamenight.games.d20.model.story import polls
from gamenight.games.d20.model.story.cues import Cue, cue
from gamenight.games.d20.state import State

# Shares of hit points below which the party rests: any one hero's, and their average.
ONE_NEEDS_REST = 0.45
ALL_NEED_REST = 0.72


def story_move(state: State) -> Move | None:
    if state.fight or not (coming := cue(state)):
        return None
    if coming.waits:
        return _without_the_absent(state, coming)
    if coming.kind in ("open", "return") and _needs_rest(state):
        return Move(RestNow(), BRIEF)
    if state.computer.reading:
        return None
    if coming.kind in ("open", "next_session") and (heir := _replace_the_dead(state)):
        return heir
    if coming.kind == "open" and (taking := _take_from_the_pack(state)):
        return taking
    if state.computer.heard == occasions.story(state):
        return Move(GoOn(), AT_ONCE)
    # A new scene clears the screen, so everyone first gets to see how the vote went.
    return Move(GoOn(), BEAT if coming.kind == "open" else BRIEF)


def _without_the_absent(state: State, coming: Cue) -> Move | None:
    """Settles what waited only for someone who has since left, or handed their hero over."""
    poll = state.progress.vote
    question = state.progress.question
    if coming.kind == "vote" and poll and poll.ballots and not polls.yet_to_vote(state, poll):
        return Move(TakeChoice(), BRIEF)
    if coming.kind == "answer" and question:
        hero = polls.asked_of(state, question)
        if hero and hero.seat and hero.computer and polls.voters(state):
            return Move(SkipQuestion(), BRIEF)
    return None


def _needs_rest(state: State) -> bool:
    """Judged by the party's wounds alone, so that a breather betrays no fight ahead."""
    if why_no_rest(state) or not state.house.rest.percent:
        return False
    shares = [hero.hp / sheet.max_hp(state, hero) for hero in party(state)]
    return min(shares) < ONE_NEEDS_REST or sum(shares) / len(shares) < ALL_NEED_REST


def _take_from_the_pack(state: State) -> Move | None:
    """Only as a scene ends, so that people have had the first pick."""
    companions = [hero for hero in party(state) if not hero.seat]
    for thing in state.pack:
        takers = [hero for hero in companions if thing.heals or thing.cures or gain(hero, thing)]
        is_cursed = any(value < 0 for value in thing.bonuses.values())
        if takers and not is_cursed:
            taker = max(takers, key=lambda hero: (gain(hero, thing), -len(hero.things)))
            return Move(HandOver(thing.id, taker.id), AT_ONCE)
    return None


def _replace_the_dead(state: State) -> Move | None:
    """A player decides for their own hero, and may rather roll another or claim a companion."""
    for hero in state.heroes:
        if computer.plays(state, hero) and not why_no_successor(state, hero):
            return Move(ReplaceHero(hero.id), AT_ONCE)
        if hero.health == "dead" and not hero.seat:
            return Move(RetireHero(hero.id), AT_ONCE)
    return None
