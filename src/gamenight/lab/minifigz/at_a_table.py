"""The lab at a table: two of its sides, as corrected, agreed and deployed there."""

import dataclasses
from copy import deepcopy
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import Context, Record, Refusal, Seat, refuse
from gamenight.games.minifigz.model.figures.roster import side_at
from gamenight.games.minifigz.model.permissions import why_not_setting_up
from gamenight.games.minifigz.model.setup.muster import line_up, strike_off
from gamenight.games.minifigz.model.setup.opening import change_army
from gamenight.games.minifigz.model.setup.veterans import take_posts
from gamenight.games.minifigz.model.turns.order import begin_turn
from gamenight.games.minifigz.state.army import Army
from gamenight.games.minifigz.state.battle import SIDE_NAMES, Battle, BotName, Side, SideId
from gamenight.lab.minifigz import fairness
from gamenight.lab.minifigz.balancing.even_up import Evened, Question, answer
from gamenight.lab.minifigz.fairness import MAX_BATTLES, Contest, Trial
from gamenight.lab.minifigz.match import roomy
from gamenight.lab.minifigz.recording import Recording, record_battle
from gamenight.lab.minifigz.simulation import DEFAULT_BOT, Matchup
from gamenight.lab.minifigz.tally import Tally


class TableContest(Record):
    """`armies` are lists to try for the two `sides`, as if `set_army` had been sent with them."""

    sides: tuple[SideId, SideId] = (0, 1)
    armies: tuple[Army, Army] | None = None
    bot: BotName = DEFAULT_BOT


def _army_of(battle: Battle, side: int) -> Army:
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
        if army != side_at(trying, side).army:
            change_army(trying, side, army, Context(lambda _: 0, listening=False))
    return trying


def matchup_at(battle: Battle, contest: TableContest) -> Matchup:
    one, other = contest.sides
    if one >= other:
        raise Refusal("Name two different sides, the lower number first.")
    refuse(why_not_setting_up(battle, "test the armies"))
    armies = dict(zip(contest.sides, _armies_in(battle, contest), strict=True))
    return _matchup(battle, armies, contest.bot)


def _matchup(battle: Battle, armies: dict[int, Army], bot: BotName) -> Matchup:
    """These two sides alone, with these armies. The first named is the matchup's first army."""
    first, second = armies.values()
    matchup = Contest((first, second), bot, battle.field, battle.rules).matchup()
    opening = _with_armies(battle, armies)
    for side in reversed(range(len(opening.sides))):
        if side not in armies:
            strike_off(opening, side)
    opening.sides = [Side(armies[side], bot=bot) for side in sorted(armies)]
    if opening.floor:  # It knows no positions, so the sides line up as usual.
        opening.floor = False
        opening.field = roomy(opening.field, (first, second))
        line_up(opening)
    take_posts(opening.figures)
    begin_turn(opening, 1)
    return dataclasses.replace(matchup, opening=opening, swapped=list(armies) != sorted(armies))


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


class EvenUpAtTable(Question):
    """The answer's armies are for these two `sides`, in this order.

    With no `armies`, it is asked of the first side's army, and of the second's too for a top-up.
    """

    sides: tuple[SideId, SideId] = (0, 1)


def even_up(state: Battle, seat: Seat, request: EvenUpAtTable) -> Evened:
    refuse(why_not_setting_up(state, "even up the armies"))
    if request.sides[0] == request.sides[1]:
        raise Refusal("Name two different sides.")
    for side in request.sides:
        side_at(state, side)
    if not request.armies:
        asked = request.sides if request.task == "top up" else request.sides[:1]
        request = replace(request, armies=tuple(_army_of(state, side) for side in asked))

    def matchup_of(armies: tuple[Army, Army]) -> Matchup:
        matchup = _matchup(state, dict(zip(request.sides, armies, strict=True)), request.bot)
        return dataclasses.replace(matchup, seed=request.seed)

    def has_room(armies: tuple[Army, Army]) -> bool:
        try:
            _with_armies(state, dict(zip(request.sides, armies, strict=True)))
        except Refusal:
            return False
        return True

    return answer(request, matchup_of, as_fitted=False, has_room=has_room)
