"""What every roll shares: its bonus, its dice, and the odds shown beforehand."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated

from msgspec import Meta

from gamenight.core import Context, Modifier, Refusal, Shown
from gamenight.games.minimus import cast
from gamenight.games.minimus.people import Actor, Npc
from gamenight.games.minimus.play import abilities, details, purse
from gamenight.games.minimus.play.bennies import BOOST
from gamenight.games.minimus.rolls import contests, wounds
from gamenight.games.minimus.rounds import deck
from gamenight.games.minimus.state import MAX_CONTESTS, State
from gamenight.games.minimus.steps import Contest, Outcome, Part, Side

Situation = Annotated[int, Meta(ge=-20, le=20)]
REROLLS_SHOWN = 3


class OutcomeChance(Shown):
    outcome: Outcome
    label: str
    chance: str


class RollPreview(Shown):
    """Chances are exact fractions. `with_rerolls` starts at one reroll; the other side has none."""

    modifiers: list[Modifier]
    bonus: int
    chance: str
    with_rerolls: list[str]
    their_modifiers: list[Modifier] = []
    their_bonus: int | None = None
    outcomes: list[OutcomeChance] = []
    notes: list[str] = []


def standing_parts(actor: Actor, name: str) -> list[Part]:
    """No rank means +0. The highest wound counts against every skill, Defense included."""
    skill = cast.named(actor.skills, name)
    if skill:
        parts = [Part(skill.name, skill.rank)]
    elif isinstance(actor, Npc):
        parts = [Part("General bonus", actor.bonus)]
    else:
        parts = [Part(f"No rank in {cast.tidy(name)}", 0)]
    if skill and skill.boosts:
        parts.append(Part("Bennie boost", BOOST * skill.boosts))
    if level := wounds.penalty(actor):
        parts.append(Part(f"Level {level} wound", -level))
    return parts


def side_for(
    state: State, actor: Actor, skill: str, chosen: Sequence[str] = (), situation: int = 0
) -> Side:
    parts = standing_parts(actor, skill)
    parts += [Part(detail.text, 1) for detail in details.chosen(state, actor, chosen)]
    if situation:
        parts.append(Part("Situation", situation))
    known = cast.named(actor.skills, skill)
    return Side(actor.id, known.name if known else cast.tidy(skill), parts)


def try_cancelling(actor: Actor, side: Side, name: str | None, goals: Sequence[str]) -> list[str]:
    """For a preview: lifts the penalty from `side` alone, and says what that would cost."""
    if not name:
        return []
    ability = abilities.ability_of(actor, name)
    purse.must_afford(actor, fee := abilities.fee(ability), f"Using {ability.name} now", goals)
    abilities.lift_penalty(side, "preview")
    return [f"Using {ability.name} now {f'costs {purse.bennies(fee)}' if fee else 'is free'}."]


def rerolls_of(actor: Actor) -> range:
    return range(1, min(purse.funds(actor, (g.id for g in actor.goals)), REROLLS_SHOWN) + 1)


def preview_of(mine: Side, chances: Sequence[Fraction], theirs: Side | None = None) -> RollPreview:
    first, *rest = map(str, chances)
    preview = RollPreview(contests.modifiers(mine), contests.bonus(mine), first, rest)
    if theirs:
        preview.their_modifiers = contests.modifiers(theirs)
        preview.their_bonus = contests.bonus(theirs)
    return preview


def why_not_now(state: State, actor: Actor) -> str:
    if state.round and state.round.phase == "trading":
        return "Wait until the cards are flipped."
    if any(not c.settled and c.sides[0].actor == actor.id for c in state.contests):
        return f"{actor.name}'s last roll has not settled yet."
    return ""


def must_be_ready(state: State, actor: Actor) -> None:
    cast.must_be_able(actor)
    if why_not := why_not_now(state, actor):
        raise Refusal(why_not)


def begin(state: State, contest: Contest, chosen: Sequence[str]) -> None:
    """Puts a roll on the table in place of that actor's last, and spends its details."""
    actor = cast.actor_of(state, contest.sides[0].actor)
    state.contests = [
        old
        for old in state.contests
        if old.sides[0].actor != actor.id or old.held or old.secret != contest.secret
    ]
    cast.need_room(state.contests, MAX_CONTESTS, "rolls on the table")
    state.contests.append(contest)
    state.in_hand = contest.id
    slot = deck.slot_of(state, actor.id)
    if (contest.blow or contest.patient) and slot in deck.yet_to_act(state):
        contest.held = bool(deck.alongside(state, actor.id))
    details.use_up(state, actor, chosen)
    if not contest.secret:
        details.let_words_pass(state, actor)
    abilities.mark_playing(state, actor)


def throw(ctx: Context, actor: Actor, side: Side, purpose: str, dice: int = 1) -> None:
    what = f"{actor.name}'s {side.skill}{purpose}{', keeping the lower' if dice == 2 else ''}"
    side.tries.append(ctx.roll(20, dice, what, cast.seat_of(actor)))
