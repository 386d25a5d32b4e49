"""The table as it would be for the fight that the GM asks about."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from gamenight.core import Context, Id, Record, Refusal, Seat, listed, refuse
from gamenight.games.d20.chapters.campaign import begin_session
from gamenight.games.d20.chapters.fight.rounds import EndFight, bring_on, why_no_fight
from gamenight.games.d20.chapters.heroes.roster import SitOut
from gamenight.games.d20.game import GAME
from gamenight.games.d20.model.heroes.party import living, party, standing
from gamenight.games.d20.model.monsters.scene_monsters import (
    STAGE,
    find_encounter,
    names_with_counts,
)
from gamenight.games.d20.state import Adventure, Encounter, Monster, State
from gamenight.games.d20.state.limits import HeroIds, Session
from gamenight.games.d20.state.progress import Progress


class Judging(Record):
    """Without an `encounter`, the present scene: in a fight, from where the fight stands.

    It is judged for the party as it is now or, given a later `session`, as that will begin.
    `heroes` says who takes part, if not all who would.
    """

    encounter: Id = ""
    session: Session | None = None
    heroes: HeroIds | None = None


def situation(
    state: State, seat: Seat, request: Judging, ctx: Context, more: Sequence[Monster] = ()
) -> tuple[State, str]:
    """A copy of the table with the encounter in the scene, and the same in words.

    It is as if the GM had added `more` monsters to the encounter.
    """
    encounter = find_encounter(state, request.encounter)
    prepared = encounter is not state.stage
    encounter = replace(encounter, monsters=[*encounter.monsters, *more])
    session = request.session or state.session
    # The fight needs none of these, and each fight decodes the state afresh.
    lean = replace(state, encounters=[], saved=[], notes=[], legends=[], calls=[])
    lean.adventure = Adventure(sessions=state.adventure.sessions)
    past = state.progress
    lean.progress = Progress(remembered=past.remembered, answers=past.answers, trail=past.trail)
    if not prepared:
        lean.stage = encounter
    start = msgspec.msgpack.decode(msgspec.msgpack.encode(lean), type=State)
    if session < state.session:
        raise Refusal(f"Session {session} is over.")
    if start.fight and prepared:
        GAME.act(start, seat, EndFight(), ctx)
    shape = "with their present wounds"
    if session > state.session:
        if start.fight:
            raise Refusal("The fight under way can be judged only for the party as it is.")
        if prepared:
            start.stage = Encounter(STAGE)
        start.blows = []
        for hero in start.heroes:
            hero.away = False
        begin_session(start, session)
        shape = f"as session {session} begins"
    if request.heroes is not None:
        for hero in living(start):
            GAME.act(start, seat, SitOut(away=hero.id not in request.heroes, hero=hero.id), ctx)
    words = f"{listed(hero.name for hero in party(start))} at level {start.level}, {shape}"
    if prepared:
        if any(monster.hp for monster in encounter.monsters):
            refuse(why_no_fight(start, encounter))
        # Starting an encounter adds it to what is in the scene.
        if others := names_with_counts(monster for monster in start.stage.monsters if monster.hp):
            words += f", and counting {others} already in the scene"
        bring_on(start, encounter, ctx)
    if not standing(start):
        refuse(why_no_fight(replace(start, fight=None), start.stage))
    return start, words
