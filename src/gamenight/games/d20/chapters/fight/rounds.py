"""The combat round: a coin toss, each side in any order, then new events."""

from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Id,
    Offer,
    Pick,
    Refusal,
    Seat,
    Wait,
    counted,
    listed,
    refuse,
)
from gamenight.games.d20.model import occasions
from gamenight.games.d20.model.choices import encounter_choices
from gamenight.games.d20.model.computer import monsters_seat
from gamenight.games.d20.model.fight import turns
from gamenight.games.d20.model.fight.blows import why_blows_wait
from gamenight.games.d20.model.fight.turns import outcome
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import living, own_hero, party, plays, standing
from gamenight.games.d20.model.monsters.scene_monsters import (
    STAGE,
    bring_into_sight,
    find_encounter,
    foes,
    names_with_counts,
)
from gamenight.games.d20.model.story import playing
from gamenight.games.d20.model.story.memory import memory_of
from gamenight.games.d20.model.story.scaling import fitted
from gamenight.games.d20.model.story.scenes import fight_index, present, scenes_at_hand
from gamenight.games.d20.model.things.holding import wear_off
from gamenight.games.d20.state import Encounter, Fight, Scene, State, Turn
from gamenight.games.d20.state.limits import MAX_EFFECTS, MAX_MONSTERS, MAX_ROUND

chapter = Chapter[State]()


class StartFight(Command):
    """Fight what is in the scene, joined by a copy of a prepared `encounter` if one is named."""

    encounter: Id = ""


class PassTurn(Command):
    """The hero does something other than attack, or nothing."""

    hero: Id = ""


class EndHeroesTurn(Command):
    """The GM moves on. Heroes who have not acted lose their action, and still owe their checks."""


class NextRound(Command):
    """Toss the coin for the next round."""


class EndFight(Command):
    """Clear the scene. Wounds remain."""


@chapter.rule
def start_fight(state: State, seat: Seat, command: StartFight, ctx: Context) -> None:
    seat.must_be_host("start a fight")
    encounter = find_encounter(state, command.encounter)
    refuse(why_no_fight(state, encounter))
    announced = state.scene.title
    if encounter is not state.stage:
        _open_for_its_fight(state, encounter, ctx)
        bring_on(state, encounter, ctx)
    for hero in living(state):
        hero.spent = {
            power: spent
            for power, spent in hero.spent.items()
            if sheet.power_rules(state, power).returns == "breather"
        }
    state.fight = Fight()
    state.fights += 1
    if ctx.listening:
        enemies = names_with_counts(foes(state)) or "something unseen"
        title = state.stage.name
        if title in ("", announced):
            title = f"A fight with {enemies}"
        ctx.tell(EVERYONE, title, kind="fight", rule="rounds", story="scene")
        heroes = [hero.name for hero in standing(state)]
        face = "faces" if len(heroes) == 1 else "face"
        ctx.tell(EVERYONE, f"{listed(heroes)} {face} {enemies}.", story="beat")
    _start_round(state, state.fight, seat, ctx)


def _open_for_its_fight(state: State, encounter: Encounter, ctx: Context) -> None:
    at = state.progress.at
    if at and at.scene == encounter.id and encounter.steps:
        playing.drop_pending(state)
    else:
        before = state.scene
        playing.enter(state, encounter, ctx)
        if state.scene == Scene(encounter.name):
            # With nothing of its own to show, it keeps what the GM has set for this place.
            state.scene = before if before.title == encounter.name else Scene()
    playing.reach(state, fight_index(encounter), ctx)
    present(state)[0].fight = "begun"


def why_no_fight(state: State, encounter: Encounter) -> str:
    stage = state.stage
    if state.fight:
        return "A fight is already under way."
    if not standing(state):
        return "A fight needs a hero who has a class and is standing."
    if not any(monster.hp for monster in (*stage.monsters, *encounter.monsters)):
        return "Add a monster first."
    if encounter is stage:
        return ""
    if not any(monster.hp for monster in stage.monsters) and not any(
        monster.hp and memory_of(state).holds(monster.when) for monster in encounter.monsters
    ):
        return "None of its monsters is there, after what the party has done."
    if not stage.monsters and not stage.effects:
        return ""
    monsters, effects = fitted(state, encounter)
    if (
        len(stage.monsters) + len(monsters) > MAX_MONSTERS
        or len(stage.effects) + len(effects) > MAX_EFFECTS
    ):
        return f"A scene holds at most {MAX_MONSTERS} monsters and {MAX_EFFECTS} room effects."
    return ""


def bring_on(state: State, encounter: Encounter, ctx: Context) -> None:
    """Adds a copy of a prepared encounter, fitted to this party, to the present scene."""
    monsters, effects = fitted(state, encounter)
    stage = state.stage
    # Opening its scene may have called up more than there was room for.
    monsters = monsters[: MAX_MONSTERS - len(stage.monsters)]
    effects = effects[: MAX_EFFECTS - len(stage.effects)]
    for monster in monsters:
        monster.id = ctx.new_id()
    for effect in effects:
        effect.id = ctx.new_id()
    stage.name = encounter.name
    stage.notes = encounter.notes
    stage.monsters += monsters
    stage.effects += effects
    bring_into_sight(state, [monster for monster in monsters if monster.in_sight])


