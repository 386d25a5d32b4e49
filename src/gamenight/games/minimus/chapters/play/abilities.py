"""Special abilities: free uses, fees, at-will powers, healing and the GM's veto."""

from collections.abc import Iterator, Sequence
from typing import Any

from gamenight.core import (
    EVERYONE,
    Chapter,
    Choice,
    Command,
    Context,
    Flag,
    Id,
    Line,
    Name,
    Offer,
    Pick,
    Seat,
    Text,
    refuse,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import abilities, purse
from gamenight.games.minimus.model.characters.abilities import AT_WILL_COST, HEAL_ALL_COST, HEALING
from gamenight.games.minimus.model.rolls import blows, contests
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Ability, Actor
from gamenight.games.minimus.state.steps import GoalIds, Use

chapter = Chapter[State]()


class UseAbility(Command):
    """Use a special ability. Two uses in each play session are free, and later ones cost a bennie.

    `goals` pay any fee before general bennies do. With `as_detail`, `text` joins the scene.
    """

    ability: Name
    text: Line = ""
    as_detail: bool = False
    goals: GoalIds = []
    actor: Id | None = None


class MakeAtWill(Command):
    """At the start of a play session, pay three bennies to use an ability freely until it ends."""

    ability: Name
    goals: GoalIds = []
    actor: Id | None = None


class Heal(Command):
    """Use Healing! to remove the named wound or, for two bennies more, all of them."""

    patient: Id
    wound: Id | None = None
    goals: GoalIds = []
    actor: Id | None = None


class Veto(Command):
    """The GM rules that a use of an ability fails. What it cost and what it did are undone."""

    use: Id


@chapter.rule
def use_ability(state: State, seat: Seat, command: UseAbility, ctx: Context) -> None:
    actor = cast.own(state, seat, command.actor)
    refuse(cast.why_not_able(actor))
    use = abilities.spend_use(
        state, ctx, actor, abilities.ability_of(actor, command.ability), command.goals
    )
    use.text = tidy(command.text)
    if command.as_detail:
        abilities.declare_detail(state, use, use.text)
    text = f"{actor.name} uses {use.ability}{abilities.cost_of(use)}"
    if use.text:
        text += f" “{use.text}”"
    ctx.tell(EVERYONE, text, kind="ability", rule="abilities")


def why_not_make_at_will(state: State, actor: Actor, ability: Ability, goals: Sequence[str]) -> str:
    if ability.at_will:
        return f"{ability.name} is already at will."
    if not abilities.is_at_the_start(state, actor):
        return "At-will powers are bought at the start of a play session, before acting."
    return purse.why_not_afford(actor, AT_WILL_COST, "An at-will power", goals)


@chapter.rule
def make_at_will(state: State, seat: Seat, command: MakeAtWill, ctx: Context) -> None:
    actor = cast.own(state, seat, command.actor)
    refuse(cast.why_not_in_play(actor))
    ability = abilities.ability_of(actor, command.ability)
    refuse(why_not_make_at_will(state, actor, ability, command.goals))
    purse.pay(actor, AT_WILL_COST, "An at-will power", command.goals)
    ability.at_will = True
    text = f"{actor.name} spends {purse.bennies(AT_WILL_COST)}: {ability.name} is at will tonight."
    ctx.tell(cast.audience(actor), text, kind="bennie", rule="abilities")


def why_not_heal(patient: Actor) -> str:
    return "" if patient.wounds else f"{patient.name} has no wounds."


@chapter.rule
def heal(state: State, seat: Seat, command: Heal, ctx: Context) -> None:
    actor = cast.own(state, seat, command.actor)
    refuse(cast.why_not_able(actor))
    ability = abilities.ability_of(actor, HEALING)
    itself = command.patient == actor.id
    patient = actor if itself else cast.opponent(state, seat, actor, command.patient)
    refuse(why_not_heal(patient))
    healed = (
        [lookup.get(patient.wounds, command.wound, "wound")] if command.wound else patient.wounds
    )
    extra = 0 if command.wound else HEAL_ALL_COST
    use = abilities.spend_use(state, ctx, actor, ability, command.goals, extra)
    use.patient = patient.id
    use.healed = list(healed)
    patient.wounds = [wound for wound in patient.wounds if wound not in healed]
    what = f"a level {healed[0].level} wound" if command.wound else "every wound"
    use.text = f"Heals {patient.name} of {what}"
    cost = abilities.cost_of(use)
    text = f"{actor.name} uses {ability.name}{cost} and heals {patient.name} of {what}."
    ctx.tell(EVERYONE, text, kind="ability", rule="healing", story="beat")


def why_not_veto(use: Use) -> str:
    return "Those bids were tied, so there is nothing to veto." if use.tied else ""


@chapter.rule
def veto(state: State, seat: Seat, command: Veto, ctx: Context) -> None:
    seat.must_be_host("veto an ability")
    use = lookup.get(state.uses, command.use, "use of an ability")
    refuse(why_not_veto(use))
    abilities.give_back(state, use)
    name = cast.actor_of(state, use.actor).name
    text = f"The GM rules that {name}'s {use.ability} fails, and the use is given back."
    ctx.tell(EVERYONE, text, rule="abilities", story="beat" if use.healed else None)
    if patient := lookup.find(cast.everyone(state), use.patient):
        for wound in use.healed:
            blows.add_wound(patient, wound)
    for contest in state.contests:
        for side in contest.sides:
            for part in (part for part in side.parts if part.cancelled_by == use.id):
                part.cancelled_by = None
                contests.tell_side(state, ctx, contest, side, "is back to", rule="abilities")
                contests.land(state, ctx, contest)


def _using(state: State, actor: Actor) -> Iterator[Offer]:
    who: dict[str, Any] = {"actor": actor.id, "answers": abilities.occasion(state, actor)}
    blanks = (
        Text("text", "What happens", optional=True),
        Flag("as_detail", "Make it a detail of the scene"),
    )
    if usable := abilities.affordable(actor):
        ability = Pick("ability", "Ability", usable)
        goals = purse.goal_blanks(actor)
        yield Offer.of(UseAbility, "Use an ability", ability, *blanks, *goals, **who)
    elif actor.abilities:
        ability = Pick("ability", "Ability", [Choice(a.name, a.name) for a in actor.abilities])
        for goal in (each for each in actor.goals if each.bennies):
            label = f"Use an ability, for a bennie from “{goal.text}”"
            yield Offer.of(UseAbility, label, ability, *blanks, goals=[goal.id], **who)


def _healing(state: State, actor: Actor) -> Iterator[Offer]:
    if not (healing := lookup.named(actor.abilities, HEALING)):
        return
    # A hidden healer can reach their own wounds, though they are not on stage.
    in_reach = [*cast.on_stage(state), actor] if cast.is_hidden(actor) else cast.on_stage(state)
    for patient in (each for each in in_reach if not why_not_heal(each)):
        wound = Pick("wound", "Wound", [Choice(w.id, f"Level {w.level}") for w in patient.wounds])
        ways: tuple[tuple[str, int, list[Pick]], ...] = (
            (f"Heal {patient.name}", abilities.fee(healing), [wound]),
            (f"Heal all of {patient.name}'s wounds", abilities.fee(healing) + HEAL_ALL_COST, []),
        )
        who: dict[str, Any] = {"actor": actor.id, "answers": abilities.occasion(state, actor)}
        goals = [goal.id for goal in actor.goals if goal.bennies]
        for does, cost, blanks in ways:
            label = does + purse.price(cost)
            if cost <= actor.bennies:
                pay_from = purse.goal_blanks(actor)
                yield Offer.of(Heal, label, *blanks, *pay_from, patient=patient.id, **who)
            elif cost <= purse.funds(actor, goals):
                label += ", goal bennies first"
                yield Offer.of(Heal, label, *blanks, patient=patient.id, goals=goals, **who)


def _making_at_will(state: State, actor: Actor) -> Iterator[Offer]:
    plain = [
        Choice(ability.name, ability.name)
        for ability in actor.abilities
        if not why_not_make_at_will(state, actor, ability, goals=())
    ]
    if plain:
        yield Offer.of(
            MakeAtWill,
            "Make it at will" + purse.price(AT_WILL_COST),
            Pick("ability", "Ability", plain),
            *purse.goal_blanks(actor),
            actor=actor.id,
            answers=f"{abilities.occasion(state, actor)}:{len(plain)}",
        )


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    for use in state.uses:
        if seat.is_host and not why_not_veto(use):
            yield Offer.of(Veto, "Veto", use=use.id)
    for actor in cast.played_by(state, seat):
        if not cast.why_not_able(actor):
            yield from _using(state, actor)
            yield from _making_at_will(state, actor)
            yield from _healing(state, actor)
