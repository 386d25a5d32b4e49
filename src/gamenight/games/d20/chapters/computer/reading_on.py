"""Without a GM, people move the story on: the computer never takes unread text off the screen."""

from collections.abc import Iterator

from gamenight.core import (
    COMPUTER_GM,
    EVERYONE,
    Chapter,
    Command,
    Context,
    Offer,
    Seat,
    Wait,
    listed,
    refuse,
)
from gamenight.games.d20.chapters.campaign import why_busy
from gamenight.games.d20.chapters.story.choices import TakeChoice, take_choice
from gamenight.games.d20.chapters.story.steps import usual_checkers
from gamenight.games.d20.model import computer, occasions
from gamenight.games.d20.model.story import polls
from gamenight.games.d20.model.story.cues import Cue, cue
from gamenight.games.d20.model.story.scenes import find_step
from gamenight.games.d20.state import State
from gamenight.games.d20.state.script import CheckStep

chapter = Chapter[State]()


class ReadOn(Command):
    """Any player says that the table has read what is shown, so the computer may go on."""


class DecideNow(Command):
    """A player who has voted closes the vote, without those who have not."""


def note_whether_reading(state: State) -> None:
    """Saves the answer, so that what players are offered depends on nothing that lies ahead."""
    coming = cue(state) if computer.is_gm(state) and not state.fight else None
    state.computer.reading = bool(
        coming
        and not coming.waits
        and state.computer.heard != occasions.story(state)
        and _needs_a_tap(state, coming)
    )


def _needs_a_tap(state: State, coming: Cue) -> bool:
    if coming.kind in ("ask", "choose", "verdict", "rally"):
        return False
    if coming.kind == "next_session":
        return True
    told = state.progress.told
    if told and told[-1].kind in ("answer", "choice"):
        return False  # People have just decided something, and nothing has been said since.
    if coming.kind == "tell" and not (told or state.scene.text or state.progress.recap):
        return False  # The scene has only its title so far.
    if coming.kind == "check" and coming.step is not None:
        check = find_step(state, coming.step)
        assert isinstance(check, CheckStep)
        # A person's own roll does as well as a tap.
        return all(computer.plays(state, hero) for hero in usual_checkers(state, check))
    return True


def why_not_read_on(state: State) -> str:
    return "" if state.computer.reading else "The story is not waiting for that now."


@chapter.rule
def read_on(state: State, seat: Seat, command: ReadOn, ctx: Context) -> None:
    refuse(why_not_read_on(state))
    state.computer.heard = occasions.story(state)


def why_not_decide(state: State, seat: Seat) -> str:
    poll = state.progress.vote
    if not computer.is_gm(state):
        return "The GM closes the vote."
    if not poll:
        return "There is no choice to make now."
    if all(ballot.seat != seat.id for ballot in poll.ballots):
        return "Choose first."
    return why_busy(state)


@chapter.rule
def decide_now(state: State, seat: Seat, command: DecideNow, ctx: Context) -> None:
    refuse(why_not_decide(state, seat))
    assert state.progress.vote
    if others := listed(map(ctx.name_of, polls.yet_to_vote(state, state.progress.vote))):
        ctx.tell(EVERYONE, f"{seat.name} moves on without waiting for {others}.")
    take_choice(state, COMPUTER_GM, TakeChoice(), ctx)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    progress = state.progress
    if not why_not_read_on(state):
        label = "Go on" if progress.trail else "Begin"
        if progress.closed:
            label = "Begin the next evening"
        yield Offer.of(ReadOn, label, answers=occasions.story(state))
    if progress.vote and not why_not_decide(state, seat):
        yield Offer.of(DecideNow, "Go on without the others", answers=progress.vote.id)


@chapter.waits()
def waits(state: State) -> Iterator[Wait]:
    if not state.computer.reading:
        return
    readers = tuple(polls.voters(state))
    what = "to go on with the story"
    if state.progress.closed:
        what = "to begin the next evening"
    elif not state.progress.trail:
        what = "to begin" if readers else "to pick a hero"
    yield Wait(f"read-{occasions.story(state)}", readers, what, ReadOn())
