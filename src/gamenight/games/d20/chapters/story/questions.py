"""Players answer a scene's questions, and the GM corrects what the story remembers."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    GM,
    Chapter,
    Choice,
    Command,
    Context,
    Flag,
    Forbidden,
    Line,
    Name,
    Offer,
    Pick,
    Refusal,
    Seat,
    Text,
    Wait,
    as_markdown,
    one_line,
)
from gamenight.core.records import NAME_LENGTH, PROSE_LENGTH
from gamenight.games.d20.chapters.notes import why_no_room
from gamenight.games.d20.model.story import memory
from gamenight.games.d20.model.story.beats import announce, keep_in_mind
from gamenight.games.d20.model.story.memory import key_of
from gamenight.games.d20.model.story.polls import answerer, asked_of, may_answer
from gamenight.games.d20.state import Note, State
from gamenight.games.d20.state.progress import MAX_ANSWERS, Answer, Question

chapter = Chapter[State]()


class AnswerQuestion(Command):
    """Answer the scene's question, with a ready answer or in your own words."""

    text: Line


class SkipQuestion(Command):
    """Leave the scene's question unanswered."""


class CorrectMemory(Command):
    """The GM makes the story remember something, or forget it."""

    name: Name
    remembered: bool = True


class CorrectAnswer(Command):
    """The GM changes the answer that later text brings back. Without `text`, it is forgotten."""

    name: Name
    text: Line = ""


def _take_question(state: State, seat: Seat) -> Question:
    if not (question := state.progress.question):
        raise Refusal("That question has already been settled.")
    if not may_answer(state, seat, question):
        raise Forbidden("That question is for another player.")
    state.progress.question = None
    state.progress.moves += 1
    return question


def _keep_answer(state: State, name: str, text: str, by: str) -> None:
    answers = [each for each in state.progress.answers if key_of(each.name) != key_of(name)]
    # It will stand in the middle of later sentences.
    if phrase := text.rstrip(". "):
        answers.append(Answer(name, phrase, by))
    state.progress.answers = answers[-MAX_ANSWERS:]


@chapter.rule
def answer_question(state: State, seat: Seat, command: AnswerQuestion, ctx: Context) -> None:
    question = _take_question(state, seat)
    if not (text := one_line(command.text)):
        raise Refusal("Tap an answer or type one, or skip the question.")
    hero = asked_of(state, question)
    by = hero.name if hero and (seat.is_host or hero.seat == seat.id) else seat.name
    if question.name.strip():
        _keep_answer(state, question.name, text, by)
    announce(state, "answer", f"{question.text} {by}: “{text}”", ctx)
    if not why_no_room(state, secret=False):
        title = text[:1].upper() + text[1:]
        if len(title) > NAME_LENGTH:
            title = f"{title[: NAME_LENGTH - 1]}…"
        words = f"*{as_markdown(question.text)}*\n\n{as_markdown(text)}"
        note = Note(ctx.new_id(), title[:NAME_LENGTH], words[:PROSE_LENGTH], seat.id, author=by)
        state.notes.append(note)


@chapter.rule
def skip_question(state: State, seat: Seat, command: SkipQuestion, ctx: Context) -> None:
    _take_question(state, seat)
    ctx.tell(EVERYONE, "The question is left open.", rule="world")


@chapter.rule
def correct_memory(state: State, seat: Seat, command: CorrectMemory, ctx: Context) -> None:
    seat.must_be_host("correct what is remembered")
    keep_in_mind(state, command.name.strip(), ctx, is_so=command.remembered)
    state.progress.moves += 1


@chapter.rule
def correct_answer(state: State, seat: Seat, command: CorrectAnswer, ctx: Context) -> None:
    seat.must_be_host("correct an answer")
    old = memory.answer_to(state, command.name)
    text = one_line(command.text)
    _keep_answer(state, command.name, text, old.by if old else "")
    now = f"is now “{text}”" if text else "is forgotten"
    ctx.tell(GM, f"The answer for “{command.name}” {now}.", kind="correction", rule="corrections")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    question = state.progress.question
    if question and may_answer(state, seat, question):
        text = Text("text", question.text, suggestions=tuple(question.answers))
        yield Offer.of(AnswerQuestion, "Answer", text, seen_by="everyone", answers=question.id)
        yield Offer.of(SkipQuestion, "Skip the question", answers=question.id)
    if not seat.is_host:
        return
    if state.progress.trail:
        name = Text("name", "What", max_length=NAME_LENGTH)
        remembered = Flag("remembered", "It is so", value=True)
        yield Offer.of(CorrectMemory, "Correct what is remembered", name, remembered)
    if names := dict.fromkeys(step.name for step in memory.questions(state)):
        which = Pick("name", "Question", [Choice(each, each) for each in names])
        text = Text("text", "Answer", optional=True)
        yield Offer.of(CorrectAnswer, "Correct an answer", which, text)


@chapter.waits()
def waits(state: State) -> Iterator[Wait]:
    if (question := state.progress.question) and not state.fight:
        seats = (answerer(state, question),)
        yield Wait(f"ask-{question.id}", seats, "to answer a question", SkipQuestion())
