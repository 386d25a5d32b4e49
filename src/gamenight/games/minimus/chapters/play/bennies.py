"""Earning bennies: nominations, the GM's gifts, goals and flaws."""

from collections.abc import Iterator
from typing import Any

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Forbidden,
    Id,
    Line,
    Offer,
    Refusal,
    Seat,
    Text,
    refuse,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import claims, purse
from gamenight.games.minimus.model.limits import increment, why_no_room
from gamenight.games.minimus.model.rolls import contests
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import MAX_CLAIMS, State
from gamenight.games.minimus.state.people import Character, Goal
from gamenight.games.minimus.state.steps import Claim, Side

chapter = Chapter[State]()


class Nominate(Command):
    """Nominate another player's character for a bennie, which a third player or the GM seconds.

    It is for the failure in `roll`. With neither that nor a reason, it is for their latest.
    """

    character: Id
    reason: Line = ""
    roll: Id | None = None


class Second(Command):
    """Second a nomination or, as the GM, grant a bennie that a player asked for."""

    claim: Id


class Dismiss(Command):
    """Withdraw a nomination or a request for a bennie or, as the GM, turn one down."""

    claim: Id


class AwardBennie(Command):
    """The GM gives a character a bennie, with no vote."""

    character: Id
    reason: Line = ""


class ActOnGoal(Command):
    """From the GM this awards a goal bennie. From the goal's player it asks for one."""

    goal: Id
    character: Id | None = None


class PayFlaw(Command):
    """From the GM: this scene involves the flaw. From its player it asks the GM to say so."""

    character: Id | None = None


def why_not_ask(state: State, character: str, kind: str, goal: str | None = None) -> str:
    if claims.has_claim(state, character, kind, goal):
        return "That bennie has been asked for, and is waiting for an answer."
    return why_no_room(state.claims, MAX_CLAIMS, "open nominations")


def _add_claim(state: State, claim: Claim) -> None:
    refuse(why_not_ask(state, claim.character, claim.kind, claim.goal))
    state.claims.append(claim)


def _because(reason: str) -> str:
    return f": “{reason}”" if reason else "."


def _failures(state: State, character: str) -> dict[str, Side]:
    """Their side of each roll on the table that they failed, oldest first."""
    return {
        contest.id: side
        for contest in state.contests
        for side in contest.sides
        if side.actor == character and contest.settled and contests.fails(contest, side)
    }


def _latest_failure(state: State, character: str) -> str | None:
    """Their latest roll, if they failed it."""
    rolls = [c.id for c in state.contests if any(side.actor == character for side in c.sides)]
    return rolls[-1] if rolls and rolls[-1] in _failures(state, character) else None


def _failure_meant(state: State, character: Character, roll: str | None, reason: str) -> str | None:
    """The roll that a nomination is for, if it is for one. Each failure earns one bennie."""
    failures = _failures(state, character.id)
    if roll and roll not in failures:
        raise Refusal(f"That failure of {character.name}'s is no longer on the table.")
    if not roll and reason:
        roll = next((key for key, side in reversed(failures.items()) if side.words == reason), None)
    elif not roll:
        roll = _latest_failure(state, character.id)
    if roll and failures[roll].rewarded:
        raise Refusal(
            f"That failure has earned {character.name} its bennie. Say what else this one is for."
        )
    return roll


def _award(character: Character) -> None:
    purse.gain(character, 1)
    character.awards = increment(character.awards)


@chapter.rule
def nominate(state: State, seat: Seat, command: Nominate, ctx: Context) -> None:
    character = lookup.get(state.characters, command.character, "character")
    refuse(cast.why_not_in_play(character))
    if seat.is_host:
        raise Refusal("Players nominate. As the GM you can second, or award a bennie outright.")
    if character.seat == seat.id:
        raise Forbidden("Another player has to nominate you.")
    reason = tidy(command.reason)
    roll = _failure_meant(state, character, command.roll, reason)
    _add_claim(
        state,
        Claim(
            id=ctx.new_id(),
            character=character.id,
            kind="nomination",
            by=seat.id,
            reason=reason,
            roll=roll,
        ),
    )
    text = f"{seat.name} nominates {character.name} for a bennie{_because(reason)}"
    ctx.tell(EVERYONE, text, rule="earning")


def may_second(state: State, seat: Seat, claim: Claim) -> bool:
    recipient = cast.seat_of(cast.actor_of(state, claim.character))
    return seat.is_host or (claim.kind == "nomination" and seat.id not in (claim.by, recipient))


@chapter.rule
def second(state: State, seat: Seat, command: Second, ctx: Context) -> None:
    claim = lookup.get(state.claims, command.claim, "nomination")
    character = lookup.get(state.characters, claim.character, "character")
    if claim.kind != "nomination":
        seat.must_be_host("grant a goal or flaw bennie")
    if not may_second(state, seat, claim):
        raise Forbidden("A third player or the GM has to second it.")
    state.claims.remove(claim)
    if claim.kind == "goal":
        _award_goal(state, ctx, character, lookup.get(character.goals, claim.goal, "goal"))
    elif claim.kind == "flaw":
        claims.pay_flaw(state, ctx, character)
    else:
        if failure := _failures(state, character.id).get(claim.roll or ""):
            failure.rewarded = True
        _award(character)
        text = f"{seat.name} seconds it, and {character.name} gets a bennie."
        ctx.tell(EVERYONE, text, kind="bennie", rule="earning")