def _start_round(state: State, fight: Fight, seat: Seat, ctx: Context) -> None:
    for hero in state.heroes:
        hero.turn = Turn()
    for hero in party(state):
        hero.veteran = True
    for monster in state.stage.monsters:
        monster.checked = False
    coin = ctx.die(2, "Initiative: on heads (2) the heroes start", seat.id)
    fight.round += 1
    fight.first = fight.step = "heroes" if coin == 2 else "monsters"
    fight.attacked = fight.lingering = False
    text = f"Round {fight.round}: the {fight.first} go first."
    ctx.tell(EVERYONE, text, kind="round", rule="rounds")


@chapter.rule
def pass_turn(state: State, seat: Seat, command: PassTurn, ctx: Context) -> None:
    hero = own_hero(state, seat, command.hero)
    refuse(turns.why_no_action(state, hero))
    hero.turn.acted = True
    hero.turn.cleaving = False
    ctx.tell(EVERYONE, f"{hero.name} is done for this round.", rule="rounds")


@chapter.rule
def end_heroes_turn(state: State, seat: Seat, command: EndHeroesTurn, ctx: Context) -> None:
    seat.must_be_host("end the heroes' turn")
    refuse(turns.why_not_heroes_turn(state))
    for hero in state.heroes:
        hero.turn.acted = True
        hero.turn.cleaving = False
    ctx.tell(EVERYONE, "The GM ends the heroes' turn.", rule="rounds")


def why_no_next_round(state: State) -> str:
    if not state.fight:
        return "There is no fight yet."
    if state.fight.step != "events":
        return "Both sides must act before the next round."
    if state.blows:
        return why_blows_wait(state)
    return f"A fight ends by round {MAX_ROUND}." if state.fight.round == MAX_ROUND else ""


@chapter.rule
def next_round(state: State, seat: Seat, command: NextRound, ctx: Context) -> None:
    seat.must_be_host("start the next round")
    refuse(why_no_next_round(state))
    assert state.fight
    _start_round(state, state.fight, seat, ctx)


@chapter.rule
def end_fight(state: State, seat: Seat, command: EndFight, ctx: Context) -> None:
    seat.must_be_host("end a fight")
    if not state.fight:
        raise Refusal("There is no fight to end.")
    endings = {"won": "The heroes win", "lost": "The heroes are beaten", None: "The fight ends"}
    result = outcome(state)
    text = f"{endings[result]} after {counted(state.fight.round, 'round')}."
    ctx.tell(EVERYONE, text, kind="fight", rule="rounds", story="beat")
    if standing(state):
        for hero in party(state):
            if hero.health == "dying":
                hero.health = "stable"
                hero.failures = 0
                ctx.tell(EVERYONE, f"{hero.name} is tended, and is stable.", rule="dying")
    for hero in state.heroes:
        hero.turn = Turn()
        hero.conditions = []
        hero.stances = []
        hero.blessed = False
    wear_off(state)
    plain = (each for each in state.encounters if each.played and not each.steps)
    if any(each.text == state.scene.text for each in plain):
        state.scene.text = ""  # It told how the fight began. The place and its picture stay.
    state.fight = None
    state.stage = Encounter(STAGE)
    state.blows = [blow for blow in state.blows if blow.hit]
    if state.progress.at and state.progress.at.fight == "begun":
        playing.settle_fight(state, result, ctx)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    ready = [hero for hero in state.heroes if not turns.why_no_action(state, hero)]
    for hero in ready:
        if plays(seat, hero):
            label = f"{hero.name}: do something else"
            yield Offer.of(PassTurn, label, hero=hero.id, answers=occasions.action(state, hero))
    if not seat.is_host:
        return
    this_fight = occasions.fight(state)
    this_round = occasions.round_of(state)
    if not state.fight:
        choices = encounter_choices(
            each for each in (state.stage, *scenes_at_hand(state)) if not why_no_fight(state, each)
        )
        why_not = "" if choices else why_no_fight(state, state.stage)
        which = Pick("encounter", "Encounter", choices)
        yield Offer.of(StartFight, "Start the fight", which, why_not=why_not, answers=this_fight)
        return
    if ready:
        yield Offer.of(EndHeroesTurn, "End the heroes' turn", answers=this_round)
    if state.fight.step == "events":
        yield Offer.of(
            NextRound, "Next round", why_not=why_no_next_round(state), answers=this_round
        )
    yield Offer.of(EndFight, "End the fight", answers=this_fight)


@chapter.waits()
def waits(state: State) -> Iterator[Wait]:
    if not why_no_next_round(state) and not outcome(state):
        wait_id = f"round-{occasions.step(state)}"
        yield Wait(wait_id, (monsters_seat(state),), "to start the next round", NextRound())
