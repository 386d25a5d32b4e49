"""What might even up an unfair fight: a ladder of reinforcements, and the search along it."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import Malformed, Record, Shown, Value
from gamenight.games.minifigz.model.armies.army import army_price, check_size, kit_of
from gamenight.games.minifigz.model.kits.gadgets import weapons
from gamenight.games.minifigz.model.kits.notation import format_kit
from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.games.minifigz.state.kit import MAX_ITEMS, Item
from gamenight.lab.minifigz.fairness import MAX_FIGURES_A_SIDE, Contest, next_batch, weaker_army
from gamenight.lab.minifigz.simulation import Matchup
from gamenight.lab.minifigz.tally import Tally

REINFORCEMENTS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48)
SHARE_OF_BATTLES = 0.25
"""Each remedy is tried with this share of the main trial's battles."""

Rung = Annotated[int, Meta(ge=0, le=len(REINFORCEMENTS))]
"""A place on the ladder, which may begin with helmets."""


class Reinforce(Record):
    army: Army


class Remedy(Shown):
    text: str
    dollars: int
    army: Army


class Remedies(Shown):
    """From the least to the most, for trials to search."""

    ladder: list[Remedy]


def remedies(request: Reinforce) -> Remedies:
    """Helmets for one squad, and then more and more of it."""
    army = request.army
    check_size(army)
    # More of the commonest armed figure keeps the army's character.
    place = max(range(len(army.squads)), key=lambda each: _armed_then_many(army.squads[each]))
    squad = army.squads[place]
    options = [
        (f"{more} more {squad.name}", replace(squad, count=squad.count + more))
        for more in REINFORCEMENTS
        if army.size + more <= MAX_FIGURES_A_SIDE
    ]
    ladder = []
    for text, changed in [*_helmets_for(squad), *options]:
        better = replace(army, squads=(*army.squads[:place], changed, *army.squads[place + 1 :]))
        ladder.append(Remedy(text, army_price(better) - army_price(army), better))
    return Remedies(ladder)


def _armed_then_many(squad: Squad) -> tuple[bool, int]:
    return bool(weapons(kit_of(squad))), squad.count


def _helmets_for(squad: Squad) -> list[tuple[str, Squad]]:
    kit = kit_of(squad)
    helmet = Item("helmet")
    if kit.body != "minifig" or helmet in kit.items or len(kit.items) == MAX_ITEMS:
        return []
    helmeted = format_kit(replace(kit, items=(*kit.items, helmet)))
    return [(f"a helmet for each {squad.name}", replace(squad, kit=helmeted))]


class RemedyTried(Value, frozen=True):
    rung: Rung
    tally: Tally


class Search(Value, frozen=True):
    """Rungs `low` to `high` are left. `tally` is of the one being tried."""

    low: Rung
    high: Rung
    tally: Tally = Tally()
    best: RemedyTried | None = None

    @property
    def rung(self) -> int:
        # Start low, where most remedies lie and battles are quick.
        return self.low + (self.high - self.low) // 3


class SeekAdvice(Record):
    """Searches for about half a second. `trial` is the last tally of the contest as it stands."""

    contest: Contest
    trial: Tally
    so_far: Search | None = None


class Recommendation(Shown):
    """With the `remedy`, army `side` took `share` of `battles` battles."""

    side: int
    remedy: Remedy
    share: float
    battles: int


class SearchProgress(Shown):
    """Send `search` back as `so_far` until there is none. Then comes `advice`, if any helps."""

    search: Search | None
    advice: Recommendation | None


def advice(request: SeekAdvice) -> SearchProgress:
    contest = request.contest
    side = side_to_reinforce(request.trial)

    def matchup_with(army: Army) -> Matchup:
        return replace(contest, armies=with_army(contest.armies, side, army)).matchup()

    ladder = remedies(Reinforce(contest.armies[side])).ladder
    return search_on(request.trial, request.so_far, ladder, matchup_with)


def side_to_reinforce(trial: Tally) -> int:
    side = weaker_army(trial.score()) if trial.battles else None
    if side is None:
        raise Malformed("This trial does not show either army to be the weaker.")
    return side


def with_army(armies: tuple[Army, Army], side: int, army: Army) -> tuple[Army, Army]:
    first, second = armies
    return (army, second) if side == 0 else (first, army)


def search_on(
    trial: Tally,
    search: Search | None,
    ladder: Sequence[Remedy],
    matchup_with: Callable[[Army], Matchup],
) -> SearchProgress:
    """Fights one batch of a search that narrows the ladder to the remedy nearest an even fight."""
    if search is None:
        if not ladder:
            return SearchProgress(search=None, advice=None)
        search = Search(low=0, high=len(ladder) - 1)
    _check(search, ladder)
    side = side_to_reinforce(trial)
    battles = ceil(trial.battles * SHARE_OF_BATTLES)
    batch = next_batch(matchup_with(ladder[search.rung].army), search.tally, battles)
    if batch.battles < battles and batch.verdict != "unfair":
        return SearchProgress(search=replace(search, tally=batch.tally), advice=None)

    best = search.best
    if best is None or _unevenness(batch.tally) < _unevenness(best.tally):
        best = RemedyTried(search.rung, batch.tally)
    if _share_of(side, batch.tally) < 0.5:
        low, high = search.rung + 1, search.high
    else:
        low, high = search.low, search.rung - 1
    if low <= high:
        return SearchProgress(search=Search(low, high, best=best), advice=None)

    if _unevenness(best.tally) >= _unevenness(trial):
        return SearchProgress(search=None, advice=None)
    found = Recommendation(side, ladder[best.rung], _share_of(side, best.tally), best.tally.battles)
    return SearchProgress(search=None, advice=found)


def _check(search: Search, ladder: Sequence[Remedy]) -> None:
    best = search.best
    best_fits = best is None or (best.rung < len(ladder) and best.tally.battles > 0)
    if not (search.low <= search.high < len(ladder) and best_fits):
        raise Malformed("That search is not one for these armies: leave out so_far to start again.")


def _share_of(side: int, tally: Tally) -> float:
    share = tally.score().share
    return share if side == 0 else 1 - share


def _unevenness(tally: Tally) -> float:
    return abs(tally.score().share - 0.5)
