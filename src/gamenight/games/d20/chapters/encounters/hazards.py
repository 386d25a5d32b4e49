"""The GM queues a room effect for the end of a round, or springs a hazard on the spot."""

from collections.abc import Iterator

from gamenight.core import (
    GM,
    Chapter,
    Choice,
    Command,
    Context,
    Flag,
    Id,
    Number,
    Offer,
    Pick,
    Refusal,
    Seat,
    Text,
    refuse,
)
from gamenight.core.records import NAME_LENGTH
from gamenight.games.d20.model.choices import encounter_choices, hero_choices, word_choices
from gamenight.games.d20.model.fight.events import hazard_target, next_events_round, set_off
from gamenight.games.d20.model.heroes.party import chosen_heroes, standing
from gamenight.games.d20.model.monsters.scene_monsters import every_encounter, find_encounter
from gamenight.games.d20.model.story.scenes import scenes_at_hand
from gamenight.games.d20.state import Effect, Encounter, State
from gamenight.games.d20.state.limits import (
    MAX_DICE,
    MAX_DIE,
    MAX_EFFECTS,
    MAX_ROUND,
    MAX_TARGET,
    MAX_WAITING_BLOWS,
    MIN_DIE,
    DiceCount,
    Die,
    HeroIds,
    RoundNumber,
    Target,
    Title,
)
from gamenight.games.d20.state.terms import AFFLICTIONS, Affliction

chapter = Chapter[State]()


class _Danger(Command, kw_only=True):
    """Heroes save against it. The target is the house one for the party's level unless given."""

    name: Title = ""
    dice: DiceCount = 0
    die: Die = 6
    target: Target | None = None
    inflicts: Affliction = "none"


class AddEffect(_Danger, kw_only=True):
    """Queue a room effect for the end of `round` and, if it `repeats`, of each round after."""

    encounter: Id = ""
    round: RoundNumber = 0
    repeats: bool = False


class RemoveEffect(Command):
    """The GM takes a room effect out of the scene or of a prepared encounter."""

    effect: Id


class SpringHazard(_Danger, kw_only=True):
    """A trap or a fall, now, in a fight or out of one, on these heroes or on all who stand."""

    heroes: HeroIds = []


def _usual_target(state: State) -> int:
    return hazard_target(state.house, state.level)


def _effect(state: State, command: _Danger, ctx: Context) -> Effect:
    return Effect(
        id=ctx.new_id(),
        name=command.name.strip() or "Danger",
        round=1,
        repeats=False,
        target=_usual_target(state) if command.target is None else command.target,
        dice=command.dice,
        die=command.die,
        inflicts=command.inflicts,
        typed=command.target is not None,
    )


def why_no_effect(encounter: Encounter) -> str:
    if len(encounter.effects) >= MAX_EFFECTS:
        return f"An encounter holds at most {MAX_EFFECTS} room effects."
    return ""


@chapter.rule
def add_effect(state: State, seat: Seat, command: AddEffect, ctx: Context) -> None:
    seat.must_be_host("queue a room effect")
    encounter = find_encounter(state, command.encounter)
    refuse(why_no_effect(encounter))
    effect = _effect(state, command, ctx)
    soonest = next_events_round(state) if encounter is state.stage else 1
    effect.round = max(command.round, soonest)
    effect.repeats = command.repeats
    encounter.effects.append(effect)
    ctx.tell(GM, f"Queued for the end of round {effect.round}: “{effect.name}”.", rule="events")


@chapter.rule
def remove_effect(state: State, seat: Seat, command: RemoveEffect, ctx: Context) -> None:
    seat.must_be_host("remove a room effect")
    for encounter in every_encounter(state):
        for effect in encounter.effects:
            if effect.id == command.effect:
                encounter.effects.remove(effect)
                ctx.tell(GM, f"Removed: “{effect.name}”.")
                return
    raise Refusal("There is no such room effect.")


def why_no_hazard(state: State) -> str:
    if len(state.blows) >= MAX_WAITING_BLOWS:
        return "Too many rolls are waiting: settle some first."
    return ""


@chapter.rule
def spring_hazard(state: State, seat: Seat, command: SpringHazard, ctx: Context) -> None:
    seat.must_be_host("spring a hazard")
    refuse(why_no_hazard(state))
    set_off(state, _effect(state, command, ctx), chosen_heroes(state, command.heroes), ctx)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    danger = (
        Text("name", "What happens", optional=True, max_length=NAME_LENGTH),
        Number("dice", "Dice of damage", 0, MAX_DICE, value=state.level),
        Number("die", "Sides", MIN_DIE, MAX_DIE, value=6),
        Number(
            "target", f"Save against, if not {_usual_target(state)}", 0, MAX_TARGET, optional=True
        ),
        Pick("inflicts", "Condition", word_choices(AFFLICTIONS), value="none"),
    )
    places = encounter_choices(
        each for each in (state.stage, *scenes_at_hand(state)) if not why_no_effect(each)
    )
    if places:
        yield Offer.of(
            AddEffect,
            "Queue a room effect",
            *danger,
            Pick("encounter", "Where", places, value=places[0].value),
            Number(
                "round", "After which round, if not the next to end", 1, MAX_ROUND, optional=True
            ),
            Flag("repeats", "And after every later round"),
        )
    if effects := [Choice(effect.id, effect.name) for effect in state.stage.effects]:
        yield Offer.of(RemoveEffect, "Remove a room effect", Pick("effect", "Effect", effects))
    if (heroes := standing(state)) and not why_no_hazard(state):
        who = Pick("heroes", "On everyone, or only on", hero_choices(heroes), most=len(heroes))
        yield Offer.of(SpringHazard, "Spring a hazard", *danger, who)
