"""After the dice fall: rerolling, standing, and failing by choice."""

from collections.abc import Iterator
from typing import Any

from gamenight.core import (
    EVERYONE,
    Chapter,
    Choice,
    Command,
    Context,
    Id,
    Name,
    Offer,
    Pick,
    Refusal,
    Seat,
    Wait,
    refuse,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import abilities, purse
from gamenight.games.minimus.model.rolls import contests, details, penalties, rolling
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Actor, Goal
from gamenight.games.minimus.state.steps import Contest, GoalIds, Ids, Part, Side

chapter = Chapter[State]()


class Reroll(Command):
    """Reroll, and keep the better try. `roll` is by default the seat's latest.

    It spends a general bennie or, for a roll that serves `goal`, leans on a goal bennie.
    """

    goal: Id | None = None
    roll: Id | None = None
    actor: Id | None = None


class Stand(Command):
    """Keep your total in an opposed roll. `roll` is by default the seat's latest."""

    roll: Id | None = None
    actor: Id | None = None


class Resist(Command):
    """The side that was rolled against works in details, cancels a penalty, or both."""

    details: Ids = []
    cancel_with: Name | None = None
    goals: GoalIds = []
    roll: Id | None = None
    actor: Id | None = None


class ChooseToFail(Command):
    """Fail a roll, whatever its die says. `roll` is by default the seat's latest."""

    roll: Id | None = None
    actor: Id | None = None


class SettleRoll(Command):
    """The GM lets both sides stand."""

    roll: Id


def _changed(state: State, ctx: Context, contest: Contest, side: Side) -> None:
    """Lands a roll whose numbers changed. Whoever stood on the old ones may think again."""
    for other in contest.sides:
        if other is not side and not contest.settled:
            other.stands = False
    contests.land(state, ctx, contest)


def why_not_reroll(contest: Contest, side: Side, resumed: bool = False) -> str:
    # A real die that was picked up in time counts, though the roll was settled meanwhile.
    if not contests.is_open(contest, side) and not resumed:
        return "That roll is settled, and can no longer be rerolled."
    return "No reroll can beat a 20." if contests.kept(side) == 20 else ""


def why_not_lean_on(side: Side, goal: Goal) -> str:
    return (
        "" if contests.goal_rerolls(side, goal) else "That goal has no reroll left for this roll."
    )


@chapter.rule
def reroll(state: State, seat: Seat, command: Reroll, ctx: Context) -> None:
    latest, _, _ = contests.my_side(state, seat, command.roll, command.actor)
    contest, side, actor = contests.my_side(state, seat, ctx.hold("roll", latest.id), command.actor)
    refuse(why_not_reroll(contest, side, ctx.resumed))
    if command.goal:
        goal = lookup.get(actor.goals, command.goal, "goal")
        refuse(why_not_lean_on(side, goal))
        side.goal_rerolls.append(goal.id)
        does = f"rerolls {side.skill} for the goal “{goal.text}”"
    else:
        purse.pay(actor, 1, "A reroll")
        does = f"spends a bennie to reroll {side.skill}"
    before = contests.kept(side)
    side.stands = False
    rolling.throw(ctx, actor, side, " reroll", len(side.tries[0]))
    contests.tell_side(state, ctx, contest, side, does, rule="rerolls")
    if contests.kept(side) > before:
        if contest.settled and len(contest.sides) == 2 and not contest.blow:
            text = f"After all: {contests.verdict(state, contest)}."
            ctx.tell(EVERYONE, text, kind="result", rule="opposed")
        _changed(state, ctx, contest, side)


def why_not_stand(contest: Contest, side: Side | None = None) -> str:
    """Why this side cannot stand or, with none named, why the GM cannot let both stand."""
    return "That roll already stands." if contest.settled or (side and side.stands) else ""


@chapter.rule
def stand(state: State, seat: Seat, command: Stand, ctx: Context) -> None:
    in_hand = state.in_hand
    contest, side, actor = contests.my_side(state, seat, command.roll, command.actor)
    refuse(why_not_stand(contest, side))
    if in_hand == contest.id:
        ctx.carry_on()
    side.stands = True
    ctx.tell(EVERYONE, f"{actor.name} keeps the {contests.total(side)}.", rule="opposed")


def why_not_resist(contest: Contest, side: Side, *, with_details: bool) -> str:
    had_its_say = side is contest.sides[0] or (side.described and with_details)
    if had_its_say or not contests.is_open(contest, side):
        return "It is too late to add to that roll."
    return ""


@chapter.rule
def resist(state: State, seat: Seat, command: Resist, ctx: Context) -> None:
    contest, side, actor = contests.my_side(state, seat, command.roll, command.actor)
    refuse(why_not_resist(contest, side, with_details=bool(command.details)))
    if not (command.details or command.cancel_with):
        raise Refusal("Choose a detail or an ability, or keep the result.")
    side.parts += [Part(each.text, 1) for each in details.chosen(state, actor, command.details)]
    details.use_up(state, actor, command.details)
    if command.details:
        side.described = True
    if command.cancel_with:
        refuse(cast.why_not_able(actor))
        penalties.cancel_penalty(state, ctx, actor, side, command.cancel_with, command.goals)
    contests.tell_side(state, ctx, contest, side, "improves the roll", rule="details")
    _changed(state, ctx, contest, side)


def why_not_fail(state: State, contest: Contest, side: Side) -> str:
    """Why it is too late to fail: after a narration, a death or the roller's next roll."""
    latest = contests.latest_by(state, contest.sides[0].actor)
    if contest is latest or contest.held or contest.secret:
        told = any(each.words is not None for each in contest.sides)
        dead = any(cast.actor_of(state, each.actor).condition == "dead" for each in contest.sides)
        if not (side.gives_in or told or dead):
            return ""
    return "The story has moved on from that roll."


@chapter.rule
def choose_to_fail(state: State, seat: Seat, command: ChooseToFail, ctx: Context) -> None:
    contest, side, actor = contests.my_side(state, seat, command.roll, command.actor)
    refuse(why_not_fail(state, contest, side))
    side.gives_in = True
    text = f"{actor.name} chooses to fail, whatever the die says."
    ctx.tell(contests.audience(contest), text, kind="result", rule="failure")
    contests.land(state, ctx, contest)


@chapter.rule
def settle_roll(state: State, seat: Seat, command: SettleRoll, ctx: Context) -> None:
    seat.must_be_host("settle someone else's roll")
    contest = lookup.get(state.contests, command.roll, "roll on the table")
    refuse(why_not_stand(contest))
    if state.in_hand == contest.id:
        ctx.carry_on()
    state.in_hand = contest.id
    ctx.tell(EVERYONE, "The GM lets the dice stand.", rule="opposed")
    contests.settle(state, ctx, contest)


def _as_it_stands(contest: Contest) -> str:
    """Names the roll at these totals. Whoever stands does so on them, and on no later ones."""
    return ":".join([contest.id, *(str(contests.total(side)) for side in contest.sides)])


@chapter.waits(urgency=4)
def waits(state: State) -> Iterator[Wait]:
    for contest in state.contests:
        awaited = [side for side in contest.sides if contests.is_awaited(state, contest, side)]
        seats = tuple(dict.fromkeys(cast.seat_of(cast.actor_of(state, s.actor)) for s in awaited))
        if seats:
            step = f"roll-{_as_it_stands(contest)}"
            yield Wait(step, seats, "to reroll or keep the result", SettleRoll(contest.id))


def _resisting(state: State, contest: Contest, side: Side, actor: Actor) -> Iterator[Offer]:
    which: dict[str, Any] = {"roll": contest.id, "actor": actor.id}
    if not why_not_resist(contest, side, with_details=True):
        for blank in details.blanks(details.at_hand(state, actor)):
            blank.least = 1
            blank.optional = False
            yield Offer.of(Resist, "Use a detail, for +1", blank, **which)
    if not contests.may_cancel(contest, actor, side):
        return
    which["answers"] = abilities.occasion(state, actor)
    if usable := abilities.affordable(actor):
        yield Offer.of(Resist, "Cancel the penalty", Pick("cancel_with", "With", usable), **which)
    costly = [Choice(each.name, each.name) for each in actor.abilities if abilities.fee(each)]
    for goal in (each for each in actor.goals if each.bennies and costly):
        label = f"Cancel it with a bennie from “{goal.text}”"
        yield Offer.of(Resist, label, Pick("cancel_with", "With", costly), goals=[goal.id], **which)


def _failing_on_purpose(contest: Contest, side: Side) -> str:
    if not contest.blow:
        return "Fail on purpose"
    return "Miss on purpose" if side is contest.sides[0] else "Let it hit"


def _choices(state: State, contest: Contest, side: Side, actor: Actor) -> Iterator[Offer]:
    which: dict[str, Any] = {"roll": contest.id, "actor": actor.id}
    if not why_not_reroll(contest, side):
        this_try = f"{contest.id}:{actor.id}:{len(side.tries)}"
        if actor.bennies:
            yield Offer.of(Reroll, "Spend a bennie to reroll", answers=this_try, **which)
        for goal in actor.goals:
            if not why_not_lean_on(side, goal):
                label = f"Reroll free, if it is for “{goal.text}”"
                yield Offer.of(Reroll, label, goal=goal.id, answers=this_try, **which)
    if contests.is_awaited(state, contest, side):
        label = f"Keep the {contests.total(side)}"
        yield Offer.of(Stand, label, answers=_as_it_stands(contest), **which)
    if not why_not_resist(contest, side, with_details=False):
        yield from _resisting(state, contest, side, actor)
    if not why_not_fail(state, contest, side) and not contests.fails(contest, side):
        yield Offer.of(ChooseToFail, _failing_on_purpose(contest, side), **which)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    for contest in contests.on_show(state, seat):
        if seat.is_host and not why_not_stand(contest):
            now = _as_it_stands(contest)
            yield Offer.of(SettleRoll, "Let the dice stand", roll=contest.id, answers=now)
        for side in contest.sides:
            actor = cast.actor_of(state, side.actor)
            if cast.plays(seat, actor) and actor.condition != "dead":
                yield from _choices(state, contest, side, actor)
