"""How a roll is read, when it settles, and what it does when it lands."""

from gamenight.core import (
    EVERYONE,
    GM,
    Audience,
    Context,
    Forbidden,
    Modifier,
    Refusal,
    Seat,
    counted,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.rolls import blows, details, wounds
from gamenight.games.minimus.model.rolls.numbers import MEDIC_HEALS
from gamenight.games.minimus.model.rounds import deck
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Actor, Goal
from gamenight.games.minimus.state.steps import MAX_REROLLS, Blow, Contest, Outcome, Side

ROLLS_SHOWN = 4


def kept(side: Side) -> int:
    """The best try. A try of two dice counts as the lower."""
    return max((min(dice) for dice in side.tries), default=0)


def modifiers(side: Side) -> list[Modifier]:
    return [
        Modifier(f"{part.name} (cancelled)", 0)
        if part.cancelled_by
        else Modifier(part.name, part.value)
        for part in side.parts
    ]


def bonus(side: Side) -> int:
    return sum(part.value for part in side.parts if not part.cancelled_by)


def total(side: Side) -> int:
    return kept(side) + bonus(side)


def margin(contest: Contest) -> int:
    """How far the first side is ahead. Whoever chooses to fail loses by at least one."""
    mine, *others = contest.sides
    if not mine.tries:
        return -1
    gap = total(mine) - (total(others[0]) if others else contest.target or 0)
    they_give_in = any(other.gives_in for other in others)
    if mine.gives_in:
        return 0 if they_give_in else min(gap, -1)
    return max(gap, 1) if they_give_in else gap


def succeeds(contest: Contest) -> bool:
    """Whether the first side wins. Meeting a target is enough, but a tied opposed roll has no
    winner.
    """
    return margin(contest) >= (0 if len(contest.sides) == 1 else 1)


def fails(contest: Contest, side: Side) -> bool:
    return not succeeds(contest) if side is contest.sides[0] else margin(contest) > 0


def outcome(state: State, contest: Contest, blow: Blow) -> Outcome:
    options = state.options
    return wounds.outcome_of(
        margin(contest), blow.weapon, blow.armor, options.rounding, options.out_at
    )


def audience(contest: Contest) -> Audience:
    return GM if contest.secret else EVERYONE


def is_untold(contest: Contest, side: Side) -> bool:
    """Whether this side has a failure or a wound that has landed, and has yet to be described."""
    landed = contest.settled and not contest.held and not contest.secret
    return landed and side.words is None and fails(contest, side)


def on_show(state: State, seat: Seat) -> list[Contest]:
    """The rolls on this seat's screen, newest first.

    They are the latest few, any that have yet to land, a player's own last roll, and any that
    this seat may be in the middle of describing.
    """
    known = [contest for contest in reversed(state.contests) if seat.is_host or not contest.secret]
    mine = cast.character_at(state, seat.id)
    own = next((c for c in known if mine and any(s.actor == mine.id for s in c.sides)), None)
    played = {actor.id for actor in cast.played_by(state, seat)}

    def wants_attention(contest: Contest) -> bool:
        untold = any(side.actor in played and is_untold(contest, side) for side in contest.sides)
        return untold or contest is own or contest.held or not contest.settled

    return [c for place, c in enumerate(known) if place < ROLLS_SHOWN or wants_attention(c)]


def latest_by(state: State, actor: str) -> Contest | None:
    rolled = (each for each in reversed(state.contests) if each.sides[0].actor == actor)
    return next((contest for contest in rolled if not contest.secret), None)


def verdict(state: State, contest: Contest) -> str:
    """The result in a few words, as the dice stand."""
    by = margin(contest)
    if contest.blow:
        return wounds.OUTCOMES[contest.blow.outcome or outcome(state, contest, contest.blow)]
    if len(contest.sides) == 2:
        first, second = contest.sides
        winner = cast.actor_of(state, second.actor if by < 0 else first.actor)
        return f"{winner.name} wins by {abs(by)}" if by else "A tie, which nobody wins"
    if contest.sides[0].gives_in:
        return "Failure, by choice"
    if by < 0:
        return f"Failure by {-by}"
    return f"Success by {by}" if by else "Success, just"


def goal_rerolls(side: Side, goal: Goal) -> int:
    """The rerolls that a goal has left for this roll.

    Each goal bennie gives one on every roll, and is not used up.
    """
    return max(goal.bennies - side.goal_rerolls.count(goal.id), 0)


def is_open(contest: Contest, side: Side) -> bool:
    """Whether a side can still change: a check until it is narrated, an opposed roll until it
    settles.
    """
    if side.gives_in or side.words is not None or len(side.tries) > MAX_REROLLS:
        return False
    return len(contest.sides) == 1 or not contest.settled


def may_reroll(actor: Actor, side: Side) -> bool:
    has_luck = actor.bennies or any(goal_rerolls(side, goal) for goal in actor.goals)
    return bool(has_luck) and kept(side) < 20


def may_describe(state: State, actor: Actor, side: Side) -> bool:
    return not side.described and bool(details.at_hand(state, actor))


def may_cancel(contest: Contest, actor: Actor, side: Side) -> bool:
    """Whether this side could cancel a penalty now.

    The side that rolled first chose before the dice. The other has had no chance until now.
    """
    can_use = bool(actor.abilities) and actor.condition == "able"
    return side is not contest.sides[0] and can_use and is_penalised(side)


def is_penalised(side: Side) -> bool:
    return any(part.value < 0 and not part.cancelled_by for part in side.parts)


def is_awaited(state: State, contest: Contest, side: Side) -> bool:
    """Whether the roll waits for this side.

    A side with nothing left to decide stands by itself, as does a defender who is not hit.
    """
    if contest.settled or side.stands or not is_open(contest, side):
        return False
    if contest.blow and side is contest.sides[1] and not succeeds(contest):
        return False
    actor = cast.actor_of(state, side.actor)
    is_players = lookup.find(state.characters, side.actor) is not None
    may_add = may_describe(state, actor, side) or may_cancel(contest, actor, side)
    return may_reroll(actor, side) or (is_players and may_add)


def settle_due(state: State, ctx: Context) -> None:
    """Settles each roll that waits for nobody, and lands those held for matching cards."""
    for contest in state.contests:
        if not contest.settled and not any(is_awaited(state, contest, s) for s in contest.sides):
            settle(state, ctx, contest)
    for contest in state.contests:
        if contest.held and contest.settled and not deck.alongside(state, contest.sides[0].actor):
            contest.held = False
            land(state, ctx, contest)


def finish_all(state: State, ctx: Context, involving: str | None = None) -> None:
    """Let the dice stand as they are, because play is moving on."""
    for contest in state.contests:
        if involving is None or any(side.actor == involving for side in contest.sides):
            was_held = contest.held
            contest.held = False
            if not contest.settled:
                settle(state, ctx, contest)
            elif was_held:
                land(state, ctx, contest)


def settle(state: State, ctx: Context, contest: Contest) -> None:
    contest.settled = True
    first = contest.sides[0].actor
    slot = deck.slot_of(state, first)
    if slot and not contest.aside and deck.is_due(state, slot, attacks=bool(contest.blow)):
        slot.done = True
    if len(contest.sides) == 2 and not contest.blow:
        ctx.tell(audience(contest), f"{verdict(state, contest)}.", kind="result", rule="opposed")
    if contest.held and contest.blow and deck.alongside(state, first):
        text = f"{cast.actor_of(state, first).name}'s attack lands with the other matching cards."
        ctx.tell(EVERYONE, text, rule="sequencing")
    land(state, ctx, contest)


def land(state: State, ctx: Context, contest: Contest) -> None:
    """Make the sheets match the roll. It is called again if the result later changes."""
    if contest.settled and not contest.held:
        if contest.blow:
            blows.strike(state, ctx, contest, contest.blow, margin(contest))
        elif patient := lookup.find(cast.everyone(state), contest.patient):
            _treat(ctx, contest, patient)


def _treat(ctx: Context, contest: Contest, patient: Actor) -> None:
    cut = next((wound for wound in patient.wounds if wound.level == MEDIC_HEALS), None)
    if succeeds(contest) and cut and not contest.healed:
        patient.wounds.remove(cut)
        contest.healed = cut
        ctx.tell(EVERYONE, f"{patient.name} is healed of a level 1 wound.", rule="healing")
    elif contest.healed and not succeeds(contest):
        blows.add_wound(patient, contest.healed)
        contest.healed = None
        ctx.tell(EVERYONE, f"{patient.name}'s wound is not healed after all.", rule="healing")


def tell_side(
    state: State, ctx: Context, contest: Contest, side: Side, does: str, rule: str
) -> None:
    """Logs one line for a side's dice, with every modifier by name."""
    actor = cast.actor_of(state, side.actor)
    text = f"{actor.name} {does}: {total(side)}"
    if len(side.tries) > 1:
        text += f" (the best of {counted(len(side.tries), 'try', 'tries')})"
    if contest.target is not None:
        text += f" against {contest.target}. {verdict(state, contest)}"
    ctx.tell(
        audience(contest), f"{text}.", kind="roll-result", rule=rule, modifiers=modifiers(side)
    )


def my_side(
    state: State, seat: Seat, roll: str | None, actor_id: str | None
) -> tuple[Contest, Side, Actor]:
    """Finds the seat's side of a roll, by default of its latest, and marks that roll as in hand."""
    rolls = [contest for contest in state.contests if seat.is_host or not contest.secret]
    wanted = cast.own(state, seat, actor_id) if actor_id else None
    for contest in [lookup.get(rolls, roll, "roll on the table")] if roll else reversed(rolls):
        for side in contest.sides:
            actor = cast.actor_of(state, side.actor)
            if actor is wanted or (not wanted and cast.plays(seat, actor)):
                state.in_hand = contest.id
                return contest, side, actor
    if roll:
        raise Forbidden("That roll is not yours.")
    raise Refusal("You have no roll on the table.")
