"""The players vote on a scene's choices, or the GM takes one for them."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    HOST,
    Chapter,
    Choice,
    Command,
    Context,
    Offer,
    Pick,
    Refusal,
    Seat,
    Wait,
    refuse,
)
from gamenight.games.d20.chapters.campaign import why_busy
from gamenight.games.d20.model import occasions
from gamenight.games.d20.model.story import playing, polls
from gamenight.games.d20.model.story.memory import filled_line
from gamenight.games.d20.model.story.scenes import find_step, present
from gamenight.games.d20.state import State
from gamenight.games.d20.state.limits import MAX_HEROES
from gamenight.games.d20.state.progress import Ballot
from gamenight.games.d20.state.script import ChoiceStep, OptionIndex, StepIndex

chapter = Chapter[State]()


class Vote(Command):
    """Vote for one of the `options` on offer, counted from 0. The last vote settles it."""

    option: OptionIndex


class TakeChoice(Command):
    """The GM takes an `option` of a `step`, whatever its condition, or else closes the vote."""

    step: StepIndex | None = None
    option: OptionIndex | None = None


def why_no_vote(state: State, seat: Seat) -> str:
    if not state.progress.vote:
        return "There is no choice to make now."
    if seat.is_host and seat.id not in polls.voters(state):
        return "The players vote, and the GM may choose for them."
    return why_busy(state)


@chapter.rule
def vote(state: State, seat: Seat, command: Vote, ctx: Context) -> None:
    refuse(why_no_vote(state, seat))
    poll = state.progress.vote
    assert poll
    if command.option >= len(poll.options):
        raise Refusal("There is no such choice.")
    others = [each for each in poll.ballots if each.seat != seat.id]
    poll.ballots = [*others, Ballot(seat.id, command.option)][-MAX_HEROES:]
    if len(polls.voters(state)) > 1:
        ctx.tell(EVERYONE, f"{seat.name} is for “{poll.options[command.option]}”.")
    if not polls.yet_to_vote(state, poll):
        polls.choose(state, poll.step, polls.leader(poll), ctx)


@chapter.rule
def take_choice(state: State, seat: Seat, command: TakeChoice, ctx: Context) -> None:
    seat.must_be_host("choose for the party")
    refuse(why_busy(state))
    poll = state.progress.vote
    index = poll.step if poll and command.step is None else command.step
    option = command.option
    if option is None and poll and poll.step == index:
        option = polls.leader(poll)
    if index is None or option is None:
        raise Refusal("Say which choice.")
    step = find_step(state, index)
    if not isinstance(step, ChoiceStep) or option >= len(step.options):
        raise Refusal("There is no such choice.")
    playing.drop_pending(state)
    polls.choose(state, index, option, ctx)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    poll = state.progress.vote
    if poll and not why_no_vote(state, seat):
        options = [Choice(index, label) for index, label in enumerate(poll.options)]
        yield Offer.of(Vote, "Choose", Pick("option", "Choice", options), answers=poll.id)
    if not seat.is_host or not state.progress.at or why_busy(state):
        return
    now = occasions.story(state)
    if poll:
        yield Offer.of(TakeChoice, "Close the vote", answers=now)
    for index, step in enumerate(present(state)[1].steps):
        if isinstance(step, ChoiceStep):
            labels = (filled_line(state, option.label) for option in step.options)
            which = Pick("option", "Choice", [Choice(*each) for each in enumerate(labels)])
            yield Offer.of(TakeChoice, "Choose for the party", which, step=index, answers=now)


@chapter.waits(urgency=1)
def waits(state: State) -> Iterator[Wait]:
    if (poll := state.progress.vote) and not why_busy(state):
        seats = tuple(polls.yet_to_vote(state, poll)) or (HOST,)
        yield Wait(f"vote-{poll.id}", seats, "to choose", TakeChoice())
