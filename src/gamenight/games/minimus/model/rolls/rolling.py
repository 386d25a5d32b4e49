"""What every roll shares: who may make it, its bonus and its dice."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from msgspec import Meta, convert, to_builtins

from gamenight.core import Blank, Choice, Context, Pick, Record, Seat, refuse
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import abilities
from gamenight.games.minimus.model.limits import need_room
from gamenight.games.minimus.model.rolls import contests, details, wounds
from gamenight.games.minimus.model.rolls.numbers import BOOST, TARGETS
from gamenight.games.minimus.model.rounds import deck
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import MAX_CONTESTS, State
from gamenight.games.minimus.state.people import Actor, Npc
from gamenight.games.minimus.state.steps import Contest, Part, Side

Situation = Annotated[int, Meta(ge=-20, le=20)]
Held = TypeVar("Held", bound=Record)
UNTOLD_KEPT = 5
TARGET_CHOICES = [Choice(number, f"{number} {name}") for number, name in TARGETS.items()]


def standing_parts(actor: Actor, name: str) -> list[Part]:
    """The parts of an actor's bonus in a skill, before details and the situation.

    No rank means +0. The highest wound counts against every skill, Defense included.
    """
    skill = lookup.named(actor.skills, name)
    if skill:
        parts = [Part(skill.name, skill.rank)]
    elif isinstance(actor, Npc):
        parts = [Part("All-round skill", actor.bonus)]
    else:
        parts = [Part(f"Untrained in {tidy(name)}", 0)]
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
    known = lookup.named(actor.skills, skill)
    return Side(actor.id, known.name if known else tidy(skill), parts)


def why_not_now(state: State, actor: Actor) -> str:
    """Why someone who is able to roll must wait."""
    if state.round and state.round.phase == "trading":
        return "Wait until the cards are flipped."
    if any(not each.settled and each.sides[0].actor == actor.id for each in state.contests):
        return f"{actor.name}'s last roll has not settled yet."
    return ""


def why_not_roll(state: State, actor: Actor) -> str:
    return cast.why_not_able(actor) or why_not_now(state, actor)


def roller(state: State, seat: Seat, actor_id: str | None, resumed: bool) -> Actor:
    """Who makes this roll.

    One who was ready when the dice were picked up finishes the roll, whatever befell since.
    """
    actor = cast.own(state, seat, actor_id)
    if not resumed:
        refuse(why_not_roll(state, actor))
    return actor


def rival(state: State, seat: Seat, actor: Actor, other_id: str, resumed: bool) -> Actor:
    """Who is rolled against. One who fell while real dice were awaited still is."""
    other = lookup.find(cast.everyone(state), other_id)
    if resumed and other and not cast.is_hidden(other):
        return other
    return cast.opponent(state, seat, actor, other_id)


def worked_in(state: State, actor: Actor, chosen: Sequence[str], resumed: bool) -> list[str]:
    """The chosen details that count.

    Someone else may have snatched the same words while real dice were awaited.
    """
    usable = {detail.id for detail in details.at_hand(state, actor)}
    return [each for each in chosen if each in usable or not resumed]


def occasion(state: State, actors: Sequence[Actor]) -> str:
    """Names these actors' next roll. It changes with each roll, scene, round and call."""
    ids = {actor.id for actor in actors}
    rolls = [contest.id for contest in state.contests if contest.sides[0].actor in ids]
    calls = [call.id for call in state.calls if call.character in ids]
    round_ = state.round.id if state.round else ""
    return ":".join([f"scene-{state.scenes}", round_, *calls, *rolls[-1:]])


def hold(ctx: Context, key: str, record: Held) -> Held:
    """`record` as it was when the first die fell, so that nothing is chosen in the light of it."""
    return convert(ctx.hold(key, to_builtins(record)), type(record))


def begin(state: State, ctx: Context, contest: Contest, chosen: Sequence[str]) -> Contest:
    """Puts a roll on the table in place of that actor's last, and spends its details."""
    actor = cast.actor_of(state, contest.sides[0].actor)
    slot = deck.slot_of(state, actor.id)
    if not (slot and deck.is_due(state, slot, attacks=bool(contest.blow))):
        contest.aside = True
    contest = hold(ctx, "roll", contest)
    this_round = state.round.id if state.round else ""
    if ctx.hold("round", this_round) != this_round:
        contest.aside = True
    contest.secret = contest.secret or cast.is_hidden(actor)
    _clear_away(state, actor, contest.secret)
    need_room(state.contests, MAX_CONTESTS, "rolls on the table")
    state.contests.append(contest)
    state.in_hand = contest.id
    if (contest.blow or contest.patient) and not contest.aside:
        contest.held = slot in deck.yet_to_act(state) and bool(deck.alongside(state, actor.id))
    details.use_up(state, actor, chosen)
    if not contest.secret:
        details.let_words_pass(state, actor)
    abilities.mark_playing(state, actor)
    return contest


def _clear_away(state: State, actor: Actor, secret: bool) -> None:
    """Drops an actor's old rolls, but for a few that the other side may still be describing."""
    old = [
        contest
        for contest in state.contests
        if contest.sides[0].actor == actor.id
        and contest.secret == secret
        and contest.settled
        and not contest.held
    ]
    untold = [each for each in old if any(contests.is_untold(each, s) for s in each.sides[1:])]
    gone = {each.id for each in old} - {each.id for each in untold[-UNTOLD_KEPT:]}
    state.contests = [contest for contest in state.contests if contest.id not in gone]


def throw(ctx: Context, actor: Actor, side: Side, purpose: str, dice: int = 1) -> None:
    """Rolls one try for a side."""
    what = f"{actor.name}'s {side.skill}{purpose}{', keeping the lower' if dice == 2 else ''}"
    # A fallen die is known by its prompt, which must outlast a change of name.
    what = ctx.hold(f"prompt of {actor.id}", what)
    side.tries.append(ctx.roll(20, dice, what, cast.seat_of(actor)))


def rollers(state: State, seat: Seat) -> list[Actor]:
    """Those whom this seat could roll for now."""
    return [actor for actor in cast.played_by(state, seat) if not why_not_roll(state, actor)]


def common_blanks(state: State, seat: Seat, actors: list[Actor]) -> list[Blank]:
    """The blanks that every kind of roll has.

    The GM's NPCs share one offer, so that offers do not grow with the square of the cast.
    """
    if not seat.is_host:
        return [*details.blanks(details.at_hand(state, actors[0]))]
    scene = state.scene.details if state.scene else []
    return [Pick("actor", "Who", cast.choices(actors)), *details.blanks(scene)]


def foes(state: State, seat: Seat, actors: list[Actor]) -> list[Choice]:
    others = cast.party(state) if seat.is_host else cast.on_stage(state)
    return cast.choices(other for other in others if other not in actors)
