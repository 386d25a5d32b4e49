"""Questions and choices that are put to the players."""

from collections import Counter

from gamenight.core import EVERYONE, HOST, Context, Seat, listed
from gamenight.games.d20.model.heroes.party import party
from gamenight.games.d20.model.story.beats import announce, note_deed
from gamenight.games.d20.model.story.memory import filled_line, memory_of
from gamenight.games.d20.model.story.playing import finish
from gamenight.games.d20.model.story.scenes import present, steps_of
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.progress import Poll, Question
from gamenight.games.d20.state.script import AskStep, ChoiceStep


def _played_by_people(state: State) -> list[Hero]:
    return [hero for hero in party(state) if hero.seat and not hero.computer]


def asked_of(state: State, question: Question) -> Hero | None:
    return next((hero for hero in state.heroes if hero.id == question.hero), None)


def answerer(state: State, question: Question) -> str:
    hero = asked_of(state, question)
    return hero.seat if hero and hero.seat and not hero.computer else HOST


def may_answer(state: State, seat: Seat, question: Question) -> bool:
    """A question for a hero whom no player runs now is open to all."""
    return seat.is_host or answerer(state, question) in (seat.id, HOST)


def ask(state: State, index: int, step: AskStep, hero: Hero | None, ctx: Context) -> None:
    """Without a hero, it is the next player's turn to be asked."""
    progress = state.progress
    at, _ = present(state)
    heroes = _played_by_people(state) or party(state)
    if not hero and heroes:
        hero = heroes[progress.asked % len(heroes)]
    progress.asked += 1
    finish(state, index, "done", [], ctx)
    progress.question = Question(
        id=ctx.new_id(),
        text=filled_line(state, step.question),
        answers=[filled_line(state, answer) for answer in step.answers],
        hero=hero.id if hero else "",
        name=step.name,
        scene=at.scene,
    )
    whom = f" for {hero.name}" if hero else ""
    ctx.tell(EVERYONE, f"A question{whom}: {progress.question.text}", rule="world")


def open_options(state: State, step: ChoiceStep) -> list[int]:
    memory = memory_of(state)
    return [index for index, option in enumerate(step.options) if memory.holds(option.when)]


def offer_choices(state: State, index: int, step: ChoiceStep, ctx: Context) -> None:
    sources = open_options(state, step)
    labels = [filled_line(state, step.options[source].label) for source in sources]
    state.progress.vote = Poll(ctx.new_id(), index, labels, sources)
    ctx.reveal()
    ctx.tell(EVERYONE, f"The party must choose: {listed((f'“{each}”' for each in labels), 'or')}.")


def voters(state: State) -> list[str]:
    """The seats whose votes are awaited. Any other player's counts too, if it is in time."""
    return list(dict.fromkeys(hero.seat for hero in _played_by_people(state)))


def yet_to_vote(state: State, poll: Poll) -> list[str]:
    voted = {ballot.seat for ballot in poll.ballots}
    return [seat for seat in voters(state) if seat not in voted]


def leader(poll: Poll) -> int:
    """The step's option with the most votes. A tie goes to the one that was voted for first."""
    counts = Counter(ballot.option for ballot in poll.ballots)
    return poll.sources[counts.most_common(1)[0][0] if counts else 0]


def choose(state: State, index: int, source: int, ctx: Context) -> None:
    _, scene = present(state)
    step = steps_of(scene)[index]
    assert isinstance(step, ChoiceStep)
    option = step.options[source]
    label = filled_line(state, option.label)
    state.progress.vote = None
    announce(state, "choice", f"The party chooses: {label}", ctx)
    note_deed(state, label)
    finish(state, index, "done", option.results, ctx)
