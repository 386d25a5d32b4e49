"""What the computer does next in a fight, and the rolls that it owes in or out of one.

It does only its own part, and gives None while play waits for a person.
"""

from gamenight.core import RandBelow
from gamenight.games.d20.bots import tactics
from gamenight.games.d20.bots.move import AT_ONCE, BEAT, BRIEF, LONG, Move
from gamenight.games.d20.chapters.fight.defending import RollDamage
from gamenight.games.d20.chapters.fight.owed_rolls import RollAll
from gamenight.games.d20.chapters.fight.recovery import MonsterRecovery
from gamenight.games.d20.chapters.fight.rounds import EndHeroesTurn, NextRound, why_no_next_round
from gamenight.games.d20.chapters.heroes.classes import why_no_guard, why_unguardable
from gamenight.games.d20.model import computer
from gamenight.games.d20.model.fight import turns
from gamenight.games.d20.model.fight.blows import hits, unrolled
from gamenight.games.d20.model.heroes.party import holder_of, party
from gamenight.games.d20.model.monsters.scene_monsters import foes
from gamenight.games.d20.state import Blow, Fight, Hero, State

MAX_ROUNDS = 50
"""A fight that has lasted this long is a stalemate, and no victory."""


def fight_move(state: State, below: RandBelow) -> Move | None:
    own = [hero for hero in party(state) if computer.plays(state, hero)]
    fight = state.fight
    if state.blows:
        return _meet_blows(state, own)
    if state.calls and (called := _called_checks(state, own)):
        return called
    if not fight:
        return _between_fights(state, own)
    if fight.step == "heroes":
        return _heroes_turn(state, own)
    if fight.step == "monsters":
        return _monsters_turn(state, fight, own, below)
    return _end_of_round(state)


def _meet_blows(state: State, own: list[Hero]) -> Move | None:
    if computer.runs_monsters(state) and (landed := hits(state)):
        return Move(RollDamage(landed[0].id), BRIEF)
    dwarf = holder_of(state, "dwarf")
    # At once, because a person who has rolled can no longer be guarded.
    if dwarf and computer.plays(state, dwarf) and (guard := tactics.guard(state, dwarf)):
        return Move(guard, AT_ONCE)
    ids = {hero.id for hero in own}
    blows = [blow for blow in unrolled(state) if blow.hero in ids]
    if not blows:
        return None
    may_step_in = dwarf and dwarf.id not in ids and _may_guard(state, dwarf, blows)
    return Move(RollAll(steps=[blow.id for blow in blows]), 2 * LONG if may_step_in else BEAT)


def _may_guard(state: State, dwarf: Hero, blows: list[Blow]) -> bool:
    return not why_no_guard(state, dwarf) and not all(why_unguardable(b, dwarf) for b in blows)


def _called_checks(state: State, own: list[Hero]) -> Move | None:
    ids = {hero.id for hero in own}
    calls = [call.id for call in state.calls if call.hero in ids]
    return Move(RollAll(steps=calls), BEAT) if calls else None


def _own_checks(state: State, own: list[Hero]) -> Move | None:
    owing = [
        hero.id
        for hero in own
        if turns.owes_death_check(state, hero) or turns.owes_recovery(state, hero)
    ]
    return Move(RollAll(steps=owing), BRIEF) if owing else None


def _between_fights(state: State, own: list[Hero]) -> Move | None:
    for hero in own:
        if aid := tactics.tend_wounds(state, hero):
            return Move(aid, BRIEF)
    return _own_checks(state, own)


def _heroes_turn(state: State, own: list[Hero]) -> Move | None:
    anyone_to_act = any(map(turns.has_action, state.heroes))
    if anyone_to_act and not foes(state):
        if computer.is_gm(state):
            return Move(EndHeroesTurn(), BRIEF)
        if turns.outcome(state):
            return None
    for hero in tactics.in_acting_order(own):
        if turns.has_action(hero):
            if free := tactics.free_action(state, hero):
                return Move(free, BRIEF)
            return Move(tactics.action(state, hero), BEAT)
    # Death checks come last, since a person may yet heal the dying.
    return None if anyone_to_act else _own_checks(state, own)


def _monsters_turn(state: State, fight: Fight, own: list[Hero], below: RandBelow) -> Move | None:
    if not fight.attacked:
        return Move(tactics.monsters_attack(state, below), BEAT) if _carries_on(state) else None
    rivals = {hero.id for hero in own}
    for monster in turns.recovering_monsters(state):
        if monster.rival in rivals if monster.rival else computer.runs_monsters(state):
            return Move(MonsterRecovery(monster.id), BRIEF)
    return None


def _carries_on(state: State) -> bool:
    """Whether the computer moves the monsters. With none in sight, a human GM has the word."""
    if computer.is_gm(state):
        return True
    return state.computer.monsters and bool(foes(state)) and not turns.outcome(state)


def _end_of_round(state: State) -> Move | None:
    if not _carries_on(state) or why_no_next_round(state):
        return None
    if closing := tactics.closing_in(state):
        return Move(closing, BRIEF)
    return Move(NextRound(), BEAT)
