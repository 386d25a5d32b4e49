"""Recovery checks and dying. Each is a plain d20, once a round, and high is good for the player."""

from collections.abc import Iterator

from gamenight.core import EVERYONE, Chapter, Command, Context, Id, Offer, Refusal, Seat, Wait
from gamenight.games.d20.model import occasions
from gamenight.games.d20.model.computer import monsters_seat
from gamenight.games.d20.model.fight import turns
from gamenight.games.d20.model.heroes.party import find_hero, own_hero, player_of, plays
from gamenight.games.d20.model.monsters.scene_monsters import find_foe
from gamenight.games.d20.model.odds import Odds, Result, odds_of
from gamenight.games.d20.state import Hero, Monster, State

chapter = Chapter[State]()


class Recover(Command):
    """After their turn, a hero tries to end their oldest condition."""

    hero: Id = ""


class MonsterRecovery(Command):
    """After the monsters' turn, any player rolls to keep a monster's oldest condition on it."""

    monster: Id


class DeathCheck(Command):
    """A dying hero rolls to become stable. Too many failures kill them."""

    hero: Id = ""


def _tell_check(
    ctx: Context, *, who: str, what: str, face: int, target: int, outcome: str, rule: str
) -> None:
    result = Result(
        who=who,
        what=what,
        face=face,
        total=face,
        target=target,
        success=face >= target,
        outcome=outcome,
    )
    text = f"{what} ({face} against {target}): {outcome}."
    ctx.tell(EVERYONE, text, kind="recovery", rule=rule, data=result)


def _keep_or_end_condition(victim: Hero | Monster, *, ends: bool) -> str:
    """Settles the oldest condition, and says how."""
    if not ends:
        return f"still {victim.conditions[0]}"
    ended = victim.conditions.pop(0)
    return f"no longer {ended}"


@chapter.rule
def recover(state: State, seat: Seat, command: Recover, ctx: Context) -> None:
    hero = own_hero(state, seat, command.hero)
    if not turns.owes_recovery(state, hero):
        raise Refusal(f"{hero.name} has no recovery check to make now.")
    what = f"{hero.name}'s recovery check"
    target = state.house.conditions.recovery
    face = ctx.die(20, what, seat.id)
    hero.checks += 1
    outcome = _keep_or_end_condition(hero, ends=face >= target)
    hero.turn.checked = hero.turn.acted = state.fight is not None
    hero.turn.cleaving = False
    _tell_check(
        ctx, who=hero.name, what=what, face=face, target=target, outcome=outcome, rule="conditions"
    )


@chapter.rule
def monster_recovery(state: State, seat: Seat, command: MonsterRecovery, ctx: Context) -> None:
    monster = find_foe(state, command.monster)
    if monster not in turns.recovering_monsters(state):
        raise Refusal(f"{monster.label} has no recovery check to make now.")
    what = f"{monster.label}'s recovery check"
    target = state.house.conditions.recovery
    face = ctx.die(20, what, seat.id)
    outcome = _keep_or_end_condition(monster, ends=face < target)
    # However big an ego monster is, this is its one check of the round.
    monster.checked = True
    _tell_check(
        ctx,
        who=monster.label,
        what=what,
        face=face,
        target=target,
        outcome=outcome,
        rule="conditions",
    )


@chapter.rule
def death_check(state: State, seat: Seat, command: DeathCheck, ctx: Context) -> None:
    hero = own_hero(state, seat, command.hero)
    rules = state.house.dying
    if not turns.owes_death_check(state, hero):
        raise Refusal(f"{hero.name} has no death check to make now.")
    what = f"{hero.name}'s death check"
    face = ctx.die(20, what, seat.id)
    hero.checks += 1
    hero.turn.checked = hero.turn.acted = state.fight is not None
    if face >= rules.stable:
        hero.health = "stable"
        hero.failures = 0
        _tell_check(
            ctx,
            who=hero.name,
            what=what,
            face=face,
            target=rules.stable,
            outcome="stable",
            rule="dying",
        )
    else:
        hero.failures = min(hero.failures + 1, rules.failures)
        outcome = f"failure {hero.failures} of {rules.failures}"
        _tell_check(
            ctx,
            who=hero.name,
            what=what,
            face=face,
            target=rules.stable,
            outcome=outcome,
            rule="dying",
        )
        if hero.failures == rules.failures:
            hero.health = "dead"
            hero.died_at = state.level
            text = f"{hero.name} the {hero.hero_class} dies."
            ctx.tell(EVERYONE, text, kind="death", rule="dying", story="beat")


@chapter.preview
def preview_recover(state: State, seat: Seat, command: Recover) -> Odds:
    return odds_of([], state.house.conditions.recovery)


@chapter.preview
def preview_monster_recovery(state: State, seat: Seat, command: MonsterRecovery) -> Odds:
    return odds_of([], state.house.conditions.recovery)


@chapter.preview
def preview_death_check(state: State, seat: Seat, command: DeathCheck) -> Odds:
    return odds_of([], state.house.dying.stable)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    now = occasions.round_of(state)
    for hero in state.heroes:
        answers = f"{now}.{occasions.check(hero)}"
        if plays(seat, hero) and turns.owes_recovery(state, hero):
            yield Offer.of(Recover, f"{hero.name}: recovery check", hero=hero.id, answers=answers)
        if plays(seat, hero) and turns.owes_death_check(state, hero):
            yield Offer.of(DeathCheck, f"{hero.name}: death check", hero=hero.id, answers=answers)
    for monster in turns.recovering_monsters(state):
        label = f"Keep {monster.label} {monster.conditions[0]}"
        yield Offer.of(MonsterRecovery, label, monster=monster.id, answers=now)


@chapter.waits(urgency=1)
def waits(state: State) -> Iterator[Wait]:
    for monster in turns.recovering_monsters(state):
        rival = monster.rival
        player = player_of(find_hero(state, rival)) if rival else monsters_seat(state)
        wait_id = f"roll-{monster.id}-{occasions.step(state)}"
        what = f"to roll {monster.label}'s recovery check"
        yield Wait(wait_id, (player,), what, MonsterRecovery(monster.id))