@chapter.rule
def dismiss(state: State, seat: Seat, command: Dismiss, ctx: Context) -> None:
    claim = lookup.get(state.claims, command.claim, "nomination")
    if claim.by != seat.id:
        seat.must_be_host("dismiss what someone else asked for")
    state.claims.remove(claim)
    name = cast.actor_of(state, claim.character).name
    ctx.tell(EVERYONE, f"No bennie for {name} this time.", rule="earning")


@chapter.rule
def award_bennie(state: State, seat: Seat, command: AwardBennie, ctx: Context) -> None:
    seat.must_be_host("award a bennie")
    character = cast.own_character(state, seat, command.character)
    refuse(cast.why_not_in_play(character))
    _award(character)
    text = f"The GM gives {character.name} a bennie{_because(tidy(command.reason))}"
    ctx.tell(EVERYONE, text, kind="bennie", rule="earning")


def _award_goal(state: State, ctx: Context, character: Character, goal: Goal) -> None:
    claims.drop_claims(state, character, "goal", goal.id)
    goal.bennies += 1
    goal.acted_in = state.session
    text = f"{character.name} acts on the goal “{goal.text}”, and earns a goal bennie."
    ctx.tell(EVERYONE, text, kind="bennie", rule="goals", story="beat")


@chapter.rule
def act_on_goal(state: State, seat: Seat, command: ActOnGoal, ctx: Context) -> None:
    character = cast.own_character(state, seat, command.character)
    refuse(cast.why_not_in_play(character))
    goal = lookup.get(character.goals, command.goal, "goal")
    refuse(claims.why_not_earn_on(goal))
    if seat.is_host:
        _award_goal(state, ctx, character, goal)
    else:
        _add_claim(
            state,
            Claim(
                id=ctx.new_id(),
                character=character.id,
                kind="goal",
                by=seat.id,
                reason=goal.text,
                goal=goal.id,
            ),
        )
        ctx.tell(EVERYONE, f"{character.name} asks for a bennie on “{goal.text}”.", rule="goals")


@chapter.rule
def claim_flaw(state: State, seat: Seat, command: PayFlaw, ctx: Context) -> None:
    character = cast.own_character(state, seat, command.character)
    refuse(cast.why_not_in_play(character))
    refuse(claims.why_not_pay_flaw(state, character))
    if seat.is_host:
        claims.pay_flaw(state, ctx, character)
    else:
        _add_claim(
            state,
            Claim(
                id=ctx.new_id(),
                character=character.id,
                kind="flaw",
                by=seat.id,
                reason=character.flaw,
            ),
        )
        ctx.tell(EVERYONE, f"{character.name} says this scene involves their flaw.", rule="flaws")


@chapter.offers
def earning(state: State, seat: Seat) -> Iterator[Offer]:
    for claim in state.claims:
        if may_second(state, seat, claim):
            label = "I agree" if claim.kind == "nomination" else "Grant it"
            yield Offer.of(Second, label, claim=claim.id)
        if seat.is_host or claim.by == seat.id:
            yield Offer.of(Dismiss, "Not this time" if seat.is_host else "Withdraw", claim=claim.id)
    for character in cast.party(state):
        who: dict[str, Any] = {
            "character": character.id,
            "answers": f"{character.id}:{character.awards}",
        }
        if seat.is_host:
            reason = Text("reason", "What for", optional=True)
            yield Offer.of(AwardBennie, "Give a bennie", reason, **who)
        if seat.is_host or character.seat == seat.id:
            yield from _asking(state, seat, character)
        elif not why_not_ask(state, character.id, "nomination"):
            latest = _failures(state, character.id).get(_latest_failure(state, character.id) or "")
            paid = bool(latest and latest.rewarded)
            reason = Text(
                "reason", "What else it is for" if paid else "What for", optional=not paid
            )
            yield Offer.of(Nominate, "Nominate for a bennie", reason, **who)


def _asking(state: State, seat: Seat, character: Character) -> Iterator[Offer]:
    """The goal and flaw bennies that the GM may give, or that a player may ask for."""
    for goal in character.goals:
        may_ask = seat.is_host or not why_not_ask(state, character.id, "goal", goal.id)
        if may_ask and not claims.why_not_earn_on(goal):
            label = "Award a goal bennie" if seat.is_host else "I acted on this"
            now = f"{goal.id}:{goal.bennies}"
            yield Offer.of(ActOnGoal, label, character=character.id, goal=goal.id, answers=now)
    may_ask = seat.is_host or not why_not_ask(state, character.id, "flaw")
    if may_ask and not claims.why_not_pay_flaw(state, character):
        label = "Pay for the flaw" if seat.is_host else "My flaw is in play"
        yield Offer.of(PayFlaw, label, character=character.id, answers=f"scene-{state.scenes}")
