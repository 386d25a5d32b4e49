"""'Is this fair?' at a table: two of its sides, as corrected, agreed and deployed there."""

import dataclasses
from copy import deepcopy
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import Context, Record, Refusal, Seat, refuse
from gamenight.games.minifigz.model.figures.roster import price_of, side_at
from gamenight.games.minifigz.model.permissions import why_not_setting_up
from gamenight.games.minifigz.model.setup.muster import line_up, strike_off
from gamenight.games.minifigz.model.setup.opening import change_army
from gamenight.games.minifigz.model.setup.veterans import take_posts
from gamenight.games.minifigz.model.turns.order import begin_turn
from gamenight.games.minifigz.state.army import Army
from gamenight.games.minifigz.state.battle import SIDE_NAMES, Battle, BotName, Side, SideId
from gamenight.lab.minifigz import fairness, remedies
from gamenight.lab.minifigz.fairness import MAX_BATTLES, Contest, Trial
from gamenight.lab.minifigz.match import roomy
from gamenight.lab.minifigz.recording import Recording, record_battle
from gamenight.lab.minifigz.remedies import Reinforce, Remedies, Remedy, Search, SearchProgress
from gamenight.lab.minifigz.simulation import DEFAULT_BOT, Matchup
from gamenight.lab.minifigz.tally import Tally


class TableContest(Record):
    """`armies` are lists to try for the two `sides`, as if `set_army` had been sent with them."""

    sides: tuple[SideId, SideId] = (0, 1)
    armies: tuple[Army, Army] | None = None
    bot: BotName = DEFAULT_BOT


def _army_of(battle: Battle, side: int) -> Army:
    refuse(why_not_setting_up(battle, "test the armies"))
    if army := side_at(battle, side).army:
        return army
    raise Refusal(f"{SIDE_NAMES[side]} has no army yet.")


def _armies_in(battle: Battle, contest: TableContest) -> tuple[Army, Army]:
    one, other = contest.sides
    return contest.armies or (_army_of(battle, one), _army_of(battle, other))


def _with_armies(battle: Battle, armies: dict[int, Army]) -> Battle:
    """A copy of the battle in which these sides have these armies."""
    trying = deepcopy(battle)
    for side, army in armies.items():
        if army != _army_of(trying, side):
            change_army(trying, side, army, Context(lambda _: 0, listening=False))
    return trying


def matchup_at(battle: Battle, contest: TableContest) -> Matchup:
    one, other = contest.sides
    if one >= other:
        raise Refusal("Name two different sides, the lower number first.")
    armies = _armies_in(battle, contest)
    matchup = Contest(armies, contest.bot, battle.field, battle.rules).matchup()
    opening = _with_armies(battle, dict(zip(contest.sides, armies, strict=True)))
    for side in reversed(range(len(opening.sides))):
        if side not in contest.sides:
            strike_off(opening, side)
    opening.sides = [Side(army, bot=contest.bot) for army in armies]
    if opening.floor:  # It knows no positions, so the sides line up as usual.
        opening.floor = False
        opening.field = roomy(opening.field, armies)
        line_up(opening)
    take_posts(opening.figures)
    begin_turn(opening, 1)
    return dataclasses.replace(matchup, opening=opening)


class RunTableTrial(Record):
    contest: TableContest
    battles: Annotated[int, Meta(ge=1, le=MAX_BATTLES)]
    so_far: Tally = Tally()


def trial(state: Battle, seat: Seat, request: RunTableTrial) -> Trial:
    return fairness.next_batch(matchup_at(state, request.contest), request.so_far, request.battles)


class WatchAtTable(Record):
    contest: TableContest
    battle: Annotated[int, Meta(ge=1, le=MAX_BATTLES)]


def watch(state: Battle, seat: Seat, request: WatchAtTable) -> Recording:
    matchup = matchup_at(state, request.contest)
    return record_battle(matchup, request.battle, fairness.MAX_FIGURES_SHOWN)


class ReinforceSide(Record):
    side: SideId


def _priced(battle: Battle, side: int, remedy: Remedy) -> Remedy:
    """Prices recruits as their squad has been corrected. Refuses if they find no room."""
    reinforced = _with_armies(battle, {side: remedy.army})
    return replace(remedy, dollars=price_of(reinforced, side) - price_of(battle, side))


def _remedies_with_room(battle: Battle, side: int, ladder: list[Remedy]) -> list[Remedy]:
    fitting = []
    for remedy in ladder:
        try:
            fitting.append(_priced(battle, side, remedy))
        except Refusal:
            break
    return fitting


def side_remedies(state: Battle, seat: Seat, request: ReinforceSide) -> Remedies:
    """Recruits take after their squad as corrected, and are priced so. Some may find no room."""
    ladder = remedies.remedies(Reinforce(_army_of(state, request.side))).ladder
    return Remedies(_remedies_with_room(state, request.side, ladder))


class SeekTableAdvice(Record):
    """Searches for about half a second. `trial` is the last tally of the contest as it stands."""

    contest: TableContest
    trial: Tally
    so_far: Search | None = None


def advice(state: Battle, seat: Seat, request: SeekTableAdvice) -> SearchProgress:
    contest = request.contest
    armies = _armies_in(state, contest)
    weaker = remedies.side_to_reinforce(request.trial)
    side = contest.sides[weaker]

    def matchup_with(army: Army) -> Matchup:
        return matchup_at(state, replace(contest, armies=remedies.with_army(armies, weaker, army)))

    ladder = remedies.remedies(Reinforce(armies[weaker])).ladder
    if request.so_far is None:  # Finding room is slow, and a search never climbs past its start.
        ladder = _remedies_with_room(state, side, ladder)
    progress = remedies.search_on(request.trial, request.so_far, ladder, matchup_with)
    if progress.advice:
        progress.advice.remedy = _priced(state, side, progress.advice.remedy)
    return progress
