"""Using a skill, against a target number or against someone."""

from collections.abc import Iterator
from fractions import Fraction

from gamenight.core import (
    Chapter,
    Command,
    Context,
    Flag,
    Id,
    Name,
    Offer,
    Pick,
    Refusal,
    Seat,
    Text,
    refuse,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.rolls import contests, odds, penalties, previews, rolling
from gamenight.games.minimus.model.rolls.numbers import MEDIC, MEDIC_HEALS, USUAL_TARGET
from gamenight.games.minimus.model.rolls.previews import RollPreview
from gamenight.games.minimus.model.rolls.rolling import Situation
from gamenight.games.minimus.model.wording import name_key
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Actor
from gamenight.games.minimus.state.steps import Call, Contest, GoalIds, Ids, Side, Target

chapter = Chapter[State]()


class Check(Command):
    """Roll a skill against a target number: by default what the GM called for, or else 12.

    `details` are the ids of details to work in, and `cancel_with` names a special ability that
    cancels a penalty. With `fail` no die is rolled. With `patient` a Medic roll heals a level 1
    wound.
    """

    skill: Name
    target: Target | None = None
    details: Ids = []
    situation: Situation = 0
    cancel_with: Name | None = None
    goals: GoalIds = []
    patient: Id | None = None
    fail: bool = False
    secret: bool = False
    actor: Id | None = None


class Oppose(Command):
    """Roll a skill against someone, who rolls `their_skill`, or else the same skill."""

    skill: Name
    against: Id
    their_skill: Name | None = None
    details: Ids = []
    situation: Situation = 0
    cancel_with: Name | None = None
    goals: GoalIds = []
    actor: Id | None = None


def call_on(state: State, actor: Actor) -> Call | None:
    return next((call for call in state.calls if call.character == actor.id), None)


def _call_answered(state: State, actor: Actor, command: Check) -> Call | None:
    """The GM's call that this check answers. One in another skill, or against another target, does
    not.
    """
    call = call_on(state, actor)
    if not call or name_key(call.skill) not in ("", name_key(command.skill)):
        return None
    return call if command.target in (None, call.target) else None


def why_not_treat(patient: Actor) -> str:
    if any(wound.level == MEDIC_HEALS for wound in patient.wounds):
        return ""
    return f"Medic heals only level {MEDIC_HEALS} wounds, and {patient.name} has none."


def _must_be_treatable(state: State, seat: Seat, actor: Actor, command: Check) -> None:
    if not command.patient:
        return
    itself = command.patient == actor.id
    patient = actor if itself else cast.opponent(state, seat, actor, command.patient)
    if name_key(command.skill) != name_key(MEDIC):
        raise Refusal("It takes a Medic roll to treat a wound.")
    if command.secret or cast.is_hidden(actor):
        raise Refusal("A wound cannot be treated in secret.")
    refuse(why_not_treat(patient))


def _plan_check(
    state: State, seat: Seat, command: Check, resumed: bool = False
) -> tuple[Actor, Side, int]:
    """Who rolls, their side before the die, and the target number."""
    actor = rolling.roller(state, seat, command.actor, resumed)
    if command.secret and lookup.find(state.characters, actor.id):
        raise Refusal("Only an NPC's checks can be secret. A free roll in the chat can be, too.")
    if not resumed:
        _must_be_treatable(state, seat, actor, command)
    call = _call_answered(state, actor, command)
    called = call.target if call else USUAL_TARGET
    chosen = rolling.worked_in(state, actor, command.details, resumed)
    side = rolling.side_for(state, actor, command.skill, chosen, command.situation)
    return actor, side, called if command.target is None else command.target


@chapter.preview
def preview_check(state: State, seat: Seat, command: Check) -> RollPreview:
    actor, side, target = _plan_check(state, seat, command)
    notes = penalties.preview_cancelling(actor, side, command.cancel_with, command.goals)
    tries = [0, *previews.rerolls_of(actor)]
    chances = [
        Fraction(0) if command.fail else odds.check_odds(contests.bonus(side), target, rerolls)
        for rerolls in tries
    ]
    if _call_answered(state, actor, command):
        notes.append("This is the roll that the GM called for.")
    elif call := call_on(state, actor):
        notes.append(f"The GM's call for {call.skill or 'a roll'} against {call.target} stands.")
    preview = previews.preview_of(side, chances)
    preview.notes = notes
    preview.target = target
    return preview


@chapter.rule
def check(state: State, seat: Seat, command: Check, ctx: Context) -> None:
    actor, side, target = _plan_check(state, seat, command, ctx.resumed)
    call = _call_answered(state, actor, command)
    planned = Contest(ctx.new_id(), [side], target, secret=command.secret, aside=bool(call))
    planned.patient = command.patient
    contest = rolling.begin(state, ctx, planned, command.details)
    [side] = contest.sides
    patient = lookup.find(cast.everyone(state), contest.patient)
    if not patient or cast.is_hidden(patient) or contest.secret:
        contest.patient = None
    # A call that was made after the die fell is for another roll.
    answered = ctx.hold("call", call.id if call else None)
    if call and call.id == answered:
        state.calls.remove(call)
    penalties.cancel_before_roll(state, ctx, actor, side, command.cancel_with, command.goals)
    if command.fail:
        side.gives_in = True
        text = f"{actor.name} chooses to fail at {side.skill}."
        ctx.tell(contests.audience(contest), text, kind="result", rule="failure")
    else:
        rolling.throw(ctx, actor, side, f" against {contest.target}")
        contests.tell_side(state, ctx, contest, side, f"rolls {side.skill}", rule="checks")
    contests.settle(state, ctx, contest)


def why_not_oppose(actor: Actor) -> str:
    return f"Reveal {actor.name} first, or roll a secret check." if cast.is_hidden(actor) else ""


def _plan_opposed(
    state: State, seat: Seat, command: Oppose, resumed: bool = False
) -> tuple[Actor, Side, Actor, Side]:
    """Who rolls and their side before the dice, then the same for their opponent."""
    actor = rolling.roller(state, seat, command.actor, resumed)
    refuse(why_not_oppose(actor))
    other = rolling.rival(state, seat, actor, command.against, resumed)
    chosen = rolling.worked_in(state, actor, command.details, resumed)
    mine = rolling.side_for(state, actor, command.skill, chosen, command.situation)
    return actor, mine, other, rolling.side_for(state, other, command.their_skill or command.skill)


@chapter.preview
def preview_opposed(state: State, seat: Seat, command: Oppose) -> RollPreview:
    actor, mine, _, theirs = _plan_opposed(state, seat, command)
    notes = penalties.preview_cancelling(actor, mine, command.cancel_with, command.goals)
    edge = contests.bonus(mine) - contests.bonus(theirs)
    chances = [odds.opposed_odds(edge, n) for n in [0, *previews.rerolls_of(actor)]]
    preview = previews.preview_of(mine, chances, theirs)
    preview.notes = notes
    return preview


@chapter.rule
def oppose(state: State, seat: Seat, command: Oppose, ctx: Context) -> None:
    actor, mine, other, theirs = _plan_opposed(state, seat, command, ctx.resumed)
    theirs.described = False
    contest = rolling.begin(state, ctx, Contest(ctx.new_id(), [mine, theirs]), command.details)
    mine, theirs = contest.sides
    penalties.cancel_before_roll(state, ctx, actor, mine, command.cancel_with, command.goals)
    rolling.throw(ctx, actor, mine, f" against {other.name}")
    does = f"rolls {mine.skill} against {other.name}"
    contests.tell_side(state, ctx, contest, mine, does, rule="opposed")
    rolling.throw(ctx, other, theirs, f" against {actor.name}")
    contests.tell_side(state, ctx, contest, theirs, f"answers with {theirs.skill}", rule="opposed")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not (actors := rolling.rollers(state, seat)):
        return
    known = tuple(dict.fromkeys(skill.name for actor in actors for skill in actor.skills))
    skill = Text("skill", "Skill", next(iter(known), ""), max_length=NAME_LENGTH, suggestions=known)
    target = Pick("target", "Target", rolling.TARGET_CHOICES, optional=True)
    last = Flag("secret", "In secret") if seat.is_host else Flag("fail", "Choose to fail")
    now = rolling.occasion(state, cast.played_by(state, seat))
    common = rolling.common_blanks(state, seat, actors)
    yield Offer.of(Check, "Roll a check", skill, target, *common, last, answers=now)
    if not seat.is_host:
        hurt = [each for each in cast.on_stage(state) if not why_not_treat(each)]
        if hurt:
            patient = Pick("patient", "Patient", cast.choices(hurt))
            yield Offer.of(Check, "Treat a wound", patient, skill=MEDIC, answers=now)
    seen = [actor for actor in actors if not why_not_oppose(actor)]
    if seen and (others := rolling.foes(state, seat, seen)):
        theirs = Text("their_skill", "Their skill", optional=True, max_length=NAME_LENGTH)
        against = Pick("against", "Against", others)
        blanks = (skill, against, theirs, *rolling.common_blanks(state, seat, seen))
        yield Offer.of(Oppose, "Opposed roll", *blanks, answers=now)
