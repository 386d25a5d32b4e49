"""The GM plays, skips or rules on any step of the present scene."""

from collections.abc import Iterator

from gamenight.core import (
    GM,
    Chapter,
    Choice,
    Command,
    Context,
    Flag,
    Offer,
    Pick,
    Refusal,
    Seat,
    refuse,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.d20.chapters.campaign import why_busy
from gamenight.games.d20.chapters.checks import CallCheck, call_check, check_parts, why_no_call
from gamenight.games.d20.chapters.fight.rounds import StartFight, start_fight, why_no_fight
from gamenight.games.d20.model import occasions, odds
from gamenight.games.d20.model.choices import hero_choices
from gamenight.games.d20.model.heroes.party import chosen_heroes, standing
from gamenight.games.d20.model.story import playing, polls
from gamenight.games.d20.model.story.beats import play_beats
from gamenight.games.d20.model.story.cues import cue
from gamenight.games.d20.model.story.memory import filled_line, memory_of
from gamenight.games.d20.model.story.scenes import due, find_step, present, run_from, steps_of
from gamenight.games.d20.model.story.wording import describe_step, difficulty_of
from gamenight.games.d20.state import Encounter, Hero, State
from gamenight.games.d20.state.limits import HeroIds
from gamenight.games.d20.state.progress import Attempt
from gamenight.games.d20.state.script import (
    AskStep,
    Beat,
    CheckStep,
    ChoiceStep,
    FightStep,
    SceneStep,
    StepIndex,
)
from gamenight.games.d20.state.terms import Ability

chapter = Chapter[State]()


class PlayStep(Command):
    """Play a step of the present scene, in its turn or out of it, whatever its condition.

    `heroes` are those who make its check, or the one who is asked its question.
    """

    step: StepIndex
    heroes: HeroIds = []


class SkipStep(Command):
    """Pass over the step that the scene asks for next."""


class SettleStep(Command):
    """Rule that a check or the fight succeeds or fails, without dice, and play its results."""

    step: StepIndex
    success: bool = True


def why_not_play(state: State, scene: Encounter, step: SceneStep) -> str:
    if isinstance(step, FightStep):
        return why_no_fight(state, scene)
    if isinstance(step, CheckStep):
        # A check may be called in the fight, as to talk a foe down.
        heroes = standing(state)
        return why_no_call(state, heroes) if heroes else "No hero is standing."
    if isinstance(step, ChoiceStep) and not polls.open_options(state, step):
        return "None of those choices is open to this party."
    return why_busy(state)


@chapter.rule
def play_step(state: State, seat: Seat, command: PlayStep, ctx: Context) -> None:
    seat.must_be_host("play a scene's step")
    _, scene = present(state)
    step = find_step(state, command.step)
    refuse(why_not_play(state, scene, step))
    heroes = chosen_heroes(state, command.heroes) if command.heroes else []
    playing.drop_pending(state)
    playing.reach(state, command.step, ctx)
    match step:
        case Beat():
            _tell(state, command.step, step, ctx)
        case CheckStep():
            _call(state, seat, command.step, step, heroes, ctx)
        case AskStep():
            polls.ask(state, command.step, step, next(iter(heroes), None), ctx)
        case ChoiceStep():
            polls.offer_choices(state, command.step, step, ctx)
        case FightStep():
            start_fight(state, seat, StartFight(scene.id), ctx)


def _tell(state: State, index: int, beat: Beat, ctx: Context) -> None:
    at, scene = present(state)
    run = run_from(scene.steps, index)
    beats = due(memory_of(state), run) or [beat]
    at.done |= {index + n: "done" for n, each in enumerate(run) if each in beats}
    at.step = max(at.step, index + len(run))
    ctx.reveal()
    play_beats(state, beats, ctx)


def _best(state: State, hero: Hero, check: CheckStep) -> tuple[Ability, int]:
    """The ability that the hero would use for the check, and its bonus."""
    bonuses = {each: odds.total(check_parts(state, hero, each)) for each in check.abilities}
    return max(bonuses.items(), key=lambda each: each[1])


def usual_checkers(state: State, check: CheckStep) -> list[Hero]:
    def fitness(hero: Hero) -> tuple[int, bool, bool]:
        # Among equals a player's hero rolls, and then one who did not make the last check.
        has_player = bool(hero.seat) and not hero.computer
        return _best(state, hero, check)[1], has_player, hero.name != state.progress.hero

    return standing(state) if check.everyone else [max(standing(state), key=fitness)]


def _call(
    state: State, seat: Seat, index: int, check: CheckStep, heroes: list[Hero], ctx: Context
) -> None:
    heroes = heroes or usual_checkers(state, check)
    waiting = len(state.calls)
    why = filled_line(state, check.why, NAME_LENGTH)
    difficulty = difficulty_of(state, check)
    for ability in check.abilities:
        if ids := [hero.id for hero in heroes if _best(state, hero, check)[0] == ability]:
            call_check(state, seat, CallCheck(ability, difficulty, heroes=ids, why=why), ctx)
    state.progress.attempt = Attempt(index, [call.id for call in state.calls[waiting:]])


def _step_to_skip(state: State) -> int | None:
    progress = state.progress
    if state.fight:
        return None
    if pending := progress.attempt or progress.vote:
        return pending.step
    coming = cue(state)
    return coming.step if coming else None


@chapter.rule
def skip_step(state: State, seat: Seat, command: SkipStep, ctx: Context) -> None:
    seat.must_be_host("skip a step")
    index = _step_to_skip(state)
    if index is None:
        raise Refusal("The scene has no step to skip now.")
    _, scene = present(state)
    playing.drop_pending(state)
    playing.reach(state, index + (len(run_from(scene.steps, index)) or 1), ctx)
    ctx.tell(GM, f"Skipped: {describe_step(state, scene, find_step(state, index))}.")


def why_not_settle(state: State, step: SceneStep) -> str:
    if not isinstance(step, CheckStep | FightStep):
        return "Only a check or a fight succeeds or fails."
    return why_busy(state)


@chapter.rule
def settle_step(state: State, seat: Seat, command: SettleStep, ctx: Context) -> None:
    seat.must_be_host("rule on a step")
    step = find_step(state, command.step)
    refuse(why_not_settle(state, step))
    playing.drop_pending(state)
    if isinstance(step, FightStep):
        playing.settle_fight(state, "won" if command.success else "lost", ctx)
    else:
        playing.settle_check(state, command.step, [], ctx, success=command.success)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host or not state.progress.at:
        return
    _, scene = present(state)
    now = occasions.story(state)
    steps = [
        (Choice(index, describe_step(state, scene, step)), step)
        for index, step in enumerate(steps_of(scene))
    ]
    if playable := [choice for choice, step in steps if not why_not_play(state, scene, step)]:
        heroes = standing(state)
        who = Pick("heroes", "Who, if not the usual", hero_choices(heroes), most=len(heroes))
        yield Offer.of(PlayStep, "Play a step", Pick("step", "Step", playable), who, answers=now)
    if open_to_ruling := [choice for choice, step in steps if not why_not_settle(state, step)]:
        which = Pick("step", "Step", open_to_ruling)
        success = Flag("success", "It succeeds", value=True)
        yield Offer.of(SettleStep, "Rule without dice", which, success, answers=now)
    if _step_to_skip(state) is not None:
        yield Offer.of(SkipStep, "Skip it", answers=now)
